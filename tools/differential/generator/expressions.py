"""Operators, constructors and calls, each written for the type that is wanted."""

from .context import Context, Function, Phase, Production
from .literals import literal
from .paths import descend, private, readable, swizzle, writable
from .types import BOOL, INT, UINT, Array, Numeric, Reference, Struct, Type, numeric

ARITHMETIC = ("+", "-", "*", "/", "+", "*")
INTEGER_ARITHMETIC = (*ARITHMETIC, "%", "&", "|", "^")


def adapt(context: Context, text: str, given: Numeric, wanted: Type) -> str | None:
    """Makes use of a value whose type was not free to choose."""
    if given is wanted:
        return text
    if not isinstance(wanted, Numeric) or wanted.is_matrix:
        return None
    if given.scalar is wanted.scalar and not given.is_scalar and not given.is_matrix:
        return text + swizzle(context, given.rows, wanted.rows)
    if given.is_scalar or given.components >= wanted.rows:
        return f"{wanted.name}({text})"
    return f"{wanted.name}({text}, {context.operand(numeric(wanted.scalar, wanted.rows))})"


def join(context: Context, left: Type, operator: str, right: Type) -> str:
    """At most one side is converted, so that the type of the result stays."""
    if context.chance(0.5):
        return f"({context.converted(left)} {operator} {context.operand(right)})"
    return f"({context.operand(left)} {operator} {context.converted(right)})"


def arithmetic(context: Context, wanted: Type) -> str | None:
    if not isinstance(wanted, Numeric) or wanted.scalar is BOOL:
        return None
    operator = context.pick(INTEGER_ARITHMETIC if wanted.scalar.is_integer else ARITHMETIC)
    scalar = numeric(wanted.scalar)
    left, right = context.pick(
        ((wanted, wanted), (wanted, wanted), (wanted, scalar), (scalar, wanted))
    )
    if operator == "*" and left is right and wanted.rows != wanted.columns and wanted.is_matrix:
        return product(context, wanted)
    return join(context, left, operator, right)


def chain(context: Context, wanted: Type) -> str | None:
    """Without parentheses, so that the compilers settle what binds tighter."""
    if not isinstance(wanted, Numeric) or wanted.is_matrix:
        return None
    if wanted.scalar is BOOL:
        operators: tuple[str, ...] = ("&&", "||", "^^", "&&", "||")
        if not wanted.is_scalar:
            return None
    else:
        operators = INTEGER_ARITHMETIC if wanted.scalar.is_integer else ARITHMETIC
    text = context.operand(wanted)
    for _ in range(context.pick((1, 2, 2))):
        text += f" {context.pick(operators)} {context.operand(wanted)}"
    return f"({text})"


def product(context: Context, wanted: Type) -> str | None:
    if not isinstance(wanted, Numeric) or wanted.scalar.kind != "f" or wanted.is_scalar:
        return None
    if "matrices" not in context.features:
        return None
    scalar, inner = wanted.scalar, context.between(2, 4)
    if not wanted.is_matrix and context.chance(0.4):
        return join(context, numeric(scalar, inner), "*", numeric(scalar, inner, wanted.rows))
    left, right = numeric(scalar, wanted.rows, inner), numeric(scalar, inner, wanted.columns)
    return join(context, left, "*", right)


def shift_count(context: Context, shifted: Numeric) -> str:
    return context.operand(numeric(context.scalar("iu"), context.pick((1, shifted.rows))))


def shift(context: Context, wanted: Type) -> str | None:
    if not isinstance(wanted, Numeric) or not wanted.scalar.is_integer:
        return None
    return (
        f"({context.operand(wanted)} {context.pick(('<<', '>>'))} {shift_count(context, wanted)})"
    )


def unary(context: Context, wanted: Type) -> str | None:
    if not isinstance(wanted, Numeric) or (wanted.scalar is BOOL and not wanted.is_scalar):
        return None
    operators = "!" if wanted.scalar is BOOL else "--~~+" if wanted.scalar.is_integer else "---+"
    return f"({context.pick(operators)}{context.operand(wanted)})"


