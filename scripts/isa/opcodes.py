"""The opcodes, packed: each is a stem, a suffix and a descriptor, all shared with many others."""

from itertools import accumulate

import operand_names
import traits
from processors import Encodings
from rust import Facts, Pool, column, rows, slice_of, string

# By LLVM's numbers for operand types.
LITERAL_TYPES = dict(enumerate("I32 I64 I16 F32 F64 Bf16 F16 Packed Packed Packed Packed Packed Packed Packed".split(), 13))
INLINE_TYPES = dict(enumerate("I16 I32 I64 Bf16 F16 F32 F64 Packed Packed Packed".split(), 27))
INLINE_TYPES |= {41: "I32", 42: "F32", 43: "F64"}
IMMEDIATE_TYPES = {1, 45}
REGISTER_TYPES = {2, 46}


def accepts(operand: Facts) -> str:
    kind = operand["type"]
    if not any(operand["classes"]):
        return "Immediate" if kind in IMMEDIATE_TYPES else "Anything"
    if kind in LITERAL_TYPES:
        return f"Literal({LITERAL_TYPES[kind]})"
    if kind in INLINE_TYPES:
        return f"Inline({INLINE_TYPES[kind]})"
    return "Register" if kind in REGISTER_TYPES else "Anything"


class Descriptors:
    def __init__(self, class_names: list[str], encodings: Encodings) -> None:
        self.class_names = class_names
        self.encodings = encodings
        self.operand_classes = Pool("None")
        self.operands = Pool()
        self.operand_lists = Pool("&[]")
        self.implicit_lists = Pool("&[]")
        self.twin_lists = Pool("&[]")
        self.traits = Pool("traits(Other, Plain, &[Flags::LOAD, Flags::SIDE_EFFECTS, Flags::STORE, Flags::VARIADIC])")
        # Number 0 describes an unknown opcode, which may do anything.
        self.descriptors = Pool("descriptor(0, 0, 0, 0, 0, 0, 0)")

    def operand(self, operand: Facts, names: dict[int, tuple[str, int]]) -> str:
        name, lane = names[operand["name"]]
        # A mode without AGPRs has no class for an opcode that needs them, and borrows another mode's.
        fallback = next(filter(None, operand["classes"]), None)
        by_mode = [self.class_names.index(each or fallback) for each in operand["classes"] if fallback]
        classes = self.operand_classes.add(f"Some({by_mode})" if by_mode else "None")
        tie = f".tied({operand['tied']})" if operand["tied"] >= 0 else ""
        clobber = ".early_clobber()" if operand["early_clobber"] else ""
        in_lane = f".in_lane({lane})" if lane else ""
        info = f"operand(Name::{operand_names.variant(name)}, {accepts(operand)}, {classes}){tie}{clobber}{in_lane}"
        return f"O{self.operands.add(info)}"

    def add_target(self, opcodes: list[Facts], names: dict[int, tuple[str, int]], is_gcn: bool) -> list[int]:
        numbers = {opcode["name"]: number for number, opcode in enumerate(opcodes)}
        added = []
        for number, opcode in enumerate(opcodes):
            twins = [
                f"(Twin::{kind}, {numbers[twin] - number})"
                for kind, twin in traits.twins(opcode).items()
                if twin in numbers
            ]
            flags = slice_of(f"Flags::{flag}" for flag in traits.flags(opcode, is_gcn))
            fields = (
                self.operand_lists.add(slice_of(self.operand(each, names) for each in opcode["operands"])),
                opcode["results"],
                self.implicit_lists.add(slice_of(map(string, opcode["implicit_defs"]))),
                self.implicit_lists.add(slice_of(map(string, opcode["implicit_uses"]))),
                self.traits.add(f"traits({traits.unit(opcode, is_gcn)}, {traits.addressing(opcode)}, {flags})"),
                self.twin_lists.add(slice_of(twins)),
                self.encodings.mask(opcode) if is_gcn else 0,
            )
            added.append(self.descriptors.add(f"descriptor{fields}"))
        return added

    def table(self) -> str:
        return "\n".join(
            [
                "use super::super::descriptor::{Addressing::*, Descriptor, Flags, Traits, Twin, Unit::*, descriptor, traits};\n"
                "use super::super::operand::{Accepts::*, Number::*, OperandInfo, operand};\n"
                "use super::operand_names::Name;\n",
                "".join(f"const O{number}: OperandInfo = {info};\n" for number, info in enumerate(self.operands.values())),
                rows("OPERAND_CLASSES", "Option<[u8; 4]>", self.operand_classes.values()),
                rows("OPERAND_LISTS", "&[OperandInfo]", self.operand_lists.values()),
                rows("IMPLICIT_LISTS", "&[&str]", self.implicit_lists.values()),
                rows("TWIN_LISTS", "&[(Twin, i16)]", self.twin_lists.values()),
                rows("TRAITS", "Traits", self.traits.values()),
                rows("DESCRIPTORS", "Descriptor", self.descriptors.values()),
            ]
        )


def spellings_table(spellings: list[traits.Spelling], descriptors: list[int], first_r600: int) -> str:
    stems, suffixes, varieties = Pool(), Pool(), Pool()
    stem_of = [stems.add(each.stem) for each in spellings]
    suffix_of = [
        suffixes.add(f"suffix({string(each.suffix)}, {each.dwords}, {varieties.add(each.variety)})") for each in spellings
    ]
    stem_text = "\\\n".join(stems.values())
    return "\n".join(
        [
            "use super::super::opcode::{Suffix, suffix};\n",
            f"pub const FIRST_R600: u16 = {first_r600};\n",
            f'pub static STEM_TEXT: &str = "{stem_text}";\n',
            column("STEM_BOUNDS", "u16", [0, *accumulate(map(len, stems.values()))]),
            rows("SUFFIXES", "Suffix", suffixes.values()),
            column("STEM_OF", "u16", stem_of),
            column("SUFFIX_OF", "u16", suffix_of),
            column("DESCRIPTOR_OF", "u16", descriptors),
        ]
    )


def tables(gcn: Facts, r600: Facts, class_names: list[str], encodings: Encodings) -> dict[str, str]:
    traits.check_widths(gcn["opcodes"])
    gcn_opcodes, r600_opcodes = (sorted(each["opcodes"], key=lambda opcode: opcode["name"]) for each in (gcn, r600))
    descriptors = Descriptors(class_names, encodings)
    descriptor_of = [
        0,
        *descriptors.add_target(gcn_opcodes, operand_names.by_enumerator(gcn, operand_names.GCN_WITNESSES), True),
        *descriptors.add_target(r600_opcodes, operand_names.by_enumerator(r600, operand_names.R600_WITNESSES), False),
    ]
    spellings = [traits.Spelling("", ""), *(traits.spelling(each["name"]) for each in gcn_opcodes + r600_opcodes)]
    # R600's PRED_X names its comparison by LLVM's internal number for an opcode.
    comparisons = "".join(
        f"pub const {each['name']}_NUMBER: i64 = {each['number']};\n"
        for each in r600_opcodes
        if each["name"] in ("PRED_SETNE", "PRED_SETNE_INT")
    )
    return {
        "descriptors.rs": descriptors.table(),
        "opcodes.rs": spellings_table(spellings, descriptor_of, 1 + len(gcn_opcodes)) + "\n" + comparisons,
    }
