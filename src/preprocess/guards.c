/* Recognises include guards. A file is examined only when it is included a second time. */
#include "preprocess/state.h"

static bool next_is(Lexer *lexer, Lexeme *lexeme, uint8_t kind)
{
    lexer_next(lexer, lexeme);
    return lexeme->kind == kind;
}

/* `ifndef NAME`, `if !defined NAME` or `if !defined(NAME)`, and nothing more. */
static const Name *read_opening(Lexer *lexer)
{
    Lexeme lexeme, name;
    lexer_next(lexer, &lexeme);
    bool is_if = lexeme_is_word(&lexeme, "if");
    if (is_if && next_is(lexer, &lexeme, TOKEN_BANG))
        lexer_next(lexer, &lexeme);
    else if (is_if)
        return NULL;
    if (!lexeme_is_word(&lexeme, is_if ? "defined" : "ifndef"))
        return NULL;
    bool has_parentheses = next_is(lexer, &name, TOKEN_LEFT_PAREN) && is_if;
    if (has_parentheses)
        lexer_next(lexer, &name);
    bool is_whole = name.kind == TOKEN_IDENTIFIER &&
                    (!has_parentheses || next_is(lexer, &lexeme, TOKEN_RIGHT_PAREN)) &&
                    next_is(lexer, &lexeme, TOKEN_END);
    return is_whole ? name.name : NULL;
}

/* Leaves the lexer in the directive that ends the group. False unless that is an #endif. */
static bool pass_group(Lexer *lexer)
{
    for (uint32_t depth = 1; depth > 0;) {
        lexer_next_line(lexer);
        if (lexer_skip_to_directive(lexer) == NO_LOCATION)
            return false;
        Lexeme name;
        lexer_next(lexer, &name);
        if (lexeme_is_word(&name, "if") || lexeme_is_word(&name, "ifdef") ||
            lexeme_is_word(&name, "ifndef"))
            depth++;
        else if (lexeme_is_word(&name, "endif"))
            depth--;
        else if (depth == 1 && (lexeme_is_word(&name, "else") || lexeme_is_word(&name, "elif")))
            return false;
    }
    return true;
}

const Name *guard_find(const Preprocessor *preprocessor, const SourceFile *file)
{
    /* Its first reading has reported whatever is wrong with it. */
    Diagnostics ignored = {.arena = preprocessor->arena, .stopped = true};
    Lexer lexer = preprocessor->lexer;
    lexer.diagnostics = &ignored;
    lexer.in_directive = false;
    lexer_enter(&lexer, file, file->text);
    Lexeme lexeme;
    if (!next_is(&lexer, &lexeme, LEXEME_DIRECTIVE))
        return NULL;
    lexer.in_directive = true;
    const Name *guard = read_opening(&lexer);
    if (!guard || !pass_group(&lexer))
        return NULL;
    lexer_next_line(&lexer);
    return next_is(&lexer, &lexeme, TOKEN_END) ? guard : NULL;
}
