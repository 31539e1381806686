/* The preprocessor's state, and what its files ask of one another. */
#ifndef GLSPV_PREPROCESS_STATE_H
#define GLSPV_PREPROCESS_STATE_H

#include "preprocess/lexer.h"
#include "preprocess/preprocessor.h"

enum {
    MAX_INCLUDE_DEPTH = 200,
    MAX_INCLUSIONS = 1 << 16,
    MAX_CONDITIONAL_DEPTH = 1024,
    MAX_DIRECTIVE_EXPRESSION_DEPTH = 256,
    MAX_MACRO_PARAMETERS = 1024,
    MAX_MACRO_DEPTH = 1024,      /* macros whose expansions name one another */
    MAX_MACRO_CALL_DEPTH = 128,  /* calls in the arguments of calls */
    MAX_TOKENS_OF_USE = 1 << 21, /* handled in expanding one macro that a file names */
    MAX_TOKENS_OF_UNIT = 1 << 25 /* likewise, for all of them */
};

typedef enum MacroKind {
    MACRO_OBJECT,
    MACRO_FUNCTION,
    MACRO_CONSTANT, /* predefined as the one number in its body */
    MACRO_LINE,
    MACRO_FILE,
    MACRO_REMOVED /* by #undef; unlike no entry, it hides a predefined macro */
} MacroKind;

typedef struct Macro {
    MacroOrigin origin; /* has the name and the length of the body */
    const Lexeme *body;
    const Name *const *parameters;
    uint32_t parameter_count;
    Location location;
    MacroKind kind;
    bool has_operators; /* '#' or '##' */
    bool is_active;     /* its expansion is being read */
} Macro;

/* Lexemes that are read before the file goes on: a macro's expansion, or an argument. */
typedef struct Context {
    const Lexeme *next, *end;
    Macro *macro;           /* NULL for an argument, whose end is TOKEN_END */
    Location next_location; /* NO_LOCATION if the lexemes have their own */
    Lexemes buffer;         /* to recycle afterwards */
} Context;

/* Passes the next lexeme, and returns its location. */
static inline Location context_advance(Context *context)
{
    const Lexeme *lexeme = context->next++;
    return context->next_location == NO_LOCATION ? lexeme->location : context->next_location++;
}

typedef struct Slice {
    uint32_t first, count;
} Slice;

typedef struct Argument {
    Slice written, expanded;
    bool is_expanded;
} Argument;

typedef struct Expander {
    VECTOR(Context) contexts;
    VECTOR(Argument) arguments; /* of all the calls under way */
    VECTOR(Lexemes) spare_buffers;
    Location outermost_use;
    uint32_t call_depth;
    uint32_t tokens_of_unit, tokens_before_use;
} Expander;

typedef struct Conditional {
    Location location;
    bool has_else;
    bool is_settled; /* no later group can be taken */
} Conditional;

/* What is known of a file, by whichever names it is included. */
typedef struct Header {
    const SourceFile *file; /* its latest reading; NULL for a unit's own file */
    const Name *guard;      /* while this macro is defined, the file gives nothing; may be NULL */
    bool is_guard_known;
    bool is_read_once;
} Header;

/* A file that waits for one that it includes. */
typedef struct SuspendedFile {
    const SourceFile *file;
    const char *cursor;
    Header *header;
} SuspendedFile;

struct Preprocessor {
    Lexer lexer;
    Expander expander;
    NameMap macros;
    Lexemes definition_buffer;
    Arena *arena;
    Diagnostics *diagnostics;
    SourceMap *sources;
    const PreprocessOptions *options;
    Dialect dialect;
    Location version_location;     /* of the '#' of a #version that is in its place */
    const SourceFile *option_file; /* holds -D and -U as directives */
    const SourceFile *preamble_file;
    const char *directive; /* the name of the one being read */
    uint32_t errors_before_directive;
    bool only_prints;
    bool line_names_source; /* the last #line had a second argument */
    VECTOR(Conditional) conditionals;
    VECTOR(SuspendedFile) suspended_files;
    Header *header;         /* of the file being read; NULL if that is not included */
    NameMap headers;        /* by identity */
    NameMap included_names; /* those that the source map has */
    uint32_t inclusion_count;
    uint32_t reprinted_size;   /* of the guarded files that were read only to print their lines */
    ExtensionState extensions; /* ahead of the parser's */
    struct Transcript *transcript; /* NULL but in an analysis */
    const bool *shuns_short_ways;  /* true with a transcript, and once diagnostics have stopped */
};

static inline bool dialect_continues_lines(const Dialect *dialect, const ExtensionState *extensions)
{
    return dialect_since(dialect, 300, 420) ||
           (!dialect_is_es(dialect) &&
            extension_enabled(extensions, GL_ARB_shading_language_420pack));
}

static inline bool has_line_continuation(const Preprocessor *preprocessor)
{
    return dialect_continues_lines(&preprocessor->dialect, &preprocessor->extensions);
}

/* The '#' and the name of a directive. */
typedef struct Directive {
    Location hash;
    Lexeme name;
} Directive;

/* directives.c */

/* Runs the directive whose '#' has been read. Returns true if it makes `token`. */
bool directive_run(Preprocessor *preprocessor, Location hash, Token *token);
Directive directive_begin(Preprocessor *preprocessor, Location hash);

