#!/usr/bin/env python3
"""Writes the tables that the library looks up built-ins, types, keywords and layouts in.

docs/builtins.md describes the format of src/builtins/definitions/*.def.
"""

import argparse
import sys
from pathlib import Path

from builtin_tables.emit import generate
from builtin_tables.source import DefinitionError

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the tables are out of date")
    arguments = parser.parse_args()
    try:
        outputs = generate(ROOT / "src")
    except DefinitionError as error:
        print(error, file=sys.stderr)
        return 1
    stale = [
        path
        for path, text in outputs.items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    ]
    for path in stale:
        if arguments.check:
            print(f"{path} is out of date; run tools/generate_builtins.py", file=sys.stderr)
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(outputs[path], encoding="utf-8", newline="\n")
    return 1 if stale and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
