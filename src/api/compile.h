/* The frame of each call that counts as a compile, and so replaces a context's results. */
#ifndef GLSPV_API_COMPILE_H
#define GLSPV_API_COMPILE_H

#include "api/context.h"
#include "api/request.h"

/* Drops the last compile's results, and starts empty ones. */
Results *compile_begin(glspv_context *context);

/* Takes the limits and the wishes about diagnostics. Returns what is wrong with them, or NULL. */
const char *compile_configure(Results *results, const Request *request);

/* Publishes the diagnostics, with `fault` as a last one if the arguments have one. Returns the
 * status of the whole. */
glspv_status compile_end(glspv_context *context, glspv_status status, const char *fault);

/* Runs a job that calls those two. Out of memory, it leaves no results. */
glspv_status compile_run(glspv_context *context, Job *job, const void *arguments);

#endif
