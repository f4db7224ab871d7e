"""Runs llc, the command and the npm package on the same files, and prints each measure beside its target."""

import argparse
import gzip
import json
import math
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from costs import Cost, least, package, process
from shapes import SHAPES, addresses

ROOT = Path(__file__).parents[3]
LLC = "llc-" + (ROOT / "scripts/tools/llvm-version").read_text().strip()
WASM = ROOT / "www/wasm/mirstep_bg.wasm"
PASSES = "-run-pass=si-load-store-opt,si-peephole-sdwa"
PARTS = ["kernels", "shapes", "addresses", "package", "page"]
MODES = {"check": "--check"} | {name: f"--emit={name}" for name in ("mir", "steps", "findings", "json", "lit")}


def row(measure: str, figure: str, target: str, is_met: bool) -> None:
    print(f"| {measure} | {figure} | {target} | {'yes' if is_met else 'NO'} |", flush=True)


def at_least(measure: str, ratio: float, target: float) -> None:
    row(measure, f"{ratio:.1f}x", f"at least {target}x", ratio >= target)


def at_most(measure: str, ratios: dict[str, float], target: float) -> None:
    """Gives the worst ratio with its name, or all that miss the target."""
    worst = sorted(ratios, key=ratios.__getitem__, reverse=True)
    missing = [name for name in worst if ratios[name] > target]
    figure = ", ".join(f"{ratios[name]:.2f}x ({name})" for name in missing or worst[:1])
    row(measure, figure, f"at most {target}x", not missing)


def log(name: str, costs: dict[str, Cost]) -> None:
    times = (f"{label} {'over ' * cost.was_stopped}{1000 * cost.seconds:.0f} ms" for label, cost in costs.items())
    print(f"{name}: {', '.join(times)}", file=sys.stderr)


def large_kernels(mirstep: Path, folder: Path) -> list[Path]:
    """Copies that llc can read, which is not true of all that it writes."""
    compiled = Path(os.environ.get("MIRSTEP_KERNELS", ROOT / "target/kernels"))
    paths = sorted(path for path in compiled.glob("*.si-load-store-opt.mir") if path.stat().st_size > 2_000_000)
    if not paths:
        sys.exit(f"{compiled} has no compiled kernels. Run scripts/bench without arguments.")
    for path in paths:
        subprocess.run([mirstep, "-run-pass=none", "--emit=llc", path, "-o", folder / path.name], check=True)
    return [folder / path.name for path in paths]


def write_shape(name: str, size: int, folder: Path) -> Path:
    path = folder / f"{name}-{size}.mir"
    path.write_text(SHAPES[name].text(size))
    return path


def measure_kernels(mirstep: Path, files: list[Path]) -> None:
    speeds, memory, checking = [], {}, {}
    for path in files:
        runs = [process(LLC, PASSES, path), process(mirstep, path), process(mirstep, "--check", path)]
        llc, ours, checked = least(runs, rounds=7)
        name = path.name.removesuffix(".si-load-store-opt.mir")
        log(name, {"llc": llc, "command": ours, "with --check": checked})
        speeds.append(llc.seconds / ours.seconds)
        memory[name], checking[name] = ours.kilobytes / llc.kilobytes, checked.seconds / ours.seconds
    at_least(f"The command's speed against llc's, on {len(files)} kernels over 2 MB", geometric_mean(speeds), 10)
    at_most("Its memory against llc's", memory, 0.5)
    at_most("The time with `--check` against the time without", checking, 2)


