"""Built-ins and the like as text with holes, so that most of them are one line of a table.

A row is `domain result text`. The domain lists the kinds (b, i, u, f) of a generic type T, then
optionally the widths in bits after a colon, then after a slash its sizes, where m is any matrix
and q a square one. It is `-` if the row is not generic. A result of `void` makes a statement.

| Hole | Is filled with |
|---|---|
| `$vec3`, `$T` | An expression of that type |
| `$~T` | Likewise, or of a type that converts to it |
| `$=T`, `$&T`, `$@T` | A constant, an l-value, the operand of an atomic function |
| `$'T` | The type's name |
| `$(a|b)` | One of the alternatives, which may have holes of the other kinds |

S is the scalar of T, and R its transpose. B, I, U and F have its size, and 32-bit components.
"""

import re
from dataclasses import dataclass
from functools import cache

from .context import Context, Line, Phase, Production
from .expressions import adapt
from .paths import private, shared
from .types import BOOL, BY_NAME, FLOAT, INT, NUMERICS, UINT, Numeric, Scalar, Type, numeric

HOLE = re.compile(r"\$([~=&@']?)(\w+)")
ALTERNATIVES = re.compile(r"\$\(([^()]*)\)")
SAME_SIZE = {"B": BOOL, "I": INT, "U": UINT, "F": FLOAT}


def resolve(name: str, generic: Numeric) -> Numeric:
    if name in BY_NAME:
        return BY_NAME[name]
    if name in SAME_SIZE:
        return generic.of(SAME_SIZE[name])
    if name == "R":
        return numeric(generic.scalar, generic.columns, generic.rows)
    return generic if name == "T" else numeric(generic.scalar)


def fill_hole(context: Context, mark: str, wanted: Numeric) -> str | None:
    match mark:
        case "":
            return context.operand(wanted)
        case "~":
            return (
                context.operand(wanted) if context.has_more_overloads else context.converted(wanted)
            )
        case "=":
            return context.expression(wanted, Phase.FOLDED)
        case "&":
            return private(context, wanted)
        case "@":
            return shared(context, wanted)
    return wanted.name


def fill(context: Context, text: str, generic: Numeric = BY_NAME["float"]) -> str | None:
    """None if there is nothing to put into some hole."""
    if "$(" in text:
        text = ALTERNATIVES.sub(lambda found: context.pick(found[1].split("|")), text)
    pieces = HOLE.split(text)
    filled = pieces[0]
    for start in range(1, len(pieces), 3):
        mark, name, after = pieces[start : start + 3]
        if not (content := fill_hole(context, mark, resolve(name, generic))):
            return None
        filled += content + after
    return filled


@cache
def members_of(domain: str, scalars: frozenset[Scalar]) -> list[Numeric]:
    if domain == "-":
        return [numeric(FLOAT)]
    components, _, sizes = domain.partition("/")
    kinds, _, widths = components.partition(":")

    def has_size(each: Numeric) -> bool:
        if each.is_matrix:
            return "m" in sizes or ("q" in sizes and each.rows == each.columns)
        return str(each.rows) in (sizes or "1234")

    return [
        each
        for each in NUMERICS.values()
        if each.scalar in scalars and each.scalar.kind in kinds and has_size(each)
        if not widths or str(each.scalar.bits) in widths.split(",")
    ]


@dataclass(frozen=True)
class Row:
    domain: str
    result: str
    text: str

    def value(self, context: Context, wanted: Type) -> str | None:
        if not isinstance(wanted, Numeric):
            return None
        members = members_of(self.domain, frozenset(context.scalars))
        if wanted.is_matrix:
            members = [each for each in members if resolve(self.result, each) is wanted]
        if not members:
            return None
        generic = wanted if self.result == "T" and wanted in members else context.pick(members)
        result = resolve(self.result, generic)
        if result.scalar is not wanted.scalar and context.chance(0.6):
            return None
        text = fill(context, self.text, generic)
        return text and adapt(context, text, result, wanted)

    def statement(self, context: Context) -> str | None:
        members = members_of(self.domain, frozenset(context.scalars))
        return fill(context, self.text, context.pick(members)) if members else None


class Table:
    def __init__(self, text: str = "") -> None:
        rows = [Row(*line.split(maxsplit=2)) for line in text.strip().splitlines()]
        self.values = [row for row in rows if row.result != "void"]
        self.statements = [row for row in rows if row.result == "void"]

    def value(self, context: Context, wanted: Type) -> str | None:
        return context.pick(self.values).value(context, wanted)

    def statement(self, context: Context) -> str | None:
        return context.pick(self.statements).statement(context)

    def offer(self, context: Context, weight: int, phase: Phase = Phase.RUN_TIME) -> None:
        if self.values:
            context.productions.append(Production(weight, self.value, phase))
        if self.statements:
            context.statements.append(Line(max(weight // 2, 1), self.statement))
