"""What the table writers share: pools of distinct values, and Rust's syntax for lists."""

import json
import textwrap
from collections.abc import Hashable, Iterable
from typing import Any

Facts = dict[str, Any]


class Pool:
    """Numbers distinct values in order of first sight."""

    def __init__(self, *first: Hashable) -> None:
        self.numbers: dict[Hashable, int] = {value: number for number, value in enumerate(first)}

    def add(self, value: Hashable) -> int:
        return self.numbers.setdefault(value, len(self.numbers))

    def values(self) -> list[Any]:
        return list(self.numbers)


def string(text: str) -> str:
    return json.dumps(text)


def slice_of(items: Iterable[object]) -> str:
    return f"&[{', '.join(map(str, items))}]"


def rows(name: str, element: str, items: Iterable[object]) -> str:
    """A static array with one element a line."""
    lines = [f"    {item},\n" for item in items]
    return f"pub static {name}: [{element}; {len(lines)}] = [\n{''.join(lines)}];\n"


def column(name: str, element: str, numbers: list[int]) -> str:
    """A static array of numbers, many to a line."""
    body = textwrap.fill(" ".join(f"{number}," for number in numbers), 200).replace(" ", "")
    return f"pub static {name}: [{element}; {len(numbers)}] = [\n{body}\n];\n"
