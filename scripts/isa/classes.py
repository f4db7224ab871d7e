"""The register classes."""

from rust import Facts, rows, slice_of, string

# By bits 2 to 4 of a class's target flags: whether it has VGPRs, AGPRs and SGPRs.
BANKS = {0: "R600", 1: "Vector", 2: "Accumulator", 3: "VectorOrAccumulator", 4: "Scalar", 5: "VectorOrScalar"}


def kept(target: Facts) -> list[Facts]:
    """Leaves out the hundreds of intersections that TableGen makes up."""
    return [each for each in target["classes"] if "_with_" not in each["name"] and "_and_" not in each["name"]]


def table(classes: list[Facts]) -> str:
    numbers = {each["name"]: number for number, each in enumerate(classes)}

    def row(each: Facts) -> str:
        bank = BANKS[each["target_flags"] >> 2 & 7]
        subclasses = slice_of(numbers[name] for name in each["subclasses"] if name in numbers)
        allocatable = str(each["allocatable"]).lower()
        return f"class({string(each['name'])}, {each['bits']}, {bank}, {allocatable}, {subclasses})"

    return "use super::super::class::{Bank::*, ClassInfo, class};\n\n" + rows("CLASSES", "ClassInfo", map(row, classes))
