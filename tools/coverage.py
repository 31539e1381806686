#!/usr/bin/env python3
"""Measures which of the hand-written lines in src/ the project's tests run. Needs gcc and gcovr.

A command after `--` runs in place of the tests, from the project's root, and should use what the
build folder holds.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
JOBS = str(os.cpu_count())
# The language server's, but for the two that take long in such a build.
SERVER_TESTS = ("-C", "clients", "-R", "^lsp/", "-E", "limits|diagnostics")


def build(folder: Path, targets: list[str]) -> None:
    # Unoptimized, so that each line has code of its own; atomic, as some tests have threads.
    configure = [
        *("cmake", "-S", str(ROOT), "-B", str(folder), "-DCMAKE_C_COMPILER=gcc"),
        *("-DCMAKE_BUILD_TYPE=None", "-DCMAKE_C_FLAGS=--coverage -fprofile-update=atomic"),
    ]
    make = ["cmake", "--build", str(folder), "--parallel", JOBS, "--target", *targets]
    subprocess.run(configure, check=True, stdout=subprocess.DEVNULL)
    subprocess.run(make, check=True, stdout=subprocess.DEVNULL)


def run_tests(folder: Path, *selection: str) -> int:
    command = ["ctest", "--parallel", JOBS, "--output-on-failure", "--progress", *selection]
    return subprocess.run(command, cwd=folder, check=False).returncode


def report(arguments: argparse.Namespace) -> int:
    command = [
        *("gcovr", "-j", JOBS, "--root", str(ROOT), "--exclude", r".*\.inc$", "--print-summary"),
        *(f"--filter={ROOT / folder}/" for folder in arguments.folder or ["src"]),
        *("--sort-uncovered", f"--fail-under-line={arguments.at_least}"),
        f"--txt={'-' if arguments.lines else arguments.build / 'coverage.txt'}",
        str(arguments.build),
    ]
    return subprocess.run(command, check=False).returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--at-least", type=float, default=0, metavar="PERCENT", help="or fail")
    parser.add_argument("--folder", action="append", help="to report on, such as src/sema")
    parser.add_argument("--lines", action="store_true", help="list the lines that did not run")
    parser.add_argument("--build", type=Path, default=ROOT / "build-coverage")
    parser.add_argument("--target", action="append", help="to build; by default all")
    parser.add_argument("command", nargs="*")
    arguments = parser.parse_args()
    arguments.build = arguments.build.resolve()

    build(arguments.build, arguments.target or ["all"])
    for counts in arguments.build.rglob("*.gcda"):
        counts.unlink()
    if arguments.command:
        status = subprocess.run(arguments.command, cwd=ROOT, check=False).returncode
    else:
        status = run_tests(arguments.build) or run_tests(arguments.build, *SERVER_TESTS)
    return report(arguments) or status


if __name__ == "__main__":
    sys.exit(main())
