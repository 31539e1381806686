/* Tells a completion what the rules were doing when they came to the cursor. */
#include "parse/parser.h"

void meet_cursor(Parser *parser, Wanted wanted)
{
    if (wanted == WANTS_EXPRESSION && parser->token.location == parser->statement)
        wanted = WANTS_STATEMENT;
    if (wanted == WANTS_TYPE && parser->paren_depth > 0 && parser->brace_depth == 0)
        wanted = WANTS_PARAMETER;
    parser->has_met_cursor = true;
    parser->listener->wants(parser->listener->user, parser->sema, wanted);
    give_up(parser);
}

void leave_selection_at_cursor(Parser *parser, const Expr *base)
{
    parser->listener->selects(parser->listener->user, parser->sema, base->type);
}

void leave_call_at_cursor(Parser *parser, Identifier callee, TypeId constructed, Exprs arguments)
{
    /* Without any, the cursor came before the '('. */
    if (arguments.count)
        parser->listener->calls(parser->listener->user, parser->sema,
                                &(OpenCall){callee, constructed, arguments});
}
