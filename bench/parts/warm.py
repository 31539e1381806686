"""Compiles within one process, through each of the libraries, and checks that the bytes agree."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from compilers import BenchError
from harness import Bench, Result, find_shaders, require_same
from large_files import write_large_files


def libraries(bench: Bench, name: str, shaders: Sequence[Path], rounds: int) -> Result:
    theirs, ours = bench.new_folder(), bench.new_folder()
    their_times = bench.reference.run_warm(shaders, rounds, theirs)
    our_times = bench.glspv.run_warm(shaders, rounds, ours)
    if not any(theirs.iterdir()):
        raise BenchError(f"the reference's library compiles none of '{name}'")
    for number, shader in enumerate(shaders):
        module = f"{number}.spv"
        if (theirs / module).exists() or (ours / module).exists():
            require_same(f"{shader} through libshaderc", theirs / module, ours / module)
    return Result(name, median(their_times), median(our_times))


def classes(bench: Bench) -> Iterator[Result]:
    if not (bench.glspv.helpers / "glspv_classes").exists():
        return  # built without C++
    shaders, rounds, theirs = find_shaders(bench.tree), bench.effort.rounds, bench.new_folder()
    their_time = median(bench.reference.run_classes("classes", shaders, rounds, theirs))
    for way, name in (
        ("classes", "glslang's classes"),
        ("library", "glspv.h, beside the classes"),
    ):
        ours = bench.new_folder()
        our_time = median(bench.glspv.run_classes(way, shaders, 4 * rounds, ours))
        for module in theirs.iterdir():
            shader = shaders[int(module.stem)]
            require_same(f"{shader} through {name}", module, ours / module.name)
        yield Result(f"Warm, through {name}", their_time, our_time)


def large_files(bench: Bench) -> Iterator[Result]:
    for shader in write_large_files(bench.new_folder(), bench.effort.large_size):
        name = f"Warm, {shader.stat().st_size // 1000} kB of {shader.stem}"
        yield libraries(bench, name, [shader], 1 + bench.effort.rounds // 4)


def measure(bench: Bench) -> Iterator[Result]:
    yield libraries(
        bench, "Warm, through libshaderc", find_shaders(bench.tree), bench.effort.rounds
    )
    yield from classes(bench)
    yield from large_files(bench)
