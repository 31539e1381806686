/* The token stream. */
#include "parse/parser.h"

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

Location expect(Parser *parser, TokenKind kind)
{
    Location location = parser->token.location;
    if (!accept(parser, kind))
        missing_token(parser, kind, NO_LOCATION, false);
    return location;
}

void expect_closer(Parser *parser, TokenKind kind, Location opener)
{
    if (!accept(parser, kind))
        missing_token(parser, kind, opener, false);
}

void expect_list_end(Parser *parser, TokenKind kind, Location opener)
{
    if (!accept(parser, kind))
        unclosed_list(parser, kind, opener);
}

Identifier expect_identifier(Parser *parser)
{
    if (!at_role(parser, ROLE_IDENTIFIER))
        return missing_identifier(parser);
    Identifier id = {parser->token.name, parser->token.location};
    advance(parser);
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
