/* The grammar of expressions. */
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
    Location opener = parser->token.location;
    if (!accept(parser, TOKEN_LEFT_PAREN)) {
        missing_token(parser, TOKEN_LEFT_PAREN, NO_LOCATION, false);
        if (parser->has_met_cursor)
            return arguments;
    }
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
    expect_list_end(parser, TOKEN_RIGHT_PAREN, opener);
    return arguments;
}

static Expr *parse_constructor_of(Parser *parser, Location location, TypeId type)
{
    Exprs arguments = parse_arguments(parser);
    if (parser->has_met_cursor)
        leave_call_at_cursor(parser, (Identifier){NULL, location}, type, arguments);
    return spanning(parser, location, sema_construct(parser->sema, location, type, arguments));
}

void parse_pending_constructor(Parser *parser, Location location, TypeId type)
{
    parser->deepest = parser->nesting;
    parser->pending_primary = parse_constructor_of(parser, location, type);
}

/* constructor: type-specifier arguments */
NOT_INLINED static Expr *parse_constructor(Parser *parser)
{
    Location location = parser->token.location;
    /* The line before a declaration was left unfinished. */
    if (parser->salvages && peek(parser)->kind == TOKEN_IDENTIFIER) {
        syntax_error(parser, WANTS_EXPRESSION);
        return sema_error_expr(parser->sema, location);
    }
    bool defines_struct = false;
    TypeId type = parse_type_specifier(parser, &defines_struct);
    return parse_constructor_of(parser, location, type);
}

NOT_INLINED static Expr *parse_call(Parser *parser, Identifier callee)
{
    Exprs arguments = parse_arguments(parser);
    if (parser->has_met_cursor)
        leave_call_at_cursor(parser, callee, TYPE_ERROR, arguments);
    return spanning(parser, callee.location, sema_call(parser->sema, callee, arguments));
}

/* named: constructor | name arguments? */
static Expr *parse_named(Parser *parser)
{
    Identifier id = {parser->token.name, parser->token.location};
    if (sema_named_type(parser->sema, id.name) != TYPE_ERROR)
        return parse_constructor(parser);
    advance(parser);
    return at(parser, TOKEN_LEFT_PAREN) ? parse_call(parser, id)
                                        : sema_identifier(parser->sema, id);
}

/* keyword: constructor | 'nonuniformEXT' arguments | 'true' | 'false' */
static Expr *parse_keyword(Parser *parser)
{
    Location location = parser->token.location;
    Keyword word = parser->word;
    if (at_type(parser))
        return parse_constructor(parser);
    if (word.role == ROLE_BOOL) {
        advance(parser);
        return sema_bool(parser->sema, location, word.value);
    }
    if (word.role == ROLE_FLAG && word.value == QUALIFIER_NONUNIFORM) {
        take_keyword(parser);
        Exprs arguments = parse_arguments(parser);
        return spanning(parser, location, sema_nonuniform(parser->sema, location, arguments));
    }
    syntax_error(parser, WANTS_EXPRESSION);
    return sema_error_expr(parser->sema, location);
}

/* parenthesized: '(' expression ')' | '(' type-specifier ')' unary */
static Expr *parse_parenthesized(Parser *parser)
{
    Location opener = expect(parser, TOKEN_LEFT_PAREN);
    if (at_type(parser)) {
        Location location = parser->token.location;
        bool defines_struct = false;
        TypeId type = parse_type_specifier(parser, &defines_struct);
        if (accept(parser, TOKEN_RIGHT_PAREN)) {
            Range parentheses = {opener, parser->previous};
            enter_nesting(parser);
            Expr *operand = parse_unary(parser);
            parser->nesting--;
            return sema_cast(parser->sema, location, parentheses, type, operand);
        }
        enter_nesting(parser);
        parse_pending_constructor(parser, location, type);
        parser->nesting--;
    }
    Expr *expr = parse_expression(parser);
    expect_closer(parser, TOKEN_RIGHT_PAREN, opener);
    return expr;
}

