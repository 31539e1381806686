"""Makes a program as small as it gets while it keeps its fault.

It edits text without knowing types. Most edits spoil the program, and the test turns those down.
"""

from collections.abc import Callable, Iterator

from .tokens import closers, terms, tokenize

Edits = Callable[[list[str], int], Iterator[list[str]]]  # what may be done at a position

SIMPLEST = (" 1", " 1u", " 1.0", " true")


def line_edits(lines: list[str], start: int) -> Iterator[list[str]]:
    """Drops a line with all that it opens, or only the braces around that."""
    depth, end = 0, start
    while end < len(lines):
        line = lines[end]
        depth += line.count("{") - line.count("}") + line.startswith("#if") - ("#endif" in line)
        end += 1
        if depth <= 0:
            break
    yield lines[:start] + lines[end:]
    if end > start + 1:
        yield lines[:start] + lines[start + 1 : end - 1] + lines[end:]
    else:
        yield lines[:start] + lines[start + 2 :]


def term_edits(tokens: list[str], start: int) -> Iterator[list[str]]:
    """Replaces a term with a literal or with a term inside it."""
    if tokens[start][-1] != "(" and tokens[start + 1 : start + 2] not in (["("], ["["], ["."]):
        return
    before = tokens[:start]
    line_end = start + next(n for n, token in enumerate([*tokens[start:], "\n"]) if "\n" in token)
    spans = terms(tokens[start:line_end])
    for outer in (span for span in spans if span.start == 0 and len(span) > 1):
        after = tokens[start + outer.stop :]
        for literal in SIMPLEST:
            yield [*before, literal, *after]
        if len(outer) > 4 and tokens[start + 1] == "(":
            yield [*before, tokens[start], "(", "1", ")", *after]
        inside = [span for span in spans if span.stop <= outer.stop and span != outer]
        for inner in sorted(inside, key=len):
            kept = tokens[start + inner.start : start + inner.stop]
            yield [*before, f" {kept[0].lstrip()}", *kept[1:], *after]


def token_edits(tokens: list[str], start: int) -> Iterator[list[str]]:
    """Drops a qualifier, an operator with its operand, an argument or the head of a statement."""
    window = tokens[start : start + 80]
    pairs = closers(window)
    end = 0
    for _ in range(5):
        if end >= len(window) or window[end][-1] in "\n)]}":
            return
        end = pairs.get(end, end) + 1
        yield tokens[:start] + tokens[start + end :]


def reduce(parts: list[str], edits: Edits, order: range, test: Callable[[str], bool]) -> str:
    for position in order:
        while position < len(parts):
            size = len("".join(parts))
            for edited in edits(parts, position):
                if len(text := "".join(edited)) < size and test(text):
                    parts = edited
                    break
            else:
                break
    return "".join(parts)


def shrink(source: str, keeps_fault: Callable[[str], bool]) -> str:
    refused: set[str] = set()

    def test(text: str) -> bool:
        if text not in refused and keeps_fault(text):
            return True
        refused.add(text)
        return False

    while True:
        before = source
        # From the end, because a declaration can go only after its uses.
        lines = source.splitlines(keepends=True)
        source = reduce(lines, line_edits, range(len(lines) - 1, 0, -1), test)
        for edits in (term_edits, token_edits):
            tokens = tokenize(source)
            source = reduce(tokens, edits, range(tokens.index("\n"), len(tokens)), test)
        if source == before:
            return source
