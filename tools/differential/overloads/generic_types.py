"""Types for the parameters that take a whole kind of type, such as `coopmat` or `any[]`."""

import re
from dataclasses import dataclass
from random import Random

from .listing import Overload


@dataclass(frozen=True)
class Callback:
    text: str
    extensions: tuple[str, ...] = ()


DECODER = (
    "layout(buffer_reference) buffer NAME_block {{ uint bits; }}; {} NAME("
    "const in NAME_block block, const in uint at[2], const in uint inner[2]) {{ return {}(1); }}"
)

# By the name of the parameter that takes the function.
CALLBACKS = {
    "combine": Callback("COMPONENT NAME(const in COMPONENT a, const in COMPONENT b) { return a; }"),
    "operation": Callback(
        "COMPONENT NAME(const in uint i, const in uint j, const in COMPONENT x) { return x; }"
    ),
    "decode": Callback(DECODER.format("COMPONENT", "COMPONENT"), ("GL_EXT_buffer_reference",)),
    "decode_vector": Callback(
        DECODER.format("vector<COMPONENT, 4>", "vector<COMPONENT, 4>"),
        ("GL_EXT_long_vector", "GL_NV_cooperative_matrix_decode_vector"),
    ),
}

BUFFER_ELEMENTS = ["uint", "uint8_t", "float16_t", "float", "int", "uvec4", "vec2"]
SCALAR_BUFFER_ELEMENTS = BUFFER_ELEMENTS[:-2]


def dimensions_of(overload: Overload) -> int:
    """How many dimensions the call's tensor layouts and views must have."""
    count = len(overload.parameters) - 1
    if overload.name.startswith("slice"):
        return count // 2
    return count if re.search("BlockSize|Dimension|Stride", overload.name) else 2


def matrix_use(overload: Overload, parameter_name: str) -> str:
    if parameter_name == "result" and "Transpose" in overload.name:
        return "B"
    return parameter_name.upper() if parameter_name in ("a", "b") else "Accumulator"


def type_of_any(overload: Overload, parameter_name: str, component: str, size: int) -> str:
    if overload.name == "saturatedConvertEXT":
        scalar = "floate4m3_t" if parameter_name == "result" else component
        return scalar if size == 1 else f"vector<{scalar}, {size}>"
    return {
        "footprint": f"gl_TextureFootprint{overload.parameters[0].type[-2:]}NV",
        "has_dimensions": "bool",
        "data": component if size == 1 else f"{component}[{size}]",
    }.get(parameter_name, "uint")


def concrete_type(overload: Overload, type_name: str, parameter_name: str, key: str) -> str:
    """Calls with one key agree on components and sizes. `component` is the components' type."""
    if not re.match(r"any|coop|component|tensor|vector<\w+>|.*\[\]", type_name):
        return type_name
    chance = Random(key)
    component = chance.choice(["float16_t", "float", "int", "uint"])
    size = chance.randint(1, 4)
    if match := re.fullmatch(r"(vector|coopvecNV)<(\w+)>", type_name):
        return f"{match[1]}<{match[2]}, {size + 4}>"
    if type_name.endswith("[]") and overload.name.endswith(("QCOM", "ARM")):
        length = 2 if overload.name.endswith("ARM") else 16
        return f"{type_name.replace('any', component)[:-2]}[{length}]"
    if type_name == "any":
        return type_of_any(overload, parameter_name, component, size)
    if type_name == "any[]" and re.fullmatch("coopMat(Load|Store)NV", overload.name):
        return "uint[]"
    elements = BUFFER_ELEMENTS if re.search("Load|Store", overload.name) else SCALAR_BUFFER_ELEMENTS
    use = matrix_use(overload, parameter_name)
    return {
        "component": component,
        "any[]": f"{chance.choice(elements)}[]",
        "coopmat": f"coopmat<{component}, gl_ScopeSubgroup, 16, 16, gl_MatrixUse{use}>",
        "coopmatNV": f"{component[0]}coopmatNV<32, 3, 16, 16>",
        "coopvecNV": "coopvecNV<float16_t, 8>",
        "tensorLayoutNV": f"tensorLayoutNV<{dimensions_of(overload)}>",
        "tensorViewNV": f"tensorViewNV<{dimensions_of(overload)}>",
        "tensorARM": f"tensorARM<{component}, 2>",
    }[type_name]
