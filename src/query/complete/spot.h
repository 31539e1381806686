/* What a file's own text says about the cursor, before any macro or rule is applied. */
#ifndef GLSPV_QUERY_COMPLETE_SPOT_H
#define GLSPV_QUERY_COMPLETE_SPOT_H

#include "preprocess/lexeme.h"

typedef enum SpotKind {
    SPOT_COMMENT,
    SPOT_CODE,
    SPOT_LITERAL, /* a number or a string, in code or in a macro's body */
    SPOT_DIRECTIVE,
    SPOT_MACRO_BODY
} SpotKind;

/* A macro's body is read as that of a function with this name, and its parameters as variables of
 * this unknown type. */
#define SPOT_PLACEHOLDER "gl_InMacro"

typedef struct Spot {
    SpotKind kind;
    size_t start, end; /* of the word at the cursor, in the file as it was given */
    const char *typed; /* the part of it before the cursor */
    char include_quote;
    Lexemes line;          /* what its line has before that word */
    bool is_conditional;   /* an #if is open */
    bool is_on_first_line; /* but for blanks and comments */

    /* What the front end reads in the file's place. It ends where the word starts, and the groups
     * that hold the cursor are unconditional. */
    Text substitute;
} Spot;

/* The offset must be within the text, or at its end. */
Spot spot_find(NameTable *names, const char *text, size_t length, size_t offset);

#endif
