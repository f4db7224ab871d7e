"""What the table writers share: pools of distinct values, and Rust's syntax for arrays and for the containers of packed.rs."""

import json
import math
import textwrap
from collections.abc import Hashable, Iterable, Sequence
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
    body = [f"    {item},\n" for item in items]
    return f"pub static {name}: [{element}; {len(body)}] = [\n{''.join(body)}];\n"


def column(name: str, numbers: Sequence[int]) -> str:
    """Numbers, many to a line: an array if each fits in a byte, or else a `Column`."""
    body = textwrap.fill(" ".join(f"{number}," for number in numbers), 200).replace(" ", "")
    if max(numbers) < 256:
        return f"pub static {name}: [u8; {len(numbers)}] = [\n{body}\n];\n"
    return f"pub static {name}: Column<{len(numbers)}> = Column::new([\n{body}\n]);\n"


def columns(names: Iterable[str], table: Iterable[Sequence[int]]) -> str:
    """A table of numbers, stored column by column."""
    return "\n".join(column(name, numbers) for name, numbers in zip(names, zip(*table, strict=True), strict=True))


def lists(name: str, element: str, items: Sequence[Sequence[object]]) -> str:
    body = "".join(f"    {slice_of(each)},\n" for each in items)
    kind = f"Lists<{element}, {sum(map(len, items))}, {len(items) + 1}>"
    return f"pub static {name}: {kind} = Lists::new(&[\n{body}]);\n"


def lines(name: str, texts: Sequence[str]) -> str:
    body = "".join(f"{text}\n" for text in texts)
    return f'pub static {name}: Lines<{math.ceil(len(texts) / 8)}> = Lines::new("{body}");\n'
