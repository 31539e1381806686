/* glslang's structure of resource limits, as a table in the order of `glspv_get_default_limit`. */
#ifndef GLSPV_COMPAT_GLSLANG_LIMITS_TABLE_H
#define GLSPV_COMPAT_GLSLANG_LIMITS_TABLE_H

#include "glslang/Include/glslang_c_interface.h"

#include <stddef.h>
#include <string.h>

/* Numbers come first, and then switches. */
enum {
    LIMIT_NUMBER_COUNT = offsetof(glslang_resource_t, limits) / sizeof(int),
    LIMIT_COUNT = LIMIT_NUMBER_COUNT + sizeof(glslang_limits_t) / sizeof(bool)
};

const glslang_resource_t *limit_defaults(void);

static inline size_t limit_offset(size_t index)
{
    return index < LIMIT_NUMBER_COUNT
               ? index * sizeof(int)
               : offsetof(glslang_resource_t, limits) + index - LIMIT_NUMBER_COUNT;
}

static inline int limit_get(const void *limits, size_t index)
{
    const unsigned char *field = (const unsigned char *)limits + limit_offset(index);
    if (index >= LIMIT_NUMBER_COUNT)
        return *field != 0;
    int value;
    memcpy(&value, field, sizeof value);
    return value;
}

static inline void limit_set(void *limits, size_t index, int value)
{
    unsigned char *field = (unsigned char *)limits + limit_offset(index);
    if (index >= LIMIT_NUMBER_COUNT)
        *field = value != 0;
    else
        memcpy(field, &value, sizeof value);
}

#endif
