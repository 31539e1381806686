"""The comparisons. Before it gives a figure, each checks that the compilers wrote the same bytes
or, when they optimize, that glspv's modules are valid."""

import itertools
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from compilers import BenchError, Compiler, Usage
from large_files import write_large_files

OWN_SHADERS = Path(__file__).parent / "shaders"
PERMUTED_SHADER = OWN_SHADERS / "lighting" / "forward.frag"
# An empty value leaves the macro undefined.
PERMUTATIONS = {
    "SHADOW_QUALITY": ["0", "1", "2"],
    **{name: ["", "1"] for name in ("NORMAL_MAP", "PARALLAX", "CLEAR_COAT", "ALPHA_TEST", "FOG")},
}
VALIDATOR_FLAGS = ("--target-env", "vulkan1.2", "--scalar-block-layout")
SHADER_NAME = re.compile(
    r"\.(vert|tes[ce]|geom|frag|comp|rgen|rint|r[ac]hit|rmiss|rcall|task|mesh)(\.glsl)?$", re.I
)


@dataclass(frozen=True)
class Effort:
    process_runs: int  # about so many runs of the reference, but at least one for each shader
    rounds: int  # of everything that is quick
    large_size: int
    permuted_macros: int


FULL = Effort(process_runs=100, rounds=15, large_size=500_000, permuted_macros=len(PERMUTATIONS))
QUICK = Effort(process_runs=1, rounds=1, large_size=20_000, permuted_macros=2)


@dataclass(frozen=True)
class Result:
    name: str
    reference: float
    glspv: float
    unit: str = "s"

    @property
    def ratio(self) -> float:
        return self.reference / self.glspv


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


