"""The lists of explicit operands."""

import operand_names
from rust import Facts, Pool, lists, rows

# By LLVM's numbers for operand types.
LITERAL_TYPES = dict(
    enumerate(
        [
            "I32",
            "I64",
            "I16",
            "F32",
            "F64",
            "Bf16",
            "F16",
            "Packed",
            "Packed",
            "Packed",
            "Packed",
            "Packed",
            "Packed",
            "Packed",
        ],
        13,
    )
)
INLINE_TYPES = dict(enumerate(["I16", "I32", "I64", "Bf16", "F16", "F32", "F64", "Packed", "Packed", "Packed"], 27))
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


class Operands:
    def __init__(self, class_names: list[str]) -> None:
        self.class_names = class_names
        self.operand_classes = Pool("None")
        self.operands = Pool()
        self.operand_lists = Pool(())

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

    def add_list(self, opcode: Facts, names: dict[int, tuple[str, int]]) -> int:
        return self.operand_lists.add(tuple(self.operand(each, names) for each in opcode["operands"]))

    def table(self) -> str:
        return "\n".join(
            [
                "use super::super::operand::{Accepts::*, Number::*, OperandInfo, operand};\n"
                "use super::super::packed::Lists;\n"
                "use super::operand_names::Name;\n",
                "".join(
                    f"const O{number}: OperandInfo = {info};\n" for number, info in enumerate(self.operands.values())
                ),
                rows("OPERAND_CLASSES", "Option<[u8; 4]>", self.operand_classes.values()),
                lists("OPERAND_LISTS", "OperandInfo", self.operand_lists.values()),
            ]
        )
