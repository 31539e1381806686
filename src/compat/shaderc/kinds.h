/* What shaderc's kinds of shader mean. */
#ifndef GLSPV_COMPAT_SHADERC_KINDS_H
#define GLSPV_COMPAT_SHADERC_KINDS_H

#include "glspv.h"
#include "shaderc/shaderc.h"

/* The stage that a kind imposes; unknown if it leaves the stage to a pragma. */
glspv_stage kind_stage(shaderc_shader_kind kind);

/* The stage of a source that has no pragma; unknown if the kind has none to fall back on. */
glspv_stage kind_fallback_stage(shaderc_shader_kind kind);

#endif
