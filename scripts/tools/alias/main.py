"""Without options, rewrites the .answers files in core/tests/alias from opt."""

import argparse
import os
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from answers import OPT, answer_tables
from generator import random_module

REPOSITORY = Path(__file__).resolve().parents[3]
COMMITTED = REPOSITORY / "core/tests/alias"
FUNCTIONS_PER_SEED = 100


def refresh(check: bool) -> int:
    stale = []
    for source in sorted(COMMITTED.glob("*.ll")):
        tables, target = answer_tables(source.read_text()), source.with_suffix(".answers")
        if not check:
            target.write_text(tables)
        elif not target.exists() or target.read_text() != tables:
            stale.append(target.name)
    if stale:
        print(f"Not {OPT[0]}'s answers: {', '.join(stale)}. Run scripts/alias-answers.", file=sys.stderr)
    return 1 if stale else 0


def named_ir(path: Path) -> str:
    """The IR of a MIR, IR or bitcode file. Its values are named, or opt would be slow to print them."""
    source = path.read_bytes()
    if path.suffix == ".mir":
        source = textwrap.dedent(source.decode().split("--- |\n")[1].split("\n...")[0]).encode()
    return subprocess.run(
        [*OPT, "-S", "-passes=instnamer"], input=source, capture_output=True, check=True
    ).stdout.decode()


def compare(modules: dict[str, str]) -> int:
    folder = Path(tempfile.mkdtemp(prefix="alias-"))
    for name, text in modules.items():
        (folder / f"{name}.ll").write_text(text)
        (folder / f"{name}.answers").write_text(answer_tables(text))
    print(f"The IR and opt's answers are in {folder}", flush=True)
    test = ["cargo", "test", "--quiet", "-p", "mirstep", "--lib", "answers_are_those_of_opt", "--", "--nocapture"]
    return subprocess.run(
        test, cwd=REPOSITORY, env={**os.environ, "ALIAS_ANSWERS": str(folder)}, check=False
    ).returncode


def main() -> int:
    parser = argparse.ArgumentParser(prog="alias-answers", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only say whether the files are current")
    parser.add_argument("--seeds", type=int, nargs=2, metavar=("FIRST", "LAST"), help="compare on random IR instead")
    parser.add_argument("files", type=Path, nargs="*", help="compare on these MIR, IR or bitcode files instead")
    options = parser.parse_args()
    modules = {f"{number}-{path.stem}": named_ir(path) for number, path in enumerate(options.files)}
    if options.seeds:
        first, last = options.seeds
        modules |= {f"seed-{seed}": random_module(seed, FUNCTIONS_PER_SEED) for seed in range(first, last + 1)}
    return compare(modules) if modules else refresh(options.check)


if __name__ == "__main__":
    sys.exit(main())
