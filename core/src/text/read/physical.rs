//! Which names of physical registers LLVM 22 has.

use crate::api::Architecture;

const GCN_NAMES: &str = "exec exec_lo exec_hi vcc vcc_lo vcc_hi scc m0 mode noreg flat_scr flat_scr_lo flat_scr_hi \
    sgpr_null sgpr_null_hi sgpr_null64 sgpr_null128 sgpr_null256 sp_reg fp_reg pc_reg private_rsrc_reg lds_direct \
    asynccnt tensorcnt xnack_mask xnack_mask_lo xnack_mask_hi tba tba_lo tba_hi tma tma_lo tma_hi src_scc src_vccz \
    src_execz src_pops_exiting_wave_id src_shared_base src_shared_base_lo src_shared_limit src_shared_limit_lo \
    src_private_base src_private_base_lo src_private_limit src_private_limit_lo src_flat_scratch_base \
    src_flat_scratch_base_lo src_flat_scratch_base_hi";

const R600_NAMES: &str = "noreg pred_sel_off pred_sel_zero pred_sel_one predicate_bit alu_const alu_param \
    alu_literal_x alu_literal_y alu_literal_z alu_literal_w zero half one one_int neg_half neg_one pv_x pv_y pv_z pv_w \
    ps ar_x oqa oqb oqap oqbp lds_direct_a lds_direct_b indirect_base_addr";

/// Endings for the halves of a register, and for its encoding on some generations.
const GCN_ENDINGS: [&str; 7] = ["_lo16", "_hi16", "_ci", "_vi", "_gfx9plus", "_gfx11plus", "_gfxpre11"];

/// The registers that have no number.
pub fn special_names(architecture: Architecture) -> impl Iterator<Item = &'static str> {
    if architecture == Architecture::R600 { R600_NAMES } else { GCN_NAMES }.split(' ')
}

/// `name` is without its `$`.
pub fn exists(architecture: Architecture, name: &str) -> bool {
    let is_special = |name: &str| special_names(architecture).any(|special| special == name);
    match (architecture, name) {
        (Architecture::Amdgcn, "exec" | "mode" | "scc" | "vcc" | "m0" | "noreg" | "flat_scr") => true,
        (Architecture::Amdgcn, _) if is_tuple(name).is_some() => true,
        (Architecture::Amdgcn, _) => {
            let bare = GCN_ENDINGS.iter().fold(name, |name, ending| name.strip_suffix(ending).unwrap_or(name));
            is_special(bare) || is_tuple(bare).is_some()
        }
        (Architecture::R600, "pred_sel_off") => true,
        (Architecture::R600, _) => is_r600_numbered(name).is_some() || is_special(name),
    }
}

/// Such as `vgpr3` or `sgpr4_sgpr5`.
fn is_tuple(name: &str) -> Option<()> {
    let (file, size) = match name.get(..4)? {
        file @ "vgpr" => (file, 1024),
        file @ "agpr" => (file, 256),
        file @ "sgpr" => (file, 106),
        file @ "ttmp" => (file, 16),
        _ => return None,
    };
    let mut numbers = name.split('_').map(|member| number(member.strip_prefix(file)?));
    let first = numbers.next()??;
    let count = numbers.try_fold(1, |count, number| (number? == first + count).then_some(count + 1))?;
    let alignment = if matches!(file, "sgpr" | "ttmp") { count.next_power_of_two().min(4) } else { 1 };
    let is_aligned = first % alignment == 0 || file == "ttmp" && count == 3;
    (matches!(count, 1..=12 | 16 | 32) && is_aligned && first + count <= size).then_some(())
}

/// Such as `t1_x`, `t0_xyzw`, `kc0_130_y` or `arraybase448`.
fn is_r600_numbered(name: &str) -> Option<()> {
    if let Some(index) = name.strip_prefix("arraybase") {
        return (448..=480).contains(&number(index)?).then_some(());
    }
    let (register, channels) = name.rsplit_once('_')?;
    let files = [("t", 0..128), ("addr", 0..128), ("kc0_", 128..160), ("kc1_", 160..192)];
    let is_in_file = files.into_iter().any(|(file, numbers)| {
        register.strip_prefix(file).and_then(number).is_some_and(|index| numbers.contains(&index))
    });
    let is_whole = matches!(channels, "x" | "y" | "z" | "w" | "xy" | "xyzw");
    (is_whole && (is_in_file || matches!(register, "v01" | "v23" | "v0123"))).then_some(())
}

fn number(digits: &str) -> Option<u32> {
    digits.parse::<u16>().ok().filter(|_| digits == "0" || !digits.starts_with('0')).map(u32::from)
}
