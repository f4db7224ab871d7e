//! Facts about how addresses are formed.

use super::{Opcode, opcodes};

/// The bit of a cache policy that multiplies the offset in a register by the access's size.
pub const SCALE_OFFSET: i64 = 2048;

opcodes!(Amdgcn: V_ADD_U32_e32, V_ADD_U32_e64, V_ADD_CO_U32_e32, V_ADD_CO_U32_e64);

/// The vector additions of two 32-bit integers that take no carry in.
pub const ADDS: [Opcode; 4] = [V_ADD_U32_e32, V_ADD_U32_e64, V_ADD_CO_U32_e32, V_ADD_CO_U32_e64];
