"""glslang's faults that a program may run into.

docs/compatibility.md lists each, and `examples.py` has a program that shows it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from . import listings
from .judge import Judge, Judgement, Outcome
from .program import Program, Target

ERROR_LINE = re.compile(r":(\d+): error")
SPECIALIZED = r"\b(constant|local_size_[xyz])_id\b"
NARROW = r"\b(u?int(8|16)_t|float16_t|[iuf](8|16)(vec|mat))"
DEAD_CODE = r"; *;|\b(return|break|continue|discard|terminate|ignoreIntersection|EmitMesh)"
PRECISE = r"\bprecise\b( \w+;)?"


@dataclass(frozen=True)
class Case:
    judge: Judge
    program: Program
    judgement: Judgement

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.program.source))

    def edited(self, pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> "Case":
        program = replace(self.program, source=re.sub(pattern, replacement, self.program.source))
        return Case(self.judge, program, self.judge.judge(program))

    def is_settled(self) -> bool:
        """Whether the compilers agree, or another fault explains why not."""
        return self.judgement.outcome is Outcome.SAME or bool(
            excuse_for(self.judge, self.program, self.judgement)
        )

    def text_at_fault(self) -> str:
        """The line that a compiler's error names, or else the program."""
        line = ERROR_LINE.search(self.judgement.detail)
        return self.program.source.split("\n")[int(line[1]) - 1] if line else self.program.source


@dataclass(frozen=True)
class Excuse:
    kind: str
    objection: str  # a pattern for the message of whichever tool objected
    cause: str  # one for the line that the message names, or else for the program
    context: str = ""  # one for the program
    before: Target | None = None  # the first Vulkan that is free of the fault

    def covers(self, case: Case) -> bool:
        return bool(
            re.search(self.objection, case.judgement.detail)
            and re.search(self.cause, case.text_at_fault())
            and case.has(self.context)
            and not (self.before and case.program.target.vulkan_minor >= self.before.vulkan_minor)
        )


INVALID_MODULES = [
    Excuse(
        "bools between layouts",
        r"logically match.*\s+%\w+ = OpCopyLogical|as condition: Select|: (Logical|I)(Not)?Equal"
        "|defined more than once|results from indexing into the composite",
        r"\b(bool|bvec\d)\b",
        r"\b(uniform|buffer)\b[^;]*\{",
    ),
    Excuse(
        "?: on arrays",
        "Expected scalar or vector type as Result Type: (Select|SpecConstantOp)",
        r"\?",
        before=Target.VULKAN_1_2,
    ),
    Excuse(
        "?: on cooperative matrices",
        "Expected scalar or (vector|composite) type as Result Type: Select",
        r"\?",
        "coopmat",
    ),
    Excuse(
        "loading an array of a narrow type",
        "8- or 16-bit (loads|stores) must be",
        NARROW + r"\w*\b[^;]*\[",
    ),
    Excuse(
        "a variable for a value with a layout",
        "Function storage class has an explicit layout",
        r"\b(uniform|buffer)\b[^;]*\{",
    ),
    Excuse(
        "comparing specialized composites",
        "Invalid OpSpecConstantOp opcode: (15[45]|18[03])",
        "[=!]=",
        SPECIALIZED,
    ),
    Excuse(
        "a const array of references as a parameter",
        r"(Aliased|Restrict) decoration on target",
        r"[(,] ?(\w+ )*const [^,)]*\[",
        "buffer_reference",
    ),
    Excuse(
        "widening a specialized unsigned integer",
        "constant operation UConvert requires",
        SPECIALIZED,
        before=Target.VULKAN_1_2,
    ),
    Excuse(
        "a specialized integer converted to a float",
        "constant operation Convert.ToF requires",
        SPECIALIZED,
        "GL_EXT_spec_constant_composites",
    ),
    Excuse(
        "a specialization constant that is partly computed in a function",
        r"not been defined\s+%\w+ = Op(Spec)?Constant|%[kv]\d+\]' has not been defined"
        r"|must appear in a block|forward referenced|%[kv]\d+\]' defined in block",
        r"\|\||&&|\[",
        SPECIALIZED,
    ),
    Excuse(
        "a built-in's output behind a reference",
        r"must use Aligned\.\s+OpStore",
        r"\b(modf|frexp|uaddCarry|usubBorrow|[iu]mulExtended|sparse\w+)\(",
        "buffer_reference",
    ),
    Excuse(
        "permuting a coherent vector",
        "while decoding OpLoad",
        r"coherent|volatile|nonprivate|\bshared\b",
        "use_vulkan_memory_model",
    ),
    Excuse(
        "a replicated subpass coordinate",
        "Coordinate for a SubpassData",
        "subpassLoad",
        "use_replicated",
    ),
    Excuse("an atomic on an indexed swizzle", r"OpAtomic\w+ .*%swizzleTemp", r"\.\w{2,4}\)*\["),
    Excuse(
        "?: on an invariant struct", "member decorated with Invariant must only", r"\?", "invariant"
    ),
    Excuse(
        "a narrow constant of dead code",
        "Cannot form constants of 8- or 16-bit types",
        DEAD_CODE,
    ),
    Excuse(
        "a narrow type of dead code",
        r"Using an? (8|16)-bit [a-z -]+ type requires",
        DEAD_CODE,
    ),
    Excuse(
        "a memory qualifier on a value",
        "Target of Non(Readable|Writable) decoration|Non(Readable|Writable) decoration on target",
        r"\b(read|write)only\b",
    ),
    Excuse(
        "a depth texture as an argument",
        "OpFunctionCall Argument",
        r"[(,] ?(\w+ )*texture\w+ \w+[,)\[]",
        "samplerShadow",
    ),
]

