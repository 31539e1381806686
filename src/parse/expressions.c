#include "parse/parser.h"

typedef struct BinaryOperator {
    uint8_t op;
    uint8_t precedence; /* 0 for a token that is none */
} BinaryOperator;

static const BinaryOperator binary_operators[TOKEN_KIND_COUNT] = {
    [TOKEN_OR_OR] = {OP_LOGICAL_OR, 1},
    [TOKEN_XOR_XOR] = {OP_LOGICAL_XOR, 2},
    [TOKEN_AND_AND] = {OP_LOGICAL_AND, 3},
    [TOKEN_BAR] = {OP_BIT_OR, 4},
    [TOKEN_CARET] = {OP_BIT_XOR, 5},
    [TOKEN_AMPERSAND] = {OP_BIT_AND, 6},
    [TOKEN_EQUAL_EQUAL] = {OP_EQUAL, 7},
    [TOKEN_BANG_EQUAL] = {OP_NOT_EQUAL, 7},
    [TOKEN_LESS] = {OP_LESS, 8},
    [TOKEN_GREATER] = {OP_GREATER, 8},
    [TOKEN_LESS_EQUAL] = {OP_LESS_EQUAL, 8},
    [TOKEN_GREATER_EQUAL] = {OP_GREATER_EQUAL, 8},
    [TOKEN_SHIFT_LEFT] = {OP_SHIFT_LEFT, 9},
    [TOKEN_SHIFT_RIGHT] = {OP_SHIFT_RIGHT, 9},
    [TOKEN_PLUS] = {OP_ADD, 10},
    [TOKEN_MINUS] = {OP_SUBTRACT, 10},
    [TOKEN_STAR] = {OP_MULTIPLY, 11},
    [TOKEN_SLASH] = {OP_DIVIDE, 11},
    [TOKEN_PERCENT] = {OP_REMAINDER, 11},
};

static const uint8_t compound_assignments[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS_ASSIGN] = OP_ADD,
    [TOKEN_MINUS_ASSIGN] = OP_SUBTRACT,
    [TOKEN_STAR_ASSIGN] = OP_MULTIPLY,
    [TOKEN_SLASH_ASSIGN] = OP_DIVIDE,
    [TOKEN_PERCENT_ASSIGN] = OP_REMAINDER,
    [TOKEN_SHIFT_LEFT_ASSIGN] = OP_SHIFT_LEFT,
    [TOKEN_SHIFT_RIGHT_ASSIGN] = OP_SHIFT_RIGHT,
    [TOKEN_AMPERSAND_ASSIGN] = OP_BIT_AND,
    [TOKEN_BAR_ASSIGN] = OP_BIT_OR,
    [TOKEN_CARET_ASSIGN] = OP_BIT_XOR,
};

static const uint8_t prefix_operators[TOKEN_KIND_COUNT] = {
    [TOKEN_MINUS] = OP_NEGATE,
    [TOKEN_BANG] = OP_LOGICAL_NOT,
    [TOKEN_TILDE] = OP_BIT_NOT,
    [TOKEN_PLUS_PLUS] = OP_PRE_INCREMENT,
    [TOKEN_MINUS_MINUS] = OP_PRE_DECREMENT,
};

/* Gives an expression the range from `first` to the last token read. */
static Expr *spanning(Parser *parser, Location first, Expr *expr)
{
    expr->range = (Range){first, parser->previous};
    return expr;
}

/* arguments: '(' ('void' | assignment (',' assignment)*)? ')' */
static Exprs parse_arguments(Parser *parser)
{
    Exprs arguments = {0};
    expect(parser, TOKEN_LEFT_PAREN);
    if (at_role(parser, ROLE_VOID) && peek(parser)->kind == TOKEN_RIGHT_PAREN)
        advance(parser);
    if (!at(parser, TOKEN_RIGHT_PAREN)) {
        /* Few calls have more, and a vector's own first guess would double a call's memory. */
        arguments.items = ARENA_ARRAY(parser->arena, Expr *, arguments.capacity = 4);
        do {
            Expr *argument = parse_assignment(parser);
            VECTOR_PUSH(parser->arena, &arguments, argument);
        } while (accept(parser, TOKEN_COMMA));
    }
    expect(parser, TOKEN_RIGHT_PAREN);
    return arguments;
}

