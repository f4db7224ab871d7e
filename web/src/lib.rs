//! The WebAssembly facade: converts values between JavaScript and `mirstep`, and nothing more.
//! `www/src/api` wraps it as the documented JavaScript API.

mod catalogue;
mod convert;
mod host;
mod options;
mod rendering;
#[cfg(test)]
mod typescript;

use mirstep::{BodyView, FunctionId, FunctionView, InstructionId, LineId, MissId, Position, StepId};
use wasm_bindgen::prelude::*;

use crate::convert::to_js;
use crate::host::measured;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as api from "../src/api/types.js";"#;

/// The processors and passes that options may name.
#[wasm_bindgen(unchecked_return_type = "api.Catalogue")]
pub fn catalogue() -> JsValue {
    to_js(&catalogue::Catalogue::new())
}

/// One run of the passes. Each method is that of [`mirstep::Session`] or of one of its views.
#[wasm_bindgen]
pub struct Session(mirstep::Session);

#[wasm_bindgen]
impl Session {
    /// Throws a note for refused input, and an `Error` for malformed options.
    /// The text comes as UTF-8, because wasm-bindgen copies a string letter by letter.
    #[wasm_bindgen(constructor)]
    pub fn new(
        utf8: Vec<u8>,
        #[wasm_bindgen(unchecked_param_type = "Partial<api.Options>")] options: JsValue,
    ) -> Result<Session, JsValue> {
        let options = options::read(&options)?;
        let text = String::from_utf8(utf8).map_err(|_| JsError::new("the text is not UTF-8"))?;
        match measured("mirstep: run", || mirstep::Session::sharing(text.into(), &options)) {
            Ok(session) => Ok(Self(session)),
            Err(note) => Err(to_js(&note)),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "api.Note[]")]
    pub fn notes(&self) -> JsValue {
        to_js(self.0.notes())
    }

    #[wasm_bindgen(unchecked_return_type = "api.Preset[]")]
    pub fn presets(&self) -> JsValue {
        to_js(self.0.presets())
    }

    #[wasm_bindgen(unchecked_return_type = "api.Report")]
    pub fn report(&mut self) -> JsValue {
        measured("mirstep: report", || to_js(&self.0.streamed_report()))
    }

    pub fn mir(&mut self) -> String {
        self.0.mir()
    }

    pub fn assembly(&mut self) -> String {
        self.0.assembly()
    }

    #[wasm_bindgen(unchecked_return_type = "api.FunctionOutline[]")]
    pub fn outline(&self) -> JsValue {
        to_js(&self.0.outline())
    }

