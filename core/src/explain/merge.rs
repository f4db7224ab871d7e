use super::{Names, Words};
use crate::mir::Inst;
use crate::passes::merge::{Condition, Rewrite};

pub fn rewrite(_: Names, rewrite: &Rewrite) -> Words {
    match *rewrite {}
}

pub fn refusal(_: Names, condition: Condition, _: &[Inst]) -> Words {
    match condition {}
}
