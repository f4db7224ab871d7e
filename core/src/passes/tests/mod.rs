//! Tests of what holds for every pass.

mod codes;
mod steps;
