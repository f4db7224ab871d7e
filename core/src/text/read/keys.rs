//! The keys of a function's YAML, and the values that they take.

use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::lexer::shortened;
use super::nearest::nearest;
use super::{operand, physical};
use crate::api::Architecture;
use crate::lines::span_of;
use crate::text::{Field, Problem, Remarks};

#[derive(Clone, Copy, PartialEq)]
enum Value {
    Switch,
    Number,
    Register,
    /// It holds keys of its own.
    Keys,
    Other,
}

const TOP_LEVEL: [(Value, &str); 4] = [
    (
        Value::Switch,
        "exposesReturnsTwice legalized regBankSelected selected failedISel tracksRegLiveness hasWinCFI noPhis isSSA \
         noVRegs hasFakeUses callsEHReturn callsUnwindInit hasEHContTarget hasEHScopes hasEHFunclets isOutlined \
         debugInstrRef failsVerification tracksDebugUserValues",
    ),
    (Value::Number, "alignment"),
    (Value::Keys, "registers liveins frameInfo fixedStack stack machineFunctionInfo"),
    (
        Value::Other,
        "name calleeSavedRegisters entry_values callSites debugValueSubstitutions constants jumpTable \
         machineMetadataNodes calledGlobals body",
    ),
];

const NESTED: [(Value, &str); 4] = [
    (
        Value::Switch,
        "isFrameAddressTaken isReturnAddressTaken hasStackMap hasPatchPoint adjustsStack hasCalls hasOpaqueSPAdjustment \
         hasVAStart hasMustTailInVarArgFunc hasTailCall isCalleeSavedInfoValid isEntryFunction isChainFunction \
         noSignedZerosFPMath memoryBound waveLimiter hasSpilledSGPRs hasSpilledVGPRs returnsVoid ieee dx10-clamp \
         fp32-input-denormals fp32-output-denormals fp64-fp16-input-denormals fp64-fp16-output-denormals \
         hasInitWholeWave isWholeWaveFunction isImmutable isAliased callee-saved-restored",
    ),
    (
        Value::Number,
        "id stackSize offsetAdjustment maxAlignment maxCallFrameSize cvBytesOfCalleeSavedRegisters localFrameSize \
         explicitKernArgSize maxKernArgAlign ldsSize gdsSize dynLDSAlign numWaveDispatchSGPRs numWaveDispatchVGPRs \
         bytesInStackArgArea psInputAddr psInputEnable maxMemoryClusterDWords highBitsOf32BitAddress occupancy \
         dynamicVGPRBlockSize scratchReservedForDynamicVGPRs numKernargPreloadSGPRs offset mask size alignment \
         local-offset",
    ),
    (
        Value::Register,
        "reg virtual-reg preferred-register callee-saved-register scratchRSrcReg frameOffsetReg stackPtrOffsetReg \
         vgprForAGPRCopy sgprForEXECCopy longBranchReservedReg",
    ),
    (
        Value::Other,
        "class flags name type stack-id debug-info-variable debug-info-expression debug-info-location stackProtector \
         functionContext savePoint restorePoint point registers wwmReservedRegs spillPhysVGPRs scavengeFI mode \
         argumentInfo privateSegmentBuffer dispatchPtr queuePtr kernargSegmentPtr dispatchID flatScratchInit \
         privateSegmentSize firstKernArgPreloadReg workGroupIDX workGroupIDY workGroupIDZ workGroupInfo LDSKernelId \
         privateSegmentWaveByteOffset implicitArgPtr implicitBufferPtr workItemIDX workItemIDY workItemIDZ",
    ),
];

/// YAML's spellings, in lower case.
const TRUE: [&str; 4] = ["true", "y", "yes", "on"];
const FALSE: [&str; 4] = ["false", "n", "no", "off"];

/// The value of a key such as `isSSA`.
pub fn switch(value: &str) -> Option<bool> {
    let word = scalar(value);
    let is_among = |spellings: [&str; 4]| spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(word));
    if is_among(FALSE) { Some(false) } else { is_among(TRUE).then_some(true) }
}

/// Without its comment and quotes.
fn scalar(value: &str) -> &str {
    let end = value.bytes().position(|byte| byte == b'#').unwrap_or(value.len());
    value[..end].trim_ascii().trim_matches(['\'', '"'])
}

fn names(table: &'static [(Value, &str)]) -> impl Iterator<Item = (&'static str, Value)> {
    table.iter().flat_map(|&(value, keys)| keys.split(' ').map(move |key| (key, value)))
}

