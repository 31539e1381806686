"""The overloads that `glspv --dump-builtin-symbols` lists."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .settings import Setting

DECLARATION = re.compile(r"(?:\w+p )?([^=(]+) (\w+)\((.*)\);(?: // (.*))?")
PARAMETER = re.compile(r"((?:\w+ )*)(\w+(?:<.*>)?(?:\[\d*\])?) (\w+)")


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str
    is_constant: bool
    is_written: bool


@dataclass(frozen=True)
class Overload:
    result: str
    name: str
    parameters: tuple[Parameter, ...]
    is_variadic: bool
    extensions: tuple[tuple[str, ...], ...]  # one of each group is needed

    @property
    def types(self) -> list[str]:
        return [self.result, *(parameter.type for parameter in self.parameters)]

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.types[1:])})"


def parse_parameter(text: str) -> Parameter:
    match = PARAMETER.fullmatch(text)
    assert match, text
    qualifiers = match[1].split()
    is_written = "out" in qualifiers or "inout" in qualifiers
    return Parameter(match[2], match[3], "const" in qualifiers, is_written)


def parse_overload(match: re.Match[str]) -> Overload:
    texts = [text for text in re.split(r", (?!\d+>)", match[3]) if text]
    parameters = tuple(parse_parameter(text) for text in texts if text != "...")
    groups = tuple(
        tuple(group.split(" or ")) for group in (match[4] or "").split(", and ") if group
    )
    return Overload(match[1], match[2], parameters, "..." in texts, groups)


def list_overloads(command: Path, setting: Setting) -> list[Overload]:
    arguments = [str(command), "--stdin", "-S", setting.stage.name, "--dump-builtin-symbols"]
    listing = subprocess.run(
        [*arguments, *setting.flags],
        input=setting.shader([], [], []),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    matches = map(DECLARATION.fullmatch, listing.splitlines())
    return [parse_overload(match) for match in matches if match]
