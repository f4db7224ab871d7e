# shellcheck shell=bash
# Shared by the scripts, which source it: moves to the project's root and finds or installs tools.
# Programs are installed under .tools/, so nothing outside the checkout changes but rustup's parts.

cd "$(dirname "${BASH_SOURCE[0]}")/../../.." || exit
tools="$PWD/.tools"
# LLVM's programs have this suffix. The Python tools and the harness read the same file.
# shellcheck disable=SC2034
llvm=$(<scripts/tools/llvm-version)
conda_rust="$tools/rust"
PATH="$conda_rust/bin:$tools/bin:$PWD/node_modules/.bin:$PATH"

announce() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# need PROGRAM ADVICE
need() { has "$1" || fail "$1 is missing. $2"; }

need_rust() { need cargo "Install Rust from https://rustup.rs"; }

# Prints the folder of a target's standard libraries, whether or not they are installed.
target_libraries() { rustc --print target-libdir --target "$1"; }

# Succeeds if the target is installed, or rustup could add it.
add_target() {
  [[ -d $(target_libraries "$1") ]] && return
  has rustup && rustup target add "$1" && [[ -d $(target_libraries "$1") ]]
}

need_wasm_target() {
  need_rust
  add_target wasm32-unknown-unknown && return
  has micromamba ||
    fail "Rust's WebAssembly target is missing. Install rustup from https://rustup.rs and run: rustup target add wasm32-unknown-unknown"
  announce "Installing a Rust with the WebAssembly target from conda-forge"
  micromamba create --yes --quiet --prefix "$conda_rust" --channel conda-forge \
    rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  hash -r
}

# need_cargo_component SUBCOMMAND COMPONENT
need_cargo_component() {
  cargo "$1" --version &>/dev/null || rustup component add "$2" ||
    fail "cargo $1 is missing. Install $2 from where your Rust came."
}

# A crate's own lock file comes first, since the newest dependencies may need a newer Rust than ours.
# A registry's mirror may lack one of the locked versions, and then cargo must choose.
install_crate() { cargo install --locked "$@" || cargo install "$@"; }

# need_cargo_program PROGRAM CRATE VERSION
need_cargo_program() {
  has "$1" && [[ $("$1" --version) == "$1 $3" ]] && return
  announce "Building $2 $3, once; this takes a minute or two"
  # Optimising would take far longer than it ever saves. In one target folder, programs share their dependencies.
  CARGO_PROFILE_DEV_DEBUG=false \
    install_crate --debug --target-dir target/tools --force --root "$tools" --bin "$1" "$2@$3"
  hash -r
}

need_wasm_tools() {
  need_wasm_target
  need_node_packages
  need_cargo_program wasm-pack wasm-pack 0.15.1
  # The program and the crate must be of exactly the same version.
  local package
  package=$(cargo pkgid wasm-bindgen)
  need_cargo_program wasm-bindgen wasm-bindgen-cli "${package##*@}"
}

need_actionlint() {
  PATH="$tools/actionlint/bin:$PATH"
  has actionlint && return
  has micromamba || fail "actionlint is missing. Install it with 'brew install actionlint', or from conda-forge."
  announce "Installing actionlint"
  micromamba create --yes --quiet --prefix "$tools/actionlint" --channel conda-forge actionlint
}

need_node_packages() {
  local advice="Install Node.js 20.19, or 22.13 or later, from https://nodejs.org"
  need npm "$advice"
  # The versions that Vite supports are those in which require() loads ES modules.
  [[ $(node --print process.features.require_module) == true ]] || fail "Node.js is too old. $advice"
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  announce "Installing the npm packages"
  npm ci --loglevel error
}

# Leaves CHROMIUM naming the system's browser, or unset when Playwright's own is to be used.
need_chromium() {
  [[ -n ${CHROMIUM:-} ]] && return
  local name
  for name in chromium chromium-browser google-chrome; do
    if CHROMIUM=$(command -v "$name"); then
      export CHROMIUM
      return
    fi
  done
  unset CHROMIUM
  playwright install chromium ||
    fail "Chromium is missing. Install it (apt install chromium), or set CHROMIUM to its path."
}

# Leaves FIREFOX and MINIBROWSER naming Firefox and WebKit's browser, and their drivers on PATH.
need_other_browsers() {
  local advice="Install them with 'apt install firefox-esr webkit2gtk-driver xvfb xauth'."
  need WebKitWebDriver "$advice"
  need xvfb-run "$advice"
  FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)} || fail "Firefox is missing. $advice"
  MINIBROWSER=${MINIBROWSER:-$(find /usr/lib -maxdepth 3 -name MiniBrowser -print -quit)}
  export FIREFOX MINIBROWSER
  PATH="$tools/geckodriver/bin:$PATH"
  has geckodriver && return
  announce "Installing geckodriver"
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$tools/geckodriver" --channel conda-forge geckodriver
  else
    install_crate --debug --target-dir target/tools --root "$tools/geckodriver" geckodriver
  fi
}
