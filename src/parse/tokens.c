/* The token stream, syntax errors, and recovery from them. */
#include "parse/parser.h"

static inline void classify(Parser *parser)
{
    if (at(parser, TOKEN_IDENTIFIER))
        parser->word = *sema_classify(parser->sema, parser->token.name);
    else
        parser->word.role = ROLE_NONE;
}

static void fetch(Parser *parser)
{
    if (parser->has_ahead) {
        parser->token = parser->ahead;
        parser->has_ahead = false;
    } else {
        preprocessor_next(parser->preprocessor, &parser->token);
    }
}

NOT_INLINED static void apply_directives(Parser *parser)
{
    for (;; fetch(parser)) {
        if (at(parser, TOKEN_EXTENSION))
            sema_extension_directive(parser->sema, parser->token.extension);
        else if (at(parser, TOKEN_PRAGMA))
            sema_pragma(parser->sema, parser->token.location, parser->token.pragma);
        else
            break;
    }
    classify(parser);
}

static void count_bracket(Parser *parser)
{
    if (at(parser, TOKEN_LEFT_PAREN))
        parser->paren_depth++;
    else if (at(parser, TOKEN_RIGHT_PAREN) && parser->paren_depth)
        parser->paren_depth--;
    else if (at(parser, TOKEN_LEFT_BRACE))
        parser->brace_depth++;
    else if (at(parser, TOKEN_RIGHT_BRACE) && parser->brace_depth)
        parser->brace_depth--;
}

void advance(Parser *parser)
{
    if (parser->is_unwinding)
        return;
    if (parser->token.kind >= TOKEN_LEFT_PAREN && parser->token.kind <= TOKEN_RIGHT_BRACE)
        count_bracket(parser);
    parser->previous = parser->token.location;
    fetch(parser);
    if (at(parser, TOKEN_EXTENSION) || at(parser, TOKEN_PRAGMA))
        apply_directives(parser);
    else
        classify(parser);
}

const Token *peek(Parser *parser)
{
    if (parser->is_unwinding)
        return &parser->token;
    if (!parser->has_ahead)
        preprocessor_next(parser->preprocessor, &parser->ahead);
    parser->has_ahead = true;
    return &parser->ahead;
}

static void start_unwinding(Parser *parser)
{
    parser->is_unwinding = true;
    parser->set_aside = parser->token;
    parser->token.kind = TOKEN_END;
    parser->word.role = ROLE_NONE;
    sema_mute(parser->sema, true);
}

static const char *quoted(Parser *parser, const char *spelling)
{
    size_t length = strlen(spelling);
    char *text = arena_allocate(parser->arena, length + sizeof "''");
    text[0] = '\'';
    memcpy(text + 1, spelling, length + 1);
    memcpy(text + 1 + length, "'", sizeof "'");
    return text;
}

static const char *describe_kind(Parser *parser, TokenKind kind)
{
    const char *spelling = token_kind_spelling(kind);
    return kind > TOKEN_PRAGMA ? quoted(parser, spelling) : spelling;
}

void syntax_error(Parser *parser, const char *expected)
{
    if (parser->is_unwinding)
        return;
    const Token *token = &parser->token;
    if (at_role(parser, ROLE_RESERVED)) {
        diag_report(parser->diagnostics, token->location, DIAG_reserved_word, token->name->text);
    } else {
        const char *found = at(parser, TOKEN_IDENTIFIER)
                                ? quoted(parser, token->name->text)
                                : describe_kind(parser, (TokenKind)token->kind);
        diag_report(parser->diagnostics, token->location, DIAG_syntax_error, expected, found);
    }
    start_unwinding(parser);
}

Location expect(Parser *parser, TokenKind kind)
{
    Location location = parser->token.location;
    if (!accept(parser, kind))
        syntax_error(parser, describe_kind(parser, kind));
    return location;
}

Identifier expect_identifier(Parser *parser)
{
    Identifier id = {NULL, parser->token.location};
    if (at_role(parser, ROLE_IDENTIFIER)) {
        id.name = parser->token.name;
        advance(parser);
    } else {
        syntax_error(parser, "a name");
    }
    return id;
}

Identifier take_keyword(Parser *parser)
{
    Identifier word = {parser->token.name, parser->token.location};
    if (parser->word.feature != FEATURE_always)
        sema_use_keyword(parser->sema, word, parser->word);
    advance(parser);
    return word;
}

void parser_resume(Parser *parser, uint32_t brace_depth)
{
    if (!parser->is_unwinding)
        return;
    /* At the end of the input, the constructs still open would each complain again. */
    if (parser->set_aside.kind == TOKEN_END || parser->diagnostics->stopped)
        return;
    parser->is_unwinding = false;
    parser->token = parser->set_aside;
    parser->pending_primary = NULL;
    bool in_for_header = parser->in_for_header;
    parser->in_for_header = false;
    sema_mute(parser->sema, false);
    classify(parser);
    while (!at(parser, TOKEN_END)) {
        bool closes = at(parser, TOKEN_RIGHT_BRACE);
        if (closes && parser->brace_depth == brace_depth && brace_depth > 0)
            return;
        bool ends =
            closes || (at(parser, TOKEN_SEMICOLON) && !(in_for_header && parser->paren_depth));
        advance(parser);
        if (ends && parser->brace_depth <= brace_depth) {
            if (closes)
                accept(parser, TOKEN_SEMICOLON);
            return;
        }
    }
    start_unwinding(parser);
}

void stop_at_nesting_limit(Parser *parser)
{
    if (parser->is_unwinding)
        return;
    diag_report(parser->diagnostics, parser->token.location, DIAG_nesting_limit, MAX_NESTING);
    diag_stop(parser->diagnostics);
    start_unwinding(parser);
}
