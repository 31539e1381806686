"""The reference's faults that a program may run into. docs/compatibility.md lists each."""

import re
from dataclasses import dataclass

from .judge import Judgement, Outcome
from .program import Program


@dataclass(frozen=True)
class Excuse:
    kind: str
    outcome: Outcome
    detail: str  # a pattern for the message of whoever objected
    source: str = ""  # one that the program must match too

    def covers(self, program: Program, judgement: Judgement) -> bool:
        return (
            judgement.outcome is self.outcome
            and re.search(self.detail, judgement.detail, re.DOTALL) is not None
            and re.search(self.source, program.source, re.DOTALL) is not None
        )


EXCUSES: list[Excuse] = []


def excuse_for(program: Program, judgement: Judgement) -> str | None:
    return next((each.kind for each in EXCUSES if each.covers(program, judgement)), None)
