#!/usr/bin/env python3
"""Checks with clang in MSVC mode that the Windows build needs no GNU C outside a guard.

Microsoft's headers are not at hand, so MinGW's stand in for them.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ["src", "examples", "tests/unit", "tests/runner"]
NOT_FOR_WINDOWS = re.compile(r"/(posix|vulkan)/")

COMPILER = [
    *("clang", "--driver-mode=cl", "--target=x86_64-pc-windows-msvc", "/std:c11", "/Zs", "/WX"),
    *("-Wpedantic", "-Wgnu", "-Wvla", "-Wpointer-arith", "-Wno-language-extension-token"),
    *(f"/I{ROOT / folder}" for folder in ("include", "include/compat", "src", "tests")),
    # What the build defines.
    *("/DGLSPV_BUILDING_DROP_IN", '/DVERSION=""', '/DSHARED_LIBRARY=""'),
]

# Clang takes these in any mode, and Microsoft's compiler does not. It also lacks two of ISO C's.
GNU_WORD = re.compile(
    r"\b__(?:builtin_\w+|atomic_\w+|sync_\w+|u?int128(?:_t)?|thread|auto_type"
    r"|(?:attribute|asm|typeof|alignof|extension|restrict|PRETTY_FUNCTION)(?:__)?)\b"
    r"|\b(?:max_align_t|aligned_alloc)\b"
)
SYSTEM_INCLUDE = re.compile(r"^#include <(?!emmintrin|winresrc).*\.h>", re.MULTILINE)

# Without GNU C, MinGW spells these attributes in places where they cannot stand.
MEND_HEADERS = """\
#pragma clang system_header
#define WIN32_LEAN_AND_MEAN
#include <_mingw.h>
#undef __attribute__
#undef __MINGW_ATTRIB_NORETURN
#define __MINGW_ATTRIB_NORETURN __attribute__((noreturn))
#undef __MINGW_ATTRIB_DEPRECATED
#define __MINGW_ATTRIB_DEPRECATED
"""


def prelude(texts: list[str]) -> str:
    """Reads the system's headers, which may use GNU's words, and then forbids those."""
    includes = sorted({line for text in texts for line in SYSTEM_INCLUDE.findall(text)})
    words = sorted({word for text in texts for word in GNU_WORD.findall(text)})
    return "\n".join([MEND_HEADERS, *includes, *(f"#pragma GCC poison {word}" for word in words)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--headers", default="/usr/x86_64-w64-mingw32/include", help="MinGW's")
    parser.add_argument("--jansson", default="/usr/include", help="the folder of jansson.h")
    arguments = parser.parse_args()
    folders = [f"/imsvc{arguments.headers}", f"/imsvc{arguments.jansson}"]
    texts = {
        path: path.read_text(encoding="utf-8")
        for folder in ["include", *FOLDERS]
        for path in sorted((ROOT / folder).rglob("*.*"))
        if path.suffix in (".c", ".h", ".def", ".inc")
        and not NOT_FOR_WINDOWS.search(path.relative_to(ROOT).as_posix())
    }

    def check(paths: list[Path]) -> int:
        with tempfile.NamedTemporaryFile("w", suffix=".h") as first:
            first.write(prelude([texts[path] for path in paths] + own_headers))
            first.flush()
            sources = [path for path in paths if path.suffix == ".c"]
            command = [*COMPILER, *folders, f"/FI{first.name}", "--", *map(str, sources)]
            return subprocess.run(command, check=False).returncode

    # windows.h is slow to read, and takes names that the rest may use.
    system = [path for path in texts if path.parent.match("platform/windows")]
    rest = [path for path in texts if path not in system and path.suffix == ".c"]
    own_headers = [texts[path] for path in texts if path not in system and path.suffix != ".c"]
    jobs = os.cpu_count() or 1
    with ThreadPoolExecutor(jobs) as pool:
        statuses = list(pool.map(check, [system, *(rest[job::jobs] for job in range(jobs))]))
    print(f"{len(texts)} files: {'FAILED' if any(statuses) else 'no GNU C outside a guard'}")
    return 1 if any(statuses) else 0


if __name__ == "__main__":
    sys.exit(main())
