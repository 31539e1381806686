/* Cuts a file into lexemes, and knows about comments, line ends and continued lines. */
#ifndef GLSPV_PREPROCESS_LEXER_H
#define GLSPV_PREPROCESS_LEXER_H

#include "diag/diagnostics.h"
#include "preprocess/scan.h"
#include "source/source_map.h"

typedef struct Lexer {
    const char *cursor;
    const char *text, *end; /* of the file */
    Location start;         /* of `text` */
    bool at_line_start;
    bool in_directive; /* the end of the line is TOKEN_END */
    bool allows_continuation;
    bool tolerates_continuation; /* outside comments, where the version has none */
    const SourceFile *file;
    NameTable *names;
    Diagnostics *diagnostics;
} Lexer;

/* Goes on at `cursor`, which is at the start of a line of `file`. */
void lexer_enter(Lexer *lexer, const SourceFile *file, const char *cursor);

/* Gives TOKEN_END for ever at the end of the file. */
void lexer_next(Lexer *lexer, Lexeme *lexeme);

/* Appends what is left of a directive. Its TOKEN_END follows the lexemes, and is not counted. */
void lexer_read_directive(Lexer *lexer, Lexemes *out);

/* Passes white space and comments, and returns the character after them. */
char lexer_peek(Lexer *lexer);

/* Reports and shortens a word that is too long. */
const Name *lexer_intern_word(Lexer *lexer, Location location, const char *text, size_t length);

/* Reads "name" or <name> as a TOKEN_STRING, in which a backslash means nothing. */
bool lexer_read_header_name(Lexer *lexer, Lexeme *lexeme);

/* Leaves a directive, passing what is left of it. */
void lexer_next_line(Lexer *lexer);

/* From the start of a line, passes everything up to and with the '#' of the next directive, making
 * no tokens. Returns its location, or NO_LOCATION at the end of the file. It may pass a #define. */
Location lexer_skip_to_directive(Lexer *lexer);

static inline Location lexer_location(const Lexer *lexer, const char *place)
{
    return lexer->start + (Location)(place - lexer->text);
}

#endif
