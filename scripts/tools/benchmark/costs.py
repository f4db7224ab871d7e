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


class Cost(NamedTuple):
    seconds: float
    """Of the processor, user and system."""
    kilobytes: int = 0
    was_stopped: bool = False
    """The run reached its limit, so its real cost is higher."""


Run = Callable[[], Cost]


def least(runs: Sequence[Run], rounds: int) -> list[Cost]:
    """The least cost of each. They take turns, so that a slow spell of the machine falls on all alike."""
    best = [run() for run in runs]
    for _ in range(rounds - 1):
        best = [cost if cost.was_stopped else min(cost, run()) for cost, run in zip(best, runs, strict=True)]
    return best


def process(*command: str | Path, most_seconds: int = 20) -> Run:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (most_seconds, most_seconds))

    def run() -> Cost:
        # A child's peak memory starts at its parent's, so a small program stands in between.
        with tempfile.NamedTemporaryFile("r") as peak:
            timed = ["/usr/bin/time", "-q", "-f%M", "-o", peak.name, *command, "-o", os.devnull]
            child = subprocess.Popen(timed, stderr=subprocess.DEVNULL, preexec_fn=limit)
            _, status, usage = os.wait4(child.pid, 0)
            seconds, code = usage.ru_utime + usage.ru_stime, os.waitstatus_to_exitcode(status)
            was_stopped = code == 128 + signal.SIGKILL
            # 3 is a wrong step under --check.
            if code not in (0, 3) and not was_stopped:
                sys.exit(f"failed: {' '.join(map(str, command))}")
            return Cost(seconds, int(peak.read()), was_stopped)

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
