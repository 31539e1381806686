/* Explains characters that make no token. */
#include "base/utf8.h"
#include "preprocess/literals.h"

/* What word processors, web pages and input methods put in the place of ASCII. */
typedef struct Lookalike {
    uint16_t first, last;
    char description[28];
    char meant; /* NUL where nothing is */
    uint8_t meant_kind;
} Lookalike;

static const Lookalike lookalikes[] = {
    {0x00A0, 0x00A0, "a non-breaking space", ' ', TOKEN_END},
    {0x00AD, 0x00AD, "a soft hyphen", '\0', TOKEN_END},
    {0x00D7, 0x00D7, "a multiplication sign", '*', TOKEN_STAR},
    {0x037E, 0x037E, "a Greek question mark", ';', TOKEN_SEMICOLON},
    {0x2000, 0x200A, "a typographic space", ' ', TOKEN_END},
    {0x200B, 0x200F, "an invisible character", '\0', TOKEN_END},
    {0x2010, 0x2015, "a typographic dash", '-', TOKEN_MINUS},
    {0x2018, 0x201F, "a typographic quote", '"', TOKEN_END},
    {0x202F, 0x202F, "a non-breaking space", ' ', TOKEN_END},
    {0x2060, 0x2060, "an invisible character", '\0', TOKEN_END},
    {0x2212, 0x2212, "a typographic minus", '-', TOKEN_MINUS},
    {0x3000, 0x3000, "an ideographic space", ' ', TOKEN_END},
    {0xFEFF, 0xFEFF, "a byte-order mark", '\0', TOKEN_END},
    {0xFF08, 0xFF08, "a full-width parenthesis", '(', TOKEN_LEFT_PAREN},
    {0xFF09, 0xFF09, "a full-width parenthesis", ')', TOKEN_RIGHT_PAREN},
    {0xFF0C, 0xFF0C, "a full-width comma", ',', TOKEN_COMMA},
    {0xFF1B, 0xFF1B, "a full-width semicolon", ';', TOKEN_SEMICOLON},
};

static const Lookalike *find_lookalike(uint32_t code_point)
{
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++) {
        if (code_point >= lookalikes[i].first && code_point <= lookalikes[i].last)
            return &lookalikes[i];
    }
    return NULL;
}

static const char *hexadecimal(Arena *arena, uint32_t number, int digits)
{
    Text text = {.arena = arena};
    text_format(&text, "%0*X", digits, (unsigned)number);
    return text_string(&text);
}

static const char *remedy(Arena *arena, const Lookalike *lookalike)
{
    if (!lookalike->meant)
        return "delete it";
    Text text = {.arena = arena};
    text_format(&text, "write a plain '%c'", lookalike->meant);
    return text_string(&text);
}

TokenKind stray_report(Diagnostics *diagnostics, const Lexeme *stray)
{
    Arena *arena = diagnostics->arena;
    Location location = stray->location;
    uint32_t code_point = utf8_decode(stray->text).code_point;
    const Lookalike *lookalike = find_lookalike(code_point);
    if (lookalike) {
        diag_report(diagnostics, location, DIAG_lookalike_character, lookalike->description,
                    hexadecimal(arena, code_point, 4), remedy(arena, lookalike));
        return (TokenKind)lookalike->meant_kind;
    }
    if (code_point == NOT_A_CHARACTER)
        diag_report(diagnostics, location, DIAG_stray_byte,
                    hexadecimal(arena, (unsigned char)*stray->text, 2));
    else if (code_point < ' ' || code_point > '~')
        diag_report(diagnostics, location, DIAG_stray_code_point,
                    hexadecimal(arena, code_point, 4));
    else if (code_point == '\\')
        diag_report(diagnostics, location, DIAG_stray_backslash);
    else if (code_point == '\'')
        diag_report(diagnostics, location, DIAG_character_literal);
    else
        diag_report(diagnostics, location, DIAG_stray_character, lexeme_spelling(arena, stray));
    return TOKEN_END;
}
