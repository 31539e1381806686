"""Statements on constants that only an optimizer sees as such, and on floats that round."""

import re

from ..generator.types import DOUBLE, FLOAT, HALF, INT, UINT, numeric
from .constants import constant
from .data import declare, observe, trace
from .marks import mark
from .state import State

# Of a in (0, 1), b in (1, 4) and a vec3 v. A driver folds them too, to about the same value.
INEXACT = """
sin(b) cos(b) tan(a) asin(a) acos(a) atan(b) atan(a,-b) sinh(a) cosh(a) tanh(a) asinh(b) acosh(b)
atanh(a) exp(a) exp2(b) log(b) log2(a) pow(b,a) sqrt(b) inversesqrt(b) radians(b) degrees(a)
round(b*3.0) a/b mod(-b,a) smoothstep(a,b,1.0) mix(a,b,0.3) length(v) distance(v,v.zxy)
normalize(v).y faceforward(v,v.yzx,-v).x refract(normalize(v),vec3(0,0,-1),a).z
inverse(mat2(b,a,-a,b))[1].x unpackUnorm4x8(packUnorm4x8(vec4(a,b,-a,0.5))).x
unpackSnorm4x8(packSnorm4x8(vec4(a,-b,-a,0))).z unpackSnorm2x16(packSnorm2x16(vec2(a,-b))).y
unpackUnorm2x16(packUnorm2x16(v.xy)).x unpackHalf2x16(packHalf2x16(v.xy)).y
"""

# $ is an operand, x the same one each time, and # a constant.
ROUNDING = """
($+$) ($-$) ($*$) ($*$+$) (($+#)+#) (($*#)*#) ((x+$)-x) (x*#+x*#) ($*#) (#-$) (-($-$)) ($+0.0)
($-0.0) (0.0-$) ($+(-0.0)) ($*0.0) ($*1.0) ($*(-1.0)) (x-x) (x+x) ($/4.0) (-(-$)) ($<$?$:$)
(!($<$)?$:#) (!($>=#)?$:#) (x==x?$:#) (x!=x?#:$) (isnan($)?#:$) (isinf($)?#:$)
"""
CONSTANTS = ("0.1", "3.0", "(-0.7)", "1e-3", "16777216.0", "1.0000001", "1e10", "0.0")
SPECIALS = ("0x80000000u", "0u", "0x7f800000u", "0xff800000u", "0x7fc00000u")


def on_constants(state: State) -> str | None:
    """It costs a driver little, however much is computed."""
    if not state.place.is_traced or state.place.repeats > 4:
        return None
    fuel = state.fuel
    with state.scope() as place:
        place.is_constant, state.variables, state.recent = True, [], []
        text = ""
        types = [numeric(UINT), numeric(INT), state.vector(), state.vector(), state.type()]
        for each in types + types[2:4]:
            text += mark(declare(state, each, constant(state, each)))
        for _ in range(4):
            state.fuel, each = 20, state.pick(types[1:4])
            line = declare(state, each, state.value(each, state.between(1, 2)))
            text += mark(line + observe(state, state.variables[-1].text, each))
    state.fuel = fuel
    state.spend(12)
    return f"{{\n{text}}}\n"


def inexact_function(state: State) -> str | None:
    if not state.place.is_traced or FLOAT not in state.scalars:
        return None
    a, b = state.random.uniform(0.05, 0.95), state.random.uniform(1.05, 4)
    lines = [
        trace(state, f"uint(int(({state.pick(INEXACT.split())}) * 8.0 + 0.37))") for _ in range(2)
    ]
    return f"{{\nfloat a = {a:.6f}, b = {b:.6f};\nvec3 v = vec3(a, -b, 0.5);\n{''.join(lines)}}}\n"


def rounding(state: State) -> str | None:
    """Precise arithmetic on any floats; under float controls, on NaN, infinity and -0 too."""
    if not state.place.is_traced or FLOAT not in state.scalars:
        return None
    has_specials = "float controls" in state.features
    text = ""
    for name in "ab":
        bits = state.value(numeric(UINT), 0)
        chosen = f"({bits} * 0x9e3779b1u & 0x83ffffffu) | 0x3c000000u"
        if has_specials:
            chosen = f"({bits} & 1u) == 0u ? {state.pick(SPECIALS)} : {chosen}"
        text += f"float {name} = uintBitsToFloat({chosen});\n"
    text += f"float c = {state.pick(CONSTANTS)};\n"

    def formula(depth: int) -> str:
        if depth == 0:
            return state.pick("aabc")
        state.spend(2)
        same = formula(0)
        holes = {"x": lambda: same, "#": lambda: state.pick(CONSTANTS)}
        return re.sub(
            r"[$#x]",
            lambda found: holes.get(found[0], lambda: formula(state.between(0, depth - 1)))(),
            state.pick(ROUNDING.split()),
        )

    result = formula(2)
    if not has_specials and (wider := state.pick(state.scalars)) in (DOUBLE, HALF):
        result = f"float({wider.name}(c * 1e-7 + 0.1) * {wider.name}(0.3)) + {result}"
    text += f"precise float p = {result};\n"
    state.spend(10)
    bits = "(isnan(p) ? 1u : floatBitsToUint(p))" if has_specials else "(floatBitsToUint(p) << 1)"
    return f"{{\n{text}{trace(state, bits)}{trace(state, 'uint(p < 0.0)')}}}\n"
