"""Structs, constants and the variables that are private to a shader."""

from .context import Context, Phase, Variable
from .literals import scalar_literal
from .types import BOOL, FLOAT, INT, UINT, Array, Numeric, Struct, Type, numeric


def declare(context: Context, variable: Variable, prefix: str = "v") -> str:
    """Names the variable, now and then like one of an outer scope, and makes it visible."""
    outer = context.variables[: context.place.scope_start]
    hidden = context.pick(outer) if outer and context.chance(0.08) else None
    if hidden and hidden.name[0] in "vg" and hidden.name[1:].isdigit():
        context.variables.remove(hidden)
        context.place.scope_start -= 1
        variable.name = hidden.name
    else:
        variable.name = context.name(prefix)
    context.variables.append(variable)
    return context.declarator(variable.type, variable.name)


def parts_of(whole: Type) -> list[Type]:
    if isinstance(whole, Array):
        return [whole.element] * whole.length
    if isinstance(whole, Struct):
        return [member for _, member in whole.members]
    if isinstance(whole, Numeric) and whole.is_matrix:
        return [numeric(whole.scalar, whole.rows)] * whole.columns
    if isinstance(whole, Numeric) and not whole.is_scalar:
        return [numeric(whole.scalar)] * whole.rows
    return []


def initializer(context: Context, wanted: Type, is_part: bool = False) -> str:
    may_be_null = wanted.is_plain and not is_part and context.phase is Phase.RUN_TIME
    if "null initializers" in context.features and may_be_null and context.chance(0.2):
        return "{}"
    parts = parts_of(wanted) if "initializer lists" in context.features else []
    if not parts or context.chance(0.7):
        return context.converted(wanted)
    context.depth -= 1
    text = ", ".join(initializer(context, each, is_part=True) for each in parts)
    context.depth += 1
    return f"{{{text}}}"


def part(context: Context) -> Type:
    """A type for a member or an element."""
    while True:
        chosen = context.type()
        # Bools make glslang copy by parts, and it stores inner parts without memory operands.
        if BOOL not in chosen.scalars or "memory model" not in context.features:
            return chosen


def member_list(context: Context, count: int) -> list[tuple[str, Type]]:
    return [(context.name("m"), part(context)) for _ in range(count)]


def struct(context: Context) -> str:
    declared = Struct(context.name("S"), member_list(context, context.between(1, 3)))
    context.add_aggregate(declared)
    lines = "".join(f"{context.declarator(member, name)};\n" for name, member in declared.members)
    return f"struct {declared.name} {{\n{lines}}};"


def add_array_type(context: Context) -> None:
    element = part(context)
    # glslang folds the constructor of an array of one array of matrices wrongly.
    context.add_aggregate(element.array(context.between(1 + isinstance(element, Array), 4)))


def constant(context: Context, phase: Phase = Phase.FOLDED) -> str | None:
    declared = context.type()
    if phase is Phase.SPECIALIZED:
        return derived_specialization(context)
    if not declared.is_plain:
        return None
    context.phase = phase
    value = initializer(context, declared)
    context.phase = Phase.RUN_TIME
    return f"const {declare(context, Variable('', declared, False, phase=phase), 'c')} = {value};"


def specialization(context: Context) -> str:
    scalar = context.pick((INT, UINT, BOOL, context.scalar("biuf")))
    variable = Variable("", numeric(scalar), False, phase=Phase.SPECIALIZED)
    declarator = declare(context, variable, "k")
    value = scalar_literal(context, scalar)
    return f"layout(constant_id = {context.names}) const {declarator} = {value};"


def specialized_value(context: Context, wanted: Numeric, depth: int) -> str:
    """Only what SPIR-V can specialize: integer and logical operations, and composites."""

    def operand(of: Numeric = wanted) -> str:
        return specialized_value(context, of, depth - 1)

    scalar, integer = wanted.scalar, numeric(context.scalar("iu"))
    known = [
        each.name
        for each in context.variables
        if each.type is wanted and each.phase <= Phase.SPECIALIZED
    ]
    if known and (depth <= 0 or context.chance(0.3)):
        return context.pick(known)
    if not wanted.is_scalar and (depth <= 0 or scalar.kind in "bf" or context.chance(0.5)):
        count = context.pick((1, wanted.rows))
        return f"{wanted.name}({', '.join(operand(numeric(scalar)) for _ in range(count))})"
    if depth <= 0 or scalar.kind == "f":
        return scalar_literal(context, scalar)
    match context.between(0, 6):
        case 0:
            return f"({operand(numeric(BOOL))} ? {operand()} : {operand()})"
        case 1:
            return f"{wanted.name}({operand(wanted.of(context.scalar('biu')))})"
        case 2:
            return f"({'!' if scalar is BOOL else context.pick('-~')}{operand()})"
        case 3:
            return f"{operand(numeric(scalar, 4))}.{'wxzy'[: wanted.rows]}"
    if scalar is not BOOL:
        return f"({operand()} {context.pick((*'+-*/%&|^', '<<', '>>'))} {operand()})"
    if context.chance(0.5):
        return f"({operand()} {context.pick(('&&', '||', '^^'))} {operand()})"
    return f"({operand(integer)} {context.pick(('<', '>=', '==', '!='))} {operand(integer)})"


def derived_specialization(context: Context) -> str:
    declared = context.vector()
    if declared.scalar.kind == "f" and declared.scalar is not FLOAT:
        declared = numeric(declared.scalar)  # glslang specializes no vector of these
    value = specialized_value(context, declared, 2)
    variable = Variable("", declared, False, phase=Phase.SPECIALIZED)
    return f"const {declare(context, variable, 'k')} = {value};"


def specialized_array(context: Context, storage: str) -> str:
    size = context.name("N")
    declared = Array(context.type(), 2, context.pick((size, f"{size} + 1", f"2 * {size}")))
    text = f"layout(constant_id = {context.names}) const int {size} = {context.between(2, 4)};\n"
    variable = Variable("", declared, is_shared=bool(storage))
    return f"{text}{storage}{declare(context, variable, 'g')};"


def private_variable(context: Context) -> str:
    declared = context.type()
    value = ""
    if declared.is_plain and context.chance(0.6):
        context.phase = Phase.FOLDED if context.is_es or context.chance(0.5) else Phase.RUN_TIME
        value = f" = {initializer(context, declared)}"
        context.phase = Phase.RUN_TIME
    return f"{declare(context, Variable('', declared), 'g')}{value};"


def stage_variable(context: Context, storage: str) -> str:
    variable = Variable("", context.type(), is_shared=storage == "shared")
    if not variable.type.is_plain:
        variable.type = context.numeric()
    layout = "layout(location = 1) " if storage == "rayPayloadInEXT" else ""
    return f"{layout}{storage} {declare(context, variable, 'g')};"
