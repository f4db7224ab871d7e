//! One miss or step, cut down to a lit test of a few dozen lines.
//!
//! It starts from the instructions that the miss is about, and takes in more of those around them, and the IR of their
//! pointers, until a run on the result shows the same miss. Then it leaves out whatever that run can do without. So a
//! test is never a guess at what matters: the passes have shown its miss on the very text.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;
use hashbrown::HashSet;

use crate::analysis::ir_alias::Analyses;
use crate::api::{Alias, Answer, FunctionId, InstructionId, MissId, Options, Pass, StepId};
use crate::explain::Names;
use crate::ir::{self, ValueId};
use crate::isa::Flags;
use crate::mir::{Function, Inst, Pointer};
use crate::session::history::input_insts;
use crate::session::{FunctionView, Session};
use crate::sort;
use crate::text::print::{can_stand_alone, fragment, repairs};

/// How many times the definitions of operands are taken in, on each attempt.
const DEPTHS: [usize; 6] = [0, 1, 2, 4, 8, 16];
/// The last attempt also has all that lies between the instructions, and this many on each side.
const MARGIN: usize = 32;
const MOST_USERS: usize = 8;
const MOST_INSTRUCTIONS: usize = 4000;

/// What the test must show.
#[derive(Clone, Copy)]
enum Outcome {
    Step(&'static str),
    Miss(&'static str),
    /// The first condition that fails in an answer to "why not?".
    Refusal(&'static str),
}

struct Goal {
    pass: Pass,
    outcome: Outcome,
    /// What the outcome must be about.
    subjects: Vec<Inst>,
    /// The rest of a run of accesses, which may go.
    others: Vec<Inst>,
    blocker: Option<Inst>,
}

impl Session {
    /// A step as a small lit test. Where it cannot be cut down, the test has the whole function.
    pub fn lit_test_of_step(&mut self, function: FunctionId, step: StepId) -> Option<String> {
        let goal = Goal::of_step(&mut self.function(function)?, step.0)?;
        self.reduce(function, &goal)
    }

    /// The same for a miss.
    pub fn lit_test_of_miss(&mut self, function: FunctionId, miss: MissId) -> Option<String> {
        let goal = Goal::of_miss(&mut self.function(function)?, miss.0)?;
        self.reduce(function, &goal)
    }

    /// The same for what [`FunctionView::why`] says about one or two instructions. `None` if no rewrite concerns them.
    pub fn lit_test_about(&mut self, function: FunctionId, ids: &[InstructionId]) -> Option<String> {
        let goal = Goal::about(&mut self.function(function)?, ids)?;
        self.reduce(function, &goal)
    }

    fn reduce(&mut self, id: FunctionId, goal: &Goal) -> Option<String> {
        let options = self.options_of_fragment(id, goal.pass);
        self.document_at(0);
        let (function, _) = &self.document.functions[id.0];
        let ir = self.document.ir_span.is_some().then(|| ir::Function::new(&self.document.ir, &function.name));
        let reducer = Reducer { function, ir, goal, subjects: placed(function, &goal.subjects) };
        let (Outcome::Step(code) | Outcome::Miss(code) | Outcome::Refusal(code)) = goal.outcome;
        let noun = if matches!(goal.outcome, Outcome::Step(_)) { "step" } else { "miss" };
        let about = Some(Names(function).list(&reducer.subjects)).filter(|names| !names.is_empty());
        let note =
            format!("# NOTE: This shows the {noun} {code}, for {}.\n", about.as_deref().unwrap_or("the function"));
        let mut session = reducer.smallest(&options).or_else(|| {
            let options = Options { function: Some(function.name.clone()), ..self.options.clone() };
            Self::sharing(self.paste.original().clone(), &options).ok()
        })?;
        Some(note + &session.lit_test())
    }

    /// A fragment has no attributes, so the options name its whole target. The passes end with `last`.
    fn options_of_fragment(&self, id: FunctionId, last: Pass) -> Options {
        let target = self.document.functions[id.0].0.target;
        let switches = target.switched_features().filter(|&(is_on, name)| is_on || name != "wavefrontsize32");
        let features: Vec<_> = switches.map(|(is_on, name)| [if is_on { "+" } else { "-" }, name].concat()).collect();
        let mut passes: Vec<_> = self.passes_run().collect();
        passes.truncate(passes.iter().rposition(|&pass| pass == last).map_or(usize::MAX, |index| index + 1));
        Options {
            cpu: Some(target.processor.name().into()),
            triple: self.options.triple.clone().or(self
                .document
                .ir
                .triple()
                .map(|it| repairs::triple_of_llvm_22(it).into())),
            features: features.join(","),
            passes: Some(passes),
            rules: self.options.rules,
            alias: if self.analyses == Analyses::Basic { Alias::Basic } else { Alias::Pipeline },
            ..Options::default()
        }
    }
}

impl Goal {
    fn of_step(view: &mut FunctionView, index: usize) -> Option<Self> {
        let step = view.steps(index..index.saturating_add(1)).pop()?;
        let subjects = view.trace.steps[index].subjects();
        Some(Self { pass: step.pass, outcome: Outcome::Step(step.kind), subjects, others: Vec::new(), blocker: None })
    }

    fn of_miss(view: &mut FunctionView, index: usize) -> Option<Self> {
        let miss = view.misses(index..index.saturating_add(1)).pop()?;
        let others = view.trace.misses[index].subjects.clone();
        let (subjects, blocker) = (others.iter().copied().take(2).collect(), miss.blocker.map(|it| Inst::new(it.id.0)));
        Some(Self { pass: miss.pass, outcome: Outcome::Miss(miss.reason), subjects, others, blocker })
    }

    /// Of one instruction a miss is more likely to be meant, but two that a step unites are not missed.
    fn about(view: &mut FunctionView, ids: &[InstructionId]) -> Option<Self> {
        let answer = view.why(ids).into_iter().next()?;
        let insts: Vec<_> = ids.iter().map(|id| Inst::new(id.0)).collect();
        let (step, miss) = (steps_about(view, &insts).first().copied(), misses_about(view, &insts).first().copied());
        match (step, miss) {
            (_, Some(miss)) if step.is_none() || ids.len() == 1 => {
                let goal = Self::of_miss(view, miss)?;
                Some(if ids.len() == 1 { goal } else { Self { subjects: insts, ..goal } })
            }
            (Some(step), _) => Self::of_step(view, step),
            _ => {
                let Some(reason) = refusal(&answer) else { return Self::of_step(view, answer.step?) };
                let outcome = Outcome::Refusal(reason);
                Some(Self { pass: answer.pass, outcome, subjects: insts, others: Vec::new(), blocker: None })
            }
        }
    }
}

fn refusal(answer: &Answer) -> Option<&'static str> {
    answer.conditions.iter().find_map(|finding| finding.reason)
}

fn steps_about(view: &FunctionView, insts: &[Inst]) -> Vec<usize> {
    (0..view.trace.steps.len())
        .filter(|&index| covers(view.function, &view.trace.steps[index].subjects(), insts))
        .collect()
}

fn misses_about(view: &mut FunctionView, insts: &[Inst]) -> Vec<usize> {
    (0..view.miss_count()).filter(|&index| covers(view.function, &view.trace.misses[index].subjects, insts)).collect()
}

fn covers(function: &Function, subjects: &[Inst], insts: &[Inst]) -> bool {
    let inputs = input_insts(function, subjects);
    input_insts(function, insts).iter().all(|inst| inputs.contains(inst))
}

/// The instructions that these were made of, in a function that is as it was read.
fn placed(function: &Function, insts: &[Inst]) -> Vec<Inst> {
    input_insts(function, insts).into_iter().filter(|&inst| function.layout().contains(inst)).collect()
}

/// One way to cut the function down.
#[derive(Clone)]
struct Attempt {
    /// The instructions besides the subjects and the blocker.
    extras: Vec<Inst>,
    /// With IR, the values that become parameters.
    cut: Option<Vec<ValueId>>,
    options: Options,
}

struct Success {
    attempt: Attempt,
    session: Session,
    cuttable: Vec<ValueId>,
}

struct Reducer<'a> {
    /// As it was read.
    function: &'a Function,
    ir: Option<ir::Function<'a>>,
    goal: &'a Goal,
    subjects: Vec<Inst>,
}

impl Reducer<'_> {
    fn smallest(&self, options: &Options) -> Option<Session> {
        let mut best = self.first_success(options)?;
        let mut size = best.attempt.extras.len();
        while size > 0 {
            for chunk in best.attempt.extras.clone().rchunks(size) {
                let mut attempt = best.attempt.clone();
                attempt.extras.retain(|inst| !chunk.contains(inst));
                best = self.run(attempt).unwrap_or(best);
            }
            size = if size == 1 { 0 } else { size.div_ceil(2) };
        }
        for value in best.cuttable.clone() {
            if best.cuttable.contains(&value) {
                let mut attempt = best.attempt.clone();
                attempt.cut.get_or_insert_default().push(value);
                best = self.run(attempt).unwrap_or(best);
            }
        }
        Some(best.session)
    }

