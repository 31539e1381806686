/* What can be typed at a cursor.
 *
 * The real front end reads the source up to the cursor, where the preprocessor gives TOKEN_CURSOR.
 * No rule takes that token, so the rule that fails at it tells what is wanted, while sema's scopes
 * are still open. */
#ifndef GLSPV_QUERY_COMPLETE_COMPLETE_H
#define GLSPV_QUERY_COMPLETE_COMPLETE_H

#include "glspv.h"
#include "parse/parse.h"

typedef struct CompletionRequest {
    const glspv_cursor *cursor;
    SourceString *strings; /* of the unit; the first is the source */
    size_t string_count;
    PreprocessOptions preprocess_options;
    ParseOptions parse_options;
} CompletionRequest;

/* NULL if the cursor is past the end of its file. */
const glspv_completion *complete_unit(Compilation *compilation, CompletionRequest *request);

#endif
