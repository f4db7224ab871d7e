//! Alias analysis over the embedded IR, with the answers of LLVM 22. See `docs/alias-analysis.md`.

mod address;
mod address_spaces;
mod answer;
mod distance;
mod escape;
mod index;
mod integers;
mod objects;
mod pointers;
mod search;
mod tags;
#[cfg(test)]
mod tests;

pub(crate) use answer::{Answer, Doubt, Object, Rule};

use crate::ir::{Function, Kind, Module, ValueId};
use core::cell::OnceCell;
use core::ops::Range;
use pointers::{Access, Pointers};
use search::Search;
use tags::Tags;

/// Which of LLVM's alias analyses take part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Analyses {
    /// What `llc -run-pass` has.
    #[default]
    Basic,
    /// What a full compile has.
    Pipeline,
}

/// The memory that one operand touches, in the words of MIR.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Location<'a> {
    /// `%ir.name`, `@global` or a constant in back quotes.
    pub pointer: &'a str,
    pub size: Option<u64>,
    pub tbaa: Option<&'a str>,
    pub scope: Option<&'a str>,
    pub noalias: Option<&'a str>,
}

/// Answers alias questions about one function. The first question reads its IR.
pub(crate) struct IrAliases<'a> {
    module: &'a Module,
    function: &'a str,
    analyses: Analyses,
    tags: Tags<'a>,
    pointers: OnceCell<Pointers<'a>>,
}

impl<'a> IrAliases<'a> {
    pub(crate) fn new(module: &'a Module, function: &'a str, analyses: Analyses) -> Self {
        Self { module, function, analyses, tags: Tags::new(module), pointers: OnceCell::new() }
    }

    /// Adds the entries of `machineMetadataNodes:`, each like `!9 = !{!7, !8}`.
    pub(crate) fn with_machine_metadata<S: AsRef<str>>(mut self, nodes: impl IntoIterator<Item = S>) -> Self {
        nodes.into_iter().for_each(|node| self.tags.define(node.as_ref()));
        self
    }

    fn pointers(&self) -> &Pointers<'a> {
        self.pointers.get_or_init(|| Pointers::new(Function::new(self.module, self.function)))
    }

    pub(crate) fn is_kernel(&self) -> bool {
        self.pointers().ir.is_kernel
    }

    /// The function's IR, which is read only once for all who ask.
    pub(crate) fn function(&self) -> &Function<'a> {
        &self.pointers().ir
    }

    pub(crate) fn module(&self) -> &'a Module {
        self.module
    }

    /// A parameter that `noalias` would set apart from the other pointer: its name, and where that is in the file.
    pub(crate) fn parameter_between(&self, a: &str, b: &str) -> Option<(&'a str, Range<usize>)> {
        let pointers = self.pointers();
        let origins = [pointers.origin(pointers.ir.pointer(a)?), pointers.origin(pointers.ir.pointer(b)?)];
        let is_object = |&id: &_| matches!(pointers.ir.value(id).kind, Kind::Argument | Kind::Global);
        let are_distinct = origins[0] != origins[1] && origins.iter().all(is_object);
        let name = origins.into_iter().find_map(|id| pointers.ir.parameter_name(id)).filter(|_| are_distinct)?;
        Some((name, self.module.span_of(name)))
    }

    /// The object that a pointer is known to point into. Any query about two different ones answers "disjoint".
    pub(crate) fn distinct_object(&self, pointer: &str) -> Option<ValueId> {
        let pointers = self.pointers();
        let origin = pointers.origin(pointers.without_casts(pointers.ir.pointer(pointer)?));
        pointers::object(&pointers.ir.value(origin)).map(|_| origin)
    }

    pub(crate) fn query(&self, a: &Location, b: &Location) -> Answer {
        let pointers = self.pointers();
        let access =
            |location: &Location| Some(Access { pointer: pointers.ir.pointer(location.pointer)?, size: location.size });
        let answer = match (access(a), access(b)) {
            (Some(a), Some(b)) => Search::new(pointers, self.analyses).ask(a, b),
            _ => Answer::MayAlias(Doubt::NotUnderstood),
        };
        if answer.is_certain() || self.analyses == Analyses::Basic {
            return answer;
        }
        self.tags.separate(a, b).map_or(answer, Answer::Disjoint)
    }
}
