/* Finds reads of a local variable, an out parameter or an output that no write can have preceded.
 * Any write earlier in the text counts, whatever branch it is in, and so does one later in a loop
 * around the read. */
#include "builtins/calls.h"
#include "check/lint/internal.h"

typedef enum Use { USE_READ = 1, USE_WRITE = 2, USE_UPDATE = 3 } Use;

typedef struct Mention {
    const Expr *expr;
    Use use;
} Mention;

static Use use_of_argument(const Signature *signature, uint32_t index)
{
    if (index >= signature->parameter_count)
        return USE_READ;
    const Parameter *parameter = &signature->parameters[index];
    /* An inout argument is often only written, so it is not held to have been read. */
    bool is_written =
        (parameter->direction & DIRECTION_OUT) || (parameter->flags & PARAMETER_BY_POINTER);
    return is_written ? USE_WRITE : USE_READ;
}

static Use use_of_child(Mention parent, uint32_t index)
{
    const Expr *expr = parent.expr;
    if (index == 0 && expr_access_base(expr))
        return parent.use;
    if (index == 0 && expr->kind == EXPR_ASSIGN)
        return expr->op == OP_NONE ? USE_WRITE : USE_UPDATE;
    if (expr_is_increment(expr))
        return USE_UPDATE;
    return expr_is_call(expr) ? use_of_argument(call_signature(expr), index) : USE_READ;
}

/* The variables that the expression names and nothing has written, in the order of the text. They
 * last until the next call. */
static Mentions find_mentions(Lint *lint, const Expr *root)
{
    Arena *arena = lint->compilation->arena;
    lint->found.count = 0;
    VECTOR_PUSH(arena, &lint->pending, (Mention){root, USE_READ});
    while (lint->pending.count) {
        Mention next = VECTOR_POP(&lint->pending);
        for (uint32_t count;
             next.expr->kind > EXPR_VARIABLE && (count = expr_child_count(next.expr));) {
            for (uint32_t i = count; i-- > 1;)
                VECTOR_PUSH(arena, &lint->pending,
                            (Mention){expr_child(next.expr, i), use_of_child(next, i)});
            next = (Mention){expr_child(next.expr, 0), use_of_child(next, 0)};
        }
        if (next.expr->kind == EXPR_VARIABLE &&
            !lint->is_written[unit_variable_slot(lint->unit, next.expr->variable)])
            VECTOR_PUSH(arena, &lint->found, next);
    }
    return lint->found;
}

static bool reads(Mentions mentions, const Variable *variable)
{
    for (uint32_t i = 0; i < mentions.count; i++) {
        if (mentions.items[i].expr->variable == variable && (mentions.items[i].use & USE_READ))
            return true;
    }
    return false;
}

static const Variable *assigned_variable(const Expr *expr)
{
    return expr->kind == EXPR_ASSIGN ? expr_root_variable(expr->left) : NULL;
}

/* In `sum = sum + x` the write comes last, and gives the variable nothing that it lacked. */
static void note_fresh_writes(Lint *lint, const Expr *expr, Mentions mentions)
{
    const Variable *assigned = assigned_variable(expr);
    for (uint32_t i = 0; i < mentions.count; i++) {
        const Variable *variable = mentions.items[i].expr->variable;
        bool is_own_target = i == 0 && variable == assigned;
        if (mentions.items[i].use == USE_WRITE && !(is_own_target && reads(mentions, assigned)))
            lint->is_written[unit_variable_slot(lint->unit, variable)] = true;
    }
}

static bool starts_without_value(const Lint *lint, const Variable *variable)
{
    if (lint->is_undefined[unit_variable_slot(lint->unit, variable)])
        return true;
    return variable->qualifiers.storage == STORAGE_LOCAL && variable->is_declared &&
           !variable->is_zero_initialized &&
           !(type_contents(lint->compilation->types, variable->type) &
             (CONTAINS_OPAQUE | CONTAINS_SPIRV_TYPE));
}

static void visit_expr(Lint *lint, const Expr *expr, bool only_writes)
{
    if (!expr)
        return;
    Mentions mentions = find_mentions(lint, expr);
    note_fresh_writes(lint, expr, mentions);
    for (uint32_t i = 0; !only_writes && i < mentions.count; i++) {
        Mention mention = mentions.items[i];
        const Variable *variable = mention.expr->variable;
        bool lacks_value = !lint->is_written[unit_variable_slot(lint->unit, variable)] &&
                           starts_without_value(lint, variable);
        if (lacks_value && (mention.use & USE_READ))
            LINT_WARN(lint, mention.expr->location, DIAG_uninitialized, variable->name->text);
        /* One warning for a variable is enough. */
        if (mention.use == USE_UPDATE || (lacks_value && mention.use == USE_READ))
            lint->is_written[unit_variable_slot(lint->unit, variable)] = true;
    }
    if (!only_writes && assigned_variable(expr))
        lint->is_written[unit_variable_slot(lint->unit, assigned_variable(expr))] = true;
}

static void visit_list(Lint *lint, const Stmt *list, bool only_writes, bool is_in_loop);

static void visit_loop(Lint *lint, const Stmt *loop, bool only_writes, bool is_in_loop)
{
    /* The outermost loop's look ahead covers the loops inside it. */
    if (!is_in_loop) {
        visit_list(lint, loop->body, true, true);
        visit_expr(lint, loop->step, true);
    }
    if (loop->kind == STMT_LOOP)
        visit_expr(lint, loop->expr, only_writes);
    visit_list(lint, loop->body, only_writes, true);
    visit_expr(lint, loop->kind == STMT_LOOP ? loop->step : loop->expr, only_writes);
}

static void visit_list(Lint *lint, const Stmt *list, bool only_writes, bool is_in_loop)
{
    for (; list; list = list->next) {
        const Stmt *stmt = list;
        if (stmt->kind == STMT_LOOP || stmt->kind == STMT_DO_LOOP) {
            visit_loop(lint, stmt, only_writes, is_in_loop);
            continue;
        }
        for (; stmt->kind == STMT_IF && stmt->otherwise && stmt->otherwise->kind == STMT_IF;
             stmt = stmt->otherwise) {
            visit_expr(lint, stmt->expr, only_writes);
            visit_list(lint, stmt->body, only_writes, is_in_loop);
        }
        visit_expr(lint, stmt->expr, only_writes);
        visit_list(lint, stmt->body, only_writes, is_in_loop);
        if (stmt->kind == STMT_IF)
            visit_list(lint, stmt->otherwise, only_writes, is_in_loop);
    }
}

void lint_data_flow(Lint *lint, const Stmt *list)
{
    visit_list(lint, list, false, false);
}
