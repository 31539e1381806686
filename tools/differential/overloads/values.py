"""Numeric types, the extensions that they need, and constants of them that include edge values."""

import re
from dataclasses import dataclass
from random import Random

ARITHMETIC = "GL_EXT_shader_explicit_arithmetic_types_"
SMALL_FLOATS = ("e5m2", "e4m3", "e2m1", "e3m2", "e2m3", "ue8m0", "mxint8")

FLOATS = [
    *("0.0", "-0.0", "1.0", "-1.0", "0.5", "-0.5", "1.5", "2.5", "-2.5", "0.1", "0.49999997"),
    *("3.14159265", "100.25", "65504.0", "65520.0", "6.0e-8", "8388609.0", "3.4028235e38"),
    *("1.0e-40", "-1.0e30", "(1.0 / 0.0)", "(-1.0 / 0.0)", "(0.0 / 0.0)"),
]
# glslang converts edge values to the small formats wrongly, whatever function takes them.
POWERS_OF_TWO = ["0.5", "1.0"]
DOUBLES = [*FLOATS, "1.7976931348623157e308lf", "4.9e-324lf", "0.1lf", "2251799813685248.5lf"]


@dataclass(frozen=True)
class Scalar:
    name: str
    prefix: str
    extension: str | None
    literals: list[str]


def integer(bits: int, is_signed: bool) -> Scalar:
    sign = "" if is_signed else "u"
    top = (1 << bits - is_signed) - 1
    numbers = [0, 1, 2, 3, 7, 31, 32, 100, top // 2 + 1, top // 3, top - 1, top]
    suffix = sign + ("l" if bits == 64 else "")
    literals = [f"{number}{suffix}" for number in numbers]
    if is_signed:
        literals += ["-1", "-2", "-77", f"-{top}{suffix} - 1"]
    if bits == 32:
        return Scalar(f"{sign}int", sign or "i", None, literals)
    return Scalar(f"{sign}int{bits}_t", f"{sign or 'i'}{bits}", f"{ARITHMETIC}int{bits}", literals)


SCALARS = {
    scalar.name: scalar
    for scalar in (
        Scalar("bool", "b", None, ["false", "true"]),
        Scalar("float", "", None, FLOATS),
        Scalar("double", "d", f"{ARITHMETIC}float64", DOUBLES),
        Scalar("float16_t", "f16", f"{ARITHMETIC}float16", FLOATS),
        Scalar("bfloat16_t", "bf16", "GL_EXT_bfloat16", FLOATS),
        *(Scalar(f"float{k}_t", f"f{k}", f"GL_EXT_float_{k}", POWERS_OF_TWO) for k in SMALL_FLOATS),
        *(integer(bits, is_signed) for bits in (8, 16, 32, 64) for is_signed in (True, False)),
    )
}
BY_PREFIX = {scalar.prefix: scalar for scalar in SCALARS.values()}


def components_of(type_name: str) -> tuple[Scalar, int] | None:
    """None unless the type is a scalar, a vector of any kind, or a matrix."""
    if type_name in SCALARS:
        return SCALARS[type_name], 1
    if match := re.fullmatch(r"(\w*)vec(\d)", type_name):
        return BY_PREFIX[match[1]], int(match[2])
    if match := re.fullmatch(r"(\w*)mat(\d)(?:x(\d))?", type_name):
        return BY_PREFIX[match[1]], int(match[2]) * int(match[3] or match[2])
    if match := re.fullmatch(r"(?:vector|coopvecNV)<(\w+), (\d+)>", type_name):
        return SCALARS[match[1]], int(match[2])
    return None


def constant(type_name: str, chance: Random, literals: list[str] | None = None) -> str:
    if match := re.fullmatch(r"(.+)\[(\d+)\]", type_name):
        parts = [constant(match[1], chance, literals) for _ in range(int(match[2]))]
        return f"{type_name}({', '.join(parts)})"
    components = components_of(type_name)
    assert components, type_name
    scalar, count = components
    parts = [f"{scalar.name}({chance.choice(literals or scalar.literals)})" for _ in range(count)]
    return parts[0] if type_name == scalar.name else f"{type_name}({', '.join(parts)})"
