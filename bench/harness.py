"""What the benchmark's parts share: the compilers and shaders in hand, and a row of results."""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from compilers import BenchError, Compiler

OWN_SHADERS = Path(__file__).parent / "shaders"
SHADER_NAME = re.compile(
    r"\.(vert|tes[ce]|geom|frag|comp|rgen|rint|r[ac]hit|rmiss|rcall|task|mesh)(\.glsl)?$", re.I
)


@dataclass(frozen=True)
class Effort:
    process_runs: int  # about so many runs of the reference, but at least one for each shader
    rounds: int  # of everything that is quick
    large_size: int
    permuted_macros: int


FULL = Effort(process_runs=100, rounds=15, large_size=500_000, permuted_macros=6)
QUICK = Effort(process_runs=1, rounds=1, large_size=20_000, permuted_macros=2)


@dataclass(frozen=True)
class Result:
    name: str
    reference: float | None  # None where the reference has no counterpart
    glspv: float
    unit: Literal["s", "B", "instructions"] = "s"

    @property
    def ratio(self) -> float | None:
        return None if self.reference is None else self.reference / self.glspv


@dataclass(frozen=True)
class Bench:
    reference: Compiler
    glspv: Compiler
    build: Path
    tree: Path  # the folder of shaders
    effort: Effort
    scratch: Path

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))


def find_shaders(folder: Path) -> list[Path]:
    """Those that glspv itself finds in a folder."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and SHADER_NAME.search(path.name)
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def require_same(what: str | Path, theirs: Path, ours: Path) -> None:
    if not (theirs.is_file() and ours.is_file() and theirs.read_bytes() == ours.read_bytes()):
        raise BenchError(f"glspv does not make the reference's bytes of {what}")
