"""The register classes."""

from rust import Facts, lines, lists, rows

# By bits 2 to 4 of a class's target flags: whether it has VGPRs, AGPRs and SGPRs.
BANKS = {0: "R600", 1: "Vector", 2: "Accumulator", 3: "VectorOrAccumulator", 4: "Scalar", 5: "VectorOrScalar"}


def kept(target: Facts) -> list[Facts]:
    """Leaves out the hundreds of intersections that TableGen makes up."""
    return [each for each in target["classes"] if "_with_" not in each["name"] and "_and_" not in each["name"]]


def table(classes: list[Facts]) -> str:
    numbers = {each["name"]: number for number, each in enumerate(classes)}

    def row(each: Facts) -> str:
        bank = BANKS[each["target_flags"] >> 2 & 7]
        return f"class({each['bits']}, {bank}, {str(each['allocatable']).lower()})"

    subclasses = [[numbers[name] for name in each["subclasses"] if name in numbers] for each in classes]
    return "\n".join(
        [
            "use super::super::class::{Bank::*, ClassInfo, class};\nuse super::super::packed::{Lines, Lists};\n",
            lines("CLASS_NAMES", [each["name"] for each in classes]),
            rows("CLASSES", "ClassInfo", map(row, classes)),
            lists("SUBCLASSES", "u8", subclasses),
        ]
    )
