//! Moves accesses past hundreds of others, and holds each verdict against a look at every one of those.

use std::cell::Cell;
use std::format;
use std::string::String;
use std::vec::Vec;

use crate::analysis::ir_alias::Analyses;
use crate::api::Pass;
use crate::check::testing::Random;
use crate::check::{self, Flow, Proof, Step, Verdict};
use crate::isa::{Flags, Name, Processor};
use crate::mir::{Function, Instruction};
use crate::passes::{Checklist, Recorder, Rewrite, Trace};
use crate::rewrite::{Context, Judge, Policy, Replay};
use crate::text::{self, TargetRequest};

const COUNT: usize = 400;

/// `%0` and `%1` point into objects of their own. The rare `%2` may point anywhere.
fn program(random: &mut Random) -> String {
    let line = |n: usize| {
        let (base, offset) = (if random.below(200) == 0 { 2 } else { random.below(2) }, 4 * random.below(1000));
        let (suffix, bits, class, data) = random.pick(&[("", 32, "vgpr_32", "%3.sub0"), ("X2", 64, "vreg_64", "%3")]);
        let (load, store) = (format!("(load (s{bits})"), format!("(store (s{bits})"));
        let memory = |access: &str, word| match base {
            2 => format!("{offset}, 0, implicit $exec :: {access}, addrspace 1)"),
            _ => format!("{offset}, 0, implicit $exec :: {access} {word} %ir.p{base} + {offset}, addrspace 1)"),
        };
        match random.below(2) {
            0 => format!("    %{}:{class} = GLOBAL_LOAD_DWORD{suffix} %{base}, {}\n", n + 4, memory(&load, "from")),
            _ => format!("    GLOBAL_STORE_DWORD{suffix} %{base}, {data}, {}\n", memory(&store, "into")),
        }
    };
    let inputs: String = (0..4).map(|n| format!("    %{n}:vreg_64 = IMPLICIT_DEF\n")).collect();
    let lines: String = (0..COUNT).map(line).collect();
    let ir =
        "define amdgpu_kernel void @f(ptr addrspace(1) noalias %p0, ptr addrspace(1) noalias %p1) {\n  ret void\n  }";
    format!("--- |\n  {ir}\n...\n---\nname: f\nbody: |\n  bb.0:\n{inputs}{lines}")
}

fn may_overlap(function: &Function, pair: [Instruction; 2]) -> bool {
    let [a, b] = pair.map(|inst| format!("{}", function.registers[inst.reg(Name::Vaddr).unwrap().reg].name));
    let [own, theirs] = pair.map(|inst| {
        let start = inst.imm(Name::Offset).unwrap();
        start..start + 4 * i64::from(inst.opcode.dwords().unwrap())
    });
    if a == b { own.start < theirs.end && theirs.start < own.end } else { a == "%2" || b == "%2" }
}

#[test]
fn a_long_move_is_proved_just_if_it_crosses_nothing_that_may_overlap() {
    let request = TargetRequest { processor: Processor::named("gfx900"), ..TargetRequest::default() };
    let (mut random, mut long_moves) = (Random(1), [0, 0]);
    for _ in 0..3 {
        let mut document = text::read(program(&mut random).into(), &request).ok().unwrap();
        let (function, header) = &mut document.functions[0];
        let aliases = Context { analyses: Analyses::Basic, ir: &document.ir, header }.aliases("f");
        let (flow, crossed, mut trace) = (Flow::default(), Cell::new(None), Trace::default());
        let proves = |function: &mut Function, replay: &mut Replay| {
            let last = replay.step_count() - 1;
            crossed.set(match check::check(&mut Step::new(function, replay, last, &aliases, &flow)) {
                Verdict::Proved(Proof::Memory(proof)) => Some(proof.crossed),
                _ => None,
            });
            crossed.get().is_some()
        };
        let judge = Judge { proves: &proves, policy: Policy::Undo };
        let mut recorder = Recorder::new(function, &mut trace, Pass::LoadStoreOpt, judge);
        for _ in 0..300 {
            let all: Vec<_> = recorder.insts().skip(4).collect();
            let (from, to) = (random.below(COUNT), random.below(COUNT));
            if from == to {
                continue;
            }
            let (mover, way) = (all[from], &all[(from + 1).min(to)..from.max(to)]);
            let rivals: Vec<_> = way.iter().filter(|other| mover.is(Flags::STORE) || other.is(Flags::STORE)).collect();
            let is_safe = !rivals.iter().any(|&&other| may_overlap(&recorder, [mover, other]));
            let (count, old, new, before) = (rivals.len(), mover.id, mover.to_new(), all[to].id);
            recorder.insert_before(before, &new, &[]);
            recorder.erase(old);
            recorder.commit(Rewrite::StaleKills(Default::default()), Checklist::default());
            assert_eq!(crossed.get(), is_safe.then_some(count), "from {from} to {to}");
            long_moves[usize::from(is_safe)] += usize::from(count > 64);
        }
    }
    assert!(long_moves.iter().all(|&count| count > 50), "{long_moves:?}");
}