/* constructor: type-specifier arguments */
static Expr *parse_constructor_of(Parser *parser, Location location, TypeId type)
{
    Exprs arguments = parse_arguments(parser);
    return spanning(parser, location, sema_construct(parser->sema, location, type, arguments));
}

void parse_pending_constructor(Parser *parser, Location location, TypeId type)
{
    parser->pending_primary = parse_constructor_of(parser, location, type);
}

/* word: constructor | name arguments? | 'nonuniformEXT' arguments | 'true' | 'false' */
static Expr *parse_word(Parser *parser)
{
    Identifier id = {parser->token.name, parser->token.location};
    Keyword word = parser->word;
    if (at_type(parser)) {
        bool defines_struct = false;
        TypeId type = parse_type_specifier(parser, &defines_struct);
        return parse_constructor_of(parser, id.location, type);
    }
    if (word.role == ROLE_IDENTIFIER) {
        advance(parser);
        if (!at(parser, TOKEN_LEFT_PAREN))
            return sema_identifier(parser->sema, id);
        Exprs arguments = parse_arguments(parser);
        return spanning(parser, id.location, sema_call(parser->sema, id, arguments));
    }
    if (word.role == ROLE_BOOL) {
        advance(parser);
        return sema_bool(parser->sema, id.location, word.value);
    }
    if (word.role == ROLE_FLAG && word.value == QUALIFIER_NONUNIFORM) {
        take_keyword(parser);
        Exprs arguments = parse_arguments(parser);
        return spanning(parser, id.location, sema_nonuniform(parser->sema, id.location, arguments));
    }
    syntax_error(parser, "an expression");
    return sema_error_expr(parser->sema, id.location);
}

/* parenthesized: '(' expression ')' | '(' type-specifier ')' unary */
static Expr *parse_parenthesized(Parser *parser)
{
    expect(parser, TOKEN_LEFT_PAREN);
    if (at_type(parser)) {
        Location location = parser->token.location;
        bool defines_struct = false;
        TypeId type = parse_type_specifier(parser, &defines_struct);
        if (accept(parser, TOKEN_RIGHT_PAREN)) {
            enter_nesting(parser);
            Expr *operand = parse_unary(parser);
            parser->nesting--;
            return sema_cast(parser->sema, location, type, operand);
        }
        enter_nesting(parser);
        parse_pending_constructor(parser, location, type);
        parser->nesting--;
    }
    Expr *expr = parse_expression(parser);
    expect(parser, TOKEN_RIGHT_PAREN);
    return expr;
}

/* primary: word | number | string | parenthesized */
static Expr *parse_primary(Parser *parser)
{
    Location location = parser->token.location;
    Expr *expr = NULL;
    switch (parser->token.kind) {
    case TOKEN_IDENTIFIER: return parse_word(parser);
    case TOKEN_NUMBER: expr = sema_number(parser->sema, &parser->token); break;
    case TOKEN_STRING: expr = sema_string(parser->sema, location, parser->token.name); break;
    case TOKEN_LEFT_PAREN: return spanning(parser, location, parse_parenthesized(parser));
    default: syntax_error(parser, "an expression"); return sema_error_expr(parser->sema, location);
    }
    advance(parser);
    return expr;
}

/* selection: '.' name arguments? */
static Expr *parse_selection(Parser *parser, Expr *base)
{
    Identifier field = expect_identifier(parser);
    if (!field.name)
        return sema_error_expr(parser->sema, field.location);
    if (!at(parser, TOKEN_LEFT_PAREN))
        return sema_field(parser->sema, base, field);
    Exprs arguments = parse_arguments(parser);
    return sema_method(parser->sema, base, field, arguments.count);
}

