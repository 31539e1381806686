"""Calls every built-in overload, with run-time, constant and mixed arguments."""

import argparse
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from ..judge import Judge, Judgement, Libraries, Outcome
from ..program import Program, Target
from .calls import Arguments, Call, CallWriter, shader_of
from .known import KNOWN, known_difference
from .listing import Overload, list_overloads
from .settings import SETTINGS, Setting

FAULTS_OF_THE_REFERENCE = (
    Outcome.REFERENCE_INVALID,
    Outcome.REFERENCE_CRASHES,
    Outcome.REFUSES_INVALID,
)

# The listing has overloads for types that ESSL cannot name.
NOT_IN_ESSL = re.compile(r"1D|Rect|image2DMS|f16(sampler|texture|image|subpass)|vector<|coop")
REFUSED_IN_ESSL = re.compile(r"64|\bd(ouble|vec|mat)")  # by glslang


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--command", type=Path, default=Path("build/glspv"), help="lists them")
    parser.add_argument("--seed", type=int, default=0, help="chooses the constants")
    parser.add_argument("--calls", type=int, default=32, help="the most in one shader")
    parser.add_argument("--only", default="", metavar="REGEX", help="of the signatures to call")
    parser.add_argument(
        "--quick", action="store_true", help="call each in one setting, with one kind of argument"
    )
    parser.add_argument(
        "--known", action="store_true", help="only check that each known difference still shows"
    )
    parser.add_argument("--verbose", action="store_true", help="show the reference's faults too")


class Comparison:
    def __init__(self, judge: Judge, glslang: Path, arguments: argparse.Namespace) -> None:
        self.judge, self.glslang, self.arguments = judge, glslang, arguments
        self.listed: set[str] = set()
        self.called: set[str] = set()
        self.compiled: set[str] = set()
        self.refusals: dict[str, str] = {}
        self.tally: Counter[str] = Counter()
        self.shown: set[tuple[str, Outcome]] = set()
        self.has_failed = False

    def check(self, source: str, setting: Setting) -> Judgement:
        """Compares the commands' verdicts, as libshaderc always makes SPIR-V."""
        ours, theirs = (
            subprocess.run(
                [command, "--stdin", "-S", setting.stage.name],
                input=source,
                capture_output=True,
                text=True,
                check=False,
            )
            for command in (self.arguments.command, self.glslang)
        )
        if theirs.returncode:
            outcome = Outcome.BOTH_REFUSE if ours.returncode else Outcome.ACCEPTS
            return Judgement(outcome, theirs.stdout)
        return Judgement(Outcome.REFUSES if ours.returncode else Outcome.SAME, ours.stderr)

    def bisect(self, calls: list[Call], setting: Setting) -> Iterator[tuple[list[Call], Judgement]]:
        source = shader_of(calls, setting)
        if setting.target:
            judgement = self.judge.judge(Program(source, setting.stage, setting.target))
        else:
            judgement = self.check(source, setting)
        if judgement.outcome is Outcome.SAME or len(calls) == 1:
            yield calls, judgement
            return
        half = len(calls) // 2
        parts = [*self.bisect(calls[:half], setting), *self.bisect(calls[half:], setting)]
        differs_only_together = all(part.outcome is Outcome.SAME for _, part in parts)
        if differs_only_together and judgement.outcome is not Outcome.BOTH_REFUSE:
            yield calls, judgement
        else:
            yield from parts

    def show(self, calls: list[Call], setting: Setting, judgement: Judgement) -> None:
        """Once for each function and outcome."""
        key = calls[0].overload.name, judgement.outcome
        if key not in self.shown:
            self.shown.add(key)
            print(f"== {judgement.outcome.value}: {calls[0].overload.signature} in {setting}")
            lines = [judgement.detail.strip(), *self.judge.difference(judgement)[:30]]
            print(shader_of(calls, setting) + "\n".join(lines), flush=True)

    def compare(self, batch: list[Call], setting: Setting) -> None:
        for calls, judgement in self.bisect(batch, setting):
            outcome, signatures = judgement.outcome, [call.overload.signature for call in calls]
            if outcome is Outcome.BOTH_REFUSE:
                self.refusals.setdefault(signatures[0], f"in {setting}: {judgement.detail.strip()}")
                continue
            self.called.update(signatures)
            self.compiled.update(signatures if setting.target else ())
            label = (
                outcome.value if setting.target or outcome is not Outcome.SAME else "both accept"
            )
            known = known_difference(calls[0], setting, outcome) if len(calls) == 1 else None
            is_failure = not known and outcome not in (Outcome.SAME, *FAULTS_OF_THE_REFERENCE)
            self.tally[known or label] += len(calls)
            self.has_failed |= is_failure
            if is_failure or (self.arguments.verbose and outcome is not Outcome.SAME):
                self.show(calls, setting, judgement)

    def is_due(self, overload: Overload, setting: Setting) -> bool:
        signature = overload.signature
        if not re.search(self.arguments.only, signature):
            return False
        types = " ".join(overload.types)
        if setting.is_es and (NOT_IN_ESSL.search(types) or REFUSED_IN_ESSL.search(types)):
            return False
        if setting.target is Target.OPENGL and "coopvec" in types:  # for Vulkan alone
            return False
        self.listed.add(signature)
        return signature not in self.called or (setting.repeats and not self.arguments.quick)

    def compare_setting(self, setting: Setting) -> None:
        listed = list_overloads(self.arguments.command, setting)
        overloads = [overload for overload in listed if self.is_due(overload, setting)]
        seed, most = self.arguments.seed, self.arguments.calls
        # Calls share a shader only if they need the same extensions, so that none gets a spare one.
        batches: dict[tuple[Arguments, str, frozenset[str]], list[Call]] = defaultdict(list)
        for overload in overloads:
            kinds = list(Arguments) if setting.target else [Arguments.RUN_TIME]
            if self.arguments.quick:
                kinds = [Random(f"{seed} {overload.name}").choice(kinds)]
            for kind in kinds:
                call = CallWriter(overload, setting, kind, seed).write()
                family = overload.name if setting.target else ""
                batches[kind, family, frozenset(call.extensions)].append(call)
        for calls in batches.values():
            for first in range(0, len(calls), most):
                self.compare(calls[first : first + most], setting)

    def report(self) -> None:
        uncalled = sorted(self.listed - self.called)
        for signature in uncalled:
            print(f"== both refuse {signature} {self.refusals[signature]}")
        for label, count in self.tally.most_common():
            print(f"{count:8,} calls: {label}")
        print(
            f"{len(self.listed):8,} overloads: {len(self.compiled):,} compiled, "
            f"{len(self.called - self.compiled):,} only checked, {len(uncalled):,} cannot be called"
        )


def run(libraries: Libraries, arguments: argparse.Namespace) -> int:
    if arguments.known:
        arguments.only = "|".join(known.example for known in KNOWN)
    with Judge(libraries) as judge:
        comparison = Comparison(judge, libraries.reference.parent.parent / "bin/glslang", arguments)
        for setting in SETTINGS:
            comparison.compare_setting(setting)
    comparison.report()
    idle = [known.kind for known in KNOWN if arguments.known and not comparison.tally[known.kind]]
    for kind in idle:
        print(f"'{kind}' no longer fires")
    return int(comparison.has_failed or bool(idle))
