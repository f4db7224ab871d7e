//! The passes under the verifier: every step of every case, under both rule sets.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::fs;
use std::path::{Path, PathBuf};

use crate::analysis::ir_alias::Analyses;
use crate::analysis::verifier::{Checks, verify};
use crate::api::{Architecture, Pass, Rules};
use crate::check::{self, Flow};
use crate::explain;
use crate::isa::Processor;
use crate::mir::Function;
use crate::passes::{self, Rewrite, Step, Trace, r600, sdwa};
use crate::rewrite::{Context, Judge};
use crate::text::print::{Dialect, rows, write_row};
use crate::text::{self, TargetRequest};

const EVERY_R600_PASS: [Pass; 4] =
    [Pass::R600FoldOperands, Pass::R600Unfold, Pass::R600FoldOperands, Pass::R600ExpandPseudos];

#[test]
fn every_step_of_every_case_is_valid_and_can_be_undone() {
    let (mut complaints, mut steps) = (Vec::new(), 0);
    for case in cases_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")) {
        let mir = fs::read_to_string(&case).unwrap();
        for rules in [Rules::Llvm22, Rules::Safe] {
            let mut complain = |what: &str| complaints.push(format!("{} under {rules:?}: {what}", case.display()));
            steps += verify_steps(&mir, rules, &mut complain);
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
    assert!(steps > 0);
}

fn cases_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| cases_under(&entry.unwrap().path())).collect(),
        Err(_) => path.extension().filter(|&extension| extension == "mir").map(|_| path.into()).into_iter().collect(),
    }
}

/// Returns how many there were. The first line has llc's flags.
fn verify_steps(mir: &str, rules: Rules, complain: &mut dyn FnMut(&str)) -> usize {
    let flag = |name: &str| mir.lines().next()?.split(' ').find_map(|flag| flag.strip_prefix(name));
    let processor = flag("-mcpu=").and_then(Processor::named);
    let request = TargetRequest {
        processor,
        triple: flag("-mtriple=").map(Into::into),
        features: flag("-mattr=").unwrap_or_default().into(),
        ..TargetRequest::default()
    };
    let listed = flag("-run-pass=").unwrap();
    let analyses = if listed.contains("amdgpu-aa") { Analyses::Pipeline } else { Analyses::Basic };
    let mut document = text::read(Arc::new(mir.into()), &request).ok().unwrap();
    let mut count = 0;
    for (function, header) in &mut document.functions {
        let checks = Checks::of_llc(function, header) | Checks::ENTRY_ORDER;
        let passes = match function.target.architecture() {
            Architecture::R600 => EVERY_R600_PASS.to_vec(),
            Architecture::Amdgcn => listed.split(',').filter_map(Pass::named).collect(),
        };
        let (input, mut trace) = (body(function), Trace::default());
        let (context, name) = (Context { analyses, ir: &document.ir, header }, function.name.clone());
        let (aliases, flow) = (context.aliases(&name), Flow::default());
        let proves = |function: &mut _, trace: &mut _| check::proves_last(function, trace, &aliases, &flow);
        for pass in passes {
            passes::run(pass, function, &mut trace, context, Judge { proves: &proves, policy: rules.into() });
        }
        let output = body(function);
        trace.seek(function, 0);
        let undone = body(function);
        for position in 0..=trace.steps.len() {
            trace.seek(function, position);
            if let Err(defect) = verify(function, checks - unsettled(&trace.steps, position)) {
                complain(&explain::defect(function, defect, &format!("after step {position}")).message);
            }
        }
        if undone != input || body(function) != output {
            complain("undoing and redoing do not give the input and the output");
        }
        count += trace.steps.len();
    }
    count
}

fn body(function: &Function) -> Vec<String> {
    let line = |row| {
        let mut text = String::new();
        write_row(&mut text, function, row, Dialect::Printed).unwrap();
        text
    };
    rows(function).into_iter().map(line).collect()
}

/// The checks that need not hold yet after `position` steps.
fn unsettled(steps: &[Step], position: usize) -> Checks {
    let (Some(last), Some(next)) = (steps[..position].last(), steps.get(position)) else { return Checks::empty() };
    match (&last.rewrite, &next.rewrite) {
        _ if last.pass != next.pass => Checks::empty(),
        (
            _,
            Rewrite::R600(
                r600::Rewrite::Fold(_) | r600::Rewrite::NarrowToLane { .. } | r600::Rewrite::CopyIntoLane { .. },
            ),
        ) => Checks::KILL_FLAGS | Checks::FOLDED_SOURCES,
        // A round is its folds, and then the moves that mend their sources.
        (
            Rewrite::Sdwa(sdwa::Rewrite::Fold { .. }),
            Rewrite::Sdwa(sdwa::Rewrite::Fold { .. } | sdwa::Rewrite::ClearKills { .. }),
        )
        | (Rewrite::Sdwa(sdwa::Rewrite::ClearKills { .. }), Rewrite::Sdwa(sdwa::Rewrite::Fold { .. }))
        | (_, Rewrite::Sdwa(sdwa::Rewrite::MoveScalar { .. })) => Checks::KILL_FLAGS | Checks::FOLDED_SOURCES,
        _ => Checks::KILL_FLAGS,
    }
}
