//! The values and blocks of one function, each parsed when first asked for.

use super::attributes::parameter_list;
use super::flow::Exit;
use super::lexer::{Cursor, Token, read_name, unescape};
use super::outline::Outline;
use super::types::Types;
use super::{BlockId, Kind, Module, Value, ValueId};
use alloc::{boxed::Box, rc::Rc, string::String, vec, vec::Vec};
use core::cell::{OnceCell, RefCell};
use hashbrown::HashMap;

pub(crate) struct Function<'a> {
    pub(super) module: &'a Module,
    pub(super) outline: Outline<'a>,
    pub(super) types: Types<'a>,
    /// Whether the function has `null_pointer_is_valid`.
    pub null_is_valid: bool,
    pub is_kernel: bool,
    /// The outline's definitions, followed by the globals and constants met so far.
    values: RefCell<Vec<Option<Rc<Value>>>>,
    constants: RefCell<HashMap<Rc<Value>, ValueId>>,
    globals: RefCell<HashMap<Box<str>, ValueId>>,
    /// The constants that memory operands have named, by their text.
    quoted: RefCell<HashMap<String, Option<ValueId>>>,
    users: OnceCell<Vec<Vec<ValueId>>>,
    successors: OnceCell<Vec<Vec<BlockId>>>,
    /// Whether every path to a block takes an exit.
    pub(super) forced_exits: RefCell<HashMap<(Exit, BlockId), bool>>,
}

impl BlockId {
    pub const ENTRY: Self = Self(0);
}

impl<'a> Function<'a> {
    /// A function that the IR lacks has no values of its own, but can still name constants.
    pub fn new(module: &'a Module, name: &str) -> Self {
        let text = module.function_text(name).unwrap_or_default();
        let outline = Outline::new(text).unwrap_or_default();
        let mut null_is_valid = false;
        if let Some(cursor) = parameter_list(text) {
            module.visit_attributes(cursor, &mut |name, _| {
                null_is_valid |= name == Token::Word("null_pointer_is_valid");
            });
        }
        Self {
            module,
            types: Types::new(module),
            null_is_valid,
            is_kernel: text.split_once('@').is_some_and(|(head, _)| head.contains("amdgpu_kernel")),
            values: vec![None; outline.definitions.len()].into(),
            outline,
            constants: RefCell::default(),
            globals: RefCell::default(),
            users: OnceCell::new(),
            successors: OnceCell::new(),
            forced_exits: RefCell::default(),
            quoted: RefCell::default(),
        }
    }

    /// The value that a memory operand names: `%ir.name`, `@name` or a constant in back quotes.
    pub fn pointer(&self, text: &str) -> Option<ValueId> {
        if let Some(name) = text.strip_prefix("%ir.") {
            self.local(read_name(name).0)
        } else if let Some(name) = text.strip_prefix('@') {
            self.global(read_name(name).0, 0)
        } else {
            let read = || self.read_typed_operand(&mut Cursor::new(text.trim_matches('`')), 0);
            *self.quoted.borrow_mut().entry_ref(text).or_insert_with(read)
        }
    }

    pub fn value(&self, id: ValueId) -> Rc<Value> {
        if let Some(value) = &self.values.borrow()[id.0] {
            return value.clone();
        }
        let read = self.outline.definitions.get(id.0).and_then(|definition| {
            let cursor = Cursor::new(definition.text);
            match definition.block {
                Some(_) => self.read_instruction(cursor),
                None => self.read_parameter(cursor),
            }
        });
        let value = Rc::new(read.unwrap_or_default());
        self.values.borrow_mut()[id.0] = Some(value.clone());
        value
    }

    /// The value of an integer constant, or of every lane of a constant vector.
    pub fn integer(&self, id: ValueId) -> Option<u64> {
        match self.values.borrow()[id.0].as_ref()?.kind {
            Kind::Integer(number) => Some(number),
            _ => None,
        }
    }

    /// With its `%`, if the value is a parameter and has one.
    pub fn parameter_name(&self, id: ValueId) -> Option<&'a str> {
        let text = self.outline.definitions.get(id.0).filter(|definition| definition.block.is_none())?.text;
        Some(text[text.rfind('%')?..].trim_end())
    }

    /// Where an instruction is. Other values are in no block.
    pub fn block_of(&self, id: ValueId) -> Option<BlockId> {
        self.outline.definitions.get(id.0)?.block
    }

    pub fn terminator(&self, block: BlockId) -> Option<ValueId> {
        *self.outline.terminators.get(block.0)?
    }

    pub(super) fn successors(&self, block: BlockId) -> &[BlockId] {
        let successors = self.successors.get_or_init(|| self.outline.successors());
        successors.get(block.0).map_or(&[], Vec::as_slice)
    }

    /// The instructions that use an argument or an instruction, once per use.
    pub fn users(&self, id: ValueId) -> &[ValueId] {
        let users = self.users.get_or_init(|| self.outline.users());
        users.get(id.0).map_or(&[], Vec::as_slice)
    }

    pub(super) fn local(&self, name: &str) -> Option<ValueId> {
        self.outline.names.get(&unescape(name)).copied()
    }

    pub(super) fn global(&self, name: &str, depth: u32) -> Option<ValueId> {
        let name = unescape(name);
        if let Some(id) = self.globals.borrow().get(&*name) {
            return Some(*id);
        }
        let id = self.add(Rc::new(self.read_global(&name, depth)?));
        self.globals.borrow_mut().insert(name.into(), id);
        Some(id)
    }

    /// The identifier of a constant. One that is not understood equals no other.
    pub(super) fn constant(&self, value: Value) -> ValueId {
        let value = Rc::new(value);
        if value.kind == Kind::Opaque {
            return self.add(value);
        }
        *self.constants.borrow_mut().entry(value.clone()).or_insert_with(|| self.add(value))
    }

    fn add(&self, value: Rc<Value>) -> ValueId {
        let mut values = self.values.borrow_mut();
        values.push(Some(value));
        ValueId(values.len() - 1)
    }
}
