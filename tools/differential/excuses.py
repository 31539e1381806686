"""The reference's faults that a program may run into. docs/compatibility.md lists each."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from .judge import Judge, Judgement, Outcome
from .program import Program, Target

ERROR_LINE = re.compile(r":(\d+): error")


@dataclass(frozen=True)
class Excuse:
    kind: str
    objection: str  # a pattern for the message of whichever tool objected
    source: str = ""  # one for the program, or for the line that the message names

    def covers(self, program: Program, judgement: Judgement) -> bool:
        text = program.source
        if judgement.outcome is Outcome.REFUSES and (line := ERROR_LINE.search(judgement.detail)):
            text = text.split("\n")[int(line[1]) - 1]
        return bool(re.search(self.objection, judgement.detail) and re.search(self.source, text))


INVALID_MODULES = [
    Excuse(
        "bools between layouts",
        "logically match|as condition: Select|: (Logical|I)(Not)?Equal|defined more than once"
        "|results from indexing into the composite",
        r"\b(bool|bvec\d)\b",
    ),
    Excuse(
        "?: on arrays or cooperative matrices",
        "Expected scalar or (vector|composite) type as Result Type: (Select|SpecConstantOp)",
    ),
    Excuse("loading an array of a narrow type", "8- or 16-bit (loads|stores) must be"),
    Excuse("a variable for a value with a layout", "Function storage class has an explicit layout"),
    Excuse("comparing specialized composites", "Invalid OpSpecConstantOp opcode: (15[45]|18[03])"),
    Excuse(
        "a const array of references as a parameter", r"(Aliased|Restrict) decoration on target"
    ),
    Excuse(
        "converting a specialized integer", "constant operation (UConvert|Convert.ToF) requires"
    ),
    Excuse(
        "a specialization constant that is partly computed in a function",
        r"not been defined\s+%\w+ = Op(Spec)?Constant|%[kv]\d+\]' has not been defined"
        r"|must appear in a block|forward referenced|%[kv]\d+\]' defined in block",
        r"_id\b",
    ),
    Excuse("a built-in's output behind a reference", r"must use Aligned\.\s+OpStore"),
    Excuse("permuting a coherent vector", "while decoding OpLoad", "use_vulkan_memory_model"),
    Excuse("a replicated subpass coordinate", "Coordinate for a SubpassData", "use_replicated"),
    Excuse("an atomic on an indexed swizzle", r"OpAtomic\w+ .*%swizzleTemp"),
    Excuse("?: on an invariant struct", "member decorated with Invariant must only"),
    Excuse("a narrow constant of dead code", "Cannot form constants of 8- or 16-bit types"),
    Excuse(
        "a narrow type of dead code",
        r"Using an? (8|16)-bit [a-z ]+ type requires",
        r"; *;|\b(return|break|continue|discard|terminate|ignoreIntersection|EmitMesh)",
    ),
    Excuse("a memory qualifier on a value", "Target of Non(Readable|Writable) decoration"),
    Excuse("a depth texture as an argument", "OpFunctionCall Argument", "samplerShadow"),
]

VALID_PROGRAMS = [
    Excuse("indexing a vector that is a fragment output", "indexing fragment shader output array"),
    Excuse("64-bit cooperative matrices", "'(double|u?int64_t)' : coopmat invalid basic type"),
    Excuse("a local constant from a specialized one", "non-convertible constant type", r"_id\b"),
    Excuse("an unsigned literal in #if", "'preprocessor evaluation'", r"#(el)?if .*\d[uU]"),
    Excuse("64-bit integers in ESSL", "64-bit .*not supported with this profile: es", "_types"),
]

USELESS_PROGRAMS = [
    Excuse("a list with items of another shape", "cannot convert", r"= \{"),
    Excuse("a local constant with an id", "'constant_id' is not allowed on a local"),
]

CRASHES = [
    Excuse("a hang or crash on precise", "it hangs|exit code", r"\bprecise\b"),
    Excuse("a crash on a buffer reference", "exit code", "buffer_reference"),
    Excuse("another crash, on a program that glspv makes a valid module of", "exit code"),
]

BY_OUTCOME = {
    Outcome.REFERENCE_INVALID: INVALID_MODULES,
    Outcome.REFUSES: USELESS_PROGRAMS,
    Outcome.ACCEPTS: VALID_PROGRAMS,
    Outcome.REFERENCE_CRASHES: CRASHES,
}

WIDE_CONSTANT = re.compile(r"OpConstant %u?long ")
STRUCT_ARRAY_VALUE = re.compile(r"\bS\d+ ?(\[\w*\])+ ?\(|\bS\d+\b.*\] = \{")
ALIGNED = re.compile(r"(.*Op(Load|Store) .*Aligned\S*) (\d+)(.*)")
JUMP = re.compile(
    r"\b(return\b[^;]*|break|continue|discard|terminate\w+|ignoreIntersectionEXT|EmitMesh[^;]*);"
)
MARK = re.compile(r"NoContraction|NonUniform\b|OpCapability \w+ArrayNonUniformIndexing\w*")
NUMBERING = re.compile(r"(?<=[%_])\d+")
CALL = re.compile(r"% = Op(FunctionCall|ExtInst|.MulExtended|IAddCarry|ISubBorrow|ImageSparse)")


def marks(listing: list[str]) -> Counter[str]:
    """Each NoContraction and NonUniform with its instruction, and the latter's capabilities."""
    return Counter(
        f"{mark} {without_marks([line])}"
        for line in anonymous(listing)
        if not line.startswith("OpDecorate")
        for mark in MARK.findall(line)
    )


