/* What a file or a project declares outside functions. */
#ifndef GLSPV_ASSIST_OUTLINE_H
#define GLSPV_ASSIST_OUTLINE_H

#include "assist/subject.h"

typedef struct Heading {
    const glspv_symbol *symbol;
    glspv_span extent, name; /* the first holds the second */
    uint32_t parent;         /* the heading of its struct or block, or GLSPV_ABSENT */
} Heading;

typedef struct Outline {
    Heading *headings; /* in the order of their names in the file; for the caller to free */
    size_t count;
} Outline;

/* False when out of memory. */
bool assist_outline(Subject *subject, Outline *outline);

/* A few words to show beside its name, or NULL. They last until the context's next description. */
const char *assist_detail(const Subject *subject, const glspv_symbol *symbol);

/* Returning false ends the search. */
typedef bool SymbolSink(void *user, const Subject *shader, const glspv_symbol *symbol);

/* Gives each declaration once whose name has the query's characters in their order, in any case.
 * False when out of memory. */
bool assist_find_symbols(const Shaders *shaders, const char *query, SymbolSink *add, void *user);

#endif
