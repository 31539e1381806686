"""Checks many cases, and shrinks, saves and prints those that fail."""

import argparse
import re
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..campaign import FAILED
from ..runnable.marks import shrink_marked
from ..shrink import shrink
from .cases import Case
from .checker import LEVELS, Checker, Outcome, Tools, Verdict

FAULTS = (Outcome.FAILS, Outcome.INVALID, Outcome.DIFFERENT)
# A runnable program that does not get so far shows a fault of the generator or of the setup.
FAULTS_IF_RUNNABLE = (Outcome.NO_ORIGINAL, Outcome.UNRUNNABLE, Outcome.UNSTABLE)
NOTED = (Outcome.DRIVER_DIES, Outcome.DRIVER_ERRS, Outcome.UNSTABLE)

# Lavapipe's own faults are rare. More than this share of crashes is a broken setup.
MOST_UNCHECKED = 0.1


def gist(verdict: Verdict) -> str:
    """The outcome and its first message, without the names and numbers of one program."""
    if verdict.outcome not in (
        Outcome.FAILS,
        Outcome.INVALID,
        Outcome.NO_ORIGINAL,
        Outcome.UNRUNNABLE,
    ):
        is_crash = verdict.detail.startswith("lavapipe")
        return f"{verdict.outcome.value}: {verdict.detail if is_crash else ''}".removesuffix(": ")
    message = verdict.detail.partition("\n")[0].rpartition("error: ")[2]
    message = re.sub(r"'[^']*'|%\w+|\b\d{1,5}\b", "_", message)
    return f"{verdict.outcome.value}: {message[:140]}"


def smallest(checker: Checker, case: Case, fault: Verdict) -> Case:
    # A module that is invalid, or missing, stays so when the program becomes undefined.
    runs = fault.outcome not in (Outcome.FAILS, Outcome.INVALID, Outcome.NO_ORIGINAL)
    levels = (fault.level,) if fault.level else ()

    def keeps_fault(candidate: Case) -> bool:
        return gist(checker.check(candidate, levels, runs)) == gist(fault)

    def keeps_fault_with(index: int, source: str) -> bool:
        return keeps_fault(case.with_source(index, source))

    if case.marked:
        case = case.with_marked(
            shrink_marked(case.marked, lambda marked: keeps_fault(case.with_marked(marked)))
        )
        if runs or fault.outcome is Outcome.NO_ORIGINAL:
            return case
    for index, shader in enumerate(case.shaders):
        case = case.with_source(index, shrink(shader.source, partial(keeps_fault_with, index)))
    return case


def save(folder: Path, name: str, case: Case, verdict: Verdict) -> list[Path]:
    """The shaders, whose paths it returns, and their modules."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{name}.{shader.suffix}" for shader in case.shaders]
    for index, (path, shader) in enumerate(zip(paths, case.shaders, strict=True)):
        path.write_text(case.saved_text(shader), encoding="utf-8")
        for level, modules in verdict.modules.items():
            path.with_name(f"{path.name}{level}.spv").write_bytes(modules[index])
    return paths


@dataclass(frozen=True)
class Share:
    """The cases of one process."""

    tools: Tools
    cases: Sequence[Callable[[], Case]]
    arguments: argparse.Namespace

    def run(self) -> Counter[str]:
        counts = Counter[str]()
        with Checker(self.tools) as checker:
            for make in self.cases:
                case = make()
                verdict = checker.check(case, tuple(self.arguments.level or LEVELS))
                has_failed = verdict.outcome in FAULTS + FAULTS_IF_RUNNABLE * bool(case.marked)
                label = f"{FAILED} " * has_failed + gist(verdict)
                counts[label] += 1
                if has_failed or verdict.outcome in NOTED:
                    shrinks = has_failed and counts[label] <= self.arguments.examples
                    self.report(checker, case, verdict, shrinks)
        return counts

    def report(self, checker: Checker, case: Case, verdict: Verdict, shrinks: bool) -> None:
        folder: Path = self.arguments.output
        paths = save(folder, case.name, case, verdict)
        settings = " ".join([case.target.value, *case.flags, verdict.level]).strip()
        lines = [f"== {paths[0]}, {settings}: {verdict.outcome.value}"]
        print("\n".join(lines + verdict.detail.splitlines()[:3]), flush=True)
        if shrinks:
            small = smallest(checker, case, verdict)
            verdict = checker.check(small, (verdict.level,) if verdict.level else ())
            paths = save(folder, f"{case.name}-small", small, verdict)
            print(*(f"-- {path}\n{path.read_text('utf-8')}" for path in paths), flush=True)


def run(tools: Tools, cases: list[Callable[[], Case]], arguments: argparse.Namespace) -> int:
    jobs: int = min(arguments.jobs, len(cases))
    shares = [Share(tools, cases[job::jobs], arguments) for job in range(jobs)]
    with ProcessPoolExecutor(jobs) as pool:
        counts = sum(pool.map(Share.run, shares), Counter[str]())
    for label, count in counts.most_common():
        print(f"{count:7}  {label}")
    failures = sum(count for label, count in counts.items() if label.startswith(FAILED))
    print(f"{len(cases)} checked: {failures} failed")
    if counts[Outcome.DRIVER_DIES.value] > MOST_UNCHECKED * len(cases):
        print("error: lavapipe fails too often for this run to show much")
        return 1
    return 1 if failures else 0