/* Any primary but a name or number. */
NOT_INLINED static Expr *parse_rarer_primary(Parser *parser)
{
    Location location = parser->token.location;
    if (at(parser, TOKEN_LEFT_PAREN))
        return spanning(parser, location, parse_parenthesized(parser));
    if (at(parser, TOKEN_IDENTIFIER))
        return parse_keyword(parser);
    if (at(parser, TOKEN_STRING)) {
        Expr *string = sema_string(parser->sema, location, parser->token.name);
        advance(parser);
        return string;
    }
    syntax_error(parser, WANTS_EXPRESSION);
    return sema_error_expr(parser->sema, location);
}

/* primary: named | number | keyword | string | parenthesized */
static Expr *parse_primary(Parser *parser)
{
    if (at_role(parser, ROLE_IDENTIFIER))
        return parse_named(parser);
    if (!at(parser, TOKEN_NUMBER))
        return parse_rarer_primary(parser);
    Expr *number = sema_number(parser->sema, &parser->token);
    advance(parser);
    return number;
}

/* selection: '.' name arguments? */
static Expr *parse_selection(Parser *parser, Expr *base)
{
    Identifier field = expect_identifier(parser);
    if (!field.name) {
        if (parser->has_met_cursor)
            leave_selection_at_cursor(parser, base);
        return sema_error_expr(parser->sema, field.location);
    }
    if (!at(parser, TOKEN_LEFT_PAREN))
        return sema_field(parser->sema, base, field);
    Exprs arguments = parse_arguments(parser);
    return sema_method(parser->sema, base, field, arguments.count);
}

static bool at_suffix(const Parser *parser)
{
    static const bool starts_suffix[TOKEN_KIND_COUNT] = {
        [TOKEN_DOT] = true,
        [TOKEN_LEFT_BRACKET] = true,
        [TOKEN_PLUS_PLUS] = true,
        [TOKEN_MINUS_MINUS] = true,
    };
    return starts_suffix[parser->token.kind];
}

/* suffix: '[' expression ']' | selection | '++' | '--' */
static Expr *parse_suffix(Parser *parser, Expr *base)
{
    Token opener = parser->token;
    advance(parser);
    if (opener.kind == TOKEN_DOT)
        return parse_selection(parser, base);
    if (opener.kind == TOKEN_LEFT_BRACKET) {
        Expr *index = parse_expression(parser);
        expect_closer(parser, TOKEN_RIGHT_BRACKET, opener.location);
        return sema_index(parser->sema, opener.location, base, index);
    }
    Operator op = opener.kind == TOKEN_PLUS_PLUS ? OP_POST_INCREMENT : OP_POST_DECREMENT;
    return sema_unary(parser->sema, opener.location, op, base);
}

/* Most operands pass through the rules below with nothing added. So each rule only looks at the
 * next token, and leaves the work to a function of its own. */

/* A suffix comes last, but in the tree it stands above all that its operand has nested. */
NOT_INLINED static Expr *parse_suffixes(Parser *parser, Expr *expr)
{
    Location first = expr->range.first;
    while (at_suffix(parser)) {
        expr = spanning(parser, first, parse_suffix(parser, expr));
        if (++parser->deepest > MAX_NESTING)
            stop_at_nesting_limit(parser);
    }
    return expr;
}

NOT_INLINED static Expr *parse_prefixed(Parser *parser)
{
    Operator op = (Operator)prefix_operators[parser->token.kind];
    Location location = parser->token.location;
    advance(parser);
    enter_nesting(parser);
    Expr *operand = parse_unary(parser);
    parser->nesting--;
    return spanning(parser, location, sema_unary(parser->sema, location, op, operand));
}

/* unary: primary suffix* | ('+' | '-' | '!' | '~' | '++' | '--') unary */
Expr *parse_unary(Parser *parser)
{
    Expr *expr = parser->pending_primary;
    uint32_t deepest_before = parser->deepest;
    if (expr) {
        parser->pending_primary = NULL;
    } else if (prefix_operators[parser->token.kind] != OP_NONE || at(parser, TOKEN_PLUS)) {
        return parse_prefixed(parser);
    } else {
        parser->deepest = parser->nesting;
        expr = parse_primary(parser);
    }
    if (at_suffix(parser))
        expr = parse_suffixes(parser, expr);
    if (deepest_before > parser->deepest)
        parser->deepest = deepest_before;
    return expr;
}

