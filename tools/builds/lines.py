"""The lines of a batch: for the suite's cases, for shaders, and for generated programs."""

import json
from collections.abc import Iterator
from pathlib import Path

from differential.generator.shader import generate
from differential.mutate import mutant
from differential.program import Program, Stage
from validity.jobs import job_in, shader_job

OUTPUT = "{out}"
RUN_OTHER_PROGRAMS = ("--spirv-val",)

Line = tuple[str, list[str]]  # a name, and a command line that starts with a program's name


def case_lines(path: Path) -> Iterator[Line]:
    for row in path.read_text(encoding="utf-8").splitlines():
        case = json.loads(row)
        name = f"{case.get('group', path.parent.name)}/{case['name']}"
        words = [word for word in case["args"] if word not in RUN_OTHER_PROGRAMS]
        job = job_in(path.parent / case.get("cwd", "."), name, words)
        yield name, [case.get("tool", "glslang"), *job.arguments]


def shader_lines(folder: Path) -> Iterator[Line]:
    for path in sorted(folder.rglob("*")) if folder.is_dir() else [folder]:
        if path.suffix[1:] in Stage.__members__:
            words = shader_job(path).arguments
            checks_only = "none" in words
            words = (
                [word for word in words if word != "none"]
                if checks_only
                else [*words, "-o", OUTPUT]
            )
            yield str(path), ["glspv", *words]


def program_line(name: str, program: Program, folder: Path) -> Line:
    path = folder / f"{name}.{program.stage.name}"
    path.write_text(program.source, encoding="utf-8")
    return name, ["glspv", "--target-env", program.target.value, str(path), "-o", OUTPUT]


def generated_lines(count: int, folder: Path) -> Iterator[Line]:
    for seed in range(count):
        for kind, make in ("program", generate), ("mutant", mutant):
            yield program_line(f"{kind}-{seed}", make(seed, frozenset()), folder)


def with_variants(lines: list[Line], variants: list[str]) -> Iterator[Line]:
    """The flags of a variant are those of the name glspv."""
    for name, words in lines:
        yield name, words
        if OUTPUT in words and words[0] != "glslc":
            for variant in variants:
                yield f"{name} -{variant}", ["glspv", *words[1:], f"-{variant}"]
