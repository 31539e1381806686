"""Writes a call of an overload, with all that its arguments need declared and enabled."""

import re
from dataclasses import dataclass, field
from enum import Enum
from random import Random

from ..program import Stage
from .generic_types import CALLBACKS, concrete_type
from .listing import Overload, Parameter
from .settings import Setting
from .values import SCALARS, components_of, constant

IMAGE = re.compile(r"(|i|u|f16|i64|u64|__)(sampler|texture|image|subpassInput|attachmentEXT)\w*")

# What a type needs beyond its components, by a pattern of its name.
TYPE_EXTENSIONS = {
    r"^vector<": "GL_EXT_long_vector",
    r"^coopvecNV": "GL_NV_cooperative_vector",
    r"^coopmat<": "GL_KHR_cooperative_matrix",
    r"^fcoopmatNV": "GL_NV_cooperative_matrix",
    r"^[iu]coopmatNV": "GL_NV_integer_cooperative_matrix",
    r"coopmat": "GL_KHR_memory_scope_semantics",
    r"^f16(sampler|texture|image|subpass)": "GL_AMD_gpu_shader_half_float_fetch",
    r"^[iu]64image": "GL_EXT_shader_image_int64",
    r"^rayQuery": "GL_EXT_ray_query",
    r"^hitObjectNV": "GL_NV_shader_invocation_reorder",
    r"^samplerExternal": "GL_OES_EGL_image_external_essl3",
    r"^tensor(Layout|View)": "GL_NV_cooperative_matrix2",
    r"^__samplerExternal": "GL_EXT_YUV_target",
}
IMAGE_FORMATS = {
    "": "r32f",
    "i": "r32i",
    "u": "r32ui",
    "f16": "r16f",
    "i64": "r64i",
    "u64": "r64ui",
}

ACQUIRE, RELEASE, ACQUIRE_RELEASE = "2", "4", "8"

# The values of the parameters that take only some constants, by patterns of the function's name and
# the parameter's. The first that matches holds.
RESTRICTED = [
    (r"Load|Wait", "semantics", [ACQUIRE]),
    (r"Store|Arrive", "semantics", [RELEASE]),
    (r"", "semantics", [ACQUIRE, RELEASE, ACQUIRE_RELEASE]),
    (r"", "storage", ["0x40", "0x100", "0x800", "0x940"]),
    (r"", "unequal_storage|unequal_semantics", ["0"]),
    (r"", "scope|execution|memory", ["2", "3"]),
    (r"[gG]ather", "component", ["0", "1", "2", "3"]),
    (r"[gG]ather", "offsets", ["0", "1", "-32", "31"]),
    (r"^(?!.*Gather).*[tT]ex(el|ture)", "offset", ["0", "1", "-8", "7"]),
    (r"Clustered", "size", ["1", "2", "4", "32"]),
    (r"Broadcast$", "id", ["0", "1", "3"]),
    (r"Stream", "stream", ["0", "1", "3"]),
    (r"VertexAMD", "vertex", ["0", "1", "2"]),
    (r"^swizzle", "offset|mask", ["0", "1", "2", "3"]),
    (r"", "payload|attribute|callable", ["0"]),
    (r"^coop(?!.*Tensor)", "layout|operands", ["0", "1"]),
    (r"^coopMatReduce", "mask", ["1", "2", "3"]),
    (r"^coopVec", r"\w+_type", ["0", "1"]),
    (r"^coopVec", "m|k", ["8"]),
    (r"^createTensor", "dimensions", ["5"]),
    *((r"^createTensor", f"p{index}", [str(index)]) for index in range(5)),
    (r"^createTensor", "clamp_mode|has_dimensions", ["0", "1"]),
    (r"^tensor", "dimension|operands", ["0", "1"]),
]


class Arguments(Enum):
    RUN_TIME = "run-time"
    CONSTANT = "constant"
    MIXED = "mixed"  # constants, specialization constants and variables, of several precisions


@dataclass
class Call:
    overload: Overload
    extensions: set[str] = field(default_factory=set)
    declarations: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)


