/* What `glspv.h` tells of the language: its stages and its extensions. */
#include "glspv.h"
#include "lang/dialect.h"

#include <string.h>

static const char suffixes[][6] = {
    [GLSPV_STAGE_VERTEX] = "vert",
    [GLSPV_STAGE_TESS_CONTROL] = "tesc",
    [GLSPV_STAGE_TESS_EVALUATION] = "tese",
    [GLSPV_STAGE_GEOMETRY] = "geom",
    [GLSPV_STAGE_FRAGMENT] = "frag",
    [GLSPV_STAGE_COMPUTE] = "comp",
    [GLSPV_STAGE_RAY_GENERATION] = "rgen",
    [GLSPV_STAGE_INTERSECTION] = "rint",
    [GLSPV_STAGE_ANY_HIT] = "rahit",
    [GLSPV_STAGE_CLOSEST_HIT] = "rchit",
    [GLSPV_STAGE_MISS] = "rmiss",
    [GLSPV_STAGE_CALLABLE] = "rcall",
    [GLSPV_STAGE_TASK] = "task",
    [GLSPV_STAGE_MESH] = "mesh",
};

const char *glspv_stage_suffix(glspv_stage stage)
{
    return stage >= GLSPV_STAGE_VERTEX && stage <= GLSPV_STAGE_MESH ? suffixes[stage] : NULL;
}

/* The suffix is in lower-case letters; the name may be in either case, whatever the locale. */
static bool has_suffix(const char *name, size_t length, const char *suffix)
{
    size_t suffix_length = strlen(suffix);
    if (length <= suffix_length || name[length - suffix_length - 1] != '.')
        return false;
    const char *ending = name + length - suffix_length;
    for (size_t i = 0; i < suffix_length; i++) {
        if (ending[i] != suffix[i] && ending[i] != suffix[i] - 'a' + 'A')
            return false;
    }
    return true;
}

glspv_stage glspv_stage_of_file(const char *name)
{
    size_t length = name ? strlen(name) : 0;
    if (has_suffix(name, length, "glsl"))
        length -= strlen(".glsl");
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; stage <= GLSPV_STAGE_MESH; stage++) {
        if (has_suffix(name, length, suffixes[stage]))
            return stage;
    }
    return GLSPV_STAGE_UNKNOWN;
}

enum { ANY_TARGET = SPIRV_1_0, WITHOUT_SPIRV = 0 };

static const glspv_extension extensions[] = {
#define EXTENSION(name, es, desktop, spirv) {#name, es, desktop, spirv},
#include "lang/extensions.def"
#undef EXTENSION
};

size_t glspv_extension_count(void)
{
    return sizeof extensions / sizeof *extensions;
}

const glspv_extension *glspv_get_extension(size_t index)
{
    return index < glspv_extension_count() ? &extensions[index] : NULL;
}
