"""The rows of built-in variables, constants, blocks and structs."""

import re
from dataclasses import dataclass, field

from .attributes import VARIABLE_FLAGS, VARIABLE_KEYS, Attributes, Audience
from .patterns import Pattern, parse_pattern
from .source import DefinitionError, number
from .tables import SharedTables, Table, braces, flags, render_by_name

STORAGES = ("in", "out", "uniform", "const")
QUALIFIERS = ("flat", "patch", "volatile", "per_primitive", "per_view")

DECLARATION = re.compile(
    r"(?P<words>[\w: ]+) (?P<name>\w+)(?:\[(?P<limit>[A-Z]\w+)\])?(?:\[(?P<length>\d*)\])?"
    r"(?: = (?P<values>[^;]+))?;(?P<rest>.*)"
)
AGGREGATE = re.compile(
    r"(?P<words>[\w ]+) (?P<type>gl_\w+)(?: (?P<name>gl_\w+)\[\])? \{(?P<rest>.*)"
)


@dataclass
class Declaration:
    name: str
    pattern: Pattern
    words: list[str]  # its storage and qualifiers
    attributes: Attributes
    length_limit: str = ""
    values: list[str] = field(default_factory=list)

    def storage(self) -> str:
        return next((word for word in self.words if word in STORAGES), "local")


@dataclass
class Aggregate:
    """A block or a struct whose members are being read."""

    type_name: str
    variable: Declaration
    members: list[str] = field(default_factory=list)
    audiences: list[tuple[str, Audience]] = field(default_factory=list)


class Variables:
    def __init__(self, shared: SharedTables) -> None:
        self.shared = shared
        self.vocabulary = shared.vocabulary
        self.rows = Table("VariableRow", "variable_rows")
        self.structs = Table("StructRow", "struct_rows")
        self.values = Table("ValueRow", "values")
        self.always_listed = Table("uint16_t", "always_listed")
        self.struct_indices: dict[str, int] = {}
        self.entities: dict[str, list[str]] = {}
        self.open: Aggregate | None = None

    def add(self, match: re.Match[str], section: Attributes) -> None:
        *words, type_name = match["words"].split()
        if type_name in self.struct_indices:
            pattern = Pattern("STRUCT", str(self.struct_indices[type_name]))
        else:
            pattern = parse_pattern(type_name, self.vocabulary)
        if pattern.kind != "FIXED" and (self.open or pattern.kind != "STRUCT"):
            raise DefinitionError(f"this cannot be of type '{type_name}'")
        pattern = pattern.with_precision(words)
        if match["length"] is not None:
            pattern = pattern.array(match["length"])
        attributes = Attributes.parse(match["rest"], VARIABLE_KEYS)
        values = (match["values"] or "").split()
        declaration = Declaration(match["name"], pattern, words, attributes, match["limit"], values)
        if self.open:
            self.add_member(self.open, declaration)
        else:
            declaration.attributes = attributes.over(section)
            self.add_variable(declaration)

    def add_member(self, aggregate: Aggregate, member: Declaration) -> None:
        """A member has its block's storage and qualifiers, but not its attributes."""
        member.words += aggregate.variable.words
        aggregate.members.append(self.row(member))
        aggregate.audiences.append((member.name, member.attributes.audience()))

    def add_variable(self, variable: Declaration) -> int:
        if variable.storage() == "local":
            raise DefinitionError(f"a variable is one of {', '.join(STORAGES)}")
        index = self.rows.extend([self.row(variable)])
        if variable.name:
            self.name(variable.name, "VARIABLE", index, variable.attributes.audience())
        if "always_listed" in variable.attributes:
            self.always_listed.extend([str(index)])
        return index

    def open_aggregate(self, match: re.Match[str], section: Attributes) -> None:
        if self.open:
            raise DefinitionError(f"'{self.open.type_name}' lacks its '}}'")
        pattern = Pattern("STRUCT", str(len(self.structs.rows)))
        pattern = pattern.array("") if match["name"] else pattern
        words = [word for word in match["words"].split() if word != "struct"]
        attributes = Attributes.parse(match["rest"], VARIABLE_KEYS).over(section)
        self.open = Aggregate(
            match["type"], Declaration(match["name"] or "", pattern, words, attributes)
        )

    def close_aggregate(self) -> None:
        if not self.open:
            raise DefinitionError("this '}' closes nothing")
        aggregate, self.open = self.open, None
        variable, type_name = aggregate.variable, aggregate.type_name
        audience = variable.attributes.audience()
        is_block = variable.storage() != "local"
        members = self.rows.span(aggregate.members)
        row = braces(self.shared.strings.intern(type_name), members, int(is_block))
        index = self.structs.extend([row])
        if not is_block:
            self.struct_indices[type_name] = index
            self.name(type_name, "STRUCT", index, audience)
            return
        index = self.add_variable(variable)
        self.name(type_name, "BLOCK_NAME", index, audience)
        if not variable.name:
            for name, member_audience in aggregate.audiences:
                self.name(name, "VARIABLE", index, audience & member_audience)

    def name(self, name: str, kind: str, row: int, audience: Audience) -> None:
        if not name.startswith("gl_"):
            raise DefinitionError(f"'{name}' must start with gl_")
        entity = braces(row, f"ENTITY_{kind}", self.shared.audience(audience))
        self.entities.setdefault(name, []).append(entity)

    def row(self, declaration: Declaration) -> str:
        attributes = declaration.attributes
        for word in declaration.words:
            if word not in STORAGES + QUALIFIERS:
                raise DefinitionError(f"'{word}' does not qualify a variable")
        if bool(declaration.values) != (declaration.storage() == "const"):
            raise DefinitionError("a constant has a value, and nothing else has")
        values = [self.value(word) for word in declaration.values]
        return braces(
            declaration.pattern.render(),
            flags(f"QUALIFIER_{word.upper()}" for word in declaration.words if word in QUALIFIERS),
            self.spirv_builtin(declaration),
            self.shared.strings.intern(declaration.name),
            self.values.intern(*values) if values else 0,
            self.shared.requirements(attributes),
            self.shared.audience(attributes.audience()),
            self.shared.permission(attributes),
            f"STORAGE_{declaration.storage().upper()}",
            flags(f"BUILTIN_{key.upper()}" for key in VARIABLE_FLAGS if key in attributes),
            self.limit(attributes.one("limit") if "limit" in attributes else ""),
            self.limit(declaration.length_limit),
            int("at_location_zero" in attributes),
        )

    def limit(self, name: str) -> str:
        return self.vocabulary.enumerator("LIMIT_", name, "limit") if name else "LIMIT_COUNT"

    def value(self, word: str) -> str:
        return braces(self.limit(word), 1) if word[0].isupper() else braces(number(word), 0)

    def spirv_builtin(self, declaration: Declaration) -> str:
        """An input or output is by default the built-in of its own name."""
        if "builtin" in declaration.attributes:
            name = declaration.attributes.one("builtin")
        elif declaration.storage() in {"in", "out"} and declaration.pattern.kind != "STRUCT":
            name = declaration.name.removeprefix("gl_")
        else:
            name = "none"
        if name == "none":
            return "NO_SPIRV_BUILTIN"
        return self.vocabulary.enumerator("SpvBuiltIn", name, "SPIR-V built-in")

    def render(self) -> str:
        tables = (self.values, self.rows, self.structs, self.always_listed)
        by_name = render_by_name("EntityRow", "entity", self.entities, self.shared.strings)
        return "\n".join([*(table.render() for table in tables), by_name])
