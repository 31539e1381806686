"""Branches, switches, loops and the jumps out of them."""

from ..generator.types import BOOL, FLOAT, INT, UINT, numeric
from .constants import literal
from .data import assignment, invocation, observe_since, trace
from .marks import mark, unmarked
from .state import State, Variable
from .values import call

DEEPEST_NESTING = 3


def jump(state: State) -> str | None:
    place = state.place
    options = ["break"] * 3 * place.may_break + ["continue"] * 3 * place.may_continue
    options += ["return"] * 2 * place.may_return + ["discard", "demote"] * place.may_discard
    if not options:
        return None
    word = state.pick(options)
    state.spend(2)
    if word != "return":
        return f"{word};\n"
    if place.result:
        return f"return {state.value(place.result, 1)};\n"
    state.spend(4 * bool(place.farewell))
    return f"{{ {place.farewell}return; }}\n" if place.farewell else "return;\n"


def guarded_jump(state: State) -> str | None:
    text = jump(state)
    return text and f"if ({state.condition()}) {text}"


def discard(state: State) -> str | None:
    if not state.place.may_discard:
        return None
    condition = f"({state.value(numeric(UINT), 1)} + id) % 3u == 0u"
    return f"if ({condition}) {state.pick(('discard', 'discard', 'demote'))};\n"


def block(state: State, jumps: float, is_uniform: bool = False) -> str:
    """`jumps` is the chance that it ends in one."""
    with state.scope() as place:
        place.nesting += 1
        place.is_uniform &= is_uniform
        first = len(state.variables)
        text = state.statements(state.pick((0, 1, 1, 1, 2, 2, 3)) if state.fuel > 0 else 0)
        if place.is_traced and state.chance(0.3 if text else 0.7):
            text += trace(state, f"{state.between(1, 99)}u")
        text += observe_since(state, first)
        if state.chance(jumps):
            text += mark(jump(state) or "")
        return f"{{\n{text}}}"


def branch(state: State) -> str | None:
    if state.place.nesting >= DEEPEST_NESTING:
        return None
    state.spend(2)
    is_uniform = state.chance(0.15)
    condition = state.pick(("is_on", "size > 2", "(push.u & 1u) == 0u"))
    text = state.perhaps(0.15, state.pick(("[[flatten]] ", "[[dont_flatten]] ")))
    text += f"if ({condition if is_uniform else state.condition()}) {block(state, 0.3, is_uniform)}"
    if state.chance(0.15):
        is_uniform = False
        text += mark(f" else if ({state.condition()}) {block(state, 0.3)}")
    if state.chance(0.5):
        text += mark(f" else {block(state, 0.3, is_uniform)}")
    return text + "\n"


def switch(state: State) -> str | None:
    if state.place.nesting >= DEEPEST_NESTING:
        return None
    scalar = state.pick((INT, INT, UINT))
    lowest = state.pick((0, 0, -1))
    selector = state.value(numeric(scalar), 1)
    if state.chance(0.85):
        selector = f"({selector} & {literal(scalar, 3)}) + {literal(scalar, lowest)}"
    values = state.random.sample(range(lowest, lowest + 4), state.between(0, 3))
    labels = [f"case {literal(scalar, each)}:" for each in values]
    if not labels or state.chance(0.7):
        labels.insert(state.between(0, len(labels)), "default:")
    text = ""
    with state.scope() as place:
        place.may_break = True
        for label in labels:
            state.spend(2)
            if label != labels[-1] and state.chance(0.15):
                text += mark(f"{label}\n", " ")
            else:
                ending = mark("break;\n") if label == labels[-1] or state.chance(0.65) else ""
                text += mark(f"{label} {block(state, 0.3)}\n{ending}", " ")
    return f"switch ({selector}) {{\n{text}}}\n"


def further_condition(state: State) -> str:
    if state.chance(0.6):
        return ""
    fuel, state.fuel = state.fuel, 40  # so that there is room for a call
    text = call(state, numeric(BOOL), 0)
    state.fuel += fuel - 40
    if text:
        return state.pick((f" && {text}", f" && !{text}", f" && ({text} || u > 2u)"))
    return f" && ({state.condition()} || {state.value(numeric(BOOL), 0)})"


def further_increment(state: State) -> str:
    if state.chance(0.75):
        return ""
    count = len(state.variables)
    with state.scope() as place:
        place.is_uniform = False
        text = invocation(state) or assignment(state) or ""
        if len(state.variables) > count:  # a declaration, of which the value is wanted
            text = text.partition(" = ")[2]
    return text and mark(", " + text.removesuffix(";\n"), "  ")


