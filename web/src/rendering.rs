//! SVG and HTML. `kind` is `step`, `miss` or `access`, and only an access has a position.

use js_sys::RangeError;
use mirstep::{DrawOptions, FunctionId, FunctionView, InstructionId, MissId, Note, Position, StepId, Subject};
use wasm_bindgen::prelude::*;

use crate::Session;
use crate::convert::to_js;

#[wasm_bindgen]
pub fn stylesheet() -> String {
    mirstep::stylesheet()
}

#[wasm_bindgen]
impl Session {
    pub fn svg(
        &mut self,
        function_index: usize,
        kind: &str,
        index: usize,
        position: usize,
        width: Option<u32>,
        inline: bool,
    ) -> Result<Option<String>, JsValue> {
        let mut options = of_width(width);
        options.inline = inline;
        self.existing(function_index)?.svg(subject(kind, index, position), &options).map_err(out_of_range)
    }

    #[wasm_bindgen(unchecked_return_type = "api.Fragment")]
    pub fn fragment(
        &mut self,
        function_index: usize,
        kind: &str,
        index: usize,
        position: usize,
        width: Option<u32>,
        readable: bool,
    ) -> Result<JsValue, JsValue> {
        let mut options = of_width(width);
        options.readable = readable;
        let fragment = self.existing(function_index)?.fragment(subject(kind, index, position), &options);
        Ok(to_js(&fragment.map_err(out_of_range)?))
    }

    pub fn html(&mut self) -> String {
        self.0.html()
    }
}

impl Session {
    fn existing(&mut self, index: usize) -> Result<FunctionView<'_>, JsValue> {
        self.0.function(FunctionId(index)).ok_or_else(|| RangeError::new("There is no such function.").into())
    }
}

fn subject(kind: &str, index: usize, position: usize) -> Subject {
    match kind {
        "step" => Subject::Step(StepId(index)),
        "miss" => Subject::Miss(MissId(index)),
        _ => Subject::Access(Position(position), InstructionId(index)),
    }
}

fn of_width(width: Option<u32>) -> DrawOptions {
    let mut options = DrawOptions::default();
    options.width = width.unwrap_or(options.width);
    options
}

fn out_of_range(note: Note) -> JsValue {
    RangeError::new(&note.message).into()
}