static inline Expr *parse_binary(Parser *parser, unsigned least_precedence);

/* The right operand of && and || is evaluated for only one value of the left. */
NOT_INLINED static Expr *parse_after_bool(Parser *parser, const Expr *left, BinaryOperator next)
{
    if (next.op != OP_LOGICAL_AND && next.op != OP_LOGICAL_OR)
        return parse_binary(parser, next.precedence + 1U);
    bool was_ruled_out = sema_assume(parser->sema, left, next.op == OP_LOGICAL_AND);
    Expr *right = parse_binary(parser, next.precedence + 1U);
    sema_end_assumption(parser->sema, was_ruled_out);
    return right;
}

NOT_INLINED static Expr *parse_operations(Parser *parser, Expr *left, unsigned least_precedence)
{
    Location first = left->range.first;
    for (;;) {
        BinaryOperator next = binary_operators[parser->token.kind];
        if (next.precedence < least_precedence)
            return left;
        Location location = parser->token.location;
        advance(parser);
        enter_nesting(parser);
        Expr *right = left->type == TYPE_BOOL ? parse_after_bool(parser, left, next)
                                              : parse_binary(parser, next.precedence + 1U);
        parser->nesting--;
        left = sema_binary(parser->sema, location, (Operator)next.op, left, right);
        spanning(parser, first, left);
    }
}

/* binary: unary (operator unary)*, by precedence climbing */
static inline Expr *parse_binary(Parser *parser, unsigned least_precedence)
{
    Expr *left = parse_unary(parser);
    bool goes_on = binary_operators[parser->token.kind].precedence >= least_precedence;
    return goes_on ? parse_operations(parser, left, least_precedence) : left;
}

NOT_INLINED static Expr *parse_arms(Parser *parser, Expr *condition)
{
    Location first = condition->range.first;
    Location location = expect(parser, TOKEN_QUESTION);
    sema_enter_branch(parser->sema);
    bool was_ruled_out = sema_assume(parser->sema, condition, true);
    Expr *if_true = parse_expression(parser);
    sema_end_assumption(parser->sema, was_ruled_out);
    expect_closer(parser, TOKEN_COLON, location);
    sema_assume(parser->sema, condition, false);
    Expr *if_false = parse_assignment(parser);
    sema_end_assumption(parser->sema, was_ruled_out);
    sema_leave_branch(parser->sema);
    return spanning(parser, first,
                    sema_select(parser->sema, location, condition, if_true, if_false));
}

/* conditional: binary ('?' expression ':' assignment)? */
Expr *parse_conditional(Parser *parser)
{
    enter_nesting(parser);
    Expr *expr = parse_binary(parser, 1);
    if (at(parser, TOKEN_QUESTION))
        expr = parse_arms(parser, expr);
    parser->nesting--;
    return expr;
}

NOT_INLINED static Expr *parse_assigned_value(Parser *parser, Expr *target)
{
    Operator op = (Operator)compound_assignments[parser->token.kind];
    Location location = parser->token.location;
    advance(parser);
    enter_nesting(parser);
    Expr *value = parse_assignment(parser);
    parser->nesting--;
    Expr *assignment = sema_assign(parser->sema, location, op, target, value);
    return spanning(parser, target->range.first, assignment);
}

/* assignment: conditional (assignment-operator assignment)? */
Expr *parse_assignment(Parser *parser)
{
    Expr *target = parse_conditional(parser);
    bool assigns = at(parser, TOKEN_ASSIGN) || compound_assignments[parser->token.kind] != OP_NONE;
    return assigns ? parse_assigned_value(parser, target) : target;
}

NOT_INLINED static Expr *parse_sequence(Parser *parser, Expr *expr)
{
    Location first = expr->range.first;
    while (at(parser, TOKEN_COMMA)) {
        Location location = expect(parser, TOKEN_COMMA);
        Expr *right = parse_assignment(parser);
        expr = spanning(parser, first, sema_comma(parser->sema, location, expr, right));
    }
    return expr;
}

/* expression: assignment (',' assignment)* */
Expr *parse_expression(Parser *parser)
{
    Expr *expr = parse_assignment(parser);
    return at(parser, TOKEN_COMMA) ? parse_sequence(parser, expr) : expr;
}
