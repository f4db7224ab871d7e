//! What the IR tells of the source that it was compiled from: its language, and the arguments of its functions.

use super::lexer::{Cursor, Token, unescape};
use super::metadata::NodeId;
use super::{Function, Kind, Module, ValueId};
use alloc::string::String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Hip,
    OpenCl,
    Triton,
}

/// Triton and HIP may link libraries that were written in OpenCL, so they are looked for first.
const MARKS: [(&str, Language); 8] = [
    ("producer: \"triton\"", Language::Triton),
    ("@global_smem", Language::Triton),
    ("@__hip_", Language::Hip),
    ("DW_LANG_HIP", Language::Hip),
    ("!kernel_arg_type", Language::OpenCl),
    ("DW_LANG_OpenCL", Language::OpenCl),
    ("DW_LANG_C_plus_plus", Language::Hip),
    ("!opencl.ocl.version", Language::OpenCl),
];

/// Without a known operating system, the sizes of the grid come before a kernel's own arguments.
const GRID_BYTES: u64 = 36;

impl Module {
    pub(crate) fn language(&self) -> Option<Language> {
        let has = |mark: &str| memchr::memmem::find(self.text().as_bytes(), mark.as_bytes()).is_some();
        *self.language.get_or_init(|| MARKS.iter().find(|(mark, _)| has(mark)).map(|&(_, language)| language))
    }

    /// Whether a wide access to global memory must be aligned to 4 bytes. Under HSA it need not.
    pub(crate) fn needs_aligned_access(&self) -> bool {
        self.triple().is_some_and(|triple| !triple.contains("amdhsa"))
    }

    fn first_argument_offset(&self) -> u64 {
        let has_system = |triple: &str| ["amdhsa", "amdpal", "mesa3d"].iter().any(|system| triple.contains(system));
        if self.triple().is_none_or(has_system) { 0 } else { GRID_BYTES }
    }

    /// The node that is attached to a function's definition under `key`.
    fn attachment(&self, function: &str, key: &str) -> Option<NodeId> {
        NodeId::parse(self.function_text(function)?.lines().next()?.split_once(key)?.1)
    }
}

impl ValueId {
    /// The parameter at a position, counting from 0.
    pub fn parameter(position: usize) -> Self {
        Self(position)
    }

    /// For a parameter, the reverse of [`Self::parameter`].
    pub fn position(self) -> usize {
        self.0
    }
}

impl Function<'_> {
    /// Whether a value is the address of a kernel's arguments.
    pub fn is_argument_segment(&self, id: ValueId) -> bool {
        self.calls(id, "@llvm.amdgcn.kernarg.segment.ptr")
    }

    /// Whether a value is an `addrspacecast` in the form that the back end gives it for a pointer that is not null.
    pub fn is_lowered_cast(&self, id: ValueId) -> bool {
        self.calls(id, "@llvm.amdgcn.addrspacecast.nonnull")
    }

    /// Each load from a buffer in Triton's IR, with its resource and the node of its debug location.
    pub fn buffer_loads(&self) -> impl Iterator<Item = (ValueId, ValueId, Option<&str>)> {
        let count = if self.module.language() == Some(Language::Triton) { self.outline.definitions.len() } else { 0 };
        (0..count).map(ValueId).filter(|&id| self.calls(id, "@llvm.amdgcn.raw.ptr.buffer.load.")).filter_map(|id| {
            let Kind::Call(ref call) = self.value(id).kind else { return None };
            let place = self.outline.definitions[id.0].text.split_once("!dbg ");
            Some((id, call.argument(0)?, place.and_then(|(_, rest)| rest.split([',', ' ', '\r', '\n']).next())))
        })
    }

    fn calls(&self, id: ValueId, callee: &str) -> bool {
        self.outline.definitions.get(id.0).is_some_and(|value| value.text.contains(callee))
    }

    /// The parameter that lies at an offset into a kernel's arguments, and how far into it the offset is.
    pub fn parameter_at(&self, offset: u64) -> Option<(ValueId, u64)> {
        let (offset, mut end) = (offset.checked_sub(self.module.first_argument_offset())?, 0_u64);
        let parameters = self.outline.definitions.iter().take_while(|definition| definition.block.is_none());
        for (position, parameter) in parameters.enumerate() {
            let by_reference = parameter.text.split_once("byref(").map(|(_, content)| content);
            let content = self.types.read(&mut Cursor::new(by_reference.unwrap_or(parameter.text)))?;
            let declared = by_reference.and_then(|_| self.value(ValueId(position)).promises.alignment);
            let start = end.checked_next_multiple_of(declared.unwrap_or(content.alignment))?;
            end = start.checked_add(content.size)?;
            if offset < end {
                return Some((ValueId(position), offset.checked_sub(start)?));
            }
        }
        None
    }

    /// What the source calls a parameter of `function`, which is this one. Clang keeps that only if it is asked to.
    pub fn source_name(&self, function: &str, parameter: ValueId) -> Option<String> {
        let module = self.module;
        let quoted = |text: &str| match Cursor::new(text.trim_start_matches([' ', '!'])).peek() {
            Token::Quoted(name) => Some(unescape(name).into()),
            _ => None,
        };
        let in_ir = || {
            let name = self.parameter_name(parameter)?.trim_start_matches('%').split('.').next()?;
            name.starts_with(|first: char| first.is_alphabetic() || first == '_').then(|| name.into())
        };
        let in_kernel_info =
            || quoted(module.tuple(module.attachment(function, "!kernel_arg_name ")?)?.get(parameter.0)?);
        let in_debug_info = || {
            let variables = module.record(module.attachment(function, "!dbg ")?)?.node("retainedNodes")?;
            let mut variables =
                module.tuple(variables)?.into_iter().filter_map(|node| module.record(NodeId::parse(node)?));
            quoted(variables.find(|variable| variable.number("arg") as usize == parameter.0 + 1)?.field("name")?)
        };
        in_ir().or_else(in_kernel_info).or_else(in_debug_info)
    }
}
