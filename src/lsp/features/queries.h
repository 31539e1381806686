/* What the handlers share that put a question to src/assist. */
#ifndef GLSPV_LSP_FEATURES_QUERIES_H
#define GLSPV_LSP_FEATURES_QUERIES_H

#include "lsp/features/call.h"

/* The call's subject, analyzed. NULL if it has none, or has failed. */
Subject *query_subject(Call *call);

/* Likewise, with the offset of its `position`. */
Subject *query_subject_at(Call *call, uint32_t *offset);

/* Likewise, with those of its `range`. */
Subject *query_subject_in(Call *call, uint32_t *start, uint32_t *end);

/* An array that a handler fills from callbacks. */
typedef struct Answer {
    Call *call;
    const Subject *subject;
    json_t *items;
} Answer;

/* The project's shaders, for src/assist. */
typedef struct Tourist {
    Shaders shaders;
    Call *call;
    bool has_missed_some;
} Tourist;

/* It may not move afterwards. */
const Shaders *query_shaders(Call *call, Tourist *tourist);

/* Passes a result on, unless memory ran out while it was made. */
json_t *query_result(Call *call, json_t *result, bool is_whole);

#endif
