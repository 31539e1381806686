#!/usr/bin/env python3
"""Holds glspv's disassembler and assembler against those of SPIRV-Tools.

Each module must disassemble to the same text, with names and with raw ids. That text must assemble
to the same words as with spirv-as, and those must be the module's instructions with their ids
renumbered. The modules are those of the conformance suite's case lists, one instruction for each
opcode and enumerant of the grammar, and constants of every type.
"""

import argparse
import ctypes
import difflib
import json
import random
import re
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint32, c_void_p
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Named = tuple[str, bytes]

REFERENCE = Path.home() / ".cache/glspv-conformance/reference/lib/libSPIRV-Tools-shared.so"
UNIVERSAL_1_6, INDENT, FRIENDLY_NAMES = 24, 1 << 3, 1 << 6


class Array(ctypes.Structure):
    _fields_ = (("items", c_void_p), ("count", c_size_t))


class Source(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("text", c_char_p), ("length", c_size_t), ("stage", c_int))


class Module(ctypes.Structure):
    _fields_ = (("stage", c_int), ("words", c_void_p), ("count", c_size_t))


class Reference:
    """Each method gives None for what the library refuses."""

    def __init__(self, path: Path) -> None:
        self.library = ctypes.CDLL(str(path))
        self.library.spvContextCreate.restype = c_void_p
        self.context = c_void_p(self.library.spvContextCreate(UNIVERSAL_1_6))

    def disassemble(self, module: bytes, raw_ids: bool) -> bytes | None:
        text, count = POINTER(Array)(), c_size_t(len(module) // 4)
        options = c_uint32(INDENT if raw_ids else INDENT | FRIENDLY_NAMES)
        if self.library.spvBinaryToText(self.context, module, count, options, byref(text), None):
            return None
        result = ctypes.string_at(text.contents.items, text.contents.count)
        self.library.spvTextDestroy(text)
        return result

    def assemble(self, text: bytes) -> bytes | None:
        words, length = POINTER(Array)(), c_size_t(len(text))
        if self.library.spvTextToBinary(self.context, text, length, byref(words), None):
            return None
        result = ctypes.string_at(words.contents.items, 4 * words.contents.count)
        self.library.spvBinaryDestroy(words)
        return result


class Glspv:
    """Likewise."""

    def __init__(self, path: Path) -> None:
        self.library = ctypes.CDLL(str(path.resolve()))
        self.library.glspv_context_create.restype = c_void_p
        self.library.glspv_get_module.restype = POINTER(Module)
        self.context = c_void_p(self.library.glspv_context_create(None))

    def disassemble(self, module: bytes, raw_ids: bool) -> bytes | None:
        text, count = c_char_p(), c_size_t(len(module) // 4)
        status = self.library.glspv_disassemble(self.context, module, count, raw_ids, byref(text))
        return None if status else text.value

    def assemble(self, text: bytes) -> bytes | None:
        if self.library.glspv_assemble(self.context, byref(Source(b"", text, len(text))), None):
            return None
        module = self.library.glspv_get_module(self.context, c_size_t(0)).contents
        return ctypes.string_at(module.words, 4 * module.count)


def compiled_modules(compiler: Path, case_list: Path) -> Iterator[Named]:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "out.spv"
        for case in map(json.loads, case_list.read_text(encoding="utf-8").splitlines()):
            if "{out}" not in case["args"]:
                continue
            out.unlink(missing_ok=True)
            arguments = [str(out) if word == "{out}" else word for word in case["args"]]
            subprocess.run(
                [case.get("tool", "glslang"), *arguments],
                executable=compiler.resolve(),
                cwd=case_list.parent / case.get("cwd", "."),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=False,
            )
            if out.exists() and (module := out.read_bytes()).startswith(b"\x03\x02\x23\x07"):
                yield case["name"], module


class Sweep:
    """Text for each row of the grammar, with every optional operand."""

    PRELUDE = """
        %set = OpExtInstImport "GLSL.std.450"  %type = OpTypeInt 32 1  %id = OpConstant %type 1
    """

    def __init__(self, grammar: Json) -> None:
        self.kinds: Json = {kind["kind"]: kind for kind in grammar["operand_kinds"]}
        self.instructions: list[Json] = grammar["instructions"]
        self.swept: set[str] = set()

    def spellings(self, kind_name: str) -> list[str]:
        """All those of a kind when it first comes, and one after that."""
        kind = self.kinds[kind_name]
        if "bases" in kind:
            return [" ".join(self.spellings(base)[0] for base in kind["bases"])]
        if "enumerants" not in kind:
            special = {
                "IdResult": "",
                "IdResultType": "%type",
                "LiteralString": '"NonSemantic.a\\\\b"',
                "LiteralSpecConstantOpInteger": "VectorShuffle %id %id 1 2",
            }
            return [special.get(kind_name, "%id" if kind["category"] == "Id" else "7")]
        rows = kind["enumerants"][-1:] if kind_name in self.swept else kind["enumerants"]
        self.swept.add(kind_name)
        return [
            f"{name} {parameters}"
            for row in rows
            for parameters in self.operand_lists(row.get("parameters", []))
            for name in [row["enumerant"], *row.get("aliases", [])]
        ]

    def operand_lists(self, operands: list[Json]) -> list[str]:
        choices = [self.spellings(operand["kind"]) for operand in operands]
        return [
            " ".join(each[min(i, len(each) - 1)] for each in choices)
            for i in range(max(map(len, choices), default=1))
        ]

    def texts(self) -> Iterator[str]:
        for row in self.instructions:
            operands = row.get("operands", [])
            result = "%x = " * any(operand["kind"] == "IdResult" for operand in operands)
            lists = self.operand_lists(operands)
            if any(operand["kind"] == "LiteralExtInstInteger" for operand in operands):
                lists = ["%type %set FMix %id %id %id"]
            for name in [row["opname"], *row.get("aliases", [])]:
                yield from (f"{self.PRELUDE}{result}{name} {text}" for text in lists)


def constants() -> Iterator[str]:
    """Not of the formats of 4 and 6 bits, nor E4M3's above 256, which spirv-as gets wrong."""
    choose = random.Random(1)
    integers = [f"Int {width} {sign}" for width in (8, 16, 32, 48, 64) for sign in (0, 1)]
    floats = ["Float 16", "Float 32", "Float 64", "Float 16 BFloat16KHR"]
    floats += [f"Float 8 {name}EXT" for name in ("Float8E4M3", "Float8E5M2", "MXInt8")]
    for type_name in integers + floats:
        width = int(type_name.split()[1])
        top = 5 if width > 8 else 2
        for _ in range(200):
            bits = choose.getrandbits(choose.choice([width, choose.randint(1, width)]))
            decimal = f"{choose.uniform(-2, 2):.{choose.randint(0, 20)}f}e{choose.randint(-9, top)}"
            words = " ".join(f"!{bits >> shift & 0xFFFFFFFF}" for shift in range(0, width, 32))
            for literal in [hex(bits), -bits] if type_name in integers else [words, decimal]:
                yield f"%t = OpType{type_name} %c = OpConstant %t {literal}"


def renumbered(text: bytes) -> bytes:
    """The instructions of a disassembly with raw ids, which are numbered as they first come."""
    numbers: dict[bytes, int] = {}

    def renumber(match: re.Match[bytes]) -> bytes:
        is_id = match[0].startswith(b"%")
        return b"%%%d" % numbers.setdefault(match[0], len(numbers)) if is_id else match[0]

    instructions = text.split(b"\n", 5)[5]
    return b" ".join(re.sub(rb'"(?:[^"\\]|\\.)*"|%\d+', renumber, instructions).split())


def difference(ours: bytes | None, theirs: bytes) -> str:
    old, new = (
        (text or b"refused").decode(errors="replace").splitlines() for text in (theirs, ours)
    )
    lines = difflib.unified_diff(old, new, "spirv-dis", "glspv", n=0, lineterm="")
    return "\n".join(list(lines)[:8])


def fault_of_module(glspv: Glspv, reference: Reference, module: bytes) -> str | None:
    def instructions(words: bytes) -> bytes | None:
        text = reference.disassemble(words, raw_ids=True)
        return text and renumbered(text)

    original = instructions(module)
    for raw_ids in (False, True):
        if (text := reference.disassemble(module, raw_ids)) is None:
            return None
        if (ours := glspv.disassemble(module, raw_ids)) != text:
            return "the disassembly differs\n" + difference(ours, text)
        words, theirs = glspv.assemble(text), reference.assemble(text)
        if words is None or words[:8] != module[:8] or instructions(words) != original:
            return "it does not assemble to what it was"
        if theirs and words[8:] != theirs[8:] and instructions(theirs) == original:
            return "the assembled words differ"
    return None


def fault_of_text(glspv: Glspv, reference: Reference, text: bytes) -> str | None:
    ours, theirs = glspv.assemble(text), reference.assemble(text)
    if ours is None or theirs is None:
        return "only glspv refuses it" if theirs else None
    if ours[8:] != theirs[8:]:
        words = [struct.unpack(f"{len(each) // 4}I", each)[-3:] for each in (ours, theirs)]
        return f"the words end in {words[0]}, not {words[1]}"
    return fault_of_module(glspv, reference, ours)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of glspv and libglspv.so")
    parser.add_argument("grammar", type=Path, help="spirv.core.grammar.json")
    parser.add_argument("case_lists", type=Path, nargs="*", help="the suite's cases.jsonl")
    parser.add_argument("--reference", type=Path, default=REFERENCE, help="SPIRV-Tools' library")
    arguments = parser.parse_args()
    glspv, reference = Glspv(arguments.build / "libglspv.so"), Reference(arguments.reference)

    sweep = Sweep(json.loads(arguments.grammar.read_text(encoding="utf-8")))
    texts = [*sweep.texts(), *constants()]
    verdicts = [
        (text.removeprefix(Sweep.PRELUDE), fault_of_text(glspv, reference, text.encode()))
        for text in texts
    ]
    for case_list in arguments.case_lists:
        for name, module in compiled_modules(arguments.build / "glspv", case_list):
            verdicts.append((name, fault_of_module(glspv, reference, module)))
    faults = [f"FAIL {name}: {fault}" for name, fault in verdicts if fault]
    summary = f"{len(texts)} texts and {len(verdicts) - len(texts)} modules, {len(faults)} faults"
    print(*faults, summary, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
