#ifndef GLSPV_API_MODULES_H
#define GLSPV_API_MODULES_H

#include "api/context.h"
#include "api/request.h"

static inline bool request_optimizes(const Request *request)
{
    return request->options.optimization || request_has(request, GLSPV_STRIP_DEBUG_INFO);
}

/* Points the module, which the builder made or `binary_open` passed, at its optimized words. False
 * once it has reported an error. */
bool module_optimize(Compilation *compilation, const Request *request, glspv_module *module);

#endif
