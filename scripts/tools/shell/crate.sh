# shellcheck shell=bash
# Uses the crate as other people do, from outside the checkout. Source tools.sh first.

# Git gives cargo the last commit, so uncommitted changes are not tested.
use_crate_from_outside() (
  local url="file://$PWD" commit outside mir="$PWD/www/tests/inputs/two-pairs.mir"
  local merged="DS_READ2_B32_gfx9 %0, 16, 17, 0"
  commit=$(git rev-parse HEAD)
  outside=$(mktemp -d)
  trap 'rm -rf "$outside"' EXIT
  export CARGO_TARGET_DIR="$PWD/target/outside"
  cd "$outside" || exit

  cargo new --quiet --vcs none user
  cd user || exit
  cargo add --quiet mirstep --git "$url" --rev "$commit"
  cat >src/main.rs <<'RUST'
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut options = mirstep::Options::default();
    options.cpu = Some("gfx900".into());
    let text = std::io::read_to_string(std::io::stdin())?;
    print!("{}", mirstep::Session::new(&text, &options)?.mir());
    Ok(())
}
RUST
  cargo run --quiet <"$mir" >library.mir
  grep -qF "$merged" library.mir || fail "the crate, as a git dependency, did not merge the reads"

  cargo install --quiet --debug --locked --root . --git "$url" --rev "$commit" --features cli mirstep
  bin/mirstep -mcpu=gfx900 "$mir" | cmp - library.mir || fail "the installed command disagrees with the library"
)
