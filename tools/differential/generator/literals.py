"""Literals, and values of any type that are made of them."""

from .context import Context
from .types import BOOL, Array, Numeric, Reference, Scalar, Struct, Type

FLOATS = ("0.0", "1.0", "1.0", "2.0", "0.5", "0.1", "3.", ".25", "3.14159265", "1e-3", "2.5E2")
EXTREME_FLOATS = ("1e10", "3.4e38", "1e-38", "1e-42", "16777217.0", "4294967296.0", "65504.0")


def integer(context: Context, scalar: Scalar) -> str:
    if "extreme values" not in context.features or context.chance(0.6):
        return str(context.pick((0, 1, 1, 2, 3, 4, 5, 7, 8, 16, 31, 100)))
    top = 1 << scalar.bits - (scalar.kind == "i")
    half = top >> 1 | (scalar.bits == 64)  # glslang takes a multiple of 2**32 for a zero divisor
    number = context.pick((top - 1, half, context.between(0, half) | 1))
    return context.pick(("{}", "{:#x}", "0{:o}")).format(number)


def scalar_literal(context: Context, scalar: Scalar) -> str:
    if scalar is BOOL:
        return context.pick(("true", "false"))
    if scalar.is_integer:
        digits = integer(context, scalar)
    else:
        is_extreme = "extreme values" in context.features and context.chance(0.2)
        digits = context.pick(EXTREME_FLOATS if is_extreme and scalar.bits > 16 else FLOATS)
    is_negative = scalar.kind != "u" and context.chance(0.15)
    if scalar.suffix is None or (context.is_es and scalar.is_integer and scalar.bits == 16):
        return f"{scalar.name}({'-' * is_negative}{digits})"
    return f"(-{digits}{scalar.suffix})" if is_negative else digits + scalar.suffix


def literal(context: Context, wanted: Type) -> str:
    if isinstance(wanted, Numeric):
        if wanted.is_scalar:
            return scalar_literal(context, wanted.scalar)
        count = wanted.components if wanted.components <= 4 and context.chance(0.5) else 1
        parts = [scalar_literal(context, wanted.scalar) for _ in range(count)]
    elif isinstance(wanted, Array):
        parts = [literal(context, wanted.element) for _ in range(wanted.length)]
    elif isinstance(wanted, Struct):
        parts = [literal(context, member) for _, member in wanted.members]
    else:
        assert isinstance(wanted, Reference)
        parts = ["address"]  # glslang crashes on a member of a constant reference
    return f"{wanted.name}({', '.join(parts)})"
