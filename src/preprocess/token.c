#include "preprocess/token.h"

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
    case TOKEN_EXTENSION: return "#extension";
    case TOKEN_PRAGMA: return "#pragma";
    default: return punctuators[kind];
    }
}
