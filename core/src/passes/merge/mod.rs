//! `si-load-store-opt`.

use super::Context;
use crate::trace::Recorder;

#[derive(Clone, Debug)]
pub enum Rewrite {}

#[derive(Clone, Copy, Debug)]
pub enum Condition {}

pub fn run(_: &mut Recorder, _: Context) {}
