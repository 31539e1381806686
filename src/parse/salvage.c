/* Recovery for an editor, which wants names and no messages. Where
 * `recovery.c` passes over the rest of a construct, this reads whatever in it makes sense. */
#include "parse/parser.h"

static bool resume(Parser *parser)
{
    if (parser->diagnostics->stopped ||
        (parser->is_unwinding && parser->set_aside.kind == TOKEN_END))
        return false;
    if (parser->is_unwinding)
        stop_unwinding(parser);
    return true;
}

/* Reads an expression that starts with a name, or else passes a token. False at the end. */
static bool glean(Parser *parser)
{
    Location start = parser->token.location;
    if (at_role(parser, ROLE_IDENTIFIER) || at(parser, TOKEN_CURSOR))
        parse_assignment(parser);
    if (!resume(parser))
        return false;
    if (parser->token.location != start)
        return true;
    bool selects = at(parser, TOKEN_DOT);
    advance(parser);
    if (selects && at_role(parser, ROLE_IDENTIFIER))
        advance(parser);
    else if (selects && at(parser, TOKEN_CURSOR))
        meet_cursor(parser, WANTS_PUNCTUATOR);
    return true;
}

static bool at_statement_keyword(const Parser *parser)
{
    return parser->word.role >= ROLE_IF && parser->word.role <= ROLE_JUMP;
}

/* Not a constructor, and not two names of which neither is known. */
static bool at_evident_declaration(Parser *parser)
{
    if (role_is_qualifier((Role)parser->word.role))
        return at_declaration(parser);
    return at_type(parser) && peek(parser)->kind == TOKEN_IDENTIFIER;
}

static bool has_left_brackets(Parser *parser)
{
    if (at(parser, TOKEN_SEMICOLON))
        return !parser->in_for_header;
    return at(parser, TOKEN_END) || at(parser, TOKEN_LEFT_BRACE) || at(parser, TOKEN_RIGHT_BRACE) ||
           at_statement_keyword(parser) ||
           (at_evident_declaration(parser) && at_line_start(parser));
}

void salvage_closer(Parser *parser, TokenKind closer)
{
    if (at(parser, TOKEN_CURSOR) && !at_line_start(parser))
        meet_cursor(parser, WANTS_PUNCTUATOR);
    if (!resume(parser))
        return;
    for (uint32_t depth = 0; !has_left_brackets(parser);) {
        if (at(parser, closer) && depth == 0) {
            advance(parser);
            return;
        }
        depth += at(parser, closer == TOKEN_RIGHT_PAREN ? TOKEN_LEFT_PAREN : TOKEN_LEFT_BRACKET);
        depth -= at(parser, closer);
        if (!glean(parser))
            return;
    }
    parser->paren_depth = 0;
}

void salvage_list(Parser *parser, uint32_t brace_depth)
{
    parser->paren_depth = 0;
    while (resume(parser) && !at(parser, TOKEN_END)) {
        bool is_level = parser->brace_depth <= brace_depth;
        if (is_level &&
            (at(parser, TOKEN_RIGHT_BRACE) ? brace_depth > 0 : accept(parser, TOKEN_SEMICOLON)))
            return;
        /* The list may have no use for what starts here, so it gets one try. */
        if (is_level && parser->token.location != parser->last_try &&
            (at(parser, TOKEN_LEFT_BRACE) || at_statement_keyword(parser) ||
             at_evident_declaration(parser) ||
             (at(parser, TOKEN_CURSOR) && at_line_start(parser)))) {
            parser->last_try = parser->token.location;
            return;
        }
        glean(parser);
    }
}
