#!/usr/bin/env python3
"""Checks that optimized modules are valid, and compute on lavapipe what unoptimized ones do.

docs/testing.md describes it.
"""

import argparse
import os
import shlex
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from differential.campaign import positive
from differential.optimizer import campaign, self_test
from differential.optimizer.cases import Case, file_case, ordinary_case, pipelines, runnable_case
from differential.optimizer.checker import Tools
from differential.program import Target
from differential.runnable.program import DEFAULT_SIZE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, help="shaders to check in place of seeds")
    Tools.add_arguments(parser)
    parser.add_argument("--self-test", action="store_true", help="show that damage is caught")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    parser.add_argument(
        "--level",
        action="append",
        type=lambda name: f"-{name}",
        choices=("-O", "-Os"),
        metavar="O|Os",
        help="check only this one",
    )
    parser.add_argument(
        "--examples",
        type=int,
        default=1,
        metavar="N",
        help="how many programs of each kind of fault a job shrinks (default: 1)",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("build/optimizer-check"),
        metavar="FOLDER",
        help="for the shaders and modules that fail (default: %(default)s)",
    )

    seeds = parser.add_argument_group("generated programs")
    seeds.add_argument("--seed", type=int, default=0, help="the first (default: 0)")
    seeds.add_argument("--count", type=positive, default=300, help="of seeds (default: 300)")
    seeds.add_argument(
        "--size", type=positive, default=DEFAULT_SIZE, help="in operations (default: %(default)s)"
    )
    seeds.add_argument(
        "--ordinary",
        action="store_true",
        help="with --validate-only, programs of every stage and extension, which cannot be run",
    )

    files = parser.add_argument_group("files")
    files.add_argument(
        "--target",
        type=Target,
        default=Target.VULKAN_1_3,
        help="as glslc names it (default: vulkan1.3)",
    )
    files.add_argument(
        "--flags", type=shlex.split, default=[], help="more for glspv, as in --flags='-g -DN=2'"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    arguments = parser.parse_args()
    if arguments.ordinary and not arguments.validate_only:
        parser.error("--ordinary needs --validate-only")
    if arguments.self_test:
        if arguments.validate_only:
            parser.error("--self-test needs --lavapipe")
        return self_test.run(Tools.from_arguments(arguments))
    for path in arguments.files:
        if not path.is_file():
            parser.error(f"there is no file {path}")

    cases: list[Callable[[], Case]]
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    if arguments.files:
        groups = pipelines(arguments.files)
        cases = [partial(file_case, each, arguments.target, arguments.flags) for each in groups]
    elif arguments.ordinary:
        cases = [partial(ordinary_case, seed) for seed in seeds]
    else:
        cases = [partial(runnable_case, seed, arguments.size) for seed in seeds]
    return campaign.run(Tools.from_arguments(arguments), cases, arguments)


if __name__ == "__main__":
    sys.exit(main())
