//! What a picker can offer, so that the page need know no processor or pass by name.

use mirstep::{Architecture, Pass, Rules};
use serde::Serialize;

/// The processors, passes and rule sets that options may name.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Catalogue {
    processors: Vec<Processor>,
    pipelines: Vec<Pipeline>,
    /// The default comes first.
    rule_sets: Vec<RuleSet>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleSet {
    name: Rules,
    label: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Processor {
    name: &'static str,
    architecture: Architecture,
}

/// Passes that are worth running in this order.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pipeline {
    passes: Vec<Pass>,
    architecture: Architecture,
}

impl Catalogue {
    pub(crate) fn new() -> Self {
        let processors = mirstep::Processor::all()
            .iter()
            .map(|processor| Processor { name: processor.name(), architecture: processor.architecture() })
            .collect();
        let alone = Pass::ALL.iter().map(|&pass| Pipeline { passes: vec![pass], architecture: pass.architecture() });
        let refold =
            Pipeline { passes: vec![Pass::R600Unfold, Pass::R600FoldOperands], architecture: Architecture::R600 };
        let rule_sets = Rules::ALL.iter().map(|&name| RuleSet { name, label: name.label() }).collect();
        Self { processors, pipelines: alone.chain([refold]).collect(), rule_sets }
    }
}
