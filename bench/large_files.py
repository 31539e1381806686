"""Writes shaders of the sizes that material graphs, unrollers and baked tables reach."""

import math
import re
from pathlib import Path

INCLUDES = Path(__file__).parent / "shaders" / "include"
START = """#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { vec4 items[]; } data;
"""
DEFINITION = re.compile(r"^(?:const \w+|struct|float|vec\d|mat\d|uint|Surface) (\w+)", re.MULTILINE)


def library(size: int) -> str:
    """Renamed copies of the shading functions, as an engine's generated shader holds them."""
    text = "".join((INCLUDES / f"{name}.glsl").read_text() for name in ("math", "random", "brdf"))
    text = re.sub(r"^#(include .*|(ifndef|define) \w+_GLSL|endif\n(?=#|$))", "", text, flags=re.M)
    names = re.compile(rf"\b({'|'.join(sorted(set(DEFINITION.findall(text))))})\b")
    copies = range(1 + size // len(text))
    calls = "".join(
        f"    sum += reflected{i}(makeSurface{i}(sum, decodeNormal{i}(item.xy), item.xyz, sum,\n"
        f"        fractalNoise{i}(item.zw, 4), item.w),\n"
        f"        basisAround{i}(sum) * sampleGgx{i}(hammersley{i}({i}u, 64u), item.x));\n"
        for i in copies
    )
    return (
        START
        + "".join(names.sub(rf"\g<1>{i}", text) for i in copies)
        + "void main() {\n    vec4 item = data.items[0];\n    vec3 sum = item.xyz;\n"
        + calls
        + "    data.items[0].xyz = sum;\n}\n"
    )


def unrolled(size: int) -> str:
    """The layers of a small neural network, with the weights in the code."""
    width = 8
    lines = [f"    vec4 layer0_{i} = data.items[{i}];\n" for i in range(width)]
    layers = 1 + size // (width * width * 60)
    for layer in range(layers):
        for unit in range(width):
            terms = " +\n        ".join(
                f"layer{layer}_{i}.{'yzwxy'[i % 2 :][:4]} * {weights(layer * 64 + unit * 8 + i, 4)}"
                for i in range(width)
            )
            lines.append(f"    vec4 layer{layer + 1}_{unit} = max({terms}, 0.0);\n")
    lines += [f"    data.items[{i}] = layer{layers}_{i};\n" for i in range(width)]
    return START + "void main() {\n" + "".join(lines) + "}\n"


def table(size: int) -> str:
    """A baked look-up table."""
    rows = ",\n    ".join(weights(i, 6) for i in range(1 + size // 50))
    return (
        START
        + f"const vec4 TABLE[] = vec4[](\n    {rows});\n"
        + "void main() { data.items[0] = TABLE[gl_GlobalInvocationID.x % TABLE.length()]; }\n"
    )


def weights(seed: int, digits: int) -> str:
    return f"vec4({', '.join(f'{math.sin(4 * seed + i):.{digits}f}' for i in range(4))})"


def write_large_files(folder: Path, size: int) -> list[Path]:
    """Each has about `size` bytes."""
    paths = []
    for make in library, unrolled, table:
        paths.append(folder / f"{make.__name__}.comp")
        paths[-1].write_text(make(size))
    return paths
