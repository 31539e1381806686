"""Statements. Each starts a line, which is what shrinking and mutation work on first."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from .context import Context, Line, Phase, Place, Variable
from .declarations import constant, declare, initializer, member_list
from .expressions import call_of, change
from .paths import part_type
from .types import BOOL, INT, UINT, Scalar, Struct, numeric

DEEPEST_NESTING = 3


def statement(context: Context, may_declare: bool = True) -> str:
    while True:
        line = context.pick(context.statements)
        if line.write in DECLARATIONS and not may_declare:
            continue
        if line.write in COMPOUNDS and context.place.nesting >= DEEPEST_NESTING:
            continue
        context.depth = context.pick((1, 1, 2, 2, 3))
        if text := line.write(context):
            return text


def statements(context: Context, count: int) -> str:
    return "".join(f"{statement(context)}\n" for _ in range(count))


@contextmanager
def scope(context: Context) -> Iterator[Place]:
    outer, visible = context.place, context.variables
    context.variables = visible.copy()
    context.place = replace(outer, nesting=outer.nesting + 1, scope_start=len(visible))
    yield context.place
    context.place, context.variables = outer, visible


def nested(context: Context, count: int) -> str:
    with scope(context):
        return statements(context, count)


def body(context: Context, is_loop: bool = False) -> str:
    with scope(context) as place:
        place.may_break |= is_loop
        place.may_continue |= is_loop
        if context.chance(0.25):
            return statement(context, may_declare=False)
        return f"{{\n{statements(context, context.pick((0, 1, 1, 1, 2, 2, 3)))}}}"


def condition(context: Context) -> str:
    context.depth = context.pick((1, 2, 2))
    return context.operand(numeric(BOOL))


def attribute(context: Context, *names: str) -> str:
    if "attributes" in context.features and context.chance(0.5):
        return f"[[{context.pick(names)}]] "
    return ""


def local(context: Context) -> str:
    declared = context.type()
    qualifiers = context.precise()
    if context.chance(0.15):
        value, is_writable = "", True
    else:
        value = f" = {initializer(context, declared)}"
        may_be_const = not context.is_es and declared.is_plain and value != " = {}"
        is_writable = not may_be_const or context.chance(0.9)
    if not is_writable:
        qualifiers += "const "
    elif "nonuniform" in context.features:
        qualifiers += context.perhaps(0.15, "nonuniformEXT")
    return f"{qualifiers}{declare(context, Variable('', declared, is_writable))}{value};"


def several_locals(context: Context) -> str:
    """One declaration of several names, with array sizes that their initializers give."""
    base = context.vector()
    declarators = []
    for _ in range(context.between(2, 3)):
        variable = Variable(context.name("v"), base)
        if context.chance(0.3):
            variable.type = base.array(context.between(1, 3))
            declarators.append(f"{variable.name}[] = {context.operand(variable.type)}")
        else:
            value = f" = {context.converted(base)}" if context.chance(0.7) else ""
            declarators.append(variable.name + value)
        context.variables.append(variable)
    return f"{context.precision(base)}{base.name} {', '.join(declarators)};"


def requalification(context: Context) -> str | None:
    if "precise" not in context.features:
        return None
    variable = Variable(context.name("v"), context.numeric("f"))
    context.variables.append(variable)
    return f"{context.declarator(variable.type, variable.name)}; precise {variable.name};"


def local_struct(context: Context) -> str | None:
    if "structs" not in context.features:
        return None
    members = member_list(context, context.between(1, 2))
    lines = " ".join(f"{context.declarator(member, name)};" for name, member in members)
    variable = Variable(context.name("v"), Struct(context.name("L"), members, is_value=False))
    context.variables.append(variable)
    return f"struct {variable.type.name} {{ {lines} }} {variable.name};"


def assignment(context: Context) -> str | None:
    variable = context.pick(context.variables)
    text = change(context, part_type(context, variable.type)) if variable.is_writable else None
    return text and f"{text};"


def call(context: Context) -> str | None:
    text = call_of(context, context.pick(context.functions)) if context.functions else None
    return text and f"{text};"


def unused_value(context: Context) -> str:
    return f"{context.operand(context.type())};" if context.chance(0.9) else ";"


def void_choice(context: Context) -> str | None:
    procedures = [each for each in context.functions if not each.result]
    if not procedures:
        return None
    first, second = (call_of(context, context.pick(procedures)) for _ in range(2))
    return first and second and f"{condition(context)} ? {first} : {second};"


def return_statement(context: Context) -> str:
    result = context.place.result
    return f"return {context.converted(result)};" if result else "return;"


def jump(context: Context) -> str | None:
    place = context.place
    if place.nesting == 0 and context.chance(0.9):
        return None
    text = context.pick(["break;"] * place.may_break + ["continue;"] * place.may_continue + [""])
    text = text or return_statement(context)
    return f"if ({condition(context)}) {text}" if context.chance(0.4) else text


def default_precision(context: Context) -> str | None:
    if "precision" not in context.features:
        return None
    precision = context.pick(("lowp", "mediump", "highp"))
    return f"precision {precision} {context.pick(('float', 'int'))};"


def branch(context: Context) -> str:
    text = f"{attribute(context, 'flatten', 'branch')}if ({condition(context)}) {body(context)}"
    while context.chance(0.15):
        text += f"\nelse if ({condition(context)}) {body(context)}"
    return f"{text}\nelse {body(context)}" if context.chance(0.35) else text


def loop_body(context: Context) -> str:
    return body(context, is_loop=True)


def loop_attribute(context: Context) -> str:
    has_hints = context.target.vulkan_minor >= 1
    return attribute(
        context, "unroll", "dont_unroll", "loop", *["dependency_length(2)"] * has_hints
    )


def for_loop(context: Context) -> str:
    visible = context.variables
    context.variables = visible.copy()
    counter = Variable(context.name("i"), numeric(context.pick((INT, INT, context.scalar("iuf")))))
    start = f"{context.declarator(counter.type, counter.name)} = {context.converted(counter.type)}"
    context.variables.append(counter)
    if context.chance(0.1):
        start += f", {context.name('j')} = {counter.name}"
    test = f"{counter.name} < {context.operand(counter.type)}"
    step = context.pick((f"{counter.name}++", f"++{counter.name}"))
    if context.chance(0.3):
        test = context.pick(("", condition(context)))
    if context.chance(0.3):
        other = change(context, context.numeric()) or ""
        step = f"{step}, {other}" if other and context.chance(0.5) else other
    text = f"{loop_attribute(context)}for ({start}; {test}; {step}) {loop_body(context)}"
    context.variables = visible
    return text


def bare_for_loop(context: Context) -> str:
    start, step = (change(context, context.numeric()) or "" for _ in range(2))
    return f"for ({start}; {condition(context)}; {step}) {loop_body(context)}"


def while_loop(context: Context) -> str:
    test = condition(context)
    if context.chance(0.5):
        return f"{loop_attribute(context)}do {loop_body(context)} while ({test});"
    if context.chance(0.1):
        test = f"bool {context.name('going')} = {test}"
    return f"{loop_attribute(context)}while ({test}) {loop_body(context)}"


def case_labels(context: Context, scalar: Scalar) -> list[str]:
    first, step = context.between(-2 if scalar is INT else 0, 3), context.pick((1, 1, 7))
    values = [f"{first + step * n}{scalar.suffix}" for n in range(context.between(1, 4))]
    labels = [
        context.pick((f"case {each}:", f"case {each} * 1{scalar.suffix}:")) for each in values
    ]
    if context.chance(0.6):
        labels.insert(context.pick((len(labels), context.between(0, len(labels)))), "default:")
    return labels


def switch(context: Context) -> str:
    scalar = context.pick((INT, INT, UINT))
    selector = context.operand(numeric(scalar))
    text = f"{attribute(context, 'flatten', 'branch')}switch ({selector}) {{\n"
    labels = case_labels(context, scalar)
    with scope(context) as place:
        place.may_break = True
        for label in labels:
            text += f"{label}\n{statements(context, context.pick((0, 1, 1, 1, 2)))}"
            text += "break;\n" if context.chance(0.6) else ""
    # Some versions want the last label to be followed by something that has an effect.
    return text + ("}" if text.endswith("break;\n") else context.pick(("break;\n}", "0;\n}")))


def block(context: Context) -> str:
    return f"{{\n{nested(context, context.between(1, 3))}}}"


def local_constant(context: Context) -> str | None:
    is_specialized = "specialization" in context.features and context.chance(0.5)
    return constant(context, Phase.SPECIALIZED if is_specialized else Phase.FOLDED)


DECLARATIONS = {
    local,
    requalification,
    several_locals,
    local_struct,
    local_constant,
    default_precision,
}
COMPOUNDS = {branch, for_loop, bare_for_loop, while_loop, switch, block}

STATEMENTS = [
    Line(10, local),
    Line(2, several_locals),
    Line(1, local_struct),
    Line(1, requalification),
    Line(2, local_constant),
    Line(30, assignment),
    Line(5, call),
    Line(1, unused_value),
    Line(1, void_choice),
    Line(4, jump),
    Line(1, default_precision),
    Line(4, branch),
    Line(2, for_loop),
    Line(1, bare_for_loop),
    Line(1, while_loop),
    Line(1, switch),
    Line(1, block),
]
