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

/* LIMIT_COUNT if there is none. Callers mostly list limits in the table's order and with its own
 * strings, so the search starts at `first`. */
static size_t find_limit(const char *name, size_t first)
{
    for (size_t step = 0; name && step < LIMIT_COUNT; step++) {
        size_t which = (first + step) % LIMIT_COUNT;
        if (name == default_limits[which].name || strcmp(name, default_limits[which].name) == 0)
            return which;
    }
    return LIMIT_COUNT;
}

const char *request_limits(const Request *request, Compilation *compilation)
{
    const glspv_options *options = &request->options;
    if (options->limit_count == 0)
        return NULL;
    Limits *limits = arena_copy(compilation->arena, limits_default(), sizeof *limits);
    compilation->limits = limits;
    for (size_t i = 0, which = 0; i < options->limit_count; i++) {
        which = find_limit(options->limits ? options->limits[i].name : NULL, which);
        if (which == LIMIT_COUNT)
            return "a limit has a name that this library does not know";
        limits->values[which] = options->limits[i].value;
    }
    return NULL;
}