@dataclass(frozen=True)
class Bench:
    reference: Compiler
    glspv: Compiler
    effort: Effort
    scratch: Path

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def run_both(self, shader: Path, rounds: int, theirs: Path) -> list[tuple[Usage, Usage]]:
        """Takes turns, so that other load hits both alike. Empty if glslang rejects it."""
        ours = theirs.with_suffix(".ours")
        usages = []
        for _ in range(rounds):
            theirs.unlink(missing_ok=True)
            ours.unlink(missing_ok=True)
            their_usage = self.reference.run(shader, "-o", theirs)
            if not their_usage.succeeded:
                return []
            usages.append((their_usage, self.glspv.run(shader, "-o", ours)))
            require_same(shader, theirs, ours)
        return usages

    def time_one_call(
        self, expected: dict[str, Path], *arguments: str | Path, rebuilds: bool = False
    ) -> float:
        """`expected` holds glslang's module for each path below --out-dir."""
        folder = self.new_folder()
        self.glspv.run(*arguments, "--out-dir", folder)
        times = []
        for _ in range(self.effort.rounds):
            folder = folder if rebuilds else self.new_folder()
            times.append(self.glspv.run(*arguments, "--out-dir", folder).seconds)
        for name, theirs in expected.items():
            require_same(f"{name} in one call", theirs, folder / name)
        return median(times)

    def commands(self, tree: Path) -> Iterator[Result]:
        shaders, folder = find_shaders(tree), self.new_folder()
        rounds = max(1, self.effort.process_runs // len(shaders))
        expected, runs = {}, []
        for number, shader in enumerate(shaders):
            if usages := self.run_both(shader, rounds, folder / f"{number}.spv"):
                expected[f"{shader.relative_to(tree)}.spv"] = folder / f"{number}.spv"
                runs.append(usages)
        if not runs:
            raise BenchError(f"the reference compiles no shader in {tree}")
        theirs, ours = (
            sum(median(pair[i].seconds for pair in run) for run in runs) for i in (0, 1)
        )
        yield Result(f"A process for each of {len(runs)} shaders", theirs, ours)
        for how, flags, rebuilds in (
            ("on one thread", ["-j1"], False),
            ("on all cores", [], False),
            ("over its last outputs", [], True),
        ):
            seconds = self.time_one_call(expected, tree, *flags, rebuilds=rebuilds)
            yield Result(f"The tree in one call, {how}", theirs, seconds)
        peaks = [max(pair[i].peak_bytes for run in runs for pair in run) for i in (0, 1)]
        yield Result("Peak memory of a process", peaks[0], peaks[1], "B")

    def libraries(self, name: str, shaders: Sequence[Path], rounds: int) -> Result:
        theirs, ours = self.new_folder(), self.new_folder()
        their_times = self.reference.run_warm(shaders, rounds, theirs)
        our_times = self.glspv.run_warm(shaders, rounds, ours)
        if not any(theirs.iterdir()):
            raise BenchError(f"the reference's library compiles none of '{name}'")
        for number, shader in enumerate(shaders):
            module = f"{number}.spv"
            if (theirs / module).exists() or (ours / module).exists():
                require_same(f"{shader} through libshaderc", theirs / module, ours / module)
        return Result(name, median(their_times), median(our_times))

    def warm(self, tree: Path) -> Iterator[Result]:
        yield self.libraries("Warm, through libshaderc", find_shaders(tree), self.effort.rounds)

    def classes(self, tree: Path) -> Iterator[Result]:
        if not (self.glspv.helpers / "glspv_classes").exists():
            return  # built without C++
        shaders, rounds, theirs = find_shaders(tree), self.effort.rounds, self.new_folder()
        their_time = median(self.reference.run_classes("classes", shaders, rounds, theirs))
        for way, name in (
            ("classes", "glslang's classes"),
            ("library", "glspv.h, beside the classes"),
        ):
            ours = self.new_folder()
            our_time = median(self.glspv.run_classes(way, shaders, 4 * rounds, ours))
            for module in theirs.iterdir():
                shader = shaders[int(module.stem)]
                require_same(f"{shader} through {name}", module, ours / module.name)
            yield Result(f"Warm, through {name}", their_time, our_time)

    def require_valid(self, what: str | Path, theirs: Path, ours: Path) -> None:
        validator = self.reference.command.with_name("spirv-val")

        def is_valid(module: Path) -> bool:
            line: list[str | Path] = [validator, *VALIDATOR_FLAGS, module]
            return subprocess.run(line, capture_output=True).returncode == 0

        if not is_valid(ours) and is_valid(theirs):
            raise BenchError(f"glspv does not make a valid module of {what}")

    def optimized_libraries(self, tree: Path, level: str) -> Iterator[Result]:
        shaders, theirs, ours = find_shaders(tree), self.new_folder(), self.new_folder()
        their_times = self.reference.run_warm(shaders, 1 + self.effort.rounds // 8, theirs, level)
        our_times = self.glspv.run_warm(shaders, self.effort.rounds, ours, level)
        modules = [path.name for path in theirs.iterdir()]
        if not modules:
            raise BenchError(f"with {level}, the reference's library compiles no shader in {tree}")
        for module in modules:
            shader = shaders[int(Path(module).stem)]
            self.require_valid(f"{shader} with {level}", theirs / module, ours / module)
        yield Result(
            f"Warm with {level}, through libshaderc", median(their_times), median(our_times)
        )
        sizes = [
            sum((side / module).stat().st_size for module in modules) for side in (theirs, ours)
        ]
        yield Result(f"Size of the modules with {level}", sizes[0], sizes[1], "B")

    def optimized_commands(self, tree: Path) -> Iterator[Result]:
        folder, count, theirs, ours = self.new_folder(), 0, 0.0, 0.0
        for number, shader in enumerate(find_shaders(tree)):
            their_module, our_module = folder / f"{number}.spv", folder / f"{number}.ours"
            usage = self.reference.run("-O", shader, "-o", their_module)
            if not usage.succeeded:
                continue
            rounds = range(1 + self.effort.rounds // 4)
            ours += median(self.glspv.run("-O", shader, "-o", our_module).seconds for _ in rounds)
            theirs, count = theirs + usage.seconds, count + 1
            self.require_valid(f"{shader} with -O", their_module, our_module)
        yield Result(f"A process for each of {count} shaders, with -O", theirs, ours)

    def large_files(self) -> Iterator[Result]:
        for shader in write_large_files(self.new_folder(), self.effort.large_size):
            name = f"Warm, {shader.stat().st_size // 1000} kB of {shader.stem}"
            yield self.libraries(name, [shader], 1 + self.effort.rounds // 4)

    def permutations(self) -> Iterator[Result]:
        macros = dict(itertools.islice(PERMUTATIONS.items(), self.effort.permuted_macros))
        folder, expected, theirs = self.new_folder(), {}, 0.0
        for values in itertools.product(*macros.values()):
            name = ".".join([PERMUTED_SHADER.name, *(value or "none" for value in values), "spv"])
            flags = [f"-D{key}={value}" for key, value in zip(macros, values, strict=True) if value]
            expected[name] = folder / name
            theirs += self.reference.run(*flags, PERMUTED_SHADER, "-o", folder / name).seconds
        flags = [word for key in macros for word in ("--permute", f"{key}={','.join(macros[key])}")]
        for how, threads in ("on one thread", ["-j1"]), ("on all cores", []):
            seconds = self.time_one_call(expected, PERMUTED_SHADER, *flags, *threads)
            yield Result(f"{len(expected)} permutations in one call, {how}", theirs, seconds)

    def everything(self, tree: Path) -> Iterator[Result]:
        yield from self.warm(tree)
        yield from self.classes(tree)
        yield from self.large_files()
        yield from self.commands(tree)
        yield from self.permutations()
        yield from self.optimized_libraries(tree, "-O")
        yield from self.optimized_libraries(tree, "-Os")
        yield from self.optimized_commands(tree)
