"""What a program may or may not use. Each takes a random few, so that rare mixtures come up."""

from dataclasses import dataclass, field

from ..program import Stage
from . import builtins
from .context import Context
from .templates import Table
from .types import DOUBLE, HALF, INT8, INT16, INT64, UINT8, UINT16, UINT64, Scalar

ARITHMETIC_TYPES = "GL_EXT_shader_explicit_arithmetic_types"
SUBGROUP = "GL_KHR_shader_subgroup"
SCOPE = "gl_Scope$(Device|Workgroup|Subgroup)"
STORAGE = "gl_StorageSemantics$(Buffer|Shared|Image)"
COOPERATIVE = "coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUse{}>"
ACCUMULATOR = COOPERATIVE.format("Accumulator")


@dataclass
class Feature:
    name: str
    probability: float
    extensions: str = ""
    es_version: int | None = None  # the first that has it
    desktop_version: int = 430
    vulkan_minor: int = -1
    stages: tuple[Stage, ...] = tuple(Stage)
    needs: str | None = None  # an earlier feature
    scalars: tuple[Scalar, ...] = ()
    declarations: str = ""  # with holes, and BINDING for the next free one
    table: Table = field(default_factory=Table)

    def is_possible(self, context: Context) -> bool:
        version = self.es_version if context.is_es else self.desktop_version
        return (
            version is not None
            and context.version >= version
            and context.target.vulkan_minor >= self.vulkan_minor
            and context.stage in self.stages
            and (self.needs is None or self.needs in context.features)
        )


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
]

SCALAR_TYPES = [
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
]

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
        0.15,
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
]

EXTENSIONS = [
    Feature("attributes", 0.2, "GL_EXT_control_flow_attributes", 310),
    Feature("null initializers", 0.05, "GL_EXT_null_initializer", 310),
    Feature(
        "replicated composites",
        0.05,
        es_version=310,
        vulkan_minor=1,
        declarations="#pragma use_replicated_composites",
    ),
    Feature(
        "subgroups",
        0.15,
        " ".join(
            f"{SUBGROUP}_{part}"
            for part in ("vote", "ballot", "arithmetic", "shuffle", "clustered", "quad")
        ),
        310,
        vulkan_minor=1,
        table=Table("""
- bool subgroup$(All|Any)($bool)
- bool subgroupElect()
- uint gl_Subgroup$(Size|InvocationID)
- uvec4 gl_Subgroup$(Eq|Lt)Mask
- uvec4 subgroupBallot($bool)
- uint subgroupBallot$(BitCount|ExclusiveBitCount|FindLSB)($uvec4)
biuf:32 bool subgroupAllEqual($T)
biuf:32 T subgroup$(BroadcastFirst|QuadSwapHorizontal)($T)
biuf:32 T subgroup$(Broadcast|QuadBroadcast)($T, $(0u|1u|3u))
biuf:32 T subgroupShuffle$(|Xor)($T, $uint)
iuf:32 T subgroup$(|Inclusive|Exclusive)$(Add|Mul|Min|Max)($T)
biu:32 T subgroup$(|Inclusive)$(And|Or|Xor)($T)
iuf:32 T subgroupClusteredAdd($T, $(2u|4u))
- void subgroup$(Barrier|MemoryBarrier)();
"""),
    ),
    Feature(
        "demote",
        0.2,
        "GL_EXT_demote_to_helper_invocation GL_EXT_terminate_invocation",
        310,
        vulkan_minor=0,
        stages=(Stage.frag,),
        table=Table("""
- bool helperInvocationEXT()
- void $(demote|terminateInvocation);
"""),
    ),
    Feature(
        "printf",
        0.05,
        "GL_EXT_debug_printf",
        310,
        vulkan_minor=0,
        table=Table('iuf void debugPrintfEXT("$(%f|a %d\\n)", $T$(|, $T));'),
    ),
    Feature(
        "expectations",
        0.04,
        "GL_EXT_expect_assume",
        vulkan_minor=0,
        table=Table("""
biu:32 T expectEXT($T, $T)
- void assumeEXT($bool);
"""),
    ),
    Feature(
        "intrinsics",
        0.04,
        "GL_EXT_spirv_intrinsics",
        vulkan_minor=0,
        declarations="""spirv_instruction(id = 129) vec2 rawAdd(vec2 a, vec2 b);
spirv_instruction(set = "GLSL.std.450", id = 35) float rawModf(float x, spirv_by_reference float i);
spirv_instruction(id = 81) float rawExtract(vec4 v, spirv_literal int index);""",
        table=Table("""
- vec2 rawAdd($vec2, $~vec2)
- float rawExtract($vec4, $(0|3))
"""),
    ),
    Feature(
        "ray queries",
        0.1,
        "GL_EXT_ray_query",
        desktop_version=460,
        vulkan_minor=2,
        declarations="""layout(BINDING) uniform accelerationStructureEXT world;
rayQueryEXT query;""",
        table=Table("""
- void rayQueryInitializeEXT(query, world, 0u, $~uint, $vec3, 0.0, $vec3, $~float);
- void rayQuery$(Terminate|ConfirmIntersection)EXT(query);
- bool rayQueryProceedEXT(query)
- float rayQueryGetIntersectionTEXT(query, $=bool)
- uint rayQueryGetIntersectionTypeEXT(query, $(true|false))
- mat4x3 rayQueryGetIntersectionObjectToWorldEXT(query, true)
"""),
    ),
    Feature(
        "cooperative matrices",
        0.4,
        "GL_KHR_cooperative_matrix",
        desktop_version=450,
        vulkan_minor=1,
        needs="memory model",
        declarations=f"""{COOPERATIVE.format("A")} tileA;
{COOPERATIVE.format("B")} tileB;
{ACCUMULATOR} tile, tiles[2];
layout(BINDING) buffer TileData {{ float tileData[]; }};""",
        table=Table(f"""
- void coopMat$(Load|Store)($(tile|tileA|tiles[1]), tileData, $=uint, $uint, $(0|1));
- void $(tile|tiles[$uint % 2u]) = coopMatMulAdd(tileA, tileB, $(tile|tiles[0]|-tile));
- void tile $(=|+=|-=|*=|/=) $(tiles[1]|tile * $float|tile + tiles[0]|$bool ? tile : tiles[0]);
- void tile = {ACCUMULATOR}($float);
- void tile[$uint % 4u] $(=|+=|*=) $float;
- float $(tile|tiles[1])[$uint % 4u]
- int tile.length()
"""),
    ),
]

FEATURES = LANGUAGE + SCALAR_TYPES + MEMORY + EXTENSIONS
