/* The stages as messages name them. */
#include "lang/dialect.h"

const char *stage_name(Stage stage)
{
    static const char names[STAGE_COUNT][24] = {
        [STAGE_VERTEX] = "vertex",
        [STAGE_TESS_CONTROL] = "tessellation control",
        [STAGE_TESS_EVALUATION] = "tessellation evaluation",
        [STAGE_GEOMETRY] = "geometry",
        [STAGE_FRAGMENT] = "fragment",
        [STAGE_COMPUTE] = "compute",
        [STAGE_RAY_GENERATION] = "ray generation",
        [STAGE_INTERSECTION] = "intersection",
        [STAGE_ANY_HIT] = "any-hit",
        [STAGE_CLOSEST_HIT] = "closest-hit",
        [STAGE_MISS] = "miss",
        [STAGE_CALLABLE] = "callable",
        [STAGE_TASK] = "task",
        [STAGE_MESH] = "mesh",
    };
    return names[stage];
}
