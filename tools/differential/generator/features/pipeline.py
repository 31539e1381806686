"""Built-in variables, layouts and functions that only some stages or targets have."""

from ...program import Stage
from ..templates import Table
from .feature import Feature

VERTEX, FRAGMENT = (Stage.vert,), (Stage.frag,)

PIPELINE = [
    Feature(
        "vertex numbers",
        0.6,
        es_version=310,
        vulkan_minor=0,
        stages=VERTEX,
        table=Table("- int gl_$(Vertex|Instance)Index"),
    ),
    Feature(
        "draw parameters",
        0.1,
        desktop_version=460,
        stages=VERTEX,
        table=Table("- int gl_$(DrawID|BaseVertex|BaseInstance)"),
    ),
    Feature(
        "multiview",
        0.05,
        "GL_EXT_multiview",
        310,
        vulkan_minor=0,
        stages=VERTEX + FRAGMENT,
        table=Table("- int gl_ViewIndex"),
    ),
    Feature(
        "clipping",
        0.15,
        desktop_version=450,
        stages=(Stage.vert, Stage.geom, Stage.tese),
        table=Table("- void gl_$(Clip|Clip|Cull)Distance[$(0|2)] $(=|*=) $~float;"),
    ),
    Feature(
        "redeclared vertices",
        0.15,
        stages=(Stage.vert, Stage.geom, Stage.tese),
        excludes=("clipping",),
        declarations="out gl_PerVertex { $(|invariant )vec4 gl_Position; float gl_PointSize; };",
    ),
    Feature(
        "invariant position",
        0.15,
        es_version=310,
        stages=VERTEX,
        excludes=("redeclared vertices",),
        declarations="invariant gl_Position;",
    ),
    Feature(
        "packed varyings",
        0.08,
        desktop_version=450,
        stages=(Stage.vert, Stage.tese),
        variables="vec2 low, float high",
        declarations="""layout(location = 28$(|, xfb_buffer = 1, xfb_offset = 8)) out vec2 low;
layout(location = 28, component = $(2|3)) out float high;""",
    ),
    Feature(
        "output arrays",
        0.08,
        stages=FRAGMENT,
        variables="vec4[2] layers",
        declarations="layout(location = 4) out vec4 layers[2];",
    ),
    Feature(
        "samples",
        0.1,
        es_version=320,
        stages=FRAGMENT,
        declarations="layout(location = 30) in vec4 spread;",
        table=Table("""
- int gl_$(SampleID|SampleMaskIn[0]|PrimitiveID|Layer)
- vec2 gl_SamplePosition
- bool (gl_SampleMaskIn[0] != $int)
- void gl_SampleMask[0] = $int;
- vec4 interpolateAtCentroid(spread)
- vec4 interpolateAtSample(spread, $int)
- vec4 interpolateAtOffset(spread, $vec2)
"""),
    ),
    Feature(
        "fine derivatives",
        0.1,
        desktop_version=450,
        stages=FRAGMENT,
        table=Table("""
f:32 T $(dFdx|dFdy|fwidth)$(Fine|Coarse)($T)
- bool gl_HelperInvocation
"""),
    ),
    Feature(
        "depth layouts",
        0.1,
        stages=FRAGMENT,
        declarations="layout(depth_$(greater|less|any|unchanged)) out float gl_FragDepth;",
    ),
    Feature(
        "subpasses",
        0.1,
        es_version=310,
        vulkan_minor=0,
        stages=FRAGMENT,
        declarations="""layout(input_attachment_index = 0, BINDING)
uniform $(lowp|mediump|highp) subpassInput below;""",
        table=Table("- vec4 subpassLoad(below)"),
    ),
    Feature(
        "barycentrics",
        0.04,
        "GL_EXT_fragment_shader_barycentric",
        320,
        450,
        vulkan_minor=0,
        stages=FRAGMENT,
        declarations="layout(location = 29) pervertexEXT in vec2 corners[3];",
        table=Table("""
- vec3 gl_BaryCoord$(|NoPersp)EXT
- vec2 corners[$uint % 3u]
"""),
    ),
    Feature(
        "patch outputs",
        0.6,
        es_version=320,
        stages=(Stage.tesc,),
        variables="vec2 perPatch, vec3 perVertex[gl_InvocationID]",
        declarations="""layout(location = 0) patch out vec2 perPatch;
layout(location = 1) out vec3 perVertex[];""",
    ),
    Feature(
        "mesh outputs",
        0.7,
        stages=(Stage.mesh,),
        declarations="""layout(location = 0) out Vertex { vec3 normal; vec2 uv; } vertices[];
layout(location = 4) perprimitiveEXT out ivec2 faces[];""",
        table=Table("""
- void vertices[$uint % 4u].$(normal = $~vec3|uv = $~vec2|normal.zx = $vec2|uv[1] = $float);
- void faces[$uint % 2u] = $ivec2;
"""),
    ),
    Feature(
        "shader records",
        0.4,
        stages=(Stage.rgen, Stage.rchit, Stage.rahit, Stage.rint),
        declarations="layout(shaderRecordEXT) buffer Record { vec3 glow; mat2 twists[2]; };",
        table=Table("""
- vec3 glow
- mat2 twists[$uint % 2u]
"""),
    ),
]
