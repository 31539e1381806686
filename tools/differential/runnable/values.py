"""Values of any type. Each can be an operand as it stands."""

import re
from collections.abc import Callable

from ..generator.types import BOOL, FLOAT, INT, UINT, Numeric, Type, numeric
from .constants import constant, literal, parts
from .forms import fill, forms_of
from .marks import mark
from .paths import access, path, reaches, swizzle
from .reals import computed, real, tame
from .state import Function, State, weighted

Production = Callable[[State, Type, int], str | None]  # the depth is that of the operands

SPECIALIZED = re.compile("is_on|size|tuned|gl_WorkGroupSize")
COMPARISONS = {
    "<": "lessThan",
    "<=": "lessThanEqual",
    ">": "greaterThan",
    ">=": "greaterThanEqual",
    "==": "equal",
    "!=": "notEqual",
}


def value(state: State, wanted: Type, depth: int) -> str:
    fuel = state.fuel
    text = None
    if depth > 0 and (fuel > 0 or wanted is numeric(BOOL)):
        state.spend()
        productions = productions_for(wanted)
        while not text:
            text = state.pick(productions)(state, wanted, depth - 1)
        state.recent.append((wanted, text, (fuel - state.fuel) / state.place.repeats))
    text = text or leaf(state, wanted, depth)
    return mark(text, f"{wanted.name}(1)") if isinstance(wanted, Numeric) else text


def leaf(state: State, wanted: Type, depth: int) -> str:
    if state.chance(0.1):
        return constant(state, wanted)
    if text := access(state, wanted, depth):
        return text
    if isinstance(wanted, Numeric) and wanted.is_scalar:
        source = access(state, numeric(UINT), 0) or "1u"
        if wanted.scalar.kind in "bf":
            source = f"{source} & {state.pick((1, 2, 3) if wanted.scalar is BOOL else (7,))}u"
        return f"{wanted.name}({source})"
    return construction(state, wanted, 0)


def construction(state: State, wanted: Type, depth: int) -> str:
    if not isinstance(wanted, Numeric):
        members = parts(wanted)
    elif wanted.is_matrix:
        members = [numeric(wanted.scalar, wanted.rows)] * wanted.columns
    elif state.chance(0.25):
        members = [numeric(wanted.scalar)]
    else:
        members, left = [], wanted.rows
        while left:
            size = state.between(1, min(left, max(wanted.rows - 1, 1)))
            members.append(numeric(wanted.scalar, size))
            left -= size
    texts = [state.value(member, state.pick((0, depth))) for member in members]
    return f"{wanted.name}({', '.join(texts)})"


def variable(state: State, wanted: Type, depth: int) -> str | None:
    return access(state, wanted, depth + 1)


def repetition(state: State, wanted: Type, depth: int) -> str | None:
    """The text of an earlier value, whose operands may have changed since."""
    found = [(text, cost) for each, text, cost in state.recent if each is wanted and cost < 10]
    if not found:
        return None
    text, cost = state.pick(found)
    state.spend(cost)
    return text


def choice(state: State, wanted: Type, depth: int) -> str:
    condition = state.value(numeric(BOOL), max(depth, 1) if state.fuel > 0 else 0)
    is_aggregate = not isinstance(wanted, Numeric) or wanted.is_matrix
    if is_aggregate and SPECIALIZED.search(condition):
        # Lavapipe crashes on an OpSpecConstantOp that selects an aggregate.
        condition = f"({condition} != (u == 3u))"
    return f"({condition} ? {state.value(wanted, depth)} : {state.value(wanted, depth)})"


def extraction(state: State, wanted: Type, depth: int) -> str | None:
    """A part of a value that is no variable."""
    if isinstance(wanted, Numeric) and not wanted.is_matrix and state.chance(0.6):
        whole: Type = numeric(wanted.scalar, state.pick((state.rows, state.between(2, 4))))
    else:
        whole = state.type()
    if whole is wanted or wanted not in whole.reach:
        return None
    return state.value(whole, max(depth, 1)) + path(state, whole, wanted, depth + 1)


def may_call(state: State, function: Function) -> bool:
    place = state.place
    return (
        not place.is_constant
        and function.cost * place.repeats < state.fuel + 25
        and (place.may_discard or not function.may_discard)
    )


def call_of(state: State, function: Function, depth: int) -> str | None:
    arguments = []
    for qualifier, parameter in function.parameters:
        if "out" not in qualifier:
            arguments.append(state.value(parameter, depth))
        elif target := access(state, parameter, 1, is_written=True):
            arguments.append(target)
        else:
            return None
    state.spend(function.cost)
    return f"{function.name}({', '.join(arguments)})"


def call(state: State, wanted: Type, depth: int) -> str | None:
    functions = [
        each
        for each in state.functions
        if each.result and not each.needs_uniform_flow and may_call(state, each)
    ]
    function = state.pick(functions) if functions else None
    if not function or not function.result:
        return None
    result = function.result
    if reaches(result, wanted, is_written=False):
        text = call_of(state, function, depth)
        return text and text + path(state, result, wanted, 0)
    is_integer = isinstance(result, Numeric) and result.is_scalar and result.scalar.is_integer
    if is_integer and wanted is numeric(BOOL):
        text = call_of(state, function, depth)
        return text and f"bool(int({text}) & 1)"
    return None


def change(state: State, target: str, wanted: Type, depth: int) -> str:
    """An assignment or increment, without parentheses."""
    if isinstance(wanted, Numeric) and wanted.scalar.is_integer and state.chance(0.5):
        form = state.pick(("+= $V", "+= $V", "-= $V", "^= $V", "*= $K", "|= $K", ">>= $H", "", ""))
        if form:
            return f"{target} {fill(state, form, wanted, depth)}"
        return state.pick((f"{target}++", f"{target}--", f"++{target}", f"--{target}"))
    return f"{target} = {state.value(wanted, depth)}"


