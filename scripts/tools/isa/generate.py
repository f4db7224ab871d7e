"""Writes the Rust tables from the facts that dump.cpp printed."""

import argparse
import json
import sys
from pathlib import Path

import classes
import mnemonics
import opcodes
import operand_names
import processors
from rust import Facts

LLVM = (Path(__file__).parents[1] / "llvm-version").read_text().strip()
BANNER = f"// Generated from LLVM {LLVM} by scripts/isa-tables. Do not edit.\n\n"

# Opcodes that LLVM has dropped, each with one of today's that has the same operands and flags.
LEGACY_R600_OPCODES = {"CLAMP_R600": "FNEG_R600"}


def with_legacy_opcodes(r600: Facts) -> Facts:
    by_name = {opcode["name"]: opcode for opcode in r600["opcodes"]}
    legacy = [by_name[like] | {"name": name} for name, like in LEGACY_R600_OPCODES.items()]
    return r600 | {"opcodes": r600["opcodes"] + legacy}


def tables(gcn: Facts, r600: Facts) -> dict[str, str]:
    kept_classes = classes.kept(gcn) + classes.kept(r600)
    encodings = processors.Encodings(gcn)
    return {
        "classes.rs": classes.table(kept_classes),
        "mnemonics.rs": mnemonics.table(gcn),
        "operand_names.rs": operand_names.table(),
        "processors.rs": processors.table(gcn, r600, encodings),
        **opcodes.tables(gcn, with_legacy_opcodes(r600), [each["name"] for each in kept_classes], encodings),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("facts", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()

    gcn, r600 = (json.loads((arguments.facts / f"{name}.json").read_text()) for name in ("amdgcn", "r600"))
    for name, table in tables(gcn, r600).items():
        path = arguments.output / name
        if not arguments.check:
            path.write_text(BANNER + table)
        elif not path.exists() or path.read_text() != BANNER + table:
            sys.exit(f"{path} is out of date: run scripts/isa-tables")


if __name__ == "__main__":
    main()
