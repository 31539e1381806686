"""Forms of integer and boolean values, as lines with holes. For a value of type T:

    $T  a value of T           $V  of T or its scalar
    $X  a value of T, the same each time                  $P  likewise, with no side effect
    $B  a bool or bvec of T's size                        $I  likewise, of int
    $K  a constant of T        $N  one to divide by       $H  one to shift by
    $0 $1 $7 $m  0, 1, 7 and all ones, of T               $W  T's width less one; $w as an int
    $F  a range of bits, as offset and count              $f  one that is computed
    @T  T's name               @U  that of its unsigned twin

A line starts with its weight and its scope: the kinds b, i and u, then s for scalars
only, v for vectors only, and w for 32 bits only.
"""

import re
from functools import cache

from ..generator.types import BOOL, INT, SCALARS, Numeric, numeric
from .constants import constant, divisor, literal, shift, vector_of
from .state import State

INTEGERS = """
9 iu  ($T + $V)
6 iu  ($T - $V)
5 iu  ($T * $V)
5 iu  ($T ^ $V)
2 iu  ($T & $V)
2 iu  ($T | $V)
2 iu  (-$T)
2 iu  (~$T)
4 iu  ($T + $K)
2 iu  ($K + $T)
2 iu  ($T - $K)
2 iu  ($K - $T)
4 iu  ($T * $K)
2 iu  ($K * $T)
2 iu  ($T & $K)
2 iu  ($K | $T)
2 iu  ($T ^ $K)
4 iu  ($T / $N)
4 iu  ($T % $N)
3 iu  ($T << $H)
3 iu  ($T >> $H)
1 iu  ($T << ($T & $W))
1 iu  ($T >> ($I & $w))
1 iu  ($K >> ($T & $W))
1 iu  ($K << ($T & $W))
1 iu  ($T / (($T & $7) + $1))
1 iu  ($K % (($T & $7) + $1))
1 i   (($T | $1) / $m)
1 i   ($T / (~($T & $7) - $1))
1 i   ($T % (~($T & $7) - $1))
1 us  ($P != $0 ? $K / $P : $T)
1 iu  (($T + $K) + $K)
1 iu  (($T - $K) + $K)
1 iu  ($K - ($T + $K))
1 iu  ($K - ($K - $T))
1 iu  (($K - $T) - $K)
1 iu  (($T + $K) * $K)
1 iu  (($T * $K) * $K)
1 iu  (($T * $K) + ($T * $K))
1 iu  (($X * $K) + $X)
1 iu  (($T * $N) / $N)
1 iu  (($T / $N) / $N)
1 iu  (($T / $N) * $N)
1 iu  (($T % $N) % $N)
1 iu  (($T & $K) / $N)
1 iu  (($T & $K) % $N)
1 iu  ($X - ($X / $N) * $N)
1 iu  (($T << $H) << $H)
1 iu  (($T >> $H) >> $H)
1 iu  (($T << $H) >> $H)
1 iu  (($T >> $H) << $H)
1 iu  (($T >> $H) & $K)
1 iu  (($T & $K) >> $H)
1 iu  (($T << $H) | ($T & $K))
1 iu  (($T & $K) & $K)
1 iu  (($T | $K) & $K)
1 iu  (($T | $K) | $K)
1 iu  (($T ^ $K) ^ $K)
1 iu  ($X - $X)
1 iu  ($X ^ $X)
1 iu  ($X + $X)
1 iu  ($X & $X)
1 iu  ($X | ~$X)
1 iu  (($X + $T) - $X)
1 iu  (($T - $X) + $X)
1 iu  ($X - ($X - $T))
1 iu  (($X ^ $T) ^ $X)
1 iu  ($T + (-$T))
1 iu  ((-$T) - (-$T))
1 iu  ((-$T) * $K)
1 iu  ((-$T) / $N)
1 iu  (-(-$T))
1 iu  (-($T - $T))
1 iu  (~(~$T))
1 i   @T(@U($T) >> $H)
1 i   @T(@U($T) / @U($N))
2 iu  min($T, $V)
2 iu  max($T, $V)
1 iu  min($T, $K)
1 iu  max(max($T, $K), $K)
1 iu  min($X, $X)
1 iu  clamp($T, $0, $7)
1 iu  clamp($T, min($P, $K), $P)
2 i   abs($T)
1 i   abs(-$T)
1 i   sign($T)
2 iu  mix($T, $T, $B)
1 iu  mix($K, $K, $B)
1 iu  mix($X, $X, $B)
1 iu  @T($B)
1 iuw @T(bitCount($T))
1 iuw @T(findLSB($T))
2 iuw @T(findMSB($T))
1 iuw bitfieldReverse($T)
3 iuw bitfieldExtract($T, $F)
1 iuw bitfieldExtract($T, $f)
2 iuw bitfieldInsert($T, $T, $F)
"""

