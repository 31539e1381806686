/* From a preprocessor's tokens to a checked unit. */
#ifndef GLSPV_PARSE_PARSE_H
#define GLSPV_PARSE_PARSE_H

#include "ast/unit.h"
#include "preprocess/preprocessor.h"
#include "sema/sema.h"

/* What a rule needed, where it found something else. */
typedef enum Wanted {
    WANTS_PUNCTUATOR,
    WANTS_NAME,
    WANTS_EXPRESSION,
    WANTS_STATEMENT,
    WANTS_DECLARATION, /* a global one */
    WANTS_TYPE,        /* or a qualifier before it */
    WANTS_PARAMETER,   /* likewise, of a parameter */
    WANTS_TYPE_OR_BLOCK_NAME,
    WANTS_LAYOUT_ID,
    WANTS_ATTRIBUTE,
    WANTS_PRECISION,
    WANTS_WHILE,
    WANTS_CONTROL_STATEMENT
} Wanted;

typedef struct OpenCall {
    Identifier callee;  /* a constructor's has no name */
    TypeId constructed; /* or TYPE_ERROR */
    Exprs arguments;    /* the cursor is in the last */
} OpenCall;

/* Hears of the rules that are under way at TOKEN_CURSOR, while their scopes are open. */
typedef struct CursorListener {
    void (*wants)(void *user, Sema *sema, Wanted wanted);
    void (*selects)(void *user, Sema *sema, TypeId type);        /* of what stands before the '.' */
    void (*calls)(void *user, Sema *sema, const OpenCall *call); /* the innermost first */
    void *user;
} CursorListener;

typedef struct ParseOptions {
    bool auto_map_locations; /* linking will assign them, so they are not required */
    bool auto_map_bindings;
    bool salvages; /* makes out all that it can after syntax errors, and does not report those */
    const CursorListener *listener; /* needed, with `salvages`, if the input has a cut */
} ParseOptions;

/* Parses and checks one unit. After errors it must not be linked. */
Unit *parse_unit(Compilation *compilation, Preprocessor *preprocessor, const ParseOptions *options);

#endif
