/* Finds local variables that are never used, or that hide another. Hiding a global is left alone:
 * inputs and parameters so often have the same natural name. */
#include "check/lint/internal.h"

typedef VECTOR(const Variable *) Variables;

/* Adds the variable to `declared` unless an outer one already has its name. */
static void declare(Lint *lint, Variables *declared, Variable *variable)
{
    Compilation *compilation = lint->compilation;
    const Variable *hidden = name_map_get(&lint->locals, variable->name);
    if (!hidden) {
        name_map_set(compilation->arena, &lint->locals, variable->name, variable);
        VECTOR_PUSH(compilation->arena, declared, variable);
    } else {
        diag_report(compilation->diagnostics, variable->location, DIAG_shadow,
                    variable->name->text);
        diag_report(compilation->diagnostics, hidden->location, DIAG_earlier_declaration,
                    hidden->name->text);
    }
}

static void forget(Lint *lint, Variables declared)
{
    for (uint32_t i = 0; i < declared.count; i++)
        name_map_set(lint->compilation->arena, &lint->locals, declared.items[i]->name, NULL);
}

static void visit_scope(Lint *lint, const Stmt *list)
{
    Variables declared = {0};
    for (; list; list = list->next) {
        const Stmt *stmt = list;
        if (stmt->kind == STMT_DECLARATION) {
            declare(lint, &declared, stmt->variable);
            if (!stmt->variable->is_used)
                LINT_WARN(lint, stmt->location, DIAG_unused_variable, stmt->variable->name->text);
        }
        for (; stmt && stmt->kind == STMT_IF; stmt = stmt->otherwise)
            visit_scope(lint, stmt->body);
        visit_scope(lint, stmt == list ? stmt->body : stmt);
    }
    forget(lint, declared);
}

void lint_locals(Lint *lint, const Function *function)
{
    Variables parameters = {0};
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        if (function->parameters[i]->name)
            declare(lint, &parameters, function->parameters[i]);
    }
    visit_scope(lint, function->body);
    forget(lint, parameters);
}
