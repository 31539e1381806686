/* Attaches edits to diagnostics, and judges whether they can be made. */
#include "diag/fix.h"

#include "base/text.h"
#include "source/skim.h"

static void add_edit(Diagnostics *diagnostics, Edit edit)
{
    if (diagnostics->last_was_dropped)
        return;
    Diagnostic *latest = diag_latest(diagnostics);
    if (latest)
        VECTOR_PUSH(diagnostics->arena, &latest->edits, edit);
}

void diag_fix(Diagnostics *diagnostics, Location from, Location to, const char *text)
{
    add_edit(diagnostics, (Edit){from, to, text, NULL});
}

void diag_fix_word(Diagnostics *diagnostics, Location location, const char *word, const char *text)
{
    add_edit(diagnostics, (Edit){location, location + (Location)strlen(word), text, word});
}

void diag_withhold_fix(Diagnostics *diagnostics, Location location)
{
    Diagnostic *latest = diag_latest(diagnostics);
    if (latest && latest->location == location)
        latest->edits.count = 0;
}

void diag_respell(Diagnostics *diagnostics, Location location, Suggestion suggestion)
{
    diag_suggest(diagnostics, suggestion.nearest);
    if (suggestion_is_certain(&suggestion))
        diag_fix_word(diagnostics, location, suggestion.word, suggestion.nearest);
}

void diag_fix_extension(Diagnostics *diagnostics, const SourceMap *sources, Location use,
                        const char *name)
{
    if (use == NO_LOCATION || diagnostics->last_was_dropped)
        return;
    const SourceFile *file = source_file_at(sources, source_file_location(sources, use));
    while (file->included_from != NO_LOCATION)
        file = source_file_at(sources, source_file_location(sources, file->included_from));
    /* Each search reads the whole file. */
    enum { MOST_BYTES_SEARCHED = 64 << 20 };
    if ((uint64_t)file->length * diagnostics->list.count > MOST_BYTES_SEARCHED)
        return;
    for (const char *found = file->text; (found = strstr(found, name)); found++) {
        if (!is_word_character(found[strlen(name)]))
            return;
    }
    Skim version = skim_from(file, file->start);
    if (!skim_is_directive(&version, "version") || version.text[version.length] != '\n')
        return;
    Text line = {.arena = diagnostics->arena};
    text_format(&line, "#extension %s : require\n", name);
    Location next_line = version.location + version.length + 1;
    diag_fix(diagnostics, next_line, next_line, text_string(&line));
}

static bool is_plain_text(const SourceMap *sources, Location location)
{
    return location != NO_LOCATION && source_file_location_end(sources, location) == location;
}

static bool can_be_made(const SourceMap *sources, const Edit *edit, const SourceFile *file)
{
    return is_plain_text(sources, edit->from) && is_plain_text(sources, edit->to) &&
           edit->from >= file->start && edit->from <= edit->to &&
           edit->to <= file->start + file->length &&
           (!edit->word || memcmp(file->text + (edit->from - file->start), edit->word,
                                  edit->to - edit->from) == 0);
}

uint32_t diag_edit_count(const SourceMap *sources, const Diagnostic *diagnostic)
{
    const Edit *edits = diagnostic->edits.items;
    if (diagnostic->edits.count == 0 || !is_plain_text(sources, edits->from))
        return 0;
    const SourceFile *file = source_file_at(sources, edits->from);
    if (source_is_option_text(file))
        return 0;
    for (uint32_t i = 0; i < diagnostic->edits.count; i++) {
        if (!can_be_made(sources, &edits[i], file) || (i > 0 && edits[i].from < edits[i - 1].to))
            return 0;
    }
    return diagnostic->edits.count;
}
