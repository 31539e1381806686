/* Finds the comments of each file, and the one that tells of a declaration. */
#include "query/analysis/state.h"

static const char *past_line_comment(const char *text, const char *end, bool allows_continuation)
{
    for (;; text++) {
        text = memchr(text, '\n', (size_t)(end - text));
        if (!text || text[-1] != '\\' || !allows_continuation)
            return text ? text : end;
    }
}

static const char *past_block_comment(const char *text, const char *end)
{
    for (const char *slash = text + 3; slash < end; slash++) {
        slash = memchr(slash, '/', (size_t)(end - slash));
        if (!slash)
            break;
        if (slash[-1] == '*')
            return slash + 1;
    }
    return end;
}

static void find_comments(Analysis *analysis, const SourceFile *source, bool allows_continuation)
{
    const char *end = source->text + source->length;
    for (const char *text = source->text; text < end;) {
        text += strcspn(text, "/\"");
        const char *start = text;
        if (text[0] != '/' || (text[1] != '/' && text[1] != '*')) {
            text = *text == '"' ? scan_string(text) : text + 1;
            continue;
        }
        text = text[1] == '/' ? past_line_comment(text, end, allows_continuation)
                              : past_block_comment(text, end);
        Location location = source->start + (Location)(start - source->text);
        VECTOR_PUSH(analysis->arena, &analysis->comments,
                    span_between(analysis, location, location + (Location)(text - start)));
    }
}

void gather_comments(Analysis *analysis)
{
    const Unit *unit = analysis->unit;
    bool allows_continuation = dialect_continues_lines(&unit->dialect, &unit->extensions);
    for (uint32_t i = 0; i < analysis->files.count; i++)
        find_comments(analysis, analysis->first_readings.items[i], allows_continuation);
}

/* The comment of a declaration */

/* The index of the first that starts at the offset or later, perhaps in a later file. */
static uint32_t comment_from(const Analysis *analysis, uint32_t file, uint32_t offset)
{
    uint32_t low = 0, high = analysis->comments.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        glspv_span comment = analysis->comments.items[middle];
        if (comment.file < file || (comment.file == file && comment.start < offset))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const char *text_of(const Analysis *analysis, uint32_t file, uint32_t offset)
{
    return analysis->files.items[file]->text + offset;
}

static const char *past_line_end(const char *text)
{
    text += *text == '\r';
    return text + (*text == '\n');
}

/* Whether only blanks and at most one line end lie between a comment and an offset. */
static bool leads_to(const Analysis *analysis, glspv_span comment, uint32_t offset)
{
    const char *text = text_of(analysis, comment.file, comment.end);
    text = past_line_end(text + strspn(text, " \t"));
    return text + strspn(text, " \t") == text_of(analysis, comment.file, offset);
}

static bool starts_line(const Analysis *analysis, glspv_span comment)
{
    const char *text = text_of(analysis, comment.file, 0);
    uint32_t first = analysis->first_readings.items[comment.file]->mark_length;
    uint32_t offset = comment.start;
    while (offset > first && (text[offset - 1] == ' ' || text[offset - 1] == '\t'))
        offset--;
    return offset == first || text[offset - 1] == '\n' || text[offset - 1] == '\r';
}

static bool is_line_comment(const Analysis *analysis, glspv_span comment)
{
    return text_of(analysis, comment.file, comment.start)[1] == '/';
}

/* Empty lines count only between others. */
static void append_line(Text *out, const char *text, const char *end, size_t *line_ends)
{
    while (end > text && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    if (end > text) {
        text_append_repeated(out, '\n', out->length ? *line_ends : 0);
        text_append_bytes(out, text, (size_t)(end - text));
        *line_ends = 0;
    }
    ++*line_ends;
}

/* Without its marks, which include those of Doxygen and a star at the start of each line. */
static void append_comment(const Analysis *analysis, glspv_span comment, Text *out,
                           size_t *line_ends)
{
    const char *text = text_of(analysis, comment.file, comment.start);
    const char *end = text + (comment.end - comment.start);
    bool is_block = text[1] == '*';
    const char *mark = is_block ? "*" : "/";
    text += 2;
    if (is_block && end - text >= 2 && end[-1] == '/')
        for (end--; end > text && end[-1] == '*';)
            end--;
    text += strspn(text, mark);
    text += *text == '!';
    text += *text == '<';
    for (bool is_first = true; is_first || text < end; is_first = false) {
        if (!is_first) {
            text += strspn(text, " \t");
            text += strspn(text, mark);
        }
        text += *text == ' ';
        const char *line_end = text;
        while (line_end < end && *line_end && *line_end != '\n' && *line_end != '\r')
            line_end++;
        append_line(out, text, line_end, line_ends);
        text = line_end < end && !*line_end ? line_end + 1 : past_line_end(line_end);
    }
}

static void write_comment_after(const Analysis *analysis, glspv_span span, Text *out)
{
    uint32_t index = comment_from(analysis, span.file, span.end);
    if (index == analysis->comments.count)
        return;
    glspv_span comment = analysis->comments.items[index];
    size_t gap = strspn(text_of(analysis, span.file, span.end), " \t,;"), line_ends = 0;
    if (comment.file != span.file || comment.start != span.end + gap)
        return;
    /* One that code follows on its line tells of that. */
    const char *rest = text_of(analysis, span.file, comment.end);
    if (!is_word_character(rest[strspn(rest, " \t")]))
        append_comment(analysis, comment, out, &line_ends);
}

static void write_comment_above(const Analysis *analysis, glspv_span span, Text *out)
{
    const glspv_span *comments = analysis->comments.items;
    uint32_t end = comment_from(analysis, span.file, span.start), first = end;
    for (uint32_t next = span.start; first > 0; next = comments[--first].start) {
        glspv_span comment = comments[first - 1];
        if (comment.file != span.file || !leads_to(analysis, comment, next) ||
            !starts_line(analysis, comment) ||
            (first < end &&
             !(is_line_comment(analysis, comment) && is_line_comment(analysis, comments[first]))))
            break;
    }
    for (size_t line_ends = 0; first < end; first++)
        append_comment(analysis, comments[first], out, &line_ends);
}

/* What follows a '}' on a later line only says what ends there. */
static bool may_have_comment_after(const Analysis *analysis, const Entity *entity, glspv_span span)
{
    bool has_body = entity->meaning.kind == MEANS_FUNCTION || entity->meaning.kind == MEANS_TYPE;
    const char *text = text_of(analysis, span.file, span.start);
    for (uint32_t i = 0; has_body && i < span.end - span.start; i++) {
        if (text[i] == '\n' || text[i] == '\r')
            return false;
    }
    return true;
}

static void write_comment_of(const Analysis *analysis, const Entity *entity, glspv_span extent,
                             Text *out)
{
    if (out->length || extent.file == GLSPV_ABSENT)
        return;
    if (may_have_comment_after(analysis, entity, extent))
        write_comment_after(analysis, extent, out);
    if (!out->length)
        write_comment_above(analysis, extent, out);
}

void write_comment(const Analysis *analysis, const Entity *entity, Text *out)
{
    const glspv_symbol *symbol = &entity->symbol;
    if (symbol->place.file == GLSPV_ABSENT || symbol->kind == GLSPV_SYMBOL_MACRO_PARAMETER)
        return;
    if (entity->meaning.kind == MEANS_VARIABLE || entity->meaning.kind == MEANS_MEMBER)
        write_comment_after(analysis, symbol->place, out);
    write_comment_of(analysis, entity, symbol->extent, out);
    write_comment_of(analysis, entity, entity->first_extent, out);
}
