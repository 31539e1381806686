#!/usr/bin/env python3
"""Runs glspv beside glslang and shaderc, checks that the bytes agree, and prints the ratios."""

import argparse
import importlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from chart import draw_chart, format_ratio
from compilers import BenchError, Compiler, find_compiler
from harness import FULL, OWN_SHADERS, QUICK, Bench, Result, find_shaders

# The files of parts/, in the order of the table.
PARTS = [
    "warm",
    "commands",
    "optimized",
    "server",
    "javascript",
    "instructions",
]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
USUAL_REFERENCE = CACHE / "glspv-conformance" / "reference"
INSTALL_ADVICE = "micromamba create -p PREFIX -c conda-forge glslang=16.6.0 shaderc=2026.3"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", nargs="?", type=Path, default=OWN_SHADERS, help="of shaders for Vulkan 1.2")
    add("--build", type=Path, default=Path("build"), help="glspv's build folder")
    add(
        "--reference",
        type=Path,
        default=USUAL_REFERENCE,
        metavar="PREFIX",
        help="holds bin/glslang and lib/libshaderc (default: where the conformance suite has them)",
    )
    add("--chart", type=Path, help="the SVG file to draw (default: bench.svg in the build folder)")
    add("--only", action="append", choices=PARTS, help="run this part alone; may be repeated")
    add("--quick", action="store_true", help="only check the bytes, on smaller workloads")
    return parser.parse_args()


def find_reference(prefix: Path, helpers: Path) -> Compiler:
    try:
        return find_compiler(prefix / "bin" / "glslang", prefix / "lib", helpers)
    except BenchError as error:
        raise BenchError(f"{error}; run `{INSTALL_ADVICE}`, and use --reference PREFIX") from error


def format_amount(amount: float | None, unit: str) -> str:
    if amount is None:
        return ""
    if unit == "instructions":
        return f"{amount / 1000:,.0f} k"
    if unit == "B":
        return f"{amount / 2**20:,.1f} MiB" if amount >= 2**20 else f"{amount / 2**10:,.0f} KiB"
    return f"{amount * 1000:,.{1 if amount >= 0.001 else 3}f} ms"


def print_row(name: str, reference: str, glspv: str, ratio: str) -> None:
    print(f"| {name:<46} | {reference:>12} | {glspv:>9} | {ratio:>6} |", flush=True)


def print_result(result: Result) -> None:
    amounts = [format_amount(amount, result.unit) for amount in (result.reference, result.glspv)]
    print_row(
        result.name, amounts[0], amounts[1], format_ratio(result.ratio) if result.ratio else ""
    )


def run_parts(bench: Bench, parts: Sequence[str]) -> Iterator[Result]:
    for part in parts:
        yield from importlib.import_module(f"parts.{part}").measure(bench)


def measure(bench: Bench, parts: Sequence[str], chart: Path) -> None:
    version = subprocess.check_output([bench.reference.command, "-dumpversion"], text=True)
    reference = f"glslang {version.strip().rpartition(':')[2]}"
    print(f"Wall time beside {reference}, on {os.cpu_count()} cores.\n")
    print_row("Workload", "Reference", "glspv", "Ratio")
    print("|---|--:|--:|--:|")
    ratios = {}
    for result in run_parts(bench, parts):
        print_result(result)
        if result.ratio:
            ratios[result.name] = result.ratio
    if not ratios:
        return
    chart.write_text(draw_chart(ratios, f"How many times better than {reference} (log scale)"))
    print(f"\nAll bytes agree, and the optimized modules are valid. The chart is {chart}.")


def run(arguments: argparse.Namespace) -> None:
    build, helpers = arguments.build, arguments.build / "bench"
    reference = find_reference(arguments.reference, helpers)
    glspv = find_compiler(build / "glspv", build / "compat", helpers)
    if not find_shaders(arguments.folder):
        raise BenchError(f"{arguments.folder} holds no shader")
    with tempfile.TemporaryDirectory(prefix="glspv-bench-") as scratch:
        effort, parts = QUICK if arguments.quick else FULL, arguments.only or PARTS
        bench = Bench(reference, glspv, build, arguments.folder, effort, Path(scratch))
        if arguments.quick:
            count = len(list(run_parts(bench, parts)))
            print(f"All bytes agree and the optimized modules are valid, in {count} comparisons.")
        else:
            measure(bench, parts, arguments.chart or build / "bench.svg")


def main() -> int:
    try:
        run(parse_arguments())
    except (BenchError, OSError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
