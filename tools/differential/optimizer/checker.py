"""The verdict on one case: whether its optimized modules are valid, and compute the same."""

import argparse
import subprocess
import tempfile
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Self

from ..program import Target
from .cases import Case
from .lavapipe import DriverError, Lavapipe, Modules, UnrunnableError
from .validator import Validator

LEVELS = ("-O", "-Os")
TIMEOUT_SECONDS = 30

# The witness neither folds nor unrolls. spirv-opt has faults there, and one that glspv shared
# would be blamed on lavapipe.
WITNESS_PASSES = (
    "--wrap-opkill",
    "--eliminate-dead-branches",
    "--merge-return",
    "--inline-entry-points-exhaustive",
    "--eliminate-dead-functions",
    "--private-to-local",
    "--scalar-replacement",
    "--convert-local-access-chains",
    "--ssa-rewrite",
    "--eliminate-dead-code-aggressive",
    "--merge-blocks",
)


class Outcome(Enum):
    SAME = "same results"
    VALID = "valid, and not run"
    IDLE = "valid, and leaves no result"
    UNRUNNABLE = "valid, and cannot be run"
    NO_ORIGINAL = "no valid unoptimized module"
    DRIVER_DIES = "lavapipe fails on the unoptimized module"
    DRIVER_ERRS = "lavapipe errs on the unoptimized module; spirv-opt's agrees with glspv's"
    UNSTABLE = "the unoptimized module, glspv's and spirv-opt's all differ"
    FAILS = "glspv fails"
    INVALID = "invalid module"
    DIFFERENT = "different results"


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    detail: str = ""
    level: str = ""
    modules: dict[str, Modules] = field(default_factory=dict)  # by level, to be kept


class ToolError(Exception):
    """A compiler or optimizer made no module."""


@dataclass(frozen=True)
class Tools:
    build: Path
    reference: Path
    lavapipe: Path | None
    command: Path | None = None
    uses_spirv_opt: bool = False

    @property
    def runner(self) -> Path:
        return self.build / "tests/execution/run_modules"

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        parser.add_argument(
            "--reference",
            type=Path,
            required=True,
            metavar="FOLDER",
            help="where libSPIRV-Tools-shared.so is; spirv-opt is in ../bin",
        )
        running = parser.add_mutually_exclusive_group(required=True)
        running.add_argument(
            "--lavapipe", type=Path, metavar="PREFIX", help="where mesa-lavapipe is installed"
        )
        running.add_argument("--validate-only", action="store_true", help="run nothing")
        parser.add_argument(
            "--build",
            type=Path,
            default=Path("build"),
            metavar="FOLDER",
            help="with glspv and tests/execution/run_modules (default: %(default)s)",
        )
        parser.add_argument("--command", type=Path, metavar="FILE", help="another glspv")
        parser.add_argument(
            "--spirv-opt",
            action="store_true",
            help="optimize with spirv-opt, to see what fails without glspv's optimizer",
        )

    @classmethod
    def from_arguments(cls, given: argparse.Namespace) -> Self:
        return cls(given.build, given.reference, given.lavapipe, given.command, given.spirv_opt)


def existing(path: Path) -> Path:
    if not path.is_file():
        raise SystemExit(f"error: there is no {path}")
    return path.resolve()


