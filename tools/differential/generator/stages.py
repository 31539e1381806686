"""What is particular to each stage: its layouts, built-in variables and functions."""

from dataclasses import dataclass, field

from ..program import Stage
from .context import Context, Variable
from .templates import Table
from .types import Type, parse_type

WORKGROUP = """uvec3 gl_GlobalInvocationID, uvec3 gl_LocalInvocationID, uvec3 gl_WorkGroupID,
    uvec3 gl_NumWorkGroups, uint gl_LocalInvocationIndex, uvec3 gl_WorkGroupSize"""
LOCAL_SIZE = "layout(local_size_x = $(1|8|32)$(|, local_size_y = 2)$(||, local_size_x_id = 90)) in;"
BARRIERS = "- void $(barrier|barrier|groupMemoryBarrier|memoryBarrierShared)();"
LAUNCH = "uvec3 gl_LaunchIDEXT, uvec3 gl_LaunchSizeEXT"
RAY = f"{LAUNCH}, vec3 gl_WorldRayOriginEXT, vec3 gl_WorldRayDirectionEXT, float gl_RayTminEXT"
HIT = f"""{RAY}, float gl_HitTEXT, int gl_PrimitiveID, int gl_InstanceCustomIndexEXT,
    mat4x3 gl_ObjectToWorldEXT, mat3x4 gl_WorldToObject3x4EXT"""
SCENE = """layout(BINDING) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT vec4 payload;"""
TRACE = "- void traceRayEXT(scene, 0u, $~uint, $uint, 1u, 0u, $vec3, 0.0, $vec3, $~float, 0);"


def parse_variables(text: str) -> list[tuple[str, Type]]:
    pairs = [each.split() for each in text.split(",") if each]
    return [(name, parse_type(declared)) for declared, name in pairs]


@dataclass
class StageFacts:
    weight: int
    inputs: str
    outputs: str = ""
    declarations: str = ""
    table: Table = field(default_factory=Table)
    extension: str = ""  # a stage that needs one also needs GLSL 4.60 and Vulkan 1.2
    es_version: int = 320
    user_inputs: str | None = None  # the extra dimension that they have, if there are any
    user_outputs: str | None = None
    storage: tuple[str, ...] = ()  # of variables that are read and written

    def __post_init__(self) -> None:
        self.read, self.written = parse_variables(self.inputs), parse_variables(self.outputs)

    def variables(self, context: Context) -> list[Variable]:
        # Vulkan forbids reading a mesh's outputs, and gl_FragDepth unless it is written.
        is_readable = context.stage not in (Stage.mesh, Stage.frag)
        return [
            *(Variable(*each, is_writable=False) for each in self.read if context.chance(0.5)),
            *(Variable(*each, True, is_readable) for each in self.written if context.chance(0.7)),
        ]


STAGES = {
    Stage.vert: StageFacts(
        8,
        "",
        "vec4 gl_Position, float gl_PointSize",
        es_version=310,
        user_inputs="",
        user_outputs="",
    ),
    Stage.frag: StageFacts(
        16,
        "vec4 gl_FragCoord, bool gl_FrontFacing, vec2 gl_PointCoord",
        "float gl_FragDepth",
        table=Table("""
f:32 T $(dFdx|dFdy|fwidth)($T)
- void if ($bool) discard;
- void discard;
"""),
        es_version=310,
        user_inputs="",
        user_outputs="",
    ),
    Stage.comp: StageFacts(
        16, WORKGROUP, "", LOCAL_SIZE, Table(BARRIERS), es_version=310, storage=("shared",)
    ),
    Stage.geom: StageFacts(
        2,
        "vec4 gl_in[0].gl_Position, int gl_PrimitiveIDIn, int gl_InvocationID",
        "vec4 gl_Position, int gl_Layer, int gl_PrimitiveID",
        """layout(triangles$(|, invocations = 2)) in;
layout($(points|line_strip|triangle_strip), max_vertices = $(3|6)) out;""",
        Table("- void $(EmitVertex|EmitVertex|EndPrimitive)();"),
        user_inputs="[]",
        user_outputs="",
    ),
    Stage.tesc: StageFacts(
        1,
        "vec4 gl_in[gl_InvocationID].gl_Position, int gl_InvocationID, int gl_PatchVerticesIn",
        """vec4 gl_out[gl_InvocationID].gl_Position, float[4] gl_TessLevelOuter,
            float[2] gl_TessLevelInner""",
        "layout(vertices = $(3|4)) out;",
        user_inputs="[]",
    ),
    Stage.tese: StageFacts(
        1,
        "vec4 gl_in[1].gl_Position, vec3 gl_TessCoord, float[4] gl_TessLevelOuter",
        "vec4 gl_Position",
        "layout($(triangles|quads|isolines)$(|, fractional_odd_spacing)$(|, cw|, point_mode)) in;",
        user_inputs="[]",
        user_outputs="",
    ),
    Stage.task: StageFacts(
        1,
        WORKGROUP,
        "",
        LOCAL_SIZE,
        Table(f"{BARRIERS}\n- void EmitMeshTasksEXT($~uint, $uint, 1u);"),
        "GL_EXT_mesh_shader",
        storage=("shared", "taskPayloadSharedEXT"),
    ),
    Stage.mesh: StageFacts(
        1,
        WORKGROUP,
        """vec4 gl_MeshVerticesEXT[gl_LocalInvocationIndex].gl_Position,
            int gl_MeshPrimitivesEXT[0].gl_Layer""",
        f"{LOCAL_SIZE}\nlayout(triangles, max_vertices = 4, max_primitives = 2) out;",
        Table(f"""{BARRIERS}
- void SetMeshOutputsEXT($(3|4u), 2u);
- void gl_PrimitiveTriangleIndicesEXT[$uint % 2u] = $uvec3;"""),
        "GL_EXT_mesh_shader",
        storage=("shared",),
    ),
    Stage.rgen: StageFacts(1, LAUNCH, "vec4 payload", SCENE, Table(TRACE), "GL_EXT_ray_tracing"),
    Stage.rchit: StageFacts(
        1, HIT, "", SCENE, Table(TRACE), "GL_EXT_ray_tracing", storage=("rayPayloadInEXT",)
    ),
    Stage.rahit: StageFacts(
        1,
        HIT,
        table=Table("- void $(ignoreIntersectionEXT|terminateRayEXT);"),
        extension="GL_EXT_ray_tracing",
        storage=("rayPayloadInEXT",),
    ),
    Stage.rint: StageFacts(
        1,
        RAY,
        table=Table("- bool reportIntersectionEXT($float, $uint)"),
        extension="GL_EXT_ray_tracing",
        storage=("hitAttributeEXT",),
    ),
}
