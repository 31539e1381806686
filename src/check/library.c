/* What a unit without an entry point cannot have. */
#include "link/internal.h"

void link_check_library(Compilation *compilation, const Unit *unit)
{
    if (unit->entry_point)
        diag_report(compilation->diagnostics, unit->entry_point->location,
                    DIAG_entry_point_in_library);
    for (const Stmt *stmt = unit->initializers.first; stmt; stmt = stmt->next) {
        if (stmt->expr)
            diag_report(compilation->diagnostics, stmt->expr->location,
                        DIAG_initializer_in_library);
    }
}
