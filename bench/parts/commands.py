"""Runs the commands, on a shader or on many at once, and checks that the bytes agree."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from compilers import BenchError, Usage
from harness import OWN_SHADERS, Bench, Result, find_shaders, require_same

PERMUTED_SHADER = OWN_SHADERS / "lighting" / "forward.frag"
# An empty value leaves the macro undefined.
PERMUTATIONS = {
    "SHADOW_QUALITY": ["0", "1", "2"],
    **{name: ["", "1"] for name in ("NORMAL_MAP", "PARALLAX", "CLEAR_COAT", "ALPHA_TEST", "FOG")},
}


def run_both(bench: Bench, shader: Path, rounds: int, theirs: Path) -> list[tuple[Usage, Usage]]:
    """Takes turns, so that other load hits both alike. Empty if glslang rejects it."""
    ours = theirs.with_suffix(".ours")
    usages = []
    for _ in range(rounds):
        theirs.unlink(missing_ok=True)
        ours.unlink(missing_ok=True)
        their_usage = bench.reference.run(shader, "-o", theirs)
        if not their_usage.succeeded:
            return []
        usages.append((their_usage, bench.glspv.run(shader, "-o", ours)))
        require_same(shader, theirs, ours)
    return usages


def time_one_call(
    bench: Bench, expected: dict[str, Path], *arguments: str | Path, rebuilds: bool = False
) -> float:
    """`expected` holds glslang's module for each path below --out-dir."""
    folder = bench.new_folder()
    bench.glspv.run(*arguments, "--out-dir", folder)
    times = []
    for _ in range(bench.effort.rounds):
        folder = folder if rebuilds else bench.new_folder()
        times.append(bench.glspv.run(*arguments, "--out-dir", folder).seconds)
    for name, theirs in expected.items():
        require_same(f"{name} in one call", theirs, folder / name)
    return median(times)


def commands(bench: Bench) -> Iterator[Result]:
    shaders, folder = find_shaders(bench.tree), bench.new_folder()
    rounds = max(1, bench.effort.process_runs // len(shaders))
    expected, runs = {}, []
    for number, shader in enumerate(shaders):
        if usages := run_both(bench, shader, rounds, folder / f"{number}.spv"):
            expected[f"{shader.relative_to(bench.tree)}.spv"] = folder / f"{number}.spv"
            runs.append(usages)
    if not runs:
        raise BenchError(f"the reference compiles no shader in {bench.tree}")
    theirs, ours = (sum(median(pair[i].seconds for pair in run) for run in runs) for i in (0, 1))
    yield Result(f"A process for each of {len(runs)} shaders", theirs, ours)
    for how, flags, rebuilds in (
        ("on one thread", ["-j1"], False),
        ("on all cores", [], False),
        ("over its last outputs", [], True),
    ):
        seconds = time_one_call(bench, expected, bench.tree, *flags, rebuilds=rebuilds)
        yield Result(f"All in one call, {how}", theirs, seconds)
    peaks = [max(pair[i].peak_bytes for run in runs for pair in run) for i in (0, 1)]
    yield Result("Peak memory of a process", peaks[0], peaks[1], "B")


def permutations(bench: Bench) -> Iterator[Result]:
    macros = dict(itertools.islice(PERMUTATIONS.items(), bench.effort.permuted_macros))
    folder, expected, theirs = bench.new_folder(), {}, 0.0
    for values in itertools.product(*macros.values()):
        name = ".".join([PERMUTED_SHADER.name, *(value or "none" for value in values), "spv"])
        flags = [f"-D{key}={value}" for key, value in zip(macros, values, strict=True) if value]
        expected[name] = folder / name
        theirs += bench.reference.run(*flags, PERMUTED_SHADER, "-o", folder / name).seconds
    flags = [word for key in macros for word in ("--permute", f"{key}={','.join(macros[key])}")]
    for how, threads in ("on one thread", ["-j1"]), ("on all cores", []):
        seconds = time_one_call(bench, expected, PERMUTED_SHADER, *flags, *threads)
        yield Result(f"{len(expected)} permutations in one call, {how}", theirs, seconds)


def measure(bench: Bench) -> Iterator[Result]:
    yield from commands(bench)
    yield from permutations(bench)
