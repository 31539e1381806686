/* Gets from a syntax error to the next statement or declaration. */
#include "parse/parser.h"

void start_unwinding(Parser *parser)
{
    parser->is_unwinding = true;
    parser->unwinding_count++;
    if (parser->index)
        parser->index->has_syntax_errors = true;
    parser->set_aside = parser->token;
    parser->token.kind = TOKEN_END;
    parser->word.role = ROLE_NONE;
    sema_mute(parser->sema, true);
}

void stop_unwinding(Parser *parser)
{
    parser->is_unwinding = false;
    parser->token = parser->set_aside;
    parser->pending_primary = NULL;
    sema_mute(parser->sema, false);
    classify(parser);
}

void give_up(Parser *parser)
{
    start_unwinding(parser);
    parser->set_aside.kind = TOKEN_END;
}

/* The construct may have declared any name in it. */
static void skip_token(Parser *parser)
{
    if (at_role(parser, ROLE_IDENTIFIER))
        sema_doubt(parser->sema, parser->token.name);
    advance(parser);
}

static bool at_instance_name(Parser *parser)
{
    if (!at_role(parser, ROLE_IDENTIFIER) || parser->brace_depth > 0)
        return false;
    return peek(parser)->kind == TOKEN_SEMICOLON || peek(parser)->kind == TOKEN_LEFT_BRACKET;
}

/* False if the input ends first. */
static bool skip_construct(Parser *parser, uint32_t brace_depth, bool in_for_header)
{
    while (!at(parser, TOKEN_END)) {
        bool closes = at(parser, TOKEN_RIGHT_BRACE);
        if (closes && parser->brace_depth == brace_depth && brace_depth > 0)
            return true;
        bool ends =
            closes || (at(parser, TOKEN_SEMICOLON) && !(in_for_header && parser->paren_depth));
        skip_token(parser);
        if (!ends || parser->brace_depth > brace_depth || at_role(parser, ROLE_ELSE))
            continue;
        if (!closes || accept(parser, TOKEN_SEMICOLON) ||
            !(at_instance_name(parser) || at(parser, TOKEN_COMMA)))
            return true;
    }
    return false;
}

void resume_after_unwinding(Parser *parser, uint32_t brace_depth)
{
    /* At the end of the input, the constructs still open would each complain again. */
    if (parser->set_aside.kind == TOKEN_END || parser->diagnostics->stopped)
        return;
    stop_unwinding(parser);
    bool in_for_header = parser->in_for_header;
    parser->in_for_header = false;
    if (parser->salvages)
        salvage_list(parser, brace_depth);
    else if (!skip_construct(parser, brace_depth, in_for_header))
        start_unwinding(parser);
}
