//! What std would provide. Without std the linker can drop every panic's message and place.

#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

/// JavaScript sees a `WebAssembly.RuntimeError`. Only an unoptimised module says why.
#[panic_handler]
fn trap(panic: &core::panic::PanicInfo) -> ! {
    if cfg!(debug_assertions) {
        log(&alloc::format!("{panic}"));
    }
    core::arch::wasm32::unreachable()
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log(message: &str);
}
