//! Runs a graph: on variables for a proof, or on numbers for a counterexample.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::arithmetic;
use super::bits::{Algebra, Bit, Field, Partial, Term, Word, constant};
use super::formula::{Formula, Output, Source};
use super::graph::{Graph, Meaning, NodeId};
use super::operation::{Kind, Operation};

/// The numbers of one run.
#[derive(Clone)]
pub struct Trial {
    pub inputs: Vec<(NodeId, u32)>,
    /// The lane is the first of this dword of a lane mask.
    pub mask_dword: u32,
}

pub struct Machine<'a> {
    graph: &'a Graph,
    trial: Option<&'a Trial>,
    algebra: Algebra,
    values: Vec<Option<Word>>,
}

impl<'a> Machine<'a> {
    pub fn new(graph: &'a Graph, trial: Option<&'a Trial>) -> Self {
        Self { graph, trial, algebra: Algebra::default(), values: vec![None; graph.nodes.len()] }
    }

    /// Whether each bit of a root that was defined before the step is the same after it.
    pub fn keeps_root(&mut self, index: usize) -> bool {
        let [old, new] = [self.graph.roots[0][index], self.graph.roots[1][index]];
        self.have_same_inputs(old, new)
            || self.value(old).into_iter().zip(self.value(new)).all(|(old, new)| old == new || old.is_undefined())
    }

    /// Most steps keep an operation and change only how it gets its sources. It then need not be worked out.
    fn have_same_inputs(&mut self, old: NodeId, new: NodeId) -> bool {
        let (old, new) = (&self.graph.nodes[old], &self.graph.nodes[new]);
        let (Meaning::Computed(was), Meaning::Computed(is)) = (&old.meaning, &new.meaning) else { return false };
        let mut sources = was.sources.iter().zip(&is.sources);
        was.differs_only_in_sources(is)
            && sources
                .all(|(was, is)| was == is || self.source(was, old.is_replaced()) == self.source(is, new.is_replaced()))
    }

    /// The recursion is no deeper than the graph's budget of nodes.
    pub fn value(&mut self, id: NodeId) -> Word {
        if let Some(word) = self.values[id] {
            return word;
        }
        let node = &self.graph.nodes[id];
        let given = self.trial.and_then(|trial| trial.inputs.iter().find(|input| input.0 == id));
        let mut input = || given.map_or_else(|| self.algebra.unknown(), |input| constant(input.1));
        let word = match node.meaning {
            Meaning::Constant(bits) => constant(bits),
            Meaning::Free(field) => field.extract(&input()),
            Meaning::Opaque => input(),
            Meaning::Undefined => self.algebra.undefined(),
            Meaning::AfterLoop(inside, header) => {
                let word = self.value(inside);
                Partial::of(&word).or(&self.term("after loop", vec![header as i64], vec![word]))
            }
            Meaning::Computed(ref formula) => self.compute(formula, node.is_replaced()),
        };
        *self.values[id].insert(word)
    }

    fn term(&mut self, operation: &'static str, settings: Vec<i64>, sources: Vec<Word>) -> Word {
        self.algebra.term(Term { operation, settings, sources })
    }

    fn compute(&mut self, formula: &Formula, is_replaced: bool) -> Word {
        let mut sources: Vec<_> = formula.sources.iter().map(|source| self.source(source, is_replaced)).collect();
        if !formula.mask.is_empty() {
            let lane = self.lane_of(&formula.mask);
            sources.push(Field::low(1).extract(&[lane; 32]));
        }
        let is_modified = formula.clamps || formula.omod != 0 || !formula.settings.is_empty();
        let is_plain = !is_modified && formula.output == Output::Value(0, 0);
        let wired = if is_plain { self.wire(formula.operation, &sources) } else { None };
        let mut word = wired.unwrap_or_else(|| self.apply(formula, sources));
        if !matches!(formula.output, Output::Value(..)) {
            return word;
        }
        if formula.operation.to.bits == 16 {
            let high = if formula.keeps_high_half { self.algebra.undefined() } else { constant(0) };
            word = Field::low(16).insert(&word, &high);
        }
        formula.placement.map_or(word, |(field, rest)| field.insert(&word, &self.value(rest)))
    }

