/* What this dialect has in place of a name from another version, from HLSL or from C. */
#include "diag/fix.h"
#include "sema/names/internal.h"

#include <string.h>

typedef struct Successor {
    char name[32];
    char advice[72];
    char needs[20];
    bool is_same;
} Successor;

static const Successor successors[] = {
#define SAME(name, successor, needs) {#name, successor, needs, true},
#define ADVICE(name, advice, needs) {#name, advice, needs, false},
#include "sema/names/successors.def"
#undef SAME
#undef ADVICE
};

static const Successor *note_successor(Sema *sema, const char *name)
{
    for (const Successor *row = successors; row < successors + COUNT_OF(successors); row++) {
        if (strcmp(row->name, name) == 0 &&
            (!row->needs[0] || is_built_in_here(sema, row->needs))) {
            const char *quote = row->is_same ? "'" : "";
            REPORT(sema, NO_LOCATION, DIAG_use_instead, name, quote, row->advice, quote);
            return row;
        }
    }
    return NULL;
}

bool has_exact_successor(const Name *name)
{
    for (const Successor *row = successors; row < successors + COUNT_OF(successors); row++) {
        if (row->is_same && name_is(name, row->name))
            return true;
    }
    return false;
}

bool suggest_successor(Sema *sema, const char *name, Location location)
{
    const Successor *row = note_successor(sema, name);
    if (row && row->is_same && location != NO_LOCATION)
        diag_fix_word(sema->diagnostics, location, row->name, row->advice);
    return row != NULL;
}

bool sema_explain_foreign_word(Sema *sema, Identifier word)
{
    return !find_symbol(sema, word.name) && suggest_successor(sema, word.name->text, word.location);
}
