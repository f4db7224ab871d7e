//! What the module tells its host for debugging: why it panicked, and how long its work took.

use js_sys::{Reflect, WebAssembly};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// A panic goes to the console with its stack, and to the caller as a `WebAssembly.RuntimeError` with its message.
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        wasm_bindgen::throw_val(WebAssembly::RuntimeError::new(&format!("mirstep {panic}")).into());
    }));
}

/// Shows `work` under `name` in a profiler's timeline, and to a `PerformanceObserver`.
pub(crate) fn measured<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let found = Reflect::get(&js_sys::global(), &"performance".into());
    let Ok(performance) = found.and_then(JsCast::dyn_into::<Performance>) else { return work() };
    let _ = performance.mark(name);
    let result = work();
    let _ = performance.measure_with_start_mark(name, name);
    // The host would keep every entry for as long as it runs.
    performance.clear_marks_with_mark_name(name);
    performance.clear_measures_with_measure_name(name);
    result
}
