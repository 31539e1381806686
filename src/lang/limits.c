#include "lang/limits.h"

const Limits *limits_default(void)
{
    static const Limits defaults = {{
#define LIMIT(name, value) value,
#include "lang/limits.def"
#undef LIMIT
    }};
    return &defaults;
}
