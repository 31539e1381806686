"""Definition files as logical lines, and the names from the C headers that they may use."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


class DefinitionError(Exception):
    """A fault in a definition. `Line.blamed` adds the place."""


@dataclass
class Line:
    path: Path
    number: int
    text: str

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except DefinitionError as error:
            raise DefinitionError(f"{self.path}:{self.number}: error: {error}") from None


def read_lines(path: Path) -> list[Line]:
    """Drops comments, and joins a line that ends with a comma or a bar to the next."""
    lines: list[Line] = []
    for number, raw in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        text = raw.partition("#")[0].strip()
        if lines and lines[-1].text.endswith((",", "|")):
            lines[-1].text += f" {text}" if text else ""
        elif text:
            lines.append(Line(path, number, text))
    return lines


def number(word: str) -> int:
    try:
        return int(word, 0)
    except ValueError:
        raise DefinitionError(f"expected a number, not '{word}'") from None


@dataclass(frozen=True)
class ScalarKind:
    enumerator: str
    spelling: str
    prefix: str
    index: int


class Vocabulary:
    """What the library declares, so that a misspelling is reported at its line."""

    def __init__(self, sources: Path) -> None:
        def find(path: str, pattern: str) -> list[str]:
            return re.findall(pattern, (sources / path).read_text(encoding="utf-8"), re.MULTILINE)

        self.folds = find("builtins/fold_hooks.def", r"^FOLD\((\w+)")
        self.keywords = find("lang/keywords.def", r"^KEYWORD\((\w+)")
        self.layout_ids = find("lang/layout_ids.def", r"^[A-Z_]+\((\w+)")
        self.extensions = set(find("lang/extensions.def", r"^EXTENSION\((\w+)"))
        self.enumerators = {
            *find("spirv/grammar/enums.h", r"^ +(\w+) ="),
            *find("builtins/texture_form.h", r"^ +([A-Z_]+)\b"),
            *find("builtins/builtins.h", r"^ +([A-Z_0-9]+)\b"),
            *(f"LIMIT_{name}" for name in find("lang/limits.def", r"^LIMIT\((\w+)")),
        }
        rows = [
            row.replace('"', "").split(", ") for row in find("types/scalars.def", r"^SCALAR\((.*)")
        ]
        self.scalars = {
            row[3]: ScalarKind(f"SCALAR_{row[0]}", row[3], row[4], index)
            for index, row in enumerate(rows)
        }

    def enumerator(self, prefix: str, name: str, what: str, suffix: str = "") -> str:
        if prefix + name + suffix not in self.enumerators:
            raise DefinitionError(f"there is no {what} '{name}'")
        return prefix + name + suffix

    def extension(self, name: str) -> str:
        if name not in self.extensions:
            raise DefinitionError(f"'{name}' is not in lang/extensions.def")
        return name
