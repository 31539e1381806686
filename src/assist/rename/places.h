/* Places in words, for refusals. */
#ifndef GLSPV_ASSIST_RENAME_PLACES_H
#define GLSPV_ASSIST_RENAME_PLACES_H

#include "assist/sketch/survey.h"
#include "support/text_buffer.h"

#include <string.h>

static inline const char *base_name_of(const char *path)
{
    while (strpbrk(path, "/\\"))
        path = strpbrk(path, "/\\") + 1;
    return path;
}

/* As "sky.frag:12". */
static inline void append_line(TextBuffer *text, const glspv_file *file, uint32_t offset)
{
    size_t line = 1;
    for (uint32_t at = 0; at < offset; at++)
        line += file->text[at] == '\n' || (file->text[at] == '\r' && file->text[at + 1] != '\n');
    buffer_format(text, "%s:%zu", base_name_of(file->name), line);
}

static inline void append_place(TextBuffer *text, Mention place)
{
    if (place.sketch->file.name)
        append_line(text, &place.sketch->file, token_of(place)->start);
    else
        buffer_append_text(text, "the project's options");
}

#endif
