/* Reads folds and selections off the analysis's regions. */
#include "assist/structure.h"

#include "assist/characters.h"

static uint32_t line_start(const char *text, uint32_t offset)
{
    while (offset > 0 && !is_line_end(text[offset - 1]))
        offset--;
    return offset;
}

/* The end of the line before the offset's; 0 in the first line. */
static uint32_t previous_line_end(const char *text, uint32_t offset)
{
    offset = line_start(text, offset);
    if (offset > 0 && text[offset - 1] == '\n')
        offset--;
    if (offset > 0 && text[offset - 1] == '\r')
        offset--;
    return offset;
}

static bool has_several_lines(const char *text, glspv_span span)
{
    for (uint32_t at = span.start; at < span.end; at++) {
        if (is_line_end(text[at]))
            return true;
    }
    return false;
}

static bool starts_line(const char *text, uint32_t offset)
{
    while (offset > 0 && is_blank(text[offset - 1]))
        offset--;
    return offset == 0 || is_line_end(text[offset - 1]) || (offset == 3 && text[0] == '\xEF');
}

typedef struct Folder {
    const char *text;
    Regions regions;
    FoldSink *add;
    void *user;
} Folder;

static void fold(const Folder *folder, FoldKind kind, glspv_span span)
{
    if (has_several_lines(folder->text, span))
        folder->add(folder->user, kind, span);
}

/* A closing brace stays in view, since `else {` may follow it, and so does a group's directive. */
static void fold_blocks(const Folder *folder)
{
    glspv_span last = {0};
    for (size_t i = 0; i < folder->regions.count; i++) {
        const glspv_region *region = &folder->regions.items[i];
        glspv_span span = region->span;
        if (region->kind == GLSPV_REGION_BRACES && has_several_lines(folder->text, span)) {
            span.end = previous_line_end(folder->text, span.end);
            fold(folder, FOLD_CODE, span);
        } else if ((region->kind == GLSPV_REGION_GROUP || region->kind == GLSPV_REGION_INACTIVE) &&
                   span.start < span.end && (span.start != last.start || span.end != last.end)) {
            last = span;
            span.start = previous_line_end(folder->text, span.start);
            if (is_line_end(folder->text[span.end - 1]))
                span.end = previous_line_end(folder->text, span.end);
            fold(folder, FOLD_GROUP, span);
        }
    }
}

/* Regions on consecutive lines fold as one, but for a comment that follows code. */
static void fold_runs(const Folder *folder, glspv_region_kind region_kind, FoldKind kind)
{
    const char *text = folder->text;
    glspv_span run = {0};
    bool is_open = false;
    for (size_t i = 0; i < folder->regions.count; i++) {
        glspv_span span = folder->regions.items[i].span;
        if (folder->regions.items[i].kind != region_kind)
            continue;
        bool is_alone = region_kind != GLSPV_REGION_COMMENT || starts_line(text, span.start);
        if (is_open && is_alone &&
            !has_several_lines(
                text, (glspv_span){span.file, run.end, previous_line_end(text, span.start)})) {
            run.end = span.end;
            continue;
        }
        fold(folder, kind, run);
        run = span;
        is_open = is_alone;
    }
    fold(folder, kind, run);
}

void assist_folds(Subject *subject, FoldSink *add, void *user)
{
    if (!subject_analyze(subject))
        return;
    Folder folder = {subject_file(subject)->text, subject_regions(subject), add, user};
    fold_blocks(&folder);
    fold_runs(&folder, GLSPV_REGION_COMMENT, FOLD_COMMENT);
    fold_runs(&folder, GLSPV_REGION_INCLUDE, FOLD_INCLUDES);
}

static bool is_smaller(glspv_span span, glspv_span outer)
{
    return span_holds(outer, span) && span.end - span.start < outer.end - outer.start;
}

void assist_selections(Subject *subject, uint32_t offset, SelectionSink *add, void *user)
{
    if (!subject_analyze(subject))
        return;
    const glspv_file *file = subject_file(subject);
    glspv_span word = {subject->file, offset, offset};
    while (word.start > 0 && is_name_character(file->text[word.start - 1]))
        word.start--;
    while (word.end < file->length && is_name_character(file->text[word.end]))
        word.end++;

    glspv_span outer = {subject->file, 0, (uint32_t)file->length};
    add(user, outer);
    Regions regions = subject_regions(subject);
    for (size_t i = 0; i < regions.count && regions.items[i].span.start <= offset; i++) {
        glspv_span span = regions.items[i].span;
        if (span_holds(span, word) && is_smaller(span, outer)) {
            outer = span;
            add(user, outer);
        }
    }
    if (word.start < word.end && is_smaller(word, outer))
        add(user, word);
}
