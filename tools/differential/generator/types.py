"""GLSL's types. Equal types are one object, so they are compared with `is`."""

from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, eq=False)
class Scalar:
    name: str
    prefix: str  # of its vectors and matrices
    kind: str  # b, i, u or f
    bits: int
    suffix: str | None  # of its literals, if it has any

    @property
    def is_integer(self) -> bool:
        return self.kind in "iu"

    def widens_to(self, other: "Scalar") -> bool:
        """Whether there is an implicit conversion."""
        ranks = "iuf"
        if self is other or "b" in (self.kind, other.kind) or self.bits > other.bits:
            return False
        if self.kind == "f" or self.bits == other.bits:
            return ranks.index(self.kind) <= ranks.index(other.kind)
        return True


BOOL = Scalar("bool", "b", "b", 32, "")
INT = Scalar("int", "i", "i", 32, "")
UINT = Scalar("uint", "u", "u", 32, "u")
FLOAT = Scalar("float", "", "f", 32, "")
DOUBLE = Scalar("double", "d", "f", 64, "lf")
HALF = Scalar("float16_t", "f16", "f", 16, "hf")
INT8 = Scalar("int8_t", "i8", "i", 8, None)
UINT8 = Scalar("uint8_t", "u8", "u", 8, None)
INT16 = Scalar("int16_t", "i16", "i", 16, "s")
UINT16 = Scalar("uint16_t", "u16", "u", 16, "us")
INT64 = Scalar("int64_t", "i64", "i", 64, "l")
UINT64 = Scalar("uint64_t", "u64", "u", 64, "ul")
SCALARS = (BOOL, INT, UINT, FLOAT, DOUBLE, HALF, INT8, UINT8, INT16, UINT16, INT64, UINT64)


class Type:
    def __init__(self, name: str, is_value: bool = True) -> None:
        self.name = name
        self.is_value = is_value  # it can be constructed, copied and passed as a whole
        self.reach: set[Type] = {self} if is_value else set()  # by member, index and swizzle
        self.scalars: set[Scalar] = set()  # what it holds
        self.is_plain = True  # it holds no reference, so it can be constant and be compared
        self.components = 1
        self.arrays: dict[int, Array] = {}

    def array(self, length: int) -> "Array":
        if length not in self.arrays:
            self.arrays[length] = Array(self, length)
        return self.arrays[length]

    def hold(self, part: "Type", count: int = 1) -> None:
        self.reach |= part.reach
        self.scalars |= part.scalars
        self.is_plain &= part.is_plain
        self.components += count * part.components


class Numeric(Type):
    """A scalar, vector or matrix. Get one from `numeric`."""

    def __init__(self, scalar: Scalar, rows: int, columns: int) -> None:
        self.scalar, self.rows, self.columns = scalar, rows, columns
        self.is_scalar, self.is_matrix = rows == 1, columns > 1
        if self.is_matrix:
            name = f"{scalar.prefix}mat{columns}" + (f"x{rows}" if rows != columns else "")
        else:
            name = scalar.name if self.is_scalar else f"{scalar.prefix}vec{rows}"
        super().__init__(name)
        self.scalars = {scalar}
        self.components = rows * columns

    def of(self, scalar: Scalar) -> "Numeric":
        return numeric(scalar, self.rows, self.columns)


def make_numerics() -> dict[tuple[Scalar, int, int], Numeric]:
    shapes = [(rows, 1) for rows in (1, 2, 3, 4)]
    matrices = [(rows, columns) for rows in (2, 3, 4) for columns in (2, 3, 4)]
    made = {
        (scalar, rows, columns): Numeric(scalar, rows, columns)
        for scalar in SCALARS
        for rows, columns in shapes + (matrices if scalar.kind == "f" else [])
    }
    for each in made.values():
        if not each.is_scalar:
            each.reach.update(made[each.scalar, rows, 1] for rows, _ in shapes)
    return made


NUMERICS = make_numerics()
BY_NAME = {each.name: each for each in NUMERICS.values()}


def numeric(scalar: Scalar, rows: int = 1, columns: int = 1) -> Numeric:
    return NUMERICS[scalar, rows, columns]


class Array(Type):
    """With a `size`, the length is not a literal, and `length` is only the least that it is."""

    def __init__(self, element: Type, length: int, size: str | None = None) -> None:
        self.element, self.length = element, length
        self.base: Type = element.base if isinstance(element, Array) else element
        inner = element.suffix if isinstance(element, Array) else ""
        self.suffix: str = f"[{length if size is None else size}]{inner}"
        super().__init__(self.base.name + self.suffix, element.is_value and size is None)
        self.hold(element, length)


class Struct(Type):
    """Also the type of a block, which is no value."""

    def __init__(self, name: str, members: list[tuple[str, Type]], is_value: bool = True) -> None:
        super().__init__(name, is_value)
        self.members = members
        for _, member in members:
            self.hold(member)


class Reference(Type):
    """A buffer reference. Members are added once it exists, since they may be of its type."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.is_plain = False
        self.members: list[tuple[str, Type]] = []

    def add_member(self, name: str, member: Type) -> None:
        self.members.append((name, member))
        self.reach |= member.reach


@cache
def narrower(scalar: Scalar, available: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
    return tuple(each for each in available if each.widens_to(scalar))


def parse_type(name: str) -> Type:
    """`vec3`, `float[4]`, or `float[4+]` for an array with at least that length."""
    base, _, size = name.rstrip("]").partition("[")
    if size.endswith("+"):
        return Array(BY_NAME[base], int(size[:-1]), "")
    return BY_NAME[base].array(int(size)) if size else BY_NAME[base]
