#!/usr/bin/env python3
"""Checks that includes run one way, and that clients of the library see only its public header."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A module may include itself and those before it.
MODULES = [
    *("base", "source", "diag", "spirv", "lang", "types", "ast", "builtins", "preprocess"),
    *("fold", "sema", "parse", "lint", "link", "reflect", "codegen", "api"),
]
# Clients may also include the folders that they share, likewise in order.
SHARED_BY_CLIENTS = ["platform", "support"]
CLIENTS = [*SHARED_BY_CLIENTS, "cli", "compat", "compare"]
PUBLIC_HEADER = "glspv.h"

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


def may_include(module: str, header: str) -> bool:
    if header == PUBLIC_HEADER:
        return module in ("reflect", "api", *CLIENTS)
    folder = header.partition("/")[0]
    if ".." in header.split("/"):
        return False
    if module in CLIENTS:
        return folder == module or folder in SHARED_BY_CLIENTS[: CLIENTS.index(module)]
    return folder in MODULES[: MODULES.index(module) + 1]


def faults_of(path: Path) -> Iterator[str]:
    module = path.relative_to(ROOT / "src").parts[0]
    name = path.relative_to(ROOT)
    if module not in MODULES + CLIENTS:
        yield f"{name}: '{module}' has no place in the order of modules"
        return
    system_headers = CLIENT_HEADERS if module in CLIENTS else LIBRARY_HEADERS
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not (match := INCLUDE.match(line)):
            continue
        delimiter, header = match.groups()
        if delimiter == '"':
            allowed = may_include(module, header)
        else:
            is_vector_header = header == VECTOR_HEADERS.get(name.as_posix())
            allowed = header in system_headers or is_vector_header or module == "platform"
        if not allowed:
            yield f"{name}:{number}: '{module}' may not include {header}"


def main() -> int:
    sources = sorted(path for path in (ROOT / "src").rglob("*.*") if path.is_file())
    faults = [fault for path in sources for fault in faults_of(path)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
