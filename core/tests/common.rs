//! What the tests share.

use mirstep::{Alias, BodyView, FunctionId, FunctionView, Options, Pass, Position, Rules, Session};
use mirstep_harness::cases;

/// The options that llc's flags, or the command's, stand for.
pub fn options(flags: &str) -> Options {
    let value = |name: &str| flags.split_whitespace().find_map(|flag| flag.strip_prefix(name));
    let mut options = Options::default();
    options.cpu = value("-mcpu=").map(Into::into);
    options.triple = value("-mtriple=").map(Into::into);
    options.features = value("-mattr=").unwrap_or_default().into();
    if let Some(names) = value("-run-pass=") {
        options.passes = Some(names.split(',').filter_map(Pass::named).collect());
        let has_all = names.contains(cases::PIPELINE_ALIAS_PASSES) || value("--alias=") == Some("pipeline");
        options.alias = if has_all { Alias::Pipeline } else { Alias::Basic };
    }
    if let Some(name) = value("--rules=") {
        options.rules = *Rules::ALL.iter().find(|rules| rules.name() == name).unwrap();
    }
    options
}

/// The target of a case's `# llc:` line, with that target's usual passes.
pub fn target_of(case: &str) -> Options {
    let mut options = options(&cases::llc_flags(case).unwrap().join(" "));
    options.passes = None;
    options
}

/// Most inputs of tests have one function.
pub trait First {
    fn first(&mut self) -> FunctionView<'_>;

    fn body(&mut self, position: usize) -> BodyView<'_> {
        self.first().body(Position(position))
    }
}

impl First for Session {
    fn first(&mut self) -> FunctionView<'_> {
        self.function(FunctionId(0)).unwrap()
    }
}
