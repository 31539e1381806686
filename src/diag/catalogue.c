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
        if (rows[id].kind >= ROW_FORBIDDEN && is_called(id, name))
            return (Selection){SELECTS_ONE, id};
    }
    return (Selection){.scope = SELECTS_NONE};
}

DiagnosticId catalogue_next(Selection selection, DiagnosticId from, bool turns_on)
{
    if (selection.scope == SELECTS_NONE || selection.scope == SELECTS_ONE)
        return selection.scope == SELECTS_ONE && from <= selection.id ? selection.id
                                                                      : DIAGNOSTIC_COUNT;
    RowKind least = selection.scope == SELECTS_ALL ? ROW_FORBIDDEN : ROW_OPT_IN;
    RowKind greatest = selection.scope == SELECTS_ALL && turns_on ? ROW_LINT : ROW_OPT_IN;
    while (from < DIAGNOSTIC_COUNT && (rows[from].kind < least || rows[from].kind > greatest))
        from++;
    return from;
}
