/* The resource limits for which shaderc and glslc have other defaults than glslang. */
#ifndef GLSPV_SUPPORT_SHADERC_LIMITS_H
#define GLSPV_SUPPORT_SHADERC_LIMITS_H

#include "glspv.h"

enum { SHADERC_DEFAULT_LIMIT_COUNT = 17 };

extern const glspv_limit shaderc_default_limits[SHADERC_DEFAULT_LIMIT_COUNT];

#endif
