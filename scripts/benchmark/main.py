"""Runs llc-22, the command and the WebAssembly module on the same files, and prints each measure beside its target."""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from costs import least, module, process
from shapes import SHAPES

ROOT = Path(__file__).parents[2]
WASM = ROOT / "www/wasm/mirstep_bg.wasm"
PASSES = "-run-pass=si-load-store-opt,si-peephole-sdwa"
SMALL_SHAPE = 10_000


def row(measure: str, figure: str, target: str, is_met: bool) -> None:
    print(f"| {measure} | {figure} | {target} | {'yes' if is_met else 'NO'} |", flush=True)


def large_kernels() -> list[Path]:
    folder = Path(os.environ.get("MIRSTEP_KERNELS", ROOT / "target/kernels"))
    return sorted(path for path in folder.glob("*.si-load-store-opt.mir") if path.stat().st_size > 2_000_000)


def readable(mirstep: Path, path: Path, folder: str) -> Path:
    """llc cannot read all that it writes."""
    copy = Path(folder, path.name)
    subprocess.run([mirstep, "-run-pass=none", "--emit=llc", path, "-o", copy], check=True)
    return copy


def real_files(mirstep: Path, files: list[Path], with_wasm: bool) -> None:
    measured = []
    with module() if with_wasm else nullcontext() as in_module:
        for path in files:
            runs = [process("llc-22", PASSES, path), process(mirstep, PASSES, path), process(mirstep, PASSES, "--check", path)]
            measured.append(least([*runs, partial(in_module, path)] if in_module else runs))
            names = ["llc", "command", "with --check", "module"]
            times = ", ".join(f"{name} {1000 * cost.seconds:.0f} ms" for name, cost in zip(names, measured[-1]))
            print(f"{path.name}, {path.stat().st_size / 1e6:.1f} MB: {times}", file=sys.stderr)
    llc, ours, checked, *wasm = zip(*measured)

    speed = geometric_mean(theirs.seconds / own.seconds for theirs, own in zip(llc, ours))
    row(f"The command's speed against llc's, on {len(files)} files over 2 MB", f"{speed:.1f}x", "at least 10x", speed >= 10)
    memory = max(own.kilobytes / theirs.kilobytes for theirs, own in zip(llc, ours))
    row("Its memory against llc's, at most", f"{memory:.2f}x", "at most 0.5x", memory <= 0.5)
    checking = max(check.seconds / own.seconds for check, own in zip(checked, ours))
    row("The time with `--check` against the time without, at most", f"{checking:.2f}x", "at most 2x", checking <= 2)
    if with_wasm:
        speed = geometric_mean(theirs.seconds / own.seconds for theirs, own in zip(llc, *wasm))
        row("The module's speed against llc's, on the same files", f"{speed:.1f}x", "at least 4x", speed >= 4)


def growth(mirstep: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = {size: Path(folder, f"{size}.mir") for size in (SMALL_SHAPE, 10 * SMALL_SHAPE)}
        for name, shape in SHAPES.items():
            for size, path in paths.items():
                path.write_text(shape(size))
            costs = least([process(mirstep, "-mcpu=gfx900", PASSES, path) for path in paths.values()])
            time, memory = (large / small for small, large in zip(*costs))
            figure = f"{time:.1f}x the time, {memory:.1f}x the memory"
            row(f"Ten times the input: {name}", figure, "at most 13x", max(time, memory) <= 13)


def page() -> None:
    with tempfile.NamedTemporaryFile("w", suffix=".mir") as file:
        file.write(SHAPES["many blocks"](10_000))
        file.flush()
        step, edit = json.loads(subprocess.check_output(["node", Path(__file__).with_name("page.js"), file.name]))
    row("A step in 10,000 instructions, in Chromium", f"{step:.1f} ms", "at most 16 ms", step <= 16)
    row("From an edit to the new result, on an example", f"{edit:.0f} ms", "at most 50 ms", edit <= 50)
    size = len(gzip.compress(WASM.read_bytes())) / 1000
    row("The module, gzipped", f"{size:.0f} kB", "at most 400 kB", size <= 400)


def main() -> None:
    parts = ["files", "growth", "wasm", "page"]
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--mirstep", type=Path, default=ROOT / "target/release/mirstep", help="the command to measure")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="wasm goes with files")
    arguments = parser.parse_args()
    print("| Measure | Figure | Target | Met |\n|---|--:|---|---|")
    if "files" in arguments.only:
        with tempfile.TemporaryDirectory() as folder:
            files = [readable(arguments.mirstep, path, folder) for path in large_kernels()]
            real_files(arguments.mirstep, files, "wasm" in arguments.only)
    if "growth" in arguments.only:
        growth(arguments.mirstep)
    if "page" in arguments.only:
        page()


main()
