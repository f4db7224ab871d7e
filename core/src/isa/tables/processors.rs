// Generated from LLVM 22 by scripts/isa-tables. Do not edit.

use super::super::buffer_format::{BufferFormat, format};
use super::super::target::{Generation::*, Processor, processor};

bitflags::bitflags! {
    /// LLVM's subtarget features, by its own names.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u32 {
        const ADD_NO_CARRY_INSTS = 1 << 0;
        const FLAT_INST_OFFSETS = 1 << 1;
        const FLAT_SEGMENT_OFFSET_BUG = 1 << 2;
        const GFX90A_INSTS = 1 << 3;
        const GFX940_INSTS = 1 << 4;
        const GFX1250_INSTS = 1 << 5;
        const INV_2PI_INLINE_IMM = 1 << 6;
        const LOAD_STORE_OPT = 1 << 7;
        const MAI_INSTS = 1 << 8;
        const SCALAR_DWORDX3_LOADS = 1 << 9;
        const SDWA = 1 << 10;
        const SDWA_MAV = 1 << 11;
        const SDWA_OMOD = 1 << 12;
        const SDWA_OUT_MODS_VOPC = 1 << 13;
        const SDWA_SCALAR = 1 << 14;
        const SDWA_SDST = 1 << 15;
        const UNPACKED_D16_VMEM = 1 << 16;
        const VGPR_ALIGN2 = 1 << 17;
        const VOP3_LITERAL = 1 << 18;
        const WAVEFRONTSIZE32 = 1 << 19;
        const WAVEFRONTSIZE64 = 1 << 20;
        const XNACK_SUPPORT = 1 << 21;
    }
}

pub static FEATURE_NAMES: [&str; 22] = [
    "add-no-carry-insts",
    "flat-inst-offsets",
    "flat-segment-offset-bug",
    "gfx90a-insts",
    "gfx940-insts",
    "gfx1250-insts",
    "inv-2pi-inline-imm",
    "load-store-opt",
    "mai-insts",
    "scalar-dwordx3-loads",
    "sdwa",
    "sdwa-mav",
    "sdwa-omod",
    "sdwa-out-mods-vopc",
    "sdwa-scalar",
    "sdwa-sdst",
    "unpacked-d16-vmem",
    "vgpr-align2",
    "vop3-literal",
    "wavefrontsize32",
    "wavefrontsize64",
    "xnack-support",
];

