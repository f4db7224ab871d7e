//! Alias analysis over the embedded IR.

use crate::ir::Module;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Disjoint(Rule),
    MayAlias(Doubt),
}

impl Answer {
    pub(crate) fn is_disjoint(self) -> bool {
        matches!(self, Self::Disjoint(_))
    }
}

/// Why two locations cannot overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    DistinctObjects,
}

/// Why two locations could not be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    NotUnderstood,
}

/// Answers alias questions about one function.
pub(crate) struct IrAliases<'a> {
    module: &'a Module,
    function: &'a str,
    analyses: Analyses,
}

impl<'a> IrAliases<'a> {
    pub(crate) fn new(module: &'a Module, function: &'a str, analyses: Analyses) -> Self {
        Self { module, function, analyses }
    }

    /// Adds the entries of `machineMetadataNodes:`, each like `!9 = !{!7, !8}`.
    pub(crate) fn with_machine_metadata<S: AsRef<str>>(self, _nodes: impl IntoIterator<Item = S>) -> Self {
        self
    }

    pub(crate) fn query(&self, _a: &Location, _b: &Location) -> Answer {
        Answer::MayAlias(Doubt::NotUnderstood)
    }
}
