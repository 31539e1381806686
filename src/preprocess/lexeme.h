/* Tokens as they are spelled, which is how macros hold them. */
#ifndef GLSPV_PREPROCESS_LEXEME_H
#define GLSPV_PREPROCESS_LEXEME_H

#include "base/text.h"
#include "preprocess/token.h"

/* The kinds beyond `TokenKind`, which never reach the parser. */
enum {
    LEXEME_DIRECTIVE = TOKEN_KIND_COUNT, /* a '#' that is first on its line */
    LEXEME_STRAY,                        /* characters that make no token */
    LEXEME_PARAMETER                     /* in a macro's body */
};

enum { MAX_TOKEN_LENGTH = 1024, MAX_STRING_LENGTH = UINT16_MAX - 1 };

typedef struct Lexeme {
    uint8_t kind;
    bool follows_space : 1;
    bool is_painted : 1; /* it named a macro inside that macro's expansion, so it never expands */
    uint16_t length;     /* of `text`; UINT16_MAX stands for any more too */
    Location location;
    union {
        const Name *name;   /* of an identifier */
        const char *text;   /* of a number, a string or a stray; not terminated */
        uint32_t parameter; /* an index */
    };
} Lexeme;

typedef VECTOR(Lexeme) Lexemes;

/* Appends the spelling of anything but a parameter. The end of the input has none. */
void lexeme_append(Text *text, const Lexeme *lexeme);
const char *lexeme_spelling(Arena *arena, const Lexeme *lexeme);

static inline bool lexeme_is_word(const Lexeme *lexeme, const char *word)
{
    return lexeme->kind == TOKEN_IDENTIFIER && name_is(lexeme->name, word);
}

static inline void lexeme_set_text(Lexeme *lexeme, const char *text, size_t length)
{
    lexeme->text = text;
    lexeme->length = length < UINT16_MAX ? (uint16_t)length : UINT16_MAX;
}

#endif
