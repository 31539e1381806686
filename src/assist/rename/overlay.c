/* Stands between a shader and its includes. */
#include "assist/rename/overlay.h"

#include <string.h>

static bool include_overlaid(void *user, const glspv_include_request *request,
                             glspv_include_result *result)
{
    const Overlay *overlay = user;
    const glspv_options *options = &overlay->base->options;
    if (!options->include(options->include_user, request, result))
        return false;
    const TextBuffer *text =
        overlay->text_of(overlay->user, result->name ? result->name : request->path);
    if (text) {
        result->text = text->bytes;
        result->length = text->length;
    }
    return true;
}

Subject overlay_subject(Overlay *overlay, glspv_context *context)
{
    Subject subject = {context, overlay->base->shader, overlay->base->options, .file_name = NULL};
    const TextBuffer *text = overlay->text_of(overlay->user, subject.shader.name);
    if (text) {
        subject.shader.text = text->bytes;
        subject.shader.length = text->length;
    }
    if (subject.options.include) {
        subject.options.include = include_overlaid;
        subject.options.include_user = overlay;
    }
    return subject;
}

static void write_condition(char *text, const Sketch *sketch, uint32_t group, bool is_taken)
{
    const Token *first = &sketch->tokens[sketch->groups[group].directive], *last = first;
    while (!last[1].starts_line)
        last++;
    const char *line = group == sketch->groups[group].first ? "if 0" : "elif 0";
    size_t length = strlen(line);
    if (last == first || last->end - first->start < length)
        return;
    memset(text + first->start, ' ', last->end - first->start);
    memcpy(text + first->start, line, length - 1);
    text[first->start + length - 1] = is_taken ? '1' : '0';
}

void write_with_groups_taken(TextBuffer *text, Mention word)
{
    const Sketch *sketch = word.sketch;
    buffer_append(text, sketch->file.text, sketch->file.length);
    for (uint32_t taken = token_of(word)->group; taken && !text->is_out_of_memory;
         taken = sketch->groups[taken].parent) {
        uint32_t first = sketch->groups[taken].first;
        for (uint32_t group = first; group <= taken && !sketch->groups[taken].is_guard; group++) {
            if (sketch->groups[group].first == first)
                write_condition(text->bytes, sketch, group, group == taken);
        }
    }
}
