"""The types in declarations, as the patterns of src/builtins/pattern.h."""

import re
from dataclasses import dataclass, replace

from .source import DefinitionError, Vocabulary, number
from .tables import braces

ANY_LENGTH = "ANY_LENGTH"
GENERIC_SCALARS = {
    "T": "GENERIC_T",
    "SignedT": "GENERIC_SIGNED_T",
    "UnsignedT": "GENERIC_UNSIGNED_T",
}

# Sets of sizes, a bit for each.
NO_CORE_SIZE, UNUSED_SIZE, ONE_TO_FOUR, TWO_TO_FOUR = 0b1, 0b10, 0b11110, 0b11100

# The start of a generic type's name: its kind, and the rows and columns that it ranges over.
GENERIC_SHAPES = {
    "gen": ("GENERIC", ONE_TO_FOUR, 0),
    "vec": ("GENERIC", TWO_TO_FOUR, 0),
    "long": ("GENERIC", NO_CORE_SIZE, 0),
    "row": ("ROW", 0, TWO_TO_FOUR),
    "mat": ("MATRIX", TWO_TO_FOUR, TWO_TO_FOUR),
    "transposed": ("TRANSPOSED", TWO_TO_FOUR, TWO_TO_FOUR),
    "square": ("SQUARE", TWO_TO_FOUR, 0),
}
FIXED_TYPES = {
    "void": "TYPE_VOID",
    "string": "TYPE_STRING",
    "function": "TYPE_FUNCTION",
    "atomic_uint": "TYPE_HANDLE(HANDLE_ATOMIC_COUNTER)",
    "accelerationStructure": "TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE)",
    "rayQueryEXT": "TYPE_HANDLE(HANDLE_RAY_QUERY)",
    "hitObjectNV": "TYPE_HANDLE(HANDLE_HIT_OBJECT_NV)",
    "hitObjectEXT": "TYPE_HANDLE(HANDLE_HIT_OBJECT_EXT)",
    "sampler2D": "TYPE_IMAGE(IMAGE_COMBINED,SCALAR_FLOAT,DIM_2D,0)",
    "sampler1DArray": "TYPE_IMAGE(IMAGE_COMBINED,SCALAR_FLOAT,DIM_1D,IMAGE_ARRAYED)",
    "sampler2DArray": "TYPE_IMAGE(IMAGE_COMBINED,SCALAR_FLOAT,DIM_2D,IMAGE_ARRAYED)",
}
FAMILIES = {
    "vector": "FAMILY_LONG_VECTOR",
    "coopmat": "FAMILY_COOPERATIVE_MATRIX",
    "coopmatNV": "FAMILY_COOPERATIVE_MATRIX_NV",
    "coopvecNV": "FAMILY_COOPERATIVE_VECTOR",
    "tensorLayoutNV": "FAMILY_TENSOR_LAYOUT",
    "tensorViewNV": "FAMILY_TENSOR_VIEW",
    "tensorARM": "FAMILY_TENSOR",
}
IMAGE_CLASSES = {
    "sampler": "IMAGE_COMBINED",
    "texture": "IMAGE_TEXTURE",
    "image": "IMAGE_STORAGE",
    "subpassInput": "IMAGE_SUBPASS",
    "attachment": "IMAGE_ATTACHMENT",
}
IMAGE_RULES = (
    "texel",
    "size",
    "coordinate",
    "coordinate4",
    "reference",
    "position",
    "texel_coordinate",
    "level",
    "sample",
    "amount",
    "offset",
)
PRECISIONS = {"lowp": 1, "mediump": 2, "highp": 3}


@dataclass(frozen=True)
class Pattern:
    kind: str
    value: str = "0"
    scalar: str = "0"
    rows: int = 0
    columns: int = 0
    array_length: str = "0"
    es_precision: int = 0
    vulkan_precision: int = 0

    def render(self) -> str:
        precisions = (self.es_precision, self.vulkan_precision)
        return braces(
            self.value, f"PATTERN_{self.kind}", self.scalar, self.array_length, *precisions
        )

    def array(self, length: str) -> "Pattern":
        return replace(self, array_length=str(number(length)) if length else ANY_LENGTH)

    def with_precision(self, words: list[str]) -> "Pattern":
        """Takes the precision out of `words`. One written `es:highp` holds in ESSL alone."""
        for word in words:
            if precision := PRECISIONS.get(word.removeprefix("es:")):
                words.remove(word)
                vulkan = 0 if word.startswith("es:") else precision
                return replace(self, es_precision=precision, vulkan_precision=vulkan)
        return self


def numeric_pattern(word: str, vocabulary: Vocabulary) -> Pattern | None:
    if word in vocabulary.scalars:
        return Pattern("FIXED", f"TYPE_SCALAR({vocabulary.scalars[word].enumerator})")
    if word in GENERIC_SCALARS:
        return Pattern("SIZED", "1", GENERIC_SCALARS[word])
    prefixes = {kind.prefix: kind.enumerator for kind in vocabulary.scalars.values()}
    if match := re.fullmatch(r"(\w*)vec(\d+)", word):
        prefix, size = match.groups()
        if prefix in GENERIC_SCALARS:
            return Pattern("SIZED", size, GENERIC_SCALARS[prefix])
        if prefix in prefixes and int(size) > 4:
            return Pattern("LONG_VECTOR", size, prefixes[prefix])
        if prefix in prefixes:
            return Pattern("FIXED", f"TYPE_VECTOR({prefixes[prefix]},{size})")
    if match := re.fullmatch(r"mat([234])(?:x([234]))?", word):
        return Pattern("FIXED", f"TYPE_MATRIX(SCALAR_FLOAT,{match[1]},{match[2] or match[1]})")
    suffixes = {prefix.upper() or "F": scalar for prefix, scalar in prefixes.items()}
    suffixes |= GENERIC_SCALARS
    for start, (kind, rows, columns) in GENERIC_SHAPES.items():
        if word.startswith(start) and word[len(start) :] in suffixes:
            return Pattern(kind, "0", suffixes[word[len(start) :]], rows, columns)
    return None


def parse_pattern(word: str, vocabulary: Vocabulary) -> Pattern:
    if match := re.fullmatch(r"(.+)\[(\d*)\]", word):
        return parse_pattern(match[1], vocabulary).array(match[2])
    if word in FIXED_TYPES:
        return Pattern("FIXED", FIXED_TYPES[word])
    if word in FAMILIES:
        return Pattern("FAMILY", FAMILIES[word])
    if word in IMAGE_CLASSES:
        return Pattern("IMAGE", f"1<<{IMAGE_CLASSES[word]}", GENERIC_SCALARS["T"])
    if word in IMAGE_RULES:
        return Pattern("BY_IMAGE", f"RULE_{word.upper()}")
    if word == "any":
        return Pattern("ANY")
    if pattern := numeric_pattern(word, vocabulary):
        return pattern
    raise DefinitionError(f"'{word}' is not a type")
