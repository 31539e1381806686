/* Says where two outputs first differ. */
#include "compare/comparison.h"

#include "glspv.h"

#include <string.h>

/* One more instruction renumbers the ids of many before it, so a change of numbers alone is the
 * less telling. */
#define NUMBERS_AND_PADDING "0123456789 "

static bool are_lines_alike(const char *one, const char *other, const char *ignored)
{
    for (;; one++, other++) {
        one += strspn(one, ignored);
        other += strspn(other, ignored);
        if (*one != *other)
            return false;
        if (*one == '\n' || *one == '\0')
            return true;
    }
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static void append_line(TextBuffer *text, const char *compiler, const char *line)
{
    buffer_format(text, "    %-10s", compiler);
    if (!*line)
        buffer_append_text(text, " (the end)");
    for (line += strspn(line, " "); *line && *line != '\n'; line += strspn(line, " ")) {
        size_t length = strcspn(line, " \n");
        buffer_append_text(text, " ");
        buffer_append(text, line, length);
        line += length;
    }
    buffer_append_text(text, "\n");
}

/* False if the listings differ in nothing but the ignored characters. */
static bool append_first_lines(TextBuffer *text, const char *theirs, const char *ours,
                               const char *ignored)
{
    size_t number = 1;
    for (; are_lines_alike(theirs, ours, ignored); number++) {
        if (!*theirs)
            return false;
        theirs = next_line(theirs);
        ours = next_line(ours);
    }
    buffer_format(text, "  in line %zu of the listing (-H):\n", number);
    append_line(text, "reference:", theirs);
    append_line(text, "glspv:", ours);
    return true;
}

/* Valid until the context is destroyed. NULL if the output is no module, as with -x. */
static const char *listing_of(glspv_context *context, const FileContents *output)
{
    const char *listing = NULL;
    if (!context || output->length % sizeof(uint32_t) != 0 ||
        glspv_list_module(context, output->bytes, output->length / sizeof(uint32_t), &listing) !=
            GLSPV_OK)
        return NULL;
    return listing;
}

void difference_describe(TextBuffer *text, const FileContents *theirs, const FileContents *ours)
{
    const char *their_bytes = theirs->bytes, *our_bytes = ours->bytes;
    size_t offset = 0;
    while (offset < theirs->length && offset < ours->length &&
           their_bytes[offset] == our_bytes[offset])
        offset++;
    buffer_format(text, "differs from byte %zu on; the reference wrote %zu bytes, and glspv %zu\n",
                  offset, theirs->length, ours->length);

    glspv_context *their_context = glspv_context_create(NULL);
    glspv_context *our_context = glspv_context_create(NULL);
    const char *their_listing = listing_of(their_context, theirs);
    const char *our_listing = listing_of(our_context, ours);
    if (their_listing && our_listing &&
        !append_first_lines(text, their_listing, our_listing, NUMBERS_AND_PADDING))
        append_first_lines(text, their_listing, our_listing, "");
    glspv_context_destroy(their_context);
    glspv_context_destroy(our_context);
}