def comparison(context: Context, wanted: Type) -> str | None:
    if wanted is not numeric(BOOL):
        return None
    if context.chance(0.6):
        ordered = numeric(context.scalar("iuf"))
        return join(context, ordered, context.pick(("<", ">", "<=", ">=")), ordered)
    compared = context.type()
    operator = context.pick(("==", "!="))
    if compared is wanted:
        # glslang folds this wrongly if one side is a folded comparison of vectors.
        variable = writable(context, wanted) if context.phase is Phase.RUN_TIME else None
        return variable and f"({variable} {operator} {context.operand(wanted)})"
    return join(context, compared, operator, compared) if compared.is_plain else None


def select(context: Context, wanted: Type) -> str | None:
    if isinstance(wanted, Array) and context.target.vulkan_minor < 2 and context.chance(0.8):
        return None  # glslang's module would often be invalid
    return f"({context.operand(numeric(BOOL))} ? {join(context, wanted, ':', wanted)[1:]}"


def numeric_arguments(context: Context, wanted: Numeric) -> list[Type]:
    def some(rows: int) -> Numeric:
        return numeric(wanted.scalar if context.chance(0.6) else context.scalar("biuf"), rows)

    if context.chance(0.5):
        if "matrices" in context.features and context.chance(0.5 if wanted.is_matrix else 0.1):
            return [numeric(context.scalar("f"), context.between(2, 4), context.between(2, 4))]
        return [some(1 if wanted.is_matrix else context.pick((1, wanted.rows, wanted.rows, 4)))]
    if wanted.is_matrix and (wanted.components > 6 or context.chance(0.5)):
        return [some(wanted.rows) for _ in range(wanted.columns)]
    arguments: list[Type] = []
    missing = wanted.components
    while missing > 0:
        arguments.append(some(context.pick((1, 1, 1, 2, 2, 3))))
        missing -= arguments[-1].components
    return arguments


def constructor(context: Context, wanted: Type) -> str | None:
    name = wanted.name
    if isinstance(wanted, Numeric):
        arguments = [context.operand(each) for each in numeric_arguments(context, wanted)]
    elif isinstance(wanted, Array):
        arguments = [context.converted(wanted.element) for _ in range(wanted.length)]
        name = name.replace(f"[{wanted.length}]", "[]", 1) if context.chance(0.4) else name
    elif isinstance(wanted, Struct):
        arguments = [context.converted(member) for _, member in wanted.members]
    else:
        references = [each for each in context.aggregates if isinstance(each, Reference)]
        source = context.pick([*references, numeric(UINT, 2)])
        arguments = [context.operand(source) + " + address" * isinstance(source, Numeric)]
    return f"{name}({', '.join(arguments)})"


def part_of_value(context: Context, wanted: Type) -> str | None:
    wholes = [each for each in context.aggregates if wanted in each.reach and each is not wanted]
    if isinstance(wanted, Numeric) and not wanted.is_matrix and (not wholes or context.chance(0.5)):
        has_columns = wanted.scalar.kind == "f" and "matrices" in context.features
        columns = context.pick((1, 1, 2, 3)) if has_columns else 1
        wholes = [numeric(wanted.scalar, context.between(2, 4), columns)]
    if not wholes:
        return None
    whole = context.pick(wholes)
    if not whole.is_plain and context.phase is not Phase.RUN_TIME:
        return None
    return f"{context.operand(whole)}{descend(context, whole, wanted)}"


def scalar_swizzle(context: Context, wanted: Type) -> str | None:
    if context.is_es or not isinstance(wanted, Numeric) or wanted.is_matrix:
        return None
    return f"({context.operand(numeric(wanted.scalar))}){swizzle(context, 1, wanted.rows)}"


