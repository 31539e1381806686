"""Shaders that fold edge values, where processors differ: NaNs, overflows and wide shifts."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from differential.overloads.calls import Arguments, Call, CallWriter, shader_of
from differential.overloads.listing import list_overloads
from differential.overloads.settings import SETTINGS
from differential.program import Program

from .lines import Line, program_line

SETTING = SETTINGS[0]
SCALAR_OR_MATRIX = re.compile(r"(bool|u?int(\d+_t)?|b?float\w*|double|\w*(vec3|mat[234]))")

REALS = ["0.0", "-0.0", "0.1", "-2.5", "1e-40", "3e9", "-3e9", "1e19", "-1e19", "1e308lf"]
REALS += ["1.0 / 0.0", "-1.0 / 0.0", "0.0 / 0.0", "sqrt(-1.0)", "uintBitsToFloat(0x7F800001u)"]
INTEGERS = ["0", "-1", "7", "32", "64", "200", "0x7FFFFFFF", "0x80000000", "0x8000000000000000l"]
INTEGERS += ["0x20000000000001l"]

REAL_TYPES = ["float16_t", "float", "double"]
INTEGER_TYPES = [f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)]


def storing(name: str, kind: str, values: list[str], folder: Path) -> Line:
    declarations = [f"layout(binding = 0) buffer Results {{ {kind} result; }};"]
    body = [f"result = {kind}({value});" for value in values]
    text = SETTING.shader(["GL_EXT_shader_explicit_arithmetic_types"], declarations, body)
    return program_line(name, Program(text, SETTING.stage), folder)


def operator_lines(folder: Path) -> Iterator[Line]:
    for kind in REAL_TYPES + INTEGER_TYPES:
        is_real = kind in REAL_TYPES
        operands = [f"{kind}({value})" for value in (REALS if is_real else INTEGERS)]
        operators = ["+", "-", "*", "/", "<", *([] if is_real else ["%", "<<", ">>"])]
        for index, operator in enumerate(operators):
            values = [f"{a} {operator} {b}" for a, b in product(operands, repeat=2)]
            yield storing(f"operator-{index}-of-{kind}", kind, values, folder)
        yield storing(f"conversions-to-{kind}", kind, REALS + INTEGERS, folder)


def function_lines(command: Path, folder: Path) -> Iterator[Line]:
    shaders: dict[tuple[str, frozenset[str]], list[Call]] = defaultdict(list)
    for overload in list_overloads(command, SETTING):
        is_arithmetic = all(map(SCALAR_OR_MATRIX.fullmatch, overload.types))
        if is_arithmetic and not re.search("subgroup|atomic|Invocation", overload.name):
            for seed in range(4):
                call = CallWriter(overload, SETTING, Arguments.CONSTANT, seed).write()
                shaders[overload.signature, frozenset(call.extensions)].append(call)
    for index, calls in enumerate(shaders.values()):
        name = "-".join([str(index), calls[0].overload.name, *calls[0].overload.types[1:]])
        yield program_line(name, Program(shader_of(calls, SETTING), SETTING.stage), folder)


def constant_lines(command: Path, folder: Path) -> list[Line]:
    return [*operator_lines(folder), *function_lines(command, folder)]
