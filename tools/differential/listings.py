"""The ways in which glslang's listing and glspv's may differ, and in nothing else."""

import re
from collections import Counter

ALIGNED = re.compile(r"(.*Op(Load|Store) .*Aligned\S*) (\d+)(.*)")
MARK = re.compile(r"NoContraction|NonUniform\b|OpCapability \w+ArrayNonUniformIndexing\w*")
NUMBERING = re.compile(r"(?<=[%_])\d+")
CALL = re.compile(r"% = Op(FunctionCall|ExtInst|.MulExtended|IAddCarry|ISubBorrow|ImageSparse)")
DECLARATION = re.compile(r"= Op(Type|Constant|SpecConstant)|^% = OpVariable .* Function")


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
    """Whether ours has every mark of glslang's, and more."""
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
    """Whether the listings differ only in stores for which glslang claims more, and in the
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


def without_alignment(listing: list[str]) -> list[str]:
    return [ALIGNED.sub(r"\1\4", line) for line in listing]


def moves_arguments_and_overstates(theirs: list[str], ours: list[str]) -> bool:
    """Both faults, in one program."""
    their_lines, our_lines = Counter(anonymous(theirs)), Counter(anonymous(ours))
    their_own, our_own = (
        sorted(each.elements(), key=lambda line: without_alignment([line]))
        for each in (their_lines - our_lines, our_lines - their_lines)
    )
    return overstates_alignment(their_own, our_own) and moves_arguments(
        without_alignment(theirs), without_alignment(ours)
    )


def differ_in_declarations(theirs: list[str], ours: list[str]) -> bool:
    """Whether they are the same but for ids, types, constants and temporaries."""
    their_rest, our_rest = (
        [line for line in anonymous(each) if not DECLARATION.search(line)]
        for each in (theirs, ours)
    )
    return their_rest == our_rest


def has_invariant_local(listing: list[str]) -> bool:
    text = "\n".join(listing)
    structs = re.findall(r"OpMemberDecorate (%\w*) \d+ Invariant", text)
    return any(f"OpTypePointer Function {struct}\n" in text for struct in structs)
