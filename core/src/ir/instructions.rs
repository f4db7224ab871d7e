//! Reads the instructions that compute addresses and indices, or that pass pointers on.

use super::attributes::parameter_list;
use super::keywords::{cast, intrinsic, operator, read_modifiers};
use super::lexer::{Cursor, Token, unescape};
use super::types::{Parts, read_address_space};
use super::value::{Call, ElementPointer, ScaledIndex};
use super::{
    BlockId, Cast, Flags, Function, Incoming, Intrinsic, Kind, Predicate, Promises, Shape, Value, ValueId, Width,
};
use alloc::vec::Vec;

const WORK_ITEM_IDS: [u64; 2] = [0, 1024];

impl Function<'_> {
    pub(super) fn read_instruction(&self, mut cursor: Cursor) -> Option<Value> {
        let cursor = &mut cursor;
        let mut value = match cursor.word()? {
            "tail" | "musttail" | "notail" if cursor.eat_word("call") => self.read_call(cursor)?,
            "call" | "invoke" => self.read_call(cursor)?,
            opcode => {
                let (flags, predicate) = read_modifiers(cursor);
                Value { flags, ..self.read_operation(opcode, predicate, cursor)? }
            }
        };
        if matches!(value.kind, Kind::Load { .. } | Kind::Call(_) | Kind::Alloca) {
            self.read_attachments(*cursor, &mut value.promises);
        }
        Some(value)
    }

    fn read_operation(&self, opcode: &str, predicate: Option<Predicate>, cursor: &mut Cursor) -> Option<Value> {
        match opcode {
            "getelementptr" => return self.read_element_pointer(cursor, 0),
            "alloca" => return self.read_alloca(cursor),
            _ => {}
        }
        if let Some(cast) = cast(opcode) {
            return self.read_cast(cast, cursor, 0);
        }
        let first_type = self.types.read(cursor)?;
        let mut shape = first_type.shape;
        let kind = match opcode {
            "ret" => Kind::Return,
            "phi" => Kind::Phi(self.read_incoming(cursor, shape)?),
            "load" if cursor.eat_symbol(b',') => Kind::Load { address: self.read_typed_operand(cursor, 0)? },
            _ => {
                let first = self.read_operand(cursor, shape, 0)?;
                match opcode {
                    "extractelement" => shape = first_type.part(0)?.shape,
                    "extractvalue" => {
                        let mut path = cursor.items().map_while(|index| index.parse().ok());
                        shape = path.try_fold(first_type, |whole, index| whole.part(index))?.shape;
                    }
                    _ => {}
                }
                self.read_later_operands(opcode, predicate, first, &mut shape, cursor)?
            }
        };
        Some(Value::new(shape, kind))
    }

    /// `shape` comes as that of the first operand, and leaves as that of the result.
    fn read_later_operands(
        &self,
        opcode: &str,
        predicate: Option<Predicate>,
        first: ValueId,
        shape: &mut Shape,
        cursor: &mut Cursor,
    ) -> Option<Kind> {
        let next = |cursor: &mut Cursor| self.read_typed_operand(cursor, 0);
        Some(match opcode {
            "freeze" => Kind::Freeze(first),
            "extractvalue" => Kind::ExtractField(first),
            "extractelement" => Kind::ExtractLane { vector: first, lane: next(cursor)? },
            "insertelement" => Kind::InsertLane { vector: first, element: next(cursor)?, lane: next(cursor)? },
            "shufflevector" => Kind::Shuffle { vectors: [first, next(cursor)?], mask: next(cursor)? },
            "br" => Kind::Branch { condition: first, targets: [self.read_label(cursor)?, self.read_label(cursor)?] },
            "store" => Kind::Write { data: [first].into() },
            "cmpxchg" => Kind::Write { data: [next(cursor)?, next(cursor)?].into() },
            "atomicrmw" => {
                *shape = self.types.read(cursor)?.shape;
                Kind::Write { data: [self.read_operand(cursor, *shape, 0)?].into() }
            }
            "select" => {
                *shape = self.types.read(cursor)?.shape;
                Kind::Select { condition: first, arms: [self.read_operand(cursor, *shape, 0)?, next(cursor)?] }
            }
            "icmp" | "fcmp" => {
                let second = self.read_operand(cursor, *shape, 0)?;
                *shape = match *shape {
                    Shape::Vector { lanes, .. } => Shape::Vector { width: Width::new(1), lanes },
                    _ => Shape::Integer(Width::new(1)),
                };
                predicate.filter(|_| opcode == "icmp").map_or(Kind::Opaque, |test| Kind::Compare(test, [first, second]))
            }
            _ => Kind::Binary(operator(opcode)?, [first, self.read_operand(cursor, *shape, 0)?]),
        })
    }

    fn read_label(&self, cursor: &mut Cursor) -> Option<BlockId> {
        cursor.eat_word("label");
        let Token::Local(label) = cursor.advance() else {
            return None;
        };
        cursor.eat_symbol(b',');
        Some(self.outline.block(label))
    }

    fn read_incoming(&self, cursor: &mut Cursor, shape: Shape) -> Option<Vec<Incoming>> {
        let mut incoming = Vec::new();
        while cursor.eat_symbol(b'[') {
            incoming.push(Incoming { value: self.read_operand(cursor, shape, 0)?, from: self.read_label(cursor)? });
            cursor.expect(b']')?;
            cursor.eat_symbol(b',');
        }
        (!incoming.is_empty()).then_some(incoming)
    }

    pub(super) fn read_cast(&self, cast: Cast, cursor: &mut Cursor, depth: u32) -> Option<Value> {
        let source = self.read_typed_operand(cursor, depth)?;
        cursor.eat_word("to");
        Some(Value::new(self.types.read(cursor)?.shape, Kind::Cast(cast, source)))
    }

    pub(super) fn read_element_pointer(&self, cursor: &mut Cursor, depth: u32) -> Option<Value> {
        let mut parts = Parts::Elements(self.types.read(cursor)?.into());
        cursor.expect(b',')?;
        let shape = self.types.read(cursor)?.shape;
        shape.address_space()?;
        let base = self.read_operand(cursor, shape, depth)?;
        let mut pointer = ElementPointer { base, offset: 0, variable_indices: Vec::new(), all_indices_zero: true };
        while !matches!(cursor.peek(), Token::End | Token::Metadata(_) | Token::Symbol(b')')) {
            let Shape::Integer(width) = self.types.read(cursor)?.shape else {
                return None;
            };
            let index = self.read_operand(cursor, Shape::Integer(width), depth)?;
            let constant = self.integer(index).map(|number| width.signed(number) as u64);
            pointer.all_indices_zero &= constant == Some(0);
            let (offset, part) = match &parts {
                Parts::None => return None,
                Parts::Fields(fields) => {
                    let field = fields.get(usize::try_from(constant?).ok()?)?;
                    (field.offset, &field.content)
                }
                Parts::Elements(element) => {
                    if constant.is_none() {
                        pointer.variable_indices.push(ScaledIndex { index, width, stride: element.size });
                    }
                    (element.size.wrapping_mul(constant.unwrap_or(0)), &**element)
                }
            };
            pointer.offset = pointer.offset.wrapping_add(offset);
            parts = part.parts.clone();
        }
        Some(Value::new(shape, Kind::ElementPointer(pointer)))
    }

    fn read_alloca(&self, cursor: &mut Cursor) -> Option<Value> {
        let content = self.types.read(cursor)?;
        cursor.eat_symbol(b',');
        let (mut count, mut address_space) = (Some(1), 0);
        for item in cursor.items() {
            address_space = read_address_space(&mut Cursor::new(item)).unwrap_or(address_space);
            if let Some(length) = self.read_typed_operand(&mut Cursor::new(item), 0) {
                count = self.integer(length);
            }
        }
        let mut value = Value::new(Shape::Pointer { address_space }, Kind::Alloca);
        value.promises.describe_object(Some(content.size).filter(|_| count == Some(1)));
        value.promises.object_size = count.and_then(|count| content.size.checked_mul(count));
        value.promises.alignment = Some(content.alignment);
        Some(value)
    }

    fn read_call(&self, cursor: &mut Cursor) -> Option<Value> {
        let mut promises = Promises::default();
        self.read_attributes(cursor, &mut promises);
        let shape = self.types.read(cursor)?.shape;
        if cursor.peek() == Token::Symbol(b'(') {
            cursor.skip();
        }
        let callee = match cursor.peek() {
            Token::Global(name) => unescape(name),
            _ => "".into(),
        };
        while !cursor.eat_symbol(b'(') {
            (cursor.advance() != Token::End).then_some(())?;
        }
        let declaration = self.module.function_text(&callee).unwrap_or_default();
        self.read_attributes(&mut Cursor::new(declaration), &mut promises);
        let intrinsic = intrinsic(&callee);
        // LLVM adds this to the declaration, so older IR lacks it.
        promises.ranges.extend((intrinsic == Some(Intrinsic::WorkItemId)).then_some(WORK_ITEM_IDS));
        let arguments = self.read_arguments(cursor, declaration)?;
        let is_set = |flag: &(ValueId, Promises)| self.integer(flag.0) == Some(1);
        let volatile = intrinsic == Some(Intrinsic::FillMemory) && arguments.get(3).is_some_and(is_set);
        Some(Value {
            promises,
            flags: Flags { volatile, ..Flags::default() },
            ..Value::new(shape, Kind::Call(Call { intrinsic, arguments }))
        })
    }

    /// Each argument has the attributes of the call and those of the callee's parameter.
    fn read_arguments(&self, cursor: &mut Cursor, declaration: &str) -> Option<Vec<(ValueId, Promises)>> {
        let mut declared = parameter_list(declaration).unwrap_or(Cursor::new(""));
        declared.advance();
        let mut parameters = declared.items();
        let mut arguments = Vec::new();
        while !cursor.eat_symbol(b')') {
            let parameter = parameters.next().and_then(|text| self.read_parameter(Cursor::new(text)));
            let mut promises = parameter.unwrap_or_default().promises;
            let mut argument = Cursor::new(cursor.item());
            let shape = self.types.read(&mut argument)?.shape;
            self.read_attributes(&mut argument, &mut promises);
            arguments.push((self.read_operand(&mut argument, shape, 0)?, promises));
            cursor.eat_symbol(b',');
        }
        Some(arguments)
    }
}
