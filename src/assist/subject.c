/* Finding a file and its uses in an analysis. */
#include "assist/subject.h"

#include <string.h>

bool subject_analyze(Subject *subject)
{
    if (subject->analysis)
        return true;
    const glspv_analysis *analysis;
    glspv_analyze(subject->context, &subject->shader, &subject->options, &analysis);
    for (uint32_t file = 0; analysis && file < analysis->file_count; file++) {
        if (!subject->file_name || strcmp(analysis->files[file]->name, subject->file_name) == 0) {
            subject->analysis = analysis;
            subject->file = file;
            return true;
        }
    }
    return false;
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

Uses subject_uses_at(const Subject *subject, uint32_t offset)
{
    Uses all = subject_uses(subject);
    if (all.count == 0)
        return all;
    const glspv_use *end = first_from(subject->analysis, subject->file, offset + 1);
    if (end == all.items || end[-1].span.end < offset)
        return (Uses){0};
    const glspv_use *first = first_from(subject->analysis, subject->file, end[-1].span.start);
    return (Uses){first, (size_t)(end - first)};
}

bool uses_adds_meaning(Uses uses, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        if (uses.items[i].symbol == uses.items[index].symbol &&
            !(uses.items[i].flags & GLSPV_USE_PASTED))
            return false;
    }
    return !(uses.items[index].flags & GLSPV_USE_PASTED);
}

Regions subject_regions(const Subject *subject)
{
    const glspv_analysis *analysis = subject->analysis;
    size_t first = 0;
    while (first < analysis->region_count && analysis->regions[first].span.file < subject->file)
        first++;
    size_t end = first;
    while (end < analysis->region_count && analysis->regions[end].span.file == subject->file)
        end++;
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
