//! `si-load-store-opt`: fuses pairs of neighbouring accesses, and moves constants from flat addresses into offsets.
//!
//! # The model
//!
//! A block is cut into *regions* at each instruction that no access may cross, such as a barrier or a volatile access.
//! Within a region, the accesses of one *family* (LDS, global, buffer and so on) that have the same base operands form a
//! *group*. A group is sorted by offset, and each member is tried with the next. A pair merges if one wider opcode
//! covers both, and if one of them can move to the other: a load rises, and a store sinks. The result takes their place
//! and is tried at once with the next member.
//!
//! # An example
//!
//! ```text
//! %1 = GLOBAL_LOAD_DWORD %0, 4
//! DS_WRITE_B32 %5, %1, 0
//! %2 = GLOBAL_LOAD_DWORD %0, 0
//! ```
//!
//! The two loads are a group with base `%0`. Offsets 0 and 4 are adjacent, and `GLOBAL_LOAD_DWORDX2` exists. The later
//! load must rise past the write, which it may, since LDS is another memory. So:
//!
//! ```text
//! %6 = GLOBAL_LOAD_DWORDX2 %0, 0
//! %1 = COPY %6.sub1
//! %2 = COPY %6.sub0
//! DS_WRITE_B32 %5, %1, 0
//! ```
//!
//! # Limits
//!
//! Bases are compared as operands, so two registers that hold one address are different bases. Nothing merges across
//! blocks, and bytes and halves merge only as typed buffer accesses. These limits are LLVM's, and are kept.
//!
//! # Where things are
//!
//! | Here | Job | In LLVM's `SILoadStoreOptimizer.cpp` |
//! |---|---|---|
//! | `region`, `member`, `group` | Which accesses are tried together | `collectMergeableInsts`, `getInstClass` |
//! | `sweep` | The order of the tries | `optimizeInstsWithSameBaseAddr` |
//! | `legality`, `ds`, `typed`, `image` | Whether a wider opcode fits | `offsetsCanBeCombined`, `widthsFit`, `dmasksCanBeCombined` |
//! | `crossing` | Whether one can move | `checkAndPrepareMerge`, `canSwapInstructions` |
//! | `emit`, `memory` | The new instructions | `mergeRead2Pair` and its siblings |
//! | `promotion` | Constants into offsets | `promoteConstantOffsetToImm` |
//! | `survey`, `near`, `pairing`, `question` | Why a pair is still two | |
//! | `causes` | Why a kernel's accesses are no wider, whichever stage is responsible | |
//! | `facts`, `codes`, `faults`, `words`, `figure` | What is recorded, and how it is told and drawn | |

mod causes;
pub mod codes;
mod crossing;
mod ds;
mod emit;
mod facts;
pub mod faults;
mod figure;
mod group;
mod image;
mod legality;
mod member;
mod memory;
mod near;
mod pairing;
mod promotion;
mod question;
mod region;
mod shortlist;
mod survey;
mod sweep;
mod typed;
mod words;
mod writer;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub use ds::DsOffsets;
pub use facts::{Condition, Merged, Narrowed, Promoted, Rewrite, Shape};
pub use member::{Family, Member, base_operands};
pub use region::Barrier;

use self::crossing::Crossings;
use self::group::Groups;
use self::promotion::Promotions;
use super::interface::{ConditionFacts, MissFilter, Optimisation, Question};
use super::{Inquiry, Miss, Recorder, Requirement};
use crate::api::{Figure, Obstacle};
use crate::explain::Names;
use crate::isa::{Features, Flags};
use crate::mir::{Function, Inst, MemoryOperand, Pointer};
use crate::rewrite::Context;

pub struct Merge;

impl Optimisation for Merge {
    fn run(&self, recorder: &mut Recorder, context: Context) {
        run(recorder, context);
    }

    fn survey(&self, function: &Function, context: Context) -> Vec<Miss> {
        survey::survey(function, context)
    }

    fn claims(&self, insts: &[Inst]) -> bool {
        insts.len() == 2
    }

    fn ask(&self, function: &Function, context: Context, insts: &[Inst]) -> Vec<Question> {
        let &[earlier, later] = insts else { return Vec::new() };
        [Question { subjects: insts.to_vec(), checklist: question::ask(function, context, [earlier, later]) }].into()
    }

    /// An access may be near to several others, so only its best miss is told.
    fn miss_filter(&self, _: &Function, inst: Inst) -> MissFilter {
        let mut is_told = false;
        Box::new(move |miss| miss.subjects.contains(&inst) && !core::mem::replace(&mut is_told, true))
    }

    fn miss_figure(&self, names: Names, miss: &Miss, obstacle: Obstacle) -> Option<Figure> {
        let blocker = Condition::of(miss.failed).and_then(|condition| condition.blocker());
        figure::of_miss(names, &miss.subjects, blocker, obstacle).map(Figure::Ruler)
    }

    fn suggestion(&self, function: &Function) -> Option<&'static str> {
        // Only compiled code, whose memory operands name IR pointers, has been through the vectoriser.
        let is_vectorised =
            |operand: &MemoryOperand| operand.size > Some(4) && matches!(operand.pointer, Pointer::Ir(_));
        let mut accesses = function.insts().filter(|inst| inst.is(Flags::LOAD | Flags::STORE));
        accesses.any(|inst| inst.memory().iter().any(is_vectorised)).then_some(
            "The IR vectoriser may have done the merging already: compile with -amdgpu-load-store-vectorizer=0 to leave it to this pass.",
        )
    }
}

fn run(recorder: &mut Recorder, context: Context) {
    let mut inquiry = Inquiry::new();
    if applies(recorder, context, &mut inquiry).is_none() {
        return recorder.miss(&inquiry, &[]);
    }
    let name = recorder.name.clone();
    let aliases = context.aliases(&name);
    for block in recorder.blocks.keys() {
        let mut promotions = Promotions::new(recorder, block);
        let mut next = recorder.layout().first(block);
        while next.is_some() {
            let mut groups = Groups::default();
            while let Some(inst) = next {
                promotions.visit(recorder, inst);
                next = recorder.layout().next(inst);
                if Barrier::of(recorder.inst(inst)).is_some() {
                    break;
                }
                groups.extend(recorder, Member::candidate(recorder, inst).filter(|member| !member.is_paired));
            }
            let Some(mut crossings) = groups.extent().map(|extent| Crossings::new(recorder, extent)) else { continue };
            for group in groups.into_sorted() {
                sweep::Sweep { recorder, context, aliases: &aliases, crossings: &mut crossings }.exhaust(group);
            }
        }
    }
}

fn applies(function: &Function, context: Context, inquiry: &mut Inquiry) -> Option<()> {
    inquiry.record(!context.header.is_optnone, Requirement::Optimised)?;
    inquiry.require(function.target.has(Features::LOAD_STORE_OPT), Condition::FeatureOn)
}
