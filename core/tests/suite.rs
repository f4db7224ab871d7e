//! One program for all the tests but the cases and the words, since linking each takes longer than running it.

mod assembly;
mod causes;
mod command;
mod common;
mod compiling;
mod defaults;
mod export;
mod figures;
mod forms;
mod layers;
mod limits;
mod listing;
mod long_moves;
mod memory_verdicts;
mod newer_llvm;
mod operands;
mod output;
mod pastes;
mod questions;
mod r600;
mod reading;
mod reduced;
mod sdwa;
mod source_lines;
mod step_verdicts;
mod value_verdicts;
