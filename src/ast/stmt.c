/* Makes statements, and lists of them. */
#include "ast/stmt.h"

Stmt *stmt_new(Arena *arena, StmtKind kind, Location location)
{
    Stmt *stmt = arena_allocate(arena, sizeof *stmt);
    *stmt = (Stmt){.kind = kind, .location = location};
    return stmt;
}

void stmt_list_append(StmtList *list, Stmt *stmt)
{
    if (!stmt)
        return;
    if (list->last)
        list->last->next = stmt;
    else
        list->first = stmt;
    while (stmt->next)
        stmt = stmt->next;
    list->last = stmt;
}

bool stmt_does_nothing(const Stmt *stmt)
{
    if (!stmt || stmt->kind == STMT_DECLARATION)
        return !stmt || !stmt->expr;
    if (stmt->kind != STMT_BLOCK)
        return false;
    for (stmt = stmt->body; stmt; stmt = stmt->next) {
        if (!stmt_does_nothing(stmt))
            return false;
    }
    return true;
}
