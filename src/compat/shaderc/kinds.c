#include "compat/shaderc/kinds.h"

#include "compat/shaderc/interface.h"

glspv_stage kind_stage(int kind)
{
    static const glspv_stage stages[] = {
        [KIND_VERTEX] = GLSPV_STAGE_VERTEX,
        [KIND_FRAGMENT] = GLSPV_STAGE_FRAGMENT,
        [KIND_COMPUTE] = GLSPV_STAGE_COMPUTE,
        [KIND_GEOMETRY] = GLSPV_STAGE_GEOMETRY,
        [KIND_TESS_CONTROL] = GLSPV_STAGE_TESS_CONTROL,
        [KIND_TESS_EVALUATION] = GLSPV_STAGE_TESS_EVALUATION,
        [KIND_RAY_GENERATION] = GLSPV_STAGE_RAY_GENERATION,
        [KIND_ANY_HIT] = GLSPV_STAGE_ANY_HIT,
        [KIND_CLOSEST_HIT] = GLSPV_STAGE_CLOSEST_HIT,
        [KIND_MISS] = GLSPV_STAGE_MISS,
        [KIND_INTERSECTION] = GLSPV_STAGE_INTERSECTION,
        [KIND_CALLABLE] = GLSPV_STAGE_CALLABLE,
        [KIND_TASK] = GLSPV_STAGE_TASK,
        [KIND_MESH] = GLSPV_STAGE_MESH,
    };
    return kind >= KIND_VERTEX && kind <= KIND_MESH ? stages[kind] : GLSPV_STAGE_UNKNOWN;
}

glspv_stage kind_fallback_stage(int kind)
{
    /* Each run of kinds that impose a stage, and the first of the run that falls back on them. */
    static const struct {
        int first, last, first_fallback;
    } runs[] = {
        {KIND_VERTEX, KIND_TESS_EVALUATION, KIND_PRAGMA_OR_VERTEX},
        {KIND_RAY_GENERATION, KIND_CALLABLE, KIND_PRAGMA_OR_RAY_GENERATION},
        {KIND_TASK, KIND_MESH, KIND_PRAGMA_OR_TASK},
    };
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        int distance = runs[i].first_fallback - runs[i].first;
        if (kind >= runs[i].first_fallback && kind <= runs[i].last + distance)
            return kind_stage(kind - distance);
    }
    return GLSPV_STAGE_UNKNOWN;
}