def measure_shapes(mirstep: Path, names: list[str], modes: list[str], size: int, folder: Path) -> None:
    growth: dict[str, dict[str, float]] = {mode: {} for mode in modes}
    memory, against_llc = {}, {}
    for name in names:
        shape = SHAPES[name]
        inputs = [write_shape(name, count, folder) for count in (size // 100, size // 10, size)]
        costs = {}
        for mode in modes:
            paths = inputs[:2] if shape.has_costly_verdicts and mode not in ("mir", "lit") else inputs[1:]
            small, large = least([process(mirstep, *shape.flags, MODES[mode], path) for path in paths], rounds=3)
            growth[mode][name] = math.inf if large.was_stopped else large.seconds / small.seconds
            memory[f"{name}, {mode}"] = large.kilobytes / small.kilobytes
            costs[mode] = large
        if "mir" in modes:
            # llc takes minutes on some shapes, so it is stopped once it has clearly lost.
            limit = math.ceil(2 * costs["mir"].seconds)
            llc = process(LLC, *shape.flags, f"-run-pass={shape.llc_passes}", inputs[-1], most_seconds=limit)
            costs["llc"] = llc()
            against_llc[name] = costs["mir"].seconds / costs["llc"].seconds
        log(name, costs)
    for mode in modes:
        at_most(f"The time for ten times the input, with `{MODES[mode]}`", growth[mode], 15)
    at_most("The memory for ten times the input", memory, 15)
    if against_llc:
        at_most(f"The command's time against llc's, on {len(names)} shapes", against_llc, 1)


def measure_addresses(mirstep: Path, size: int, folder: Path) -> None:
    """The analysis is lazy if a run that asks for no finding costs the same however long the addresses are."""
    paths = [folder / "long-addresses.mir", folder / "short-addresses.mir"]
    for path, are_chained in zip(paths, (True, False), strict=True):
        path.write_text(addresses(size, are_chained))
    runs = [process(mirstep, "-mcpu=gfx900", MODES[mode], path) for mode in ("mir", "findings") for path in paths]
    costs = dict(zip(("long", "short", "long findings", "short findings"), least(runs, rounds=7), strict=True))
    log("addresses", costs)
    ratio = costs["long"].seconds / costs["short"].seconds
    at_most("The time with long addresses against short ones, when no finding is asked for", {"addresses": ratio}, 1.2)


def measure_package(mirstep: Path, files: list[Path], folder: Path) -> None:
    with package("mir") as mir:
        costs = [least([process(LLC, PASSES, path), partial(mir, path)], rounds=4) for path in files]
    speed = geometric_mean(llc.seconds / ours.seconds for llc, ours in costs)
    at_least("The module's speed against llc's, on the same kernels", speed, 4)

    ratios = {}
    inputs = {
        "the largest kernel": max(files, key=os.path.getsize),
        "unrolled": write_shape("unrolled", 60_000, folder),
    }
    for name, path in inputs.items():
        with package("run") as run:
            command, npm = least([process(mirstep, "-mcpu=gfx900", "--emit=json", path), partial(run, path)], rounds=3)
        log(name, {"--emit json": command, "run()": npm})
        ratios[name] = npm.seconds / command.seconds
    at_most("The time of npm's `run()` against `--emit json`", ratios, 3)
    size = len(gzip.compress(WASM.read_bytes())) / 1000
    row("The module, gzipped", f"{size:.0f} kB", "at most 750 kB", size <= 750)


def measure_page(folder: Path) -> None:
    script = Path(__file__).with_name("page.js")
    times = subprocess.check_output(["node", script, write_shape("blocks", 10_000, folder)])
    step, edit, ordinary, longest = json.loads(times)
    row("A step in 10,000 instructions, in Chromium", f"{step:.1f} ms", "at most 16 ms", step <= 16)
    for measure, time in [
        ("From choosing an access to its picture, in 10,000 instructions", ordinary),
        ("The same, where the address depends on all of them", longest),
    ]:
        row(measure, f"{time:.0f} ms", "at most 50 ms", time <= 50)
    row("From an edit to the new result, on an example", f"{edit:.0f} ms", "at most 50 ms", edit <= 50)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--mirstep", type=Path, default=ROOT / "target/release/mirstep", help="the command to measure")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES), help="the shapes to run")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=list(MODES), help="the outputs for each shape")
    parser.add_argument("--size", type=int, default=30_000, help="the instructions in a shape's larger input")
    arguments = parser.parse_args()
    mirstep, parts = arguments.mirstep, set(arguments.only)
    print("| Measure | Figure | Target | Met |\n|---|--:|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = large_kernels(mirstep, folder) if parts & {"kernels", "package"} else []
        if "kernels" in parts:
            measure_kernels(mirstep, files)
        if "shapes" in parts:
            measure_shapes(mirstep, arguments.shapes, arguments.modes, arguments.size, folder)
        if "addresses" in parts:
            measure_addresses(mirstep, arguments.size, folder)
        if "package" in parts:
            measure_package(mirstep, files, folder)
        if "page" in parts:
            measure_page(folder)


if __name__ == "__main__":
    main()
