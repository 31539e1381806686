"""What is checked: the shaders of one pipeline, and how to compile and run them."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from ..generator import shader as ordinary
from ..program import Program, Target
from ..runnable import program as runnable

DEBUG_FLAGS = ("",) * 7 + ("-g", "-gV", "-gVS")
MILD_SEED = 0  # see tests/execution/contents.h

# The last line of a saved shader, by which it is checked in the same way again.
SETTINGS = re.compile(r"^// check_optimizer: (\S+) (\d+) ?(.*)\n", re.MULTILINE)


@dataclass(frozen=True)
class Shader:
    suffix: str
    source: str


@dataclass(frozen=True)
class Case:
    name: str
    shaders: tuple[Shader, ...]
    target: Target
    flags: tuple[str, ...] = ()
    data_seed: int = MILD_SEED
    marked: str = ""  # the text of a runnable program, which shrinks without becoming undefined

    @property
    def is_pipeline(self) -> bool:
        return [shader.suffix for shader in self.shaders] in (["comp"], ["vert", "frag"])

    def with_marked(self, marked: str) -> "Case":
        shaders = shaders_of(*runnable.Runnable(marked, self.target).programs)
        return replace(self, shaders=shaders, marked=marked)

    def with_source(self, index: int, source: str) -> "Case":
        shaders = list(self.shaders)
        shaders[index] = Shader(shaders[index].suffix, source)
        return replace(self, shaders=tuple(shaders), marked="")

    def saved_text(self, shader: Shader) -> str:
        settings = " ".join([self.target.value, str(self.data_seed), *self.flags])
        return f"{SETTINGS.sub('', shader.source).rstrip()}\n// check_optimizer: {settings}\n"


def shaders_of(*programs: Program) -> tuple[Shader, ...]:
    return tuple(Shader(program.stage.name, program.source) for program in programs)


def debug_flags(seed: int) -> tuple[str, ...]:
    return tuple(Random(f"debug {seed}").choice(DEBUG_FLAGS).split())


def runnable_case(seed: int, size: float = runnable.DEFAULT_SIZE) -> Case:
    made = runnable.generate(seed, size)
    return Case(str(seed), (), made.target, debug_flags(seed), seed + 1).with_marked(made.marked)


def ordinary_case(seed: int) -> Case:
    program = ordinary.generate(seed)
    return Case(f"ordinary-{seed}", shaders_of(program), program.target, debug_flags(seed))


def file_case(paths: list[Path], target: Target, flags: list[str]) -> Case:
    shaders = tuple(Shader(path.suffix[1:], path.read_text("utf-8", "replace")) for path in paths)
    name = f"{paths[0].parent.name}-{paths[0].stem}"
    if saved := SETTINGS.search(shaders[0].source):
        return Case(name, shaders, Target(saved[1]), (*saved[3].split(), *flags), int(saved[2]))
    return Case(name, shaders, target, (f"-I{paths[0].parent.resolve()}", *flags))


def pipelines(paths: list[Path]) -> list[list[Path]]:
    """Each file alone, but for a vertex and a fragment shader of one name."""
    given = set(paths)
    groups = []
    for path in paths:
        if path.suffix == ".vert" and path.with_suffix(".frag") in given:
            groups.append([path, path.with_suffix(".frag")])
        elif path.suffix != ".frag" or path.with_suffix(".vert") not in given:
            groups.append([path])
    return groups