def side_effect(state: State, wanted: Type, depth: int) -> str | None:
    target = access(state, wanted, depth, is_written=True)
    if not target:
        return None
    text = change(state, target, wanted, depth)
    return f"({text})" if state.chance(0.8) else f"({text}, {state.value(wanted, depth)})"


def operation(state: State, wanted: Type, depth: int) -> str:
    assert isinstance(wanted, Numeric)
    if wanted.scalar.kind == "f":
        return tame(state, computed(state, wanted, depth + 1), wanted)
    state.spend(wanted.rows - 1)
    return fill(state, state.pick(forms_of(wanted)), wanted, depth)


def conversion(state: State, wanted: Type, depth: int) -> str | None:
    assert isinstance(wanted, Numeric)
    source = wanted.of(state.scalar())
    if source is wanted:
        return None
    if source.scalar.kind == "f" and wanted.scalar.kind != "f":
        part = real(state, source, depth + 1)
        fits = part.limit < 1 << wanted.scalar.bits - 1
        text = part.text if fits else tame(state, part, source)
        return f"{wanted.name}({f'abs({text})' if wanted.scalar.kind == 'u' else text})"
    text = state.value(source, depth + state.chance(0.3))
    if wanted.scalar.kind == "f" and source.scalar.is_integer:
        text += f" >> {source.scalar.bits - 3}" if state.chance(0.5) else " & 7"
    return f"{wanted.name}({text})"


def reinterpretation(state: State, wanted: Type, depth: int) -> str | None:
    """Bits that are cut up or joined. The sign of a float is dropped, for that of a zero."""
    assert isinstance(wanted, Numeric)
    scalar = wanted.scalar
    other = state.scalar("iuf")
    if other is FLOAT and scalar in (INT, UINT):
        if wanted is numeric(UINT) and state.chance(0.5):
            return f"(packHalf2x16({state.value(numeric(FLOAT, 2), depth)}) & 0x7fff7fffu)"
        name = "floatBitsToInt" if scalar is INT else "floatBitsToUint"
        return f"({name}({state.value(wanted.of(FLOAT), depth)}) << 1)"
    if other.kind != scalar.kind or other is scalar:
        return None
    if wanted.is_scalar and scalar.bits // other.bits in (2, 4):
        pieces = numeric(other, scalar.bits // other.bits)
        return f"pack{scalar.bits}({state.value(pieces, depth + 1)})"
    if (count := other.bits // scalar.bits) in (2, 4):
        whole = state.value(numeric(other), depth + 1)
        return f"unpack{scalar.bits}({whole}){swizzle(state, count, wanted.rows, False)}"
    return None


def comparison(state: State, wanted: Type, depth: int) -> str:
    assert isinstance(wanted, Numeric)
    compared = wanted.of(state.scalar("iuf"))
    operator = state.pick(list(COMPARISONS))
    left = state.value(compared, depth)
    draw = state.random.random()
    if compared.scalar.is_integer and draw < 0.35:
        # As likely to hold as not, so that both branches run.
        left = f"({left} & {literal(compared.scalar, 3)})"
        right = f"{compared.name}({state.between(1, 2)})"
    elif draw < 0.6:
        right = constant(state, compared)
    else:
        right = left if draw < 0.63 else state.value(compared, depth)
    if state.chance(0.3):
        left, right = right, left
    if wanted.is_scalar:
        return f"({left} {operator} {right})"
    return f"{COMPARISONS[operator]}({left}, {right})"


def summary(state: State, wanted: Type, depth: int) -> str | None:
    """A bool from a vector or an aggregate."""
    if wanted is not numeric(BOOL):
        return None
    if state.chance(0.5):
        return f"{state.pick(('any', 'all'))}({state.value(numeric(BOOL, state.rows), depth + 1)})"
    whole = state.type()
    state.spend(whole.components)
    return f"({state.value(whole, depth)} {state.pick(('==', '!='))} {state.value(whole, 0)})"


def matrix_operation(state: State, wanted: Type, depth: int) -> str:
    assert isinstance(wanted, Numeric)
    state.spend(wanted.rows)
    match state.between(0, 3):
        case 0:
            source = numeric(wanted.scalar, wanted.columns, wanted.rows)
            return f"transpose({state.value(source, depth)})"
        case 1:
            return f"(-{state.value(wanted, depth)})"
        case 2:
            return f"{wanted.name}({state.value(numeric(wanted.scalar), depth)})"
    return f"{wanted.name}({state.value(numeric(wanted.scalar, state.rows, 2), depth)})"


ANY: list[Production] = weighted(
    (4, variable), (3, repetition), (2, choice), (2, extraction), (5, call), (1, side_effect)
)
AGGREGATE = ANY + weighted((4, construction))
MATRIX = AGGREGATE + weighted((5, matrix_operation))
NUMBER = ANY + weighted((24, operation), (4, conversion))
BY_KIND: dict[str, list[Production]] = {
    "b": ANY + weighted((20, comparison), (9, operation), (2, summary), (1, conversion)),
    "i": NUMBER + weighted((2, reinterpretation)),
    "u": NUMBER + weighted((2, reinterpretation)),
    "f": NUMBER,
}
VECTOR_BY_KIND = {kind: each + weighted((10, construction)) for kind, each in BY_KIND.items()}


def productions_for(wanted: Type) -> list[Production]:
    if not isinstance(wanted, Numeric):
        return AGGREGATE
    if wanted.is_matrix:
        return MATRIX
    return (BY_KIND if wanted.is_scalar else VECTOR_BY_KIND)[wanted.scalar.kind]
