/* A rough parse of one file's text, with all its #if groups and no macro expanded.
 *
 * The compiler sees one configuration. To rename a name in the others, something must read the text
 * that it skips, which may not even parse. A sketch knows only brackets, groups, and which words
 * look like declarations; meanings.h works out from these what a word may mean.
 *
 * Tokens refer to one another by index, and 0 is none. */
#ifndef GLSPV_ASSIST_SKETCH_SKETCH_H
#define GLSPV_ASSIST_SKETCH_SKETCH_H

#include "glspv.h"
#include "support/key_table.h"

/* Any other token's kind is its one character. */
enum { TOKEN_WORD = 'a', TOKEN_LITERAL = '0', TOKEN_PASTE = 'P' };

typedef enum Role {
    ROLE_NONE, /* no name at all, as in #pragma */
    ROLE_USE,
    ROLE_FIELD,     /* follows a '.' */
    ROLE_QUALIFIER, /* a layout identifier or an attribute, unless it is a macro */
    ROLE_TESTED,    /* in #if, #ifdef, #undef and the like */
    ROLE_PIECE,     /* an operand of # or ## */
    /* Those that declare. */
    ROLE_VARIABLE,
    ROLE_MEMBER,
    ROLE_FUNCTION,
    ROLE_RECORD, /* a struct or a block */
    ROLE_MACRO
} Role;

typedef struct Word {
    const char *spelling;
    glspv_word_kind kind;
    uint32_t first, last;      /* of its tokens; see `next_same` */
    uint32_t last_declaration; /* of macros, members and globals; see `earlier_declaration` */
    uint32_t last_local;       /* of the others, which may be many; see `earlier_local` */
} Word;

typedef struct Token {
    uint32_t start, end;
    char kind;
    bool starts_line;
    bool is_unsure;      /* a declaration that may as well be a use */
    bool is_record;      /* a '{' that holds members */
    bool is_open_record; /* and they are named without an instance */
    bool has_parameters; /* the name of a #define */
    bool is_busy;        /* for searches, as are the two stamps */
    Role role;
    Word *word;
    uint32_t next_same, earlier_declaration;
    uint32_t earlier_local; /* each word of code has it */

    /* The state of the parse is in the tokens, so that each #else can go on from before its #if. */
    uint32_t previous;   /* in one configuration, or in a macro's body */
    uint32_t opener;     /* the innermost open bracket around it */
    uint32_t partner;    /* the other bracket; the last token of a macro; the #endif of an #else */
    uint32_t twin;       /* a later bracket that opens the same scope */
    uint32_t type;       /* the last token of the type, from a declaration's first name on */
    uint32_t declarator; /* the name whose initializer it is in */

    uint32_t group;
    uint32_t macro;     /* the name of the #define whose parameters or body it is in */
    uint32_t parameter; /* where that declares it, if it is one of its parameters */
    uint32_t searched, found;
} Token;

/* The lines after an #if, an #elif or an #else. Group 0 is the whole file. */
typedef struct Group {
    uint32_t parent;
    uint32_t first;     /* of its conditional's groups */
    uint32_t directive; /* the word after the '#' */
    uint32_t
        condition;    /* a hash that is the same for `#ifdef A` and `#if defined(A)`; 0 in #else */
    uint32_t choices; /* in the first: how many groups there are, if the last is an #else */
    bool is_guard;    /* against including the file twice */
} Group;

typedef struct Inclusion {
    uint32_t token;      /* the directive's '#' */
    uint32_t start, end; /* of the path */
    bool is_system;
} Inclusion;

typedef struct Sketch {
    glspv_file file; /* copies; without a name, it stands for the options' macros and preamble */
    Token *tokens;
    uint32_t token_count; /* with the first, which is none; an empty one follows the last */
    KeyTable words;
    Group *groups;
    uint32_t group_count;
    Inclusion *inclusions;
    uint32_t inclusion_count;
    bool has_conditions; /* other than a guard */
    bool is_unbalanced;  /* so its scopes are not to be trusted */
    struct Sketch *next; /* for whoever keeps it */
} Sketch;

/* False when out of memory, or if its conditionals nest absurdly; it must be destroyed even so. */
bool sketch_create(Sketch *sketch, const glspv_file *file);
void sketch_destroy(Sketch *sketch);

static inline bool role_declares(Role role)
{
    return role >= ROLE_VARIABLE;
}

/* Whether it declares within brackets or a macro's body, and is no member. */
static inline bool declares_local(const Token *token)
{
    return role_declares(token->role) && token->role != ROLE_MEMBER && token->role != ROLE_MACRO &&
           (token->opener || token->macro);
}

/* Fills `tokens` and `words` from the text. False when out of memory. */
bool sketch_scan(Sketch *sketch);

/* NULL if the file does not have the word. */
const Word *sketch_word(const Sketch *sketch, const char *spelling);

bool sketch_spells(const Sketch *sketch, uint32_t token, const char *spelling);

/* The word that holds the offset or ends there. */
uint32_t sketch_word_at(const Sketch *sketch, uint32_t offset);

/* The one bracket that stands for all those that open the same scope. */
uint32_t sketch_scope(const Sketch *sketch, uint32_t opener);

/* The next token of code in some configuration; in a macro's body, the next in that body. */
uint32_t sketch_following(const Sketch *sketch, uint32_t token);

/* Links a token of code or of a macro's body to the one before it, and gives a word its role. */
void sketch_parse_token(Sketch *sketch, uint32_t previous, uint32_t index);

#endif
