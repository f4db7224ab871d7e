//! Adds true `killed` and `dead` flags to a finished function.

use std::collections::{HashMap, HashSet};

use super::Random;
use super::builder::Block;
use crate::regex;
use crate::tokens::registers;

/// Only registers that never leave their block get a flag, which keeps loops right.
pub(super) fn mark_kills_and_dead_results(blocks: &mut [Block], random: &mut Random) {
    let mut read_later = shared_registers(blocks);
    let lines = blocks.iter_mut().flat_map(|block| block.lines.iter_mut().rev());
    for line in lines.filter(|line| !line.starts_with("DBG_")) {
        let mentions: Vec<_> = regex!(r"(undef |early-clobber )?%(\d+)(:)?")
            .captures_iter(line)
            .map(|found| {
                let flag = if found.get(3).is_some() { "dead " } else { "killed " };
                let flag = found.get(1).is_none().then_some(flag);
                (found.get(0).unwrap().start(), found[2].to_owned(), flag)
            })
            .collect();
        for (position, register, flag) in mentions.into_iter().rev() {
            if read_later.insert(register) && random.percent(70) {
                line.insert_str(position, flag.unwrap_or_default());
            }
        }
    }
}

/// The registers that more than one block mentions.
fn shared_registers(blocks: &[Block]) -> HashSet<String> {
    let mut homes = HashMap::new();
    let mut shared = HashSet::new();
    for (id, block) in blocks.iter().enumerate() {
        for register in block.lines.iter().flat_map(|line| registers(line)) {
            if *homes.entry(register).or_insert(id) != id {
                shared.insert(register.to_owned());
            }
        }
    }
    shared
}
