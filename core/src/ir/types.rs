//! Types, reduced to their layout.
//!
//! llc replaces a module's `target datalayout` with the target's own, so the layout is amdgcn's
//! whatever the text says.

use super::lexer::{Cursor, Token, unescape};
use super::{Module, Shape, Width};
use alloc::{boxed::Box, rc::Rc, vec::Vec};
use core::cell::RefCell;
use hashbrown::HashMap;

const MAX_NESTING: u32 = 32;

#[derive(Clone, Default)]
pub(super) struct Type {
    pub shape: Shape,
    /// The bits that a vector gives each element of this type.
    bits: u64,
    /// Bytes from one array element to the next.
    pub size: u64,
    pub alignment: u64,
    pub parts: Parts,
}

#[derive(Clone, Default)]
pub(super) enum Parts {
    #[default]
    None,
    Elements(Rc<Type>),
    Fields(Rc<[Field]>),
}

pub(super) struct Field {
    pub offset: u64,
    pub content: Type,
}

/// The bits of an address that take part in pointer arithmetic.
pub(crate) fn index_width(address_space: u32) -> Width {
    Width::new(match address_space {
        2 | 3 | 5 | 6 | 7 | 9 => 32,
        8 => 48,
        _ => 64,
    })
}

impl Type {
    fn scalar(shape: Shape, bits: u64, max_alignment: u64) -> Option<Self> {
        let bytes = bits.div_ceil(8);
        let alignment = bytes.checked_next_power_of_two()?.min(max_alignment);
        let size = bytes.checked_next_multiple_of(alignment)?;
        Some(Self { shape, bits, size, alignment, parts: Parts::None })
    }

    fn pointer(address_space: u32) -> Option<Self> {
        let bits = match address_space {
            7 => 160,
            8 => 128,
            9 => 192,
            _ => index_width(address_space).bits().into(),
        };
        Self::scalar(Shape::Pointer { address_space }, bits, u64::MAX)
    }

    fn primitive(name: &str) -> Option<Self> {
        let float_bits = match name {
            "void" | "label" | "metadata" | "token" => 0,
            "half" | "bfloat" => 16,
            "float" => 32,
            "double" => 64,
            "fp128" => 128,
            _ => {
                let bits: u32 = name.strip_prefix('i')?.parse().ok()?;
                let shape = match bits {
                    1..=64 => Shape::Integer(Width::new(bits)),
                    _ => Shape::Other,
                };
                return Self::scalar(shape, bits.into(), 8);
            }
        };
        Self::scalar(Shape::Other, float_bits, u64::MAX)
    }

    fn vector(length: u64, element: Self) -> Option<Self> {
        let shape = match element.shape {
            Shape::Integer(width) => Shape::Vector { width, lanes: length.try_into().ok()? },
            _ => Shape::Other,
        };
        let whole = Self::scalar(shape, element.bits.checked_mul(length)?, u64::MAX)?;
        Some(Self { parts: Parts::Elements(element.into()), ..whole })
    }

    fn array(length: u64, element: Self) -> Option<Self> {
        Some(Self {
            size: element.size.checked_mul(length)?,
            alignment: element.alignment,
            parts: Parts::Elements(element.into()),
            ..Self::default()
        })
    }

    /// The type of one field or element.
    pub fn part(&self, index: u64) -> Option<Self> {
        match &self.parts {
            Parts::None => None,
            Parts::Elements(element) => Some(Self::clone(element)),
            Parts::Fields(fields) => Some(fields.get(usize::try_from(index).ok()?)?.content.clone()),
        }
    }
}

/// Reads types, and remembers the named ones.
pub(super) struct Types<'a> {
    module: &'a Module,
    named: RefCell<HashMap<Box<str>, Option<Type>>>,
}

impl<'a> Types<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self { module, named: RefCell::default() }
    }

    pub fn read(&self, cursor: &mut Cursor) -> Option<Type> {
        self.read_nested(cursor, 0)
    }

    fn read_nested(&self, cursor: &mut Cursor, depth: u32) -> Option<Type> {
        if depth == MAX_NESTING {
            return None;
        }
        if let Some(address_space) = read_typed_pointer(cursor) {
            return Type::pointer(address_space);
        }
        let depth = depth + 1;
        match cursor.advance() {
            Token::Word("ptr") => Type::pointer(read_address_space(cursor).unwrap_or(0)),
            Token::Word(name) => Type::primitive(name),
            Token::Local(name) => self.named(&unescape(name), depth),
            Token::Symbol(b'{') => self.read_fields(cursor, u64::MAX, depth),
            Token::Symbol(b'<') if cursor.eat_symbol(b'{') => {
                let packed = self.read_fields(cursor, 1, depth)?;
                cursor.expect(b'>').and(Some(packed))
            }
            Token::Symbol(bracket @ (b'<' | b'[')) => {
                let length = cursor.number()?;
                cursor.eat_word("x");
                let element = self.read_nested(cursor, depth)?;
                cursor.advance();
                match bracket {
                    b'<' => Type::vector(length, element),
                    _ => Type::array(length, element),
                }
            }
            _ => None,
        }
    }

    fn read_fields(&self, cursor: &mut Cursor, max_alignment: u64, depth: u32) -> Option<Type> {
        let (mut fields, mut end, mut alignment) = (Vec::new(), 0u64, 1);
        while !cursor.eat_symbol(b'}') {
            let content = self.read_nested(cursor, depth)?;
            let field_alignment = content.alignment.min(max_alignment);
            let offset = end.checked_next_multiple_of(field_alignment)?;
            end = offset.checked_add(content.size)?;
            alignment = alignment.max(field_alignment);
            fields.push(Field { offset, content });
            cursor.eat_symbol(b',');
        }
        let size = end.checked_next_multiple_of(alignment)?;
        Some(Type { size, alignment, parts: Parts::Fields(fields.into()), ..Type::default() })
    }

    fn named(&self, name: &str, depth: u32) -> Option<Type> {
        if let Some(known) = self.named.borrow().get(name) {
            return known.clone();
        }
        let mut cursor = Cursor::new(self.module.type_text(name)?);
        cursor.eat_word("type");
        let read = self.read_nested(&mut cursor, depth);
        self.named.borrow_mut().insert(name.into(), read.clone());
        read
    }
}

/// Reads `addrspace(N)` if it is next.
pub(super) fn read_address_space(cursor: &mut Cursor) -> Option<u32> {
    cursor.eat_word("addrspace").then_some(())?;
    cursor.parenthesised_number()?.try_into().ok()
}

/// Reads a pointer type of LLVM 14, such as `[4 x i32] addrspace(3)*`, if one is next.
fn read_typed_pointer(cursor: &mut Cursor) -> Option<u32> {
    let mut ahead = *cursor;
    ahead.skip();
    let mut outermost = None;
    loop {
        if ahead.peek() == Token::Symbol(b'(') {
            ahead.skip();
        }
        let address_space = read_address_space(&mut ahead).unwrap_or(0);
        if !ahead.eat_symbol(b'*') {
            return outermost;
        }
        outermost = Some(address_space);
        *cursor = ahead;
    }
}

/// Whether a type, rather than an attribute or a flag, starts with this token.
pub(super) fn starts_type(token: Token) -> bool {
    match token {
        Token::Word(name) => name == "ptr" || Type::primitive(name).is_some(),
        Token::Local(_) | Token::Symbol(b'<' | b'[' | b'{') => true,
        _ => false,
    }
}