BOOLEANS = """
4 bs  ($T && $T)
4 bs  ($T || $T)
1 bs  ($T ^^ $T)
1 bs  ($T == $T)
1 bs  ($T != $K)
1 bs  ($K == $T)
3 bs  (!$T)
1 bs  (!(!$T))
1 bs  ($X && !$X)
1 bs  ($X || $X)
1 bs  ($T && $K)
1 bs  ($K || $T)
1 bs  ($T ? $K : $K)
1 bs  ($T ? $T : $K)
1 bs  ($T ? $K : $T)
2 bv  not($T)
1 bv  equal($T, $T)
1 bv  notEqual($T, $K)
1 b   mix($T, $T, $T)
"""

HOLE = re.compile(r"[$@].")


@cache
def forms_of(wanted: Numeric) -> list[str]:
    forms = []
    for line in (INTEGERS + BOOLEANS).split("\n"):
        weight, scope, form = line.split(None, 2) if line else ("0", "", "")
        is_barred = ("v" if wanted.is_scalar else "s") in scope
        if wanted.scalar.kind in scope and not is_barred:
            forms += [form] * int(weight) * ("w" not in scope or wanted.scalar.bits == 32)
    return forms


def bit_range(state: State) -> str:
    offset = state.pick((0, 0, 8, 16, 24, 31, state.between(0, 31)))
    return f"{offset}, {state.pick((0, 1, 32 - offset, state.between(0, 32 - offset)))}"


def fill(state: State, form: str, wanted: Numeric, depth: int) -> str:
    """`depth` is that of the operands."""
    scalar = wanted.scalar
    repeated: dict[str, str] = {}

    def drawn(hole: str) -> str:
        match hole:
            case "$T" | "$X":
                return state.value(wanted, depth)
            case "$P":
                return state.value(wanted, 0)
            case "$V":
                return state.value(state.pick((wanted, wanted, numeric(scalar))), depth)
            case "$B" | "$I":
                return state.value(wanted.of(BOOL if hole == "$B" else INT), depth)
            case "$K":
                return constant(state, wanted)
            case "$N" | "$H":
                draw = divisor if hole == "$N" else shift
                count = state.pick((1, wanted.rows))
                return vector_of(wanted, [draw(state, scalar) for _ in range(count)])
            case "$F":
                return bit_range(state)
            case "$f":
                return ", ".join(f"{state.value(numeric(INT), 0)} & 15" for _ in range(2))
            case "$w":
                return str(scalar.bits - 1)
            case "@T":
                return wanted.name
            case "@U":
                twin = next(
                    each for each in SCALARS if (each.kind, each.bits) == ("u", scalar.bits)
                )
                return wanted.of(twin).name
        text = literal(scalar, {"$0": 0, "$1": 1, "$7": 7, "$m": -1, "$W": scalar.bits - 1}[hole])
        return text if wanted.is_scalar else f"{wanted.name}({text})"

    def filled(found: re.Match[str]) -> str:
        hole = found[0]
        if hole not in repeated or hole not in ("$X", "$P"):
            repeated[hole] = drawn(hole)
        return repeated[hole]

    return HOLE.sub(filled, form)
