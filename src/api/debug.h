#ifndef GLSPV_API_DEBUG_H
#define GLSPV_API_DEBUG_H

#include "api/request.h"
#include "codegen/codegen.h"

/* Returns what is wrong with the options of debug information, or NULL. */
const char *request_check_debug(const glspv_options *options);

/* What the module of a linked stage is to tell debuggers. */
DebugOptions request_debug_options(const Request *request, const Unit *stage, Arena *arena);

#endif
