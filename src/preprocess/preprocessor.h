/* Turns a unit's text into tokens, one at a time. */
#ifndef GLSPV_PREPROCESS_PREPROCESSOR_H
#define GLSPV_PREPROCESS_PREPROCESSOR_H

#include "ast/compilation.h"
#include "base/text.h"
#include "preprocess/token.h"

typedef struct Preprocessor Preprocessor;

typedef struct IncludeRequest {
    const char *path;     /* as written */
    const char *includer; /* the name of the file that holds the directive */
    bool is_system;       /* written in <> */
    uint32_t depth;       /* 1 in the unit's own file */
} IncludeRequest;

/* Copied before the next request, so it need live no longer. */
typedef struct IncludeResult {
    const char *name;
    const char *text;
    size_t length;
    const char *error;    /* on failure, why; may be NULL */
    const char *identity; /* the same for all the names of one file; may be NULL */
} IncludeResult;

typedef struct Includer {
    bool (*find)(void *user, const IncludeRequest *request, IncludeResult *result);
    void *user;
} Includer;

typedef struct MacroOption {
    const char *text; /* NAME, NAME=value or NAME(a, b)=value */
    bool undefine;
} MacroOption;

/* For completion: the input ends with a file that has been cut at an editor's cursor. */
typedef struct InputCut {
    uint32_t file; /* its index in the source map */

    /* The preprocessor fills these in, for the innermost call written there that is left open. */
    const struct Macro *macro; /* NULL if there is none */
    Location call;
    uint32_t argument;
} InputCut;

typedef struct PreprocessOptions {
    Stage stage;
    Target target;
    const MacroOption *macros;
    size_t macro_count;
    const char *preamble;     /* text that counts as following #version; may be NULL */
    Includer includer;        /* `find` may be NULL */
    bool enables_includes;    /* as if by #extension GL_GOOGLE_include_directive */
    bool takes_whole_macros;  /* a line end does not end a `MacroOption` */
    bool embeds_sources;      /* the module will hold a file once for each of its names */
    bool default_to_desktop;  /* without #version, 110 and not ESSL 100 */
    uint16_t assumed_version; /* of a source without #version, if not 0 */
    Profile assumed_profile;
    uint16_t forced_version; /* overrides #version unless 0 */
    Profile forced_profile;  /* PROFILE_NONE leaves it to the version and the source */
    InputCut *cut;           /* may be NULL */
} PreprocessOptions;

/* Reads and checks #version. `options` must outlive the preprocessor. */
Preprocessor *preprocessor_create(Compilation *compilation, const SourceFile *file,
                                  const PreprocessOptions *options);

const Dialect *preprocessor_dialect(const Preprocessor *preprocessor);

/* Before the first token, those that the options enable. Tokens tell of every later change. */
const ExtensionState *preprocessor_extensions(const Preprocessor *preprocessor);

/* Gives TOKEN_END for ever at the end of the unit, or once diagnostics have stopped. Whatever is no
 * token of the language has been reported and skipped. */
void preprocessor_next(Preprocessor *preprocessor, Token *token);

/* Instead of `preprocessor_next`: appends the whole unit, whose file is `file`, as text. */
void preprocessor_print(Preprocessor *preprocessor, const SourceFile *file, Text *out);

#endif