pub fn is_top_level_key(key: &str) -> bool {
    names(&TOP_LEVEL).any(|(known, _)| known == key)
}

pub struct Keys {
    top_level: HashMap<&'static str, Value>,
    nested: HashMap<&'static str, Value>,
}

impl Default for Keys {
    fn default() -> Self {
        Self { top_level: names(&TOP_LEVEL).collect(), nested: names(&NESTED).collect() }
    }
}

impl Keys {
    /// Warns of what llc-22 would refuse. Returns where each unknown key is, in order.
    pub fn check(
        &self,
        source: &str,
        fields: &[Field],
        architecture: Architecture,
        remarks: &mut Remarks,
    ) -> Vec<Range<usize>> {
        let mut checker = Checker { source, architecture, remarks, unknown: Vec::new() };
        for field in fields {
            let (key, value) = (&source[field.key.clone()], &source[field.value.clone()]);
            match self.top_level.get(key) {
                None => checker.unknown_key(key, &TOP_LEVEL),
                Some(Value::Keys) => lines_of_interest(value).for_each(|line| self.check_line(line, &mut checker)),
                Some(&kind) => checker.value(key, kind, value),
            }
        }
        checker.unknown
    }

    /// `key: value`, or several of them between braces.
    fn check_line(&self, line: &str, checker: &mut Checker) {
        let mut rest = line;
        while let Some(colon) = rest.bytes().position(|byte| matches!(byte, b':' | b'#')) {
            if rest.as_bytes()[colon] == b'#' {
                return;
            }
            let start = rest[..colon].bytes().rposition(|byte| matches!(byte, b'{' | b',')).map_or(0, |at| at + 1);
            let key = scalar(rest[start..colon].trim_ascii_start().trim_start_matches("- "));
            let after = rest[colon + 1..].trim_ascii_start();
            let length = match after.as_bytes() {
                [b'{' | b'[', ..] => 0,
                [quote @ (b'\'' | b'"'), quoted @ ..] => {
                    memchr::memchr(*quote, quoted).map_or(after.len(), |at| at + 2)
                }
                plain => plain.iter().position(|byte| matches!(byte, b',' | b'}' | b'#')).unwrap_or(after.len()),
            };
            match self.nested.get(key) {
                Some(&kind) => checker.value(key, kind, &after[..length]),
                None => checker.unknown_key(key, &NESTED),
            }
            rest = &after[length..];
        }
    }
}

/// Most lines of a real file declare a register in just this way, and the reader of declarations sees the rest of them.
fn lines_of_interest(value: &str) -> impl Iterator<Item = &str> {
    let lines = crate::lines::lines(value, 0..value.len()).map(|line| &value[line]);
    lines
        .filter(|line| !(line.starts_with("  - { id: ") && line.ends_with(", preferred-register: '', flags: [  ] }\n")))
}

struct Checker<'a> {
    source: &'a str,
    architecture: Architecture,
    remarks: &'a mut Remarks,
    unknown: Vec<Range<usize>>,
}

impl Checker<'_> {
    fn unknown_key(&mut self, key: &str, table: &'static [(Value, &str)]) {
        let span = span_of(self.source, key);
        let message = format!("LLVM 22 has no key `{}`, so what it holds is not read.", shortened(key));
        let suggestion =
            self.remarks.has_room_for("unknown-key").then(|| nearest(key, names(table).map(|(key, _)| key)));
        self.remarks.warn(Problem::new("unknown-key", message).at(span.clone()).suggesting(suggestion.flatten()));
        self.unknown.push(span);
    }

    fn value(&mut self, key: &str, kind: Value, value: &str) {
        if kind == Value::Other {
            return;
        }
        let word = scalar(value);
        let is_number = |digits: &str| match digits.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).is_ok(),
            None => digits.parse::<u64>().is_ok(),
        };
        let expected = match (kind, word.strip_prefix('$')) {
            (Value::Switch, _) if switch(word).is_none() => "`true` or `false`",
            (Value::Number, _) if !is_number(word.strip_prefix('-').unwrap_or(word)) => "a number",
            (Value::Register, Some(name)) if !physical::exists(self.architecture, name) => {
                let problem = operand::unknown_register(self.architecture, word, span_of(self.source, word));
                return self.remarks.warn(problem);
            }
            (Value::Register, None) if !word.is_empty() && !word.starts_with('%') => "a register",
            _ => return,
        };
        let problem = Problem::new("wrong-value", format!("Expected {expected} for `{key}`."));
        self.remarks.warn(problem.at(span_of(self.source, word)));
    }
}
