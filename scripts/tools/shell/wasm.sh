# shellcheck shell=bash
# Builds the WebAssembly module that the page imports. Source tools.sh first.

# build_wasm small|quick
build_wasm() {
  local -a profile=(--profile wasm -- --config "$PWD/.cargo/small.toml")
  [[ $1 == quick ]] && profile=(--dev)
  need_wasm_tools
  announce "Building the WebAssembly module ($1)"
  wasm-pack --log-level error build web --target web --mode no-install --no-pack \
    --out-dir ../www/wasm --out-name mirstep "${profile[@]}"
}
