/* The state of a completion, and what the files of this folder ask of one another. */
#ifndef GLSPV_QUERY_COMPLETE_COMPLETER_H
#define GLSPV_QUERY_COMPLETE_COMPLETER_H

#include "parse/parse.h"
#include "query/complete/spot.h"
#include "query/signatures/signatures.h"
#include "sema/names/names.h"

/* A shader's own names count the scopes between the cursor and their declarations. */
enum { DISTANCE_BUILT_IN = 1000, DISTANCE_RARE };

typedef struct Completer {
    Compilation *compilation;
    Arena *arena;
    Spot spot;
    Preprocessor *preprocessor;
    InputCut cut;
    NameMap offered;
    VECTOR(const glspv_candidate *) candidates;
    bool has_call;
    glspv_completion *result;
} Completer;

static inline Language language_of(const Sema *sema)
{
    return (Language){sema->arena, sema->types, sema->dialect, &sema->unit->extensions};
}

static inline const Name *intern(Completer *completer, const char *text)
{
    return name_intern_string(completer->compilation->names, text);
}

/* complete.c */

/* The first of a name hides the later ones. */
void offer(Completer *completer, const char *name, glspv_candidate_kind kind, const char *detail,
           uint32_t distance);

/* names.c */

typedef enum NameSort { SORT_VARIABLES = 1, SORT_FUNCTIONS = 2, SORT_TYPES = 4 } NameSort;

/* `sorts` are of NameSort. */
void offer_declared_names(Completer *completer, Sema *sema, unsigned sorts);
void offer_builtin_variables(Completer *completer, Sema *sema);
void offer_builtin_blocks(Completer *completer, Sema *sema, Storage storage);
void offer_builtin_structs(Completer *completer, Sema *sema);
void offer_builtin_functions(Completer *completer, Sema *sema);

/* keywords.c */

typedef enum Place {
    PLACE_EXPRESSION = 1 << 0,
    PLACE_STATEMENT = 1 << 1,
    PLACE_DECLARATION = 1 << 2, /* the start of a global one */
    /* Where a type or a further qualifier is due: */
    PLACE_GLOBAL = 1 << 3,
    PLACE_LOCAL = 1 << 4,
    PLACE_PARAMETER = 1 << 5,
    PLACE_MEMBER = 1 << 6,
    /* Where only some keywords will do: */
    PLACE_PRECISION = 1 << 7,
    PLACE_AFTER_DO = 1 << 8,
    PLACE_AFTER_ATTRIBUTES = 1 << 9
} Place;

/* With the names of the built-in types. */
void offer_keywords(Completer *completer, Sema *sema, Place place);
void offer_attributes(Completer *completer, Sema *sema);

/* layouts.c */

void offer_layout_ids(Completer *completer, Sema *sema);

/* members.c */

void offer_members(Completer *completer, Sema *sema, TypeId type);

/* directives.c */

/* Those that test for an extension or a stage are of use only in a condition. */
void offer_macros(Completer *completer, uint32_t distance, bool is_for_condition);
void offer_in_directive(Completer *completer);

/* calls.c */

void help_with_call(Completer *completer, Sema *sema, const OpenCall *open);
void help_with_macro_call(Completer *completer);

#endif
