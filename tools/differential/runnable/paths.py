"""Ways into variables, by member, index and swizzle."""

from ..generator.types import INT, UINT, Array, Numeric, Struct, Type, numeric
from .state import State, Variable


def index(state: State, length: int, depth: int) -> str:
    counters = [each.text for each in state.variables if 0 < each.bound <= length]
    if counters and state.chance(0.6):
        return state.pick(counters)
    if depth == 0 or state.chance(0.6):
        return str(state.between(0, length - 1))
    state.spend(1 + length)
    if length in (2, 4):
        return f"{state.value(numeric(state.pick((INT, UINT))), depth - 1)} & {length - 1}"
    return f"{state.value(numeric(UINT), depth - 1)} % {length}u"


def subscript(state: State, array: Array, depth: int) -> str:
    if array.is_value or depth == 0:
        return f"[{index(state, array.length, depth)}]"
    size = array.suffix[1:].partition("]")[0]  # it is specialized
    return f"[{state.value(numeric(UINT), depth - 1)} % uint({size})]"


def swizzle(state: State, source: int, wanted: int, is_written: bool) -> str:
    letters = "xyzw"[:source]
    if is_written:
        return "." + "".join(state.random.sample(letters, wanted))
    return "." + "".join(state.pick(letters) for _ in range(wanted))


def reaches(source: Type, wanted: Type, is_written: bool) -> bool:
    if wanted not in source.reach:
        return False
    if not is_written or source is wanted:
        return True
    if isinstance(source, Array):
        return reaches(source.element, wanted, True)
    if isinstance(source, Struct):
        return any(reaches(member, wanted, True) for _, member in source.members)
    return isinstance(source, Numeric) and wanted.components <= source.rows


def path(state: State, source: Type, wanted: Type, depth: int, is_written: bool = False) -> str:
    """What follows a value of one type to get one of the other, which it `reaches`."""
    may_swizzle = isinstance(source, Numeric) and not source.is_scalar and not source.is_matrix
    if source is wanted and not (may_swizzle and state.chance(0.2)):
        return ""
    if isinstance(source, Array):
        step = subscript(state, source, depth)
        return step + path(state, source.element, wanted, depth, is_written)
    if isinstance(source, Struct):
        members = [each for each in source.members if reaches(each[1], wanted, is_written)]
        name, member = state.pick(members)
        return f".{name}{path(state, member, wanted, depth, is_written)}"
    assert isinstance(source, Numeric)
    if source.is_matrix:
        step = f"[{index(state, source.columns, depth)}]"
        return step + path(state, numeric(source.scalar, source.rows), wanted, depth, is_written)
    if wanted.components == 1 and state.chance(0.3):
        return f"[{index(state, source.rows, depth)}]"
    return swizzle(state, source.rows, wanted.components, is_written)


def part_type(state: State, whole: Type, stop: float = 0.25) -> Type:
    """The type of the whole or of some part of it. `stop` is the chance to go no deeper."""
    if whole.is_value and state.chance(stop):
        return whole
    if isinstance(whole, Array):
        return part_type(state, whole.element, stop)
    if isinstance(whole, Struct):
        return part_type(state, state.pick(whole.members)[1], stop)
    assert isinstance(whole, Numeric)
    return numeric(whole.scalar, state.between(1, whole.rows) if stop else 1)


def favoured(state: State, variables: list[Variable]) -> Variable:
    """More often one of the last."""
    return state.pick(variables[-3:] if state.chance(0.5) else variables)


def access(state: State, wanted: Type, depth: int, is_written: bool = False) -> str | None:
    variables = [
        each
        for each in state.variables
        if wanted in each.type.reach
        and (not is_written or (each.is_writable and reaches(each.type, wanted, True)))
    ]
    return (
        enter(state, favoured(state, variables), wanted, depth, is_written) if variables else None
    )


def enter(state: State, variable: Variable, wanted: Type, depth: int, is_written: bool) -> str:
    if "[id]" in variable.text:
        state.spend(3 * wanted.components)  # lavapipe makes a loop of each access to memory
    return variable.text + path(state, variable.type, wanted, depth, is_written)


def writable(state: State) -> Variable | None:
    variables = [each for each in state.variables if each.is_writable]
    return favoured(state, variables) if variables else None


def scalars_of(text: str, whole: Type) -> list[tuple[str, Numeric]]:
    if isinstance(whole, Struct):
        steps = [(f".{name}", member) for name, member in whole.members]
    elif isinstance(whole, Array):
        steps = [(f"[{i}]", whole.element) for i in range(whole.length)]
    else:
        assert isinstance(whole, Numeric)
        if whole.is_scalar:
            return [(text, whole)]
        part = numeric(whole.scalar, whole.rows if whole.is_matrix else 1)
        steps = [(f"[{i}]", part) for i in range(whole.components // part.components)]
    return [leaf for step, member in steps for leaf in scalars_of(text + step, member)]
