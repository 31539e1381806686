"""Judges the programs of a range of seeds, and reports each kind of fault with a small example."""

import argparse
import os
import re
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from .excuses import excuse_for
from .generator.features import FEATURES
from .generator.shader import generate
from .judge import Judge, Judgement, Libraries, Outcome
from .mutate import mutant
from .program import Program
from .shrink import shrink

LINES_OF_DIFFERENCE = 20
FAILED = "FAILED:"

# Any fragment is refused too, and glslang takes long to start again.
NOT_SHRUNK = (Outcome.BOTH_REFUSE, Outcome.REFERENCE_CRASHES)


@dataclass(frozen=True)
class Campaign:
    make: Callable[[int, frozenset[str]], Program]
    agreements: tuple[Outcome, ...]
    always_validates: bool = False

    def run(self, libraries: Libraries, arguments: argparse.Namespace) -> int:
        seeds = range(arguments.seed, arguments.seed + arguments.count)
        jobs: int = min(arguments.jobs, len(seeds))
        shares = [Share(self, libraries, seeds[job::jobs], arguments) for job in range(jobs)]
        with ProcessPoolExecutor(jobs) as pool:
            counts = sum(pool.map(Share.run, shares), Counter[str]())
        for label, count in counts.most_common():
            print(f"{count:7}  {label}")
        failures = sum(count for label, count in counts.items() if label.startswith(FAILED))
        print(f"Seeds {seeds[0]} to {seeds[-1]}: {failures} failed")
        return 1 if failures else 0


# A generated program that both refuse is a fault of the generator.
VALID_PROGRAMS = Campaign(generate, (Outcome.SAME,))
MUTANTS = Campaign(
    mutant,
    (
        Outcome.SAME,
        Outcome.BOTH_REFUSE,
        Outcome.REFERENCE_INVALID,
        Outcome.REFUSES_INVALID,
        Outcome.REFERENCE_CRASHES,
    ),
    always_validates=True,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, help="the first (default: 0)")
    parser.add_argument("--count", type=positive, default=2000, help="of seeds (default: 2000)")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    parser.add_argument(
        "--feature",
        action="append",
        default=[],
        choices=[feature.name for feature in FEATURES],
        metavar="NAME",
        help="give this to every program that can have it: %(choices)s",
    )
    parser.add_argument(
        "--validate", action="store_true", help="validate modules that are the same, too"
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
        default=Path("build/differential"),
        metavar="FOLDER",
        help="for the shrunken programs (default: %(default)s)",
    )


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def gist(judgement: Judgement) -> str:
    """The outcome and its first message, without the names and numbers of one program."""
    lines = [line for line in judgement.detail.splitlines() if "error: " in line]
    message = (lines or judgement.detail.splitlines() or [""])[0].rpartition("error: ")[2]
    message = re.sub(r"'[^' ]*'|%\w+|\d+", "_", message)
    return f"{judgement.outcome.value}: {message[:100]}".removesuffix(": ")


def symptoms(judge: Judge, judgement: Judgement) -> set[str]:
    """The opcodes that differ. They keep shrinking from straying to another fault."""
    if judgement.outcome is not Outcome.DIFFERENT:
        return set()
    return set(re.findall(r"\bOp\w+", " ".join(judge.unmatched(judgement))))


@dataclass(frozen=True)
class Share:
    """The seeds of one process."""

    campaign: Campaign
    libraries: Libraries
    seeds: range
    arguments: argparse.Namespace

    def run(self) -> Counter[str]:
        counts = Counter[str]()
        validates = self.campaign.always_validates or self.arguments.validate
        with Judge(self.libraries) as judge:
            for seed in self.seeds:
                program = self.campaign.make(seed, frozenset(self.arguments.feature))
                judgement = judge.judge(program, validates)
                if judgement.outcome in self.campaign.agreements:
                    counts[judgement.outcome.value] += 1
                elif excuse := excuse_for(judge, program, judgement):
                    counts[f"excused: {excuse}"] += 1
                else:
                    opcodes = sorted(symptoms(judge, judgement))[:4]
                    label = " ".join([FAILED, gist(judgement), *opcodes])
                    counts[label] += 1
                    if counts[label] <= self.arguments.examples:
                        self.report(judge, seed, self.smallest(judge, program, judgement))
        return counts

    def smallest(self, judge: Judge, program: Program, fault: Judgement) -> Program:
        original_symptoms = symptoms(judge, fault)

        def keeps_fault(source: str) -> bool:
            candidate = replace(program, source=source)
            # glspv turns most candidates down, at a tenth of the cost of a judgement.
            if fault.ours and not judge.accepts(candidate):
                return False
            judgement = judge.judge(candidate, fault.ours == fault.reference)
            return (
                gist(judgement) == gist(fault)
                and symptoms(judge, judgement) <= original_symptoms
                and not excuse_for(judge, candidate, judgement)
            )

        if fault.outcome in NOT_SHRUNK:
            return program
        return replace(program, source=shrink(program.source, keeps_fault))

    def report(self, judge: Judge, seed: int, program: Program) -> None:
        judgement = judge.judge(program, validate_same=True)
        path: Path = self.arguments.output / f"{seed}.{program.stage.name}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(program.source, encoding="utf-8")
        lines = [f"== {path}, for {program.target.value}: {judgement.outcome.value}"]
        if judgement.outcome not in NOT_SHRUNK:
            lines.append(program.source.rstrip())
        lines += judgement.detail.splitlines()[:4]
        lines += judge.difference(judgement)[:LINES_OF_DIFFERENCE]
        print("\n".join(lines), end="\n\n", flush=True)
