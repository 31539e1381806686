"""Paths from variables and values to their parts: members, indices and swizzles."""

from .context import Context, Phase, Variable
from .types import INT, UINT, Array, Numeric, Reference, Struct, Type, numeric

LITERAL_INDICES = -2  # the depth from which an index is no expression


def index(context: Context, length: int) -> str:
    """Within bounds even if it turns out to be constant."""
    if context.depth <= LITERAL_INDICES or context.chance(0.55):
        return f"{context.between(0, length - 1)}{context.pick(('', '', '', 'u'))}"
    if context.phase is Phase.RUN_TIME and context.chance(0.5):
        kind = numeric(context.pick((INT, INT, UINT)))
        counters = [each for each in context.variables if each.type is kind and each.is_writable]
        if counters and (counter := context.pick(counters)).is_readable:
            has_step = (
                "side effects" in context.features
                and not counter.is_shared
                and context.chance(0.25)
            )
            return context.pick(("{}++", "--{}") if has_step else ("{}",)).format(counter.name)
    if context.chance(0.5):
        return f"{context.operand(numeric(UINT))} % {length}u"
    return f"{context.operand(numeric(INT))} & {length - 1}"


def swizzle(context: Context, size: int, count: int, is_written: bool = False) -> str:
    letters = list(context.pick(("xyzw", "xyzw", "rgba", "stpq"))[:size])
    if context.chance(0.3) and count <= size:
        return "." + "".join(letters[:count])
    if not is_written:
        return "." + "".join(context.pick(letters) for _ in range(count))
    return "." + "".join(letters.pop(context.between(0, len(letters) - 1)) for _ in range(count))


def into_vector(context: Context, size: int, count: int, is_written: bool) -> str | None:
    if is_written and count > size:
        return None
    path = ""
    if context.chance(0.1):
        between = context.between(max(count, 2), size if is_written else 4)
        path, size = swizzle(context, size, between, is_written), between
    if count == 1 and context.chance(0.3):
        return f"{path}[{index(context, size)}]"
    if count == size and context.chance(0.8):
        return path
    return path + swizzle(context, size, count, is_written)


def descend(context: Context, start: Type, wanted: Type, is_written: bool = False) -> str | None:
    """The path from a value of one type to a part that has the other, which is in its reach."""
    path = ""
    while start is not wanted:
        if isinstance(start, Array):
            path += f"[{index(context, start.length)}]"
            start = start.element
        elif isinstance(start, Struct | Reference):
            name, start = context.pick([each for each in start.members if wanted in each[1].reach])
            path += f".{name}"
        elif isinstance(start, Numeric) and start.is_matrix:
            path += f"[{index(context, start.columns)}]"
            start = numeric(start.scalar, start.rows)
        else:
            break
    if isinstance(start, Numeric) and not start.is_scalar and not start.is_matrix:
        assert isinstance(wanted, Numeric)
        tail = into_vector(context, start.rows, wanted.rows, is_written)
        return None if tail is None else path + tail
    return path


def path_from(
    context: Context, variables: list[Variable], wanted: Type, is_written: bool
) -> str | None:
    if not variables:
        return None
    variable = context.pick(variables)
    depth = context.depth
    context.depth = depth if variable.takes_any_index else LITERAL_INDICES
    path = descend(context, variable.type, wanted, is_written)
    context.depth = depth
    return None if path is None else variable.name + path


def readable(context: Context, wanted: Type) -> str | None:
    phase = context.phase
    variables = [
        each
        for each in context.variables
        if wanted in each.type.reach and each.is_readable and each.phase <= phase
    ]
    return path_from(context, variables, wanted, False)


def writable(context: Context, wanted: Type, is_read: bool = True) -> str | None:
    variables = [
        each
        for each in context.variables
        if wanted in each.type.reach and each.is_writable and (each.is_readable or not is_read)
    ]
    return path_from(context, variables, wanted, True)


def may_be_nonuniform(context: Context, variable: Variable) -> bool:
    """Whether it may be an array of buffers, whose index glslang omits to mark for a built-in."""
    is_array = variable.is_shared and isinstance(variable.type, Array)
    return is_array and "nonuniform" in context.features


def private(context: Context, wanted: Type) -> str | None:
    """An l-value for ++ or a built-in, where glslang omits the operands of a memory access."""
    may_be_shared = "memory model" not in context.features
    variables = [
        each
        for each in context.variables
        if wanted in each.type.reach and each.is_writable and each.is_readable
        if may_be_shared or (each.type.is_plain and not each.is_shared)
        if not may_be_nonuniform(context, each)
    ]
    return path_from(context, variables, wanted, True)


def shared(context: Context, wanted: Type) -> str | None:
    """An operand for an atomic function."""
    variables = [
        each
        for each in context.variables
        if each.is_shared and wanted in each.type.reach and not may_be_nonuniform(context, each)
    ]
    return path_from(context, variables, wanted, True)


def part_type(context: Context, whole: Type) -> Type:
    """The type of the whole or of a random part, as long as it is a value."""
    while not whole.is_value or context.chance(0.5):
        if isinstance(whole, Array):
            whole = whole.element
        elif isinstance(whole, Struct | Reference):
            whole = context.pick(whole.members)[1]
        elif isinstance(whole, Numeric):
            rows = whole.rows if whole.is_matrix else context.between(1, whole.rows)
            whole = numeric(whole.scalar, rows)
    return whole
