"""Runs the command, and validates what it writes with a library that stays loaded."""

import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Self

from differential.campaign import FAILED
from differential.program import Target
from differential.shrink import shrink
from differential.spirv_tools import SpirvTools

from .excuses import excuse_for
from .jobs import Job

DEBUG_LEVELS = {"default": [], "g": ["-g"], "gV": ["-gV"], "gVS": ["-gVS"]}
TIMEOUT_SECONDS = 60
REFUSALS = (1, 2, 3)

load_tools = cache(SpirvTools)


def gist(fault: str) -> str:
    """Its first line, without the names and numbers of one module."""
    return re.sub(r"'[^']*'|%\w+|\b\d{1,4}\b", "_", fault.partition("\n")[0])[:160]


def fault_of(library: Path, module: bytes, target: Target) -> str | None:
    return load_tools(library).fault(module, target)


class Validator:
    """Use it in a `with` statement."""

    def __init__(self, command: Path, reference: Path) -> None:
        self.command = command.resolve()
        self.library = reference / "libSPIRV-Tools-shared.so"
        self.worker = ProcessPoolExecutor(1)  # since the library can crash
        self.folder = tempfile.TemporaryDirectory()
        self.counts = Counter[str]()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.worker.shutdown()
        self.folder.cleanup()

    def fault(self, module: bytes, target: Target) -> str | None:
        try:
            return self.worker.submit(fault_of, self.library, module, target).result()
        except BrokenProcessPool:
            self.worker = ProcessPoolExecutor(1)
            return "spirv-val crashes"

    def faults(self, job: Job) -> list[str] | None:
        """None if there is no module."""
        status = subprocess.run(
            ["glspv", *job.arguments],
            executable=self.command,
            cwd=self.folder.name,
            input=(job.source or "").encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=TIMEOUT_SECONDS,
            check=False,
        ).returncode
        modules = []
        for path in Path(self.folder.name).glob("*.spv"):
            modules.append(path.read_bytes())
            path.unlink()
        if status not in (0, *REFUSALS):
            return [f"glspv ends with status {status}"]
        if status or not modules:
            return None
        return [fault for module in modules if (fault := self.fault(module, job.target))]

    def check(self, job: Job, level: str) -> None:
        job = replace(job, arguments=job.arguments + DEBUG_LEVELS[level])
        faults = self.faults(job)
        if not faults:
            self.counts["no module" if faults is None else "valid"] += 1
        elif excuse := excuse_for(job.text(), faults[0]):
            self.counts[f"excused: {excuse}"] += 1
        else:
            label = f"{FAILED} {gist(faults[0])}"
            self.counts[label] += 1
            source = self.smallest(job, faults[0]) if self.counts[label] == 1 else ""
            heading = f"== {job.name}, for {job.target.value}, at level {level}"
            print(heading, source + faults[0][:400], sep="\n", flush=True)

    def smallest(self, job: Job, fault: str) -> str:
        def keeps_fault(source: str) -> bool:
            return gist(fault) in map(gist, self.faults(replace(job, source=source)) or [])

        return shrink(job.source, keeps_fault) if job.source else ""
