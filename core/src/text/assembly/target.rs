//! The processor and the wave size that assembly is for.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::kernel::value;
use crate::isa::{Generation, Processor, Target};
use crate::lines::{find, span_of};
use crate::text::commands::processor_named;
use crate::text::read::{Named, TargetRequest, unknown_processor};
use crate::text::{Problem, Remarks};

/// The first processor with one of its words in the text is the guess.
const HINTS: [(&str, &str); 9] = [
    ("gfx1200", "s_wait_loadcnt|s_wait_dscnt|s_wait_kmcnt|s_wait_alu|s_barrier_signal|scope:|th:TH|_co_i32|_num_f"),
    (
        "gfx1100",
        "_load_b32|_load_b64|_load_b128|_store_b32|_store_b64|_store_b128|_load_u8|_load_u16|_2addr|v_dual_|s_delay_alu",
    ),
    ("gfx1030", "_nc_u32|_co_ci_|s_clause|saveexec_b32|_e32 vcc_lo,"),
    ("gfx942", "v_lshl_add_u64|v_mov_b64| sc0| sc1|v_mfma_|scratch_load|scratch_store"),
    ("gfx90a", "v_pk_mov_b32|v_pk_fma_f32|v_pk_mul_f32|v_pk_add_f32|v_accvgpr_"),
    ("gfx906", "v_fmac_f32|v_dot"),
    ("gfx900", "global_load|global_store|global_atomic|v_add_co_u32|v_pk_|v_lshl_add_u32|v_add3_u32"),
    ("gfx700", "addr64|v_add_i32_e32|v_lshl_b64"),
    ("gfx803", "v_addc_u32|, vcc, |s_mov_b32 m0, -1"),
];

/// Settles the target before the text is lifted, since the spelling of most instructions depends on it.
pub fn complete_request(source: &str, request: &mut TargetRequest, remarks: &mut Remarks) -> Result<Target, Problem> {
    let id = value(source, ".amdgcn_target ").and_then(|id| id.split('"').nth(1));
    let id = id.and_then(|id| Some(&id[id.find("gfx")?..]));
    // llc writes this wherever it was given no -mcpu, whatever processor the functions name.
    let is_default =
        id == Some("gfx700") && (request.is_picked || clue(source).is_some_and(|(name, _)| name != "gfx700"));
    if is_default && !request.is_picked {
        request.processor = None;
    }
    let mut features = String::new();
    if let Some(id) = id.filter(|_| !is_default) {
        let name = id.split(':').next().unwrap_or(id);
        features += if id.contains(":xnack-") { "-xnack," } else { "" };
        match (processor_named(name), request.processor.filter(|_| request.is_picked)) {
            (Some(own), picked) => {
                if let Some(picked) = picked.filter(|picked| picked.name() != own.name()) {
                    let message =
                        format!("This assembly is for {name}, so it runs as that and not as {}.", picked.name());
                    remarks.warn(Problem::new("processor-overridden", message).at(span_of(source, name)));
                }
                request.processor = Some(own);
                request.named = Named::Directive;
            }
            (None, None) => return Err(unknown_processor(name).at(span_of(source, name))),
            (None, Some(_)) => {}
        }
    } else if let Some(name) = &request.unknown {
        return Err(unknown_processor(name));
    }
    request.unknown = None;
    let processor = request.processor.unwrap_or_else(|| guess(source, request, remarks));
    request.processor = Some(processor);
    let is_wave64 = match value(source, "wavefront_size32 ") {
        Some(switch) => switch == "0",
        None => ["saveexec_b64", "_e32 vcc,", "_b64 exec"].iter().any(|word| find(source, word).is_some()),
    };
    let has_choice = Target::new(processor, "").generation() >= Generation::Gfx10;
    if is_wave64 && has_choice && !request.features.contains("wavefrontsize") {
        features += "+wavefrontsize64,";
    }
    request.features.insert_str(0, &features);
    Ok(Target::new(processor, &request.features))
}

/// A processor, and the word that suggests it.
fn clue(source: &str) -> Option<(&'static str, Range<usize>)> {
    let first = |words: &str| words.split('|').find_map(|word| find(source, word).map(|at| at..at + word.len()));
    HINTS.iter().find_map(|&(name, words)| Some((name, first(words)?)))
}

fn guess(source: &str, request: &mut TargetRequest, remarks: &mut Remarks) -> &'static Processor {
    let found = clue(source);
    let name = found.as_ref().map_or("gfx900", |(name, _)| name);
    let evidence = format!(
        "The input names no processor, so {name} is assumed{}.",
        if found.is_some() { " from its spelling" } else { "" }
    );
    remarks.warn(Problem::new("processor-assumed", evidence.clone()).at(found.map(|(_, span)| span)));
    request.named = Named::Guess(evidence);
    Processor::named(name).unwrap_or(&Processor::all()[0])
}
