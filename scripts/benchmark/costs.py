"""What a run costs, measured so that a busy machine disturbs the ratios little."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROUNDS = 7


class Cost(NamedTuple):
    seconds: float
    """Of the processor, user and system."""
    kilobytes: int = 0


Run = Callable[[], Cost]


def least(runs: Sequence[Run]) -> list[Cost]:
    """The least cost of each. They take turns, so that a slow spell of the machine falls on all alike."""
    # Each goes twice, because the first run after another program finds the caches cold.
    rounds = [[min(run(), run()) for run in runs] for _ in range(ROUNDS)]
    return [min(costs) for costs in zip(*rounds)]


def process(*command: str | Path) -> Run:
    def run() -> Cost:
        # A child's peak memory starts at its parent's, so a small program stands in between.
        with tempfile.NamedTemporaryFile("r") as peak:
            timed = ["/usr/bin/time", "-q", "-f%M", "-o", peak.name, *command, "-o", os.devnull]
            child = subprocess.Popen(timed, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            # 3 is a wrong step under --check.
            if os.waitstatus_to_exitcode(status) not in (0, 3):
                sys.exit(f"failed: {' '.join(map(str, command))}")
            return Cost(usage.ru_utime + usage.ru_stime, int(peak.read()))

    return run


@contextmanager
def module() -> Iterator[Callable[[Path], Cost]]:
    """Runs files through one instance of the WebAssembly module, as a page does."""
    command = ["node", Path(__file__).with_name("module.js")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def run(path: Path) -> Cost:
            print(path, file=node.stdin, flush=True)
            return Cost(float(node.stdout.readline()))

        yield run
