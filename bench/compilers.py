"""Runs a compiler, as a command or as a warm library, and says what that took."""

import os
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

FLAGS = ("-V", "--target-env", "vulkan1.2")


class BenchError(Exception):
    """What ends the benchmark: a missing program, bytes that differ, or an invalid module."""


@dataclass(frozen=True)
class Usage:
    succeeded: bool
    seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class Compiler:
    command: Path
    library: Path
    helpers: Path  # the folder of glspv_stopwatch, glspv_warm and glspv_classes

    def run(self, *arguments: str | Path) -> Usage:
        line = [self.helpers / "glspv_stopwatch", self.command, *FLAGS, *arguments]
        result = subprocess.run(line, capture_output=True)
        if not result.stdout:
            raise BenchError(result.stderr.decode(errors="replace"))
        seconds, peak_bytes = result.stdout.split()
        return Usage(result.returncode == 0, float(seconds), int(peak_bytes))

    def run_warm(
        self, shaders: Sequence[Path], rounds: int, folder: Path, level: str = "-O0"
    ) -> list[float]:
        """Writes the modules to the folder, and returns the seconds of each round."""
        return self.time_rounds("glspv_warm", self.library, level, str(rounds), folder, *shaders)

    def run_classes(
        self, way: str, shaders: Sequence[Path], rounds: int, folder: Path
    ) -> list[float]:
        """Likewise, through glslang's classes or, if that is not the way, through glspv.h."""
        return self.time_rounds("glspv_classes", way, str(rounds), folder, *shaders)

    def time_rounds(self, helper: str, *arguments: str | Path) -> list[float]:
        paths = dict.fromkeys(("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"), str(self.library.parent))
        line = [self.helpers / helper, *arguments]
        result = subprocess.run(line, capture_output=True, env=os.environ | paths)
        if result.returncode != 0:
            raise BenchError(f"{self.library} failed: {result.stderr.decode(errors='replace')}")
        return [float(seconds) for seconds in result.stdout.split()]


def find_compiler(command: Path, library_folder: Path, helpers: Path) -> Compiler:
    libraries = sorted(library_folder.glob("libshaderc*.so.1")) or sorted(
        library_folder.glob("libshaderc*.1.dylib")
    )
    if not command.is_file():
        raise BenchError(f"there is no {command}")
    if not libraries:
        raise BenchError(f"{library_folder} holds no libshaderc")
    return Compiler(command.absolute(), libraries[0].absolute(), helpers.absolute())
