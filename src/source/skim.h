/* Reads a file's text as rough tokens, without macros or conditions. Messages use it to look at
 * what the parser has not reached, or has left behind. Nothing that is compiled depends on it. */
#ifndef GLSPV_SOURCE_SKIM_H
#define GLSPV_SOURCE_SKIM_H

#include "source/source_map.h"

/* A token is a word or number, a string, a whole directive, or any other single character. */
typedef struct Skim {
    const SourceFile *file;
    const char *text; /* of the current token; not terminated */
    uint32_t length;  /* 0 at the end of the file */
    Location location;
    Location previous_end; /* just past the token before */
    bool starts_line;
    uint32_t indentation; /* of the latest line that a token started */
} Skim;

/* At the first token from a place in a file on. */
Skim skim_from(const SourceFile *file, Location location);
void skim_next(Skim *skim);

bool skim_is(const Skim *skim, const char *spelling);
bool skim_is_word(const Skim *skim);
bool skim_is_directive(const Skim *skim, const char *name);

/* From a '(', goes past its ')'. */
void skim_past_parentheses(Skim *skim);

/* The width of the blanks that start a line. */
uint32_t skim_indentation(const char *line);

static inline bool is_word_character(char c)
{
    return (c >= '0' && c <= '9') || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

#endif
