//! The codes in mirstep's JSON report.

use std::collections::HashMap;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::tool::Tool;

/// The kinds of one function's steps and the reasons of its misses.
#[derive(Default)]
pub struct Codes {
    pub steps: Vec<String>,
    pub misses: Vec<String>,
    /// The kinds of the steps' verdicts, with `--check`.
    pub verdicts: Vec<String>,
    /// The kinds of the verdicts on those of LLVM's steps that were left out.
    pub left_out: Vec<String>,
}

impl Codes {
    /// Runs mirstep for its report, and returns each function's codes by name.
    pub fn of(mirstep: &Tool, arguments: &[String], mir: &str) -> Result<HashMap<String, Self>> {
        let arguments = [arguments, &crate::words("--emit json")].concat();
        let json = mirstep.report(&arguments, mir)?;
        let report: Value = serde_json::from_str(&json).context("the report is not JSON")?;
        let functions = items(&report["functions"]).map(|function| {
            let codes = Self {
                steps: items(&function["steps"]).map(|s| text(&s["kind"])).collect(),
                misses: items(&function["misses"]).map(|m| text(&m["reason"])).collect(),
                verdicts: verdicts(&function["steps"]),
                left_out: verdicts(&function["misses"]),
            };
            (text(&function["name"]), codes)
        });
        Ok(functions.collect())
    }

    /// Whether mirstep refused a rewrite because LLVM goes wrong on it.
    pub fn avoids_llvm_fault(&self) -> bool {
        self.misses.iter().any(|reason| reason.starts_with("llvm-"))
    }

    /// Whether mirstep expects llc to fail: it refused a rewrite, or cleared a kill flag that LLVM leaves stale.
    pub fn foresees_failure(&self) -> bool {
        self.avoids_llvm_fault() || self.steps.iter().any(|kind| kind.contains("kill"))
    }
}

fn verdicts(list: &Value) -> Vec<String> {
    items(list).filter_map(|item| item["verdict"]["kind"].as_str()).map(str::to_owned).collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
