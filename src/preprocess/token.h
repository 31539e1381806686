/* The tokens that the preprocessor hands to the parser. */
#ifndef GLSPV_PREPROCESS_TOKEN_H
#define GLSPV_PREPROCESS_TOKEN_H

#include "base/names.h"
#include "lang/extensions.h"
#include "source/location.h"
#include "types/scalar.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_IDENTIFIER, /* name; keywords too */
    TOKEN_NUMBER,     /* scalar, value */
    TOKEN_STRING,     /* name, with escapes resolved */
    TOKEN_CURSOR,     /* in the place of TOKEN_END, where an `InputCut` ends the input */
    TOKEN_EXTENSION,  /* extension: a valid directive for a known extension */
    TOKEN_PRAGMA,     /* pragma */
#define PUNCTUATOR(kind, spelling) TOKEN_##kind,
#include "preprocess/punctuators.def"
#undef PUNCTUATOR
    TOKEN_KIND_COUNT
} TokenKind;

typedef struct ExtensionDirective {
    uint16_t extension; /* NO_EXTENSION for `all` */
    uint8_t behavior;
} ExtensionDirective;

/* The spellings of the tokens after `#pragma`, unexpanded. */
typedef struct Pragma {
    const Name **words;
    uint32_t word_count;
} Pragma;

typedef enum NumberFlag { NUMBER_HAS_SUFFIX = 1 << 0 } NumberFlag;

typedef struct Token {
    uint8_t kind;
    uint8_t scalar;       /* the ScalarKind that a number's form and suffix give it */
    uint8_t number_flags; /* sema checks that the dialect has that kind and suffix */
    Location location;
    union {
        const Name *name;
        Scalar value;
        ExtensionDirective extension;
        const Pragma *pragma;
    };
} Token;

/* A punctuator's spelling, or words such as "a number". */
const char *token_kind_spelling(TokenKind kind);

#endif
