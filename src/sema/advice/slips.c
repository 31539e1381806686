/* Code that is valid only by accident: a value that is dropped, a stray ';', '=' for '=='. */
#include "diag/fix.h"
#include "sema/advice/advice.h"

/* What the compiler puts at the end of a call whose `out` arguments it converts. */
static bool is_temporary(const Variable *variable)
{
    return !variable->is_declared && !variable->qualifiers.builtin &&
           name_is(variable->name, "tempReturn");
}

/* Whether the operation at the top only gives a value, whatever its operands do. */
static bool only_gives_value(const Expr *expr)
{
    while (expr_access_base(expr))
        expr = expr_access_base(expr);
    switch (expr->kind) {
    case EXPR_CONSTANT:
    case EXPR_CONVERT:
    case EXPR_LENGTH:
    case EXPR_CONSTRUCT: return true;
    case EXPR_VARIABLE: return !expr->variable->name || !is_temporary(expr->variable);
    case EXPR_UNARY: return !expr_is_increment(expr);
    /* `a && f()` and `a ? f() : g()` are branches. */
    case EXPR_BINARY: return expr->op != OP_LOGICAL_AND && expr->op != OP_LOGICAL_OR;
    case EXPR_SELECT: return only_gives_value(expr->if_true) && only_gives_value(expr->if_false);
    case EXPR_BUILTIN: return builtin_only_gives_value(expr->builtin);
    default: return false;
    }
}

static bool is_from_macro(const Expr *expr)
{
    return expr->range.first >= FIRST_EXPANSION_LOCATION ||
           expr->range.last >= FIRST_EXPANSION_LOCATION;
}

static void report_unused(Sema *sema, const Expr *expr)
{
    REPORT(sema, expr->location, DIAG_unused_result);
    diag_underline(sema->diagnostics, expr->range);
    if (expr->kind == EXPR_BINARY && expr->op == OP_EQUAL && expr_root_variable(expr->left))
        REPORT(sema, NO_LOCATION, DIAG_comparison_for_assignment);
    else if (expr->kind == EXPR_BUILTIN)
        REPORT(sema, NO_LOCATION, DIAG_result_is_returned, expr->builtin->function->name);
}

void sema_drop_value(Sema *sema, const Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN || expr->type == TYPE_VOID || expr_is_error(expr))
        return;
    if (expr->kind == EXPR_COMMA) {
        if (only_gives_value(expr->left))
            return; /* the comma has had its warning */
        expr = expr->right;
    }
    /* A macro that is switched off often leaves its argument or a number behind. */
    const Variable *named = expr_root_variable(expr);
    if ((named || expr_is_folded(expr)) && is_from_macro(expr))
        return;
    /* Naming part of the interface is how a shader keeps it in use. */
    if (only_gives_value(expr) && !(named && named->qualifiers.storage >= STORAGE_IN))
        report_unused(sema, expr);
}

static const Expr *last_operand(const Expr *expr)
{
    return expr->kind == EXPR_COMMA ? expr->right : expr;
}

void advise_on_comma(Sema *sema, Location location, const Expr *left)
{
    /* One warning for a run of values is enough. */
    if (!only_gives_value(last_operand(left)) ||
        (left->kind == EXPR_COMMA && only_gives_value(last_operand(left->left))))
        return;
    REPORT(sema, location, DIAG_comma_operands);
    diag_underline(sema->diagnostics, (Range){last_operand(left)->range.first, location});
    if (type_is_scalar(left->type))
        REPORT(sema, NO_LOCATION, DIAG_constructor_missing);
}

void advise_on_assigning_condition(Sema *sema, const Expr *condition)
{
    bool is_parenthesized = condition->range.first != condition->left->range.first;
    if (condition->op == OP_NONE && !(condition->flags & EXPR_IS_INITIALIZER) && !is_parenthesized)
        REPORT(sema, condition->location, DIAG_assignment_in_condition);
}

