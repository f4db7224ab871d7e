"""What a run costs, measured so that a busy machine disturbs the ratios little."""

import os
import resource
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

LONG_SECONDS = 3


class Cost(NamedTuple):
    seconds: float
    """Of the processor, user and system."""
    kilobytes: int = 0
    was_stopped: bool = False
    """The run reached its limit, so its real cost is higher."""


Run = Callable[[], Cost]


def is_final(cost: Cost) -> bool:
    """A long run evens out the machine's spells by itself."""
    return cost.was_stopped or cost.seconds > LONG_SECONDS


def least(runs: Sequence[Run], rounds: int) -> list[Cost]:
    """The least cost of each. They take turns, so that a slow spell of the machine falls on all alike."""
    best = [run() for run in runs]
    for _ in range(rounds - 1):
        best = [cost if is_final(cost) else min(cost, run()) for cost, run in zip(best, runs, strict=True)]
    return best


def process(*command: str | Path, most_seconds: int = 20) -> Run:
    """Only the first run has the limit and measures memory, since those add milliseconds that are not the program's."""
    first: Cost | None = None

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (most_seconds, most_seconds))

    def timed(wrapper: Sequence[str] = (), prepare: Callable[[], None] | None = None) -> Cost:
        child = subprocess.Popen([*wrapper, *command, "-o", os.devnull], stderr=subprocess.DEVNULL, preexec_fn=prepare)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        was_stopped = child.returncode == 128 + signal.SIGKILL
        # 3 is a wrong step under --check.
        if child.returncode not in (0, 3) and not was_stopped:
            sys.exit(f"failed: {' '.join(map(str, command))}")
        return Cost(usage.ru_utime + usage.ru_stime, was_stopped=was_stopped)

    def run() -> Cost:
        nonlocal first
        if first:
            return timed()._replace(kilobytes=first.kilobytes)
        # A child's peak memory starts at its parent's, so a small program stands in between.
        with tempfile.NamedTemporaryFile("r") as peak:
            first = timed(["/usr/bin/time", "-q", "-f%M", "-o", peak.name], limit)._replace(kilobytes=int(peak.read()))
        return first

    return run


@contextmanager
def package(call: Literal["mir", "run"]) -> Iterator[Callable[[Path], Cost]]:
    """Runs files through one instance of the npm package, as a page or a server does."""
    command = ["node", str(Path(__file__).with_name("package.js")), call]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def run(path: Path) -> Cost:
            assert node.stdout
            print(path, file=node.stdin, flush=True)
            return Cost(float(node.stdout.readline() or sys.exit(f"failed: {call}() on {path}")))

        yield run
