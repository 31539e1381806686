/* A hint is left out where it would repeat the text, or where its place has several meanings. */
#include "assist/hints.h"

#include "assist/characters.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Just past the ';' or ',' that ends the declarator, or else past its name. */
static uint32_t end_of_declarator(const glspv_file *file, uint32_t name_end)
{
    size_t brackets = 0;
    for (uint32_t at = name_end; at < file->length && !is_line_end(file->text[at]); at++) {
        char c = file->text[at];
        if (brackets == 0 && (c == ';' || c == ','))
            return at + 1;
        if (c == '[')
            brackets++;
        else if (c == ']' && brackets > 0)
            brackets--;
        else if (brackets == 0 && !is_blank(c))
            break;
    }
    return name_end;
}

/* The member that is declared at a place, unless there is none or several. */
static const glspv_symbol *only_member(const Subject *subject, const glspv_use *use)
{
    const glspv_symbol *symbol = subject->analysis->symbols[use->symbol];
    if (symbol->kind != GLSPV_SYMBOL_MEMBER || !(use->flags & GLSPV_USE_DECLARES) ||
        use->flags & GLSPV_USE_PASTED)
        return NULL;
    Uses same = analysis_uses_from(subject->analysis, subject->file, use->span.start);
    for (size_t i = 0; same.items == use && i < same.count; i++) {
        if (same.items[i].symbol != use->symbol)
            return NULL;
    }
    return same.items == use ? symbol : NULL;
}

static void add_offsets(Subject *subject, uint32_t start, uint32_t end, HintSink *add, void *user)
{
    Uses uses = subject_uses(subject);
    for (size_t i = 0; i < uses.count && uses.items[i].span.end <= end; i++) {
        const glspv_symbol *member = only_member(subject, &uses.items[i]);
        if (!member)
            continue;
        uint32_t offset = end_of_declarator(subject_file(subject), uses.items[i].span.end);
        const glspv_description *layout;
        if (offset < start || offset > end ||
            glspv_describe(subject->context, member, &layout) != GLSPV_OK ||
            layout->offset == GLSPV_ABSENT)
            continue;
        char label[64];
        int length = snprintf(label, sizeof label, "offset %" PRIu64, layout->offset);
        if (layout->padding != 0 && layout->padding != GLSPV_ABSENT)
            snprintf(label + length, sizeof label - (size_t)length, ", padding %" PRIu64,
                     layout->padding);
        add(user, HINT_OFFSET, offset, label);
    }
}

/* As `radius` and `light.radius` do. */
static bool ends_with_name(const glspv_file *file, glspv_span argument, const char *name)
{
    size_t length = strlen(name), room = argument.end - argument.start;
    if (length > room)
        return false;
    const char *tail = file->text + argument.end - length;
    return memcmp(tail, name, length) == 0 && (length == room || tail[-1] == '.');
}

/* The parameter's name, if this is the first region of the argument and all of them agree on it. */
static const char *parameter_name(const Subject *subject, Regions regions, size_t index)
{
    const glspv_region *argument = &regions.items[index];
    size_t first = index;
    while (first > 0 && regions.items[first - 1].span.start == argument->span.start)
        first--;
    const char *name = NULL;
    for (size_t i = first; i < regions.count && regions.items[i].span.start == argument->span.start;
         i++) {
        const glspv_region *region = &regions.items[i];
        if (region->kind != GLSPV_REGION_ARGUMENT || region->span.end != argument->span.end)
            continue;
        if (i < index || region->target == GLSPV_ABSENT)
            return NULL;
        const char *other = subject->analysis->symbols[region->target]->name;
        if (name && strcmp(name, other) != 0)
            return NULL;
        name = other;
    }
    return name;
}

static void add_names(Subject *subject, uint32_t start, uint32_t end, HintSink *add, void *user)
{
    Regions regions = subject_regions(subject);
    for (size_t i = 0; i < regions.count && regions.items[i].span.start <= end; i++) {
        glspv_span span = regions.items[i].span;
        if (regions.items[i].kind != GLSPV_REGION_ARGUMENT || span.start < start)
            continue;
        const char *name = parameter_name(subject, regions, i);
        if (!name || !*name || ends_with_name(subject_file(subject), span, name))
            continue;
        char label[64];
        snprintf(label, sizeof label, "%.*s:", (int)sizeof label - 2, name);
        add(user, HINT_PARAMETER, span.start, label);
    }
}

void assist_hints(Subject *subject, uint32_t start, uint32_t end, HintSink *add, void *user)
{
    if (!subject_analyze(subject))
        return;
    add_offsets(subject, start, end, add, user);
    add_names(subject, start, end, add, user);
}
