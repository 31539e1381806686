#!/usr/bin/env python3
"""Checks that an ELF library has no writable static data, which threads would share."""

import argparse
import re
import subprocess
import sys

# Constant tables of pointers go in .data.rel.ro, which only the loader writes to.
WRITABLE_SECTION = re.compile(r"\.(?:t?bss|tdata|data(?!\.rel\.ro))\b|\*COM\*")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="built without sanitizers, which add data of their own")
    command = ["nm", "--format=sysv", "--print-file-name", parser.parse_args().library]
    table = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    symbols = [line.split("|") for line in table.splitlines() if "|" in line]
    if not symbols:
        sys.exit("the library has no symbols")
    writable = [fields[0].strip() for fields in symbols if WRITABLE_SECTION.match(fields[-1])]
    for name in writable:
        print(f"{name} is writable static data", file=sys.stderr)
    return 1 if writable else 0


if __name__ == "__main__":
    sys.exit(main())
