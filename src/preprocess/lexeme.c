/* Spells tokens, for messages and for preprocessed text. */
#include "preprocess/lexeme.h"

const char *token_kind_spelling(TokenKind kind)
{
    static const char punctuators[TOKEN_KIND_COUNT][4] = {
#define PUNCTUATOR(kind, spelling) [TOKEN_##kind] = {spelling},
#include "preprocess/punctuators.def"
#undef PUNCTUATOR
    };
    switch (kind) {
    case TOKEN_END: return "the end of the file";
    case TOKEN_IDENTIFIER: return "a name";
    case TOKEN_NUMBER: return "a number";
    case TOKEN_STRING: return "a string";
    case TOKEN_CURSOR: return "the cursor";
    case TOKEN_EXTENSION: return "#extension";
    case TOKEN_PRAGMA: return "#pragma";
    default: return punctuators[kind];
    }
}

void lexeme_append(Text *text, const Lexeme *lexeme)
{
    switch (lexeme->kind) {
    case TOKEN_END: break;
    case TOKEN_IDENTIFIER: text_append_bytes(text, lexeme->name->text, lexeme->name->length); break;
    case TOKEN_NUMBER:
    case TOKEN_STRING: text_append_bytes(text, lexeme->text, lexeme->length); break;
    case LEXEME_STRAY:
        /* A NUL would end a message or the preprocessed text. Its escape is just as stray. */
        if (*lexeme->text == '\0')
            text_append(text, "\\000");
        else
            text_append_bytes(text, lexeme->text, lexeme->length);
        break;
    case LEXEME_DIRECTIVE: text_append_char(text, '#'); break;
    default: text_append(text, token_kind_spelling((TokenKind)lexeme->kind)); break;
    }
}

const char *lexeme_spelling(Arena *arena, const Lexeme *lexeme)
{
    Text text = {.arena = arena};
    lexeme_append(&text, lexeme);
    return text_string(&text);
}
