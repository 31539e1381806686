"""The npm package beside @webgpu/glslang, if `make wasm` has built it."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Result

BENCH = Path(__file__).parents[1]
MODULE = BENCH.parent / "bindings" / "js" / "dist" / "glslang.wasm"


def measure(bench: Bench) -> Iterator[Result]:
    if not MODULE.exists():
        print("bench: `make wasm` adds the rows of the npm package", file=sys.stderr)
        return
    command = ["node", str(BENCH / "javascript.js"), str(bench.tree), str(bench.effort.rounds)]
    times = json.loads(subprocess.check_output(command))
    yield Result("In Node, warm, beside @webgpu/glslang", *times["warm"])
    yield Result("In Node, from import to the first module", *times["first"])
