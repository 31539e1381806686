"""Turns a valid program into one that is probably wrong, in the ways that people slip."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from .generator.shader import generate
from .program import Program
from .tokens import is_word, terms, tokenize

# A word is replaced with another of its group.
GROUPS = [
    group.split()
    for group in (
        """bool int uint float double vec2 vec3 vec4 ivec2 ivec3 uvec2 uvec4 bvec2 bvec3 dvec3 mat2
        mat3 mat4 mat2x3 void float16_t int16_t uint8_t int64_t sampler2D""",
        "+ - * / % & | ^ << >> < <= == != && || ^^ = += *= %= <<= ,",
        "++ -- ! ~",
        "0 1 2 4 -1 1u 1.0 true 1.0lf 100000",
        "break continue return discard",
        "in out inout const uniform buffer shared",
        "lowp mediump highp precise invariant flat centroid readonly writeonly coherent patch",
        "std140 std430 scalar row_major push_constant buffer_reference r32f rgba8ui",
        "location binding set offset align constant_id component index",
        "x y z w xy xx xyz xyzw xr length",
        "enable require disable warn",
    )
]
GROUP_OF = {word: group for group in GROUPS for word in group}
QUALIFIERS = GROUPS[5] + GROUPS[6]
VERSIONS = ("310 es", "320 es", "330", "400", "420", "430", "440", "450", "460")
SUFFIXES = ("[0]", "[4]", "[-1]", "[]", ".x", ".xy", ".w", "++", ".length()", "()")


def swap_word(random: Random, tokens: list[str]) -> None:
    index = random.choice([n for n, token in enumerate(tokens) if token.strip() in GROUP_OF])
    tokens[index] = f" {random.choice(GROUP_OF[tokens[index].strip()])} "


def swap_name(random: Random, tokens: list[str]) -> None:
    names = [n for n, token in enumerate(tokens) if is_word(token) and token[-1].isdigit()]
    tokens[random.choice(names)] = f" {tokens[random.choice(names)]}"


def swap_term(random: Random, tokens: list[str]) -> None:
    spans = terms(tokens)
    target, source = random.choice(spans), random.choice(spans)
    tokens[target.start : target.stop] = [" ", *tokens[source.start : source.stop]]


def add_suffix(random: Random, tokens: list[str]) -> None:
    tokens.insert(random.choice(terms(tokens)).stop, random.choice(SUFFIXES))


def add_qualifier(random: Random, tokens: list[str]) -> None:
    index = random.choice([n for n, token in enumerate(tokens) if token.strip() in GROUPS[0]])
    tokens.insert(index, f" {random.choice(QUALIFIERS)} ")


def drop_token(random: Random, tokens: list[str]) -> None:
    del tokens[random.randrange(len(tokens))]


def edit_line(random: Random, tokens: list[str]) -> None:
    """Drops, moves or repeats one."""
    lines = "".join(tokens).splitlines(keepends=True)
    index = random.randrange(len(lines))
    line = lines.pop(index) if random.random() < 0.7 else lines[index]
    if random.random() < 0.6:
        lines.insert(random.randrange(len(lines)), line)
    tokens[:] = lines


MUTATIONS: list[Callable[[Random, list[str]], None]] = [
    *[swap_word] * 4,
    *[swap_name, swap_term, add_qualifier, edit_line] * 2,
    add_suffix,
    drop_token,
]


def mutant(seed: int, favoured: frozenset[str]) -> Program:
    program, random = generate(seed, favoured), Random(f"mutant {seed}")
    version, _, rest = program.source.partition("\n")
    tokens = tokenize(rest)
    if random.random() < 0.04:
        version = f"#version {random.choice(VERSIONS)}"
    else:
        random.choice(MUTATIONS)(random, tokens)
    return replace(program, source=f"{version}\n{''.join(tokens)}")
