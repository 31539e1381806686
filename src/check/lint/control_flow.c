/* Finds code that is never reached, and functions that can end without a value. */
#include "check/lint/internal.h"

/* The ways in which control can leave a statement, other than out of the function. */
typedef enum Exit { EXIT_FALLS = 1, EXIT_BREAKS = 2, EXIT_CONTINUES = 4 } Exit;

static unsigned exits_of_list(Lint *lint, const Stmt *list);

static unsigned exits_of_if(Lint *lint, const Stmt *stmt)
{
    unsigned exits = 0;
    for (; stmt && stmt->kind == STMT_IF; stmt = stmt->otherwise)
        exits |= exits_of_list(lint, stmt->body);
    return exits | exits_of_list(lint, stmt);
}

static unsigned exits_of_loop(Lint *lint, const Stmt *loop)
{
    unsigned body = exits_of_list(lint, loop->body);
    bool never_fails =
        !loop->expr || (expr_is_folded(loop->expr) && loop->expr->constant.values[0].u);
    bool is_tested = loop->kind == STMT_LOOP || (body & (EXIT_FALLS | EXIT_CONTINUES));
    return (is_tested && !never_fails) || (body & EXIT_BREAKS) ? EXIT_FALLS : 0;
}

static unsigned exits_of_switch(Lint *lint, const Stmt *stmt)
{
    unsigned body = exits_of_list(lint, stmt->body);
    bool has_default = false;
    for (const Stmt *item = stmt->body; item; item = item->next)
        has_default |= item->kind == STMT_CASE && !item->expr;
    bool ends = !has_default || (body & (EXIT_FALLS | EXIT_BREAKS));
    return (ends ? EXIT_FALLS : 0) | (body & EXIT_CONTINUES);
}

static unsigned exits_of(Lint *lint, const Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_BLOCK: return exits_of_list(lint, stmt->body);
    case STMT_IF: return exits_of_if(lint, stmt);
    case STMT_LOOP:
    case STMT_DO_LOOP: return exits_of_loop(lint, stmt);
    case STMT_SWITCH: return exits_of_switch(lint, stmt);
    case STMT_BREAK: return EXIT_BREAKS;
    case STMT_CONTINUE: return EXIT_CONTINUES;
    case STMT_RETURN:
    case STMT_DISCARD:
    case STMT_TERMINATE_INVOCATION:
    case STMT_TERMINATE_RAY:
    case STMT_IGNORE_INTERSECTION: return 0;
    default: return EXIT_FALLS;
    }
}

/* People write a `break` or `return` that cannot be reached to be safe, and mean it. */
static bool is_worth_reporting(const Stmt *stmt)
{
    return stmt->kind != STMT_BREAK && stmt->kind != STMT_RETURN && !stmt_does_nothing(stmt);
}

static unsigned exits_of_list(Lint *lint, const Stmt *list)
{
    unsigned exits = EXIT_FALLS;
    bool has_reported = false;
    for (; list; list = list->next) {
        if (list->kind == STMT_CASE) {
            exits |= EXIT_FALLS;
            has_reported = false;
        } else if (exits & EXIT_FALLS) {
            exits = (exits & ~(unsigned)EXIT_FALLS) | exits_of(lint, list);
        } else if (!has_reported && is_worth_reporting(list)) {
            LINT_WARN(lint, list->location, DIAG_unreachable_code);
            has_reported = true;
        }
    }
    return exits;
}

void lint_control_flow(Lint *lint, const Function *function)
{
    if ((exits_of_list(lint, function->body) & EXIT_FALLS) &&
        function->signature.result != TYPE_VOID)
        LINT_WARN(lint, function->location, DIAG_missing_return, function->name->text);
}
