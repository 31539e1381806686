"""The language server's CPU time for an edit and a completion, beside the reference's compile."""

import json
import re
import resource
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from compilers import BenchError
from harness import FULL, OWN_SHADERS, Bench, Result
from large_files import library

TYPICAL = OWN_SHADERS / "basic" / "shadowed.frag"
LARGE_SIZE = 190_000
HEADER_COUNT = 12
LEAST_RATIO = 8


class Editor:
    """Types at the start of `main`, in a project without settings, and waits for each answer."""

    def __init__(self, command: Path, shader: Path) -> None:
        pipe = subprocess.PIPE
        self.server = subprocess.Popen([command, "--lsp"], stdin=pipe, stdout=pipe)
        text = shader.read_text()
        self.line = text.count("\n", 0, text.index("{", text.index("void main"))) + 1
        self.document = {"uri": shader.absolute().as_uri(), "version": 0}
        capabilities = {"textDocument": {"publishDiagnostics": {"relatedInformation": True}}}
        root = shader.absolute().parent.as_uri()
        self.exchange("initialize", {"rootUri": root, "capabilities": capabilities}, id=0)
        self.exchange("textDocument/didOpen", {"textDocument": self.document | {"text": text}})

    def exchange(self, method: str, params: Any, **fields: int) -> Any:
        assert self.server.stdin and self.server.stdout
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params} | fields).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()
        header = self.server.stdout.readline()
        if not header:
            raise BenchError("the language server has ended")
        return json.loads(self.server.stdout.read(len("\r\n") + int(header.split()[1])))

    def place(self, character: int) -> dict[str, int]:
        return {"line": self.line, "character": character}

    def edit(self, number: int) -> None:
        """Every other edit makes a mistake, and the next takes it back."""
        is_wrong = number % 2 == 0
        where = {"start": self.place(0), "end": self.place(0 if is_wrong else 2)}
        change = {"range": where, "text": "q;" if is_wrong else ""}
        params = {"textDocument": self.document | {"version": number}, "contentChanges": [change]}
        found = self.exchange("textDocument/didChange", params)["params"]["diagnostics"]
        if len(found) != is_wrong:
            raise BenchError(f"the language server gives wrong diagnostics: {found}")

    def complete(self, number: int) -> None:
        params = {"textDocument": self.document, "position": self.place(0)}
        if not self.exchange("textDocument/completion", params, id=number).get("result"):
            raise BenchError("the language server gives no completion")


Action = Callable[[Editor, int], None]


def cpu_seconds(run: Callable[[int], object], count: int) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(count)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def seconds_for_one(bench: Bench, run: Callable[[int], object], count: int) -> float:
    """Of what a process does `count` times, the system's share included, and its start left out."""
    rounds = range(1 + bench.effort.rounds // 4)
    return median((cpu_seconds(run, 2 + count) - cpu_seconds(run, 2)) / count for _ in rounds)


def run_server(command: Path, shader: Path, action: Action, count: int) -> None:
    editor = Editor(command, shader)
    for number in range(count):
        action(editor, number)
    editor.server.communicate()


def write_large_shader(folder: Path, size: int) -> tuple[Path, int]:
    """Its functions are spread over headers. Also gives the size of it all."""
    start, _, rest = library(size * 94 // 100).partition("\n")
    functions, main, body = rest.rpartition("void main")
    parts = re.split(r"(?<=\n}\n)", functions)
    step = -(-len(parts) // HEADER_COUNT)
    text = f"{start}\n#extension GL_GOOGLE_include_directive : require\n"
    for first in range(0, len(parts), step):
        (folder / f"part{first}.glsl").write_text("".join(parts[first : first + step]))
        text += f'#include "part{first}.glsl"\n'
    (folder / "large.comp").write_text(text + main + body)
    return folder / "large.comp", sum(path.stat().st_size for path in folder.iterdir())


def compare(bench: Bench, name: str, shader: Path, count: int) -> Iterator[Result]:
    modules, serve = bench.new_folder(), partial(run_server, bench.glspv.command, shader)
    theirs = median(bench.reference.run_warm([shader], count // 4, modules))
    if not any(modules.iterdir()):
        raise BenchError(f"the reference's library does not compile {shader}")
    edit = seconds_for_one(bench, partial(serve, Editor.edit), count)
    yield Result(f"Edit to diagnostics, {name}", theirs, edit)
    completion = seconds_for_one(bench, partial(serve, Editor.complete), count // 4)
    yield Result(f"Completion, {name}", theirs, completion)
    if bench.effort is FULL and theirs < LEAST_RATIO * edit:
        raise BenchError(f"diagnostics for {name} must take at most 1/{LEAST_RATIO} of that time")


def measure(bench: Bench) -> Iterator[Result]:
    yield from compare(bench, "a typical shader", TYPICAL, 100 * bench.effort.rounds)
    large, size = write_large_shader(bench.new_folder(), min(LARGE_SIZE, bench.effort.large_size))
    yield from compare(
        bench, f"{size // 1000} kB with includes", large, 8 + 4 * bench.effort.rounds
    )
