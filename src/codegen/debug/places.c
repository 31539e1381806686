/* Moves the current place along as expressions and statements are generated. */
#include "codegen/debug/state.h"
#include "codegen/quirks/quirks.h"

static void move_to_expression(Codegen *gen, const Expr *expr)
{
    debug_move_to(gen, quirk_is_at_initialized_name(expr) ? gen->debug->initializer.name
                                                          : quirk_expression_anchor(expr));
}

void debug_enter_expression(Codegen *gen, const Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN && (expr->flags & EXPR_IS_INITIALIZER)) {
        gen->debug->initializer.sign = expr->location;
        gen->debug->initializer.name = expr->left->location;
    }
    if (expr->kind != EXPR_CONSTANT && expr->kind != EXPR_STRING && expr->kind != EXPR_SELECT)
        move_to_expression(gen, expr);
}

void debug_resume_call(Codegen *gen, const Expr *call)
{
    move_to_expression(gen, call);
}

void debug_resume_builtin(Codegen *gen, const Expr *call)
{
    if (quirk_returns_to_builtin(call))
        debug_resume_call(gen, call);
}

void debug_load_argument(Codegen *gen, const Expr *call)
{
    if (!quirk_is_like_operator(call))
        debug_resume_builtin(gen, call);
}

/* The others are where their expressions are. */
void debug_move_to_statement(Codegen *gen, const Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_EXPRESSION:
    case STMT_BLOCK:
    case STMT_IF:
    case STMT_SWITCH:
    case STMT_CASE: break;
    case STMT_DECLARATION:
        if (debug_follows_declarations(gen))
            debug_move_to(gen, stmt->location);
        break;
    case STMT_DO_LOOP: debug_move_to(gen, stmt->anchor); break;
    default: debug_move_to(gen, stmt->location);
    }
}

/* An empty function returns where it starts. */
void debug_leave_function(Codegen *gen, const Function *function)
{
    gen->debug->is_in_body = false;
    bool counts_declarations = debug_follows_declarations(gen);
    for (const Stmt *stmt = function->body; stmt; stmt = stmt->next) {
        if (counts_declarations ? quirk_statement_anchor(stmt) != NO_LOCATION
                                : !stmt_does_nothing(stmt)) {
            debug_move_to(gen, function->body_end);
            return;
        }
    }
}