class Checker:
    """Use it in a `with` statement."""

    def __init__(self, tools: Tools) -> None:
        self.uses_spirv_opt = tools.uses_spirv_opt
        self.command = existing(tools.command or tools.build / "glspv")
        self.spirv_opt = existing(tools.reference / "../bin/spirv-opt")
        self.validator = Validator(existing(tools.reference / "libSPIRV-Tools-shared.so"))
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self.temporary.name)
        self.lavapipe = tools.lavapipe and Lavapipe(tools.runner, tools.lavapipe, self.folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.lavapipe:
            self.lavapipe.close()
        self.validator.close()
        self.temporary.cleanup()

    def output_of(self, *command: str | Path) -> bytes:
        try:
            ended = subprocess.run(
                [*command, "-o", "made.spv"],
                cwd=self.folder,
                capture_output=True,
                timeout=TIMEOUT_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise ToolError("it hangs") from None
        if ended.returncode:
            messages = (ended.stderr + ended.stdout).decode(errors="replace")
            raise ToolError(f"status {ended.returncode}: {messages.strip()}")
        return (self.folder / "made.spv").read_bytes()

    def compile(self, case: Case, *level: str) -> Modules:
        target = ["-V", "--target-env", case.target.value]
        flags = ["--quiet", *(["-G"] if case.target is Target.OPENGL else target), *case.flags]
        modules = []
        for shader in case.shaders:
            name = f"shader.{shader.suffix}"
            (self.folder / name).write_text(shader.source, encoding="utf-8")
            modules.append(self.output_of(self.command, *flags, *level, name))
        return tuple(modules)

    def through_spirv_opt(self, modules: Modules, *passes: str) -> Modules:
        optimized = []
        for module in modules:
            (self.folder / "given.spv").write_bytes(module)
            optimized.append(
                self.output_of(self.spirv_opt, "--skip-validation", *passes, "given.spv")
            )
        return tuple(optimized)

    def optimize(self, case: Case, original: Modules, level: str) -> Modules:
        if self.uses_spirv_opt:
            return self.through_spirv_opt(original, level)
        return self.compile(case, level)

    def fault(self, modules: Modules, target: Target) -> str | None:
        return next(filter(None, (self.validator.fault(each, target) for each in modules)), None)

    def check(self, case: Case, levels: tuple[str, ...] = LEVELS, runs: bool = True) -> Verdict:
        try:
            original = self.compile(case)
        except ToolError as error:
            return Verdict(Outcome.NO_ORIGINAL, str(error))
        verdict = self.check_against(case, original, levels, runs)
        # Validating costs time, and the unoptimized module seldom needs it.
        if verdict.outcome in (Outcome.SAME, Outcome.VALID):
            return verdict
        fault = self.fault(original, case.target)
        return Verdict(Outcome.NO_ORIGINAL, fault) if fault else verdict

    def check_against(
        self, case: Case, original: Modules, levels: tuple[str, ...], runs: bool
    ) -> Verdict:
        made = {"": original}
        for level in levels:
            try:
                modules = self.optimize(case, original, level)
            except ToolError as error:
                return Verdict(Outcome.FAILS, str(error), level, made)
            if modules not in made.values():
                made[level] = modules
                if fault := self.fault(modules, case.target):
                    return Verdict(Outcome.INVALID, fault, level, made)
        if not (runs and self.lavapipe and case.is_pipeline):
            return Verdict(Outcome.VALID)
        return self.run(self.lavapipe, made, case.data_seed)

    def run(self, lavapipe: Lavapipe, made: dict[str, Modules], seed: int) -> Verdict:
        try:
            has_results = lavapipe.expect(made[""], seed)
        except DriverError as error:
            return Verdict(Outcome.DRIVER_DIES, f"it {error}", "", made)
        except UnrunnableError as error:
            return Verdict(Outcome.UNRUNNABLE, str(error))
        excused = None
        for level, modules in made.items():
            if level and (difference := lavapipe.difference(modules)):
                if excused:  # the driver's expectation is now that of the level before
                    return Verdict(Outcome.DIFFERENT, difference, level, made)
                excused = Verdict(self.blame(lavapipe, made, level, seed), difference, level, made)
                if excused.outcome is not Outcome.DRIVER_ERRS:
                    break
        return excused or Verdict(Outcome.SAME if has_results else Outcome.IDLE)

    def blame(self, lavapipe: Lavapipe, made: dict[str, Modules], level: str, seed: int) -> Outcome:
        """Asks spirv-opt, as a third witness, which of two modules runs as it should."""
        try:
            third = self.through_spirv_opt(made[""], *WITNESS_PASSES)
            if not lavapipe.difference(third):
                return Outcome.DIFFERENT
            lavapipe.expect(made[level], seed)
        except (ToolError, DriverError, UnrunnableError):
            return Outcome.DIFFERENT
        return Outcome.UNSTABLE if lavapipe.difference(third) else Outcome.DRIVER_ERRS
