//! What a pass offers to the rest of the crate: [`Optimisation`], and the words of the facts that it records.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Checklist, Miss, Recorder};
use crate::api::{Figure, Obstacle, Remedy};
use crate::explain::{Explainer, Names};
use crate::mir::{Function, Inst};
use crate::rewrite::{Context, Subjects};

/// A value may have thousands of users, and nobody reads an answer for each.
pub const MOST_QUESTIONS: usize = 12;

/// One pass.
pub trait Optimisation {
    fn run(&self, recorder: &mut Recorder, context: Context);

    /// The misses that can be read off a function as the pass left it, and so need not be recorded on the way.
    fn survey(&self, _function: &Function, _context: Context) -> Vec<Miss> {
        Vec::new()
    }

    /// Whether a "why?" about these instructions is for this pass to answer.
    fn claims(&self, _insts: &[Inst]) -> bool {
        false
    }

    /// Each rewrite that could involve these instructions, with all its conditions. They are in the order of the text.
    fn ask(&self, _function: &Function, _context: Context, _insts: &[Inst]) -> Vec<Question> {
        Vec::new()
    }

    /// A test for whether one of its misses is worth telling to somebody who asks about `inst`. It sees the best first.
    fn miss_filter(&self, _function: &Function, inst: Inst) -> MissFilter {
        Box::new(move |miss| miss.subjects.contains(&inst))
    }

    /// The picture of one of its misses, in the function as it left it.
    fn miss_figure(&self, _names: Names, _miss: &Miss, _obstacle: Obstacle) -> Option<Figure> {
        None
    }

    /// Where nothing was rewritten: what must be run first, for the pass to have anything to do.
    fn preparation(&self, _explainer: &Explainer) -> Option<Remedy> {
        None
    }

    /// Where nothing was rewritten: a sentence on why the processor keeps the pass from running.
    fn limitation(&self, _function: &Function) -> Option<String> {
        None
    }

    /// Where nothing was rewritten: a sentence on how to get input that leaves the pass more to do.
    fn suggestion(&self, _function: &Function) -> Option<&'static str> {
        None
    }
}

pub type MissFilter = Box<dyn FnMut(&Miss) -> bool>;

/// One rewrite that could involve an instruction, with all its conditions.
pub struct Question {
    pub subjects: Vec<Inst>,
    pub checklist: Checklist,
}

/// What a step did. The function is as the step left it.
pub trait StepFacts: Subjects {
    /// Its stable code, and a sentence or two.
    fn words(&self, names: Names) -> (&'static str, String);

    fn figure(&self, _names: Names) -> Option<Figure> {
        None
    }

    /// What stands for `inst` afterwards, if that is another instruction.
    fn successor(&self, _inst: Inst) -> Option<Inst> {
        None
    }
}

/// A condition with the values that it was asked about. `subjects` are the instructions that would be rewritten.
pub trait ConditionFacts {
    /// A clause on how it holds, or `None` if that goes without saying.
    fn met(&self, names: Names, subjects: &[Inst]) -> Option<String>;

    /// A sentence on how it fails.
    fn unmet(&self, names: Names, subjects: &[Inst]) -> String;

    /// The same as the summary of a miss, which also names the subjects.
    fn refusal(&self, names: Names, subjects: &[Inst]) -> String;

    /// The same in the names of the source, where it has some.
    fn headline(&self, explainer: &Explainer, subjects: &[Inst]) -> String {
        self.refusal(explainer.names(), subjects)
    }

    /// The stable code of its failure.
    fn code(&self) -> &'static str;

    /// A few words for its failure in a picture.
    fn caption(&self) -> String;

    fn weight(&self, function: &Function, subjects: &[Inst]) -> Weight;

    /// How many memory accesses fewer there would be if it held.
    fn saving(&self) -> u32 {
        0
    }

    /// The instruction in the way.
    fn blocker(&self) -> Option<Inst>;

    fn remedy(&self, explainer: &Explainer, subjects: &[Inst]) -> Option<Remedy>;

    /// Whether a change in the source could make it hold. Otherwise it is a matter for the compiler.
    fn is_about_source(&self, _function: &Function) -> bool {
        false
    }

    /// Whether it fails for every instruction on this processor.
    fn is_about_processor(&self) -> bool {
        false
    }
}

/// How much a miss matters, the most first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weight {
    /// LLVM makes the rewrite, and it is not proved.
    Fault,
    /// The pass did not run, or LLVM fails, or an access costs a wave several times what it must.
    Everything,
    /// A change in the source would save accesses.
    Costly,
    /// The same, if the change can be made at all.
    LongShot,
    /// The rewrite would fit, and something is in its way.
    Blocked,
    /// It almost fits.
    Close,
    /// It was never likely.
    Remote,
    /// It costs next to nothing, like a load of a kernel's arguments.
    Incidental,
    /// It is no miss, like a shift by 2, and is kept only to answer "why not?".
    Unlisted,
}

/// Declares an enum whose variants have stable codes.
macro_rules! codes {
    ($(#[$doc:meta])* pub enum $name:ident { $($variant:ident = $code:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        impl $name {
            pub const CODES: &[&str] = &[$($code),+];

            pub fn code(self) -> &'static str {
                Self::CODES[self as usize]
            }
        }
    };
}
pub(super) use codes;
