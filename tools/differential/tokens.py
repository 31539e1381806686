"""GLSL text as tokens and brackets, which is all that shrinking and mutation know of it."""

import re

# Each keeps the blanks before it, so that joining them gives the text back.
TOKEN = re.compile(
    r"""[ \t]*(?:
        "[^"\n]*" | \\\n | \n
        | \.?\d(?:[eE][+-]|[\w.])* | \w+
        | <<= | >>= | \+\+ | -- | && | \|\| | \^\^ | << | >> | \#\# | [-+*/%&|^<>=!]= | .
    )""",
    re.VERBOSE,
)


def tokenize(text: str) -> list[str]:
    return TOKEN.findall(text)


def is_word(token: str) -> bool:
    """A name, a keyword or a number."""
    return token[-1].isalnum() or token[-1] == "_" or token.strip()[:1].isdigit()


def closers(tokens: list[str]) -> dict[int, int]:
    """From the index of each opening bracket to that of the one that closes it."""
    pairs: dict[int, int] = {}
    open_brackets: list[int] = []
    for index, token in enumerate(tokens):
        if token[-1] in "([{":
            open_brackets.append(index)
        elif token[-1] in ")]}" and open_brackets:
            pairs[open_brackets.pop()] = index
    return pairs


def terms(tokens: list[str]) -> list[range]:
    """Each word or parenthesis, with any number of the calls, indices and members that follow."""
    pairs = closers(tokens)
    found = []
    for start, token in enumerate(tokens):
        if is_word(token) and (start == 0 or tokens[start - 1] != "."):
            end = start + 1
        elif token[-1] == "(" and start in pairs:
            end = pairs[start] + 1
        else:
            continue
        ends = [end]
        while end < len(tokens) and (tokens[end] == "." or (tokens[end] in "([" and end in pairs)):
            end = end + 2 if tokens[end] == "." else pairs[end] + 1
            ends.append(end)
        found += [range(start, end) for end in reversed(ends)]
    return found
