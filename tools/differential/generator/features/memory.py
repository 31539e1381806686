"""Layouts, addresses and the memory model."""

from ...program import Stage
from ..templates import Table
from .feature import Feature

SCOPE = "gl_Scope$(Device|Workgroup|Subgroup)"
STORAGE = "gl_StorageSemantics$(Buffer|Shared|Image)"

MEMORY = [
    Feature("scalar layout", 0.25, "GL_EXT_scalar_block_layout", 310, vulkan_minor=0),
    Feature(
        "references",
        0.15,
        "GL_EXT_buffer_reference GL_EXT_buffer_reference_uvec2",
        320,
        450,
        vulkan_minor=0,
        declarations="uvec2 address;",
    ),
    Feature(
        "nonuniform",
        0.15,
        "GL_EXT_nonuniform_qualifier",
        desktop_version=450,
        vulkan_minor=0,
        table=Table("biuf T nonuniformEXT($T)"),
    ),
    Feature(
        "scopes",
        0.3,
        "GL_KHR_memory_scope_semantics",
        320,
        450,
        vulkan_minor=1,
        stages=(Stage.comp,),
        table=Table(f"""
iu:32/1 T atomicLoad($@T, {SCOPE}, {STORAGE}, gl_SemanticsAcquire)
iu:32/1 T atomic$(Add|Max|Exchange)($@T, $T, {SCOPE}, {STORAGE}, gl_SemanticsAcquireRelease)
iu:32/1 void atomicStore($@T, $T, {SCOPE}, {STORAGE}, gl_SemanticsRelease);
- void memoryBarrier({SCOPE}, {STORAGE}, gl_SemanticsAcquireRelease);
- void controlBarrier(gl_ScopeWorkgroup, {SCOPE}, {STORAGE}, gl_SemanticsAcquireRelease);
"""),
    ),
    Feature(
        "memory model",
        0.7,
        es_version=320,
        vulkan_minor=2,  # before, glslang copies the parts of a struct without memory operands
        needs="scopes",
        declarations="#pragma use_vulkan_memory_model",
    ),
    Feature(
        "storage buffer class",
        0.1,
        es_version=310,
        vulkan_minor=0,
        declarations="#pragma use_storage_buffer",
    ),
    Feature(
        "float atomics",
        0.3,
        "GL_EXT_shader_atomic_float",
        desktop_version=450,
        vulkan_minor=0,
        needs="atomics",
        table=Table("- float atomic$(Add|Exchange)($@float, $float)"),
    ),
    Feature(
        "address arithmetic",
        0.4,
        "GL_EXT_buffer_reference2 GL_EXT_shader_explicit_arithmetic_types_int64",
        desktop_version=450,
        needs="references",
        # glslang takes any two objects that no variable names for one, and so for precise.
        excludes=("narrow storage", "precise"),
        declarations="""layout(buffer_reference$(|, buffer_reference_align = 8)) buffer Cell {
vec2 value;
int count;
};
Cell cell, other;""",
        table=Table("""
- vec2 $(cell|cell[$int]|other[1]).value
- int (cell $(+|-) $($int|$uint)).count
- int int(cell - other)
- bool (uint64_t(cell) $(==|!=|<) uint64_t(other))
- uvec2 uvec2(cell)
- void cell $(+=|-=) $int;
- void cell = Cell(uint64_t(other) + $uint);
- void cell[$uint].value $(=|*=) $~vec2;
"""),
    ),
    Feature(
        "shared blocks",
        0.05,
        "GL_EXT_shared_memory_block",
        desktop_version=450,
        vulkan_minor=2,
        stages=(Stage.comp,),
        excludes=("memory model",),
        variables="vec3 corner, float[4] overlay.floats",
        declarations="""shared First { vec3 corner; };
layout($(std430|std140)) shared Second { float floats[4]; } overlay;""",
    ),
    Feature(
        "workgroup arrays",
        0.25,
        es_version=310,
        stages=(Stage.comp,),
        excludes=("shared blocks", "memory model"),
        variables="float[1+] partial, uvec2[1+] histogram",
        declarations="""shared float partial[gl_WorkGroupSize.x$(| * gl_WorkGroupSize.y| + 1u)];
shared uvec2 histogram[gl_WorkGroupSize[0]$(| / 2u + 1u)];""",
    ),
    Feature(
        "plain uniforms",
        0.6,
        is_for_opengl=True,
        declarations="""layout(location = 1) uniform vec3 tint;
layout(location = 4) uniform mat3 bones[2];
layout(location = 20) uniform bool enabled;
layout(binding = 0$(|, offset = 4)) uniform atomic_uint tally;""",
        table=Table("""
- vec3 tint
- mat3 bones[$uint % 2u]
- bool enabled
- uint atomicCounter$(|Increment|Decrement)(tally)
"""),
    ),
]
