//! Reads operands, constants, parameters and globals.

use super::keywords::{cast, read_modifiers};
use super::lexer::{Cursor, Token};
use super::types::{read_address_space, starts_type};
use super::{Cast, Function, Kind, Shape, Value, ValueId};
use alloc::vec::Vec;

/// How deep constant expressions and aliases of aliases are followed.
const MAX_NESTING: u32 = 16;

impl Function<'_> {
    /// Reads `i32 %x` and any comma after it.
    pub(super) fn read_typed_operand(&self, cursor: &mut Cursor, depth: u32) -> Option<ValueId> {
        let shape = self.types.read(cursor)?.shape;
        self.read_operand(cursor, shape, depth)
    }

    /// Reads `%x` and any comma after it.
    pub(super) fn read_operand(&self, cursor: &mut Cursor, shape: Shape, depth: u32) -> Option<ValueId> {
        if depth == MAX_NESTING {
            return None;
        }
        let start = *cursor;
        skip_operand(cursor);
        cursor.eat_symbol(b',');
        let known = match start.peek() {
            Token::Local(name) => return self.local(name),
            Token::Global(name) => self.global(name, depth + 1),
            _ => self.read_constant(start, shape, depth + 1),
        };
        Some(known.unwrap_or_else(|| self.constant(Value::new(shape, Kind::Opaque))))
    }

    fn read_constant(&self, mut cursor: Cursor, shape: Shape, depth: u32) -> Option<ValueId> {
        let integer = |number: i128| Some(Kind::Integer(shape.width()?.wrap(number)));
        let kind = match cursor.advance() {
            Token::Word("null" | "zeroinitializer") if shape.address_space().is_some() => Kind::Null,
            Token::Word("false" | "zeroinitializer") => integer(0)?,
            Token::Word("true") => integer(1)?,
            Token::Word("undef") => Kind::Undef,
            Token::Word("poison") => Kind::Poison,
            Token::Word("splat") if cursor.eat_symbol(b'(') => {
                Kind::Integer(self.integer(self.read_typed_operand(&mut cursor, depth)?)?)
            }
            Token::Word(word) => match word.parse() {
                Ok(number) => integer(number)?,
                Err(_) => return self.read_expression(word, cursor, depth),
            },
            Token::Symbol(b'<') if shape.width().is_some() => self.read_lanes(cursor, depth)?,
            _ => return None,
        };
        Some(self.constant(Value::new(shape, kind)))
    }

    fn read_lanes(&self, mut cursor: Cursor, depth: u32) -> Option<Kind> {
        let mut lanes = Vec::new();
        while !cursor.eat_symbol(b'>') {
            lanes.push(self.read_typed_operand(&mut cursor, depth)?);
        }
        Some(match self.integer(*lanes.first()?) {
            Some(number) if lanes.iter().all(|lane| *lane == lanes[0]) => Kind::Integer(number),
            _ => Kind::Vector(lanes),
        })
    }

    /// Reads a constant expression, folding what LLVM's reader folds.
    fn read_expression(&self, opcode: &str, mut cursor: Cursor, depth: u32) -> Option<ValueId> {
        let (flags, _) = read_modifiers(&mut cursor);
        cursor.expect(b'(')?;
        let mut value = match opcode {
            "getelementptr" => self.read_element_pointer(&mut cursor, depth)?,
            _ => self.read_cast(cast(opcode)?, &mut cursor, depth)?,
        };
        match value.kind {
            Kind::ElementPointer(ref pointer) if pointer.all_indices_zero => return Some(pointer.base),
            Kind::Cast(Cast::Reinterpret, source) if opcode == "bitcast" => return Some(source),
            Kind::Cast(Cast::IntegerToPointer, source) if self.integer(source) == Some(0) => {
                value.kind = Kind::Null;
            }
            _ => value.flags = flags,
        }
        Some(self.constant(value))
    }

    pub(super) fn read_parameter(&self, mut cursor: Cursor) -> Option<Value> {
        let mut value = Value::new(self.types.read(&mut cursor)?.shape, Kind::Argument);
        self.read_attributes(&mut cursor, &mut value.promises);
        Some(value)
    }

    pub(super) fn read_global(&self, name: &str, depth: u32) -> Option<Value> {
        let mut cursor = Cursor::new(self.module.global_text(name)?);
        let (mut address_space, mut is_definitive, mut is_present) = (0, true, true);
        while !starts_type(cursor.peek()) {
            address_space = read_address_space(&mut cursor).unwrap_or(address_space);
            match cursor.advance() {
                Token::Word("external" | "weak" | "linkonce" | "common") => is_definitive = false,
                Token::Word("extern_weak") => (is_definitive, is_present) = (false, false),
                Token::Word("alias") if is_definitive => return self.read_alias(cursor, depth),
                Token::Word("alias" | "ifunc") | Token::End => return None,
                _ => {}
            }
        }
        let mut value = Value::new(Shape::Pointer { address_space }, Kind::Global);
        let size = self.types.read(&mut cursor).map(|content| content.size);
        value.promises.describe_object(size.filter(|_| is_present));
        value.promises.object_size = size.filter(|_| is_definitive);
        // An initialiser can be megabytes long, and the alignment comes after it.
        let tail = cursor.rest().rfind(", align ").map_or("", |start| &cursor.rest()[start..]);
        self.read_attachments(Cursor::new(tail), &mut value.promises);
        Some(value)
    }

    fn read_alias(&self, mut cursor: Cursor, depth: u32) -> Option<Value> {
        cursor.item();
        cursor.expect(b',')?;
        let target = match starts_type(cursor.peek()) {
            true => self.read_typed_operand(&mut cursor, depth)?,
            false => self.read_operand(&mut cursor, Shape::Other, depth)?,
        };
        self.block_of(target).is_none().then_some(())?;
        Some(Value::new(self.value(target).shape, Kind::GlobalAlias(target)))
    }
}

fn skip_operand(cursor: &mut Cursor) {
    let is_word = matches!(cursor.peek(), Token::Word(_));
    cursor.skip();
    if is_word {
        let mut ahead = *cursor;
        read_modifiers(&mut ahead);
        if matches!(ahead.peek(), Token::Symbol(b'(') | Token::Quoted(_)) {
            ahead.skip();
            *cursor = ahead;
        }
    }
}
