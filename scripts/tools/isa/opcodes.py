"""The opcodes. Each is a stem and a form, both shared with many others."""

import operand_names
import traits
from operands import Operands
from processors import Encodings
from rust import Facts, Pool, column, columns, lines, rows, slice_of, string

FORM_COLUMNS = [
    "SUFFIX",
    "OPERANDS",
    "RESULT_COUNT",
    "IMPLICIT_DEFS",
    "IMPLICIT_USES",
    "TRAIT_SET",
    "TWINS",
    "ENCODABLE",
]
FORMS_COMMENT = """\
// A form is a row of the columns below. Most index another table. ENCODABLE has a bit for each group of processors.
"""
SUFFIXES_COMMENT = "// Suffixes that differ only in their width are of one variety.\n"


class Forms:
    """All that is known of an opcode besides its stem."""

    def __init__(self, operands: Operands, encodings: Encodings) -> None:
        self.operands = operands
        self.encodings = encodings
        self.implicit_lists = Pool("&[]")
        self.twin_lists = Pool("&[]")
        self.varieties = Pool("")
        self.suffixes = Pool(("", 0, 0))
        self.traits = Pool("traits(Other, Plain, &[Flags::LOAD, Flags::SIDE_EFFECTS, Flags::STORE, Flags::VARIADIC])")
        # Number 0 describes an unknown opcode, which may do anything.
        self.forms = Pool((0,) * len(FORM_COLUMNS))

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
            spelling = traits.spelling(opcode["name"])
            fields = (
                self.suffixes.add((spelling.suffix, spelling.dwords, self.varieties.add(spelling.variety))),
                self.operands.add_list(opcode, names),
                opcode["results"],
                self.implicit_lists.add(slice_of(map(string, opcode["implicit_defs"]))),
                self.implicit_lists.add(slice_of(map(string, opcode["implicit_uses"]))),
                self.traits.add(f"traits({traits.unit(opcode, is_gcn)}, {traits.addressing(opcode)}, {flags})"),
                self.twin_lists.add(slice_of(twins)),
                self.encodings.mask(opcode) if is_gcn else 0,
            )
            added.append(self.forms.add(fields))
        return added

    def table(self) -> str:
        suffixes = self.suffixes.values()
        return "\n".join(
            [
                "use super::super::descriptor::{Addressing::*, Flags, Traits, Twin, Unit::*, traits};\n"
                "use super::super::packed::{Column, Lines};\n",
                FORMS_COMMENT + columns(FORM_COLUMNS, self.forms.values()),
                lines("SUFFIXES", [text for text, _, _ in suffixes]),
                SUFFIXES_COMMENT + columns(["SUFFIX_DWORDS", "SUFFIX_VARIETY"], [each[1:] for each in suffixes]),
                rows("IMPLICIT_LISTS", "&[&str]", self.implicit_lists.values()),
                rows("TWIN_LISTS", "&[(Twin, i16)]", self.twin_lists.values()),
                rows("TRAITS", "Traits", self.traits.values()),
            ]
        )


def opcodes_table(opcodes: list[Facts], form_of: list[int], first_r600: int) -> str:
    stems = Pool("")
    stem_of = [0, *(stems.add(traits.spelling(each["name"]).stem) for each in opcodes)]
    return "\n".join(
        [
            "use super::super::packed::{Column, Lines};\n",
            f"pub const FIRST_R600: u16 = {first_r600};\n",
            lines("STEMS", stems.values()),
            column("STEM_OF", stem_of),
            column("FORM_OF", form_of),
        ]
    )


def tables(gcn: Facts, r600: Facts, class_names: list[str], encodings: Encodings) -> dict[str, str]:
    traits.check_widths(gcn["opcodes"])
    gcn_opcodes, r600_opcodes = (sorted(each["opcodes"], key=lambda opcode: opcode["name"]) for each in (gcn, r600))
    operands = Operands(class_names)
    forms = Forms(operands, encodings)
    form_of = [
        0,
        *forms.add_target(gcn_opcodes, operand_names.by_enumerator(gcn, operand_names.GCN_WITNESSES), True),
        *forms.add_target(r600_opcodes, operand_names.by_enumerator(r600, operand_names.R600_WITNESSES), False),
    ]
    # R600's PRED_X names its comparison by LLVM's internal number for an opcode.
    comparisons = "".join(
        f"pub const {each['name']}_NUMBER: i64 = {each['number']};\n"
        for each in r600_opcodes
        if each["name"] in ("PRED_SETNE", "PRED_SETNE_INT")
    )
    return {
        "forms.rs": forms.table(),
        "operands.rs": operands.table(),
        "opcodes.rs": opcodes_table(gcn_opcodes + r600_opcodes, form_of, 1 + len(gcn_opcodes)) + "\n" + comparisons,
    }