/* suffix: '[' expression ']' | selection | '++' | '--'; NULL if there is none */
static Expr *parse_suffix(Parser *parser, Expr *base)
{
    Location location = parser->token.location;
    if (accept(parser, TOKEN_DOT))
        return parse_selection(parser, base);
    if (accept(parser, TOKEN_LEFT_BRACKET)) {
        Expr *index = parse_expression(parser);
        expect(parser, TOKEN_RIGHT_BRACKET);
        return sema_index(parser->sema, location, base, index);
    }
    if (accept(parser, TOKEN_PLUS_PLUS))
        return sema_unary(parser->sema, location, OP_POST_INCREMENT, base);
    if (accept(parser, TOKEN_MINUS_MINUS))
        return sema_unary(parser->sema, location, OP_POST_DECREMENT, base);
    return NULL;
}

/* postfix: primary suffix* */
static Expr *parse_postfix(Parser *parser)
{
    Expr *expr = parser->pending_primary;
    parser->pending_primary = NULL;
    if (!expr)
        expr = parse_primary(parser);
    Location first = expr->range.first;
    uint32_t nesting = parser->nesting;
    for (Expr *longer; (longer = parse_suffix(parser, expr));) {
        expr = spanning(parser, first, longer);
        enter_nesting(parser);
    }
    parser->nesting = nesting;
    return expr;
}

/* unary: postfix | ('+' | '-' | '!' | '~' | '++' | '--') unary */
Expr *parse_unary(Parser *parser)
{
    Operator op = (Operator)prefix_operators[parser->token.kind];
    if (parser->pending_primary || (op == OP_NONE && !at(parser, TOKEN_PLUS)))
        return parse_postfix(parser);
    Location location = parser->token.location;
    advance(parser);
    enter_nesting(parser);
    Expr *operand = parse_unary(parser);
    parser->nesting--;
    return spanning(parser, location, sema_unary(parser->sema, location, op, operand));
}

/* binary: unary (operator unary)*, by precedence climbing */
static Expr *parse_binary(Parser *parser, unsigned least_precedence)
{
    Expr *left = parse_unary(parser);
    Location first = left->range.first;
    for (;;) {
        BinaryOperator next = binary_operators[parser->token.kind];
        if (next.precedence < least_precedence)
            return left;
        Location location = parser->token.location;
        advance(parser);
        enter_nesting(parser);
        Expr *right = parse_binary(parser, next.precedence + 1U);
        parser->nesting--;
        left = sema_binary(parser->sema, location, (Operator)next.op, left, right);
        spanning(parser, first, left);
    }
}

/* conditional: binary ('?' expression ':' assignment)? */
Expr *parse_conditional(Parser *parser)
{
    enter_nesting(parser);
    Expr *expr = parse_binary(parser, 1);
    Location location = parser->token.location;
    if (accept(parser, TOKEN_QUESTION)) {
        Location first = expr->range.first;
        sema_enter_branch(parser->sema);
        Expr *if_true = parse_expression(parser);
        expect(parser, TOKEN_COLON);
        Expr *if_false = parse_assignment(parser);
        sema_leave_branch(parser->sema);
        expr = sema_select(parser->sema, location, expr, if_true, if_false);
        spanning(parser, first, expr);
    }
    parser->nesting--;
    return expr;
}

/* assignment: conditional (assignment-operator assignment)? */
Expr *parse_assignment(Parser *parser)
{
    Expr *target = parse_conditional(parser);
    Operator op = (Operator)compound_assignments[parser->token.kind];
    if (op == OP_NONE && !at(parser, TOKEN_ASSIGN))
        return target;
    Location location = parser->token.location;
    advance(parser);
    enter_nesting(parser);
    Expr *value = parse_assignment(parser);
    parser->nesting--;
    Expr *assignment = sema_assign(parser->sema, location, op, target, value);
    return spanning(parser, target->range.first, assignment);
}

/* expression: assignment (',' assignment)* */
Expr *parse_expression(Parser *parser)
{
    Expr *expr = parse_assignment(parser);
    Location first = expr->range.first;
    while (at(parser, TOKEN_COMMA)) {
        Location location = expect(parser, TOKEN_COMMA);
        Expr *right = parse_assignment(parser);
        expr = spanning(parser, first, sema_comma(parser->sema, location, expr, right));
    }
    return expr;
}
