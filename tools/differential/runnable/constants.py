"""Constants, mostly those that invite folding and identities."""

from ..generator.types import Array, Numeric, Scalar, Struct, Type
from .state import State


def literal(scalar: Scalar, value: float) -> str:
    """An integer wraps round to its type."""
    if scalar.kind == "b":
        return "true" if value else "false"
    if scalar.kind == "f":
        return f"({float(value)}{scalar.suffix})" if value < 0 else f"{float(value)}{scalar.suffix}"
    half = 1 << scalar.bits - 1
    number = int(value) % (2 * half)
    if scalar.kind == "i" and number >= half:
        number -= 2 * half
    if scalar.bits < 32:
        return f"{scalar.name}({number})"
    if number == -half:
        return f"{scalar.name}({half:#x}{'ul' if scalar.bits == 64 else 'u'})"
    return f"({number}{scalar.suffix})" if number < 0 else f"{number}{scalar.suffix}"


def number(state: State, scalar: Scalar) -> float:
    if scalar.kind == "b":
        return state.between(0, 1)
    if scalar.kind == "f":
        return state.pick((0, 1, -1, 2, 0.5)) if state.chance(0.5) else state.between(-32, 32) / 4
    draw = state.random.random()
    if draw < 0.3:
        return state.pick((0, 1, 1, -1))
    if draw < 0.65:
        return state.between(-3, 9)
    if draw < 0.9:
        power = state.pick(
            (scalar.bits - 1, state.between(1, 5), state.between(1, scalar.bits - 1))
        )
        return state.pick((1 << power, 1 << power, (1 << power) - 1, -(1 << power)))
    return state.random.getrandbits(scalar.bits)


def divisor(state: State, scalar: Scalar) -> float:
    """Neither 0, nor the -1 by which the least integer cannot be divided."""
    value = int(number(state, scalar)) % (1 << scalar.bits)
    overflows = scalar.kind == "i" and value == (1 << scalar.bits) - 1
    return state.pick((2, 4, 8)) if value == 0 or overflows else value


def shift(state: State, scalar: Scalar) -> float:
    return state.pick((0, 1, 2, scalar.bits - 1, state.between(0, scalar.bits - 1)))


def parts(whole: Type) -> list[Type]:
    """Of an array or a struct."""
    if isinstance(whole, Array):
        return [whole.element] * whole.length
    assert isinstance(whole, Struct)
    return [member for _, member in whole.members]


def vector_of(wanted: Numeric, values: list[float]) -> str:
    texts = ", ".join(literal(wanted.scalar, value) for value in values)
    return texts if wanted.is_scalar else f"{wanted.name}({texts})"


def constant(state: State, wanted: Type) -> str:
    if not isinstance(wanted, Numeric):
        return f"{wanted.name}({', '.join(constant(state, part) for part in parts(wanted))})"
    count = state.pick((1, wanted.components))
    return vector_of(wanted, [number(state, wanted.scalar) for _ in range(count)])
