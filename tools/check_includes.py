#!/usr/bin/env python3
"""Checks that includes run one way between folders, and enter a subfolder through its header."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "src"
# One folder a line, each of which may include only those above it, so that there is no circle.
LAYOUT = SOURCE / "layout.txt"
CLIENTS_HEADING = "[clients]"
PUBLIC_HEADER = "glspv.h"
DROP_IN_HEADERS = ROOT / "include" / "compat"
SEE_PUBLIC_HEADER = ("reflect", "query", "api")
SHARED_BY_CLIENTS = ("platform", "support")
# The server reads flags as the command does, and the command starts the server.
PARTNERS = {"lsp": ("assist", "cli"), "cli": ("lsp",)}

# The library is ISO C11 and does no input or output; stdio.h is there for snprintf.
LIBRARY_HEADERS = {
    *("assert.h", "errno.h", "float.h", "inttypes.h", "limits.h", "math.h", "setjmp.h"),
    *("stdalign.h", "stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stdio.h", "stdlib.h"),
    "string.h",
}
CLIENT_HEADERS = LIBRARY_HEADERS | {"ctype.h"}
# Vector instructions, in files that also have a path in ISO C.
VECTOR_HEADERS = {"src/preprocess/scan.h": "emmintrin.h"}

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


class Layout:
    def __init__(self, text: str) -> None:
        self.ranks: dict[str, int] = {}
        self.doors: dict[str, list[str]] = {}
        self.clients: set[str] = set()
        self.lent_to_clients: list[str] = []
        lists_clients = False
        for line in text.splitlines():
            words = line.partition("#")[0].split()
            if words[:1] == [CLIENTS_HEADING]:
                lists_clients = True
                self.lent_to_clients = words[1:]
            elif words:
                self.ranks[words[0]] = len(self.ranks)
                self.doors[words[0]] = words[1:]
                if lists_clients:
                    self.clients.add(words[0])

    def fault_of(self, folder: str, header: str) -> str | None:
        """What is wrong if a file of `folder` includes the project's `header`."""
        top = folder.partition("/")[0]
        is_client = folder in self.clients
        if header == PUBLIC_HEADER:
            return None if is_client or top in SEE_PUBLIC_HEADER else "it is the library's face"
        if is_client and header in self.lent_to_clients:
            return None
        path = PurePosixPath(header)
        if (DROP_IN_HEADERS / path).is_file():
            return None if top == "compat" else "it is the drop-in libraries' face"
        home = path.parent.as_posix()
        if home == folder:
            return None
        if home not in self.ranks:
            return "its folder is not in the layout"
        if self.ranks[home] > self.ranks[folder]:
            return "its folder comes later in the layout"
        if is_client and path.parts[0] not in (top, *SHARED_BY_CLIENTS, *PARTNERS.get(top, ())):
            return f"a client sees only {PUBLIC_HEADER} and what clients share"
        doors = self.doors[home]
        if doors and path.name not in doors and not folder.startswith(f"{home}/"):
            return f"that folder offers only {', '.join(doors)}"
        return None


def may_include_system_header(layout: Layout, path: Path, folder: str, header: str) -> bool:
    if folder.startswith("platform") or path.suffix in (".cpp", ".hpp"):
        return True
    if header == "jansson.h":
        return folder.startswith("lsp")
    allowed = CLIENT_HEADERS if folder in layout.clients else LIBRARY_HEADERS
    return header in allowed or header == VECTOR_HEADERS.get(path.relative_to(ROOT).as_posix())


def faults_of(layout: Layout, path: Path) -> Iterator[str]:
    folder = path.parent.relative_to(SOURCE).as_posix()
    name = path.relative_to(ROOT)
    if folder not in layout.ranks:
        yield f"{name}: '{folder}' has no place in {LAYOUT.relative_to(ROOT)}"
        return
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not (match := INCLUDE.match(line)):
            continue
        delimiter, header = match.groups()
        if delimiter == '"':
            fault = layout.fault_of(folder, header)
        else:
            is_allowed = may_include_system_header(layout, path, folder, header)
            fault = None if is_allowed else "it is not among the headers of ISO C that are used"
        if fault:
            yield f"{name}:{number}: may not include {header}: {fault}"


def main() -> int:
    layout = Layout(LAYOUT.read_text(encoding="utf-8"))
    sources = sorted(path for path in SOURCE.rglob("*.*") if path.is_file() and path != LAYOUT)
    faults = [fault for path in sources for fault in faults_of(layout, path)]
    faults += [
        f"{LAYOUT}: there is no {name}" for name in layout.ranks if not (SOURCE / name).is_dir()
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
