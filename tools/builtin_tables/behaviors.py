"""How a function is checked, folded and lowered."""

import re

from .attributes import Attributes
from .signatures import Signature
from .source import DefinitionError, number
from .tables import SharedTables, Table, braces, flags

FLAGS = {
    "splat": "BEHAVIOR_SPLATS",
    "ends_block": "BEHAVIOR_ENDS_BLOCK",
    "per_component": "BEHAVIOR_PER_COMPONENT",
    "stores_result": "BEHAVIOR_STORES_RESULT",
}
PRECISION_RULES = {
    "all": "PRECISION_OF_ALL_ARGUMENTS",
    "first": "PRECISION_OF_FIRST_ARGUMENT",
    "first_two": "PRECISION_OF_FIRST_TWO_ARGUMENTS",
    "none": "PRECISION_OF_NO_ARGUMENT",
    "result": "PRECISION_OF_RESULT_ALONE",
    "image": "PRECISION_OF_IMAGE",
}
# The enumerations that a constant operand can be named from, as in `uint:Subgroup`.
OPERAND_ENUMERATIONS = ("SpvScope", "SpvGroupOperation", "SpvPackedVectorFormat", "SpvGatherModes")
ALL_MEMORY = "UniformMemory|WorkgroupMemory|AtomicCounterMemory|ImageMemory"
CONSTANT_OPERANDS = ("uint", "int", "bool", "literal")


class Behaviors:
    def __init__(self, shared: SharedTables) -> None:
        self.shared = shared
        self.vocabulary = shared.vocabulary
        self.rows = Table("BehaviorRow", "behaviors")
        self.operands = Table("OperandTemplate", "operands")
        self.hooks: dict[str, set[str]] = {"lower": set(), "check": set(), "result": set()}

    def add(self, name: str, signature: Signature, attributes: Attributes) -> int:
        instruction_set, opcodes = self.instruction(attributes)
        lower = self.hook("lower", attributes)
        if lower == "0" and not opcodes:
            raise DefinitionError("a function needs an instruction or 'lower'")
        precision = attributes.one("precision") if "precision" in attributes else "all"
        if precision not in PRECISION_RULES:
            raise DefinitionError(f"'precision' is one of {', '.join(PRECISION_RULES)}")
        operands = self.template(attributes.get("operands"), signature)
        row = braces(
            braces(*opcodes or ["0"]),
            self.shared.strings.intern(instruction_set),
            self.form(signature, attributes),
            self.operands.span(operands),
            self.shared.requirements(attributes),
            lower,
            self.hook("check", attributes),
            self.hook("result", attributes),
            f"FOLD_{name}" if name in self.vocabulary.folds else 0,
            0 if precision == "all" else PRECISION_RULES[precision],
            flags(flag for key, flag in FLAGS.items() if key in attributes),
        )
        return self.rows.intern(row)

    def hook(self, key: str, attributes: Attributes) -> str:
        if key not in attributes and (key == "result" or "texture" not in attributes):
            return "0"
        name = attributes.one(key) if key in attributes else "texture"
        self.hooks[key].add(name)
        return f"{key.upper()}_{name}"

    def instruction(self, attributes: Attributes) -> tuple[str, list[str]]:
        """The instruction set, and an opcode for each class: float, signed, unsigned, bool."""
        if "std450" in attributes:
            instruction_set, prefix, names = "GLSL.std.450", "GLSLstd450", attributes.get("std450")
        elif attributes.get("extended"):
            instruction_set, *names = attributes.get("extended")
            prefix = instruction_set.removeprefix("SPV_").replace(".", "")
        elif "group" in attributes:
            instruction_set, prefix, names = "", "SpvOpGroupNonUniform", attributes.get("group")
        else:
            instruction_set, prefix, names = "", "SpvOp", attributes.get("op")
        if len(names) not in {0, 1, 3, 4}:
            raise DefinitionError("give one opcode, or one for float, signed, unsigned (and bool)")
        opcodes = [
            "0" if name == "-" else self.vocabulary.enumerator(prefix, name, "instruction")
            for name in names
        ]
        return instruction_set, opcodes * 4 if len(opcodes) == 1 else opcodes

    def form(self, signature: Signature, attributes: Attributes) -> str:
        if "form" in attributes:
            return str(signature.index_of(attributes.one("form")))
        return flags(
            self.vocabulary.enumerator("TEXTURE_", word.upper(), "texture form")
            for word in attributes.get("texture")
        )

    def template(self, words: list[str], signature: Signature) -> list[str]:
        """`...` stands for the parameters that no other operand names."""
        named = {word.rpartition(":")[2] for word in words}
        rest = [each.name for each in signature.parameters if each.name not in named]
        expanded = [name for word in words for name in (rest if word == "..." else [word])]
        return [self.operand(word, signature) for word in expanded]

    def operand(self, word: str, signature: Signature) -> str:
        kind, colon, value = word.partition(":")
        if not colon:
            return braces("OPERAND_ARGUMENT", signature.index_of(word))
        enumerator = self.vocabulary.enumerator("OPERAND_", kind.upper(), "kind of operand")
        if kind in CONSTANT_OPERANDS:
            return braces(enumerator, self.constant(value))
        return braces(enumerator, signature.index_of(value) if value else 0)

    def constant(self, word: str) -> str:
        if re.match(r"\d", word):
            return str(number(word))
        for prefix in OPERAND_ENUMERATIONS:
            if prefix + word in self.vocabulary.enumerators:
                return prefix + word
        return flags(
            self.vocabulary.enumerator("SpvMemorySemantics", name, "constant", "Mask")
            for name in word.replace("AllMemory", ALL_MEMORY).split("|")
        )
