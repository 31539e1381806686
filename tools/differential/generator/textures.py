"""Textures and images: a declaration, and the rows of the functions that take it."""

from dataclasses import dataclass

from ..program import Stage, Target
from .blocks import coherence
from .context import Context
from .templates import Table
from .types import FLOAT, INT, UINT, Scalar, numeric

FORMATS = {
    FLOAT: ("r32f", "rgba8", "rgba16f"),
    INT: ("r32i", "rgba16i"),
    UINT: ("r32ui", "rgba8ui"),
}


@dataclass(frozen=True)
class Shape:
    name: str
    axes: int
    is_in_es: bool = True

    @property
    def coordinates(self) -> int:
        return self.axes + ("Array" in self.name)

    @property
    def size(self) -> str:
        return numeric(INT, self.coordinates - ("Cube" in self.name)).name


SHAPES = [
    *[Shape("2D", 2)] * 4,
    Shape("3D", 3),
    Shape("Cube", 3),
    Shape("2DArray", 2),
    Shape("2DMS", 2),
    Shape("1D", 1, False),
    Shape("1DArray", 1, False),
    Shape("CubeArray", 3, False),
    Shape("Buffer", 1, False),
]


def hole(scalar: Scalar, size: int) -> str:
    return f"$~{numeric(scalar, size).name}"


def offset(shape: Shape) -> str:
    return f"{numeric(INT, shape.axes).name}($(-1|0|2))"


def fetch_rows(shape: Shape, texel: str, sampler: str) -> list[str]:
    level = "" if shape.name == "Buffer" else ", $int"
    rows = [f"{shape.size} textureSize({sampler}{'' if 'MS' in shape.name else level})"]
    if "Cube" not in shape.name and texel != "float":
        rows.append(f"{texel} texelFetch({sampler}, {hole(INT, shape.coordinates)}{level})")
    if shape.name in ("2D", "3D") and texel != "float":
        at = f"{hole(INT, shape.axes)}, $int, {offset(shape)}"
        rows.append(f"{texel} texelFetchOffset({sampler}, {at})")
    return rows


def sampling_rows(context: Context, shape: Shape, texel: str, sampler: str) -> list[str]:
    """A texel of `float` is a depth comparison."""
    is_shadow, is_cube = texel == "float", "Cube" in shape.name
    start = f"{sampler}, {hole(FLOAT, shape.coordinates + is_shadow)}"
    has_bias = context.stage is Stage.frag and not (is_shadow and "Array" in shape.name)
    gradients = f"{hole(FLOAT, shape.axes)}, {hole(FLOAT, shape.axes)}"
    rows = [
        f"{texel} texture({start}{'$(||, $float)' if has_bias else ''})",
        f"{texel} texture({start})",
        f"{texel} textureGrad({start}, {gradients})",
    ]
    if not is_shadow or shape.name == "2D":
        rows.append(f"{texel} textureLod({start}, $~float)")
        if not is_cube:
            rows.append(f"{texel} textureOffset({start}, {offset(shape)})")
            rows.append(f"{texel} textureLodOffset({start}, $float, {offset(shape)})")
    if shape.name in ("1D", "2D", "3D"):
        rows.append(f"{texel} textureProj({sampler}, $vec4)")
        rows.append(f"{texel} textureProjLod({sampler}, $vec4, $float)")
        rows.append(
            f"{texel} textureProjGradOffset({sampler}, $vec4, {gradients}, {offset(shape)})"
        )
    if shape.name == "2D" and not is_shadow and context.version != 310:
        offsets = ", ".join([offset(shape)] * 4)
        rows.append(f"{texel} textureGatherOffset({sampler}, $vec2, $ivec2$(|, 2))")
        rows.append(f"{texel} textureGatherOffsets({sampler}, $vec2, ivec2[]({offsets}))")
    if shape.axes == 2 or is_cube:
        gathered, last = ("vec4", ", $float") if is_shadow else (texel, "$(|, 1|, 3)")
        rows.append(f"{gathered} textureGather({sampler}, {hole(FLOAT, shape.coordinates)}{last})")
    if not context.is_es:
        rows.append(f"int textureQueryLevels({sampler})")
        if context.stage is Stage.frag:
            rows.append(f"vec2 textureQueryLod({sampler}, {hole(FLOAT, shape.axes)})")
    return rows


