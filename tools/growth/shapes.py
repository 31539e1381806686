"""Each shape is a valid input that has n of one thing, and whose size is linear in n."""

from collections.abc import Callable
from dataclasses import dataclass, field

MAIN = "shape.comp"


@dataclass(frozen=True)
class Input:
    files: dict[str, str]
    arguments: list[str] = field(default_factory=lambda: [MAIN])


@dataclass(frozen=True)
class Shape:
    name: str
    make: Callable[[int], Input]
    small: int = 1000  # the large size is ten times this
    flags: str = "-V"
    levels: tuple[str, ...] = ("", "-O")


def repeat(n: int, pattern: str, separator: str = "\n") -> str:
    """In the pattern, <i> is the index, and <j> is one more."""
    return separator.join(
        pattern.replace("<i>", str(i)).replace("<j>", str(i + 1)) for i in range(n)
    )


def shader(declarations: str = "", statements: str = "", extensions: str = "") -> str:
    """The statements have `f` and `n`, which no optimizer knows, and `f` is their result."""
    head = "".join(f"#extension GL_{name} : require\n" for name in extensions.split())
    return f"""#version 460
{head}layout(binding = 0) buffer Data {{ int number; float values[]; }} data;
{declarations}
void main() {{
int n = data.number;
float f = data.values[n];
{statements}
data.values[n] = f;
}}
"""


def source(declarations: str = "", statements: str = "", extensions: str = "") -> Input:
    return Input({MAIN: shader(declarations, statements, extensions)})


def each(
    declaration: str, statement: str, first: str = "", extensions: str = ""
) -> Callable[[int], Input]:
    """n declarations and n statements, after the declaration `first`."""
    return lambda n: source(f"{first}\n{repeat(n, declaration)}", repeat(n, statement), extensions)


def table(n: int) -> str:
    return f"const float table[] = {{{repeat(n, '<i>.125', ', ')}}};"


def members(n: int) -> Input:
    block = f"layout(binding = 1) buffer Wide {{ {repeat(n, 'float m<i>;')} }};"
    return source(block, repeat(n, "f *= m<i>;"))


def scopes(n: int) -> Input:
    inward = repeat(12, "{ float outer = f; float f = outer * <j>.5;")
    return source("", f"{inward} data.values[1] += f; {'}' * 12}\n" * n)


def call_chain(n: int) -> Input:
    links = repeat(n, "float link<j>(float v) { return link<i>(v) * v; }")
    return source(f"float link0(float v) {{ return -v; }}\n{links}", f"f = link{n}(f);")


def precise_chain(n: int) -> Input:
    steps = repeat(n, "float p<j> = p<i> * p<i> - f;")
    return source("", f"float p0 = f;\n{steps}\nprecise float last = p{n};\nf = last;")


def includes(n: int, first_line: str = "") -> Input:
    headers = {f"h{i}.h": f"{first_line}\nconst float c{i} = {i}.5;\n" for i in range(n)}
    text = shader(repeat(n, '#include "h<i>.h"'), "f *= c0;", "GOOGLE_include_directive")
    return Input({MAIN: text, **headers})


def shared_header(n: int) -> Input:
    guarded = f"#ifndef COMMON\n#define COMMON\n{repeat(n, 'const int common<i> = <i>;')}\n#endif\n"
    return Input({**includes(n, '#include "common.h"').files, "common.h": guarded})


def include_folders(n: int) -> Input:
    text = shader('#include "last.h"', "", "GOOGLE_include_directive")
    files = {MAIN: text, f"folder{n - 1}/last.h": "\n"}
    return Input(files, [*(f"-Ifolder{i}" for i in range(n)), MAIN])


def uniform_flags(n: int) -> Input:
    files = each("uniform float u<i>;", "f *= u<i>;")(n).files
    return Input(files, [*(f"-uu{i}:{i}" for i in range(n)), MAIN])


def units(n: int) -> Input:
    files = {
        f"u{i}.comp": f"#version 460\nfloat unit{i}(float v) {{ return v + {i}.5; }}\n"
        for i in range(n)
    }
    # A unit's tables of names grow until the compile has 2,048, so the first unit brings those.
    names = f"#define NAMES {repeat(2048, 'n<i>', ' ')}"
    files = each("float unit<i>(float);", "f = unit<i>(f);", names)(n).files | files
    return Input(files, list(files))


def payloads(n: int) -> Input:
    make = each(
        "layout(location = <i>) rayPayloadEXT float p<i>;",
        "traceRayEXT(scene, 0, 1, 0, 0, 0, vec3(f), 0, vec3(1), 9, <i>);",
        "layout(binding = 1) uniform accelerationStructureEXT scene;",
        "EXT_ray_tracing",
    )
    return Input(make(n).files, ["-S", "rgen", MAIN])


def nested_members(n: int) -> Input:
    inner = f"struct Inner {{ {repeat(n, 'float m<i>;')} }};"
    block = "layout(binding = 1) uniform Outer { Inner inner; };"
    return source(f"{inner}\n{block}", repeat(n, "f *= inner.m<i>;"))


