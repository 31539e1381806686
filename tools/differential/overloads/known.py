"""The calls that differ on purpose. docs/compatibility.md has each kind."""

import re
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
    outcomes: tuple[Outcome, ...] = DIFFERENT


# A constant argument starts with its type, and the name of no variable does.
CONSTANT = r"\((?!the_|specialized_)"

KNOWN = [
    Known(
        "the reference folds abs or sign wrongly",
        rf"\b(abs|sign){CONSTANT}(vector<)?i(nt)?(8|16|64)",
    ),
    Known("the reference folds a small float's bits wrongly", rf"Bits\w+EXT{CONSTANT}"),
    Known("the reference drops a bias", r"texture\(the_samplerCubeArrayShadow"),
    Known(
        "the reference's texel is of no type",
        r"sparseTextureGrad\w+\(the_f16samplerCubeArrayShadow",
    ),
    Known("the reference omits the memory model", r"coopvecNV<[^>]*>\("),
    Known(
        "the reference lacks 64-bit cooperative vectors",
        r"coopvecNV<(double|u?int64)",
        (Outcome.ACCEPTS,),
    ),
    Known(
        "the reference gives a written long vector the first argument's precision",
        r"(low|medium)p vector<.*\b(modf|frexp|uaddCarry|usubBorrow|[iu]mulExtended)\(",
        (Outcome.DIFFERENT,),
    ),
    Known("the reference misspells a name", r"halfBitsToInt16\(", (Outcome.ACCEPTS,)),
]


def known_difference(call: Call, setting: Setting, outcome: Outcome) -> str | None:
    has_derivatives = setting.stage is Stage.frag or "derivative_group" in "".join(
        call.declarations
    )
    names = {parameter.name for parameter in call.overload.parameters}
    is_implicit = bool(names & {"bias", "lod_clamp"}) and not names & {"gradient_x", "matrix"}
    if outcome in DIFFERENT and is_implicit and not has_derivatives:
        return "the reference keeps a bias or clamp without derivatives"
    for known in KNOWN:
        if outcome in known.outcomes and re.search(known.statement, " ".join(call.statements)):
            return known.kind
    return None
