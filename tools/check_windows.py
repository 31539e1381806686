#!/usr/bin/env python3
"""Checks that the Windows build, under Wine, prints and writes the same bytes as the native one."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

STAGE = re.compile(r"\.(vert|tes[ce]|geom|frag|comp|task|mesh|r(gen|int|[ac]hit|miss|call))$")
FLAGS = re.compile(rb"// flags: (.*)")
# So that a shader without flags of its own compiles, whatever it leaves to the linker.
LENIENT_FLAGS = ["-V", "--aml", "--amb", "--keep-uncalled"]


@dataclass(frozen=True)
class Outcome:
    status: int
    output: bytes
    messages: bytes
    module: bytes | None


def flags_of(shader: Path) -> list[str]:
    match = FLAGS.search(shader.read_bytes())
    flags = match[1].decode().split() if match else LENIENT_FLAGS
    if flags == ["none"]:
        return []
    # The other forms of debug information record the working folder, which Windows spells its way.
    flags = ["-g" if flag.startswith("-gV") else flag for flag in flags]
    return [*flags, "-H"] if "-V" in flags or "-G" in flags else flags


def compile_with(command: list[str], shader: Path) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder) / "module.spv"
        flags = flags_of(shader)
        arguments = [*command, shader.name, *flags, *(["-o", str(module)] if flags else [])]
        done = subprocess.run(arguments, cwd=shader.parent, capture_output=True, check=False)
        written = module.read_bytes() if module.exists() else None
    messages = done.stderr.replace(b"glspv.exe: ", b"glspv: ")
    return Outcome(done.returncode, done.stdout, messages, written)


def describe_difference(native: Outcome, windows: Outcome) -> str:
    theirs = asdict(windows)
    parts = [part for part, value in asdict(native).items() if value != theirs[part]]
    statuses = f"it exits with {windows.status}, and the native build with {native.status}"
    return f"{', '.join(parts)}; {statuses}\n{windows.messages.decode(errors='replace')}".strip()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", default="wine", help="the program that runs Windows programs")
    parser.add_argument("native", type=Path, help="glspv")
    parser.add_argument("windows", type=Path, help="glspv.exe")
    parser.add_argument("folders", type=Path, nargs="+", help="searched for shaders")
    options = parser.parse_args()
    native = [str(options.native.resolve())]
    windows = [options.wine, str(options.windows.resolve())]

    def compare(shader: Path) -> tuple[Outcome, Outcome]:
        return compile_with(native, shader), compile_with(windows, shader)

    failures = 0
    for folder in options.folders:
        shaders = sorted(path for path in folder.rglob("*") if STAGE.search(path.name))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            pairs = dict(zip(shaders, pool.map(compare, shaders), strict=True))
        different = [shader for shader, (ours, theirs) in pairs.items() if ours != theirs]
        for shader in different:
            difference = describe_difference(*pairs[shader])
            print(f"{shader}: differs on Windows in {difference}", file=sys.stderr)
        modules = sum(ours.module is not None for ours, _ in pairs.values())
        print(f"{folder}: {len(shaders)} shaders, {modules} modules, {len(different)} differ")
        failures += len(different) + (modules == 0)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
