"""The processors, with their features and typed-buffer formats."""

from rust import Facts, Pool, rows, slice_of, string

GENERATIONS = {
    "southern-islands": "Gfx6",
    "sea-islands": "Gfx7",
    "volcanic-islands": "Gfx8",
    "gfx9": "Gfx9",
    "gfx10": "Gfx10",
    "gfx11": "Gfx11",
    "gfx12": "Gfx12",
    "evergreen": "Evergreen",
    "northern-islands": "Evergreen",
}

FEATURES = [
    "add-no-carry-insts",
    "flat-inst-offsets",
    "flat-segment-offset-bug",
    "gfx90a-insts",
    "gfx940-insts",
    "gfx1250-insts",
    "inv-2pi-inline-imm",
    "load-store-opt",
    "mai-insts",
    "scalar-dwordx3-loads",
    "sdwa",
    "sdwa-mav",
    "sdwa-omod",
    "sdwa-out-mods-vopc",
    "sdwa-scalar",
    "sdwa-sdst",
    "unpacked-d16-vmem",
    "vgpr-align2",
    "vop3-literal",
    "wavefrontsize32",
    "wavefrontsize64",
    "xnack-support",
]


class Encodings:
    """Groups the processors that can encode the same short and SDWA opcodes."""

    def __init__(self, gcn: Facts) -> None:
        columns = zip(*(opcode["encodable"] for opcode in gcn["opcodes"] if self.covers(opcode)), strict=True)
        groups = Pool()
        self.group_of = [groups.add(column) for column in columns]
        assert len(groups.values()) <= 16

    @staticmethod
    def covers(opcode: Facts) -> bool:
        return str(opcode["name"]).endswith(("_e32", "_sdwa"))

    def mask(self, opcode: Facts) -> int:
        if not self.covers(opcode):
            return 0
        return sum(
            {1 << group for group, digit in zip(self.group_of, opcode["encodable"], strict=True) if digit == "1"}
        )


def constant(feature: str) -> str:
    return feature.upper().replace("-", "_")


def table(gcn: Facts, r600: Facts, encodings: Encodings) -> str:
    formats = Pool()

    def row(processor: Facts, oldest: str, group: int) -> str:
        features = processor["features"]
        generation = next((GENERATIONS[each] for each in features if each in GENERATIONS), oldest)
        bits = sum(1 << bit for bit, feature in enumerate(FEATURES) if feature in features)
        known_formats = formats.add(slice_of(f"format{tuple(each)}" for each in processor["formats"]))
        return f"processor({string(processor['name'])}, {generation}, {bits:#x}, {group}, {known_formats})"

    processors = [row(each, "Gfx6", group) for each, group in zip(gcn["processors"], encodings.group_of, strict=True)]
    processors += [row(each, "R600", 0) for each in r600["processors"]]
    flags = "".join(f"        const {constant(name)} = 1 << {bit};\n" for bit, name in enumerate(FEATURES))
    return "\n".join(
        [
            "use super::super::buffer_format::{BufferFormat, format};\n"
            "use super::super::target::{Generation::*, Processor, processor};\n",
            "bitflags::bitflags! {\n    /// LLVM's subtarget features, by its own names.\n"
            f"    #[derive(Clone, Copy, Debug, PartialEq, Eq)]\n    pub struct Features: u32 {{\n{flags}    }}\n}}\n",
            rows("FEATURE_NAMES", "&str", map(string, FEATURES)),
            rows("PROCESSORS", "Processor", processors),
            rows("FORMATS", "&[BufferFormat]", formats.values()),
        ]
    )
