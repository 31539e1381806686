#!/usr/bin/env python3
"""Types shaders into the language server a character at a time, with a completion at each.

It fails if the server does, if the text's diagnostics in the end are not those that it had when
opened whole, or if a name that the shader uses is not offered once it has been typed. Run it on a
build with the sanitizers too.
"""

import argparse
import random
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "lsp"))

from lsp_client import Client, Json, LspError, position

STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall"
LINE_END = re.compile(r"\r\n?|\n")
KEYSTROKE = re.compile(r"\r\n|.", re.DOTALL)
DIRECTIVE = re.compile(r"\s*#")

# A line, and a character in UTF-16.
Place = tuple[int, int]


@dataclass
class Tally:
    keystrokes: int = 0
    names: int = 0
    faults: list[str] = field(default_factory=list)


def keystrokes(text: str) -> Iterator[tuple[str, Place, Place]]:
    """Each key, with the cursor before and after it."""
    before = (0, 0)
    for key in KEYSTROKE.findall(text):
        width = len(key.encode("utf-16-le")) // 2
        after = (before[0] + 1, 0) if LINE_END.match(key) else (before[0], before[1] + width)
        yield key, before, after
        before = after


def directive_lines(lines: list[str]) -> set[int]:
    found: set[int] = set()
    for number, line in enumerate(lines):
        if DIRECTIVE.match(line) or (number - 1 in found and lines[number - 1].endswith("\\")):
            found.add(number)
    return found


def used_names(client: Client, uri: str, text: str) -> dict[Place, str]:
    """By where each ends. Those in directives are left out, as they may be declared later."""
    legend = client.server_capabilities["semanticTokensProvider"]["legend"]
    declares = 1 << legend["tokenModifiers"].index("declaration")
    inactive = 1 << legend["tokenModifiers"].index("inactive")
    lines = LINE_END.split(text)
    directives = directive_lines(lines)
    data = client.ask("textDocument/semanticTokens/full", uri)["data"]
    names = {}
    line = start = 0
    for i in range(0, len(data), 5):
        lines_down, step, length, _, modifiers = data[i : i + 5]
        line += lines_down
        start = step if lines_down else start + step
        if not modifiers & (declares | inactive) and line not in directives:
            units = lines[line].encode("utf-16-le")[2 * start : 2 * (start + length)]
            names[line, start + length] = units.decode("utf-16-le")
    return names


def type_shader(client: Client, path: Path, tally: Tally) -> None:
    uri = path.as_uri()
    text = path.read_bytes().decode("utf-8-sig", "replace")
    expected = client.open(uri, text)
    is_sound = all(diagnostic["severity"] != 1 for diagnostic in expected)
    names = used_names(client, uri, text) if is_sound else {}
    client.send_change(uri, "")
    for key, before, after in keystrokes(text):
        client.send_change(uri, key, {"start": position(*before), "end": position(*before)})
        offered: Json = client.ask("textDocument/completion", uri, position=position(*after))
        if key in "(,":
            client.ask("textDocument/signatureHelp", uri, position=position(*after))
        name = names.get(after)
        if name and all(item["label"] != name for item in offered["items"]):
            tally.faults.append(f"{path}:{after[0] + 1}: '{name}' is not offered")
        tally.keystrokes += 1
    tally.names += len(names)
    if client.settle(uri) != expected:
        tally.faults.append(f"{path}: once typed, it has other diagnostics")
    client.close(uri)


def find_shaders(paths: list[Path]) -> list[Path]:
    found = []
    for path in paths:
        inside = (p for p in path.rglob("*.*") if p.suffix[1:] in STAGES.split())
        found += sorted(inside) if path.is_dir() else [path]
    return [path.resolve() for path in found]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("glspv", type=Path)
    parser.add_argument("shaders", type=Path, nargs="+", help="files or folders")
    parser.add_argument("-n", "--count", type=int, default=100, help="how many to draw")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    shaders = find_shaders(arguments.shaders)
    if not shaders:
        parser.error("there is no shader there")
    shaders = random.Random(arguments.seed).sample(shaders, min(arguments.count, len(shaders)))

    tally = Tally()
    client = Client([arguments.glspv.resolve()])
    first = arguments.shaders[0].resolve()
    client.initialize(first if first.is_dir() else first.parent)
    for path in shaders:
        try:
            type_shader(client, path, tally)
        except (LspError, EOFError, BrokenPipeError) as error:
            print(f"{path}: {error}", file=sys.stderr)
            client.process.kill()
            return 1
    client.stop()
    for fault in tally.faults:
        print(fault, file=sys.stderr)
    print(
        f"{len(shaders)} shaders, {tally.keystrokes} keystrokes, {tally.names} names, "
        f"{len(tally.faults)} faults"
    )
    return 1 if tally.faults else 0


if __name__ == "__main__":
    sys.exit(main())
