#!/usr/bin/env python3
"""Checks that other builds of the command give the same modules and messages as the first.

Each build runs one batch, so that an emulator starts and translates once. docs/testing.md
describes the inputs.
"""

import argparse
import array
import difflib
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from builds.constants import constant_lines
from builds.lines import OUTPUT, Line, case_lines, generated_lines, shader_lines, with_variants

SWAPPED_MAGIC = bytes.fromhex("07230203")
FAULTS_SHOWN = 40


@dataclass(frozen=True)
class Results:
    status: int
    texts: list[str]  # standard output, then standard error
    outputs: dict[str, bytes]


def batch_text(lines: list[Line]) -> str:
    """A line's output is named by its index."""
    return "".join(
        shlex.join(f"out/{index}" if word == OUTPUT else word for word in words) + "\n"
        for index, (_, words) in enumerate(lines)
    )


def little_endian(output: bytes) -> bytes:
    """A module is written in its host's byte order."""
    if not output.startswith(SWAPPED_MAGIC):
        return output
    words = array.array("I", output)
    words.byteswap()
    return words.tobytes()


def run_batch(command: str, folder: Path) -> Results:
    """All builds run in one folder, which debug information records."""
    *emulator, program = shlex.split(command)
    (folder / "out").mkdir(exist_ok=True)
    arguments = [*emulator, os.path.abspath(program), "--batch", "batch"]
    done = subprocess.run(arguments, cwd=folder, capture_output=True, check=False)
    outputs = {}
    for path in (folder / "out").iterdir():
        outputs[path.name] = little_endian(path.read_bytes())
        path.unlink()
    texts = (done.stdout + done.stderr).decode(errors="backslashreplace").splitlines()
    return Results(done.returncode, texts, outputs)


def differences(lines: list[Line], first: Results, other: Results) -> Iterator[str]:
    if first.status != other.status:
        yield f"the exit status is {other.status}, not {first.status}"
    for index, (name, _) in enumerate(lines):
        if first.outputs.get(str(index)) != other.outputs.get(str(index)):
            yield f"{name}: another output"
    if first.texts != other.texts:
        yield from difflib.unified_diff(first.texts, other.texts, n=1, lineterm="")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="the glspv whose results are taken for right")
    parser.add_argument("paths", type=Path, nargs="*", help="shaders, folders or .jsonl files")
    parser.add_argument(
        "--other",
        action="append",
        required=True,
        metavar="COMMAND",
        help="another glspv, after its emulator if it needs one; repeatable",
    )
    parser.add_argument(
        "--also",
        action="append",
        default=[],
        choices=["O", "Os", "g", "gV", "gVS"],
        help="compile each module with this flag too; repeatable",
    )
    parser.add_argument(
        "--seeds", type=int, default=0, help="how many generated programs, each with its mutant"
    )
    parser.add_argument(
        "--constants", action="store_true", help="fold edge values with each operator and function"
    )
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lines = list(generated_lines(arguments.seeds, folder))
        for path in arguments.paths:
            lines += case_lines(path) if path.suffix == ".jsonl" else shader_lines(path)
        lines = list(with_variants(lines, arguments.also))
        if arguments.constants:
            lines += constant_lines(Path(arguments.first), folder)
        (folder / "batch").write_text(batch_text(lines), encoding="utf-8")

        first = run_batch(arguments.first, folder)
        if first.status < 0 or not first.outputs:
            sys.exit("\n".join([*first.texts[-5:], f"{arguments.first} did not run the batch"]))
        print(f"{len(lines)} jobs, {len(first.outputs)} outputs, {len(first.texts)} lines of text")
        status = 0
        for command in arguments.other:
            faults = differences(lines, first, run_batch(command, folder))
            shown = list(islice(faults, FAULTS_SHOWN))
            print("\n".join([f"{command}: {'differs' if shown else 'the same'}", *shown]))
            status |= bool(shown)
    return status


if __name__ == "__main__":
    sys.exit(main())
