//! What the function cannot know. Each input has a name and a default, and the user may set it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::expression;
use super::word::{Basis, Value};
use crate::api::LaneOptions;
use crate::ir::{Parameter, ParameterKind};

/// Large enough that bounds checks let a wave through, and a multiple of any line or tile.
pub const DEFAULT_INTEGER: &str = "1024";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Which wave of which workgroup, in how large a grid.
    Launch,
    /// A kernel's argument that points to memory.
    Pointer,
    /// Any other argument of a kernel.
    Argument,
    /// An argument of a function that is not a kernel.
    Parameter,
    Undefined,
    /// What all lanes load from one address.
    Loaded,
}

pub struct Input {
    pub name: String,
    pub origin: Origin,
    pub default: String,
    /// What the user gave, if it can be read.
    pub given: Option<String>,
    value: Value,
}

pub struct Inputs<'a> {
    options: &'a LaneOptions,
    pub list: Vec<Input>,
    indices: HashMap<String, usize>,
    /// Each lane's work-item ids.
    pub ids: [Value; 3],
    pointer_count: u64,
}

impl<'a> Inputs<'a> {
    pub fn new(options: &'a LaneOptions) -> Self {
        Self { options, list: Vec::new(), indices: HashMap::new(), ids: [0, 0, 0].map(Value::from), pointer_count: 0 }
    }

    pub fn get(&mut self, name: &str, origin: Origin, default: &str) -> Value {
        if let Some(&index) = self.indices.get(name) {
            return self.list[index].value.clone();
        }
        let given = self.options.set.get(name).filter(|text| expression::evaluate(text, [0; 4]).is_ok());
        let (text, [x, y, z]) = (given.map_or(default, String::as_str), &self.ids);
        let at = |lane| expression::evaluate(text, [lane as u64, x.at(lane), y.at(lane), z.at(lane)]).unwrap_or(0);
        let may_vary = text.contains(['l', 'x', 'y', 'z']) && origin != Origin::Launch;
        let mut basis = Basis::of_input(self.list.len());
        basis.is_guess = given.is_none() && matches!(origin, Origin::Parameter | Origin::Undefined | Origin::Loaded);
        basis.has_default_argument = given.is_none() && origin == Origin::Argument;
        let value = if may_vary { Value::each(&at) } else { at(0).into() }.resting_on(basis);
        self.indices.insert(name.into(), self.list.len());
        let (name, default) = (name.into(), default.into());
        self.list.push(Input { name, origin, default, given: given.cloned(), value: value.clone() });
        value
    }

    /// An expression has only integers and floats, so a plain number is read again for a double.
    pub fn parameter(&mut self, parameter: &Parameter, origin: Origin, default: &str) -> Value {
        let value = self.get(&parameter.name, origin, default);
        let text = self.list[self.indices[&*parameter.name]].given.as_deref().unwrap_or(default);
        let double = (parameter.kind == ParameterKind::Double).then(|| text.trim().parse::<f64>().ok()).flatten();
        double.map_or(value.clone(), |double| Value::from(double.to_bits()).resting_on(value.basis))
    }

    /// An aligned address that is far from every other.
    pub fn fresh_pointer(&mut self) -> String {
        self.pointer_count += 1;
        pointer(0x100 + self.pointer_count % 0x4000)
    }
}

pub fn pointer(number: u64) -> String {
    format!("{:#x}", number << 32)
}
