"""The judgement of one program: how the answers of the two compilers relate."""

import argparse
import difflib
import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Self

from .isolation import CrashError, IsolatedCompiler
from .program import Compiled, Program, Target
from .spirv_tools import SpirvTools


class Outcome(Enum):
    SAME = "same bytes"
    BOTH_REFUSE = "both refuse"
    REFERENCE_INVALID = "only glspv's module is valid"
    REFERENCE_CRASHES = "the reference crashes"
    DIFFERENT = "different bytes"
    INVALID = "glspv's module is invalid"
    REFUSES_INVALID = "glspv refuses, and the reference's module is invalid"
    REFUSES = "only glspv refuses"
    ACCEPTS = "only glspv accepts"
    CRASHES = "glspv crashes"


@dataclass(frozen=True)
class Judgement:
    outcome: Outcome
    detail: str = ""  # the message of whichever compiler or validator objected
    reference: bytes | None = None
    ours: bytes | None = None


@dataclass(frozen=True)
class Libraries:
    ours: Path
    reference: Path
    spirv_tools: Path

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        parser.add_argument(
            "--reference",
            type=Path,
            required=True,
            metavar="FOLDER",
            help="where the reference's libshaderc.so.1 and libSPIRV-Tools-shared.so are",
        )
        parser.add_argument(
            "--library",
            type=Path,
            default=Path("build/compat/libshaderc.so.1"),
            help="glspv's libshaderc (default: %(default)s)",
        )

    @classmethod
    def from_arguments(cls, arguments: argparse.Namespace) -> Self:
        folder: Path = arguments.reference
        paths = arguments.library, folder / "libshaderc.so.1", folder / "libSPIRV-Tools-shared.so"
        for path in paths:
            if not path.is_file():
                raise SystemExit(f"error: there is no library {path}")
        return cls(*paths)


class Judge:
    """Holds both compilers warm. Use it in a `with` statement."""

    def __init__(self, libraries: Libraries) -> None:
        self.ours = IsolatedCompiler(libraries.ours)
        self.reference = IsolatedCompiler(libraries.reference)
        self.tools = SpirvTools(libraries.spirv_tools)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.ours.close()
        self.reference.close()

    def judge(self, program: Program, validate_same: bool = False) -> Judgement:
        """Validation costs more than compiling, so equal modules get it only on request."""
        try:
            ours = self.ours.compile(program)
        except CrashError as crash:
            return Judgement(Outcome.CRASHES, str(crash))
        try:
            reference = self.reference.compile(program)
        except CrashError as crash:
            fault = self.fault(ours, program.target)
            outcome = Outcome.INVALID if fault else Outcome.REFERENCE_CRASHES
            return Judgement(outcome, fault or str(crash), None, ours.module)
        if ours.module and ours.module == reference.module and not validate_same:
            outcome, detail = Outcome.SAME, ""
        else:
            outcome, detail = self.relate(reference, ours, program.target)
        return Judgement(outcome, detail, reference.module, ours.module)

    def accepts(self, program: Program) -> bool:
        """Whether glspv makes a module of it."""
        try:
            return self.ours.compile(program).module is not None
        except CrashError:
            return False

    def fault(self, compiled: Compiled, target: Target) -> str | None:
        return self.tools.fault(compiled.module, target) if compiled.module else None

    def relate(self, reference: Compiled, ours: Compiled, target: Target) -> tuple[Outcome, str]:
        if fault := self.fault(ours, target):
            return Outcome.INVALID, fault
        if not reference.module:
            return Outcome.ACCEPTS if ours.module else Outcome.BOTH_REFUSE, reference.messages
        if ours.module == reference.module:
            return Outcome.SAME, ""
        if fault := self.fault(reference, target):
            return Outcome.REFERENCE_INVALID if ours.module else Outcome.REFUSES_INVALID, fault
        return (Outcome.DIFFERENT, "") if ours.module else (Outcome.REFUSES, ours.messages)

    def listings(self, judgement: Judgement) -> tuple[list[str], list[str]]:
        """glslang's and ours, without ids unless nothing else differs."""
        if not judgement.reference or not judgement.ours:
            return [], []
        listings = [self.tools.disassemble(each) for each in (judgement.reference, judgement.ours)]
        # Comments repeat the decorations where they apply.
        undecorated = [re.sub(r"OpDecorate .*\n|; id %\d+", "", each) for each in listings]
        anonymous = [re.sub(r"%\d+\b", "%", listing) for listing in undecorated]
        theirs, ours = listings if anonymous[0] == anonymous[1] else anonymous
        return theirs.splitlines(), ours.splitlines()

    def difference(self, judgement: Judgement) -> list[str]:
        return list(difflib.unified_diff(*self.listings(judgement), n=1, lineterm=""))[2:]

    def unmatched(self, judgement: Judgement) -> list[str]:
        """The lines that only one listing has, after - for glslang's and + for ours."""
        theirs, ours = map(Counter, self.listings(judgement))
        return [f"-{line}" for line in theirs - ours] + [f"+{line}" for line in ours - theirs]
