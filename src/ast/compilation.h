/* What every pass is handed. */
#ifndef GLSPV_AST_COMPILATION_H
#define GLSPV_AST_COMPILATION_H

#include "diag/diagnostics.h"
#include "lang/limits.h"
#include "source/source_map.h"
#include "types/type_table.h"

/* What the units of one compile share, from preprocessing to code generation. */
typedef struct Compilation {
    Arena *arena;
    NameTable *names;
    SourceMap *sources;
    Diagnostics *diagnostics;
    TypeTable *types;
    const Limits *limits;
    uint32_t variable_count, function_count; /* the bounds of their `index` fields */
    struct Transcript *transcript;           /* these two only in an analysis */
    struct Index *index;
} Compilation;

#endif
