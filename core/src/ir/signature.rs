//! What a function's definition says about how it is launched: its parameters and its workgroup.

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;

use super::attributes::parameter_list;
use super::lexer::{Cursor, Token, unescape};
use super::types::Types;
use super::{Module, NodeId, Shape, integer};

pub(crate) struct Signature<'a> {
    pub is_kernel: bool,
    /// Up to the first whose type cannot be read.
    pub parameters: Vec<Parameter<'a>>,
    /// From `reqd_work_group_size`.
    pub workgroup: Option<[u32; 3]>,
    /// From `amdgpu-flat-work-group-size`.
    pub most_work_items: Option<u32>,
    /// How many of the work-item ids its body asks for, from 1 to 3.
    pub dimensions: usize,
    /// Whether it has `amdgpu-no-workgroup-id-z`.
    pub ignores_group_z: bool,
}

pub(crate) struct Parameter<'a> {
    /// Without its `%`. One that has only a number is `arg0`, `arg1` and so on.
    pub name: Cow<'a, str>,
    pub kind: ParameterKind,
    /// Where it lies among a kernel's arguments.
    pub offset: u64,
    pub bytes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ParameterKind {
    Integer,
    Float,
    Double,
    Pointer,
    LdsPointer,
    /// A vector or an aggregate, or anything passed in an unusual way.
    Other,
}

impl Module {
    /// `None` unless the IR defines the function.
    pub(crate) fn signature(&self, function: &str) -> Option<Signature<'_>> {
        let text = self.function_text(function).filter(|text| text.starts_with("define"))?;
        let (mut list, mut after) = (parameter_list(text)?, parameter_list(text)?);
        list.advance();
        after.skip();
        let is_kernel = text.split_once('@')?.0.contains("amdgpu_kernel");
        let (types, mut end) = (Types::new(self), 0);
        let parameters = list.items().enumerate().map_while(|(index, text)| {
            let parameter = read_parameter(&types, text, (index, end), is_kernel)?;
            end = parameter.offset.checked_add(parameter.bytes).filter(|&end| end < 1 << 31)?;
            Some(parameter)
        });
        let (mut workgroup, mut most_work_items, mut ignores_group_z) = (None, None, false);
        self.visit_attributes(after, &mut |name, mut rest| match (name, rest.eat_symbol(b'='), rest.peek()) {
            (Token::Quoted("amdgpu-flat-work-group-size"), true, Token::Quoted(range)) => {
                most_work_items = range.rsplit(',').next().and_then(|most| most.trim().parse().ok());
            }
            (Token::Quoted("amdgpu-no-workgroup-id-z"), ..) => ignores_group_z = true,
            (Token::Metadata("reqd_work_group_size"), _, Token::Metadata(node)) => workgroup = self.triple_of(node),
            _ => {}
        });
        let dimensions =
            [(3, "z", "2)"), (2, "y", "1)")].into_iter().find(|(_, axis, number)| asks_for_id(text, axis, number));
        let dimensions = dimensions.map_or(1, |(count, ..)| count);
        Some(Signature {
            is_kernel,
            parameters: parameters.collect(),
            workgroup,
            most_work_items,
            dimensions,
            ignores_group_z,
        })
    }

    /// Such as 500.
    pub(crate) fn code_object_version(&self) -> Option<u64> {
        // The module's flags are among its first nodes, after those of debug information at worst.
        let mut nodes = self.index().metadata.iter().take(4096).filter_map(|(_, span)| self.slice(Some(span)));
        integer(nodes.find(|node| node.contains("amdhsa_code_object_version"))?.trim_end().trim_end_matches('}'))
    }

    fn triple_of(&self, node: &str) -> Option<[u32; 3]> {
        let [x, y, z] = self.tuple(NodeId::parse(&format!("!{node}"))?)?[..] else { return None };
        Some([integer(x)? as u32, integer(y)? as u32, integer(z)? as u32])
    }
}

/// By the intrinsic, or by a call such as `get_local_id(1)`.
fn asks_for_id(body: &str, axis: &str, number: &str) -> bool {
    let is_call =
        |after: &str| after.split_inclusive(')').next().is_some_and(|call| call.len() < 24 && call.ends_with(number));
    body.split("workitem.id.").skip(1).any(|after| after.starts_with(axis)) || body.split("al_id").skip(1).any(is_call)
}

fn read_parameter<'a>(
    types: &Types,
    text: &'a str,
    (index, end): (usize, u64),
    is_kernel: bool,
) -> Option<Parameter<'a>> {
    let mut cursor = Cursor::new(text);
    let first = cursor.peek();
    let mut layout = types.read(&mut cursor)?;
    let mut kind = match layout.shape {
        Shape::Integer(_) => ParameterKind::Integer,
        Shape::Pointer { address_space: 2 | 3 | 5 } => ParameterKind::LdsPointer,
        Shape::Pointer { .. } => ParameterKind::Pointer,
        _ if first == Token::Word("float") => ParameterKind::Float,
        _ if first == Token::Word("double") => ParameterKind::Double,
        _ => ParameterKind::Other,
    };
    let (mut name, mut is_by_reference, mut alignment) = (None, false, None);
    loop {
        match cursor.advance() {
            Token::End => break,
            Token::Word("byref") if cursor.eat_symbol(b'(') => {
                (layout, kind, is_by_reference) = (types.read(&mut cursor)?, ParameterKind::Other, true);
            }
            Token::Word("inreg") if !is_kernel => kind = ParameterKind::Other,
            Token::Word("align") => alignment = cursor.number(),
            Token::Local(local) => name = Some(local).filter(|name| name.parse::<u32>().is_err()),
            _ => {}
        }
    }
    // Clang adds `.coerce` to the name of an argument whose type it has changed.
    let name = name.map_or_else(|| format!("arg{index}").into(), |name| unescape(name.trim_end_matches(".coerce")));
    let offset = end.checked_next_multiple_of(alignment.filter(|_| is_by_reference).unwrap_or(layout.alignment))?;
    Some(Parameter { name, kind, offset, bytes: layout.size })
}
