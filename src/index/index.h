/* What the parser and sema make of each token, kept for an analysis. A compile has no index.
 *
 * Only bare facts are noted here; `analysis` turns them into symbols, uses and regions. A position
 * is an index among the transcript's tokens. */
#ifndef GLSPV_INDEX_INDEX_H
#define GLSPV_INDEX_INDEX_H

#include "ast/unit.h"

typedef enum MeaningKind {
    MEANS_NOTHING,
    MEANS_VARIABLE,        /* variable */
    MEANS_MEMBER,          /* of `type`, by the token's name */
    MEANS_TYPE,            /* type: a struct or a block */
    MEANS_FUNCTION,        /* function */
    MEANS_BUILTIN_FUNCTION /* by the token's name */
} MeaningKind;

typedef enum Naming { NAMING_USES, NAMING_DECLARES, NAMING_DEFINES } Naming;

typedef struct Meaning {
    uint8_t kind;
    uint8_t naming;
    bool is_written;
    TypeId type;
    union {
        const Variable *variable;
        const Function *function;
    };
} Meaning;

enum { NO_CONSTRUCT = INT32_MAX };

/* A statement, a declaration or a clause. They are listed as they start. */
typedef struct Construct {
    uint32_t first, end; /* positions; the end is just past it */
    uint32_t parent;     /* or NO_CONSTRUCT */
    bool is_clause;      /* a parameter, or the test of a loop */
} Construct;

typedef struct Index {
    Arena *arena;
    const struct Transcript *transcript;
    const Diagnostics *diagnostics; /* whose cursor tells where the parser is */
    VECTOR(Meaning) meanings;       /* by position, as far as there are any */
    VECTOR(Construct) constructs;
    uint32_t open; /* the innermost construct, or NO_CONSTRUCT */
    const Unit *unit;

    bool has_syntax_errors; /* and so the parser has passed over tokens */
    uint8_t lost_brace;     /* a TokenKind, if it has a place */
    Location lost_brace_place;
} Index;

/* Gives the compilation an index and a transcript. */
void index_attach(Compilation *compilation);

/* Whether errors have kept the parser from some of the source. */
bool index_is_partial(const Index *index);

/* For another reading of the same source: supplies the brace that the first found missing, and
 * keeps a macro call without an end from taking what follows. */
void index_mend(Compilation *compilation, const Index *first);

/* That of the parser's current token. */
uint32_t index_position(const Index *index);

RARELY_CALLED void index_open_construct(Index *index, bool is_clause);
RARELY_CALLED void index_close_construct(Index *index);

/* Notes the meaning of the last name at this location, up to the position `from` and within the
 * open construct. Returns its position, from which earlier names are soon found. */
uint32_t index_note(Index *index, uint32_t from, Location location, Meaning meaning);

/* Notes that the variable and the members that an expression names are written. */
RARELY_CALLED void index_note_write(Index *index, const Expr *target);

#endif
