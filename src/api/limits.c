#include "api/request.h"

static const glspv_limit default_limits[LIMIT_COUNT] = {
#define LIMIT(name, value) {#name, value},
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

const char *request_limits(const Request *request, Compilation *compilation)
{
    const glspv_options *options = &request->options;
    if (options->limit_count == 0)
        return NULL;
    Limits *limits = arena_copy(compilation->arena, limits_default(), sizeof *limits);
    compilation->limits = limits;
    for (size_t i = 0; i < options->limit_count; i++) {
        const char *name = options->limits ? options->limits[i].name : NULL;
        size_t which = 0;
        while (name && which < LIMIT_COUNT && strcmp(name, default_limits[which].name) != 0)
            which++;
        if (!name || which == LIMIT_COUNT)
            return "a limit has a name that this library does not know";
        limits->values[which] = options->limits[i].value;
    }
    return NULL;
}