class CallWriter:
    def __init__(self, overload: Overload, setting: Setting, kind: Arguments, seed: int) -> None:
        self.overload, self.setting, self.kind = overload, setting, kind
        self.call = Call(overload)
        # So that a call is the same whichever others are made.
        self.key = f"{seed} {setting} {kind.value} {overload.signature}"
        self.chance = Random(self.key)
        self.family_chance = Random(f"{seed} {setting} {kind.value} {overload.name}")

    def concrete(self, type_name: str, parameter_name: str) -> str:
        concrete = concrete_type(self.overload, type_name, parameter_name, self.key)
        extensions = self.call.extensions
        extensions.update(name for key, name in TYPE_EXTENSIONS.items() if re.search(key, concrete))
        for word in re.findall(r"\w+", re.sub(r"^f16(?!vec|mat).*", "float16_t", concrete)):
            components = components_of(word)
            if components and components[0].extension:
                extensions.add(components[0].extension)
        return concrete

    def declare(self, name: str, declaration: str) -> str:
        """A global that calls share: its name must tell all about it."""
        name = re.sub(r"[\W_]+", "_", name).strip("_")
        self.call.declarations.append(declaration.replace("NAME", name))
        return name

    def local(self, type_name: str, name: str) -> str:
        has_precision = re.fullmatch(
            r"float|u?int|[iu]?vec\d|mat\d(x\d)?|vector<(float|u?int),.*", type_name
        )
        precision = ""
        if self.kind is Arguments.MIXED and has_precision and self.setting.target:
            precision = self.chance.choice(["", "lowp ", "mediump ", "highp "])
        self.call.statements.append(f"{precision}{type_name} the_{name};")
        return f"the_{name}"

    def uniform(self, type_name: str, *layout: str, memory: str = "") -> str:
        layouts = [*layout, "binding = SLOT"] if self.setting.target else layout
        qualifiers = f"layout({', '.join(layouts)}) " if layouts else ""
        declaration = f"{qualifiers}uniform {memory} {type_name} NAME;"
        return self.declare(f"the {type_name} {' '.join(layout)} {memory}", declaration)

    def image(self, type_name: str, texel: str, image_class: str) -> str:
        precision = self.chance.choice(["mediump", "highp"]) if self.setting.is_es else ""
        if image_class == "attachmentEXT":
            declaration = f"layout(location = SLOT) tileImageEXT highp {type_name} NAME;"
            return self.declare(f"the {type_name}", declaration)
        if image_class == "subpassInput":
            return self.uniform(type_name, "input_attachment_index = 0", memory=precision)
        if image_class != "image":
            return self.uniform(type_name, memory=precision)
        image_format = IMAGE_FORMATS[texel]
        if "Atomic" in self.overload.name and self.overload.result.startswith("f16vec"):
            image_format = "rg16f" if self.overload.result == "f16vec2" else "rgba16f"
        return self.uniform(type_name, image_format, memory=precision)

    def in_buffer(self, type_name: str) -> str:
        block = f"layout(binding = SLOT, std430) buffer NAME_block {{ {type_name} NAME; }};"
        return self.declare(f"stored {type_name}", block)

    def interpolant(self, type_name: str) -> str:
        qualifier = "flat" if type_name.startswith("d") or "double" in type_name else ""
        if self.overload.name.endswith("AMD"):
            qualifier = "__explicitInterpAMD"
        declaration = f"layout(location = 4 * SLOT) {qualifier} in {type_name} NAME;"
        return self.declare(f"input {type_name}", declaration)

    def located(self, parameter_name: str) -> None:
        """Declares the variable at the location that the argument names."""
        vendor = "NV" if "GL_NV_ray_tracing" in self.call.extensions else "EXT"
        storage = {"payload": f"rayPayload{vendor}", "callable": f"callableData{vendor}"}.get(
            parameter_name,
            "hitObjectAttribute" + ("NV" if self.overload.name.endswith("NV") else "EXT"),
        )
        self.declare(f"the {storage}", f"layout(location = 0) {storage} vec4 NAME;")

    def value(self, type_name: str, name: str, is_constant: bool) -> str:
        for function, parameter, literals in RESTRICTED:
            if re.fullmatch(parameter, name) and re.search(function, self.overload.name):
                return constant(type_name, self.chance, literals)
        choice = {Arguments.RUN_TIME: 0, Arguments.CONSTANT: 1}.get(self.kind)
        choice = self.chance.randrange(3) if choice is None else choice
        if is_constant or (choice == 1 and components_of(type_name)):
            return constant(type_name, self.chance)
        if choice == 2 and type_name in SCALARS and self.setting.target:
            declaration = f"layout(constant_id = SLOT) const {type_name} NAME = {type_name}(1);"
            return self.declare(f"specialized {type_name}", declaration)
        return self.local(type_name, name)

    def argument(self, parameter: Parameter) -> str:
        name = parameter.name
        if parameter.type == "string":
            return '"%d and %v2f"'
        if parameter.type == "function":
            self.call.extensions.update(CALLBACKS[name].extensions)
            component = self.concrete("component", name)
            declaration = CALLBACKS[name].text.replace("COMPONENT", component)
            return self.declare(f"{name} {component}", declaration)
        type_name = self.concrete(parameter.type, name)
        if match := IMAGE.fullmatch(type_name):
            return self.image(type_name, match[1], match[2])
        if type_name == "accelerationStructureEXT" and "GL_NV_ray_tracing" in self.call.extensions:
            type_name = "accelerationStructureNV"
        if type_name.startswith(("accelerationStructure", "atomic_uint", "tensorARM")):
            return self.uniform(type_name)
        if name == "place" or type_name.endswith("[]"):
            return self.in_buffer(type_name)
        if name == "interpolant":
            return self.interpolant(type_name)
        if name in ("payload", "attribute", "callable"):
            self.located(name)
        if parameter.is_written:
            return self.local(type_name, name)
        return self.value(type_name, name, parameter.is_constant)

    def enable_extensions(self) -> None:
        name, extensions = self.overload.name, self.call.extensions
        extensions.update(self.family_chance.choice(group) for group in self.overload.extensions)
        if any(parameter.name == "semantics" for parameter in self.overload.parameters):
            extensions.add("GL_KHR_memory_scope_semantics")
        has_bias = any(parameter.name == "bias" for parameter in self.overload.parameters)
        if has_bias and self.setting.stage is Stage.comp and self.kind is Arguments.RUN_TIME:
            extensions.add("GL_KHR_compute_shader_derivatives")
        if any(each.endswith("compute_shader_derivatives") for each in extensions):
            vendor = "NV" if "GL_NV_compute_shader_derivatives" in extensions else "KHR"
            self.declare("", f"layout(derivative_group_linear{vendor}) in;")
        if "samplerExternalOES" in self.overload.types:
            extensions.add("GL_OES_EGL_image_external")
        if "Interlock" in name:
            extensions.add("GL_ARB_fragment_shader_interlock")
        if name == "endInvocationInterlockARB":
            self.call.statements.append("beginInvocationInterlockARB();")

    def write(self) -> Call:
        overload = self.overload
        self.enable_extensions()
        arguments = [self.argument(parameter) for parameter in overload.parameters]
        if overload.is_variadic and overload.parameters[0].type == "string":
            arguments += [self.value("int", "first", False), self.value("vec2", "second", False)]
        expression = f"{overload.name}({', '.join(arguments)});"
        # The type of what createTensorLayoutNV and its like return depends on their arguments.
        if overload.result != "void" and not overload.name.startswith("createTensor"):
            expression = f"{self.concrete(overload.result, 'returned')} returned = {expression}"
        self.call.statements.append(expression)
        return self.call


def shader_of(calls: list[Call], setting: Setting) -> str:
    extensions = {extension for call in calls for extension in call.extensions}
    declarations = dict.fromkeys(text for call in calls for text in call.declarations)
    body = [f"    {{ {' '.join(call.statements)} }}" for call in calls]
    return setting.shader(extensions, list(declarations), body)
