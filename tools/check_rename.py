#!/usr/bin/env python3
"""Renames each identifier of a folder's shaders through the language server.

Each shader that the command compiles must open without an error. Each name that it or one of its
includes declares is then renamed, alone, and every shader that reads an edited file must give the
same module under -g0. Refusals are counted and listed. The folder is left as it is.
"""

import argparse
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "lsp"))

from lsp_client import Client, Json, LspError, position

STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall"
SUFFIXES = {f".{stage}" for stage in STAGES.split()}
NEW_NAME = "renamedByCheck"
REFUSED = -32803
ERROR = 1

# In bytes, positions need no decoding.
CAPABILITIES = {"general": {"positionEncodings": ["utf-8"]}}


@dataclass
class Build:
    """A shader in one configuration, by its path within the folder."""

    shader: Path
    flags: list[str]
    module: bytes = b""
    files: set[Path] = field(default_factory=set)


class Workshop:
    """Compiles copies of the folder's files."""

    def __init__(self, glspv: Path, folder: Path, scratch: Path) -> None:
        self.glspv = glspv
        self.copy = scratch / "copy"
        self.depfile = scratch / "depfile"
        self.output = scratch / "module"
        shutil.copytree(folder, self.copy, ignore=shutil.ignore_patterns(".*", "*.spv"))

    def compile(self, build: Build, *more: str | Path) -> bytes:
        """Empty if it fails."""
        command = [self.glspv, *build.flags, "-g0", *more, build.shader, "-o", self.output]
        result = subprocess.run(command, cwd=self.copy, capture_output=True, check=False)
        return b"" if result.returncode else self.output.read_bytes()

    def build(self, shader: Path, flags: list[str]) -> Build:
        build = Build(shader, flags)
        build.module = self.compile(build, "--depfile", self.depfile)
        names = shlex.split(self.depfile.read_text())[1:] if build.module else []
        paths = ((self.copy / name).resolve() for name in names)
        build.files = {
            path.relative_to(self.copy) for path in paths if path.is_relative_to(self.copy)
        }
        return build


def edited(text: bytes, edits: list[Json]) -> bytes:
    lines = text.splitlines(keepends=True)
    for edit in reversed(edits):
        start, end = edit["range"]["start"], edit["range"]["end"]
        new = lines[start["line"]][: start["character"]] + edit["newText"].encode()
        lines[start["line"] : end["line"] + 1] = [new + lines[end["line"]][end["character"] :]]
    return b"".join(lines)


def text_of(path: Path) -> bytes:
    """As an editor has it."""
    return path.read_bytes().decode("utf-8-sig", errors="replace").encode()


def declarations(client: Client, uri: str) -> Iterator[tuple[int, int, int]]:
    """Each as its line, its start and its end."""
    modifiers = client.server_capabilities["semanticTokensProvider"]["legend"]["tokenModifiers"]
    declared, built_in = (1 << modifiers.index(name) for name in ("declaration", "defaultLibrary"))
    data = client.ask("textDocument/semanticTokens/full", uri)["data"]
    line = start = 0
    for index in range(0, len(data), 5):
        lines, characters, length, _, bits = data[index : index + 5]
        line, start = line + lines, characters + (0 if lines else start)
        if bits & declared and not bits & built_in:
            yield line, start, start + length


@dataclass
class Check:
    folder: Path
    workshop: Workshop
    builds: list[Build]
    every: int
    met: int = 0
    renamed: int = 0
    refusals: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def compare(self, place: str, changes: dict[str, list[Json]]) -> None:
        files = {
            Path(url2pathname(urlparse(uri).path)).relative_to(self.folder): edits
            for uri, edits in changes.items()
        }
        for file, edits in files.items():
            (self.workshop.copy / file).write_bytes(edited(text_of(self.folder / file), edits))
        for build in self.builds:
            if not build.files.isdisjoint(files) and self.workshop.compile(build) != build.module:
                self.faults.append(f"{place}: changes {build.shader} {shlex.join(build.flags)}")
        for file in files:
            shutil.copyfile(self.folder / file, self.workshop.copy / file)

    def rename(self, client: Client, file: Path, line: int, start: int, name: str) -> None:
        uri, place = (self.folder / file).as_uri(), f"{file}:{line + 1}: {name}"
        try:
            at = position(line, start)
            changes = client.ask("textDocument/rename", uri, position=at, newName=NEW_NAME)[
                "changes"
            ]
        except LspError as error:
            (self.refusals if error.code == REFUSED else self.faults).append(f"{place}: {error}")
            return
        self.renamed += 1
        if not any(edit["range"]["start"] == at for edit in changes.get(uri, [])):
            self.faults.append(f"{place}: is not among the edits")
        self.compare(place, changes)

    def check_file(self, client: Client, file: Path) -> None:
        uri, text = (self.folder / file).as_uri(), text_of(self.folder / file)
        for diagnostic in client.open(uri, text.decode()):
            if diagnostic["severity"] == ERROR:
                line = diagnostic["range"]["start"]["line"] + 1
                self.faults.append(f"{file}:{line}: false error: {diagnostic['message']}")
        lines = text.splitlines()
        for line, start, end in declarations(client, uri):
            name = lines[line][start:end].decode()
            self.met += name != "main"
            if name != "main" and self.met % self.every == 0:
                self.rename(client, file, line, start, name)
        client.close(uri)

    def run(self) -> None:
        # A rename lists the server's root. Without a root that is just the shader's own folder,
        # which is all that a shader without includes needs.
        shared = {file for build in self.builds if len(build.files) > 1 for file in build.files}
        alone = {build.shader for build in self.builds} - shared
        for root, files in ((self.folder, shared), (None, alone)):
            client = Client([self.workshop.glspv])
            client.initialize(root, CAPABILITIES)
            for file in sorted(files):
                self.check_file(client, file)
            client.stop()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--glspv", type=Path, default=Path("build/glspv"))
    parser.add_argument(
        "--flags",
        action="append",
        type=shlex.split,
        help="of the command, as in --flags='-V -DFAST'; once for each configuration to compare",
    )
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth name")
    parser.add_argument("--max-refusals", type=int, metavar="N", help="fail if there are more")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    configurations = arguments.flags or [["-V", "--target-env", "vulkan1.3"]]
    shaders = sorted(
        path.relative_to(folder) for path in folder.rglob("*") if path.suffix in SUFFIXES
    )

    with tempfile.TemporaryDirectory() as scratch:
        workshop = Workshop(arguments.glspv.resolve(), folder, Path(scratch).resolve())
        builds = [workshop.build(shader, flags) for shader in shaders for flags in configurations]
        check = Check(
            folder, workshop, [build for build in builds if build.module], arguments.every
        )
        check.run()

    compiled = {build.shader for build in check.builds}
    for shader in sorted(set(shaders) - compiled):
        print(f"skipped: {shader}: the command does not compile it")
    for refusal in check.refusals:
        print(f"refused: {refusal}")
    for fault in check.faults:
        print(f"FAULT: {fault}")
    print(
        f"{len(compiled)} shaders: {check.renamed} names renamed, "
        f"{len(check.refusals)} refused, {len(check.faults)} faults"
    )
    has_too_many = (
        arguments.max_refusals is not None and len(check.refusals) > arguments.max_refusals
    )
    return 1 if check.faults or has_too_many or not check.renamed else 0


if __name__ == "__main__":
    sys.exit(main())
