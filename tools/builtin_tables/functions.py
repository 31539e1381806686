"""The rows of built-in functions."""

import re
from dataclasses import dataclass

from .attributes import FUNCTION_KEYS, Attributes, Audience
from .behaviors import Behaviors
from .patterns import GENERIC_SCALARS, UNUSED_SIZE
from .signatures import Parameter, Signature, parse_signatures
from .source import DefinitionError
from .tables import SharedTables, Table, braces, render_by_name

# As `texture_shape_bit` numbers them.
DIMENSIONS = ("None", "1D", "2D", "3D", "Cube", "Rect", "Buffer")
SHAPES = {
    dimension + variant: 1 << (4 * index + offset)
    for index, dimension in enumerate(DIMENSIONS)
    for offset, variant in enumerate(("", "Array", "Shadow", "ArrayShadow"))
} | {"MS": 1 << 28, "MSArray": 1 << 29, "External": 1 << 30, "YUV": 1 << 31}

# As RowFlag numbers them.
ROW_FLAGS = {"long": 1, "cooperative": 2, "half": 16}
VARIADIC, TAKES_IMAGE = 4, 8


@dataclass(frozen=True)
class ScalarGroup:
    """Some of the kinds that T ranges over, with what holds for just those."""

    kinds: int
    attributes: Attributes


@dataclass(frozen=True)
class Row:
    fields: tuple[object, ...]  # of a FunctionRow, after its scalars
    parameter_names: tuple[str, ...]


def sizes_of(masks: list[int]) -> int:
    used = {mask for mask in masks if mask}
    if len(used) > 1:
        raise DefinitionError("the generic types of one row must range over the same sizes")
    return used.pop() if used else UNUSED_SIZE


class Functions:
    def __init__(self, shared: SharedTables) -> None:
        self.shared = shared
        self.vocabulary = shared.vocabulary
        self.behaviors = Behaviors(shared)
        self.parameters = Table("ParameterRow", "parameter_rows")
        self.signatures = Table("uint16_t", "signatures")
        self.shapes = dict(SHAPES)
        self.scalar_sets = {
            name: [ScalarGroup(1 << kind.index, Attributes())]
            for name, kind in self.vocabulary.scalars.items()
        }
        # By name, the scalars that each distinct rest of a row holds for.
        self.rows: dict[str, dict[Row, int]] = {}

    def define_scalars(self, name: str, text: str) -> None:
        """`float int | double: desktop 400`"""
        groups = []
        for alternative in text.split("|"):
            names, _, rest = alternative.partition(":")
            attributes = Attributes.parse(rest, FUNCTION_KEYS)
            groups += [
                ScalarGroup(group.kinds, attributes.over(group.attributes))
                for group in self.scalar_groups(names.split())
            ]
        self.scalar_sets[name] = groups

    def define_shapes(self, name: str, text: str) -> None:
        self.shapes[name] = self.shape_mask(text.split())

    def scalar_groups(self, names: list[str]) -> list[ScalarGroup]:
        for name in names:
            if name not in self.scalar_sets:
                raise DefinitionError(f"'{name}' is neither a scalar type nor a set of them")
        return [group for name in names for group in self.scalar_sets[name]]

    def shape_mask(self, names: list[str]) -> int:
        mask = 0
        for name in names:
            if name not in self.shapes:
                raise DefinitionError(f"'{name}' is neither an image's shape nor a set of them")
            mask |= self.shapes[name]
        return mask

    def add(self, prototype: re.Match[str], section: Attributes) -> None:
        attributes = Attributes.parse(prototype["rest"], FUNCTION_KEYS).over(section)
        for signature in parse_signatures(
            prototype["result"], prototype["parameters"], self.vocabulary
        ):
            groups = [ScalarGroup(1, Attributes())]
            if any(each.pattern.scalar == GENERIC_SCALARS["T"] for each in signature.parameters):
                groups = self.scalar_groups(attributes.get("for"))
            if not groups:
                raise DefinitionError("say with 'for' which scalar types T stands for")
            for group in groups:
                audience = attributes.audience() & group.attributes.audience()
                if not audience.is_empty():
                    merged = group.attributes.over(attributes)
                    row = self.row(prototype["name"], signature, merged, audience)
                    rows = self.rows.setdefault(prototype["name"], {})
                    rows[row] = rows.get(row, 0) | group.kinds

    def row(
        self, name: str, signature: Signature, attributes: Attributes, audience: Audience
    ) -> Row:
        patterns = [each.pattern for each in signature.parameters]
        takes_image = bool(patterns) and patterns[0].kind == "IMAGE"
        if takes_image and not attributes.get("shapes"):
            raise DefinitionError("say with 'shapes' which images the function takes")
        if not takes_image and any(each.kind == "BY_IMAGE" for each in patterns):
            raise DefinitionError("a type that follows from an image needs one as first parameter")
        listed = [
            str(self.parameters.intern(each.render(self.part(each, attributes))))
            for each in (signature.result, *signature.parameters)
        ]
        row_flags = sum(bit for key, bit in ROW_FLAGS.items() if key in attributes)
        if all(each.kind != "GENERIC" for each in patterns):
            row_flags &= ~(ROW_FLAGS["long"] | ROW_FLAGS["cooperative"])
        fields = (
            hex(self.shape_mask(attributes.get("shapes"))) if takes_image else 0,
            self.signatures.intern(*listed),
            self.behaviors.add(name, signature, attributes),
            self.shared.extensions(attributes.get("also")),
            self.shared.audience(audience),
            self.shared.permission(attributes),
            sizes_of([each.rows for each in patterns]),
            sizes_of([each.columns for each in patterns]),
            len(patterns),
            row_flags | VARIADIC * signature.is_variadic | TAKES_IMAGE * takes_image,
        )
        return Row(fields, tuple(each.name for each in signature.parameters))

    def part(self, parameter: Parameter, attributes: Attributes) -> str:
        part = f"PART_{parameter.name.upper()}"
        return (
            part if "texture" in attributes and part in self.vocabulary.enumerators else "NO_PART"
        )

    def render(self) -> str:
        rows = {
            name: [braces(hex(scalars), *row.fields) for row, scalars in named.items()]
            for name, named in self.rows.items()
        }
        tables = (self.parameters, self.signatures, self.behaviors.operands, self.behaviors.rows)
        by_name = render_by_name("FunctionRow", "function", rows, self.shared.strings)
        return "\n".join([*(table.render() for table in tables), by_name, self.render_names()])

    def render_names(self) -> str:
        """In tables of their own, which no compile touches."""
        names, firsts = (
            Table("uint16_t", "parameter_names"),
            Table("uint16_t", "first_parameter_names"),
        )
        for row in (row for named in self.rows.values() for row in named):
            strings = [str(self.shared.strings.intern(name)) for name in row.parameter_names]
            firsts.extend([str(names.intern(*strings))])
        return "\n".join([names.render(), firsts.render()])
