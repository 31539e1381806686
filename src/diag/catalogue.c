/* Packs the catalogue's rows, and looks them up. */
#include "diag/catalogue.h"

/* Each name and then its format, all in one object, so that the rows need no relocation. */
typedef struct TextPool {
#define ROW(kind, entry, id, text) char entry[sizeof(text)];
#include "diag/catalogue.def"
#undef ROW
} TextPool;

static const TextPool text_pool = {
#define ROW(kind, entry, id, text) text,
#include "diag/catalogue.def"
#undef ROW
};

static const struct {
    uint32_t offset;
    uint8_t kind;
} rows[DIAGNOSTIC_COUNT] = {
#define ROW(kind, entry, id, text) {offsetof(TextPool, entry), kind},
#include "diag/catalogue.def"
#undef ROW
};

RowKind catalogue_kind(DiagnosticId id)
{
    return (RowKind)rows[id].kind;
}

Severity catalogue_severity(DiagnosticId id)
{
    switch (catalogue_kind(id)) {
    case ROW_ERROR: return SEVERITY_ERROR;
    case ROW_NOTE: return SEVERITY_NOTE;
    default: return SEVERITY_WARNING;
    }
}

const char *catalogue_name(DiagnosticId id)
{
    return (const char *)&text_pool + rows[id].offset;
}

const char *catalogue_format(DiagnosticId id)
{
    const char *name = catalogue_name(id);
    return name + strlen(name) + 1;
}

static bool is_called(DiagnosticId id, const char *name)
{
    const char *own = catalogue_name(id);
    size_t i = 0;
    while (own[i] && name[i] == (own[i] == '_' ? '-' : own[i]))
        i++;
    return !own[i] && !name[i];
}

Selection catalogue_select(const char *name)
{
    if (strcmp(name, "all") == 0)
        return (Selection){.scope = SELECTS_ALL};
    if (strcmp(name, "portability") == 0)
        return (Selection){.scope = SELECTS_PORTABILITY};
    for (DiagnosticId id = 0; id < DIAGNOSTIC_COUNT; id++) {
        if (catalogue_severity(id) == SEVERITY_WARNING && is_called(id, name))
            return (Selection){SELECTS_ONE, id};
    }
    return (Selection){.scope = SELECTS_NONE};
}

static bool concerns_portability(DiagnosticId id)
{
    return catalogue_kind(id) == ROW_OPT_IN;
}

bool catalogue_is_selected(Selection selection, DiagnosticId id, bool turns_on)
{
    switch (selection.scope) {
    case SELECTS_ONE: return id == selection.id;
    case SELECTS_PORTABILITY: return concerns_portability(id);
    case SELECTS_ALL:
        return catalogue_severity(id) == SEVERITY_WARNING &&
               !(turns_on && catalogue_kind(id) == ROW_OPT_IN);
    default: return false;
    }
}
