/* The resource limits: the defaults of glslang and of shaderc, and those that a caller gives. */
#include "api/request.h"

static const glspv_limit default_limits[LIMIT_COUNT] = {
#define LIMIT(name, value, shaderc_value) {#name, value},
#include "lang/limits.def"
#undef LIMIT
};

static const glspv_limit shaderc_limits[LIMIT_COUNT] = {
#define LIMIT(name, value, shaderc_value) {#name, shaderc_value},
#include "lang/limits.def"
#undef LIMIT
};

static const uint8_t name_lengths[LIMIT_COUNT] = {
#define LIMIT(name, value, shaderc_value) sizeof #name - 1,
#include "lang/limits.def"
#undef LIMIT
};

size_t glspv_limit_count(void)
{
    return LIMIT_COUNT;
}

const glspv_limit *glspv_get_default_limit(size_t index)
{
    return index < LIMIT_COUNT ? &default_limits[index] : NULL;
}

const glspv_limit *glspv_get_shaderc_limit(size_t index)
{
    return index < LIMIT_COUNT ? &shaderc_limits[index] : NULL;
}

/* LIMIT_COUNT if there is none. Callers mostly list limits in the table's order, so the search
 * starts at `first`. */
static size_t find_limit(const char *name, size_t first)
{
    size_t length = name ? strlen(name) : 0;
    for (size_t step = 0, which = first; step < LIMIT_COUNT; step++) {
        if (name_lengths[which] == length && memcmp(name, default_limits[which].name, length) == 0)
            return which;
        which = which + 1 < LIMIT_COUNT ? which + 1 : 0;
    }
    return LIMIT_COUNT;
}

const char *request_limits(const Request *request, Compilation *compilation)
{
    const glspv_options *options = &request->options;
    if (request_has(request, GLSPV_SHADERC_CONVENTIONS))
        compilation->limits = limits_of_shaderc();
    if (options->limit_count == 0)
        return NULL;
    if (!options->limits)
        return "the limits are NULL";
    Limits *limits = arena_copy(compilation->arena, compilation->limits, sizeof *limits);
    compilation->limits = limits;
    for (size_t i = 0, which = 0; i < options->limit_count; i++) {
        which = find_limit(options->limits[i].name, which);
        if (which == LIMIT_COUNT)
            return "a limit has a name that this library does not know";
        limits->values[which] = options->limits[i].value;
    }
    return NULL;
}
