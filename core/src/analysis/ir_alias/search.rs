//! One alias question, pursued through address arithmetic, phis and selects.

use super::distance::Distance;
use super::pointers::{Access, Pointers};
use super::{Analyses, Answer, Doubt, Rule};
use crate::ir::{Incoming, Kind, ValueId};
use alloc::vec::Vec;
use hashbrown::{HashMap, HashSet};

/// How many questions may be open at once.
const MAX_DEPTH: u32 = 512;
/// How many questions one may lead to. LLVM has no such limit, and can take exponential time.
const MAX_QUESTIONS: u32 = 50_000;

/// Two accesses in a fixed order, and whether they may be of different iterations of a loop.
type Question = (Access, Access, bool);

#[derive(Clone, Copy)]
enum State {
    /// A loop that leads back to an open question assumes "disjoint", as in a proof by induction.
    Open {
        is_assumed: bool,
    },
    Answered(Answer),
}

pub struct Search<'p, 'a> {
    pointers: &'p Pointers<'a>,
    analyses: Analyses,
    states: HashMap<Question, State>,
    /// The questions with certain answers, which may rest on an assumption, oldest first.
    conclusions: Vec<Question>,
    across_iterations: bool,
    depth: u32,
    asked: u32,
}

impl<'p, 'a> Search<'p, 'a> {
    pub fn new(pointers: &'p Pointers<'a>, analyses: Analyses) -> Self {
        let (states, conclusions) = Default::default();
        Self { pointers, analyses, states, conclusions, across_iterations: false, depth: 0, asked: 0 }
    }

    pub fn ask(&mut self, a: Access, b: Access) -> Answer {
        self.depth += 1;
        let answer = self.ask_basic(a, b);
        self.depth -= 1;
        if answer.is_certain() || self.analyses == Analyses::Basic {
            return answer;
        }
        self.pointers.compare_address_spaces(a.pointer, b.pointer).map_or(answer, Answer::Disjoint)
    }

    fn ask_basic(&mut self, mut a: Access, mut b: Access) -> Answer {
        if a.size == Some(0) || b.size == Some(0) {
            return Answer::Disjoint(Rule::EmptyAccess);
        }
        a.pointer = self.pointers.without_casts(a.pointer);
        b.pointer = self.pointers.without_casts(b.pointer);
        let by_objects = self.pointers.compare_objects(a, b, self.across_iterations);
        if by_objects.is_certain() {
            return by_objects;
        }
        if a.size.is_none() || b.size.is_none() {
            (a.size, b.size) = (None, None);
        }
        self.asked += 1;
        if self.depth >= MAX_DEPTH || self.asked > MAX_QUESTIONS {
            return Answer::MayAlias(Doubt::TooComplex);
        }
        let question = (a.min(b), a.max(b), self.across_iterations);
        if let Some(known) = self.open(question) {
            return known;
        }
        let earlier_conclusions = self.conclusions.len();
        let answer = self.look_inside(a, b, by_objects);
        self.close(question, answer, earlier_conclusions)
    }

    /// The answer, if the question has been asked before.
    fn open(&mut self, question: Question) -> Option<Answer> {
        match self.states.get_mut(&question) {
            Some(State::Answered(answer)) => Some(*answer),
            Some(State::Open { is_assumed }) => {
                *is_assumed = true;
                Some(Answer::Disjoint(Rule::EveryChoice))
            }
            None => {
                self.states.insert(question, State::Open { is_assumed: false });
                None
            }
        }
    }

    fn close(&mut self, question: Question, mut answer: Answer, earlier_conclusions: usize) -> Answer {
        if matches!(self.states.get(&question), Some(State::Open { is_assumed: true })) && !answer.is_disjoint() {
            answer = uncertain(answer);
            for refuted in self.conclusions.drain(earlier_conclusions..) {
                self.states.remove(&refuted);
            }
        }
        self.states.insert(question, State::Answered(answer));
        self.conclusions.extend(answer.is_certain().then_some(question));
        answer
    }

    /// Tries address arithmetic, phis and selects in turn, each on the first pointer that is one.
    fn look_inside(&mut self, a: Access, b: Access, mut answer: Answer) -> Answer {
        for way in [Self::through_element, Self::through_phi, Self::through_select] {
            answer = way(self, a, b, answer).or_else(|| way(self, b, a, answer)).unwrap_or(answer);
            if answer.is_certain() {
                return answer;
            }
        }
        if self.pointers.one_covers_object(a, b) { Answer::MayAlias(Doubt::Overlap) } else { answer }
    }

