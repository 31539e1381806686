/* The resource limits that shaders see as gl_Max* constants and are checked against. */
#ifndef GLSPV_LANG_LIMITS_H
#define GLSPV_LANG_LIMITS_H

#include <stdint.h>

typedef enum Limit {
#define LIMIT(name, value, shaderc_value) LIMIT_##name,
#include "lang/limits.def"
#undef LIMIT
    LIMIT_COUNT
} Limit;

typedef struct Limits {
    int32_t values[LIMIT_COUNT];
} Limits;

const Limits *limits_default(void);
const Limits *limits_of_shaderc(void);

/* As in a .conf file. */
const char *limit_name(Limit limit);

#endif
