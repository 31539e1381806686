"""Marks around the parts of a program that can go without making it undefined.

Each has a stand-in: nothing for a statement, a constant for a value. Parts that have the same
stand-in can take each other's place.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

OPEN, MIDDLE, CLOSE = "«", "¦", "»"
MARKS = re.compile(f"{OPEN}([^{MIDDLE}]*){MIDDLE}|{CLOSE}")


def mark(text: str, stand_in: str = "") -> str:
    return f"{OPEN}{stand_in}{MIDDLE}{text}{CLOSE}"


def unmarked(text: str) -> str:
    return MARKS.sub("", text)


@dataclass(frozen=True)
class Part:
    start: int
    end: int
    stand_in: str


def parts_of(text: str) -> list[Part]:
    """In the order of their starts."""
    parts = []
    opened: list[re.Match[str]] = []
    for found in MARKS.finditer(text):
        if found[0] == CLOSE:
            opener = opened.pop()
            parts.append(Part(opener.start(), found.end(), opener[1]))
        else:
            opened.append(found)
    return sorted(parts, key=lambda part: part.start)


def replacements(text: str, outer: Part, later: list[Part]) -> Iterator[str]:
    yield outer.stand_in
    if outer.stand_in.endswith("(1)"):
        yield outer.stand_in.removesuffix("(1)") + "(0)"
    for inner in later:
        if inner.end < outer.end and inner.stand_in == outer.stand_in:
            yield text[inner.start : inner.end]


def shrink_marked(text: str, keeps_fault: Callable[[str], bool]) -> str:
    """`keeps_fault` gets marked text, and must turn down what does not compile."""
    while True:
        before, index = text, 0
        while index < len(parts := parts_of(text)):
            part = parts[index]
            for replacement in replacements(text, part, parts[index + 1 :]):
                if keeps_fault(edited := text[: part.start] + replacement + text[part.end :]):
                    text = edited
                    break
            else:
                index += 1
        if text == before:
            return text
