"""Extensions that any stage, or nearly any, may use."""

from ...program import Stage
from ..templates import Table
from .feature import Feature

SUBGROUP = "GL_KHR_shader_subgroup"
COOPERATIVE = "coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUse{}>"
ACCUMULATOR = COOPERATIVE.format("Accumulator")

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
        "narrow subgroups",
        0.6,
        "GL_EXT_shader_subgroup_extended_types_int8 GL_EXT_shader_subgroup_extended_types_int16 "
        "GL_EXT_shader_subgroup_extended_types_int64 GL_EXT_shader_subgroup_extended_types_float16",
        desktop_version=450,
        needs="subgroups",
        table=Table("""
iuf T subgroup$(Add|InclusiveMax|BroadcastFirst)($T)
iuf T subgroupShuffleXor($T, $uint)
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
        0.5,
        "GL_KHR_cooperative_matrix",
        desktop_version=450,
        vulkan_minor=1,
        needs="memory model",
        declarations=f"""{COOPERATIVE.format("A")} tileA;
{COOPERATIVE.format("B")} tileB;
{ACCUMULATOR} tile, tiles[2];
layout(BINDING) buffer TileData {{ float tileData[]; }};""",
        table=Table(f"""
- void coopMat$(Load|Store)($(tile|tileA|tiles[1]), tileData, $=uint % 64u, $uint, $(0|1));
- void $(tile|tiles[$uint % 2u]) = coopMatMulAdd(tileA, tileB, $(tile|tiles[0]|-tile));
- void tile $(=|+=|-=|*=|/=) $(tiles[1]|tile * $float|tile + tiles[0]|$bool ? tile : tiles[0]);
- void coopMat$(Load|Store)(tileB, tileData, gl_LocalInvocationIndex * 16u, $=uint % 64u, $(0|1));
- void tile = $bool ? tile : tile;
- void tile = {ACCUMULATOR}($float);
- void tile[$uint % 4u] $(=|+=|*=) $float;
- float $(tile|tiles[1])[$uint % 4u]
- int tile.length()
"""),
    ),
    Feature(
        "specialized composites",
        0.1,
        "GL_EXT_spec_constant_composites",
        desktop_version=450,
        needs="specialization",
    ),
    Feature(
        "ballots",
        0.03,
        "GL_ARB_shader_ballot GL_ARB_shader_group_vote GL_ARB_gpu_shader_int64",
        desktop_version=450,
        excludes=("subgroups",),
        table=Table("""
- uvec2 unpackUint2x32(ballotARB($bool))
- uvec2 unpackUint2x32(gl_SubGroupLtMaskARB)
iuf:32 T readFirstInvocationARB($T)
iuf:32 T readInvocationARB($T, $uint)
- bool $(anyInvocation|allInvocations)ARB($bool)
"""),
    ),
    Feature(
        "cooperative vectors",
        0.2,
        "GL_NV_cooperative_vector",
        desktop_version=450,
        needs="memory model",
        declarations="""coopvecNV<float, 5> neurons, biases;
layout(BINDING) buffer Layer { float layer[]; };""",
        table=Table("""
- void coopVec$(Load|Store)NV($(neurons|biases), layer, $uint);
- void neurons $(=|+=|*=) $(biases|neurons * $float|-biases|neurons / biases);
- void neurons = $(max|step)(biases, coopvecNV<float, 5>($float));
- float neurons[$uint % 5u]
"""),
    ),
    Feature(
        "clock",
        0.02,
        "GL_ARB_shader_clock",
        desktop_version=450,
        table=Table("- uvec2 clock2x32ARB()"),
    ),
    Feature(
        "sparse textures",
        0.04,
        "GL_ARB_sparse_texture2",
        desktop_version=450,
        vulkan_minor=0,
        excludes=("memory model", "references"),
        variables="vec4 fetched",
        declarations="layout(BINDING) uniform sampler2D patchy; vec4 fetched;",
        table=Table("""
- int sparseTextureLodARB(patchy, $vec2, $float, fetched)
- bool sparseTexelsResidentARB(sparseTexelFetchARB(patchy, $ivec2, $int, fetched))
"""),
    ),
    Feature(
        "separate textures",
        0.08,
        "GL_EXT_samplerless_texture_functions",
        desktop_version=450,
        vulkan_minor=0,
        declarations="""layout(BINDING) uniform $(|mediump )texture2D bare;
layout(BINDING) uniform sampler$(|Shadow) filtering;
vec4 combine(texture2D t, vec2 at) { return textureLod(sampler2D(t, filtering), at, 0.0); }""",
        table=Table("""
- vec4 texelFetch(bare, $ivec2, $int)
- ivec2 textureSize(bare, $int)
- vec4 combine(bare, $~vec2)
"""),
    ),
]
