/* The grammar of statements and attributes. */
#include "parse/parser.h"

static Stmt *parse_statement(Parser *parser);

bool at_attributes(Parser *parser)
{
    return at(parser, TOKEN_LEFT_BRACKET) && peek(parser)->kind == TOKEN_LEFT_BRACKET;
}

/* attribute: word ('(' conditional ')')? */
static void parse_attribute(Parser *parser, Attributes *attributes)
{
    if (!at(parser, TOKEN_IDENTIFIER)) {
        syntax_error(parser, WANTS_ATTRIBUTE);
        return;
    }
    Identifier id = {parser->token.name, parser->token.location};
    advance(parser);
    Expr *argument = NULL;
    if (accept(parser, TOKEN_LEFT_PAREN)) {
        argument = parse_conditional(parser);
        expect(parser, TOKEN_RIGHT_PAREN);
    }
    sema_add_attribute(parser->sema, attributes, id, argument);
}

/* attributes: ('[' '[' attribute (',' attribute)* ']' ']')* */
void parse_attributes(Parser *parser, Attributes *attributes)
{
    while (at_attributes(parser)) {
        expect(parser, TOKEN_LEFT_BRACKET);
        expect(parser, TOKEN_LEFT_BRACKET);
        do
            parse_attribute(parser, attributes);
        while (accept(parser, TOKEN_COMMA));
        expect(parser, TOKEN_RIGHT_BRACKET);
        expect(parser, TOKEN_RIGHT_BRACKET);
    }
}

/* expression-statement: expression ';' */
Stmt *parse_expression_statement(Parser *parser)
{
    Expr *expr = parse_expression(parser);
    Stmt *stmt = stmt_new(parser->arena, STMT_EXPRESSION, expr->range.first);
    stmt->expr = expr;
    expect(parser, TOKEN_SEMICOLON);
    /* `for (i; ...)` names the counter that it goes on with. */
    if (!parser->is_unwinding && !(parser->in_for_header && expr->kind == EXPR_VARIABLE))
        sema_drop_value(parser->sema, expr);
    return stmt;
}

/* braces: '{' statement* '}' */
Stmt *parse_open_braces(Parser *parser)
{
    StmtList list = {0};
    expect(parser, TOKEN_LEFT_BRACE);
    uint32_t brace_depth = parser->brace_depth;
    while (!at(parser, TOKEN_RIGHT_BRACE) && !at(parser, TOKEN_END)) {
        stmt_list_append(&list, parse_statement(parser));
        parser_resume(parser, brace_depth);
    }
    return list.first;
}

static Stmt *parse_unscoped_block(Parser *parser)
{
    Stmt *block = stmt_new(parser->arena, STMT_BLOCK, parser->token.location);
    block->body = parse_open_braces(parser);
    expect_closer(parser, TOKEN_RIGHT_BRACE, block->location);
    return block;
}

/* A statement in the scope that its owner has opened. */
static Stmt *parse_unscoped_body(Parser *parser)
{
    return at(parser, TOKEN_LEFT_BRACE) ? parse_unscoped_block(parser) : parse_statement(parser);
}

static Stmt *parse_scoped_body(Parser *parser)
{
    sema_enter_scope(parser->sema);
    Stmt *body = parse_unscoped_body(parser);
    sema_leave_scope(parser->sema);
    return body;
}

/* test: '(' expression ')' */
static Expr *parse_test(Parser *parser)
{
    Location opener = expect(parser, TOKEN_LEFT_PAREN);
    Expr *condition = sema_condition(parser->sema, parse_expression(parser));
    expect_closer(parser, TOKEN_RIGHT_PAREN, opener);
    return condition;
}

/* `parenthesis` is the one that ends the statement's head. */
static void note_empty_body(Parser *parser, const Stmt *stmt, const char *keyword,
                            Location parenthesis)
{
    if (stmt->body || parser->is_unwinding || at(parser, TOKEN_END) ||
        (stmt->kind == STMT_IF && at_role(parser, ROLE_ELSE)))
        return;
    sema_empty_body(parser->sema,
                    &(EmptyBody){keyword, stmt->location, parenthesis, parser->previous,
                                 parser->token.location, at(parser, TOKEN_LEFT_BRACE)});
}

