/* The steps from sources to modules, which `glspv_compile` takes at once and a program of the
 * library one by one. Each gives false if it has reported an error. */
#ifndef GLSPV_API_PIPELINE_H
#define GLSPV_API_PIPELINE_H

#include "api/context.h"
#include "api/request.h"

/* These take the request's sources, and add to `preprocessed` or to `units`. */
bool pipeline_preprocess(Results *results, Request *request);
bool pipeline_parse(Results *results, Request *request);

/* In the place of parsing. NULL if the cursor is past the end of its file. */
const glspv_completion *pipeline_complete(Results *results, Request *request,
                                          const glspv_cursor *cursor);

/* Uses `units` up, and makes `stages` of them. */
bool pipeline_link(Results *results, const Request *request);

/* Gives out locations, sets and bindings, and checks all that there are. */
bool pipeline_map(Results *results, const Request *request, glspv_numbering numbering);

/* Checks just those that the sources name, for a program that may never be mapped. */
bool pipeline_check_unmapped(Results *results, const Request *request);

/* Optimized, if the request asks for it. */
bool pipeline_generate(Results *results, const Request *request, const struct Unit *stage,
                       glspv_module *module);

#endif