/* Reports `lexeme` unless it ends the directive. */
bool directive_check_end(Preprocessor *preprocessor, const Lexeme *lexeme);
bool directive_expect_end(Preprocessor *preprocessor);

/* Moves to the next line, if the directive has not yet been left. */
void directive_finish(Preprocessor *preprocessor);

/* Reports `id`; but of a character that only looks right, says that instead. */
void report_unexpected(Preprocessor *preprocessor, const Lexeme *lexeme, int id, ...);

/* version.c */

/* Settles the dialect, without moving the lexer. */
void version_read(Preprocessor *preprocessor);

/* The dialect that `#version` with this number gives, in the same stage and for the same target. */
Dialect version_dialect(const Dialect *dialect, uint32_t number);

/* Whether the version has the dialect's stage and target. */
bool version_suits(const Dialect *dialect);

/* extension_directive.c */

bool extension_directive_run(Preprocessor *preprocessor, Token *token);

/* includes.c */

void include_run(Preprocessor *preprocessor, Location hash);
void include_mark_read_once(Preprocessor *preprocessor);

/* Stops the compile if the file could not be loaded. */
void include_check_file(Preprocessor *preprocessor, const SourceFile *file);

/* Suspends the current file until `file` has been read. */
void include_enter(Preprocessor *preprocessor, const SourceFile *file);

/* Returns to the suspended file; false at the end of the unit, or at its cut. */
bool include_leave(Preprocessor *preprocessor);

/* guards.c */

/* The macro of an `#ifndef` or `#if !defined` whose one group is all of the file; or NULL. */
const Name *guard_find(const Preprocessor *preprocessor, const SourceFile *file);

/* conditionals.c */

/* Returns false if it is none of #if's family. */
bool conditional_run(Preprocessor *preprocessor, const Directive *directive);
void conditional_check_closed(Preprocessor *preprocessor, Location end);

/* expression.c */

/* Evaluates the expression that starts at `*lexeme`, and leaves there the lexeme after it. */
bool expression_evaluate(Preprocessor *preprocessor, Lexeme *lexeme, int32_t *value);

/* macros.c */

void macro_define(Preprocessor *preprocessor, Location hash);
void macro_undefine(Preprocessor *preprocessor);

/* Reads the name that follows the directive's own; false after an error. */
bool macro_read_name(Preprocessor *preprocessor, Lexeme *name);

/* predefined.c */

/* Makes the macro, if the dialect predefines one of that name. */
Macro *predefined_find(Preprocessor *preprocessor, const Name *name);

/* The names that some dialect predefines, but for those of extensions; then NULL. */
const char *predefined_name(uint32_t index);

/* Turns the name of a predefined macro into its number. */
void predefined_expand(Preprocessor *preprocessor, const Macro *macro, Lexeme *lexeme);

static inline Macro *macro_find(Preprocessor *preprocessor, const Name *name)
{
    Macro *macro = name_map_get(&preprocessor->macros, name);
    if (macro)
        return macro->kind == MACRO_REMOVED ? NULL : macro;
    char first = name->text[0];
    bool may_be_predefined = first == 'G' || first == 'V' || first == '_';
    return may_be_predefined ? predefined_find(preprocessor, name) : NULL;
}

/* expansion.c */

/* The context that the next lexeme comes from, or NULL for the file. Only an argument's can be at
 * its end. */
Context *expansion_current_context(Preprocessor *preprocessor);

/* The next lexeme, as it is. */
void expansion_read_raw(Preprocessor *preprocessor, Lexeme *lexeme);

/* Replaces `*lexeme`, which has just been read, by the first that is no macro to expand. */
void expansion_expand(Preprocessor *preprocessor, Lexeme *lexeme);

/* The next lexeme after expansion. */
void expansion_read(Preprocessor *preprocessor, Lexeme *lexeme);

/* Appends to `out` the expansion of lexemes that are taken as all of the input. */
void expansion_expand_argument(Preprocessor *preprocessor, const Lexeme *first, uint32_t count,
                               Lexemes *out);

/* Drops the contexts above the first `count`. */
void expansion_unwind(Preprocessor *preprocessor, uint32_t count);

/* Counts work against the limits. Returns false once the compile has stopped. */
bool expansion_spend(Preprocessor *preprocessor, uint32_t tokens);

/* Likewise, for a macro that a file names and that the caller expands by itself. */
bool expansion_count_use(Preprocessor *preprocessor, const Macro *macro, Location use);

/* substitution.c */

/* The use of a macro, once its arguments have been read. */
typedef struct MacroCall {
    const Macro *macro;
    Location location;
    uint32_t first_argument; /* in the expander's `arguments` */
    Lexemes written, expanded;
} MacroCall;

/* Appends the macro's body to `out`, with arguments put in and '#' and '##' applied. */
void substitute(Preprocessor *preprocessor, MacroCall *call, Lexemes *out);

/* cut.c. These are for a preprocessor whose options have a cut. */

/* Whether the file being read is the one that ends at the cursor. */
RARELY_CALLED bool cut_is_in_file(const Preprocessor *preprocessor);

/* In the place of `substitute`, for a call that the input ended in. */
RARELY_CALLED void cut_substitute(Preprocessor *preprocessor, MacroCall *call, Lexemes *out);

#endif