def length(context: Context, wanted: Type) -> str | None:
    if wanted is not numeric(INT) or not context.variables:
        return None
    variable = context.pick(context.variables)
    measured, text = variable.type, variable.name
    while isinstance(measured, Struct | Reference):
        if isinstance(measured, Reference):
            return None
        name, measured = measured.members[-1]
        text += f".{name}"
    if text.startswith("gl_") or not variable.is_readable:
        return None
    if isinstance(measured, Array):
        if not measured.element.is_value:
            return None
        if not measured.is_value:  # glslang gives a specialized length the type of the size
            return f"int({text}.length())" if context.phase is Phase.RUN_TIME else None
        return f"{text}.length()"
    return None if context.is_es or measured.components == 1 else f"{text}.length()"


def compound_assignment(context: Context, target: str, changed: Numeric) -> str:
    if changed.scalar.is_integer and context.chance(0.15):
        return f"{target} {context.pick(('<<=', '>>='))} {shift_count(context, changed)}"
    operator = context.pick(INTEGER_ARITHMETIC if changed.scalar.is_integer else ARITHMETIC)
    right = context.pick((changed, changed, numeric(changed.scalar)))
    if operator == "*" and right.is_matrix:
        right = numeric(changed.scalar, changed.columns, changed.columns)
    elif operator == "*" and changed.scalar.kind == "f" and not right.is_scalar:
        has_columns = "matrices" in context.features and context.chance(0.4)
        right = numeric(changed.scalar, right.rows, right.rows if has_columns else 1)
    return f"{target} {operator}= {context.converted(right)}"


def change(context: Context, wanted: Type) -> str | None:
    """An assignment, increment or decrement, without parentheses."""
    if not isinstance(wanted, Numeric) or wanted.scalar is BOOL or context.chance(0.5):
        target = writable(context, wanted, is_read=False)
        return target and f"{target} = {context.converted(wanted)}"
    if context.chance(0.3):
        target = private(context, wanted)
        return target and context.pick(("{}++", "{}--", "++{}", "--{}")).format(target)
    target = writable(context, wanted)
    return target and compound_assignment(context, target, wanted)


def nested_change(context: Context, wanted: Type) -> str | None:
    text = change(context, wanted)
    return text and f"({text})"


def comma(context: Context, wanted: Type) -> str | None:
    if "memory model" in context.features:
        return None  # glslang would load the right side without its memory operands
    return f"({context.operand(context.type())}, {context.operand(wanted)})"


def call_of(context: Context, function: Function) -> str | None:
    # A name is overloaded or called with conversions, or the call might mean another function.
    is_overloaded = function.name in context.overloaded_names
    if not is_overloaded:
        context.converting_names.add(function.name)
    arguments = []
    for direction, parameter in function.parameters:
        if "out" in direction:
            # What comes out is converted to the argument's type.
            wider = context.numeric()
            if direction == "out" and not is_overloaded and context.narrower(wider) is parameter:
                parameter = wider
            argument = writable(context, parameter)
        else:
            argument = context.operand(parameter if is_overloaded else context.narrower(parameter))
        if not argument:
            return None
        arguments.append(argument)
    return f"{function.name}({', '.join(arguments)})"


def call(context: Context, wanted: Type) -> str | None:
    fitting = [each for each in context.functions if each.result and wanted in each.result.reach]
    if not fitting:
        return None
    function = context.pick(fitting)
    text = call_of(context, function)
    assert function.result
    return text and f"{text}{descend(context, function.result, wanted)}"


def folded(context: Context, wanted: Type) -> str | None:
    """Left to chance, few operations would have nothing but constant operands."""
    return context.expression(wanted, Phase.FOLDED) if wanted.is_plain else None


LEAVES = [Production(4, readable), Production(1, literal)]

PRODUCTIONS = [
    Production(8, arithmetic),
    Production(4, chain),
    Production(4, product),
    Production(2, shift),
    Production(2, unary),
    Production(12, comparison),
    Production(2, select),
    Production(4, constructor),
    Production(2, part_of_value),
    Production(1, scalar_swizzle),
    Production(2, length),
    Production(1, folded, Phase.RUN_TIME),
    Production(8, call, Phase.RUN_TIME),
]

SIDE_EFFECTS = [Production(3, nested_change, Phase.RUN_TIME), Production(1, comma, Phase.RUN_TIME)]
