#include "diag/catalogue.h"

#define ERROR(name, format) ROW(SEVERITY_ERROR, false, entry_##name, #name "\0" format)
#define FORBIDDEN(name, format) ROW(SEVERITY_WARNING, true, entry_##name, #name "\0" format)
#define WARNING(name, format) ROW(SEVERITY_WARNING, false, entry_##name, #name "\0" format)
#define NOTE(name, format) ROW(SEVERITY_NOTE, false, entry_##name, #name "\0" format)

/* Each name and then its format, all in one object, so that the rows need no relocation. */
typedef struct TextPool {
#define ROW(severity, is_forbidden, entry, text) char entry[sizeof(text)];
#include "diag/catalogue.def"
#undef ROW
} TextPool;

static const TextPool text_pool = {
#define ROW(severity, is_forbidden, entry, text) text,
#include "diag/catalogue.def"
#undef ROW
};

static const struct {
    uint32_t offset;
    uint8_t severity;
    bool is_forbidden;
} rows[DIAGNOSTIC_COUNT] = {
#define ROW(severity, is_forbidden, entry, text)                                                   \
    {offsetof(TextPool, entry), severity, is_forbidden},
#include "diag/catalogue.def"
#undef ROW
};

Severity catalogue_severity(DiagnosticId id)
{
    return (Severity)rows[id].severity;
}

bool catalogue_is_forbidden(DiagnosticId id)
{
    return rows[id].is_forbidden;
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
