"""Mistakes that an optimizer might make, each made at one place in a module."""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from random import Random

HEADER_WORDS = 5
SPEC_ID = 1

Instruction = list[int]  # its opcode and operands
# What may replace an instruction, given those before it. An empty one drops it.
Edit = Callable[[Instruction, list[Instruction]], Iterator[Instruction]]


class Op(IntEnum):
    Load = 61
    Store = 62
    Decorate = 71
    VectorShuffle = 79
    CompositeInsert = 82
    CopyObject = 83
    ImageWrite = 99
    FAdd = 129
    ISub = 130
    FSub = 131
    Select = 169
    ULessThan = 176
    SLessThan = 177
    ULessThanEqual = 178
    SLessThanEqual = 179
    ShiftRightLogical = 194
    ShiftRightArithmetic = 195
    DPdxFine = 210
    DPdyFine = 211
    DPdxCoarse = 213
    DPdyCoarse = 214
    ControlBarrier = 224
    Phi = 245
    BranchConditional = 250
    Switch = 251
    Kill = 252
    Return = 253
    DemoteToHelperInvocation = 5380


def dropping(*opcodes: Op) -> Edit:
    return lambda instruction, _: iter([[]] if instruction[0] in opcodes else [])


def replacing(opcodes: dict[int, int]) -> Edit:
    def edit(instruction: Instruction, _: list[Instruction]) -> Iterator[Instruction]:
        if instruction[0] in opcodes:
            yield [opcodes[instruction[0]], *instruction[1:]]

    return edit


def swapping(opcode: Op, first: int) -> Edit:
    def edit(instruction: Instruction, _: list[Instruction]) -> Iterator[Instruction]:
        if instruction[0] == opcode:
            pair = instruction[first + 1], instruction[first]
            yield [*instruction[:first], *pair, *instruction[first + 2 :]]

    return edit


def wrong_phi(instruction: Instruction, _: list[Instruction]) -> Iterator[Instruction]:
    if instruction[0] == Op.Phi and len(instruction) == 7:
        yield [*instruction[:5], instruction[3], instruction[6]]


def stale_load(instruction: Instruction, before: list[Instruction]) -> Iterator[Instruction]:
    if instruction[0] == Op.Load:
        is_overwritten = False
        for earlier in reversed(before[-40:]):
            is_overwritten |= earlier[:2] == [Op.Store, instruction[3]]
            if is_overwritten and earlier[0] == Op.Load and earlier[3] == instruction[3]:
                yield [Op.CopyObject, *instruction[1:3], earlier[2]]


def lost_insertion(instruction: Instruction, _: list[Instruction]) -> Iterator[Instruction]:
    if instruction[0] == Op.CompositeInsert:
        yield [Op.CopyObject, *instruction[1:3], instruction[4]]


def lost_case(instruction: Instruction, _: list[Instruction]) -> Iterator[Instruction]:
    if instruction[0] == Op.Switch and len(instruction) > 3:
        yield [*instruction[:3], 1000, *instruction[4:]]


def frozen_default(instruction: Instruction, _: list[Instruction]) -> Iterator[Instruction]:
    if instruction[0] == Op.Decorate and instruction[2] == SPEC_ID:
        yield []


@dataclass(frozen=True)
class Damage:
    name: str
    edit: Edit
    follows_optimizing: bool = False  # for instructions that GLSL seldom gives

    def applied(self, module: bytes, random: Random) -> bytes | None:
        """None if the module has no place for it. The result may be invalid."""
        words, at = array("I", module), HEADER_WORDS
        before: list[Instruction] = []
        options = []
        while at < len(words):
            end = at + (words[at] >> 16)
            instruction = [words[at] & 0xFFFF, *words[at + 1 : end]]
            edits = self.edit(instruction, before)
            options += [(at, end, edited) for edited in edits if edited != instruction]
            before.append(instruction)
            at = end
        if not options:
            return None
        at, end, edited = random.choice(options)
        words[at:end] = array("I", edited and [len(edited) << 16 | edited[0], *edited[1:]])
        return words.tobytes()


DAMAGES = [
    Damage("swapped operands", swapping(Op.ISub, 3), True),
    Damage("swapped choices of a select", swapping(Op.Select, 4), True),
    Damage("swapped branches", swapping(Op.BranchConditional, 2), True),
    Damage("swapped components", swapping(Op.VectorShuffle, 5), True),
    Damage("a wrong phi", wrong_phi, True),
    Damage("a lost insertion", lost_insertion, True),
    Damage("a lost case", lost_case, True),
    Damage("a dropped store", dropping(Op.Store), True),
    Damage("a stale load", stale_load),
    Damage("a dropped image write", dropping(Op.ImageWrite)),
    Damage("a dropped barrier", dropping(Op.ControlBarrier)),
    Damage("a dropped demotion", dropping(Op.DemoteToHelperInvocation)),
    Damage("a return for a discard", replacing({Op.Kill: Op.Return})),
    Damage("a default for a specialized value", frozen_default, True),
    Damage("a float's wrong sign", replacing({Op.FAdd: Op.FSub}), True),
    Damage("a lost sign", replacing({Op.ShiftRightArithmetic: Op.ShiftRightLogical}), True),
    Damage("an unsigned comparison", replacing({Op.SLessThan: Op.ULessThan}), True),
    Damage(
        "one trip too many",
        replacing({Op.SLessThan: Op.SLessThanEqual, Op.ULessThan: Op.ULessThanEqual}),
        True,
    ),
    Damage(
        "a wrong derivative", replacing({Op.DPdxFine: Op.DPdyFine, Op.DPdxCoarse: Op.DPdyCoarse})
    ),
]
