//! The bits of `cpol`, which each generation names in its own way.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::isa::{Features, Flags, Generation, Opcode, Target, Unit};

/// The assembly's word for a setting, and what it does.
type Setting = (String, &'static str);

const RETURNS: &str = "The atomic returns the old value.";
const STREAMS: &str = "The data is not expected to be used again.";

/// The settings that are not defaults, in the assembly's order.
pub fn policy(target: Target, opcode: Opcode, bits: i64) -> Vec<Setting> {
    if target.generation() >= Generation::Gfx12 {
        hint_and_scope(opcode, bits)
    } else {
        single_bits(target, opcode, bits)
    }
}

/// LLVM's own mark of a swizzled buffer, which the assembly does not show.
pub fn swizzle_bit(target: Target) -> i64 {
    if target.generation() >= Generation::Gfx12 { 1 << 6 } else { 1 << 3 }
}

fn single_bits(target: Target, opcode: Opcode, bits: i64) -> Vec<Setting> {
    let has_scopes = target.has(Features::GFX940_INSTS);
    let is_scoped = has_scopes && opcode.unit() != Unit::ScalarMemory;
    let first = match is_scoped {
        _ if opcode.is(Flags::ATOMIC) => RETURNS,
        true => "Coherent within the work-group, or with sc1 the system.",
        false => "Globally coherent: it does not rely on the compute unit's own cache.",
    };
    let last = match has_scopes {
        true => ("sc1", "Coherent within the device, or with sc0 the system."),
        false => ("scc", "Coherent with the rest of the system."),
    };
    let each = [
        (1, true, (if is_scoped { "sc0" } else { "glc" }, first)),
        (2, true, (if has_scopes { "nt" } else { "slc" }, STREAMS)),
        (4, target.generation() == Generation::Gfx10, ("dlc", "Device coherent: it misses the shader array's cache.")),
        (4, target.generation() == Generation::Gfx11, ("dlc", "The data is not kept in the last-level cache.")),
        (16, target.has(Features::GFX90A_INSTS), last),
    ];
    let set = each.into_iter().filter(|&(bit, exists, _)| exists && bits & bit != 0);
    set.map(|(.., (name, words))| (name.into(), words)).collect()
}

fn hint_and_scope(opcode: Opcode, bits: i64) -> Vec<Setting> {
    const SCOPES: [(&str, &str); 3] = [
        ("SE", "Coherent within the shader engine."),
        ("DEV", "Coherent within the device."),
        ("SYS", "Coherent with the whole system."),
    ];
    let (hint, scope) = (bits & 7, bits >> 3 & 3);
    let mut settings = Vec::new();
    if bits & 1 << 11 != 0 {
        settings.push(("scale_offset".into(), "The offset register counts elements, not bytes."));
    }
    if hint != 0 {
        let kind = if opcode.is(Flags::ATOMIC) { "TH_ATOMIC_" } else { "" };
        let reserved = || (format!("th:{kind}{hint:#x}"), "A reserved temporal hint.");
        settings.push(temporal_hint(opcode, hint, scope).unwrap_or_else(reserved));
    }
    settings.extend(super::at(&SCOPES, scope - 1).map(|&(name, words)| (format!("scope:SCOPE_{name}"), words)));
    if bits & 1 << 5 != 0 {
        settings.push(("nv".into(), "Non-volatile: the data does not change while the kernel runs."));
    }
    settings
}

fn temporal_hint(opcode: Opcode, hint: i64, scope: i64) -> Option<Setting> {
    const CASCADES: &str = "Atomics may be combined on their way to memory.";
    let kind = match opcode.is(Flags::STORE) {
        _ if opcode.is(Flags::ATOMIC) => "ATOMIC",
        true => "STORE",
        false => "LOAD",
    };
    let (name, words) = match (kind, hint) {
        ("ATOMIC", 1) => ("RETURN", RETURNS),
        ("ATOMIC", 3) => ("NT_RETURN", "The atomic returns the old value, which is not expected to be used again."),
        ("ATOMIC", 2) => ("NT", STREAMS),
        ("ATOMIC", 4 | 5) if scope >= 2 => ("CASCADE_RT", CASCADES),
        ("ATOMIC", _) if scope >= 2 => ("CASCADE_NT", CASCADES),
        ("ATOMIC", _) | ("LOAD", 7) => return None,
        (_, 1) => ("NT", STREAMS),
        (_, 2) => ("HT", "The data is kept in the caches with high priority."),
        (_, 3) if scope == 3 => ("BYPASS", "It bypasses the caches."),
        ("LOAD", 3) => ("LU", "This is the data's last use."),
        (_, 3) => ("WB", "The data stays in the cache, to be written back later."),
        (_, 4) => ("NT_RT", "Near caches do not keep the data; far ones do."),
        (_, 5) => ("RT_NT", "Near caches keep the data; far ones do not."),
        (_, 6) => ("NT_HT", "Near caches do not keep the data; far ones give it high priority."),
        _ => ("NT_WB", "Near caches do not keep the data; far ones write it back later."),
    };
    Some((format!("th:TH_{kind}_{name}"), words))
}
