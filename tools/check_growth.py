#!/usr/bin/env python3
"""Checks that ten times the input takes about ten times the instructions and memory.

Valgrind counts the instructions, so other work on the machine cannot change the verdict.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from growth.shapes import SHAPES, Input, Shape

SCALE = 10
# Leaves room for sorting, and for tables that have just doubled.
MOST_GROWTH = 12
BASE_MEMORY = 8 << 20
MEMORY_PER_BYTE = {"": 64, "-O": 256, "-gV": 256}  # of input, by level
FILE_SIZE = 128  # what a file counts for, besides its text

COUNT = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=counts"]
PEAK = ["time", "--quiet", "--format=%M", "--output=peak"]


class RefusedError(Exception):
    pass


@dataclass(frozen=True)
class Cost:
    instructions: int
    memory: int
    input_size: int


def write_files(given: Input, folder: Path) -> int:
    """Returns the size of the input, with its command line."""
    for name, text in given.files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return sum(map(len, [*given.files.values(), *given.arguments])) + FILE_SIZE * len(given.files)


def run(call: list[str], folder: Path) -> None:
    done = subprocess.run(call, cwd=folder, capture_output=True, check=False)
    if done.returncode:
        message = (done.stderr + done.stdout).decode(errors="replace")[:300]
        raise RefusedError(f"{call[0]} ends with status {done.returncode}: {message}")


def measure(command: Path, shape: Shape, level: str, n: int) -> Cost:
    given = shape.make(n)
    call = [str(command), *f"{shape.flags} {level}".split(), *given.arguments, "-o", "module"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        size = write_files(given, folder)
        for meter in PEAK, COUNT:
            run([*meter, *call], folder)
        summary = (folder / "counts").read_text(encoding="utf-8").rpartition("summary:")[2]
        return Cost(int(summary), 1024 * int((folder / "peak").read_text(encoding="utf-8")), size)


def module_of(command: Path, shape: Shape) -> bytes:
    given = shape.make(shape.small)
    with tempfile.TemporaryDirectory() as name:
        write_files(given, Path(name))
        run([str(command), *shape.flags.split(), *given.arguments, "-o", "module"], Path(name))
        return Path(name, "module").read_bytes()


def judge(command: Path, glslang: Path | None, shape: Shape, level: str) -> tuple[bool, str]:
    try:
        small, large = (measure(command, shape, level, shape.small * k) for k in (1, SCALE))
        if glslang and not level and module_of(command, shape) != module_of(glslang, shape):
            return False, "not glslang's bytes"
    except RefusedError as error:
        return False, str(error)
    growth = large.instructions / small.instructions
    memory = max(0, large.memory - BASE_MEMORY) / large.input_size
    return (
        growth <= MOST_GROWTH and memory <= MEMORY_PER_BYTE[level],
        f"{growth:5.1f} times the instructions, {memory:3.0f} bytes for each of the input",
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=Path, help="glspv")
    parser.add_argument("--glslang", type=Path, help="must give the same bytes at the small size")
    parser.add_argument("--only", default="", metavar="REGEX", help="selects shapes by name")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    command = arguments.command.resolve()
    glslang = arguments.glslang and arguments.glslang.absolute()
    shapes = [shape for shape in SHAPES if re.search(arguments.only, shape.name)]
    cases = [(shape, level) for shape in shapes for level in shape.levels]
    failures = 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        verdicts = pool.map(lambda case: judge(command, glslang, *case), cases)
        for (shape, level), (passes, figures) in zip(cases, verdicts, strict=True):
            print(f"{'ok  ' if passes else 'FAIL'} {shape.name:24}{level:4}{figures}", flush=True)
            failures += not passes
    print(f"{len(cases) - failures} passed, {failures} failed")
    return 1 if failures or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
