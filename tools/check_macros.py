#!/usr/bin/env python3
"""Checks that glspv predefines the same macros as glslang, for each version, target and stage."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

OTHER_MACROS = """
    VULKAN GL_SPIRV GL_ES GL_FRAGMENT_PRECISION_HIGH
    GL_core_profile GL_compatibility_profile GL_es_profile
    GL_VERTEX_SHADER GL_TESSELLATION_CONTROL_SHADER GL_TESSELLATION_EVALUATION_SHADER
    GL_GEOMETRY_SHADER GL_FRAGMENT_SHADER GL_COMPUTE_SHADER GL_TASK_SHADER_EXT GL_MESH_SHADER_EXT
    GL_RAY_GENERATION_SHADER_EXT GL_INTERSECTION_SHADER_EXT GL_ANY_HIT_SHADER_EXT
    GL_CLOSEST_HIT_SHADER_EXT GL_MISS_SHADER_EXT GL_CALLABLE_SHADER_EXT
"""
STAGES = "vert tesc tese geom comp task mesh rgen rint rahit rchit rmiss rcall"

OPENGL_VERSIONS = ["310 es", "320 es", "330", "400", "410", "420", "430", "440", "450", "460"]
VULKAN_VERSIONS = ["140", "150", *OPENGL_VERSIONS]
ALL_VERSIONS = ["100", "300 es", "110", "120", "130", *VULKAN_VERSIONS]
COMPATIBILITY_VERSIONS = ["150 compatibility", "460 compatibility"]

DEFINED = re.compile(r"^ERROR: .*\bHAS_(\w+)", re.MULTILINE)


def candidate_macros() -> list[str]:
    rows = (ROOT / "src/lang/extensions.def").read_text(encoding="utf-8")
    return re.findall(r"^EXTENSION\((\w+)", rows, re.MULTILINE) + OTHER_MACROS.split()


def dialects() -> Iterator[tuple[list[str], str, str]]:
    """Each as its flags, version and stage."""
    yield from (([], version, "frag") for version in ALL_VERSIONS + COMPATIBILITY_VERSIONS)
    yield from ((["-V"], version, "frag") for version in VULKAN_VERSIONS)
    yield from ((["-G"], version, "frag") for version in OPENGL_VERSIONS)
    yield from ((["-V"], "460", stage) for stage in STAGES.split())


def defined_macros(compiler: Path, flags: list[str], shader: Path) -> set[str]:
    result = subprocess.run(
        [compiler, "-C", *flags, shader.name],
        cwd=shader.parent,
        capture_output=True,
        text=True,
        check=False,
    )
    return set(DEFINED.findall(result.stdout + result.stderr))


def differences(glspv: Path, reference: Path, folder: Path) -> Iterator[str]:
    probes = "".join(f"#ifdef {name}\n#error HAS_{name}\n#endif\n" for name in candidate_macros())
    for flags, version, stage in dialects():
        shader = folder / f"probe.{stage}"
        shader.write_text(f"#version {version}\n{probes}void main() {{}}\n", encoding="utf-8")
        ours = defined_macros(glspv, flags, shader)
        theirs = defined_macros(reference, flags, shader)
        dialect = " ".join([version, stage, *flags])
        if not theirs:
            yield f"{dialect}: the reference did not answer"
        yield from (f"{dialect}: glspv lacks {name}" for name in sorted(theirs - ours))
        yield from (f"{dialect}: only glspv has {name}" for name in sorted(ours - theirs))


def program(name: str) -> Path:
    found = shutil.which(name)
    if not found:
        raise argparse.ArgumentTypeError(f"{name} is not a program")
    return Path(found).absolute()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("glspv", type=program)
    parser.add_argument("reference", type=program, help="glslang")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Under this name, glspv reports errors in glslang's form.
        link = folder / "glslang"
        link.symlink_to(arguments.glspv)
        faults = list(differences(link, arguments.reference, folder))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