/* if-statement: 'if' test statement ('else' statement)? */
static Stmt *parse_if(Parser *parser)
{
    Stmt *first = NULL;
    Stmt **link = &first;
    bool has_else = false, was_ruled_out = false;
    do {
        Stmt *stmt = stmt_new(parser->arena, STMT_IF, take_keyword(parser).location);
        stmt->expr = parse_test(parser);
        if (!first)
            sema_enter_branch(parser->sema);
        Location parenthesis = parser->previous;
        bool before = sema_assume(parser->sema, stmt->expr, true);
        was_ruled_out = first ? was_ruled_out : before;
        stmt->body = parse_scoped_body(parser);
        sema_end_assumption(parser->sema, before);
        sema_assume(parser->sema, stmt->expr, false);
        note_empty_body(parser, stmt, "if", parenthesis);
        *link = stmt;
        link = &stmt->otherwise;
        has_else = at_role(parser, ROLE_ELSE);
        if (has_else)
            advance(parser);
    } while (has_else && at_role(parser, ROLE_IF));
    if (has_else)
        *link = parse_scoped_body(parser);
    sema_end_assumption(parser->sema, was_ruled_out);
    sema_leave_branch(parser->sema);
    return first;
}

/* condition: expression | qualified-type name '=' initializer */
static Expr *parse_condition(Parser *parser)
{
    if (at_declaration(parser)) {
        WrittenType *type = ARENA_NEW(parser->arena, WrittenType);
        parse_qualified_type(parser, type);
        bool is_bare = type->location == type->qualifiers.location;
        if (!is_bare || !at(parser, TOKEN_LEFT_PAREN)) {
            Declarator declarator = {.id = expect_identifier(parser)};
            expect(parser, TOKEN_ASSIGN);
            Initializer initializer;
            parse_initializer(parser, &initializer);
            Expr *test = sema_declare_condition(parser->sema, type, &declarator, &initializer);
            note_name(parser, declarator.id, NAMING_DEFINES);
            return test;
        }
        parse_pending_constructor(parser, type->location, type->type);
    }
    return sema_condition(parser->sema, parse_expression(parser));
}

static Expr *parse_loop_test(Parser *parser, Expr *(*parse)(Parser *))
{
    sema_read_loop_test(parser->sema, true);
    open_construct(parser, true);
    Expr *test = parse(parser);
    close_construct(parser);
    sema_read_loop_test(parser->sema, false);
    return test;
}

static void parse_loop_body(Parser *parser, Stmt *loop, const char *keyword)
{
    Location parenthesis = parser->previous;
    loop->body = parse_unscoped_body(parser);
    note_empty_body(parser, loop, keyword, parenthesis);
}

/* while-statement: 'while' '(' condition ')' statement */
static Stmt *parse_while(Parser *parser)
{
    Stmt *loop = stmt_new(parser->arena, STMT_LOOP, take_keyword(parser).location);
    Location opener = expect(parser, TOKEN_LEFT_PAREN);
    sema_enter_loop(parser->sema);
    loop->expr = parse_loop_test(parser, parse_condition);
    expect_closer(parser, TOKEN_RIGHT_PAREN, opener);
    parse_loop_body(parser, loop, "while");
    sema_leave_loop(parser->sema);
    return loop;
}

/* do-statement: 'do' statement 'while' test ';' */
static Stmt *parse_do(Parser *parser)
{
    Stmt *loop = stmt_new(parser->arena, STMT_DO_LOOP, take_keyword(parser).location);
    sema_enter_loop(parser->sema);
    loop->body = parse_unscoped_body(parser);
    sema_leave_loop(parser->sema);
    loop->anchor = parser->token.location;
    if (at_role(parser, ROLE_WHILE))
        advance(parser);
    else
        syntax_error(parser, WANTS_WHILE);
    loop->expr = parse_loop_test(parser, parse_test);
    expect(parser, TOKEN_SEMICOLON);
    return loop;
}

/* simple-statement: declaration | expression-statement | ';' */
static Stmt *parse_simple_statement(Parser *parser)
{
    if (accept(parser, TOKEN_SEMICOLON))
        return NULL;
    if (at_declaration(parser))
        return parse_declaration(parser, false);
    return parse_expression_statement(parser);
}

/* for-statement: 'for' '(' simple-statement condition? ';' expression? ')' statement */
static Stmt *parse_for(Parser *parser, const Attributes *attributes)
{
    Stmt *loop = stmt_new(parser->arena, STMT_LOOP, take_keyword(parser).location);
    loop->attributes = attributes;
    StmtList parts = {0};
    Location opener = expect(parser, TOKEN_LEFT_PAREN);
    sema_enter_loop(parser->sema);
    parser->in_for_header = true;
    parser->paren_depth = 1;
    open_construct(parser, false);
    stmt_list_append(&parts, parse_simple_statement(parser));
    close_construct(parser);
    if (!at(parser, TOKEN_SEMICOLON))
        loop->expr = parse_loop_test(parser, parse_condition);
    expect(parser, TOKEN_SEMICOLON);
    if (!at(parser, TOKEN_RIGHT_PAREN))
        loop->step = parse_expression(parser);
    expect_closer(parser, TOKEN_RIGHT_PAREN, opener);
    parser->in_for_header = parser->is_unwinding;
    if (loop->step && !parser->is_unwinding)
        sema_drop_value(parser->sema, loop->step);
    parse_loop_body(parser, loop, "for");
    sema_leave_loop(parser->sema);
    stmt_list_append(&parts, loop);
    Stmt *block = stmt_new(parser->arena, STMT_BLOCK, loop->location);
    block->anchor = loop->location;
    block->body = parts.first;
    return block;
}

