"""Hash tables of the keywords, the layout identifiers and the names of the built-in types."""

from collections.abc import Iterator
from itertools import product

from .source import Vocabulary
from .tables import Table, braces, flags, render_slots

SIZES = (2, 3, 4)
MATRIX_SCALARS = {"SCALAR_FLOAT16", "SCALAR_FLOAT", "SCALAR_DOUBLE"}

# Other names of the 32- and 64-bit types: the scalar, its spelling and its prefix.
SIZED_ALIASES = (
    ("SCALAR_INT", "int32_t", "i32"),
    ("SCALAR_UINT", "uint32_t", "u32"),
    ("SCALAR_FLOAT", "float32_t", "f32"),
    ("SCALAR_DOUBLE", "float64_t", "f64"),
)

PLAIN_TEXELS = {"": "FLOAT", "i": "INT", "u": "UINT"}
SAMPLED_TEXELS = PLAIN_TEXELS | {"f16": "FLOAT16"}
STORED_TEXELS = SAMPLED_TEXELS | {"i64": "INT64", "u64": "UINT64"}

# The end of an image's name, with its dimension and flags.
SHAPES = {
    "1D": ("1D",),
    "2D": ("2D",),
    "3D": ("3D",),
    "Cube": ("CUBE",),
    "2DRect": ("RECT",),
    "Buffer": ("BUFFER",),
    "1DArray": ("1D", "ARRAYED"),
    "2DArray": ("2D", "ARRAYED"),
    "CubeArray": ("CUBE", "ARRAYED"),
    "2DMS": ("2D", "MULTISAMPLED"),
    "2DMSArray": ("2D", "MULTISAMPLED", "ARRAYED"),
}
SHADOW_SHAPES = {
    f"{name}Shadow": (*SHAPES[name], "SHADOW")
    for name in ("1D", "2D", "Cube", "2DRect", "1DArray", "2DArray", "CubeArray")
}

# Each row stands for every name of a prefix, its stem and an end.
IMAGE_FAMILIES = (
    (SAMPLED_TEXELS, "sampler", "COMBINED", SHAPES),
    ({"": "FLOAT", "f16": "FLOAT16"}, "sampler", "COMBINED", SHADOW_SHAPES),
    (SAMPLED_TEXELS, "texture", "TEXTURE", SHAPES),
    (STORED_TEXELS, "image", "STORAGE", SHAPES),
    ({"": "FLOAT"}, "sampler", "SAMPLER", {"": ("NONE",), "Shadow": ("NONE", "SHADOW")}),
    (SAMPLED_TEXELS, "subpassInput", "SUBPASS", {"": ("NONE",), "MS": ("NONE", "MULTISAMPLED")}),
    (PLAIN_TEXELS, "attachmentEXT", "ATTACHMENT", {"": ("NONE",)}),
    ({"": "FLOAT"}, "samplerExternalOES", "COMBINED", {"": ("2D", "EXTERNAL")}),
    ({"": "FLOAT"}, "__samplerExternal2DY2YEXT", "COMBINED", {"": ("2D", "YUV")}),
)


def numeric_types(scalar: str, spelling: str, prefix: str) -> Iterator[tuple[str, str]]:
    yield spelling, f"TYPE_SCALAR({scalar})"
    for size in SIZES:
        yield f"{prefix}vec{size}", f"TYPE_VECTOR({scalar},{size})"
    if scalar in MATRIX_SCALARS:
        for size in SIZES:
            yield f"{prefix}mat{size}", f"TYPE_MATRIX({scalar},{size},{size})"
        for columns, rows in product(SIZES, SIZES):
            yield f"{prefix}mat{columns}x{rows}", f"TYPE_MATRIX({scalar},{columns},{rows})"


def image_types() -> Iterator[tuple[str, str]]:
    for texels, stem, kind, shapes in IMAGE_FAMILIES:
        for (prefix, texel), (end, (dim, *traits)) in product(texels.items(), shapes.items()):
            bits = flags(f"IMAGE_{trait}" for trait in traits)
            yield prefix + stem + end, f"TYPE_IMAGE(IMAGE_{kind},SCALAR_{texel},DIM_{dim},{bits})"


def render_type_names(vocabulary: Vocabulary) -> str:
    rows: dict[str, tuple[str, bool]] = {}
    for kind in vocabulary.scalars.values():
        for name, type_id in numeric_types(kind.enumerator, kind.spelling, kind.prefix):
            rows[name] = (type_id, False)
    for alias in SIZED_ALIASES:
        rows |= {name: (type_id, True) for name, type_id in numeric_types(*alias)}
    rows |= {name: (type_id, False) for name, type_id in image_types()}
    table = Table("TypeName", "type_names")
    for name, (type_id, is_alias) in rows.items():
        table.extend([braces(f'"{name}"', int(is_alias), type_id)])
    return table.render() + "\n" + render_slots("type_name", list(rows))


def render_words(vocabulary: Vocabulary) -> dict[str, str]:
    """The text of each file, by its path in the sources."""
    return {
        "lang/generated/keywords.inc": render_slots("keyword", vocabulary.keywords),
        "lang/generated/layout_ids.inc": render_slots("layout_id", vocabulary.layout_ids),
        "types/generated/names.inc": render_type_names(vocabulary),
    }
