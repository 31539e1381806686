"""The calls that differ on purpose. docs/compatibility.md has each kind."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ..judge import Outcome
from ..program import Stage
from .calls import Call
from .settings import Setting

# Vulkan's validator refuses every module with a 16-bit sampler.
DIFFERENT = (Outcome.DIFFERENT, Outcome.INVALID)


@dataclass(frozen=True)
class Known:
    kind: str
    statement: str  # a pattern of the call and the declarations of its arguments
    example: str  # one of signatures, among whose calls is one that shows the fault
    outcomes: tuple[Outcome, ...] = DIFFERENT
    applies: Callable[[Call, Setting], bool] = lambda call, setting: True


def needs_absent_derivatives(call: Call, setting: Setting) -> bool:
    names = {parameter.name for parameter in call.overload.parameters}
    is_implicit = bool(names & {"bias", "lod_clamp"}) and not names & {"gradient_x", "matrix"}
    has_groups = "derivative_group" in "".join(call.declarations)
    return is_implicit and setting.stage is not Stage.frag and not has_groups


def has_bias(call: Call, _: Setting) -> bool:
    return any(parameter.name == "bias" for parameter in call.overload.parameters)


# A constant argument starts with its type, and the name of no variable does.
CONSTANT = r"\((?!the_|specialized_)"

KNOWN = [
    Known(
        "glslang keeps a bias or clamp without derivatives",
        r"[tT]exture\w*\(",
        r"^texture\w*\((f16)?sampler2D, ",
        applies=needs_absent_derivatives,
    ),
    Known(
        "glslang folds abs or sign wrongly",
        rf"\b(abs|sign){CONSTANT}(vector<)?i(nt)?(8|16|64)",
        r"^(abs|sign)\(int(8|16|64)",
        (Outcome.DIFFERENT,),
    ),
    Known(
        "glslang folds a small float's bits wrongly",
        rf"Bits\w+EXT{CONSTANT}",
        r"^\w+Bits\w+EXT\(\w*vec2",
        (Outcome.DIFFERENT,),
    ),
    Known(
        "glslang drops a bias",
        r"texture\(the_samplerCubeArrayShadow",
        r"^texture\(samplerCubeArrayShadow",
        (Outcome.DIFFERENT,),
        has_bias,
    ),
    Known(
        "glslang's texel is of no type",
        r"sparseTextureGrad\w+\(the_f16samplerCubeArrayShadow",
        r"^sparseTextureGrad\w+\(f16samplerCubeArrayShadow",
    ),
    Known(
        "glslang omits the memory model",
        r"\bcoopVec\w+NV\(coopvecNV<[^>]*>\(",
        r"^coopVecStoreNV\(",
        (Outcome.DIFFERENT,),
    ),
    Known(
        "glslang lacks 64-bit cooperative vectors",
        r"\b(min|max|clamp|step|fma)\(.*coopvecNV<(double|u?int64)"
        r"|coopvecNV<(double|u?int64).*\b(min|max|clamp|step|fma)\(",
        r"^min\(coopvecNV",
        (Outcome.ACCEPTS,),
    ),
    Known(
        "glslang gives a written long vector the first argument's precision",
        r"(low|medium)p vector<.*\b(modf|frexp|uaddCarry|usubBorrow|[iu]mulExtended)\(",
        r"^(modf|frexp|uaddCarry|usubBorrow|[iu]mulExtended)\(vector<",
        (Outcome.DIFFERENT,),
    ),
    Known(
        "glslang misspells a name",
        r"halfBitsToInt16\(",
        r"^halfBitsToInt16\(",
        (Outcome.ACCEPTS,),
        lambda call, _: call.overload.types[1] == "f16vec3",
    ),
]


def known_difference(call: Call, setting: Setting, outcome: Outcome) -> str | None:
    text = " ".join(call.statements)
    for known in KNOWN:
        is_candidate = outcome in known.outcomes and re.search(known.statement, text)
        if is_candidate and known.applies(call, setting):
            return known.kind
    return None
