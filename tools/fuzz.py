#!/usr/bin/env python3
"""Builds the libFuzzer targets of tests/fuzz under ASan and UBSan, and runs each for a time.

Needs clang with its runtime libraries. A corpus starts from the project's test shaders and grows
from run to run. An input that fails is saved in the build folder's fuzz/findings, and
`BUILD/tests/fuzz/glspv_TARGET_fuzzer FILE` repeats it.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# About ten seconds' worth of each target.
REPEATABLE_RUNS = {
    "preprocess": 10_000,
    "compile": 10_000,
    "analyze": 8_000,
    "complete": 6_000,
    "listing": 300_000,
    "optimize": 80_000,
    "disassemble": 60_000,
    "assemble": 60_000,
    "messages": 1_500,
}
TARGETS = list(REPEATABLE_RUNS)

MAX_INPUT_BYTES = 8192
TIMEOUT_SECONDS = 25
MEMORY_MEGABYTES = 2048

# In the order of glspv_stage. A file of the first kind can only be included.
STAGES = [
    *("glsl", "vert", "tesc", "tese", "geom", "frag", "comp"),
    *("rgen", "rint", "rahit", "rchit", "rmiss", "rcall", "task", "mesh"),
]

# The values of `Choices` in tests/fuzz/input.h.
FILE_SEPARATOR = b"\x1c"
VULKAN_1_3, OPENGL, NO_TARGET = 3, 5, 6
AUTO_MAP = 0b11
RELAXED_VULKAN = 1 << 7
WARNINGS_AND_TREES = 0b1000_0001

WORD_SOURCES = [
    *("lang/keywords.def", "lang/layout_ids.def", "lang/image_formats.def", "lang/extensions.def"),
    "builtins/definitions/*.def",
]
PREPROCESSOR_WORDS = [
    *("#define ", "#undef ", "#if ", "#ifdef ", "#ifndef ", "#elif ", "#else", "#endif", "#error "),
    *("#pragma ", "#line ", "#version ", "#extension ", '#include \\"1\\"', "#include <0>"),
    *("defined(", "##", "__LINE__", "__FILE__", "__VERSION__", "/*", "*/", "//", "\\\\\\x0a"),
    *("\\x0d\\x0a", "\\xef\\xbb\\xbf", "\\xff\\xfe", "\\xc2\\xa0", "\\xe2\\x80\\x9c", "\\x1c"),
]
ASSEMBLY_WORDS = [" !1 ", " OpUnknown(1, 2) ", " 0x1.8p+1 ", " -1e-40 ", "|", ";", "\\x0d\\x0a"]
SETTINGS = {
    "glspv.flags": "commands: jobs.txt\n*.{frag,v*} -V -DA -Isub\n**/?.glsl -S comp --permute B\n",
    "compile_commands.json": '[{"directory": ".", "command": "cd sub && glslc -DA b.glsl > log"}]',
}


def build(folder: Path) -> None:
    configure = [
        *("cmake", "-S", str(ROOT), "-B", str(folder), "-DCMAKE_C_COMPILER=clang"),
        *("-DCMAKE_BUILD_TYPE=None", "-DGLSPV_FUZZ=ON"),
    ]
    programs = ["glspv_command", *(f"glspv_{target}_fuzzer" for target in TARGETS)]
    make = ["cmake", "--build", str(folder), "--parallel", str(os.cpu_count()), "--target"]
    subprocess.run(configure, check=True, stdout=subprocess.DEVNULL)
    subprocess.run([*make, *programs], check=True, stdout=subprocess.DEVNULL)


def stage_of(shader: Path) -> int:
    suffixes = [suffix[1:] for suffix in shader.suffixes if suffix[1:] in STAGES]
    return STAGES.index(suffixes[0]) if suffixes else 0


def shaders_in(folders: list[Path]) -> list[Path]:
    paths = sorted(path for folder in folders for path in folder.rglob("*.*"))
    return [path for path in paths if stage_of(path) and path.stat().st_size < MAX_INPUT_BYTES]


def flags_of(shader: Path) -> list[str] | None:
    comment = re.search(rb"// flags: (.*)", shader.read_bytes())
    return comment[1].decode().split() if comment else None


def choices_for(flags: list[str], chance: random.Random) -> bytes:
    """Options under which a shader with these flags should get as far as in its own test."""
    target = VULKAN_1_3
    if "-G" in flags:
        target = OPENGL
    elif flags and "-V" not in flags and "--target-env" not in flags:
        target = NO_TARGET
    options = AUTO_MAP | (RELAXED_VULKAN if "-R" in flags else 0)
    debug_level = chance.randrange(5 * 3)  # with the optimization
    reports = chance.randbytes(3)
    return bytes([target, 0, debug_level, options, 0, 0, *reports, WARNINGS_AND_TREES, 0, 0])


def source_seeds(shaders: list[Path]) -> Iterator[bytes]:
    chance = random.Random(0)
    for shader in shaders:
        flags = flags_of(shader) or []
        linked = [shader.with_name(flag) for flag in flags if flag.endswith(".glsl")]
        files = [bytes([stage_of(path)]) + path.read_bytes() for path in (shader, *linked)]
        included = [b"\0#define INCLUDED 1\n"] if b"#include" in files[0] else []
        text = re.sub(rb'#include ".*"', b'#include "1"', FILE_SEPARATOR.join(files + included))
        # Mutating a test's expectations would be wasted time.
        text = re.sub(rb" *// (check|error|warning|note|flags).*", b"", text)
        yield choices_for(flags, chance) + re.sub(rb"\n\n+", b"\n", text)


def module_seeds(shaders: list[Path], command: Path, scratch: Path) -> Iterator[bytes]:
    for shader in shaders:
        if b"// check" not in shader.read_bytes():
            continue
        scratch.unlink(missing_ok=True)
        arguments = [str(command), *(flags_of(shader) or ["-V"]), shader.name, "-o", str(scratch)]
        subprocess.run(arguments, cwd=shader.parent, capture_output=True, check=False)
        if scratch.exists():
            yield scratch.read_bytes()


def assembly_seeds(shaders: list[Path], command: Path, scratch: Path) -> Iterator[bytes]:
    for _ in module_seeds(shaders, command, scratch):
        text = subprocess.run([command, "--spirv-dis", scratch], capture_output=True).stdout
        yield re.sub(rb"\n +", b"\n", text)


def message_seeds(shaders: list[Path]) -> Iterator[bytes]:
    """Sessions as tests/fuzz/messages_fuzzer.c reads them, each with a few of the requests."""
    chance = random.Random(0)
    methods = re.findall(r'REQUEST\("(.*?)"', (ROOT / "src/lsp/features/methods.def").read_text())
    for shader in chance.sample(shaders, min(len(shaders), 200)):
        text = shader.read_text(errors="replace")
        text = re.sub(r" *// (check|error|warning|note|flags).*|~", "", text)
        text += '#include "h.glsl"\n'
        name = chance.choice([f"a{shader.suffix}", "h.glsl", "sub/b.glsl"])
        document = {"uri": f"~/{name}", "version": 1}
        place = {"line": chance.randrange(text.count("\n")), "character": chance.randrange(20)}
        where = {"start": place, "end": place}
        about = {"textDocument": document, "position": place, "positions": [place], "range": where}
        about |= {"newName": "renamed", "query": "a", "context": {"includeDeclaration": True}}
        encoding = chance.choice(["utf-8", "utf-16", "utf-32"])
        capabilities = {"general": {"positionEncodings": [encoding]}}
        settings = {"uri": f"~/{chance.choice(list(SETTINGS))}"}
        settings["text"] = SETTINGS[settings["uri"][2:]]
        change = {"textDocument": document, "contentChanges": [{"range": where, "text": "é\r"}]}
        session = [
            ("initialize", {"rootUri": "~", "capabilities": capabilities}),
            ("textDocument/didOpen", {"textDocument": settings}),
            ("textDocument/didOpen", {"textDocument": document | {"text": text}}),
            *((method, about) for method in chance.sample(methods, 2)),
            ("textDocument/didChange", change),
            ("textDocument/didClose", {"textDocument": chance.choice([document, settings])}),
            (chance.choice(methods), about),
        ]
        yield "\n".join(
            json.dumps(
                {"method": method, "params": params} | ({} if "/did" in method else {"id": 1})
            )
            for method, params in session
        ).encode()


def write_seeds(seeds: Iterator[bytes], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for number, seed in enumerate(seeds):
        (folder / str(number)).write_bytes(seed)


def write_dictionary(path: Path) -> None:
    """The language's words: the first of each row of its tables, and the built-ins' names."""
    words = set(PREPROCESSOR_WORDS)
    for pattern in WORD_SOURCES:
        for table in (ROOT / "src").glob(pattern):
            found = re.findall(r"^[A-Z_]+\((\w+),|\b([a-z]\w+)[(;]", table.read_text(), re.M)
            words.update(f" {row or built_in} " for row, built_in in found)
    path.write_text("".join(f'"{word}"\n' for word in sorted(words) if len(word) < 64))


def write_assembly_dictionary(path: Path) -> None:
    """The names of the grammar, and the forms that no disassembly holds."""
    names = re.findall(r'"(\w+)\\0"', (ROOT / "src/spirv/grammar/tables.inc").read_text())
    words = [f" {prefix}{name} " for name in names for prefix in ("", "Op")] + ASSEMBLY_WORDS
    path.write_text("".join(f'"{word}"\n' for word in words if len(word) < 64))


def fuzz(target: str, arguments: argparse.Namespace) -> bool:
    work = arguments.build / "fuzz"
    kept = arguments.corpus or work / "corpus"
    corpus = (work / "repeatable" if arguments.repeatable else kept) / target
    seeds, findings, log = work / "seeds", work / "findings", work / f"{target}.log"
    for folder in (corpus, findings):
        folder.mkdir(parents=True, exist_ok=True)
    command = [
        str(arguments.build / "tests/fuzz" / f"glspv_{target}_fuzzer"),
        f"-seed={arguments.seed}",
        *(f"-max_len={MAX_INPUT_BYTES}", f"-timeout={TIMEOUT_SECONDS}"),
        *(f"-rss_limit_mb={MEMORY_MEGABYTES}", f"-artifact_prefix={findings}/{target}-"),
        "-entropic=0",  # with so many branches, that schedule costs more than the compiles
    ]
    if arguments.repeatable:
        # Neither the clock nor addresses, which comparisons would leak, may steer the mutations.
        command += [f"-runs={REPEATABLE_RUNS[target]}", "-use_cmp=0", "-use_memmem=0", "-reload=0"]
        command = ["setarch", "--addr-no-randomize", *command]
        shutil.rmtree(corpus)
        corpus.mkdir()
    else:
        command.append(f"-max_total_time={arguments.seconds}")
    shaders = shaders_in([ROOT / "tests/shaders", *arguments.shaders])
    compiler, scratch = arguments.build / "glspv", work / "seed.spv"
    if target in ("listing", "optimize", "disassemble"):
        write_seeds(module_seeds(shaders, compiler, scratch), seeds)
    elif target == "assemble":
        write_seeds(assembly_seeds(shaders, compiler, scratch), seeds)
        write_assembly_dictionary(work / "assembly.dict")
        command.append(f"-dict={work / 'assembly.dict'}")
    elif target == "messages":
        write_seeds(message_seeds(shaders), seeds)
    else:
        write_seeds(source_seeds(shaders), seeds)
        write_dictionary(work / "glsl.dict")
        command.append(f"-dict={work / 'glsl.dict'}")

    with log.open("w") as output:
        status = subprocess.run([*command, corpus, seeds], stderr=output, check=False).returncode
    lines = log.read_text(errors="replace").splitlines()
    progress = [index for index, line in enumerate(lines) if re.match(r"#\d+\t", line)] or [0]
    end = None if status else progress[-1] + 1
    print(f"{target}:", "\n".join(lines[progress[-1] : end]), flush=True)
    return status == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", action="append", choices=TARGETS, help="by default all")
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    parser.add_argument(
        "--repeatable", action="store_true", help="a fixed number of runs, from the seeds alone"
    )
    parser.add_argument("--seed", type=int, default=0, help="by default a fresh one")
    parser.add_argument("--build", type=Path, default=ROOT / "build-fuzz")
    parser.add_argument("--corpus", type=Path, help="by default in the build folder")
    parser.add_argument("--shaders", type=Path, action="append", default=[], help="more seeds")
    arguments = parser.parse_args()
    arguments.build = arguments.build.resolve()

    build(arguments.build)
    survived = [fuzz(target, arguments) for target in arguments.target or TARGETS]
    return 0 if all(survived) else 1


if __name__ == "__main__":
    sys.exit(main())
