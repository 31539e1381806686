/* The frame of each call that counts as a compile, and so replaces a context's results. */
#ifndef GLSPV_API_COMPILE_H
#define GLSPV_API_COMPILE_H

#include "api/context.h"
#include "api/request.h"

/* Makes zeroed results ready for a compilation in the arena. */
void results_begin(Results *results, Arena *arena);

/* Drops the last compile's results, and starts empty ones. */
Results *compile_begin(glspv_context *context);

/* Takes the limits and the wishes about diagnostics. Returns what is wrong with them, or NULL. */
const char *compile_configure(Results *results, const Request *request);

/* Reads the request, and configures the compile by it. Returns what is wrong with it, or NULL. */
const char *compile_read_request(Results *results, Request *request, const glspv_source *sources,
                                 size_t source_count, const glspv_options *options);

/* Publishes the diagnostics, with `fault` as a last one if the arguments have one. Returns the
 * status of the whole. */
glspv_status compile_end(glspv_context *context, glspv_status status, const char *fault);

/* Runs a job that calls those two. Out of memory, it leaves no results. */
glspv_status compile_run(glspv_context *context, Job *job, const void *arguments);

/* report.c */

/* Applies the options that concern diagnostics. Returns what is wrong with them, or NULL. */
const char *report_configure(Diagnostics *diagnostics, const glspv_options *options);

/* Resolves names and places now, so that reading a diagnostic cannot fail. */
void report_publish(Results *results);

/* modules.c */

static inline bool request_optimizes(const Request *request)
{
    return request->options.optimization || request_has(request, GLSPV_STRIP_DEBUG_INFO);
}

/* Points the module, which the builder made or `binary_open` passed, at its optimized words. False
 * once it has reported an error. */
bool module_optimize(Compilation *compilation, const Request *request, glspv_module *module);

#endif
