"""What an opcode is, from its flags and its name. This is the only place that takes a name apart."""

import re
from typing import NamedTuple

from rust import Facts

# Bits of LLVM's target flags.
GCN_UNITS = {51: "Global", 56: "Scratch", 24: "Flat", 17: "Buffer", 18: "TypedBuffer", 19: "ScalarMemory", 20: "Image",
             21: "Image", 22: "Image", 25: "Ds", 1: "VectorAlu", 0: "ScalarAlu"}  # fmt: skip
GCN_FLAGS = {7: "VOP1", 8: "VOP2", 9: "VOPC", 10: "VOP3", 14: "SDWA", 15: "DPP", 37: "GATHER", 57: "ATOMIC",
             58: "ATOMIC", 62: "GWS"}  # fmt: skip
R600_UNITS = {15: "R600Lds", 16: "R600Lds", 18: "R600Lds", 5: "R600Alu", 10: "R600Alu", 11: "R600Alu"}
VECTOR_ALU_BIT = 1

# Plain accesses that come in several widths. The groups are the stem, the width and the variety.
SIZED = [
    re.compile(r"((?:BUFFER|FLAT|GLOBAL|SCRATCH|S|S_BUFFER)_(?:LOAD|STORE)_DWORD)(X\d+|)((?:_.*)?)"),
    re.compile(r"(TBUFFER_(?:LOAD|STORE)_FORMAT_X)(YZW|YZ|Y|)(_.*)"),
    re.compile(r"(IMAGE_\w+?)(_V\d+)(_V\d+.*)"),
]
UNSIZED = re.compile(r"_(LDS|TFE|ADDTID|BVH\w*)_|_ADDTID$")
ENCODING = re.compile(
    r"_(e32|e64|sdwa|dpp|t16|fake16|nosdst|opsel|gfx\d+|agpr|vgprcd|mac|w32|w64|twoaddr|threeaddr|nortn|term"
    r"|ADDR64|OFFSET|OFFEN|IDXEN|BOTHEN|VBUFFER|SADDR|SVS|ST|IMM|SGPR|V\d+)(_|$)"
)


class Spelling(NamedTuple):
    stem: str
    suffix: str
    dwords: int = 0
    variety: str = ""


def spelling(name: str) -> Spelling:
    for pattern in SIZED:
        match = pattern.fullmatch(name)
        if match and not UNSIZED.search(name):
            stem, width, rest = match.groups()
            digits = re.search(r"\d+", width)
            dwords = int(digits[0]) if digits else len(width) + 1
            return Spelling(stem, width + rest, dwords, rest.removesuffix("_ec"))
    match = ENCODING.search(name)
    cut = match.start() if match else len(name)
    return Spelling(name[:cut], name[cut:])


def unit(opcode: Facts, is_gcn: bool) -> str:
    units = GCN_UNITS if is_gcn else R600_UNITS
    return next((name for bit, name in units.items() if opcode["target_flags"] >> bit & 1), "Other")


def addressing(opcode: Facts) -> str:
    match = re.search(r"^T?BUFFER_.*_(OFFSET|OFFEN|IDXEN|BOTHEN|ADDR64)", opcode["name"])
    return match[1].capitalize() if match else "Plain"


def flags(opcode: Facts, is_gcn: bool) -> list[str]:
    name, bits = opcode["name"], opcode["target_flags"]
    found = {each.upper() for each in opcode["properties"]}
    if name.startswith("DBG_"):
        found.add("DEBUG")
    if name.startswith("INLINEASM"):
        found.add("INLINE_ASSEMBLY")
    if is_gcn:
        found |= {flag for bit, flag in GCN_FLAGS.items() if bits >> bit & 1}
        if bits >> VECTOR_ALU_BIT & 1 and unit(opcode, is_gcn) in ("Buffer", "Flat", "Global", "Scratch"):
            found.add("LDS_TRANSFER")
        if name.startswith(("TENSOR_LOAD_TO_LDS", "TENSOR_STORE_FROM_LDS")):
            found.add("LDS_TRANSFER")
        if name.startswith("DS_") and "ST64" in name:
            found.add("STRIDE_64")
    return sorted(found)


def twins(opcode: Facts) -> dict[str, str | None]:
    """The opcode's other forms; one that does not exist is left for the caller to drop."""
    name = opcode["name"]
    is_sized = spelling(name).dwords > 0
    return {
        "E32": opcode.get("e32"),
        "E64": opcode.get("e64"),
        "Sdwa": opcode.get("sdwa"),
        "NoReturn": opcode.get("no_return"),
        "EarlyClobber": f"{name}_ec",
        "Flat": name.replace("GLOBAL_", "FLAT_") if is_sized and name.startswith("GLOBAL_") else None,
    }


def check_widths(opcodes: list[Facts]) -> None:
    """Holds the widths read from names against LLVM's own maps between widths."""
    for opcode in opcodes:
        own = spelling(opcode["name"])
        for dwords, sibling in enumerate(opcode["resized"], 1):
            if own.dwords and sibling:
                other = spelling(sibling)
                assert (other.stem, other.variety, other.dwords) == (own.stem, own.variety, dwords), (own, other)
