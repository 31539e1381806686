"""What a section or a row says beside a declaration: `es 300, fragment, op DPdx`."""

from dataclasses import dataclass, field

from .source import DefinitionError, number

STAGE_NAMES = (
    "vertex",
    "tess_control",
    "tess_evaluation",
    "geometry",
    "fragment",
    "compute",
    "ray_generation",
    "intersection",
    "any_hit",
    "closest_hit",
    "miss",
    "callable",
    "task",
    "mesh",
)
STAGES = {name: 1 << index for index, name in enumerate(STAGE_NAMES)}
STAGES |= {"tessellation": 0x6, "pre_raster": 0xF, "ray_tracing": 0xFC0, "workgroups": 0x3020}
ALL_STAGES = (1 << len(STAGE_NAMES)) - 1
CLIENTS = {"none": 1, "vulkan": 2, "opengl": 4, "relaxed": 8}
LANGUAGES = ("es", "desktop", "compatibility")

# The attributes that say which instruction a function is, and so replace one another.
INSTRUCTIONS = ("op", "group", "std450", "extended")

SHARED_KEYS = {
    *LANGUAGES,
    *("in", "client", "needs", "core", "extension", "es_extension", "desktop_extension"),
    *("es_unguarded", "desktop_unguarded"),
}
FUNCTION_KEYS = {
    *INSTRUCTIONS,
    *("for", "shapes", "long", "cooperative", "half", "also", "operands", "precision"),
    *("lower", "check", "result", "form", "texture"),
    *("splat", "ends_block", "per_component", "stores_result"),
}
VARIABLE_FLAGS = (
    "redeclarable",
    "listed_with_extension",
    "always_listed",
    "transposed",
    "ballot_mask",
    "volatile_from_1_6",
)
VARIABLE_KEYS = {*VARIABLE_FLAGS, "builtin", "limit", "at_location_zero"}

VersionRange = tuple[int, int]
NO_VERSIONS = (0, 0)
ALL_VERSIONS = (1, 999)


@dataclass(frozen=True)
class Audience:
    """The dialects that see a built-in."""

    versions: tuple[VersionRange, ...]
    stages: int
    clients: int

    def __and__(self, other: "Audience") -> "Audience":
        pairs = zip(self.versions, other.versions, strict=True)
        ranges = [(max(a[0], b[0]), min(a[1], b[1])) for a, b in pairs]
        versions = tuple(each if each[0] <= each[1] else NO_VERSIONS for each in ranges)
        return Audience(versions, self.stages & other.stages, self.clients & other.clients)

    def is_empty(self) -> bool:
        return not (self.stages and self.clients and set(self.versions) - {NO_VERSIONS})


def mask_of(words: list[str], bits: dict[str, int], what: str) -> int:
    mask = 0
    for word in words:
        if word not in bits:
            raise DefinitionError(f"'{word}' is no {what}; expected one of {', '.join(bits)}")
        mask |= bits[word]
    return mask


def stage_mask(words: list[str]) -> int:
    if words[:1] == ["not"]:
        return ALL_STAGES & ~mask_of(words[1:], STAGES, "stage")
    return mask_of(words, STAGES, "stage")


@dataclass
class Attributes:
    words: dict[str, list[str]] = field(default_factory=dict)
    needs: list[list[str]] = field(default_factory=list)

    @staticmethod
    def parse(text: str, keys: set[str]) -> "Attributes":
        attributes = Attributes()
        for clause in filter(None, map(str.split, text.split(","))):
            key, *words = clause
            if key not in keys | SHARED_KEYS:
                raise DefinitionError(f"'{key}' is not an attribute here")
            if key in attributes.words:
                raise DefinitionError(f"'{key}' is given twice")
            if key == "needs":
                attributes.needs.append(words)
            else:
                attributes.words[key] = words
        return attributes

    def __contains__(self, key: str) -> bool:
        return key in self.words

    def get(self, key: str) -> list[str]:
        return self.words.get(key, [])

    def one(self, key: str) -> str:
        if len(self.get(key)) != 1:
            raise DefinitionError(f"'{key}' takes one word")
        return self.words[key][0]

    def over(self, defaults: "Attributes") -> "Attributes":
        """These attributes, and those of `defaults` that they do not replace."""
        words = dict(defaults.words)
        for group in (LANGUAGES, INSTRUCTIONS):
            if any(key in self for key in group):
                words = {key: value for key, value in words.items() if key not in group}
        return Attributes(words | self.words, defaults.needs + self.needs)

    def versions(self, language: str) -> VersionRange:
        if not any(key in self for key in LANGUAGES):
            return ALL_VERSIONS
        if language == "compatibility" and language not in self:
            language = "desktop"
        if language not in self:
            return NO_VERSIONS
        first, _, last = self.one(language).partition("-")
        return number(first), number(last) if last else ALL_VERSIONS[1]

    def audience(self) -> Audience:
        return Audience(
            tuple(self.versions(language) for language in LANGUAGES),
            stage_mask(self.get("in")) or ALL_STAGES,
            mask_of(self.get("client") or list(CLIENTS), CLIENTS, "client"),
        )