/* A named 0 may be another number in another build. */
static bool is_written_zero(const Expr *expr)
{
    if (!expr_is_folded(expr) || expr->constant.values[0].u != 0)
        return false;
    const Expr *original = expr->constant.original;
    if (original && original->kind == EXPR_CONVERT)
        expr = original->operand;
    return (expr->flags & EXPR_IS_LITERAL) && expr->location < FIRST_EXPANSION_LOCATION;
}

/* OP_GREATER_EQUAL or OP_LESS if it holds an unsigned value against 0 like that, else OP_NONE. */
static Operator sign_test_of(const Expr *expr)
{
    if (expr->kind != EXPR_BINARY || expr->op < OP_LESS || expr->op > OP_GREATER_EQUAL ||
        scalar_class(type_scalar(expr->left->type)) != CLASS_UNSIGNED)
        return OP_NONE;
    if (is_written_zero(expr->right) && !expr_is_constant(expr->left))
        return expr->op == OP_LESS || expr->op == OP_GREATER_EQUAL ? (Operator)expr->op : OP_NONE;
    if (!is_written_zero(expr->left) || expr_is_constant(expr->right))
        return OP_NONE;
    return expr->op == OP_GREATER      ? OP_LESS
           : expr->op == OP_LESS_EQUAL ? OP_GREATER_EQUAL
                                       : OP_NONE;
}

void advise_on_comparison(Sema *sema, const Expr *comparison)
{
    Operator test = sign_test_of(comparison);
    if (test && !sema->is_in_loop_test)
        REPORT(sema, comparison->location, DIAG_unsigned_comparison,
               test == OP_LESS ? "false" : "true");
    else if (test == OP_GREATER_EQUAL)
        REPORT(sema, comparison->location, DIAG_endless_loop);
    else if (test)
        REPORT(sema, comparison->location, DIAG_unsigned_comparison, "false");
}

void sema_read_loop_test(Sema *sema, bool is_reading)
{
    sema->is_in_loop_test = is_reading;
}

void advise_on_sampler_constructor(Sema *sema, const Expr *call)
{
    const Expr *sampler = call->arguments[0];
    if (type_kind(sampler->type) != KIND_IMAGE || sampler->argument_count != 2 ||
        !((sampler->arguments[0]->flags | sampler->arguments[1]->flags) & EXPR_IS_NONUNIFORM))
        return;
    REPORT(sema, sampler->location, DIAG_nonuniform_dropped, call->builtin->function->name,
           spell(sema, sampler->type));
    diag_underline(sema->diagnostics, sampler->range);
    diag_fix(sema->diagnostics, sampler->range.first, sampler->range.first, "nonuniformEXT(");
    diag_fix(sema->diagnostics, sampler->range.last + 1, sampler->range.last + 1, ")");
}

/* A macro that gives nothing may stand between them, and a ';' on a line of its own is meant. */
static bool follows_directly(const Sema *sema, Location before, Location semicolon)
{
    if (before >= semicolon || semicolon >= FIRST_EXPANSION_LOCATION)
        return false;
    const SourceFile *file = source_file_at(sema->compilation->sources, before);
    const char *rest = file->text + (before - file->start) + 1;
    size_t blanks = strspn(rest, " \t");
    return before + 1 + blanks == semicolon && rest[blanks] == ';';
}

static bool is_indented_below(const Sema *sema, Location keyword, Location next)
{
    SourcePlace head = source_resolve(sema->compilation->sources, keyword);
    SourcePlace after = source_resolve(sema->compilation->sources, next);
    return after.file == head.file && after.file_line > head.file_line &&
           after.column > head.column;
}

void sema_empty_body(Sema *sema, const EmptyBody *body)
{
    if (!follows_directly(sema, body->parenthesis, body->semicolon))
        return;
    /* A loop may do all its work in its head, unless what follows looks like its body. */
    if (strcmp(body->keyword, "if") == 0 || body->precedes_brace ||
        is_indented_below(sema, body->start, body->next))
        REPORT(sema, body->semicolon, DIAG_empty_body, body->keyword);
}
