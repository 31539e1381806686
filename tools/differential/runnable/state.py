"""What is known at the point where the program is being written."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from ..generator.types import BOOL, Numeric, Scalar, Struct, Type, numeric
from ..program import Stage

Item = TypeVar("Item")

WORKGROUP_WIDTH = 16  # more than lavapipe runs in step, or no barrier would matter
MOST_INVOCATIONS = 64  # of a workgroup whose height is specialized, and of the pixels drawn


@dataclass(frozen=True)
class Variable:
    text: str  # a name, or a way into a variable that has no side effect
    type: Type
    is_writable: bool = True
    bound: int = 0  # if not 0, the value is from 0 to one less
    has_atomics: bool = False


@dataclass(frozen=True)
class Function:
    name: str
    result: Type | None
    parameters: list[tuple[str, Type]]  # with their qualifiers
    cost: float
    needs_uniform_flow: bool
    may_discard: bool


@dataclass
class Place:
    result: Type | None = None  # of the function
    farewell: str = ""  # what precedes a return
    nesting: int = 0
    repeats: float = 1  # how often a driver that unrolls loops compiles this
    is_uniform: bool = False
    is_constant: bool = False  # values come from the variables in scope alone
    is_traced: bool = True
    may_break: bool = False
    may_continue: bool = False
    may_return: bool = False
    may_discard: bool = False


@dataclass
class State:
    random: Random
    stage: Stage
    features: set[str]
    scalars: list[Scalar]  # each as often as it is to be drawn
    write_value: Callable[["State", Type, int], str]
    write_statement: Callable[["State"], str]
    rows: int = 2  # of most vectors, so that types meet often
    structs: list[Struct] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    recent: list[tuple[Type, str, float]] = field(default_factory=list)  # values and their costs
    exchanged: list[tuple[str, Type]] = field(default_factory=list)  # an element per invocation
    place: Place = field(default_factory=Place)
    fuel: float = 0  # for operations, counted as a driver sees them after inlining and unrolling
    names: int = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.random.random() * len(items))]

    def between(self, least: int, most: int) -> int:
        return least + int(self.random.random() * (most - least + 1))

    def perhaps(self, probability: float, text: str) -> str:
        return text if self.chance(probability) else ""

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def spend(self, cost: float = 1) -> None:
        self.fuel -= cost * self.place.repeats

    def value(self, wanted: Type, depth: int | None = None) -> str:
        """At depth 0 it has no side effect."""
        return self.write_value(self, wanted, self.pick((1, 1, 2)) if depth is None else depth)

    def condition(self) -> str:
        return self.value(numeric(BOOL))

    def statements(self, count: int) -> str:
        return "".join(self.write_statement(self) for _ in range(count))

    def scalar(self, kinds: str = "biuf") -> Scalar:
        """The kinds include "i" and "u", or "b": every program has those."""
        while (scalar := self.pick(self.scalars)).kind not in kinds:
            pass
        return scalar

    def vector(self, kinds: str = "biuf") -> Numeric:
        rows = self.pick((1, 1, 1, 1, 1, 1, self.rows, self.rows, self.between(2, 4)))
        return numeric(self.scalar(kinds), rows)

    def type(self) -> Type:
        if self.structs and self.chance(0.15):
            return self.pick(self.structs)
        drawn = self.vector()
        if drawn.scalar.kind == "f" and self.chance(0.15):
            return numeric(drawn.scalar, self.rows, self.between(2, 3))
        if "arrays" in self.features and self.chance(0.25):
            array = drawn.array(self.between(2, 3 if drawn.rows > 1 else 4))
            return array.array(2) if array.components < 5 and self.chance(0.15) else array
        return drawn

    @contextmanager
    def scope(self) -> Iterator[Place]:
        outer = self.place, self.variables, self.recent
        self.place = replace(self.place)
        self.variables, self.recent = self.variables.copy(), self.recent.copy()
        yield self.place
        self.place, self.variables, self.recent = outer


def weighted(*rows: tuple[int, Item]) -> list[Item]:
    return [item for weight, item in rows for _ in range(weight)]
