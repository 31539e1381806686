"""Counts glspv's instructions with callgrind. Unlike a time, the count is the same on a busy
machine, so it shows a gain of one percent."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from compilers import BenchError
from harness import FULL, OWN_SHADERS, Bench, Result, find_shaders


def count_run(bench: Bench, shaders: Sequence[Path], level: str, rounds: int) -> int:
    folder = bench.new_folder()
    counts = folder / "callgrind.out"
    line: list[str | Path] = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={counts}"]
    line += [bench.glspv.helpers / "glspv_warm", bench.glspv.library, level, str(rounds), folder]
    result = subprocess.run([*line, *shaders], capture_output=True)
    total = re.search(rb"Collected : (\d+)", result.stderr)
    if result.returncode != 0 or not total:
        raise BenchError(f"callgrind failed: {result.stderr.decode(errors='replace')}")
    return int(total[1])


def count_round(bench: Bench, name: str, tree: Path, level: str = "-O0") -> Result:
    """The difference of two runs leaves out loading the library and warming it up."""
    shaders = find_shaders(tree)
    count = count_run(bench, shaders, level, 1) - count_run(bench, shaders, level, 0)
    return Result(name, None, count, "instructions")


def measure(bench: Bench) -> Iterator[Result]:
    if bench.effort is not FULL:
        return  # there are no bytes to check
    if not shutil.which("valgrind"):
        print("bench: counting instructions needs valgrind, which is not on PATH", file=sys.stderr)
        return
    yield count_round(bench, "Instructions, warm", bench.tree)
    if bench.tree == OWN_SHADERS:
        yield count_round(bench, "Instructions, warm, of the short shaders", bench.tree / "basic")
    for level in "-O", "-Os":
        yield count_round(bench, f"Instructions, warm with {level}", bench.tree, level)