def counting(state: State, name: str) -> tuple[Variable, str, str, str, float]:
    """A counter with its start, test and step, and about how many copies unrolling makes."""
    scalar = state.scalar("iu") if state.chance(0.3) else state.pick((INT, INT, UINT))
    counter = Variable(name, numeric(scalar), is_writable=False, bound=4 * (scalar.bits == 32))
    zero, one = literal(scalar, 0), literal(scalar, 1)
    draw = state.random.random()
    if draw < 0.35:
        count = state.value(numeric(scalar), 0)
        limit = state.pick((f"({count} & {literal(scalar, 3)})", f"{scalar.name}(size)"))
        return counter, zero, f"{name} < {limit}", f"{name}++", 2.5 if "size" in limit else 1.2
    trips = state.pick((0, 1, 2, 2, 3, 3, 4))
    if draw < 0.41 and FLOAT in state.scalars:
        counter = Variable(name, numeric(FLOAT), is_writable=False)
        return counter, "-0.5", f"{name} < {trips * 0.75 - 0.5}", f"{name} += 0.75", trips or 1
    if draw < 0.65:
        if state.place.repeats == 1 and state.chance(0.1):
            trips = state.pick((7, 8, 16, 33, 70))
        if counter.bound:
            counter = Variable(name, counter.type, is_writable=False, bound=max(trips, 1))
        step = state.pick((f"{name}++", f"++{name}", f"{name} += {one}"))
        return counter, zero, f"{name} < {literal(scalar, trips)}", step, max(trips, 1)

    # Any direction and stride, also across the middle of the type and up to its ends.
    counter = Variable(name, counter.type, is_writable=False)
    least = -(1 << scalar.bits - 1) if scalar.kind == "i" else 0
    size = 1 << scalar.bits
    stride = state.pick((1, 1, 2, 3, size // 8))
    span = stride * trips
    low = least + state.pick((0, 1, size // 2 - stride, size - 1 - span))
    low = min(low, least + size - 1 - span)
    if state.chance(0.15):
        return counter, one, f"{name} < {literal(scalar, 1 << trips)}", f"{name} <<= 1", trips or 1
    is_rising = state.chance(0.6)
    start, end, sign = (low, low + span, 1) if is_rising else (low + span, low, -1)
    tests = [("!=", end), ("<" if is_rising else ">", end)]
    if trips:
        tests.append(("<=" if is_rising else ">=", end - sign * state.between(1, stride)))
        tests.append(("<" if is_rising else ">", end - sign * state.between(0, stride - 1)))
    operator, limit_value = state.pick(tests)
    test = f"{name} {operator} {literal(scalar, limit_value)}"
    if state.chance(0.25):
        mirrored = operator.translate(str.maketrans("<>", "><"))
        test = f"{literal(scalar, limit_value)} {mirrored} {name}"
    step = f"{name} {'+' if is_rising else '-'}= {literal(scalar, stride)}"
    return counter, literal(scalar, start), test, step, trips or 1


def hint(state: State) -> str:
    return state.pick(("", "", "[[unroll]] ", "[[unroll]] ", "[[unroll]] ", "[[dont_unroll]] "))


def counted_loop(state: State) -> str | None:
    if state.place.nesting >= DEEPEST_NESTING:
        return None
    counter, start, test, step, copies = counting(state, state.name("i"))
    state.spend(4)
    with state.scope() as place:
        place.repeats *= copies
        # All invocations make the same trips only if nothing but constants ends the loop.
        place.is_uniform &= unmarked(test) == test and "&" not in test and state.chance(0.3)
        place.may_break = place.may_continue = not place.is_uniform
        if not place.is_uniform:
            test += further_condition(state)
        step += further_increment(state)
        state.variables.append(counter)
        body = block(state, 0.1, is_uniform=True)
    declaration = f"{counter.type.name} {counter.text} = {start}"
    if state.chance(0.8):
        return f"{hint(state)}for ({declaration}; {test}; {step}) {body}\n"
    state.variables.append(Variable(counter.text, counter.type))
    return f"{declaration};\n{hint(state)}for (; {test}; {step}) {body}\n"


def other_loop(state: State) -> str | None:
    if state.place.nesting >= DEEPEST_NESTING:
        return None
    name, trips = state.name("n"), state.between(1, 3)
    start = "0" if state.chance(0.6) else f"{state.value(numeric(INT), 0)} & 1"
    state.spend(4)
    state.variables.append(Variable(name, numeric(INT), is_writable=False))
    with state.scope() as place:
        place.is_uniform, place.may_break = False, True
        place.may_continue = False  # for the way out, which must leave the loop
        way_out = jump(state) or ""
        way_out = "break;\n" if way_out.startswith(("discard", "demote")) else way_out
        place.may_continue = True
        place.repeats *= trips if start == "0" else 1.2
        more, body = further_condition(state), block(state, 0.15)
        skip = mark(state.perhaps(0.2, f"if ({state.value(numeric(BOOL), 0)}) {name}++;\n"))
    forms = (
        f"while ({name}++ < {trips}{more}) {body}",
        f"while ({name} < {trips}{more}) {{\n{name}++;\n{skip}{body}\n}}",
        f"do {body} while (++{name} < {trips}{more});",
        f"do {{\n{name}++;\n{skip}{body}\n}} while ({name} < {trips}{more});",
        f"do {body} while (false);",
        f"for (;;) {{\nif (++{name} > {trips}) {way_out}{body}\n}}",
        f"for (;; {name}++) {{\nif ({name} >= {trips}) {way_out}{skip}{body}\n}}",
        f"while (true) {{\nif ({name}++ < {trips}) {body} else {way_out}}}",
        f"while ({name}++ < {trips}) {{\n{body}\n{way_out}}}",
    )
    return f"int {name} = {start};\n{hint(state)}{state.pick(forms)}\n"
