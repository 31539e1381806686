"""Statements that involve aliasing, other invocations, atomics or images."""

from ..generator.types import BOOL, FLOAT, INT, UINT, numeric
from ..program import Stage
from .data import declare, observe
from .marks import mark
from .paths import enter, path, reaches
from .state import WORKGROUP_WIDTH, State, Variable

ATOMICS = ("Add", "Min", "Max", "And", "Or", "Xor", "Exchange", "CompSwap")


def around(state: State, place: str, middle: str) -> str:
    """Accesses to a uint before and after something that may read or change it."""
    each = numeric(UINT)
    texts = [
        mark(f"{place} = {state.value(each, 0)};\n")
        if state.chance(0.4)
        else state.perhaps(0.7, observe(state, place, each))
        for _ in range(2)
    ]
    state.spend(6)
    return texts[0] + middle + texts[1]


def exchange(state: State) -> str | None:
    """Reads or writes the element of another invocation."""
    if not state.exchanged or not state.place.is_uniform:
        return None
    array, element = state.pick(state.exchanged)
    way = path(state, element, numeric(UINT), 0)
    other = f"{array}[id ^ {state.between(1, WORKGROUP_WIDTH - 1)}u]{way}"
    barrier = "barrier();\n" if array == "pool" else "memoryBarrierBuffer();\nbarrier();\n"
    state.spend(12)
    text = declare(state, numeric(UINT), state.value(numeric(UINT), 1))
    name = state.variables[-1].text
    action = state.pick((f"{name} += {other};\n", f"{other} = {name};\n", f"{other} ^= {name};\n"))
    own = f"{array}[id]{way}"
    if state.chance(0.5):
        return text + around(state, own, barrier + action + barrier)
    # What an optimizer would remember across the barriers is what the other has changed.
    text += f"{own} = {name} + id;\n{barrier}{other} += 1u + id;\n{barrier}"
    return text + observe(state, own, numeric(UINT))


def elements_that_may_meet(state: State) -> str | None:
    """Writes one element of a local array between accesses to another, which may be the same."""
    each, name = numeric(UINT), state.name("a")
    state.spend(8)
    text = f"uint {name}[2] = uint[2]({state.value(each, 0)}, u);\n"
    places = []
    for _ in range(2):
        text += declare(state, each, f"({state.value(each, 0)} + u / {state.between(1, 5)}u) & 1u")
        places.append(f"{name}[{state.variables[-1].text}]")
    text += f"{places[0]} = {state.value(each, 0)};\n{places[1]} += {state.between(1, 99)}u;\n"
    return text + observe(state, places[0], each)


def atomic(state: State) -> str | None:
    each = numeric(UINT)
    variables = [
        variable
        for variable in state.variables
        if variable.has_atomics and reaches(variable.type, each, is_written=True)
    ]
    if not variables:
        return None
    state.spend(8)
    if state.chance(0.25):  # all invocations share it, so the order must not matter
        return f"atomicAdd(total, {state.value(each, 1)});\n"
    target = enter(state, state.pick(variables), each, 0, is_written=True)
    if "memory model" in state.features and state.chance(0.5):
        order = "gl_ScopeQueueFamily, gl_StorageSemanticsNone, gl_SemanticsRelaxed"
        store = f"atomicStore({target}, {state.value(each, 0)}, {order});\n"
        load = f"u += atomicLoad({target}, {order});\n"
        return around(state, target, state.pick((store, load)))
    name = state.pick(ATOMICS)
    operands = ", ".join(state.value(each, 0) for _ in range(1 + (name == "CompSwap")))
    text = f"atomic{name}({target}, {operands})"
    if state.chance(0.4):
        return around(state, target, f"{text};\n")
    name = state.name("v")
    text = around(state, target, f"uint {name} = {text};\n")
    state.variables.append(Variable(name, each))
    return text


def image_access(state: State) -> str | None:
    if "images" not in state.features:
        return None
    each, text = numeric(UINT), ""
    texel = "picture, ivec2(id & 7u, id >> 3)"
    for _ in range(state.between(2, 3)):
        state.spend(8)
        match state.between(0, 4):
            case 0 | 1:
                text += mark(f"imageStore({texel}, uvec4({state.value(each, 0)}));\n")
            case 2:
                text += declare(state, each, f"imageAtomicAdd({texel}, {state.value(each, 0)})")
            case _:
                text += declare(state, each, f"imageLoad({texel}).x")
    return text


def subgroup_operation(state: State) -> str | None:
    """The same one inside a branch and outside it, where more invocations take part."""
    if "subgroups" not in state.features or not state.place.is_uniform:
        return None
    each = numeric(UINT)
    text = declare(state, each, state.value(each, 1))
    operand = state.variables[-1].text
    operation = state.pick(
        (
            f"subgroupAdd({operand})",
            f"subgroupExclusiveXor({operand})",
            f"subgroupBroadcastFirst({operand})",
            f"subgroupBallot({operand} > 2u).x",
            "subgroupBallot(true).x",
            "subgroupAdd(1u)",
            "uint(subgroupElect())",
            f"uint(subgroupAll({operand} > 1u))",
        )
    )
    state.spend(15)
    text += declare(state, each, operation if state.chance(0.6) else "0u")
    name = state.variables[-1].text
    text += f"if ({state.value(numeric(BOOL), 1)}) {name} += 3u * {operation};\n"
    return text + mark(state.perhaps(0.3, f"{name} ^= {operation};\n"))


def derivative(state: State) -> str | None:
    if "derivatives" not in state.features or not state.place.is_uniform:
        return None
    each = numeric(FLOAT, state.pick((1, state.rows)))
    name = state.pick(("dFdx", "dFdy", "fwidth")) + state.pick(("Fine", "Coarse"))
    state.spend(4)
    return declare(state, each, f"clamp({name}({state.value(each)}), -8.0, 8.0)")


def texture_access(state: State) -> str | None:
    if "textures" not in state.features:
        return None
    sampler = state.pick(("combined", "sampler2D(separate, nearest)"))
    point = f"{state.value(numeric(FLOAT, 2), 1)} * 0.5 + 0.03125"
    level = f"{state.value(numeric(INT), 0)} & 1"
    forms = [
        f"textureLod({sampler}, {point}, float({level}))",
        f"texelFetch({sampler}, {state.value(numeric(INT, 2), 0)} & 3, {level})",
        f"textureGather({sampler}, {point}, {state.between(0, 3)})",
        f"look_up(separate, nearest, {point})",
        f"vec4(textureSize({sampler}, {level}), 0, 1)",
    ]
    if "derivatives" in state.features and state.place.is_uniform and state.stage is Stage.frag:
        forms += [
            f"texture({sampler}, {point})",
            f"textureOffset({sampler}, {point}, ivec2(1))",
        ] * 2
    state.spend(12)
    return declare(state, numeric(FLOAT, 4), state.pick(forms))
