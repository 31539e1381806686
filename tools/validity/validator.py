"""Runs the command, and validates what it writes in this process, which costs far less."""

import re
import subprocess
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Self

from differential.campaign import FAILED
from differential.shrink import shrink
from differential.spirv_tools import SpirvTools

from .excuses import excuse_for
from .jobs import Job

DEBUG_LEVELS = {"default": [], "g": ["-g"], "gV": ["-gV"], "gVS": ["-gVS"]}
TIMEOUT_SECONDS = 60
REFUSALS = (1, 2, 3)


def gist(fault: str) -> str:
    """Its first line, without the names and numbers of one module."""
    return re.sub(r"'[^']*'|%\w+|\b\d{1,4}\b", "_", fault.partition("\n")[0])[:160]


class Validator:
    """Use it in a `with` statement."""

    def __init__(self, command: Path, reference: Path) -> None:
        self.command = command.resolve()
        self.tools = SpirvTools(reference / "libSPIRV-Tools-shared.so")
        self.folder = tempfile.TemporaryDirectory()
        self.counts = Counter[str]()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.folder.cleanup()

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
        return [fault for module in modules if (fault := self.tools.fault(module, job.target))]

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