def pick_shape(context: Context) -> Shape:
    return context.pick([shape for shape in SHAPES if shape.is_in_es or not context.is_es])


def resource(context: Context, ids: str, kind: str, prefix: str) -> tuple[str, str]:
    """The declaration, and the text that names one."""
    name = context.name(prefix)
    suffix, element = "", ""
    if context.chance(0.25):
        suffix, element = "[3]", "[$(0|2)]" if context.version == 310 else "[$(1|$uint % 3u)]"
        if "nonuniform" in context.features:
            suffix = context.pick(("[]", "[3]"))
            element = context.pick((element, "[nonuniformEXT($uint % 3u)]"))
    has_precision = context.is_es or "precision" in context.features
    precision = context.perhaps(has_precision, "lowp", "mediump", "highp")
    *qualifiers, kind = kind.split(" ")
    head = " ".join([f"layout({context.binding(3)}{ids}) uniform", *qualifiers])
    return f"{head} {precision}{kind} {name}{suffix};", name + element


def texture(context: Context) -> str:
    shape, scalar = pick_shape(context), context.pick((FLOAT, FLOAT, FLOAT, INT, UINT))
    is_shadow = scalar is FLOAT and shape.name in ("2D", "Cube", "2DArray") and context.chance(0.25)
    combined = f"{scalar.prefix}sampler{shape.name}{'Shadow' * is_shadow}"
    if context.target is not Target.OPENGL and context.chance(0.3):
        text, image = resource(context, "", f"{scalar.prefix}texture{shape.name}", "t")
        state, state_name = resource(context, "", f"sampler{'Shadow' * is_shadow}", "s")
        text, sampler = f"{text}\n{state}", f"{combined}({image}, {state_name})"
    else:
        text, sampler = resource(context, "", combined, "t")
    texel = "float" if is_shadow else numeric(scalar, 4).name
    rows = fetch_rows(shape, texel, sampler)
    if shape.name not in ("2DMS", "Buffer"):
        rows += sampling_rows(context, shape, texel, sampler)
    if shape.name == "2D" and not is_shadow and "(" not in sampler and context.chance(0.4):
        helper, precision = context.name("sample"), "mediump " * context.is_es
        text += f"\n{texel} {helper}({precision}{combined} s, vec2 at) {{ return texture(s, at); }}"
        rows += [f"{texel} {helper}({sampler}, $vec2)"] * 3
    Table("\n".join(f"- {row}" for row in rows)).offer(context, 8)
    return text


def image(context: Context) -> str:
    shape, scalar = pick_shape(context), context.pick((FLOAT, FLOAT, INT, UINT))
    if context.is_es and "MS" in shape.name:
        shape = SHAPES[0]
    texel_format = context.pick(FORMATS[scalar])
    is_single = texel_format.startswith("r32")
    access = context.perhaps(1 if context.is_es and not is_single else 0.4, "readonly", "writeonly")
    kind = f"{coherence(context, 0.3)}{access}{scalar.prefix}image{shape.name}"
    text, name = resource(context, f", {texel_format}", kind, "image")
    at = f"{name}, {hole(INT, min(shape.coordinates, 3))}{', $int' * ('MS' in shape.name)}"
    rows = [f"{shape.size} imageSize({name})"]
    if access != "writeonly ":
        rows += [f"{numeric(scalar, 4).name} imageLoad({at})"] * 2
    if access != "readonly ":
        rows.append(f"void imageStore({at}, {hole(scalar, 4)});")
    if not access and is_single and scalar is not FLOAT:
        rows.append(f"{scalar.name} imageAtomic$(Add|Max|Or|Exchange)({at}, {hole(scalar, 1)})")
    Table("\n".join(f"- {row}" for row in rows)).offer(context, 6)
    return text
