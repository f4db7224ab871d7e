//! Steps through three of LLVM's AMD GPU optimisations, one rewrite at a time.

#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod analysis;
#[allow(dead_code)]
mod ir;
