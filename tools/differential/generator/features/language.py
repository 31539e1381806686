"""Features of the core language. Those that are only a name are asked for where they apply."""

from .. import builtins
from ..templates import Table
from .feature import Feature

LANGUAGE = [
    Feature("structs", 0.6, es_version=310),
    Feature("arrays", 0.6, es_version=310),
    Feature("matrices", 0.5, es_version=310, table=builtins.MATRICES),
    Feature("conversions", 0.6),
    Feature("side effects", 0.5, es_version=310),
    Feature("extreme values", 0.3, es_version=310),
    Feature("precision", 0.4, es_version=310),
    Feature("precise", 0.25, es_version=320),
    Feature("specialization", 0.3, es_version=310),
    Feature("macros", 0.25, es_version=310),
    Feature("textures", 0.3, es_version=310),
    Feature("images", 0.2, es_version=320),
    Feature("initializer lists", 0.4),
    Feature("fma", 0.2, es_version=320, table=Table("f T fma($T, $T, $T)")),
    Feature("integer mix", 0.1, "", 310, 450, table=Table("biu T mix($T, $T, $B)")),
    Feature(
        "atomics",
        0.25,
        es_version=310,
        table=Table("""
iu:32/1 T atomic$(Add|Min|Max|And|Or|Xor|Exchange)($@T, $T)
iu:32/1 T atomicCompSwap($@T, $T, $T)
iu:32/1 void atomicAdd($@T, $T);
- void memoryBarrier$(|Buffer|Image)();
"""),
    ),
    Feature(
        "implicit sizes",
        0.08,
        declarations="float grown[]; ivec2 counted[][2];",
        table=Table("""
- float grown[$(0|1|5)]
- ivec2 counted[$(0|2)][$uint % 2u]
- void grown[$(0|3)] $(=|+=) $~float;
"""),
    ),
    Feature(
        "opaque parameters",
        0.08,
        vulkan_minor=0,
        declarations="""layout(BINDING) uniform $(|mediump )sampler2D atlas[2];
layout(BINDING) uniform writeonly image2D canvas;
vec4 look(const sampler2D s, vec2 at) { return textureLod(s, at, 0.0); }
vec4 look(sampler2D all[2], int i) { return look(all[i], vec2(i)); }
void paint(writeonly image2D i, vec4 c) { imageStore(i, ivec2(c), c); }""",
        table=Table("""
- vec4 look($(atlas, $int|atlas[$uint % 2u], $vec2))
- void paint(canvas, $~vec4);
"""),
    ),
    Feature(
        "anonymous structs",
        0.05,
        es_version=310,
        declarations="struct { vec2 at; int ranks[2]; } first, second;",
        table=Table("""
- void $(first = second|second.ranks = first.ranks|first.at = $~vec2);
- bool (first $(==|!=) second)
- vec2 ($bool ? first : second).at
"""),
    ),
]