    fn source(&mut self, source: &Source, is_replaced: bool) -> Word {
        let mut word = self.value(source.node);
        let node = &self.graph.nodes[source.node];
        // A proof may choose what the old code found in undefined bits that the new code does not read.
        if let Meaning::Computed(producer) = &node.meaning
            && producer.keeps_high_half
            && producer.placement.is_none()
            && matches!(producer.output, Output::Value(..))
            && is_replaced
            && !node.is_read_after
            && self.trial.is_none()
        {
            word = Field { is_signed: producer.operation.name == "ASHRREV", ..Field::low(16) }.extract(&word);
        }
        if *source == Source::plain(source.node) {
            return word;
        }
        word = source.selected.extract(&word);
        let sign = if source.abs { Bit::ZERO } else { word[source.sign_bit] };
        word[source.sign_bit] = if source.neg { !sign } else { sign };
        source.used.extract(&word)
    }

    fn lane_of(&mut self, mask: &[NodeId]) -> Bit {
        let words: Vec<_> = mask.iter().map(|&dword| self.value(dword)).collect();
        match self.trial {
            Some(trial) => words[(trial.mask_dword as usize).min(words.len() - 1)][0],
            None => self.term("lane", Vec::new(), words)[0],
        }
    }

    /// The operations that work bit by bit, or only move bits.
    fn wire(&mut self, operation: Operation, sources: &[Word]) -> Option<Word> {
        let number = |word| Partial::of(word).exact().map(|number| number as usize);
        let (name, width) = (operation.name, operation.from.bits as usize);
        let is_signed = operation.from.kind == Kind::Signed;
        if let (Some(index), [_, _]) = (operation.count_source(), sources) {
            let (count, value) = (number(&sources[index])? % width, &sources[1 - index]);
            let field = Field { offset: count, width: width - count, is_signed };
            return Some(if name.starts_with("LSHL") {
                field.insert(value, &constant(0))
            } else {
                field.extract(value)
            });
        }
        let gate: fn(&mut Algebra, [Bit; 3]) -> Bit = match (name, sources) {
            ("MOV", &[value]) => return Some(value),
            ("BFE", [value, offset, width]) => {
                return Some(Field { offset: number(offset)?, width: number(width)?, is_signed }.extract(value));
            }
            ("CNDMASK", &[clear, set, mask]) => {
                return Some(array::from_fn(|index| self.algebra.choose(mask[0], set[index], clear[index])));
            }
            ("NOT", [_]) => |_, [a, ..]| !a,
            ("AND", [_, _]) => |algebra, [a, b, _]| algebra.and(a, b),
            ("XOR", [_, _]) => |algebra, [a, b, _]| algebra.xor(a, b),
            ("XNOR", [_, _]) => |algebra, [a, b, _]| !algebra.xor(a, b),
            ("OR", [_, _]) => |algebra, [a, b, _]| algebra.or(a, b),
            ("BFI", [_, _, _]) => |algebra, [a, b, c]| algebra.choose(a, b, c),
            _ => return None,
        };
        let bits = |index| array::from_fn(|source| sources.get(source).map_or(Bit::ZERO, |word: &Word| word[index]));
        Some(array::from_fn(|index| gate(&mut self.algebra, bits(index))))
    }

    /// Any other operation is a term. On numbers, those of its bits that can be computed take their place.
    fn apply(&mut self, formula: &Formula, mut sources: Vec<Word>) -> Word {
        let known = self.trial.filter(|_| formula.settings.is_empty()).and_then(|trial| {
            let numbers: Vec<_> = sources.iter().map(Partial::of).collect();
            let outcome = arithmetic::compute(formula.operation, formula.clamps, formula.omod, &numbers)?;
            match formula.output {
                Output::Value(0, 0) => Some(outcome.value),
                Output::Mask(dword) if dword == trial.mask_dword => {
                    Some(Partial { bits: outcome.flag?.into(), known: 1 })
                }
                _ => None,
            }
        });
        let (operand, dword) = match formula.output {
            Output::Value(index, dword) => (index as i64, dword),
            Output::Mask(dword) => (-1, dword),
            Output::Effect => (-2, 0),
        };
        let mut settings = vec![operand, dword.into(), formula.clamps.into(), formula.omod, formula.epoch];
        settings.extend_from_slice(&formula.settings);
        sources.extend(formula.context.iter().map(|&node| self.value(node)));
        known.unwrap_or_default().or(&self.term(formula.operation.identity, settings, sources))
    }
}