VALID_PROGRAMS = [
    Excuse(
        "indexing a vector that is a fragment output",
        "indexing fragment shader output array",
        r"\[",
        r"#version \d+ es",
    ),
    Excuse(
        "64-bit cooperative matrices", "'(double|u?int64_t)' : coopmat invalid basic", "coopmat"
    ),
    Excuse(
        "a local constant from a specialized one",
        "non-convertible constant type",
        r"\bconst\b",
        SPECIALIZED,
    ),
    Excuse("an unsigned literal in #if", "'preprocessor evaluation'", r"#(el)?if .*\d[uU]"),
    Excuse(
        "64-bit integers in ESSL",
        "64-bit .*not supported with this profile: es",
        r"64|\d[uU]?[lL]\b",
        "explicit_arithmetic_types",
    ),
    Excuse(
        "a reference type's name as a later declarator",
        "unexpected TYPE_NAME, expecting IDENTIFIER",
        ",",
        "buffer_reference",
    ),
]

USELESS_PROGRAMS = [
    Excuse(
        "a list with items of another shape",
        r"cannot convert '(\w*vec\d' to '\w+|\w+' to '\w*vec\d)'",
        r"= \{",
    ),
    Excuse("a local constant with an id", "'constant_id' is not allowed on a local", "constant_id"),
]

CRASHES = [
    Excuse(
        "a crash on a reference that is constant, or an element under +=",
        "exit code",
        r"\b[A-Z]\w*\((uint64_t|uvec2)?\(?\d|\] ?[-+]=",
        "buffer_reference",
    ),
]

BY_OUTCOME = {
    Outcome.REFERENCE_INVALID: INVALID_MODULES,
    Outcome.REFUSES: USELESS_PROGRAMS,
    Outcome.ACCEPTS: VALID_PROGRAMS,
    Outcome.REFERENCE_CRASHES: CRASHES,
}

WIDE_CONSTANT = re.compile(r"OpConstant %u?long ")
STRUCT_ARRAY_VALUE = r"\bS\d+ ?(\[\w*\])+ ?\(|\bS\d+\b.*\] = \{"
JUMP = r"\b(return\b[^;]*|break|continue|discard|terminate\w+|ignoreIntersectionEXT|EmitMesh[^;]*);"


def compared_listings(case: Case) -> tuple[list[str], list[str]]:
    """Without their marks if glspv only adds some that the program asks for."""
    theirs, ours = case.judge.listings(case.judgement)
    added = " ".join(listings.marks(ours) - listings.marks(theirs))
    is_asked_for = ("NoContraction" not in added or case.has(PRECISE)) and (
        "NonUniform " not in added or case.has("nonuniformEXT")
    )
    if listings.adds_marks(theirs, ours) and is_asked_for:
        return listings.without_marks(theirs), listings.without_marks(ours)
    return theirs, ours


def loses_marks(case: Case) -> bool:
    theirs, ours = compared_listings(case)
    return theirs == ours and listings.adds_marks(*case.judge.listings(case.judgement))


def evaluates_too_late(case: Case) -> bool:
    pair = compared_listings(case)
    return listings.moves_arguments(*pair) or listings.moves_arguments_and_overstates(*pair)