    fn through_element(&mut self, a: Access, b: Access, so_far: Answer) -> Option<Answer> {
        let pointers = self.pointers;
        let is_element = |access: Access| matches!(pointers.ir.value(access.pointer).kind, Kind::ElementPointer(_));
        is_element(a).then_some(())?;
        if a.size.is_none() && !is_element(b) {
            return Some(so_far);
        }
        let (mut first, mut second) = ((pointers.address(a.pointer), a), (pointers.address(b.pointer), b));
        if first.0.terms.len() < second.0.terms.len() {
            core::mem::swap(&mut first, &mut second);
        }
        let ((from, first), (to, second)) = (first, second);
        let Some(sizes) = first.size.zip(second.size).filter(|_| from.width == to.width) else {
            let [a, b] = [a, b].map(|access| Access::around(pointers.origin(access.pointer)));
            return Some(only_disjoint(self.ask(a, b)));
        };
        let across_iterations = self.across_iterations;
        let sum = pointers.difference(&from, &to, across_iterations);
        let distance = Distance { pointers, sum, sizes: sizes.into(), across_iterations };
        if distance.sum.terms.is_empty() {
            let starts_object = |base| matches!(pointers.ir.value(base).kind, Kind::Alloca | Kind::Global);
            if from.base != to.base
                && (from.in_bounds && distance.offset() >= sizes.1.into() && starts_object(to.base)
                    || to.in_bounds && -distance.offset() >= sizes.0.into() && starts_object(from.base))
            {
                return Some(Answer::Disjoint(Rule::BeforeObject));
            }
            if distance.offset() == 0 {
                return Some(self.ask(first.through(from.base), second.through(to.base)));
            }
        }
        Some(match self.ask(Access::around(from.base), Access::around(to.base)) {
            Answer::MayAlias(Doubt::SameAddress) => distance.answer(),
            bases => only_disjoint(bases),
        })
    }

    fn through_phi(&mut self, a: Access, b: Access, so_far: Answer) -> Option<Answer> {
        let ir = &self.pointers.ir;
        let (phi, other) = (ir.value(a.pointer), ir.value(b.pointer));
        let Kind::Phi(incoming) = &phi.kind else { return None };
        if let Kind::Phi(partners) = &other.kind
            && ir.block_of(a.pointer) == ir.block_of(b.pointer)
            && !self.across_iterations
        {
            let partners: HashMap<_, _> = partners.iter().map(|edge| (edge.from, edge.value)).collect();
            let partner = |edge: &Incoming| partners.get(&edge.from).map_or(b, |value| b.through(*value));
            return self.ask_each(&mut incoming.iter().map(|edge| (a.through(edge.value), partner(edge))));
        }
        let Some((sources, advances)) = self.sources(a.pointer, incoming) else { return Some(so_far) };
        let size = a.size.filter(|_| !advances);
        let before = core::mem::replace(&mut self.across_iterations, true);
        let answer = self.ask_each(&mut sources.into_iter().map(|pointer| (Access { pointer, size }, b)));
        self.across_iterations = before;
        Some(answer.map_or(so_far, |answer| if advances { only_disjoint(answer) } else { answer }))
    }

    /// What enters a phi from outside, and whether its other values are steps from itself.
    /// None if LLVM does not look: another phi is followed only if it is the sole source.
    fn sources(&self, phi: ValueId, incoming: &[Incoming]) -> Option<(Vec<ValueId>, bool)> {
        let mut seen = HashSet::<_>::from([phi]);
        let values: Vec<_> = incoming.iter().map(|edge| edge.value).filter(|value| seen.insert(*value)).collect();
        let phis = values.iter().filter(|value| matches!(self.pointers.ir.value(**value).kind, Kind::Phi(_))).count();
        let (steps, sources): (Vec<_>, Vec<_>) = values.into_iter().partition(|id| self.pointers.origin(*id) == phi);
        (phis == 0 || phis == 1 && sources.len() == 1).then_some((sources, !steps.is_empty()))
    }

    fn through_select(&mut self, a: Access, b: Access, _: Answer) -> Option<Answer> {
        let ir = &self.pointers.ir;
        let Kind::Select { condition, arms } = ir.value(a.pointer).kind else { return None };
        let partners = match ir.value(b.pointer).kind {
            Kind::Select { condition: other, arms }
                if self.pointers.are_same(condition, other, self.across_iterations) =>
            {
                arms
            }
            _ => [b.pointer; 2],
        };
        self.ask_each(&mut [0, 1].into_iter().map(|arm| (a.through(arms[arm]), b.through(partners[arm]))))
    }

    /// The answer that holds whichever of the pairs is the real one.
    fn ask_each(&mut self, pairs: &mut dyn Iterator<Item = (Access, Access)>) -> Option<Answer> {
        let mut so_far = None::<Answer>;
        for (a, b) in pairs {
            let answer = self.ask(a, b);
            so_far = Some(so_far.map_or(answer, |so_far| so_far.either(answer)));
            if so_far.is_some_and(|answer| !answer.is_certain()) {
                break;
            }
        }
        so_far
    }
}

fn uncertain(answer: Answer) -> Answer {
    if answer.is_certain() { Answer::MayAlias(Doubt::VariableDistance) } else { answer }
}

/// An answer about whole objects says nothing of where in them two accesses are.
fn only_disjoint(answer: Answer) -> Answer {
    if answer.is_disjoint() { answer } else { uncertain(answer) }
}
