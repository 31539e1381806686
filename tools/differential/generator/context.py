"""The state of one program while it is written, and the choices that every part makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from random import Random
from typing import TypeVar

from ..program import Stage, Target
from .types import BOOL, FLOAT, INT, UINT, Array, Numeric, Scalar, Struct, Type, narrower, numeric

Item = TypeVar("Item")

LARGEST_AGGREGATE = 24  # components, which keeps constructors and comparisons short


class Phase(IntEnum):
    """When a value is known. An expression may use what is known at its phase or earlier."""

    FOLDED = 0
    SPECIALIZED = 1
    RUN_TIME = 2


@dataclass(slots=True)
class Variable:
    name: str
    type: Type
    is_writable: bool = True
    is_readable: bool = True
    is_shared: bool = False  # in a buffer or the workgroup's memory, where atomics work
    phase: Phase = Phase.RUN_TIME
    takes_any_index: bool = True  # not only a constant one


@dataclass(slots=True)
class Function:
    name: str
    result: Type | None
    parameters: list[tuple[str, Type]]  # each with its direction


@dataclass(slots=True)
class Line:
    """Writes one statement or declaration, or declines."""

    weight: int
    write: Callable[["Context"], str | None]


@dataclass(slots=True)
class Production:
    """Writes an expression of the given type that needs no parentheses, or declines."""

    weight: int
    write: Callable[["Context", Type], str | None]
    phase: Phase = Phase.FOLDED  # the earliest at which it may be used


@dataclass
class Place:
    """Where in a function the next statement goes."""

    result: Type | None = None
    may_break: bool = False
    may_continue: bool = False
    nesting: int = 0
    scope_start: int = 0  # the variables before this one belong to outer scopes


@dataclass
class Context:
    random: Random
    stage: Stage
    target: Target
    version: int
    is_es: bool
    features: set[str] = field(default_factory=set)
    has_more_overloads: bool = False  # of built-ins, which makes converted arguments ambiguous
    scalars: tuple[Scalar, ...] = (BOOL, INT, INT, UINT, FLOAT, FLOAT, FLOAT)
    productions: list[Production] = field(default_factory=list)
    leaves: list[Production] = field(default_factory=list)
    statements: list[Line] = field(default_factory=list)
    aggregates: list[Type] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    overloaded_names: set[str] = field(default_factory=set)
    converting_names: set[str] = field(default_factory=set)  # called with converted arguments
    place: Place = field(default_factory=Place)
    phase: Phase = Phase.RUN_TIME
    depth: int = 0  # how much deeper the current expression may nest
    names: int = 0
    bindings: int = 0

    def __post_init__(self) -> None:
        self.fraction = self.random.random

    # Only `random()` is used: it is the fastest, and the same in every version of Python.

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def between(self, low: int, high: int) -> int:
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def perhaps(self, probability: float, *words: str) -> str:
        """One of the words and a blank, or nothing."""
        return f"{self.pick(words)} " if self.fraction() < probability else ""

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def binding(self, count: int = 1) -> str:
        self.bindings += count
        is_in_set = self.target is not Target.OPENGL and self.chance(0.3)
        return f"binding = {self.bindings - count}" + (", set = 1" if is_in_set else "")

    # Types

    def scalar(self, kinds: str) -> Scalar:
        while (scalar := self.pick(self.scalars)).kind not in kinds:
            pass
        return scalar

    def vector(self, kinds: str = "biuf") -> Numeric:
        """Or a scalar."""
        return numeric(self.scalar(kinds), self.pick((1, 1, 1, 2, 3, 4)))

    def numeric(self, kinds: str = "biuf") -> Numeric:
        if "matrices" in self.features and "f" in kinds and self.chance(0.2):
            rows = self.between(2, 4)
            return numeric(self.scalar("f"), rows, self.pick((rows, rows, 2, 3, 4)))
        return self.vector(kinds)

    def type(self) -> Type:
        if self.aggregates and self.chance(0.35):
            return self.pick(self.aggregates)
        return self.numeric()

    def narrower(self, wanted: Type) -> Type:
        """Now and then, a type that converts implicitly to the one that is wanted."""
        if "conversions" in self.features and isinstance(wanted, Numeric) and self.chance(0.2):
            scalars = narrower(wanted.scalar, self.scalars)
            if scalars and ((scalar := self.pick(scalars)).kind == "f" or not wanted.is_matrix):
                return wanted.of(scalar)
        return wanted

    def add_aggregate(self, aggregate: Array | Struct) -> None:
        if aggregate.components <= LARGEST_AGGREGATE:
            self.aggregates.append(aggregate)

    # Expressions

    def operand(self, wanted: Type) -> str:
        """An expression of exactly this type, one level further down."""
        self.depth -= 1
        text = None
        for _ in range(6 if self.depth >= 0 and self.fraction() < 0.8 else 0):
            production = self.pick(self.productions)
            if production.phase <= self.phase and (text := production.write(self, wanted)):
                break
        while not text:
            text = self.pick(self.leaves).write(self, wanted)
        self.depth += 1
        return text

    def converted(self, wanted: Type) -> str:
        return self.operand(self.narrower(wanted))

    def expression(self, wanted: Type, phase: Phase = Phase.RUN_TIME) -> str:
        """One of exactly this type that is known at the phase, wherever it stands."""
        outer = self.phase, self.depth
        self.phase, self.depth = phase, min(self.depth, 2) if phase < self.phase else self.depth
        text = self.operand(wanted)
        self.phase, self.depth = outer
        return text

    # Declarations

    def precision(self, declared: Type) -> str:
        base = declared.base if isinstance(declared, Array) else declared
        takes_one = isinstance(base, Numeric) and base.scalar in (FLOAT, INT, UINT)
        if takes_one and "precision" in self.features:
            return self.perhaps(0.6, "lowp", "mediump", "mediump", "highp")
        return ""

    def precise(self) -> str:
        return self.perhaps(0.2, "precise") if "precise" in self.features else ""

    def declarator(self, declared: Type, name: str) -> str:
        precision = self.precision(declared)
        if isinstance(declared, Array) and (not declared.is_value or self.chance(0.8)):
            return f"{precision}{declared.base.name} {name}{declared.suffix}"
        return f"{precision}{declared.name} {name}"
