"""Functions: overloads, prototypes, and parameters in each direction."""

from .context import Context, Function, Place, Variable
from .statements import return_statement, statements
from .types import Reference

DIRECTIONS = ("", "", "", "in", "const", "const in", "out", "inout", "inout")


def signature(context: Context) -> Function:
    parameters = [(context.pick(DIRECTIONS), context.type()) for _ in range(context.between(0, 3))]
    result = context.type() if context.chance(0.7) else None
    function = Function(context.name("f"), result, parameters)
    # glslang tells no two types of reference apart in a signature.
    may_overload = "references" not in context.features
    if context.functions and may_overload and context.chance(0.25):
        name = context.pick(context.functions).name
        taken = [[each for _, each in f.parameters] for f in context.functions if f.name == name]
        if [each for _, each in parameters] not in taken and name not in context.converting_names:
            function.name = name
            context.overloaded_names.add(name)
    return function


def body(context: Context, function: Function, parameters: list[Variable], count: int) -> str:
    visible = context.variables
    context.variables = visible + parameters
    context.place = Place(function.result, scope_start=len(visible))
    text = statements(context, count)
    if function.result:
        context.depth = 2
        text += f"{return_statement(context)}\n"
    context.variables, context.place = visible, Place()
    return f"{{\n{text}}}"


def function_definition(context: Context) -> tuple[str, str]:
    """What comes before `main`, and what comes after it."""
    function = signature(context)
    parameters, declarations = [], []
    for direction, declared in function.parameters:
        parameters.append(Variable(context.name("p"), declared, "const" not in direction))
        declarator = context.declarator(declared, parameters[-1].name)
        if isinstance(declared, Reference):
            declarator = context.perhaps(0.3, "restrict") + declarator
        declarations.append(f"{context.precise()}{direction} {declarator}".lstrip())
    result = "void"
    if function.result:
        result = f"{context.precise()}{context.precision(function.result)}{function.result.name}"
    head = f"{result} {function.name}({', '.join(declarations) or context.pick(('', 'void'))})"
    definition = f"{head} {body(context, function, parameters, context.between(0, 3))}"
    context.functions.append(function)
    return (f"{head};", definition) if context.chance(0.2) else (definition, "")


def main_definition(context: Context) -> str:
    return f"void main() {body(context, Function('main', None, []), [], context.between(2, 7))}"
