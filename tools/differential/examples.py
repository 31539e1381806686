"""A program for each excuse. An excuse that its program no longer needs must go."""

import argparse

from .excuses import KINDS, excuse_for
from .judge import Judge, Libraries
from .program import Program, Stage, Target

REFERENCE = "layout(buffer_reference, std430) buffer R { vec4 v; float f; R next; };"
SPECIALIZED = "layout(constant_id = 0) const int k0 = 1;"
FLAGS = (
    "layout(constant_id = 0) const bool k0 = true; layout(constant_id = 1) const bool k1 = true;"
)
BOOLS = "layout(binding = 1) buffer B { bvec2 stored[2]; };"
INVARIANT = "struct S { vec4 v; }; layout(location = 0) invariant out S s; S f() { return s; }"


def example(
    declarations: str,
    statements: str,
    extensions: str = "",
    target: Target = Target.VULKAN_1_0,
    stage: Stage = Stage.comp,
    version: str = "460",
) -> Program:
    """The statements have the variables `i`, `x` and `v`, which are in a buffer."""
    lines = [
        f"#version {version}",
        *(f"#extension GL_{name} : require" for name in extensions.split()),
        "precision highp float;",
        "layout(binding = 0) buffer Data { int i; float x; ivec4 v; };",
        declarations,
        f"void main() {{\n{statements}\n}}\n",
    ]
    return Program("\n".join(lines), stage, target)


def with_references(declarations: str, statements: str) -> Program:
    head = (
        f"layout(buffer_reference) buffer R;\n{REFERENCE} layout(binding = 1) buffer P {{ R p; }};"
    )
    extensions = "EXT_buffer_reference2 EXT_shader_explicit_arithmetic_types"
    return example(f"{head}\n{declarations}", statements, extensions)


MATRICES = "KHR_cooperative_matrix KHR_memory_scope_semantics"
MATRIX = "coopmat<{}, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA>"
TYPES = "EXT_shader_explicit_arithmetic_types"

