/* From a preprocessor's tokens to a checked unit. */
#ifndef GLSPV_PARSE_PARSE_H
#define GLSPV_PARSE_PARSE_H

#include "ast/unit.h"
#include "preprocess/preprocessor.h"

typedef struct ParseOptions {
    bool auto_map_locations; /* linking will assign them, so they are not required */
    bool auto_map_bindings;
    bool salvages; /* makes out all that it can after syntax errors, and does not report those */
} ParseOptions;

/* Parses and checks one unit. After errors it must not be linked. */
Unit *parse_unit(Compilation *compilation, Preprocessor *preprocessor, const ParseOptions *options);

#endif
