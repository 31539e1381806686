/* Finding a file and its uses in an analysis. */
#include "assist/subject.h"

#include <string.h>

bool subject_analyze(Subject *subject)
{
    if (subject->analysis)
        return true;
    const glspv_analysis *analysis;
    glspv_analyze(subject->context, &subject->shader, &subject->options, &analysis);
    if (!analysis)
        return false;
    subject->file = subject->file_name ? analysis_find_file(analysis, subject->file_name) : 0;
    if (subject->file >= analysis->file_count)
        return false;
    subject->analysis = analysis;
    return true;
}

uint32_t analysis_find_file(const glspv_analysis *analysis, const char *name)
{
    for (uint32_t file = 0; file < analysis->file_count; file++) {
        if (strcmp(analysis->files[file]->name, name) == 0)
            return file;
    }
    return GLSPV_ABSENT;
}

bool symbol_is_local(const glspv_symbol *symbol)
{
    if (symbol->kind == GLSPV_SYMBOL_LOCAL || symbol->kind == GLSPV_SYMBOL_PARAMETER ||
        symbol->kind == GLSPV_SYMBOL_MACRO_PARAMETER)
        return true;
    return symbol->parent &&
           (symbol->parent->kind == GLSPV_SYMBOL_FUNCTION || symbol_is_local(symbol->parent));
}

/* The first use that starts at the place or after it. */
static const glspv_use *first_from(const glspv_analysis *analysis, uint32_t file, uint32_t offset)
{
    size_t low = 0, high = analysis->use_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        glspv_span span = analysis->uses[middle].span;
        if (span.file < file || (span.file == file && span.start < offset))
            low = middle + 1;
        else
            high = middle;
    }
    return analysis->uses + low;
}

Uses subject_uses(const Subject *subject)
{
    if (subject->analysis->use_count == 0)
        return (Uses){0};
    const glspv_use *first = first_from(subject->analysis, subject->file, 0);
    return (Uses){first, (size_t)(first_from(subject->analysis, subject->file + 1, 0) - first)};
}

Uses analysis_uses_from(const glspv_analysis *analysis, uint32_t file, uint32_t start)
{
    if (analysis->use_count == 0)
        return (Uses){0};
    const glspv_use *first = first_from(analysis, file, start);
    return (Uses){first, (size_t)(first_from(analysis, file, start + 1) - first)};
}

Uses subject_uses_at(const Subject *subject, uint32_t offset)
{
    Uses all = subject_uses(subject);
    if (all.count == 0)
        return all;
    const glspv_use *end = first_from(subject->analysis, subject->file, offset + 1);
    if (end == all.items || end[-1].span.end < offset)
        return (Uses){0};
    return analysis_uses_from(subject->analysis, subject->file, end[-1].span.start);
}

/* How many regions are in the files before this one. */
static size_t regions_before(const glspv_analysis *analysis, uint32_t file)
{
    size_t low = 0, high = analysis->region_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (analysis->regions[middle].span.file < file)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Regions analysis_regions(const glspv_analysis *analysis, uint32_t file)
{
    size_t first = regions_before(analysis, file), end = regions_before(analysis, file + 1);
    return end > first ? (Regions){analysis->regions + first, end - first} : (Regions){0};
}

const glspv_region *subject_include_at(const Subject *subject, uint32_t offset)
{
    Regions regions = subject_regions(subject);
    for (size_t i = 0; i < regions.count; i++) {
        const glspv_region *region = &regions.items[i];
        if (region->kind == GLSPV_REGION_INCLUDE && region->target != GLSPV_ABSENT &&
            region->span.start <= offset && offset <= region->span.end)
            return region;
    }
    return NULL;
}
