"""Statements that declare, change and observe variables.

What a program computes reaches its output through `trace`, a hash of the values observed.
"""

from ..generator.types import FLOAT, INT, UINT, Array, Numeric, Type, numeric
from .constants import constant, literal
from .marks import mark
from .paths import access, enter, part_type, scalars_of, writable
from .state import State, Variable
from .values import call_of, change, may_call


def trace(state: State, bits: str) -> str:
    state.spend()
    # With a sum, lavapipe would spend minutes on reassociating an unrolled loop.
    return mark(f"trace = trace * 33u ^ {bits};\n")


def observe(state: State, text: str, observed: Type, most: int = 4) -> str:
    """Some of the scalars, so that the others may be dead. The text has no side effect."""
    if not state.place.is_traced:
        return ""
    scalars = scalars_of(text, observed)
    lines = []
    for leaf, each in state.random.sample(scalars, min(most, len(scalars))):
        if each.scalar.kind == "f":
            lines.append(trace(state, f"uint(int({leaf} * {literal(each.scalar, 4)}))"))
        elif each.scalar.bits == 64:
            lines.append(trace(state, f"uint({leaf}) + 3u * uint({leaf} >> 32)"))
        else:
            lines.append(trace(state, leaf if each.scalar is UINT else f"uint({leaf})"))
    return "".join(lines)


def observe_since(state: State, first: int) -> str:
    """The variables of a scope that ends."""
    return "".join(
        observe(state, each.text, each.type, state.between(2, 4))
        for each in state.variables[first:]
        if state.chance(0.85)
    )


def declare(state: State, declared: Type, text: str) -> str:
    # Lavapipe ignores a precision, but an optimizer must carry it along.
    is_32_bit = isinstance(declared, Numeric) and declared.scalar in (INT, UINT, FLOAT)
    qualifier = state.perhaps(0.15 * (is_32_bit and "precisions" in state.features), "mediump ")
    name = state.name("v")
    state.variables.append(Variable(name, declared))
    return f"{qualifier}{declared.name} {name} = {text};\n"


def local(state: State) -> str:
    declared = state.type()
    is_constant = state.chance(0.2)
    return declare(
        state, declared, constant(state, declared) if is_constant else state.value(declared)
    )


def late_local(state: State) -> str:
    """One that starts undefined, and is written in branches, in a loop, piecemeal or in part."""
    declared, name = state.type(), state.name("v")
    usable = Variable(name, declared)
    scalars = scalars_of(name, declared)
    if state.chance(0.35):
        condition, first, second = state.condition(), state.value(declared), state.value(declared)
        text = f"if ({condition}) {name} = {first}; else {name} = {second};\n"
    elif isinstance(declared, Array):
        if state.chance(0.3):
            declared = Array(declared.element, 1, "size")
            usable = Variable(name, declared)
        with state.scope() as place:
            place.repeats *= 3
            state.variables.append(Variable(i := state.name("i"), numeric(INT), is_writable=False))
            text = f"{state.perhaps(0.6, '[[unroll]] ')}for (int {i} = 0; {i} < {name}.length(); "
            text += f"{i}++) {name}[{i}] = {state.value(declared.element)};\n"
    elif 1 < len(scalars) <= 4 and state.chance(0.7):
        state.random.shuffle(scalars)
        text = "".join(f"{leaf} = {state.value(each, 1)};\n" for leaf, each in scalars)
    else:
        usable = Variable(*state.pick(scalars))
        text = f"do {{ {usable.text} = {state.value(usable.type)}; }} while (false);\n"
    state.variables.append(usable)
    return f"{declared.name} {name};\n{text}"


def assignment(state: State) -> str | None:
    if not (variable := writable(state)):
        return None
    part = part_type(state, variable.type)
    target = enter(state, variable, part, state.between(1, 2), is_written=True)
    may_add = "[" not in target and state.chance(0.4)
    if may_add and isinstance(part, Numeric) and part.scalar.kind == "f" and not part.is_matrix:
        limits = f"{literal(part.scalar, -8)}, {literal(part.scalar, 8)}"
        return f"{target} += {state.value(part)}, {target} = clamp({target}, {limits});\n"
    return f"{change(state, target, part, state.between(1, 2))};\n"


def observation(state: State) -> str:
    variable = state.pick(state.variables)
    part = part_type(state, variable.type, stop=0)
    if state.chance(0.5):
        return observe(state, enter(state, variable, part, 0, is_written=False), part)
    with state.scope():
        text = declare(state, part, state.value(part, 2))
        return f"{{\n{text}{observe(state, state.variables[-1].text, part)}}}\n"


def rotation(state: State) -> str | None:
    """In a loop, this makes phis that read each other."""
    if not (variable := writable(state)):
        return None
    part = part_type(state, variable.type, stop=0.7)
    places = [enter(state, variable, part, 0, is_written=True)]
    places += [access(state, part, 0, is_written=True) or "" for _ in range(state.between(1, 2))]
    if len(set(places)) == 1:
        return None
    name = state.name("t")
    moves = zip(places, [*places[1:], name], strict=True)
    return f"{{ {part.name} {name} = {places[0]}; {''.join(f'{a} = {b}; ' for a, b in moves)}}}\n"


def interference(state: State) -> str | None:
    """Two accesses of one place, and between them one that may be to the same."""
    candidates = [each for each in state.variables if each.is_writable and each.type.components > 1]
    if not candidates or not state.place.is_traced:
        return None
    variable = state.pick(candidates)
    twins = [each for each in candidates if each.type is variable.type and "[id]" in each.text]
    other = state.pick(twins) if variable in twins else variable
    part = part_type(state, variable.type, stop=0)
    with state.scope():
        text = ""
        for _ in range(2):
            index = f"{state.value(numeric(INT), 0)} & 1"
            text += f"int {(name := state.name('k'))} = {index};\n"
            state.variables.append(Variable(name, numeric(INT), is_writable=False, bound=2))
        first = enter(state, variable, part, 0, is_written=True)
        for target in (first, enter(state, other, part, 0, is_written=True), first):
            state.spend(2)
            if state.chance(0.5):
                text += mark(f"{change(state, target, part, 0)};\n")
            else:
                text += observe(state, target, part)
        return f"{{\n{text}{observe(state, first, part)}}}\n"


def invocation(state: State) -> str | None:
    functions = [
        each
        for each in state.functions
        if may_call(state, each) and (state.place.is_uniform or not each.needs_uniform_flow)
    ]
    if not functions or not (text := call_of(state, function := state.pick(functions), 1)):
        return None
    if function.result and state.chance(0.9):
        return declare(state, function.result, text)
    return f"{text};\n"


def two_results(state: State) -> str | None:
    """A built-in with an out parameter."""
    rows = state.pick((1, state.rows))
    if FLOAT in state.scalars and state.chance(0.4):
        each = numeric(FLOAT, rows)
        is_modf = state.chance(0.5)
        if not (target := access(state, each if is_modf else each.of(INT), 1, is_written=True)):
            return None
        if is_modf:
            return declare(state, each, f"modf({state.value(each)}, {target})")
        return declare(state, each, f"floor(8.0 * frexp({state.value(each)}, {target}))")
    name = state.pick(("uaddCarry", "usubBorrow", "umulExtended", "imulExtended"))
    each = numeric(INT if name[0] == "i" else UINT, rows)
    first, second = (access(state, each, 1, is_written=True) for _ in range(2))
    if not first:
        return None
    text = f"{name}({state.value(each, 1)}, {state.value(each, 0)}, {first}"
    return f"{text}, {second});\n" if "mul" in name else declare(state, each, f"{text})")
