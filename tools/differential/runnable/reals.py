"""Floats that are computed without rounding, so that no driver's choices can show."""

import re
from dataclasses import dataclass

from ..generator.types import BOOL, INT, Numeric, numeric
from .constants import constant, literal
from .state import State

TAME_LIMIT, TAME_FRACTION = 8, 2


@dataclass(frozen=True)
class Real:
    text: str
    limit: float = TAME_LIMIT  # of the magnitude
    fraction: int = TAME_FRACTION  # how many bits follow the point


@dataclass(frozen=True)
class Form:
    """$A is a value of the type, $X one that repeats, $S one of its scalar, $K a constant, $B a
    selector, $V a vector, $M a square matrix, and #n a literal. The result is at most a sum of
    `terms` products of `degree` operands, with `finer` more bits after the point."""

    text: str
    terms: int = 1
    degree: int = 1
    finer: int = 0
    rows: tuple[int, ...] = (1, 2, 3, 4)


VECTORS = (2, 3, 4)
FORMS = [
    *[Form("($A + $A)", 2), Form("($A - $A)", 2), Form("($A * $A)", degree=2)] * 3,
    *[Form(f"{name}($A)") for name in ("abs", "sign", "floor", "ceil", "trunc", "roundEven")],
    *[Form(f"{name}($A, $A)") for name in ("min", "max", "step")],
    *[Form(text) for text in ("fract($A)", "(-$A)", "(-(-$A))", "abs(-$A)", "mix($A, $A, $B)")],
    *[Form(text) for text in ("($A * #1)", "($A * #0)", "($A * #-1)", "($A / #1)", "($A / #-1)")],
    *[Form(text) for text in ("($A + #0)", "($A - #0)", "(#0 - $A)", "($X - $X)", "min($X, $X)")],
    *[Form(text) for text in ("clamp($A, #-1, #2.5)", "clamp($A, #0, #1)", "max($A, $K)")],
    *[Form(text, 2) for text in ("($A + $K)", "($K - $A)", "($A * #2)", "((-$A) + $A)")],
    *[Form(text, 3) for text in ("mix($A, $A, #0)", "mix($A, $A, #1)", "(($A + $K) - $K)")],
    *[Form(text, 2, finer=2) for text in ("($A / #4)", "mod($A, #2)", "($A / #0.5)")],
    *[Form(text, degree=2) for text in ("($A * $K)", "($S * $A)", "((-$A) * (-$A))")],
    *[Form(text, 2, 2) for text in ("fma($A, $A, $A)", "fma($A, $K, $K)", "($A * $A - $A)")],
    Form("mix($A, $A, #0.25)", 3, finer=2),
    Form("ldexp($A, -1)", finer=1, rows=(1,)),
    Form("dot($V, $V)", 4, 2, rows=(1,)),
    Form("determinant($M)", 2, 2, rows=(1,)),
    Form("cross($A, $A)", 2, 2, rows=(3,)),
    Form("reflect($A, $K)", 9, 3, rows=(1, 2)),
    *[Form(text, 4, 2, rows=VECTORS) for text in ("($M * $A)", "($A * $M)", "($M * $M)[1]")],
    *[Form(text, 2, rows=VECTORS) for text in ("($M + $M)[0]", "($M - $S)[1]")],
    *[Form(text, 1, 2, rows=VECTORS) for text in ("($M * $S)[1]", "outerProduct($A, $A)[1]")],
    Form("matrixCompMult($M, $M)[0]", 1, 2, rows=VECTORS),
]

HOLE = re.compile(r"\$.|#-?\d+(?:\.\d+)?")


def tame(state: State, real: Real, wanted: Numeric) -> str:
    def spell(value: float) -> str:
        return literal(wanted.scalar, value)

    text = real.text
    if real.fraction > TAME_FRACTION:
        text = f"(floor({text} * {spell(4)}) * {spell(0.25)})"
        state.spend(2)
    if real.limit <= TAME_LIMIT:
        return text
    state.spend(2)
    if real.limit <= 2 * TAME_LIMIT:
        return f"clamp({text}, {spell(-8)}, {spell(8)})"
    return f"(fract({text} * {spell(0.125)}) * {spell(8)})"


def operand(state: State, hole: str, wanted: Numeric, depth: int) -> Real:
    if hole in ("$A", "$X"):
        return real(state, wanted, depth)
    if hole == "$K":
        return Real(constant(state, wanted))
    if hole[0] == "#":
        return Real(literal(wanted.scalar, float(hole[1:])))
    side = max(wanted.rows, 2)
    types = {
        "$S": numeric(wanted.scalar),
        "$B": wanted.of(BOOL),
        "$V": numeric(wanted.scalar, state.rows),
        "$M": numeric(wanted.scalar, side, side),
    }
    return Real(state.value(types[hole], depth))


def real(state: State, wanted: Numeric, depth: int) -> Real:
    """A scalar or vector that may be too large or fine to be stored."""
    if depth == 0 or state.chance(0.3):
        return Real(state.value(wanted, depth))
    return computed(state, wanted, depth)


def computed(state: State, wanted: Numeric, depth: int) -> Real:
    if state.chance(0.1):
        return Real(f"{wanted.name}({state.value(wanted.of(INT), depth - 1)} >> 24)", 128, 0)
    exact_up_to = 1 << (11 if wanted.scalar.bits == 16 else 24)
    while True:
        form = state.pick(FORMS)
        room = exact_up_to / (form.terms << form.finer)
        if wanted.rows in form.rows and (TAME_LIMIT << TAME_FRACTION) ** form.degree <= room:
            break
    state.spend(form.terms * form.degree)
    limit, fraction = float(TAME_LIMIT), TAME_FRACTION
    repeated: dict[str, str] = {}

    def filled(found: re.Match[str]) -> str:
        nonlocal limit, fraction
        hole = found[0]
        if hole != "$X" or hole not in repeated:
            part = operand(state, hole, wanted, depth - 1)
            wider, finer = max(limit, part.limit), max(fraction, part.fraction)
            if (wider * (1 << finer)) ** form.degree <= room:
                repeated[hole], limit, fraction = part.text, wider, finer
            else:
                repeated[hole] = tame(state, part, wanted)
        return repeated[hole]

    text = HOLE.sub(filled, form.text)
    return Real(text, form.terms * limit**form.degree, fraction * form.degree + form.finer)