/* switch-statement: 'switch' '(' expression ')' braces */
static Stmt *parse_switch(Parser *parser)
{
    Location location = take_keyword(parser).location;
    Location opener = expect(parser, TOKEN_LEFT_PAREN);
    Expr *selector = parse_expression(parser);
    expect_closer(parser, TOKEN_RIGHT_PAREN, opener);
    sema_enter_switch(parser->sema, location, selector);
    opener = parser->token.location;
    Stmt *body = parse_open_braces(parser);
    Stmt *stmt = sema_leave_switch(parser->sema, body);
    expect_closer(parser, TOKEN_RIGHT_BRACE, opener);
    return stmt;
}

/* label: ('case' expression | 'default') ':' */
static Stmt *parse_label(Parser *parser)
{
    bool is_case = at_role(parser, ROLE_CASE);
    Location location = take_keyword(parser).location;
    Stmt *label = sema_case(parser->sema, location, is_case ? parse_expression(parser) : NULL);
    if (!accept(parser, TOKEN_COLON))
        missing_token(parser, TOKEN_COLON, NO_LOCATION,
                      !parser->is_unwinding && at_line_start(parser));
    return label;
}

/* jump-statement: ('break' | 'continue' | 'return' expression? | 'discard' | ...) ';' */
static Stmt *parse_jump(Parser *parser)
{
    Keyword keyword = parser->word;
    Location location = take_keyword(parser).location;
    Stmt *stmt = NULL;
    if (keyword.role == ROLE_BREAK) {
        stmt = sema_break(parser->sema, location);
    } else if (keyword.role == ROLE_CONTINUE) {
        stmt = sema_continue(parser->sema, location);
    } else if (keyword.role == ROLE_RETURN) {
        Expr *value = at(parser, TOKEN_SEMICOLON) ? NULL : parse_expression(parser);
        stmt = sema_return(parser->sema, location, value);
    } else {
        stmt = sema_jump(parser->sema, location, (Jump)keyword.value);
    }
    expect(parser, TOKEN_SEMICOLON);
    return stmt;
}

/* control-statement: if-statement | switch-statement | a loop */
static Stmt *parse_control_statement(Parser *parser, const Attributes *attributes)
{
    Stmt *stmt = NULL;
    switch (parser->word.role) {
    case ROLE_FOR: return parse_for(parser, attributes);
    case ROLE_IF: stmt = parse_if(parser); break;
    case ROLE_SWITCH: stmt = parse_switch(parser); break;
    case ROLE_WHILE: stmt = parse_while(parser); break;
    case ROLE_DO: stmt = parse_do(parser); break;
    default: syntax_error(parser, WANTS_CONTROL_STATEMENT); return NULL;
    }
    stmt->attributes = attributes;
    return stmt;
}

/* attributed-statement: attributes control-statement */
static Stmt *parse_attributed_statement(Parser *parser)
{
    Attributes *attributes = ARENA_NEW(parser->arena, Attributes);
    Location location = parser->token.location;
    parse_attributes(parser, attributes);
    bool is_branch = at_role(parser, ROLE_IF) || at_role(parser, ROLE_SWITCH);
    sema_check_attributes(parser->sema, location, attributes, is_branch ? ON_BRANCH : ON_LOOP);
    return parse_control_statement(parser, attributes);
}

static Stmt *parse_any_statement(Parser *parser)
{
    switch (parser->word.role) {
    case ROLE_IF:
    case ROLE_SWITCH:
    case ROLE_FOR:
    case ROLE_WHILE:
    case ROLE_DO: return parse_control_statement(parser, NULL);
    case ROLE_CASE:
    case ROLE_DEFAULT: return parse_label(parser);
    case ROLE_BREAK:
    case ROLE_CONTINUE:
    case ROLE_RETURN:
    case ROLE_JUMP: return parse_jump(parser);
    case ROLE_RESERVED: skip_idle_words(parser); break;
    default: break;
    }
    if (at(parser, TOKEN_LEFT_BRACE))
        return parse_scoped_body(parser);
    if (at_attributes(parser))
        return parse_attributed_statement(parser);
    return parse_simple_statement(parser);
}

/* statement: braces | attributed-statement | control-statement | label | jump-statement
 *          | simple-statement */
static Stmt *parse_statement(Parser *parser)
{
    parser->statement = parser->token.location;
    enter_nesting(parser);
    open_construct(parser, false);
    Stmt *stmt = parse_any_statement(parser);
    close_construct(parser);
    parser->nesting--;
    return stmt;
}