def branches_in_constant(case: Case) -> bool:
    """Whether a named constant is a phi, and all is well once its operators cannot branch."""
    theirs, _ = compared_listings(case)
    names = re.findall(r"^%([a-z]\w*) = OpPhi", "\n".join(theirs), re.MULTILINE)
    if not case.has(SPECIALIZED) or not any(case.has(rf"\bconst\b.*\b{n} =") for n in names):
        return False
    cured = case.edited(r"\bconst\b[^;{]*=[^;]*;", lambda it: re.sub(r"\|\||&&", "^^", it[0]))
    return cured.program != case.program and cured.is_settled()


def takes_wide_divisor_for_zero(case: Case) -> bool:
    """Whether a 64-bit constant differs, and all is well without `%`."""
    if not any(map(WIDE_CONSTANT.search, case.judge.unmatched(case.judgement))):
        return False
    # One with a small literal keeps an index in range.
    cured = case.edited(r"%(?! ?\d\d?u?\b)", "/")
    return cured.program != case.program and cured.is_settled()


def takes_member_for_element(case: Case) -> bool:
    """Whether an array of structs is constructed, and nothing but NoContraction differs."""
    theirs, ours = case.judge.listings(case.judgement)
    return (
        case.has(PRECISE)
        and case.has(STRUCT_ARRAY_VALUE)
        and listings.without_marks(theirs) == listings.without_marks(ours)
        and case.edited(PRECISE, "").judgement.outcome is Outcome.SAME
    )


def makes_invariant_local(case: Case) -> bool:
    """The validator objects to this only for Vulkan."""
    theirs, ours = compared_listings(case)
    return (
        case.program.target is Target.OPENGL
        and listings.has_invariant_local(theirs)
        and not listings.has_invariant_local(ours)
        and case.edited(r"\binvariant\b( \w+;)?", "").is_settled()
    )


def drops_invalid_code(case: Case) -> bool:
    """Code after a jump or an endless loop is dropped, but leaves its ids and constants."""
    if not listings.differ_in_declarations(*compared_listings(case)):
        return False
    revived = case.edited(
        rf"; *;|{JUMP}", lambda it: f"{{ if (true) {it[0]} }}" if it[1] else "; true;"
    )
    return revived.judgement.outcome is Outcome.REFERENCE_INVALID and revived.is_settled()


def fails_on_precise(case: Case) -> bool:
    return case.has(PRECISE) and case.edited(PRECISE, "").is_settled()


def trusts_instruction(case: Case) -> bool:
    """Whether both make the same invalid module, at an opcode that the program spells."""
    opcodes = {"OpFAdd": 129, "OpCompositeExtract": 81}
    return case.judgement.ours == case.judgement.reference and any(
        name in case.judgement.detail and case.has(rf"spirv_instruction ?\(.*\b{number}\b")
        for name, number in opcodes.items()
    )


# The faults that no message tells apart.
TESTED: dict[Outcome, dict[str, Callable[[Case], bool]]] = {
    Outcome.DIFFERENT: {
        "a lost NonUniform or NoContraction": loses_marks,
        "an argument that is evaluated too late": evaluates_too_late,
        "an overstated alignment": lambda case: listings.overstates_alignment(
            *compared_listings(case)
        ),
        "a specialization constant that branches": branches_in_constant,
        "% by a multiple of 2**32": takes_wide_divisor_for_zero,
        "precise through an array of structs": takes_member_for_element,
        "?: on an invariant struct, for OpenGL": makes_invariant_local,
        "invalid code that is dead": drops_invalid_code,
    },
    Outcome.REFERENCE_CRASHES: {"a hang or crash on precise": fails_on_precise},
    Outcome.INVALID: {"a wrong spirv_instruction, which both take on trust": trusts_instruction},
}

KINDS = [
    *(kind for tests in TESTED.values() for kind in tests),
    *(excuse.kind for excuses in BY_OUTCOME.values() for excuse in excuses),
]


def excuse_for(judge: Judge, program: Program, judgement: Judgement) -> str | None:
    """The kind of glslang's fault that explains the judgement, if one does."""
    if judgement.outcome is Outcome.REFERENCE_CRASHES and not judgement.ours:
        return None  # the crash does not explain why glspv refuses
    case = Case(judge, program, judgement)
    tests = TESTED.get(judgement.outcome, {}) | {
        excuse.kind: excuse.covers for excuse in BY_OUTCOME.get(judgement.outcome, [])
    }
    return next((kind for kind, test in tests.items() if test(case)), None)