    fn first_success(&self, options: &Options) -> Option<Success> {
        let fixed = self.fixed();
        let start: HashSet<_> = fixed.iter().copied().chain(placed(self.function, &self.goal.others)).collect();
        let grown = DEPTHS.into_iter().map(|depth| self.grown(start.clone(), depth));
        let widest = core::iter::once_with(|| self.grown(self.stretch(&start), 2));
        let alone = Options { passes: Some([self.goal.pass].into()), ..options.clone() };
        let each_options = if alone == *options { &[&alone][..] } else { &[&alone, options] };
        // Without their pointers any two accesses may alias, which would not be this miss.
        let has_pointer =
            |inst| self.function.inst(inst).memory().iter().any(|it| matches!(it.pointer, Pointer::Ir(_)));
        let needs_ir = self.ir.is_some()
            && matches!(self.goal.outcome, Outcome::Miss("may-alias") | Outcome::Refusal("may-alias"))
            && fixed.iter().copied().any(has_pointer);
        let cuts = [(!needs_ir).then_some(None), self.ir.as_ref().map(|_| Some(Vec::new()))];
        grown.chain(widest).filter(|insts| insts.len() <= MOST_INSTRUCTIONS).find_map(|insts| {
            let extras = sort::distinct(insts.into_iter().filter(|inst| !fixed.contains(inst)).collect());
            let mut ways =
                each_options.iter().flat_map(|&options| cuts.iter().flatten().map(move |cut| (options, cut)));
            ways.find_map(|(options, cut)| {
                self.run(Attempt { extras: extras.clone(), cut: cut.clone(), options: options.clone() })
            })
        })
    }

