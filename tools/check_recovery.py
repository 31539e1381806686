#!/usr/bin/env python3
"""Takes one token out of real shaders, and counts how well glspv reports the damage.

Of the shaders that no longer compile, it gives the share whose first error is on the token's line,
and the share that have no other error. Tokens are drawn from outside comments and directives.
"""

import argparse
import json
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall"
TARGETS = (("--target-env", "vulkan1.3"), ())
LEAST_ON_LINE = 0.9
LEAST_ALONE = 0.8
MOST_TRIES = 20

PIECE = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | ^[ \t]*\#(?:\\\r?\n|[^\n])*
    | (?P<token> "[^"\n]*" | \.?\d(?:[eE][-+]|[\w.])* | \w+
      | <<=? | >>=? | \+\+ | -- | && | \|\| | \^\^ | [-+*/%<>=!&|^]= | \S )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class Shader:
    path: Path
    text: str
    flags: tuple[str, ...]


@dataclass(frozen=True)
class Error:
    file: str
    line: int
    message: str


@dataclass(frozen=True)
class Outcome:
    shader: Shader
    token: str
    line: int
    errors: list[Error]

    @property
    def is_on_line(self) -> bool:
        return (self.errors[0].file, self.errors[0].line) == (str(self.shader.path), self.line)

    @property
    def is_alone(self) -> bool:
        return len(self.errors) == 1


def errors_of(glspv: Path, shader: Shader, text: str) -> list[Error]:
    flags = ["-fsyntax-only", "--diagnostics-format=json", f"--stdin-name={shader.path}"]
    result = subprocess.run(
        [glspv, *flags, *shader.flags],
        input=text.encode("latin-1"),
        capture_output=True,
        check=False,
    )
    if result.returncode not in range(4):
        sys.exit(f"{shader.path}: glspv ended with status {result.returncode} on\n{text}")
    return [
        Error(entry.get("file", ""), entry.get("line", 0), entry["message"])
        for entry in json.loads(result.stderr)
        if entry["severity"] == "error"
    ]


def sound_shaders(glspv: Path, paths: list[Path]) -> Iterator[Shader]:
    seen = set()
    for path in paths:
        text = path.read_bytes().decode("latin-1")
        # After #line, a message's line is not the file's.
        if text in seen or re.search(r"#\s*line\b", text):
            continue
        seen.add(text)
        candidates = (Shader(path, text, flags) for flags in TARGETS)
        if shader := next((one for one in candidates if not errors_of(glspv, one, text)), None):
            yield shader


def damage(glspv: Path, shader: Shader, chance: random.Random) -> Outcome | None:
    """Draws tokens until the shader does not compile without one."""
    tokens = [piece for piece in PIECE.finditer(shader.text) if piece["token"]]
    for token in chance.sample(tokens, min(len(tokens), MOST_TRIES)):
        before, after = shader.text[: token.start()], shader.text[token.end() :]
        would_join = before[-1:].strip() and after[:1].strip()
        if errors := errors_of(glspv, shader, before + (" " if would_join else "") + after):
            return Outcome(shader, token[0], before.count("\n") + 1, errors)
    return None


def measure(glspv: Path, folders: list[Path], count: int, seed: int) -> list[Outcome]:
    """Uses each shader once before it uses any again."""
    chance = random.Random(seed)
    suffixes = {f".{stage}" for stage in STAGES.split()}
    paths = sorted(
        path for folder in folders for path in folder.rglob("*") if path.suffix in suffixes
    )
    chance.shuffle(paths)
    outcomes: list[Outcome] = []
    shaders = sound_shaders(glspv, paths)
    while True:
        round_start = len(outcomes)
        for shader in shaders:
            if outcome := damage(glspv, shader, chance):
                outcomes.append(outcome)
            if len(outcomes) == count:
                return outcomes
        if len(outcomes) == round_start:
            sys.exit("the folders hold no shader that compiles")
        shaders = iter([outcome.shader for outcome in outcomes[round_start:]])


def print_misses(outcomes: list[Outcome]) -> None:
    misses = [outcome for outcome in outcomes if not (outcome.is_on_line and outcome.is_alone)]
    for miss in misses:
        source = miss.shader.text.split("\n")[miss.line - 1].strip()
        print(f"{miss.shader.path}:{miss.line}: without '{miss.token}' in: {source}")
        for error in miss.errors[:3]:
            print(f"    {error.line}: {error.message}")
    print("Most missed:", Counter(miss.token for miss in misses).most_common(10))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("glspv", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--count", type=int, default=1000, help="of damaged shaders")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--misses", action="store_true", help="print each that falls short")
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("--count must be at least 1")
    outcomes = measure(
        arguments.glspv.resolve(), arguments.folders, arguments.count, arguments.seed
    )
    if arguments.misses:
        print_misses(outcomes)
    on_line = sum(outcome.is_on_line for outcome in outcomes) / len(outcomes)
    alone = sum(outcome.is_on_line and outcome.is_alone for outcome in outcomes) / len(outcomes)
    shader_count = len({outcome.shader.path for outcome in outcomes})
    print(f"{len(outcomes)} tokens taken out of {shader_count} shaders")
    print(f"the first error is on the token's line: {on_line:.1%} (at least {LEAST_ON_LINE:.0%})")
    print(f"and is the only one: {alone:.1%} (at least {LEAST_ALONE:.0%})")
    return 0 if on_line >= LEAST_ON_LINE and alone >= LEAST_ALONE else 1


if __name__ == "__main__":
    sys.exit(main())
