#include "cli/batch/documents.h"

#include <string.h>

bool document_start(MergedDocument *document, const Command *batch)
{
    *document = (MergedDocument){0};
    glspv_context *unused_context = command_context(batch);
    if (!unused_context)
        return false;
    buffer_append_text(&document->frame,
                       glspv_format_diagnostics(unused_context, batch->format, 0));
    const char *frame = buffer_text(&document->frame), *list = strstr(frame, "[]");
    if (!list)
        return command_error(batch, "out of memory");
    document->list_offset = (size_t)(list - frame) + 1;
    return true;
}

void document_merge(MergedDocument *document, const char *text)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        size_t length = (size_t)(end - text) + 1;
        if (strncmp(text, document->frame.bytes, document->list_offset) != 0) {
            /* The library has printed an excuse in place of the document. */
            document->items.is_out_of_memory = true;
        } else if (length > document->frame.length) {
            buffer_append_text(&document->items, document->items.length > 0 ? "," : "");
            buffer_append(&document->items, text + document->list_offset,
                          length - document->frame.length);
        }
    }
}

bool document_print(const MergedDocument *document, const Command *batch)
{
    if (document->items.is_out_of_memory)
        return command_error(batch, "out of memory");
    const Stream *stream = &batch->workspace->documents;
    stream_write(stream, document->frame.bytes, document->list_offset);
    stream_write(stream, document->items.bytes, document->items.length);
    stream_print(stream, document->frame.bytes + document->list_offset);
    return true;
}

void document_destroy(MergedDocument *document)
{
    buffer_destroy(&document->frame);
    buffer_destroy(&document->items);
}
