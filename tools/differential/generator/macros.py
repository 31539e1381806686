"""Macros, and conditional groups around statements."""

from .context import Context, Line, Phase
from .statements import nested
from .templates import Table

DEFINITIONS = """#define LEVEL 3
#define EMPTY
#define SAME(x) x
#define SQUARE(x) ((x) * (x))
#define CHOOSE(c, a, b) ((c) ? (a) : \\
    (b))
#define APPLY(f, x) f(x)
#define TWICE(statement) statement; statement
#define ALIAS SQUARE"""

USES = Table("""
biuf T SAME($T)
iuf T $(SQUARE|ALIAS|SQUARE )($T)
iuf T APPLY($(SQUARE|SAME|ALIAS), $T)
biuf T CHOOSE($bool, $T, EMPTY $T)
- int $(LEVEL|__VERSION__|__LINE__)
biuf void { TWICE($&T = $T); }
""")

PASTING = Table("iuf T JOIN(m, $(in|ax))($T, $T)")

ATOMS = ("LEVEL", "0", "1", "2", "7", "0x10", "__VERSION__", "defined(EMPTY)", "defined MISSING")
OPERATORS = (*"+-*&|^<>", "&&", "||", "==", "!=", "<=", ">=")


def test(context: Context, depth: int) -> str:
    if depth == 0 or context.chance(0.2):
        return context.pick(ATOMS)
    if context.chance(0.2):
        return f"{context.pick('!-~')}({test(context, depth - 1)})"
    if context.chance(0.2):
        return f"({test(context, depth - 1)} {context.pick(('/', '%', '<<', '>>'))} LEVEL)"
    return f"{test(context, depth - 1)} {context.pick(OPERATORS)} {test(context, depth - 1)}"


def conditional_group(context: Context) -> str | None:
    """In braces, so that it is one statement whichever group is taken."""
    if context.place.nesting > 1:
        return None
    name = context.pick(("LEVEL", "MISSING", "GL_ES", "VULKAN", "GL_EXT_buffer_reference"))
    directives = [context.pick((f"#if {test(context, 2)}", f"#ifdef {name}", f"#ifndef {name}"))]
    if context.chance(0.3):
        directives.append(f"#elif {test(context, 2)}")
    if context.chance(0.5):
        directives.append("#else")
    groups = "".join(f"{directive}\n{nested(context, 1)}" for directive in directives)
    return f"{{\n{groups}#endif\n}}"


def macros(context: Context) -> str:
    USES.offer(context, 5, Phase.FOLDED)
    context.statements.append(Line(2, conditional_group))
    if context.is_es:
        return DEFINITIONS
    PASTING.offer(context, 1, Phase.FOLDED)
    return f"{DEFINITIONS}\n#define JOIN(a, b) a##b"
