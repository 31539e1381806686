"""Compiles and validates, and counts the outcomes."""

import argparse
import re
import signal
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, Self

from differential.campaign import FAILED
from differential.program import Program, Target
from differential.shrink import shrink
from differential.spirv_tools import SpirvTools

from .excuses import excuse_for
from .jobs import GeneratedJob, Job
from .library import Library


class Level(NamedTuple):
    flags: list[str]
    value: int  # of glspv_debug_level


DEBUG_LEVELS = {
    "default": Level([], 0),
    "g": Level(["-g"], 2),
    "gV": Level(["-gV"], 3),
    "gVS": Level(["-gVS"], 4),
}
TIMEOUT_SECONDS = 60
REFUSALS = (1, 2, 3)

Faults = list[str] | None  # None if there is no module

load_tools, load_library = cache(SpirvTools), cache(Library)


def gist(fault: str) -> str:
    """Its first line, without the names and numbers of one module."""
    return re.sub(r"'[^']*'|%\w+|\b\d{1,4}\b", "_", fault.partition("\n")[0])[:160]


def validate(tools: Path, modules: list[bytes], target: Target) -> Faults:
    faults = (load_tools(tools).fault(module, target) for module in modules)
    return [fault for fault in faults if fault] if modules else None


def compile_and_validate(library: Path, tools: Path, program: Program, level: Level) -> Faults:
    module = load_library(library).compile(program, level.value)
    return validate(tools, [module] if module else [], program.target)


def within_time(work: Callable[[], Faults]) -> Faults:
    signal.setitimer(signal.ITIMER_PROF, TIMEOUT_SECONDS)
    return work()


class Validator:
    """Use it in a `with` statement."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments = arguments
        self.tools: Path = arguments.reference / "libSPIRV-Tools-shared.so"
        self.worker = ProcessPoolExecutor(1)
        self.folder = tempfile.TemporaryDirectory()
        self.counts = Counter[str]()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.worker.shutdown()
        self.folder.cleanup()

    def isolated(self, work: Callable[[], Faults]) -> Faults:
        """The validator crashes on some invalid modules that have debug information."""
        try:
            return self.worker.submit(within_time, work).result()
        except BrokenProcessPool:
            self.worker = ProcessPoolExecutor(1)
            return ["a library crashes or hangs"]

    def faults_of_program(self, program: Program, level: Level) -> Faults:
        library = self.arguments.library
        return self.isolated(partial(compile_and_validate, library, self.tools, program, level))

    def faults_of_command(self, job: Job, level: Level) -> Faults:
        status = subprocess.run(
            ["glspv", *job.arguments, *level.flags],
            executable=self.arguments.command.resolve(),
            cwd=self.folder.name,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=TIMEOUT_SECONDS,
            check=False,
        ).returncode
        modules = []
        for path in Path(self.folder.name).glob("*.spv"):
            modules.append(path.read_bytes())
            path.unlink()
        if status:
            return None if status in REFUSALS else [f"glspv ends with status {status}"]
        return self.isolated(partial(validate, self.tools, modules, job.target))

    def check(self, job: Job | GeneratedJob, level_name: str) -> None:
        level = DEBUG_LEVELS[level_name]
        if isinstance(job, Job):
            faults = self.faults_of_command(job, level)
        else:
            faults = self.faults_of_program(job.program, level)
        if not faults:
            self.counts["no module" if faults is None else "valid"] += 1
        elif excuse := excuse_for(job.text(), faults[0]):
            self.counts[f"excused: {excuse}"] += 1
        else:
            label = f"{FAILED} {gist(faults[0])}"
            self.counts[label] += 1
            lines = [f"== {job.name}, for {job.target.value}, at level {level_name}"]
            if isinstance(job, GeneratedJob) and self.counts[label] == 1:
                lines.append(self.smallest(job.program, level, faults[0]))
            print(*lines, faults[0][:400], sep="\n", flush=True)

    def smallest(self, program: Program, level: Level, fault: str) -> str:
        def keeps_fault(source: str) -> bool:
            faults = self.faults_of_program(replace(program, source=source), level)
            return gist(fault) in map(gist, faults or [])

        return shrink(program.source, keeps_fault)
