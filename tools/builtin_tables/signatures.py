"""Function prototypes: `genT clamp(genT x, T low, T high)`."""

import re
from dataclasses import dataclass

from .patterns import Pattern, parse_pattern
from .source import DefinitionError, Vocabulary
from .tables import braces, flags

MAX_PARAMETERS = 16
DIRECTIONS = {"in": 1, "out": 2, "inout": 3}
PARAMETER_FLAGS = {
    "pointer": "PARAMETER_BY_POINTER",
    "const": "PARAMETER_CONSTANT",
    "literal": "PARAMETER_LITERAL",
}
MEMORY = {"memory": "MEMORY_ANY", "readonly": "MEMORY_READONLY", "writeonly": "MEMORY_WRITEONLY"}

# In a texture function these stand alone, for a type and a name.
SHORTHANDS = {
    "coordinate": "coordinate coordinate",
    "coordinate4": "coordinate4 coordinate",
    "texel_coordinate": "texel_coordinate coordinate",
    "reference": "reference reference",
    "level": "level lod",
    "lod": "amount lod",
    "bias": "amount bias",
    "lod_clamp": "amount lod_clamp",
    "gradient_x": "position gradient_x",
    "gradient_y": "position gradient_y",
    "offset": "offset offset",
    "offsets": "ivec2[4] offsets",
    "sample": "sample sample",
    "component": "int component",
    "texel_out": "out texel texel_out",
}

PROTOTYPE = re.compile(r"(?P<result>[^()]+) (?P<name>\w+)\((?P<parameters>[^()]*)\)(?P<rest>.*)")


@dataclass(frozen=True)
class Parameter:
    name: str
    pattern: Pattern
    qualifiers: tuple[str, ...]

    def render(self, part: str) -> str:
        direction = next((DIRECTIONS[word] for word in self.qualifiers if word in DIRECTIONS), 1)
        sets = (
            flags(table[word] for word in self.qualifiers if word in table)
            for table in (PARAMETER_FLAGS, MEMORY)
        )
        return braces(self.pattern.render(), direction, *sets, part)


@dataclass(frozen=True)
class Signature:
    result: Parameter
    parameters: tuple[Parameter, ...]
    is_variadic: bool

    def index_of(self, name: str) -> int:
        for index, parameter in enumerate(self.parameters):
            if parameter.name == name:
                return index
        raise DefinitionError(f"there is no parameter '{name}'")


def parse_parameter(text: str, vocabulary: Vocabulary) -> Parameter:
    words = SHORTHANDS.get(text, text).split()
    if len(words) < 2:
        raise DefinitionError(f"expected a type and a name, not '{text}'")
    *qualifiers, type_name, name = words
    pattern = parse_pattern(type_name, vocabulary).with_precision(qualifiers)
    for word in qualifiers:
        if word not in {*DIRECTIONS, *PARAMETER_FLAGS, *MEMORY}:
            raise DefinitionError(f"'{word}' does not qualify a parameter")
    return Parameter(name, pattern, tuple(qualifiers))


def parse_signatures(result: str, parameters: str, vocabulary: Vocabulary) -> list[Signature]:
    """One signature, and one more for each optional tail: `a [, b [, c, d]]`."""
    groups = re.split(r"(?:^| )\[", parameters)
    if len(groups) > 1:
        groups[-1] = groups[-1].removesuffix("]" * (len(groups) - 1))
    returned = parse_parameter(f"{result} result", vocabulary)
    signatures = []
    texts: list[str] = []
    for group in groups:
        texts += filter(None, map(str.strip, group.split(",")))
        parsed = tuple(parse_parameter(text, vocabulary) for text in texts if text != "...")
        if len(parsed) > MAX_PARAMETERS:
            raise DefinitionError(f"a built-in has at most {MAX_PARAMETERS} parameters")
        signatures.append(Signature(returned, parsed, "..." in texts))
    return signatures
