#ifndef GLSPV_API_DEBUG_H
#define GLSPV_API_DEBUG_H

#include "api/request.h"
#include "codegen/codegen.h"

/* What the module of a linked stage is to tell debuggers. */
DebugOptions request_debug_options(const Request *request, const Unit *stage, Arena *arena);

#endif
