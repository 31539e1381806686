#!/usr/bin/env python3
"""Checks that every module with which glspv exits 0 is one that spirv-val accepts.

docs/testing.md describes the commands.
"""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from differential.campaign import FAILED, positive
from validity.jobs import generated_jobs, listed_jobs
from validity.validator import DEBUG_LEVELS, Validator


def parse_arguments() -> argparse.Namespace:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument(
        "--reference",
        type=Path,
        required=True,
        metavar="FOLDER",
        help="where the reference's libSPIRV-Tools-shared.so is",
    )
    common.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    common.add_argument(
        "--level",
        action="append",
        choices=DEBUG_LEVELS,
        help="of debug information; repeatable (default: each)",
    )
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, purpose in ("programs", "generated programs"), ("mutants", "those with a slip each"):
        command = commands.add_parser(name, parents=[common], help=purpose)
        command.add_argument("--seed", type=int, default=0, help="the first (default: 0)")
        command.add_argument("--count", type=positive, default=2000, help="(default: 2000)")
        command.add_argument("--library", type=Path, default=Path("build/libglspv.so"))
        command.set_defaults(make_jobs=generated_jobs, mutates=name == "mutants")
    command = commands.add_parser("files", parents=[common], help="shaders and case lists")
    command.add_argument("paths", type=Path, nargs="+", help="shaders, folders or .jsonl files")
    command.add_argument("--command", type=Path, default=Path("build/glspv"))
    command.set_defaults(make_jobs=listed_jobs)
    return parser.parse_args()


def run_share(arguments: argparse.Namespace, share: int) -> Counter[str]:
    with Validator(arguments) as validator:
        for job in arguments.make_jobs(arguments, slice(share, None, arguments.jobs)):
            for level in arguments.level or DEBUG_LEVELS:
                validator.check(job, level)
        return validator.counts


def main() -> int:
    arguments = parse_arguments()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        shares = pool.map(run_share, [arguments] * arguments.jobs, range(arguments.jobs))
        counts = sum(shares, Counter[str]())
    for label, count in counts.most_common():
        print(f"{count:7}  {label}")
    failures = sum(count for label, count in counts.items() if label.startswith(FAILED))
    print(f"{counts.total()} compiles: {failures} failed")
    return 1 if failures or not counts["valid"] else 0


if __name__ == "__main__":
    sys.exit(main())
