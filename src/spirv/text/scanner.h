/* Splits assembly into tokens. Blanks and comments part them, but not within quotes. */
#ifndef GLSPV_SPIRV_TEXT_SCANNER_H
#define GLSPV_SPIRV_TEXT_SCANNER_H

#include "source/source_map.h"

/* In a file's text as it was saved, since strings keep their line ends. Empty at its end. */
typedef struct AssemblyToken {
    const char *start, *end;
} AssemblyToken;

/* The first token at or after `text`. */
AssemblyToken scanner_token_at(const char *text);

static inline size_t token_length(AssemblyToken token)
{
    return (size_t)(token.end - token.start);
}

static inline bool token_is_character(AssemblyToken token, char c)
{
    return *token.start == c && token_length(token) == 1;
}

/* Whether it has the form of an opcode's name. */
bool token_is_opcode(AssemblyToken token);

/* Instructions need no line of their own: each runs up to an opcode, `%id =`, or the end. */
bool token_is_past_operands(AssemblyToken token);

/* This counts from the start of the file. */
Location scanner_location(const SourceFile *file, const char *place);

#endif
