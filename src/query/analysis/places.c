/* The files of an analysis, and the way from a location to bytes of one as it was saved. */
#include "base/pointer_map.h"
#include "query/analysis/state.h"

static const char *given_text(Arena *arena, const SourceFile *source)
{
    if (source->mark_length == 0)
        return source->saved_text;
    Text text = {.arena = arena};
    text_append(&text, "\xEF\xBB\xBF");
    text_append_bytes(&text, source->saved_text, source->saved_length);
    return text_string(&text);
}

static void add_file(Analysis *analysis, Reading *reading)
{
    const SourceFile *source = reading->source;
    glspv_file *file = ARENA_NEW(analysis->arena, glspv_file);
    *file = (glspv_file){source->name, given_text(analysis->arena, source),
                         (size_t)source->mark_length + source->saved_length};
    reading->file = analysis->files.count;
    VECTOR_PUSH(analysis->arena, &analysis->files, file);
    VECTOR_PUSH(analysis->arena, &analysis->first_readings, source);
}

static bool have_same_text(const SourceFile *a, const SourceFile *b)
{
    return a->mark_length == b->mark_length && a->saved_length == b->saved_length &&
           memcmp(a->saved_text, b->saved_text, a->saved_length) == 0;
}

static uint32_t reading_index(const Analysis *analysis, Location location)
{
    uint32_t low = 0, high = analysis->reading_count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (analysis->readings[middle].source->start <= location)
            low = middle;
        else
            high = middle;
    }
    return low;
}

const Reading *reading_at(const Analysis *analysis, Location location)
{
    return &analysis->readings[reading_index(analysis, location)];
}

/* A source may include itself, and an includer may give one name to different texts. */
static void identify(Analysis *analysis, PointerMap *latest, const Inclusion *inclusion)
{
    Reading *reading = &analysis->readings[reading_index(analysis, inclusion->file->start)];
    if (reading->file != GLSPV_ABSENT)
        return;
    void **known = pointer_map_at(analysis->arena, latest, inclusion->header);
    const Reading *earlier = *known;
    if (!earlier && strcmp(reading->source->name, analysis->readings->source->name) == 0)
        earlier = analysis->readings;
    if (earlier && have_same_text(earlier->source, reading->source)) {
        reading->file = earlier->file;
        reading->first_start = earlier->first_start;
        analysis->has_rereadings = true;
    } else {
        add_file(analysis, reading);
    }
    *known = reading;
}

void find_files(Analysis *analysis)
{
    analysis->reading_count = source_file_count(analysis->sources);
    analysis->readings = ARENA_ARRAY(analysis->arena, Reading, analysis->reading_count);
    for (uint32_t i = 0; i < analysis->reading_count; i++) {
        const SourceFile *source = source_file(analysis->sources, i);
        analysis->readings[i] = (Reading){source, GLSPV_ABSENT, source->start};
    }
    add_file(analysis, analysis->readings);
    PointerMap latest = {0};
    for (uint32_t i = 0; i < analysis->transcript->inclusions.count; i++) {
        const Inclusion *inclusion = &analysis->transcript->inclusions.items[i];
        if (inclusion->file)
            identify(analysis, &latest, inclusion);
    }
}

const char *text_at(const Analysis *analysis, Location location)
{
    const SourceFile *source = reading_at(analysis, location)->source;
    return source->text + (location - source->start);
}

static const char *past_continued_word(const char *text)
{
    for (const char *next = text; is_word_character(*next);) {
        next = text = scan_word(next);
        while (next[0] == '\\' && next[1] == '\n')
            next += 2;
    }
    return text;
}

Location end_of_token(const Analysis *analysis, Location location)
{
    const char *text = text_at(analysis, location);
    uint8_t kind = kind_of_character(*text);
    if (!*text)
        return location;
    const char *end =
        kind == TOKEN_IDENTIFIER ? past_continued_word(text) : scan_token(text, &kind);
    return location + (Location)(end - text);
}

static uint32_t saved_offset(const Analysis *analysis, const Reading *reading, Location location)
{
    const SourceFile *source = reading->source;
    uint32_t offset = location - source->start;
    if (source->length == source->saved_length)
        return source->mark_length + offset;
    return (uint32_t)source_saved_offset(analysis->sources, reading->first_start + offset);
}

glspv_span span_between(const Analysis *analysis, Location start, Location end)
{
    const Reading *reading = reading_at(analysis, start);
    if (reading->file == GLSPV_ABSENT || end < start ||
        end > reading->source->start + reading->source->length)
        return NO_SPAN;
    return (glspv_span){reading->file, saved_offset(analysis, reading, start),
                        saved_offset(analysis, reading, end)};
}

Location first_reading_of(const Analysis *analysis, Location location)
{
    const Reading *reading = reading_at(analysis, location);
    return reading->first_start + (location - reading->source->start);
}

Location spelling_of(const Analysis *analysis, Location location)
{
    MacroStep step;
    return source_macro_step(analysis->sources, location, &step) ? step.spelling : location;
}

glspv_use use_at(const Analysis *analysis, Location location)
{
    Location start = spelling_of(analysis, location);
    uint32_t flags = start == location ? 0 : GLSPV_USE_IN_MACRO;
    /* A pasted name has the location of its `##`. */
    if (flags && *text_at(analysis, start) == '#') {
        flags = GLSPV_USE_PASTED;
        start = source_remember_file_location(analysis->sources, location);
    }
    return (glspv_use){span_between(analysis, start, end_of_token(analysis, start)), 0, flags};
}
