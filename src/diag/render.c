/* Diagnostics as text: the rich form, and glslang's and glslc's. */
#include "diag/render.h"

#include "diag/catalogue.h"
#include "diag/extent.h"
#include "diag/fix.h"
#include "diag/snippet.h"

/* Longer chains keep their ends, which say the most. */
enum { MAX_SHOWN_INCLUDES = 10, MAX_SHOWN_MACROS = 6 };

const char *diag_name(Arena *arena, DiagnosticId id)
{
    const char *row_name = catalogue_name(id);
    char *name = arena_copy_string(arena, row_name, strlen(row_name));
    for (char *c = name; (c = strchr(c, '_'));)
        *c = '-';
    return name;
}

/* The rich format */

typedef struct Renderer {
    Text *out;
    SourceMap *sources;
    bool color;
    const SourceFile *last_file; /* its chain of includes has been shown */
} Renderer;

static void set_style(Renderer *renderer, const char *escape_code)
{
    if (renderer->color)
        text_format(renderer->out, "\x1b[%sm", escape_code);
}

static bool is_left_out(uint32_t index, uint32_t count, uint32_t most)
{
    return count > most && index >= most / 2 && index < count - most / 2;
}

static void render_include_chain(Renderer *renderer, const SourceFile *file)
{
    if (file == renderer->last_file)
        return;
    renderer->last_file = file;
    VECTOR(SourcePlace) chain = {0};
    for (; file->included_from != NO_LOCATION; file = VECTOR_LAST(&chain).file) {
        SourcePlace place = source_resolve(renderer->sources, file->included_from);
        VECTOR_PUSH(renderer->out->arena, &chain, place);
    }
    for (uint32_t i = 0; i < chain.count; i++) {
        const SourcePlace *place = &chain.items[chain.count - 1 - i];
        if (!is_left_out(i, chain.count, MAX_SHOWN_INCLUDES)) {
            text_append(renderer->out, "In file included from ");
            snippet_append_printable(renderer->out, place->name);
            text_format(renderer->out, ":%d:\n", (int)place->line);
        } else if (i == MAX_SHOWN_INCLUDES / 2) {
            text_format(renderer->out, "(and %u more)\n", chain.count - MAX_SHOWN_INCLUDES);
        }
    }
}

/* Everything on a diagnostic's first line that comes before the message. */
static void render_heading(Renderer *renderer, Location location, Severity severity)
{
    static const struct {
        char word[8], style[8];
    } severities[] = {
        [SEVERITY_NOTE] = {"note", "1;36"},
        [SEVERITY_WARNING] = {"warning", "1;35"},
        [SEVERITY_ERROR] = {"error", "1;31"},
    };
    if (location != NO_LOCATION) {
        SourcePlace place = source_resolve(renderer->sources, location);
        if (severity != SEVERITY_NOTE)
            render_include_chain(renderer, place.file);
        set_style(renderer, "1");
        snippet_append_printable(renderer->out, place.name);
        text_format(renderer->out, ":%d:%u: ", (int)place.line, place.column);
    }
    set_style(renderer, severities[severity].style);
    text_format(renderer->out, "%s: ", severities[severity].word);
    set_style(renderer, "0");
}

static void render_macro_backtrace(Renderer *renderer, Location location)
{
    VECTOR(MacroStep) steps = {0};
    for (MacroStep step; source_macro_step(renderer->sources, location, &step); location = step.use)
        VECTOR_PUSH(renderer->out->arena, &steps, step);
    for (uint32_t i = 0; i < steps.count; i++) {
        const MacroStep *step = &steps.items[steps.count - 1 - i];
        if (!is_left_out(i, steps.count, MAX_SHOWN_MACROS)) {
            render_heading(renderer, step->spelling, SEVERITY_NOTE);
            text_format(renderer->out, "expanded from the macro '%s'\n", step->macro->text);
            snippet_render(renderer->out, renderer->sources, step->spelling, (Range){0},
                           renderer->color);
        } else if (i == MAX_SHOWN_MACROS / 2) {
            render_heading(renderer, NO_LOCATION, SEVERITY_NOTE);
            text_format(renderer->out, "and through %u more\n", steps.count - MAX_SHOWN_MACROS);
        }
    }
}

