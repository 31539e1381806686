#ifndef GLSPV_SPIRV_OPT_STRIP_H
#define GLSPV_SPIRV_OPT_STRIP_H

#include "base/vector.h"

/* The module without names, source text, lines and NonSemantic.Shader.DebugInfo. */
Words strip_debug_info(Arena *arena, Words module);

/* Whether an OpExtInstImport is that of NonSemantic.Shader.DebugInfo, in any version. */
bool imports_debug_info(const uint32_t *import);

/* Whether the name that an OpExtInstImport gives starts with `prefix`. */
bool import_starts_with(const uint32_t *import, const char *prefix);

#endif
