//! What each named operand is for. The match has no catch-all, so a name that the tables gain does not compile until it
//! is classified here.

use crate::isa::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A result, or what an access loads or stores.
    Data,
    /// A register or constant that an address is made of.
    Address,
    /// An immediate that is added to an address.
    Offset,
    /// How memory is reached. It must be the same before and after a step.
    AccessMode,
    /// Which channels an image access has.
    Channels,
    /// What arithmetic reads.
    Source,
    /// A modifier of a source or a result, which `value::gcn` or `value::r600` interprets.
    Modifier,
    /// An immediate that changes an operation within its lane. It is compared but not interpreted.
    Setting,
    /// It changes no value.
    Inert,
    /// No step that depends on an instruction with this operand is proved.
    Unmodelled,
}

pub fn purpose(name: Name) -> Purpose {
    use Name::*;
    match name {
        Vdst | Sdst | Dst | Vdata | Sdata | Data0 | Data1 | VdstIn | VdataIn => Purpose::Data,
        Addr | Saddr | Sbase | Soffset | Srsrc | Rsrc | Ssamp | Samp => Purpose::Address,
        Vaddr | Vaddr0 | Vaddr1 | Vaddr2 | Vaddr3 | Vaddr4 | Vaddr5 => Purpose::Address,
        Vaddr6 | Vaddr7 | Vaddr8 | Vaddr9 | Vaddr10 | Vaddr11 => Purpose::Address,
        Offset | Offset0 | Offset1 => Purpose::Offset,
        Cpol | Gds | Swz | Format | Dim | Unorm | Da | R128 | A16 | D16 => Purpose::AccessMode,
        Dmask | Tfe | Lwe => Purpose::Channels,

        Src0 | Src1 | Src2 | Literal => Purpose::Source,
        Src0Modifiers | Src1Modifiers | Src2Modifiers | Src0Sel | Src1Sel | Src2Sel | OpSel => Purpose::Modifier,
        Src0Abs | Src1Abs | Src0Neg | Src1Neg | Src2Neg | Src0Rel | Src1Rel | Src2Rel => Purpose::Modifier,
        Clamp | Omod | DstSel | DstUnused | Write | PredSel => Purpose::Modifier,
        OpSelHi | NegLo | NegHi | ByteSel | Bitop3 | ScaleSel | DstRel | UpdateExecMask | UpdatePred => {
            Purpose::Setting
        }
        // R600's instruction groups and read ports are assigned later, and nothing reads DOT_4's two literals.
        Last | BankSwizzle | Literal0 | Literal1 => Purpose::Inert,

        // DPP and other operations across lanes.
        DppCtrl | RowMask | BankMask | BoundCtrl | Fi | Old | Src0Out | Vdst1 | SdstIn => Purpose::Unmodelled,
        // Matrix operations.
        Abid | Blgp | Cbsz | IndexKey8bit | IndexKey16bit | IndexKey32bit | ScaleSrc0 | ScaleSrc1 => {
            Purpose::Unmodelled
        }
        MatrixAFmt | MatrixAReuse | MatrixAScale | MatrixAScaleFmt => Purpose::Unmodelled,
        MatrixBFmt | MatrixBReuse | MatrixBScale | MatrixBScaleFmt => Purpose::Unmodelled,
        // Interpolation, exports and ray tracing.
        Attr | Attrchan | High | Waitexp | Waitvdst | Waitvsrc | Tgt | En | Compr | Vm | Src3 => Purpose::Unmodelled,
        RayDirOut | RayOriginOut | AddrIn => Purpose::Unmodelled,
        // Calls, control flow and R600's clauses.
        Callee | Fbcallee | Exec | Fbexec | OrigExec | Fpdiff | Numvgprs | Address | Count | Enabled => {
            Purpose::Unmodelled
        }
        KcacheAddr0 | KcacheAddr1 | KcacheBank0 | KcacheBank1 | KcacheMode0 | KcacheMode1 => Purpose::Unmodelled,
        // Pseudos and scalar immediates.
        Unnamed | Chan | Data | Idx | Imm | Mask | Round | Simm16 | Src | SrcTiedDef | Val => Purpose::Unmodelled,
    }
}
