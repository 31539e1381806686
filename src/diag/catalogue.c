#include "diag/catalogue.h"

#define ERROR(name, format) ROW(SEVERITY_ERROR, entry_##name, #name "\0" format)
#define WARNING(name, format) ROW(SEVERITY_WARNING, entry_##name, #name "\0" format)
#define NOTE(name, format) ROW(SEVERITY_NOTE, entry_##name, #name "\0" format)

/* Each name and then its format, all in one object, so that the rows need no relocation. */
typedef struct TextPool {
#define ROW(severity, entry, text) char entry[sizeof(text)];
#include "diag/catalogue.def"
#undef ROW
} TextPool;

static const TextPool text_pool = {
#define ROW(severity, entry, text) text,
#include "diag/catalogue.def"
#undef ROW
};

static const struct {
    uint32_t offset;
    Severity severity;
} rows[DIAGNOSTIC_COUNT] = {
#define ROW(severity, entry, text) {offsetof(TextPool, entry), severity},
#include "diag/catalogue.def"
#undef ROW
};

Severity catalogue_severity(DiagnosticId id)
{
    return rows[id].severity;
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