pub static PROCESSORS: [Processor; 89] = [
    processor("bonaire", Gfx7, 0x100080, 0, 0),
    processor("carrizo", Gfx8, 0x312cc0, 1, 0),
    processor("fiji", Gfx8, 0x112cc0, 1, 0),
    processor("generic", Gfx6, 0x80, 2, 0),
    processor("generic-hsa", Gfx6, 0x80, 2, 0),
    processor("gfx10-1-generic", Gfx10, 0x2cd4c7, 3, 1),
    processor("gfx10-3-generic", Gfx10, 0xcd4c3, 3, 1),
    processor("gfx1010", Gfx10, 0x2cd4c7, 3, 1),
    processor("gfx1011", Gfx10, 0x2cd4c7, 3, 1),
    processor("gfx1012", Gfx10, 0x2cd4c7, 3, 1),
    processor("gfx1013", Gfx10, 0x2cd4c7, 3, 1),
    processor("gfx1030", Gfx10, 0xcd4c3, 3, 1),
    processor("gfx1031", Gfx10, 0xcd4c3, 3, 1),
    processor("gfx1032", Gfx10, 0xcd4c3, 3, 1),
    processor("gfx1033", Gfx10, 0xcd4c3, 3, 1),
    processor("gfx1034", Gfx10, 0xcd4c3, 3, 1),
    processor("gfx1035", Gfx10, 0xcd4c3, 3, 1),
    processor("gfx1036", Gfx10, 0xcd4c3, 3, 1),
    processor("gfx11-generic", Gfx11, 0xc00c3, 4, 2),
    processor("gfx1100", Gfx11, 0xc00c3, 4, 2),
    processor("gfx1101", Gfx11, 0xc00c3, 4, 2),
    processor("gfx1102", Gfx11, 0xc00c3, 4, 2),
    processor("gfx1103", Gfx11, 0xc00c3, 4, 2),
    processor("gfx1150", Gfx11, 0xc00c3, 4, 2),
    processor("gfx1151", Gfx11, 0xc00c3, 4, 2),
    processor("gfx1152", Gfx11, 0xc00c3, 4, 2),
    processor("gfx1153", Gfx11, 0xc00c3, 4, 2),
    processor("gfx12-generic", Gfx12, 0xc02c3, 5, 2),
    processor("gfx1200", Gfx12, 0xc02c3, 5, 2),
    processor("gfx1201", Gfx12, 0xc02c3, 5, 2),
    processor("gfx1250", Gfx12, 0x2e02e3, 6, 2),
    processor("gfx1251", Gfx12, 0x2e02e3, 6, 2),
    processor("gfx600", Gfx6, 0x100080, 0, 0),
    processor("gfx601", Gfx6, 0x100080, 0, 0),
    processor("gfx602", Gfx6, 0x100080, 0, 0),
    processor("gfx700", Gfx7, 0x100080, 0, 0),
    processor("gfx701", Gfx7, 0x100080, 0, 0),
    processor("gfx702", Gfx7, 0x100080, 0, 0),
    processor("gfx703", Gfx7, 0x100080, 0, 0),
    processor("gfx704", Gfx7, 0x100080, 0, 0),
    processor("gfx705", Gfx7, 0x100080, 0, 0),
    processor("gfx801", Gfx8, 0x312cc0, 1, 0),
    processor("gfx802", Gfx8, 0x112cc0, 1, 0),
    processor("gfx803", Gfx8, 0x112cc0, 1, 0),
    processor("gfx805", Gfx8, 0x112cc0, 1, 0),
    processor("gfx810", Gfx8, 0x302cc0, 1, 0),
    processor("gfx9-4-generic", Gfx9, 0x32d5db, 7, 0),
    processor("gfx9-generic", Gfx9, 0x30d4c3, 8, 0),
    processor("gfx900", Gfx9, 0x30d4c3, 8, 0),
    processor("gfx902", Gfx9, 0x30d4c3, 8, 0),
    processor("gfx904", Gfx9, 0x30d4c3, 8, 0),
    processor("gfx906", Gfx9, 0x30d4c3, 8, 0),
    processor("gfx908", Gfx9, 0x30d5c3, 8, 0),
    processor("gfx909", Gfx9, 0x30d4c3, 8, 0),
    processor("gfx90a", Gfx9, 0x32d5cb, 7, 0),
    processor("gfx90c", Gfx9, 0x30d4c3, 8, 0),
    processor("gfx942", Gfx9, 0x32d5db, 7, 0),
    processor("gfx950", Gfx9, 0x32d5db, 7, 0),
    processor("hainan", Gfx6, 0x100080, 0, 0),
    processor("hawaii", Gfx7, 0x100080, 0, 0),
    processor("iceland", Gfx8, 0x112cc0, 1, 0),
    processor("kabini", Gfx7, 0x100080, 0, 0),
    processor("kaveri", Gfx7, 0x100080, 0, 0),
    processor("mullins", Gfx7, 0x100080, 0, 0),
    processor("oland", Gfx6, 0x100080, 0, 0),
    processor("pitcairn", Gfx6, 0x100080, 0, 0),
    processor("polaris10", Gfx8, 0x112cc0, 1, 0),
    processor("polaris11", Gfx8, 0x112cc0, 1, 0),
    processor("stoney", Gfx8, 0x302cc0, 1, 0),
    processor("tahiti", Gfx6, 0x100080, 0, 0),
    processor("tonga", Gfx8, 0x112cc0, 1, 0),
    processor("tongapro", Gfx8, 0x112cc0, 1, 0),
    processor("verde", Gfx6, 0x100080, 0, 0),
    processor("barts", Evergreen, 0x100000, 0, 3),
    processor("caicos", Evergreen, 0x100000, 0, 3),
    processor("cayman", Evergreen, 0x100000, 0, 3),
    processor("cedar", Evergreen, 0x80000, 0, 3),
    processor("cypress", Evergreen, 0x100000, 0, 3),
    processor("juniper", Evergreen, 0x100000, 0, 3),
    processor("r600", R600, 0x100000, 0, 3),
    processor("r630", R600, 0x80000, 0, 3),
    processor("redwood", Evergreen, 0x100000, 0, 3),
    processor("rs880", R600, 0x0, 0, 3),
    processor("rv670", R600, 0x100000, 0, 3),
    processor("rv710", R600, 0x80000, 0, 3),
    processor("rv730", R600, 0x80000, 0, 3),
    processor("rv770", R600, 0x100000, 0, 3),
    processor("sumo", Evergreen, 0x100000, 0, 3),
    processor("turks", Evergreen, 0x100000, 0, 3),
];

