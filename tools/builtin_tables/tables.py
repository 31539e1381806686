"""C tables under construction, and the rows that functions and variables share."""

import re
import struct
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from .attributes import ALL_STAGES, Attributes, Audience, stage_mask
from .source import DefinitionError, Vocabulary, number

LINE_WIDTH = 100


def braces(*fields: object) -> str:
    return "{" + ",".join(map(str, fields)) + "}"


def flags(names: Iterable[str]) -> str:
    return "|".join(names) or "0"


class Table:
    """A constant array whose indices must fit in so many bits."""

    def __init__(self, element: str, name: str, index_bits: int = 16) -> None:
        self.element = element
        self.name = name
        self.capacity = 1 << index_bits
        self.rows: list[str] = []
        self.known: dict[tuple[str, ...], int] = {}

    def extend(self, rows: Sequence[str]) -> int:
        self.rows += rows
        if len(self.rows) > self.capacity:
            raise DefinitionError(f"'{self.name}' is full; widen the fields that index it")
        return len(self.rows) - len(rows)

    def intern(self, *rows: str) -> int:
        """Where these rows stand in a run, added if they are new."""
        if rows not in self.known:
            self.known[rows] = self.extend(rows)
        return self.known[rows]

    def span(self, rows: Sequence[str]) -> str:
        return braces(self.intern(*rows) if rows else 0, len(rows))

    def render(self, suffix: str = "") -> str:
        lines = [""]
        for row in self.rows:
            if lines[-1] and len(lines[-1]) + len(row) >= LINE_WIDTH:
                lines.append("")
            lines[-1] += row + ","
        body = "\n".join(lines)
        return f"static const {self.element} {self.name}[]{suffix} = {{\n{body}\n}};\n"


class Strings:
    """Strings packed into rows, since ISO C limits the length of one literal."""

    ROW_SIZE = 128

    def __init__(self) -> None:
        self.rows = ["\0"]
        self.offsets = {"": 0}

    def intern(self, text: str) -> int:
        if text not in self.offsets:
            if len(self.rows[-1]) + len(text) >= self.ROW_SIZE:
                self.rows.append("")
            self.offsets[text] = (len(self.rows) - 1) * self.ROW_SIZE + len(self.rows[-1])
            self.rows[-1] += text + "\0"
        return self.offsets[text]

    def render(self) -> str:
        table = Table("char", "strings", index_bits=9)
        table.extend(['"' + row[:-1].replace("\0", "\\0") + '"' for row in self.rows])
        return table.render(f"[{self.ROW_SIZE}]")


def hash_name(name: str) -> int:
    """As in base/names.c: over chunks of 16 bytes, of which the last is filled up with zeros."""
    text = name.encode().ljust((len(name) // 16 + 1) * 16, b"\0")
    state = 0
    for low, high in struct.iter_unpack("<QQ", text):
        state ^= state >> 32
        state = ((state ^ low) * 0x9E3779B97F4A7C15 + high * 0xC2B2AE3D27D4EB4F) % 2**64
    return state >> 32


def render_slots(stem: str, names: Sequence[str]) -> str:
    """The perfect hash that `name_row` of base/names.h reads. Crowded slots get a factor first."""
    count = 1 << (len(names) * 5 // 4).bit_length()
    hashes = [hash_name(name) for name in names]

    def slot_of(row: int, factor: int) -> int:
        return hashes[row] * factor % 2**32 * count >> 32

    crowds: dict[int, list[int]] = {}
    for row in range(len(names)):
        crowds.setdefault(slot_of(row, 1), []).append(row)
    factors = [0] * count
    rows: dict[int, int] = {}
    for first, crowd in sorted(crowds.items(), key=lambda item: -len(item[1])):
        for factor in range(1, 2**8):
            placed = {slot_of(row, factor): row for row in crowd}
            if len(placed) == len(crowd) and rows.keys().isdisjoint(placed):
                break
        else:
            raise ValueError(f"no factor parts {[names[row] for row in crowd]}")
        factors[first] = factor
        rows |= placed
    table = Table("NameSlot", f"{stem}_slots")
    for slot, factor in enumerate(factors):
        row = rows.get(slot, 0)
        table.extend([braces(factor, hashes[row] % 2**8, row)])
    return table.render()


def render_by_name(element: str, stem: str, rows: dict[str, list[str]], strings: Strings) -> str:
    """The rows, their spans by name, and a hash table of the names."""
    table = Table(element, f"{stem}_rows")
    names = Table("NamedRows", f"{stem}_names")
    for name, named in rows.items():
        names.extend([braces(strings.intern(name), braces(table.extend(named), len(named)))])
    return "\n".join((table.render(), names.render(), render_slots(stem, list(rows))))


NEEDS = re.compile(
    r"(?P<names>.+?)(?: in (?P<stages>.+?))?(?: from 1\.(?P<first>\d))?"
    r"(?: before 1\.(?P<before>\d))?(?P<on_use> on_use)?"
)


class SharedTables:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.strings = Strings()
        self.audiences = Table("Audience", "audiences", index_bits=8)
        self.permissions = Table("PermissionRow", "permissions", index_bits=8)
        self.requirement_rows = Table("RequirementRow", "requirements")
        self.extension_lists = Table("uint16_t", "extension_lists")
        self.extensions([])

    def audience(self, audience: Audience) -> int:
        versions = (braces(*each) for each in audience.versions)
        return self.audiences.intern(braces(*versions, hex(audience.stages), audience.clients))

    def extensions(self, names: list[str]) -> int:
        return self.extension_lists.intern(*map(self.vocabulary.extension, names), "0")

    def permission(self, attributes: Attributes) -> int:
        words = attributes.get("core")
        core = dict(zip(words[::2], words[1::2], strict=False))
        if len(words) % 2 or not core.keys() <= {"es", "desktop"}:
            raise DefinitionError("expected 'core es VERSION desktop VERSION', or one of the two")
        guards = [
            braces(
                number(core.get(language, "0")),
                self.extensions(
                    attributes.get(f"{language}_extension") or attributes.get("extension")
                ),
                hex(ALL_STAGES & ~stage_mask(attributes.get(f"{language}_unguarded"))),
            )
            for language in ("es", "desktop")
        ]
        return self.permissions.intern(braces(*guards))

    def requirements(self, attributes: Attributes) -> str:
        return self.requirement_rows.span(
            [row for words in attributes.needs for row in self.needs(words)]
        )

    def needs(self, words: list[str]) -> list[str]:
        match = NEEDS.fullmatch(" ".join(words))
        if not match:
            raise DefinitionError("'needs' takes capabilities or SPIR-V extensions")
        names = match["names"].split()
        extensions = [name for name in names if name.startswith("SPV_")]
        capabilities = [
            self.vocabulary.enumerator("SpvCapability", name, "capability")
            for name in names
            if name not in extensions
        ]
        stages = hex(stage_mask((match["stages"] or "").split()) or ALL_STAGES)
        when = (stages, match["first"] or 0, match["before"] or 255, int(bool(match["on_use"])))
        return [
            braces(capability or "NO_CAPABILITY", self.strings.intern(extension), *when)
            for capability, extension in zip_longest(capabilities, extensions, fillvalue="")
        ]

    def render(self) -> str:
        tables = (self.audiences, self.permissions, self.requirement_rows, self.extension_lists)
        return "\n".join([self.strings.render(), *(table.render() for table in tables)])
