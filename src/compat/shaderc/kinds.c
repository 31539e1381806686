#include "compat/shaderc/kinds.h"

glspv_stage kind_stage(shaderc_shader_kind kind)
{
    static const glspv_stage stages[] = {
        [shaderc_vertex_shader] = GLSPV_STAGE_VERTEX,
        [shaderc_fragment_shader] = GLSPV_STAGE_FRAGMENT,
        [shaderc_compute_shader] = GLSPV_STAGE_COMPUTE,
        [shaderc_geometry_shader] = GLSPV_STAGE_GEOMETRY,
        [shaderc_tess_control_shader] = GLSPV_STAGE_TESS_CONTROL,
        [shaderc_tess_evaluation_shader] = GLSPV_STAGE_TESS_EVALUATION,
        [shaderc_raygen_shader] = GLSPV_STAGE_RAY_GENERATION,
        [shaderc_anyhit_shader] = GLSPV_STAGE_ANY_HIT,
        [shaderc_closesthit_shader] = GLSPV_STAGE_CLOSEST_HIT,
        [shaderc_miss_shader] = GLSPV_STAGE_MISS,
        [shaderc_intersection_shader] = GLSPV_STAGE_INTERSECTION,
        [shaderc_callable_shader] = GLSPV_STAGE_CALLABLE,
        [shaderc_task_shader] = GLSPV_STAGE_TASK,
        [shaderc_mesh_shader] = GLSPV_STAGE_MESH,
    };
    return (unsigned)kind <= shaderc_mesh_shader ? stages[kind] : GLSPV_STAGE_UNKNOWN;
}

glspv_stage kind_fallback_stage(shaderc_shader_kind kind)
{
    /* Each run of kinds that impose a stage, and the first of the run that falls back on them. */
    static const struct {
        shaderc_shader_kind first, last, first_fallback;
    } runs[] = {
        {shaderc_vertex_shader, shaderc_tess_evaluation_shader, shaderc_glsl_default_vertex_shader},
        {shaderc_raygen_shader, shaderc_callable_shader, shaderc_glsl_default_raygen_shader},
        {shaderc_task_shader, shaderc_mesh_shader, shaderc_glsl_default_task_shader},
    };
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        unsigned distance = runs[i].first_fallback - runs[i].first;
        if (kind >= runs[i].first_fallback && kind <= runs[i].last + distance)
            return kind_stage(kind - distance);
    }
    return GLSPV_STAGE_UNKNOWN;
}
