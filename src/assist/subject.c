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
