#!/usr/bin/env python3
"""Gives the same programs to glspv and to glslang, and reports where they disagree.

docs/testing.md describes the commands.
"""

import argparse
import sys

from differential import campaign, examples
from differential.judge import Libraries
from differential.overloads import comparison as overloads

# Name, purpose, what adds its arguments, and what runs it.
COMMANDS = [
    (
        "programs",
        "valid programs from a seeded generator",
        campaign.add_arguments,
        campaign.VALID_PROGRAMS.run,
    ),
    (
        "mutants",
        "those programs with one slip each",
        campaign.add_arguments,
        campaign.MUTANTS.run,
    ),
    ("overloads", "every built-in overload", overloads.add_arguments, overloads.run),
    ("excuses", "an example of each excused fault", lambda _: None, examples.run),
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, purpose, add_arguments, run in COMMANDS:
        command = commands.add_parser(name, help=purpose)
        Libraries.add_arguments(command)
        add_arguments(command)
        command.set_defaults(run=run)
    arguments = parser.parse_args()
    status: int = arguments.run(Libraries.from_arguments(arguments), arguments)
    return status


if __name__ == "__main__":
    sys.exit(main())
