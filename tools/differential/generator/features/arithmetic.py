"""Types of numbers beyond those that every version has."""

from ..templates import Table
from ..types import DOUBLE, HALF, INT8, INT16, INT64, UINT8, UINT16, UINT64
from .feature import Feature

ARITHMETIC_TYPES = "GL_EXT_shader_explicit_arithmetic_types"

ARITHMETIC = [
    Feature(
        "double",
        0.2,
        scalars=(DOUBLE,),
        table=Table("""
- double packDouble2x32($uvec2)
- uvec2 unpackDouble2x32($double)
"""),
    ),
    Feature(
        "float16",
        0.15,
        f"{ARITHMETIC_TYPES}$(|_float16)",
        320,
        450,
        scalars=(HALF,),
        table=Table("""
- uint packFloat2x16($f16vec2)
- f16vec2 unpackFloat2x16($uint)
"""),
    ),
    Feature("int8", 0.1, f"{ARITHMETIC_TYPES}$(|_int8)", 320, 450, scalars=(INT8, UINT8)),
    Feature("int16", 0.1, f"{ARITHMETIC_TYPES}$(|_int16)", 320, 450, scalars=(INT16, UINT16)),
    Feature(
        "int64",
        0.12,
        f"{ARITHMETIC_TYPES}$(|_int64)",
        desktop_version=450,
        scalars=(INT64, UINT64),
        table=Table("""
- uint64_t packUint2x32($uvec2)
- ivec2 unpackInt2x32($int64_t)
"""),
    ),
    Feature(
        "bit casts",
        0.5,
        ARITHMETIC_TYPES,
        desktop_version=450,
        needs="int16",
        table=Table("""
- uint pack32($u16vec2)
- i16vec2 unpack16($int)
- uint packUint2x16($u16vec2)
"""),
    ),
    Feature(
        "narrow storage",
        0.12,
        "GL_EXT_shader_16bit_storage GL_EXT_shader_8bit_storage",
        320,
        450,
        vulkan_minor=0,
        excludes=("float16", "int8", "int16", "int64"),
        # `wide` keeps what is narrowed from being a constant, which glslang gets wrong.
        declarations="""struct Packed { float16_t scale; uint8_t bytes[4]; i16vec2 pair; };
layout(BINDING, std430) buffer Narrow { float wide; f16vec4 halves[4]; Packed packs[]; } narrow;""",
        table=Table("""
- float float(narrow.packs[$uint % 64u].scale)
- vec4 vec4(narrow.halves[$uint % 4u])
- float float(narrow.halves[$uint % 4u].$(x|w))
- uint uint(narrow.packs[$(0|$uint % 64u)].bytes[$uint % 4u])
- int int(narrow.packs[1].bytes[2])
- ivec2 ivec2(narrow.packs[$uint % 64u].pair)
- void narrow.halves[$uint % 4u] = narrow.halves[0];
- void narrow.packs[$uint % 64u].scale = float16_t(narrow.wide * $float);
- void narrow.packs[$uint % 64u].bytes[1] = uint8_t(uint(narrow.wide) + $uint);
- void narrow.packs[$uint % 64u].pair = i16vec2(int(narrow.wide) + $ivec2);
- void narrow.halves[1] = f16vec4(narrow.wide * $vec4);
"""),
    ),
    Feature(
        "bfloat16",
        0.03,
        "GL_EXT_bfloat16",
        desktop_version=450,
        vulkan_minor=1,
        declarations="layout(BINDING) buffer Brains { bf16vec2 pair; bfloat16_t weights[]; };",
        table=Table("""
- float float(weights[$uint % 64u])
- vec2 vec2($(pair|pair.yx))
- void weights[$uint % 64u] = bfloat16_t($float);
- void pair = bf16vec2($vec2);
"""),
    ),
    Feature(
        "long vectors",
        0.04,
        "GL_EXT_long_vector",
        desktop_version=450,
        vulkan_minor=1,
        declarations="vector<float, 6> six, sixes[2];",
        table=Table("""
- void $(six|sixes[$uint % 2u]) $(=|+=|*=) $(sixes[0]|six * $float|-six|six / sixes[1]);
- void six = $(abs|sqrt|floor)(vector<float, 6>($($float|$vec4, $vec2|$vec3, $ivec3)));
- void six[$uint % 6u] $(=|-=) $~float;
- float $(six|sixes[1])[$uint % 6u]
- void six = modf($(six|sixes[0]|-six), sixes[$(0|1)]);
- float dot(six, sixes[$uint % 2u])
"""),
    ),
    Feature(
        "integer dot products",
        0.04,
        "GL_EXT_integer_dot_product",
        desktop_version=450,
        vulkan_minor=1,
        table=Table("""
iu:32/234 S dotEXT($T, $T)
- int dotPacked4x8EXT($int, $($int|$uint))
"""),
    ),
]
