# shellcheck shell=bash
# Builds the WebAssembly module that the page imports. Source tools.sh first.

# build_wasm small|quick
build_wasm() {
  # The linker optimises the whole module a second time, and so finds that no panic's place is ever read.
  local -a profile=(--profile wasm -- --config 'target.wasm32-unknown-unknown.rustflags=["-Clinker-plugin-lto"]')
  [[ $1 == quick ]] && profile=(--dev)
  need_wasm_tools
  announce "Building the WebAssembly module ($1)"
  wasm-pack --log-level error build web --target web --mode no-install --no-pack \
    --out-dir ../www/wasm --out-name mirstep "${profile[@]}"
}