    fn fixed(&self) -> HashSet<Inst> {
        let blockers = placed(self.function, self.goal.blocker.as_slice());
        let blockers = blockers.into_iter().filter(|&inst| can_stand_alone(self.function.inst(inst)));
        self.subjects.iter().copied().chain(blockers).collect()
    }

    /// With what computes their operands, to a depth, and with their nearest users.
    fn grown(&self, mut insts: HashSet<Inst>, depth: usize) -> HashSet<Inst> {
        let function = self.function;
        let mut frontier: Vec<_> = insts.iter().copied().collect();
        for round in 0..depth {
            let operands = frontier.iter().map(|&inst| function.inst(inst)).filter(|inst| !inst.opcode.is_phi());
            let operands = operands.flat_map(|inst| inst.regs()).filter(|it| function.registers.is_virtual(it.reg));
            let near = operands.flat_map(|operand| {
                let users = function.uses(operand.reg).take(if operand.is_def() && round < 2 { MOST_USERS } else { 0 });
                users
                    .map(|slot| function.owner(slot))
                    .chain(function.definition(operand.reg).filter(|it| !it.opcode.is_phi()))
            });
            frontier =
                near.filter(|&inst| can_stand_alone(inst) && insts.insert(inst.id)).map(|inst| inst.id).collect();
        }
        insts
    }

    /// With all that lies between them and close by, in their blocks.
    fn stretch(&self, insts: &HashSet<Inst>) -> HashSet<Inst> {
        let (layout, mut all) = (self.function.layout(), insts.clone());
        let is_plain = |&inst: &Inst| {
            let inst = self.function.inst(inst);
            can_stand_alone(inst) && !inst.opcode.is_phi() && !inst.is(Flags::CALL)
        };
        let mut sorted: Vec<_> = insts.iter().copied().collect();
        sort::by_key(&mut sorted, |&inst| layout.order(inst));
        for block in sorted.chunk_by(|&a, &b| layout.block(a) == layout.block(b)) {
            let (first, last) = (block[0], block[block.len() - 1]);
            all.extend(layout.preceding(first).filter(is_plain).take(MARGIN));
            all.extend(layout.following(first).take_while(|&inst| layout.comes_before(inst, last)).filter(is_plain));
            all.extend(layout.following(last).filter(is_plain).take(MARGIN));
        }
        all
    }

    /// `None` unless the passes show the goal on that much of the function.
    fn run(&self, attempt: Attempt) -> Option<Success> {
        (!self.subjects.is_empty()).then_some(())?;
        let insts: Vec<_> = self.fixed().into_iter().chain(attempt.extras.iter().copied()).collect();
        let fragment = fragment(self.function, &insts, attempt.cut.is_some())?;
        let (text, cuttable) = match attempt.cut.as_ref().zip(self.ir.as_ref()) {
            Some((cut, ir)) => {
                let excerpt = ir.excerpt(&self.function.name, &fragment.references, cut)?;
                (format!("--- |\n{}...\n{}", excerpt.text, fragment.text), excerpt.cuttable)
            }
            None => (fragment.text, Vec::new()),
        };
        let mut session = Session::sharing(text.into(), &attempt.options).ok()?;
        // A reader numbers the instructions in the order of the text.
        let renumbered = |inst: &Inst| fragment.originals.iter().position(|it| *it == Some(*inst)).map(Inst::new);
        let subjects = self.subjects.iter().map(renumbered).collect::<Option<Vec<_>>>()?;
        let is_shown = self.goal.outcome.is_shown(&mut session.function(FunctionId(0))?, &subjects);
        is_shown.then_some(Success { attempt, session, cuttable })
    }
}

impl Outcome {
    fn is_shown(self, view: &mut FunctionView, subjects: &[Inst]) -> bool {
        match self {
            Self::Step(kind) => {
                steps_about(view, subjects).into_iter().any(|it| view.steps(it..it + 1)[0].kind == kind)
            }
            Self::Miss(reason) => {
                misses_about(view, subjects).into_iter().any(|it| view.misses(it..it + 1)[0].reason == reason)
            }
            Self::Refusal(reason) => {
                let ids: Vec<_> = subjects.iter().map(|&inst| inst.into()).collect();
                view.why(&ids).iter().any(|answer| refusal(answer) == Some(reason))
            }
        }
    }
}
