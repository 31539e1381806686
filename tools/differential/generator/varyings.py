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
    if context.stage is (Stage.vert if direction == "in" else Stage.frag):
        return ""
    if context.stage is Stage.frag and any(scalar.is_integer for scalar in declared.scalars):
        return "flat "
    words = ["flat", "smooth", "centroid"] + ([] if context.is_es else ["noperspective", "sample"])
    return context.perhaps(0.25, *words)


def varying(context: Context, direction: str, location: int, dimension: str) -> str:
    is_edge = context.stage is (Stage.vert if direction == "in" else Stage.frag)
    head = f"layout(location = {location}) "
    name = context.name(direction)
    if not is_edge and context.version not in (310, 430) and context.chance(0.2):
        members = [(context.name("m"), varying_type(context, True)) for _ in range(2)]
        lines = "".join(
            f"{interpolation(context, member, direction)}{context.declarator(member, field)};\n"
            for field, member in members
        )
        declared: Type = Struct("", members, is_value=False)
        text = f"{head}{direction} {context.name('Varyings')} {{\n{lines}}} {name}{dimension};"
    else:
        declared = varying_type(context, not is_edge and not dimension)
        if direction == "out":
            head += context.precise() + ("" if is_edge else context.perhaps(0.1, "invariant"))
        head += interpolation(context, declared, direction)
        text = f"{head}{direction} {context.declarator(declared, name)}{dimension};"
    declared = Array(declared, 3, "") if dimension else declared
    # In ESSL, glslang refuses a variable index into even a vector that is a fragment output.
    takes_any_index = not (context.is_es and is_edge and direction == "out")
    variable = Variable(name, declared, direction == "out", takes_any_index=takes_any_index)
    context.variables.append(variable)
    return text


def varyings(context: Context) -> list[str]:
    facts = STAGES[context.stage]
    lines = []
    for direction, dimension in (("in", facts.user_inputs), ("out", facts.user_outputs)):
        if dimension is not None:
            apart = 1 if (context.stage, direction) == (Stage.frag, "out") else LOCATIONS_APART
            for number in range(context.between(1, 3)):
                lines.append(varying(context, direction, number * apart, dimension))
    return lines