EXAMPLES = {
    "a lost NonUniform or NoContraction": example("", "precise float p = (vec2(x) * x).y; x = p;"),
    "an argument that is evaluated too late": example(
        "int f(int a, int b) { return a - b; }", "int n = i; i = f(n, n++);"
    ),
    "an overstated alignment": with_references(
        "layout(buffer_reference) buffer Q { mat3x4 m; };", "modf(vec2(x), Q(p).m[2].zx);"
    ),
    "a specialization constant that branches": example(
        f"{FLAGS} const bool k2 = k0 || (k1 && k0);", "if (k2) i++;"
    ),
    "% by a multiple of 2**32": example(
        "layout(binding = 1) buffer B { int64_t w; };", "w = 0x300000001l % 0x200000000l;", TYPES
    ),
    "precise through an array of structs": example(
        "struct S0 { float a; float b; };",
        "S0 s[2] = S0[2](S0(x * x, x + x), S0(x - x, x / x)); precise float p = s[i].b; x = p;",
    ),
    "?: on an invariant struct, for OpenGL": example(
        INVARIANT, "s = i > 0 ? s : f();", "", Target.OPENGL, Stage.vert
    ),
    "invalid code that is dead": example(
        BOOLS, "bvec2 own[2]; return; i = int(own == stored);", "", Target.VULKAN_1_3
    ),
    "a hang or crash on precise": with_references(
        "", "R r = p; r = r.next; precise float f = r.f; x = f;"
    ),
    "a wrong spirv_instruction, which both take on trust": example(
        "spirv_instruction(id = 129) int add(int a, int b);",
        "i = add(i, i);",
        "EXT_spirv_intrinsics",
    ),
    "bools between layouts": example(
        BOOLS, "bvec2 own[2]; i = int(own == stored);", "", Target.VULKAN_1_3
    ),
    "?: on arrays": example("", "vec2 a[2], b[2], c[2] = i > 0 ? a : b;"),
    "?: on cooperative matrices": example(
        "#pragma use_vulkan_memory_model",
        f"{MATRIX.format('float')} a, b, c = i > 0 ? a : b;",
        MATRICES,
        Target.VULKAN_1_3,
    ),
    "loading an array of a narrow type": example(
        "layout(location = 0) in int16_t a[2]; layout(location = 0) out int16_t b[2];",
        "b = a;",
        TYPES,
        stage=Stage.vert,
    ),
    "a variable for a value with a layout": example(
        "struct S { mat2 m; }; layout(binding = 1, row_major) buffer B { S a; S b; };",
        "x = (i > 0 ? a : v[i] > 0 ? b : a).m[0].x;",
        target=Target.VULKAN_1_3,
    ),
    "comparing specialized composites": example(
        f"{SPECIALIZED} const bool same = ivec2(k0, 1) == ivec2(1, k0);", "i = int(same);"
    ),
    "a const array of references as a parameter": with_references(
        "float f(const R rs[2]) { return rs[0].f; }", "x = f(R[](p, p));"
    ),
    "widening a specialized unsigned integer": example(
        "layout(constant_id = 0) const uint k = 1; const uint64_t wide = uint64_t(k);",
        "x = float(wide + i);",
        TYPES,
    ),
    "a specialized integer converted to a float": example(
        f"{SPECIALIZED} struct S {{ float a, b; }};",
        "S s = S(k0, k0);",
        "EXT_spec_constant_composites",
    ),
    "a specialization constant that is partly computed in a function": example(
        f"{FLAGS} const bool k2 = k0 || (k1 && k0); const bool k3 = !k2;", "i = int(k3);"
    ),
    "a built-in's output behind a reference": with_references("", "x = modf(x, p.f);"),
    "permuting a coherent vector": example(
        "#pragma use_vulkan_memory_model\nlayout(binding = 1) coherent buffer B { vec2 c; };",
        "c.yx = vec2(x, 1);",
        "KHR_memory_scope_semantics",
        Target.VULKAN_1_2,
    ),
    "a replicated subpass coordinate": example(
        "#pragma use_replicated_composites\n"
        "layout(binding = 1, input_attachment_index = 0) uniform subpassInput s;",
        "x = subpassLoad(s).x;",
        stage=Stage.frag,
    ),
    "an atomic on an indexed swizzle": example("", "atomicAdd(v.yx[i], 1);"),
    "?: on an invariant struct": example(INVARIANT, "s = i > 0 ? s : f();", stage=Stage.vert),
    "a narrow constant of dead code": example(
        "layout(binding = 1) buffer B { int16_t a; };", "for (;; a++) return;", TYPES
    ),
    "a narrow type of dead code": example("", "for (;;) {} i = int(int8_t(i));", TYPES),
    "a memory qualifier on a value": example("", "readonly int own = 0; i = own;"),
    "a depth texture as an argument": example(
        "layout(binding = 1) uniform texture2D t; layout(binding = 2) uniform samplerShadow s;\n"
        "int f(texture2D u) { return 1; }",
        "x = textureLod(sampler2DShadow(t, s), vec3(x), 0); i = f(t);",
    ),
    "indexing a vector that is a fragment output": example(
        "layout(location = 0) out vec4 color;", "color[i] = x;", stage=Stage.frag, version="310 es"
    ),
    "64-bit cooperative matrices": example(
        "#pragma use_vulkan_memory_model",
        f"{MATRIX.format('double')} a;",
        MATRICES,
        Target.VULKAN_1_3,
    ),
    "a local constant from a specialized one": example(SPECIALIZED, "const float c = k0; x = c;"),
    "an unsigned literal in #if": example("#if 1u\n#endif", ""),
    "64-bit integers in ESSL": example("", "i = int(int64_t(i) + 1l);", TYPES, version="320 es"),
    "a reference type's name as a later declarator": with_references("", "int a = 1, R = 2;"),
    "a list with items of another shape": example("", "mat2 m = {x, x};"),
    "a local constant with an id": example("", "layout(constant_id = 0) const int k = 1; i = k;"),
    "a crash on a reference that is constant, or an element under +=": with_references(
        "", "R a[2]; a[i++] += 1;"
    ),
}


def run(libraries: Libraries, _: argparse.Namespace) -> int:
    faults = [f"'{kind}' has no example" for kind in KINDS if kind not in EXAMPLES]
    with Judge(libraries) as judge:
        for kind, program in EXAMPLES.items():
            judgement = judge.judge(program, validate_same=True)
            if (excuse := excuse_for(judge, program, judgement)) != kind:
                found = f"'{excuse}'" if excuse else judgement.outcome.value
                faults.append(f"'{kind}' no longer fires: {found}\n  {judgement.detail[:300]}")
    print("\n".join([*faults, f"{len(KINDS)} excuses: {len(faults)} failed"]))
    return 1 if faults else 0
