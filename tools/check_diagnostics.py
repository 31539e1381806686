#!/usr/bin/env python3
"""Checks that every row of the catalogue is reported somewhere, and that some test expects it.

A shader test expects a diagnostic in a comment; a unit test, by its name in quotes.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

ROW = re.compile(r"^(?:ERROR|FORBIDDEN|WARNING|ADVICE|LINT|OPT_IN|NOTE)\(\s*(\w+)", re.MULTILINE)
REPORT = re.compile(r"\bDIAG_(\w+)")
EXPECTATION = re.compile(r"// (?:error|warning|note)(?:@\w+)?:([-\w, \t]+)")
QUOTED_NAME = re.compile(r'"([a-z0-9-]+)"')


def matches(pattern: re.Pattern[str], paths: Iterable[Path]) -> list[str]:
    # Some tests are not UTF-8 on purpose.
    texts = (path.read_text(encoding="latin-1") for path in paths if path.is_file())
    return [match for text in texts for match in pattern.findall(text)]


def expected_names() -> set[str]:
    lists = matches(EXPECTATION, (ROOT / "tests/shaders").rglob("*"))
    names = [name for text in lists for name in text.replace(",", " ").split()]
    for folder in ("unit", "library"):
        names += matches(QUOTED_NAME, (ROOT / "tests" / folder).glob("*.c"))
    return {name.replace("-", "_") for name in names}


def main() -> int:
    reported = set(matches(REPORT, (ROOT / "src").rglob("*")))
    expected = expected_names()
    faults = []
    for path in sorted((ROOT / "src/diag/catalogue").glob("*.def")):
        for name in matches(ROW, [path]):
            if name not in reported:
                faults.append(f"{path.relative_to(ROOT)}: nothing reports {name}")
            if name not in expected:
                faults.append(f"{path.relative_to(ROOT)}: no test expects {name}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