def without_marks(listing: list[str]) -> list[str]:
    kept = (line for line in listing if not (line.startswith("Op") and MARK.search(line)))
    return [re.sub(r"[ ;,]+", " ", MARK.sub("", line)).strip() for line in kept]


def anonymous(listing: list[str]) -> list[str]:
    """Without what depends on the order in which ids were taken."""
    return [re.sub(r"_+\b|(?<=_)_", "", NUMBERING.sub("", line)) for line in listing]


def adds_marks(theirs: list[str], ours: list[str]) -> bool:
    """Whether ours has every mark of the reference's, and more."""
    return marks(theirs) < marks(ours)


def moves_arguments(theirs: list[str], ours: list[str]) -> bool:
    """Whether the same instructions come in another order, in which the copy of an argument has
    moved, or something has moved ahead of a call with a converted output."""
    theirs, ours = anonymous(theirs), anonymous(ours)
    if Counter(theirs) != Counter(ours):
        return False
    converts = any("%tempArg" in line for line in ours)
    return any(
        their != our and ("%param" in their or (converts and CALL.match(their)))
        for their, our in zip(theirs, ours, strict=True)
    )


def overstates_alignment(theirs: list[str], ours: list[str]) -> bool:
    """Whether the listings differ only in stores for which the reference claims more, and in the
    loads that go with them."""
    if len(theirs) != len(ours):
        return False
    claims: dict[str, set[tuple[int, int]]] = {"Load": set(), "Store": set()}
    for their_line, our_line in zip(theirs, ours, strict=True):
        if their_line == our_line:
            continue
        their, our = ALIGNED.fullmatch(their_line), ALIGNED.fullmatch(our_line)
        if not their or not our or their.group(1, 4) != our.group(1, 4):
            return False
        claims[their[2]].add((int(their[3]), int(our[3])))
    stores = claims["Store"]
    return bool(stores) and claims["Load"] <= stores and all(more > less for more, less in stores)


def takes_wide_divisor_for_zero(judge: Judge, program: Program, differing: set[str]) -> bool:
    """Whether a 64-bit constant differs, and without `%` at most an alignment does."""
    if not any(WIDE_CONSTANT.search(line) for line in differing):
        return False
    # One with a small literal keeps an index in range.
    without_remainders = replace(program, source=re.sub(r"%(?! ?\d\d?u?\b)", "/", program.source))
    verdict = judge.judge(without_remainders)
    if verdict.outcome is Outcome.DIFFERENT:
        return overstates_alignment(*judge.listings(verdict))
    return verdict.outcome is Outcome.SAME


def takes_member_for_element(judge: Judge, program: Program) -> bool:
    """Whether an array of structs is constructed, and without `precise` nothing differs."""
    if "precise" not in program.source or not STRUCT_ARRAY_VALUE.search(program.source):
        return False
    source = re.sub(r"\bprecise\b( \w+;)?", "", program.source)
    return judge.judge(replace(program, source=source)).outcome is Outcome.SAME


def excuse_difference(judge: Judge, program: Program, judgement: Judgement) -> str | None:
    theirs, ours = judge.listings(judgement)
    if adds_marks(theirs, ours):
        theirs, ours = without_marks(theirs), without_marks(ours)
        if theirs == ours:
            return "a lost NonUniform or NoContraction"
    if moves_arguments(theirs, ours):
        return "an argument that is evaluated too late"
    if overstates_alignment(theirs, ours):
        return "an overstated alignment"
    if (
        any(re.match(r"%[a-z]\w* = OpPhi", line) for line in theirs)
        and "constant_id" in program.source
    ):
        return "a specialization constant that is partly computed in a function"
    if takes_wide_divisor_for_zero(judge, program, set(theirs) ^ set(ours)):
        return "% by a multiple of 2**32"
    if takes_member_for_element(judge, program):
        return "precise through an array of structs"
    # The validator objects to this only for Vulkan.
    their_count, our_count = (sum("Invariant" in line for line in each) for each in (theirs, ours))
    if program.target is Target.OPENGL and their_count > our_count and "?" in program.source:
        return "?: on an invariant struct"
    # Invalid code after a jump or an endless loop is dropped, but leaves its constants.
    source = JUMP.sub(r"{ if (true) \1; }", re.sub(r"; *;", "; true;", program.source))
    revived = replace(program, source=source)
    if (verdict := judge.judge(revived)).outcome is Outcome.REFERENCE_INVALID:
        kind = excuse_for(judge, revived, verdict)
        return kind and f"{kind}, in dead code"
    return None


def excuse_for(judge: Judge, program: Program, judgement: Judgement) -> str | None:
    """The kind of the reference's fault that explains the judgement, if one does."""
    if judgement.outcome is Outcome.DIFFERENT:
        return excuse_difference(judge, program, judgement)
    is_shared_fault = judgement.outcome is Outcome.INVALID and judgement.ours == judgement.reference
    if is_shared_fault and re.search(r"Op(FAdd|CompositeExtract)", judgement.detail):
        is_spelled_out = "spirv_instruction" in program.source
        return "a wrong spirv_instruction, which both take on trust" if is_spelled_out else None
    excuses = BY_OUTCOME.get(judgement.outcome, [])
    return next((each.kind for each in excuses if each.covers(program, judgement)), None)
