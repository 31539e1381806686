/* Recovery for an editor, which wants names and no messages. Where
 * `recovery.c` passes over the rest of a construct, this reads whatever in it makes sense. */
#include "parse/parser.h"
#include "source/skim.h"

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

/* Going by how the broken declaration before a '{' starts and ends. */
static bool is_before_members(Parser *parser)
{
    Location start = source_file_location(parser->sources, parser->declaration);
    Location end = source_file_location(parser->sources, parser->previous);
    Skim first = skim_from(source_file_at(parser->sources, start), start);
    if (!skim_is_word(&first) || end == NO_LOCATION)
        return false;
    const Name *word = name_intern(parser->names, first.text, first.length);
    Role role = (Role)sema_classify(parser->sema, word)->role;
    Skim last = skim_from(source_file_at(parser->sources, end), end);
    return role == ROLE_LAYOUT ||
           ((role == ROLE_STRUCT || role_is_qualifier(role)) && !skim_is(&last, ")"));
}

/* Braces outside any function, whose heading makes no sense. */
static void salvage_body(Parser *parser)
{
    Location opener = parser->token.location;
    open_construct(parser, false);
    if (is_before_members(parser)) {
        WrittenQualifiers qualifiers = {.own.storage = STORAGE_BUFFER, .location = opener};
        parse_block(parser, &qualifiers,
                    (Identifier){name_intern_string(parser->names, ""), opener});
    } else {
        sema_enter_scope(parser->sema);
        parse_open_braces(parser);
        sema_leave_scope(parser->sema);
        accept(parser, TOKEN_RIGHT_BRACE);
    }
    close_construct(parser);
}

void salvage_list(Parser *parser, uint32_t brace_depth)
{
    parser->paren_depth = 0;
    while (resume(parser) && !at(parser, TOKEN_END)) {
        bool is_level = parser->brace_depth <= brace_depth;
        if (is_level &&
            (at(parser, TOKEN_RIGHT_BRACE) ? brace_depth > 0 : accept(parser, TOKEN_SEMICOLON)))
            return;
        if (parser->brace_depth == 0 && at(parser, TOKEN_LEFT_BRACE)) {
            salvage_body(parser);
            continue;
        }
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
