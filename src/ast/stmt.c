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
