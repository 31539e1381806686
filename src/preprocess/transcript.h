/* What the preprocessor did, kept for an analysis. A compile has no transcript. */
#ifndef GLSPV_PREPROCESS_TRANSCRIPT_H
#define GLSPV_PREPROCESS_TRANSCRIPT_H

#include "preprocess/state.h"

typedef struct MacroDefinition {
    const Macro *macro;
    const Location *parameters;
    Location hash;
    bool takes_arguments; /* which #undef leaves no trace of */
} MacroDefinition;

/* A name that was expanded, tested or undefined. */
typedef struct MacroMention {
    const Macro *macro; /* NULL if none had the name then */
    const Name *name;
    Location location;
    uint32_t definition_count; /* so far */
} MacroMention;

/* A lexeme that came of expanding an argument or a directive, and so did not go to the parser. */
typedef struct Aside {
    Lexeme lexeme;
    uint32_t depth; /* of the calls whose arguments were being expanded */
} Aside;

/* The use of a macro that is written in a file, outside any macro's body. */
typedef struct WrittenCall {
    const Macro *macro; /* NULL if it turned out to be no whole call */
    Range range;
    uint32_t depth;
    bool is_aside;
    uint32_t first_result; /* among the tokens, or else the asides */
} WrittenCall;

typedef struct WrittenArgument {
    const Macro *macro;
    uint32_t parameter;
    Range range;
} WrittenArgument;

typedef enum Branching { BRANCHING_OPENS, BRANCHING_GOES_ON, BRANCHING_CLOSES } Branching;

/* A directive of #if's family. */
typedef struct Branch {
    Location hash;
    Branching branching;
    bool is_taken;
} Branch;

typedef struct Inclusion {
    Location path; /* its opening quote */
    uint32_t path_length;
    const Header *header;   /* NULL if it was not found */
    const SourceFile *file; /* its latest reading; NULL for the unit's own file */
} Inclusion;

/* A token that the text lacks. The parser gets it before the first one from `place` on. */
typedef struct Mend {
    Location place; /* NO_LOCATION if there is none, or no longer */
    uint8_t kind;
    bool has_follower; /* which has been read, and waits */
    Lexeme lexeme;
    Token token;
} Mend;

/* Start one with `Transcript transcript = {.arena = arena}`. */
typedef struct Transcript {
    Arena *arena;
    Lexemes tokens; /* all that the parser got, but for directives */
    VECTOR(Aside) asides;
    VECTOR(MacroDefinition) definitions;
    VECTOR(MacroMention) mentions;
    VECTOR(WrittenCall) calls;
    VECTOR(WrittenArgument) arguments;
    VECTOR(Branch) branches;
    VECTOR(Inclusion) inclusions;
    uint32_t latest_calls[MAX_MACRO_CALL_DEPTH + 1]; /* by depth: an index plus one, or 0 */
    Location endless_call; /* it lacks its ')', and has taken the rest of its file */

    /* What a second reading does about the faults that the first found */
    Mend mend;
    Location unexpanded_call;
} Transcript;

/* These are for a preprocessor that has a transcript. */

/* It may put a mend in the token's place. The token is then the next that `transcript_resume`
 * gives. */
RARELY_CALLED void transcribe_token(Preprocessor *preprocessor, const Lexeme *lexeme, Token *token);
RARELY_CALLED bool transcript_resume(Preprocessor *preprocessor, Token *token);

RARELY_CALLED void transcribe_aside(Preprocessor *preprocessor, const Lexeme *lexeme);

/* `line` is what follows the macro's name. */
RARELY_CALLED void transcribe_definition(Preprocessor *preprocessor, const Macro *macro,
                                         Location hash, const Lexeme *line);
RARELY_CALLED void transcribe_mention(Preprocessor *preprocessor, const Lexeme *name);

/* False if the macro is to be left as it is. */
RARELY_CALLED bool transcribe_call(Preprocessor *preprocessor, const Macro *macro,
                                   const Lexeme *name);
RARELY_CALLED void transcribe_arguments(Preprocessor *preprocessor, const MacroCall *call,
                                        Location closer);
RARELY_CALLED void transcribe_endless_call(Preprocessor *preprocessor);
RARELY_CALLED void transcribe_branch(Preprocessor *preprocessor, Branch branch);
RARELY_CALLED void transcribe_inclusion(Preprocessor *preprocessor, const Lexeme *path,
                                        const Header *header);

#endif
