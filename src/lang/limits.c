/* The defaults and names of `limits.def`. */
#include "lang/limits.h"

const Limits *limits_default(void)
{
    static const Limits defaults = {{
#define LIMIT(name, value, shaderc_value) value,
#include "lang/limits.def"
#undef LIMIT
    }};
    return &defaults;
}

const Limits *limits_of_shaderc(void)
{
    static const Limits defaults = {{
#define LIMIT(name, value, shaderc_value) shaderc_value,
#include "lang/limits.def"
#undef LIMIT
    }};
    return &defaults;
}

const char *limit_name(Limit limit)
{
    static const char names[LIMIT_COUNT][48] = {
#define LIMIT(name, value, shaderc_value) #name,
#include "lang/limits.def"
#undef LIMIT
    };
    return names[limit];
}
