"""The mnemonics that are not simply an opcode's name in lower case."""

import os
import re
from collections import defaultdict
from itertools import groupby

import traits
from rust import Facts, Pool, columns, lines

# One processor for each way of spelling, in the order of `spelling_group` in mnemonic.rs.
WITNESSES = ["gfx600", "gfx700", "gfx803", "gfx900", "gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250"]
ENCODING = re.compile(r"_(e32|e64|sdwa|dpp|e64_dpp)$")


def regular(name: str) -> str:
    spelling = traits.spelling(name)
    return (spelling.stem + spelling.suffix.partition("_")[0]).lower()


def runs(opcodes: list[Facts], processor: int) -> list[tuple[int, int, str, str]]:
    """Each run of opcodes with an irregular mnemonic: its first number, its length, and both mnemonics."""
    found = []
    for expected, group in groupby(enumerate(opcodes, 1), lambda each: regular(each[1]["name"])):
        written = {number: ENCODING.sub("", re.split(r"\s", each["mnemonics"][processor])[0]) for number, each in group}
        # A form that the processor lacks is spelt like one that it has.
        usual = next(filter(None, written.values()), expected)
        spelt = {number: mnemonic or usual for number, mnemonic in written.items()}
        for mnemonic, run in groupby(spelt, spelt.__getitem__):
            numbers = list(run)
            if mnemonic != expected:
                found.append((numbers[0], len(numbers), expected, mnemonic))
    return found


def table(gcn: Facts) -> str:
    opcodes = sorted(gcn["opcodes"], key=lambda opcode: opcode["name"])
    processors = [each["name"] for each in gcn["processors"]]
    groups: defaultdict[tuple[int, int, str, str], int] = defaultdict(int)
    for bit, witness in enumerate(WITNESSES):
        for run in runs(opcodes, processors.index(witness)):
            groups[run] |= 1 << bit
    endings, renames = Pool(), []
    for (first, count, expected, mnemonic), mask in sorted(groups.items()):
        kept = len(os.path.commonprefix([expected, mnemonic]))  # noqa: RUF071 (these are not paths)
        renames.append((first, count, mask, kept, endings.add(mnemonic[kept:])))
    return "\n".join(
        [
            "use super::super::packed::{Column, Lines};\n",
            columns(["FIRST", "COUNT", "GROUPS", "KEPT", "ENDING"], renames),
            lines("ENDINGS", endings.values()),
        ]
    )
