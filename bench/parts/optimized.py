"""Compiles with -O and -Os, and checks that glspv's modules are valid."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from compilers import BenchError
from harness import Bench, Result, find_shaders

VALIDATOR_FLAGS = ("--target-env", "vulkan1.2", "--scalar-block-layout")


def require_valid(bench: Bench, what: str | Path, theirs: Path, ours: Path) -> None:
    validator = bench.reference.command.with_name("spirv-val")

    def is_valid(module: Path) -> bool:
        line: list[str | Path] = [validator, *VALIDATOR_FLAGS, module]
        return subprocess.run(line, capture_output=True).returncode == 0

    if not is_valid(ours) and is_valid(theirs):
        raise BenchError(f"glspv does not make a valid module of {what}")


def optimized_libraries(bench: Bench, level: str) -> Iterator[Result]:
    shaders, theirs, ours = find_shaders(bench.tree), bench.new_folder(), bench.new_folder()
    their_times = bench.reference.run_warm(shaders, 1 + bench.effort.rounds // 8, theirs, level)
    our_times = bench.glspv.run_warm(shaders, bench.effort.rounds, ours, level)
    modules = [path.name for path in theirs.iterdir()]
    if not modules:
        raise BenchError(
            f"with {level}, the reference's library compiles no shader in {bench.tree}"
        )
    for module in modules:
        shader = shaders[int(Path(module).stem)]
        require_valid(bench, f"{shader} with {level}", theirs / module, ours / module)
    yield Result(f"Warm with {level}, through libshaderc", median(their_times), median(our_times))
    sizes = [sum((side / module).stat().st_size for module in modules) for side in (theirs, ours)]
    yield Result(f"Size of the modules with {level}", sizes[0], sizes[1], "B")


def optimized_commands(bench: Bench) -> Iterator[Result]:
    folder, count, theirs, ours = bench.new_folder(), 0, 0.0, 0.0
    for number, shader in enumerate(find_shaders(bench.tree)):
        their_module, our_module = folder / f"{number}.spv", folder / f"{number}.ours"
        usage = bench.reference.run("-O", shader, "-o", their_module)
        if not usage.succeeded:
            continue
        rounds = range(1 + bench.effort.rounds // 4)
        ours += median(bench.glspv.run("-O", shader, "-o", our_module).seconds for _ in rounds)
        theirs, count = theirs + usage.seconds, count + 1
        require_valid(bench, f"{shader} with -O", their_module, our_module)
    yield Result(f"A process for each of {count} shaders, with -O", theirs, ours)


def measure(bench: Bench) -> Iterator[Result]:
    yield from optimized_libraries(bench, "-O")
    yield from optimized_libraries(bench, "-Os")
    yield from optimized_commands(bench)
