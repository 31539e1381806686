"""The inputs and outputs that a shader declares."""

from ..program import Stage
from .context import Context, Variable
from .stages import STAGES
from .types import FLOAT, INT, UINT, Array, Struct, Type

LOCATIONS_APART = 8  # enough for any type that `varying_type` picks


def varying_type(context: Context, may_be_compound: bool) -> Type:
    while True:
        declared = context.numeric("iuf") if may_be_compound else context.vector("iuf")
        if declared.scalar in (FLOAT, INT, UINT) or (declared.scalar.bits == 16):
            break
    if may_be_compound and not declared.is_matrix and context.chance(0.15):
        return declared.array(2)
    return declared


def interpolation(context: Context, declared: Type, direction: str) -> str:
    if is_at_edge(context, direction):
        return ""
    if context.stage is Stage.frag and any(scalar.is_integer for scalar in declared.scalars):
        return "flat "
    words = ["flat", "smooth", "centroid"] + ([] if context.is_es else ["noperspective", "sample"])
    return context.perhaps(0.25, *words)


def is_at_edge(context: Context, direction: str) -> bool:
    """Vertex inputs and fragment outputs face the application, and have the fewest forms."""
    return context.stage is (Stage.vert if direction == "in" else Stage.frag)


def block(context: Context, direction: str, name: str) -> tuple[Type, str]:
    members = [(context.name("m"), varying_type(context, True)) for _ in range(2)]
    lines = "".join(
        f"{interpolation(context, member, direction)}{context.declarator(member, field)};\n"
        for field, member in members
    )
    text = f"{direction} {context.name('Varyings')} {{\n{lines}}} {name}"
    return Struct("", members, is_value=False), text


def struct(context: Context, direction: str, name: str) -> tuple[Type, str]:
    members = [(context.name("m"), varying_type(context, False)) for _ in range(2)]
    lines = " ".join(f"{context.declarator(member, field)};" for field, member in members)
    declared = Struct(context.name("Varying"), members)
    head = qualifiers(context, declared, direction)
    return declared, f"{head} struct {declared.name} {{ {lines} }} {name}"


def qualifiers(context: Context, declared: Type, direction: str) -> str:
    text = ""
    if direction == "out":
        text = context.precise() + context.perhaps(
            0.1 * (context.stage is not Stage.frag), "invariant"
        )
    return f"{text}{interpolation(context, declared, direction)}{direction}"


def varying(context: Context, direction: str, location: int, dimension: str) -> str:
    is_edge = is_at_edge(context, direction)
    name = context.name(direction)
    if not is_edge and context.version not in (310, 430) and context.chance(0.2):
        declared, text = block(context, direction, name)
    elif not is_edge and not dimension and "structs" in context.features and context.chance(0.15):
        declared, text = struct(context, direction, name)
    else:
        declared = varying_type(context, not is_edge and not dimension)
        text = f"{qualifiers(context, declared, direction)} {context.declarator(declared, name)}"
    variable = Variable(name, Array(declared, 3, "") if dimension else declared, direction == "out")
    # In ESSL, glslang refuses a variable index into even a vector that is a fragment output.
    variable.takes_any_index = not (context.is_es and is_edge and direction == "out")
    context.variables.append(variable)
    return f"layout(location = {location}) {text}{dimension};"


def varyings(context: Context) -> list[str]:
    facts = STAGES[context.stage]
    lines = []
    for direction, dimension in (("in", facts.user_inputs), ("out", facts.user_outputs)):
        if dimension is not None:
            apart = 1 if (context.stage, direction) == (Stage.frag, "out") else LOCATIONS_APART
            for number in range(context.between(1, 3)):
                lines.append(varying(context, direction, number * apart, dimension))
    return lines