SPECIALIZED = "layout(constant_id = 0) const int base = 2;"
PLAIN = ("",)

CODE = [
    Shape("statements", each("", "f = cos(f * data.values[2]) - f;")),
    Shape("builtin-calls", each("", "f = smoothstep(0, 2, min(pow(f, 3), f));")),
    Shape("branches", each("", "if (f < data.values[2]) f += f; else f = 1.0 / f;")),
    Shape("loops", each("", "for (int i = n; i > 0; i--) f *= data.values[i];"), 500),
    Shape(
        "switch",
        lambda n: source("", f"switch (n) {{{repeat(n, 'case <i>: f *= <i>.5; break;')}}}"),
    ),
    Shape("else-if", lambda n: source("", repeat(n, "if (n == <i>) f *= <i>.5;", " else ")), 100),
    Shape("operator-chain", lambda n: source("", f"f = {repeat(n, 'data.values[<i>]', ' - ')};")),
    Shape("locals", each("", "float l<i> = f - <i>.5; f *= l<i>;")),
    Shape("scopes", scopes, 200),
    Shape("precise-chain", precise_chain),
    Shape("functions", each("float g<i>(float v) { return v / (v + <i>.5); }", "f = g<i>(f);")),
    Shape("call-chain", call_chain),
    Shape(
        "overloads",
        each("struct T<i> { float v; }; float g(T<i> t) { return -t.v; }", "f *= g(T<i>(f));"),
    ),
    Shape(
        "converting-overloads",
        each("float a<i>[<j>]; float g(float[<j>] a, float v) { return v; }", "f *= g(a<i>, n);"),
    ),
]

DATA = [
    Shape("constants", each("", "f *= <i>.75;"), 2000),
    Shape("vector-constants", each("", "f = distance(vec2(f), vec2(<i>.5, 3));")),
    Shape("constant-table", lambda n: source(table(n), "f = table[n];"), 5000),
    Shape("table-lookups", lambda n: source(table(n), repeat(n, "f *= table[n + <i>];"))),
    Shape("specialized", each("layout(constant_id = <i>) const int s<i> = 2;", "f *= s<i>;")),
    Shape("specialized-expressions", each("", "f *= base * <i>;", SPECIALIZED)),
    Shape("globals", each("float g<i> = <i>.5;", "f *= g<i>;")),
    Shape("structs", each("struct T<i> { int a; float b; };", "f *= T<i>(n, f).b;")),
    Shape("arrays", each("shared float a<i>[<j>];", "f *= a<i>[n];")),
    Shape("members", members),
    Shape("blocks", each("layout(binding = <j>) buffer B<i> { float m<i>; };", "f *= m<i>;")),
    Shape(
        "blocks-of-one-struct",
        each(
            "layout(binding = <j>) buffer B<i> { Common m<i>; };",
            "f *= m<i>.b;",
            "struct Common { mat2 a; float b; };",
        ),
    ),
    Shape(
        "reference-types",
        each(
            "layout(buffer_reference) buffer R<i> { float v; };",
            "f *= R<i>(uvec2(n)).v;",
            extensions="EXT_buffer_reference EXT_buffer_reference_uvec2",
        ),
        500,
        levels=("", "-O", "-gV"),
    ),
    Shape(
        "spirv-types",
        each(
            "",
            "spirv_type(id = 21, <j>, 0) t<i>;",
            extensions="EXT_spirv_intrinsics",
        ),
        levels=PLAIN,
    ),
    Shape(
        "spirv-instructions",
        each(
            "spirv_instruction(id = 127) float g<i>(float v);",
            "f = g<i>(f);",
            extensions="EXT_spirv_intrinsics",
        ),
        levels=PLAIN,
    ),
    Shape("ray-payloads", payloads, 400, "--target-env vulkan1.2"),
    Shape("reflected-members", nested_members, flags="-V -q", levels=PLAIN),
]

# The optimizer sees nothing of these.
TEXT = [
    Shape("macros", each("#define SCALE<i>(v) (<i>.5 * (v))", "f = SCALE<i>(f);"), levels=PLAIN),
    Shape(
        "conditionals",
        each("", "#if defined NONE || (<i> & 1)\nf = -f;\n#elif 1\nf *= f;\n#endif"),
        levels=PLAIN,
    ),
    Shape("comments", each("", "/* The first line\n * and the second. */ // <i>"), levels=PLAIN),
    Shape("includes", includes, 400, levels=PLAIN),
    Shape("shared-header", shared_header, 400, levels=PLAIN),
    Shape("include-folders", include_folders, levels=PLAIN),
    Shape("uniform-flags", uniform_flags, 400, "-G --aml", PLAIN),
    Shape("units", units, 300, "-V -l", PLAIN),
]

SHAPES = [*CODE, *DATA, *TEXT]