    #[wasm_bindgen(unchecked_return_type = "api.Step[]")]
    pub fn steps(&mut self, function_index: usize, start: usize, end: usize) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.steps(start..end)))
    }

    #[wasm_bindgen(unchecked_return_type = "api.Milestone[]")]
    pub fn milestones(&mut self, function_index: usize) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.milestones()))
    }

    #[wasm_bindgen(js_name = missSubjects, unchecked_return_type = "number[][]")]
    pub fn miss_subjects(&mut self, function_index: usize) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.miss_subjects()))
    }

    #[wasm_bindgen(unchecked_return_type = "api.Verdict[]")]
    pub fn verdicts(&mut self, function_index: usize, start: usize, end: usize) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.verdicts(start..end)))
    }

    /// Each name goes with the value at the same index.
    #[wasm_bindgen(unchecked_return_type = "api.Evaluation | null")]
    pub fn evaluate(&mut self, function_index: usize, step: usize, names: Vec<String>, values: &[u32]) -> JsValue {
        assert_eq!(names.len(), values.len(), "each name needs one value");
        let inputs: Vec<_> = names.iter().zip(values).map(|(name, &value)| mirstep::Input::new(name, value)).collect();
        to_js(&self.function(function_index, |mut function| function.evaluate(StepId(step), &inputs)))
    }

    #[wasm_bindgen(js_name = missCount)]
    pub fn miss_count(&mut self, function_index: usize) -> usize {
        self.function(function_index, |mut function| function.miss_count())
    }

    #[wasm_bindgen(unchecked_return_type = "api.Miss[]")]
    pub fn misses(&mut self, function_index: usize, start: usize, end: usize) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.misses(start..end)))
    }

    #[wasm_bindgen(unchecked_return_type = "api.Remedy | null")]
    pub fn advice(&mut self, function_index: usize) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.advice()))
    }

    #[wasm_bindgen(unchecked_return_type = "api.Answer[]")]
    pub fn why(&mut self, function_index: usize, ids: &[usize]) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.why(&instructions(ids))))
    }

    #[wasm_bindgen(js_name = stepFigure, unchecked_return_type = "api.Figure | null")]
    pub fn step_figure(&mut self, function_index: usize, step: usize) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.step_figure(StepId(step))))
    }

    #[wasm_bindgen(js_name = missFigure, unchecked_return_type = "api.Figure | null")]
    pub fn miss_figure(&mut self, function_index: usize, miss: usize) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.miss_figure(MissId(miss))))
    }

    #[wasm_bindgen(unchecked_return_type = "api.Accesses | null")]
    pub fn accesses(
        &mut self,
        function_index: usize,
        position: usize,
        #[wasm_bindgen(unchecked_param_type = "api.LaneOptions")] options: JsValue,
    ) -> Result<JsValue, JsValue> {
        let options = serde_wasm_bindgen::from_value(options)?;
        Ok(to_js(&self.function(function_index, |mut function| Some(function.accesses(Position(position), &options)))))
    }

    #[wasm_bindgen(unchecked_return_type = "api.LanePicture | null")]
    pub fn lanes(
        &mut self,
        function_index: usize,
        position: usize,
        id: usize,
        #[wasm_bindgen(unchecked_param_type = "api.LaneOptions")] options: JsValue,
    ) -> Result<JsValue, JsValue> {
        let options = serde_wasm_bindgen::from_value(options)?;
        let draw = |mut function: FunctionView| function.lanes(Position(position), InstructionId(id), &options);
        Ok(measured("mirstep: lanes", || to_js(&self.function(function_index, draw))))
    }

    #[wasm_bindgen(js_name = memoryRun, unchecked_return_type = "api.MemoryRun | null")]
    pub fn memory_run(&mut self, function_index: usize, step: usize) -> JsValue {
        to_js(&self.function(function_index, |mut function| function.memory_run(StepId(step))))
    }

    #[wasm_bindgen(unchecked_return_type = "api.Listing")]
    pub fn listing(&mut self, function_index: usize, position: usize) -> JsValue {
        to_js(&self.body(function_index, position, |body| body.listing()))
    }

    #[wasm_bindgen(unchecked_return_type = "api.Line[]")]
    pub fn lines(&mut self, function_index: usize, position: usize, start: usize, end: usize) -> JsValue {
        to_js(&self.body(function_index, position, |mut body| body.lines(start..end)))
    }

    #[wasm_bindgen(unchecked_return_type = "api.DecodedInstruction | null")]
    pub fn decode(&mut self, function_index: usize, position: usize, line: usize) -> JsValue {
        to_js(&self.body(function_index, position, |mut body| body.decode(LineId(line))))
    }

    #[wasm_bindgen(js_name = registerLines, unchecked_return_type = "api.RegisterLines | null")]
    pub fn register_lines(&mut self, function_index: usize, position: usize, line: usize, operand: usize) -> JsValue {
        to_js(&self.body(function_index, position, |mut body| body.register_lines(LineId(line), operand)))
    }

    #[wasm_bindgen(unchecked_return_type = "api.History | null")]
    pub fn history(&mut self, function_index: usize, position: usize, line: usize) -> JsValue {
        to_js(&self.body(function_index, position, |mut body| body.history(LineId(line))))
    }

    #[wasm_bindgen(js_name = debugLines, unchecked_return_type = "number[]")]
    pub fn debug_lines(&mut self, function_index: usize, position: usize) -> JsValue {
        to_js(&self.body(function_index, position, |body| body.debug_lines()))
    }

    #[wasm_bindgen(js_name = linesOf, unchecked_return_type = "(number | null)[]")]
    pub fn lines_of(&mut self, function_index: usize, position: usize, ids: &[usize]) -> JsValue {
        to_js(&self.body(function_index, position, |body| body.lines_of(&instructions(ids))))
    }

    #[wasm_bindgen(js_name = llcCommand, unchecked_return_type = "api.LlcCommand")]
    pub fn llc_command(&self, file: &str) -> JsValue {
        to_js(&self.0.llc_command(file))
    }

    #[wasm_bindgen(js_name = inputForLlc)]
    pub fn input_for_llc(&mut self) -> String {
        self.0.input_for_llc()
    }

    #[wasm_bindgen(js_name = litTest)]
    pub fn lit_test(&mut self) -> String {
        self.0.lit_test()
    }

    #[wasm_bindgen(js_name = litTestOfStep)]
    pub fn lit_test_of_step(&mut self, function_index: usize, step: usize) -> Option<String> {
        self.0.lit_test_of_step(FunctionId(function_index), StepId(step))
    }

    #[wasm_bindgen(js_name = litTestOfMiss)]
    pub fn lit_test_of_miss(&mut self, function_index: usize, miss: usize) -> Option<String> {
        self.0.lit_test_of_miss(FunctionId(function_index), MissId(miss))
    }

    #[wasm_bindgen(js_name = litTestAbout)]
    pub fn lit_test_about(&mut self, function_index: usize, ids: &[usize]) -> Option<String> {
        self.0.lit_test_about(FunctionId(function_index), &instructions(ids))
    }
}

/// A function that does not exist has nothing: no steps, no lines.
impl Session {
    fn function<T: Default>(&mut self, index: usize, ask: impl FnOnce(FunctionView) -> T) -> T {
        self.0.function(FunctionId(index)).map(ask).unwrap_or_default()
    }

    fn body<T: Default>(&mut self, index: usize, position: usize, ask: impl FnOnce(BodyView) -> T) -> T {
        self.function(index, |function| ask(function.body(Position(position))))
    }
}

fn instructions(ids: &[usize]) -> Vec<InstructionId> {
    ids.iter().copied().map(InstructionId).collect()
}