static void render_diagnostic(Renderer *renderer, const Diagnostic *diagnostic)
{
    render_heading(renderer, diagnostic->location, diagnostic->severity);
    if (diagnostic->severity != SEVERITY_NOTE)
        set_style(renderer, "1");
    snippet_append_printable(renderer->out, diagnostic->message);
    set_style(renderer, "0");
    if (catalogue_severity(diagnostic->id) == SEVERITY_WARNING)
        text_format(renderer->out, " [-W%s]", diag_name(renderer->out->arena, diagnostic->id));
    text_append_char(renderer->out, '\n');
    if (diagnostic->location == NO_LOCATION)
        return;
    SourceMap *sources = renderer->sources;
    snippet_render(renderer->out, sources, source_file_location(sources, diagnostic->location),
                   extent_range_in_file(sources, diagnostic->range), renderer->color);
    uint32_t edit_count = diag_edit_count(sources, diagnostic);
    if (edit_count)
        snippet_render_edits(renderer->out, sources, diagnostic->edits.items, edit_count,
                             renderer->color);
    if (diagnostic->severity != SEVERITY_NOTE)
        render_macro_backtrace(renderer, diagnostic->location);
}

static void render_way_out(Renderer *renderer, const Diagnostic *diagnostic)
{
    if (diagnostic->severity != SEVERITY_ERROR || catalogue_kind(diagnostic->id) != ROW_FORBIDDEN)
        return;
    render_heading(renderer, NO_LOCATION, SEVERITY_NOTE);
    text_format(renderer->out, "-Wno-error=%s lets this through, as an invalid module\n",
                diag_name(renderer->out->arena, diagnostic->id));
}

void diag_render_rich(Text *out, const Diagnostics *diagnostics, SourceMap *sources, bool color)
{
    Renderer renderer = {.out = out, .sources = sources, .color = color};
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        render_diagnostic(&renderer, &diagnostics->list.items[i]);
        render_way_out(&renderer, &diagnostics->list.items[i]);
    }
}

/* glslang's and glslc's formats */

/* glslang settles the version before it counts lines, so its complaints about that have none. */
static bool glslang_gives_no_line(DiagnosticId id)
{
    switch (id) {
    case DIAG_version_missing:
    case DIAG_version_unknown:
    case DIAG_version_profile_mismatch:
    case DIAG_version_too_old_for_stage:
    case DIAG_version_too_old_for_target: return true;
    default: return false;
    }
}

static SourcePlace terse_place(SourceMap *sources, const Diagnostic *diagnostic)
{
    Location location = diagnostic->noticed ? diagnostic->noticed : diagnostic->location;
    return source_resolve(sources, source_file_location_end(sources, location));
}

bool diag_terse_place(const Diagnostic *diagnostic, SourceMap *sources, SourcePlace *place)
{
    if (diagnostic->location == NO_LOCATION || glslang_gives_no_line(diagnostic->id))
        return false;
    *place = terse_place(sources, diagnostic);
    return true;
}

static void append_place(Text *out, const Diagnostic *diagnostic, SourceMap *sources,
                         bool has_columns)
{
    SourcePlace place;
    if (!diag_terse_place(diagnostic, sources, &place))
        return;
    snippet_append_printable(out, place.name);
    text_format(out, ":%d:", (int)place.line);
    if (has_columns)
        text_format(out, "%u:", place.column);
    text_append_char(out, ' ');
}

/* What the rich form shows by its caret, and by its first note that has no place. */
static void append_hints(Text *out, const Diagnostic *diagnostic, const Diagnostic *end,
                         SourceMap *sources)
{
    if (diagnostic->noticed) {
        SourcePlace own = source_resolve(sources, diagnostic->location);
        SourcePlace given = terse_place(sources, diagnostic);
        if (own.file != given.file) {
            text_format(out, "; it belongs on line %d of ", (int)own.line);
            snippet_append_printable(out, own.name);
        } else if (own.line < given.line) {
            text_format(out, "; it belongs on line %d", (int)own.line);
        }
    }
    for (const Diagnostic *note = diagnostic + 1; note < end && note->severity == SEVERITY_NOTE;
         note++) {
        if (note->location == NO_LOCATION) {
            text_append(out, "; ");
            snippet_append_printable(out, note->message);
            return;
        }
    }
}

void diag_append_terse_message(Text *out, const Diagnostics *diagnostics,
                               const Diagnostic *diagnostic, SourceMap *sources)
{
    snippet_append_printable(out, diagnostic->message);
    append_hints(out, diagnostic, diagnostics->list.items + diagnostics->list.count, sources);
}

void diag_render_terse(Text *out, const Diagnostics *diagnostics, SourceMap *sources,
                       TerseForm form)
{
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        bool is_error = diagnostic->severity == SEVERITY_ERROR;
        if (diagnostic->severity == SEVERITY_NOTE)
            continue;
        if (form != TERSE_GLSLC)
            text_append(out, is_error ? "ERROR: " : "WARNING: ");
        append_place(out, diagnostic, sources, form == TERSE_GLSLANG_COLUMNS);
        if (form == TERSE_GLSLC)
            text_append(out, is_error ? "error: " : "warning: ");
        diag_append_terse_message(out, diagnostics, diagnostic, sources);
        text_append_char(out, '\n');
    }
}
