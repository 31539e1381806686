"""What to try: generated programs, and the command lines of shaders and of the suite's cases."""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from differential.generator.shader import generate
from differential.mutate import mutant
from differential.program import Program, Stage, Target

FLAGS = re.compile(r"// flags:(.*?)(?://|$)", re.MULTILINE)

# With these the output is no module, or not the compiler's own, or may be invalid on request.
NO_PLAIN_MODULE = re.compile(r"-E|-x|--vn|--variable-name|-Os?|--no-link|-Wno-.*|none")


@dataclass(frozen=True)
class Job:
    """It runs in an empty folder, so its paths are absolute."""

    name: str
    arguments: list[str]

    @property
    def target(self) -> Target:
        line = " ".join(self.arguments)
        if re.search(r"(^| )(-G|opengl)", line):
            return Target.OPENGL
        named = re.search(r"vulkan1\.\d", line)
        return Target(named[0]) if named else Target.VULKAN_1_0

    def text(self) -> str:
        files = [Path(each) for each in self.arguments if each.startswith("/")]
        texts = [path.read_text(encoding="latin-1") for path in files if path.is_file()]
        return "".join(texts)


@dataclass(frozen=True)
class GeneratedJob:
    name: str
    program: Program

    @property
    def target(self) -> Target:
        return self.program.target

    def text(self) -> str:
        return self.program.source


def generated_jobs(arguments: argparse.Namespace, share: slice) -> Iterator[GeneratedJob]:
    for seed in range(arguments.seed, arguments.seed + arguments.count)[share]:
        program = (mutant if arguments.mutates else generate)(seed, frozenset())
        yield GeneratedJob(f"seed {seed}", program)


def job_in(folder: Path, name: str, words: list[str]) -> Job:
    def absolute(word: str) -> str:
        flag = "-I" if word.startswith("-I") else ""
        path = folder / word.removeprefix(flag)
        return f"{flag}{path.resolve()}" if word != flag and path.exists() else word

    return Job(name, [absolute(word) for word in words])


def shader_job(path: Path) -> Job:
    """With the flags that a test of tests/shaders names."""
    flags = " ".join(FLAGS.findall(path.read_text(encoding="latin-1"))).split() or ["-V"]
    return job_in(path.parent, str(path), [*flags, path.name])


def case_jobs(path: Path) -> Iterator[Job]:
    """Each stage gets a file of its own, in place of the one that the case names."""
    for line in path.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        if case.get("tool") != "glslc":
            words = [word for word in case["args"] if word not in ("-o", "{out}")]
            name = f"{case.get('group', path.stem)}/{case['name']}"
            yield job_in(path.parent / case.get("cwd", "."), name, words)


def listed_jobs(arguments: argparse.Namespace, share: slice) -> list[Job]:
    jobs: list[Job] = []
    for path in arguments.paths:
        if path.suffix == ".jsonl":
            jobs += case_jobs(path)
        else:
            files = sorted(path.rglob("*")) if path.is_dir() else [path]
            jobs += [shader_job(each) for each in files if each.suffix[1:] in Stage.__members__]
    return [job for job in jobs if not any(map(NO_PLAIN_MODULE.fullmatch, job.arguments))][share]