pub static FORMATS: [&[BufferFormat]; 4] = [
    &[format(1, 8, 1, 0), format(2, 16, 1, 0), format(3, 8, 2, 0), format(5, 16, 2, 0), format(10, 8, 4, 0), format(12, 16, 4, 0), format(17, 8, 1, 1), format(18, 16, 1, 1), format(19, 8, 2, 1), format(21, 16, 2, 1), format(26, 8, 4, 1), format(28, 16, 4, 1), format(33, 8, 1, 2), format(34, 16, 1, 2), format(35, 8, 2, 2), format(37, 16, 2, 2), format(42, 8, 4, 2), format(44, 16, 4, 2), format(49, 8, 1, 3), format(50, 16, 1, 3), format(51, 8, 2, 3), format(53, 16, 2, 3), format(58, 8, 4, 3), format(60, 16, 4, 3), format(65, 8, 1, 4), format(66, 16, 1, 4), format(67, 8, 2, 4), format(68, 32, 1, 4), format(69, 16, 2, 4), format(74, 8, 4, 4), format(75, 32, 2, 4), format(76, 16, 4, 4), format(77, 32, 3, 4), format(78, 32, 4, 4), format(81, 8, 1, 5), format(82, 16, 1, 5), format(83, 8, 2, 5), format(84, 32, 1, 5), format(85, 16, 2, 5), format(90, 8, 4, 5), format(91, 32, 2, 5), format(92, 16, 4, 5), format(93, 32, 3, 5), format(94, 32, 4, 5), format(114, 16, 1, 7), format(116, 32, 1, 7), format(117, 16, 2, 7), format(123, 32, 2, 7), format(124, 16, 4, 7), format(125, 32, 3, 7), format(126, 32, 4, 7)],
    &[format(1, 8, 1, 0), format(2, 8, 1, 1), format(3, 8, 1, 2), format(4, 8, 1, 3), format(5, 8, 1, 4), format(6, 8, 1, 5), format(7, 16, 1, 0), format(8, 16, 1, 1), format(9, 16, 1, 2), format(10, 16, 1, 3), format(11, 16, 1, 4), format(12, 16, 1, 5), format(13, 16, 1, 7), format(14, 8, 2, 0), format(15, 8, 2, 1), format(16, 8, 2, 2), format(17, 8, 2, 3), format(18, 8, 2, 4), format(19, 8, 2, 5), format(20, 32, 1, 4), format(21, 32, 1, 5), format(22, 32, 1, 7), format(23, 16, 2, 0), format(24, 16, 2, 1), format(25, 16, 2, 2), format(26, 16, 2, 3), format(27, 16, 2, 4), format(28, 16, 2, 5), format(29, 16, 2, 7), format(56, 8, 4, 0), format(57, 8, 4, 1), format(58, 8, 4, 2), format(59, 8, 4, 3), format(60, 8, 4, 4), format(61, 8, 4, 5), format(62, 32, 2, 4), format(63, 32, 2, 5), format(64, 32, 2, 7), format(65, 16, 4, 0), format(66, 16, 4, 1), format(67, 16, 4, 2), format(68, 16, 4, 3), format(69, 16, 4, 4), format(70, 16, 4, 5), format(71, 16, 4, 7), format(72, 32, 3, 4), format(73, 32, 3, 5), format(74, 32, 3, 7), format(75, 32, 4, 4), format(76, 32, 4, 5), format(77, 32, 4, 7)],
    &[format(1, 8, 1, 0), format(2, 8, 1, 1), format(3, 8, 1, 2), format(4, 8, 1, 3), format(5, 8, 1, 4), format(6, 8, 1, 5), format(7, 16, 1, 0), format(8, 16, 1, 1), format(9, 16, 1, 2), format(10, 16, 1, 3), format(11, 16, 1, 4), format(12, 16, 1, 5), format(13, 16, 1, 7), format(14, 8, 2, 0), format(15, 8, 2, 1), format(16, 8, 2, 2), format(17, 8, 2, 3), format(18, 8, 2, 4), format(19, 8, 2, 5), format(20, 32, 1, 4), format(21, 32, 1, 5), format(22, 32, 1, 7), format(23, 16, 2, 0), format(24, 16, 2, 1), format(25, 16, 2, 2), format(26, 16, 2, 3), format(27, 16, 2, 4), format(28, 16, 2, 5), format(29, 16, 2, 7), format(42, 8, 4, 0), format(43, 8, 4, 1), format(44, 8, 4, 2), format(45, 8, 4, 3), format(46, 8, 4, 4), format(47, 8, 4, 5), format(48, 32, 2, 4), format(49, 32, 2, 5), format(50, 32, 2, 7), format(51, 16, 4, 0), format(52, 16, 4, 1), format(53, 16, 4, 2), format(54, 16, 4, 3), format(55, 16, 4, 4), format(56, 16, 4, 5), format(57, 16, 4, 7), format(58, 32, 3, 4), format(59, 32, 3, 5), format(60, 32, 3, 7), format(61, 32, 4, 4), format(62, 32, 4, 5), format(63, 32, 4, 7)],
    &[],
];
