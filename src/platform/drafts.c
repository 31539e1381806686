/* Writes one whole file, on any system. */
#include "platform/drafts.h"

#include "platform/folders.h"

#include <errno.h>
#include <stdlib.h>

static int replace(const Destination *destination, const void *bytes, size_t length)
{
    char *draft = NULL;
    platform_postpone_interrupts();
    int error = platform_write_draft(destination, bytes, length, &draft);
    if (!error && (error = platform_place_draft(draft, destination)) != 0)
        platform_remove(draft);
    platform_allow_interrupts();
    free(draft);
    return error;
}

int platform_write_file(const char *path, const void *bytes, size_t length)
{
    Destination destination;
    int error = platform_find_destination(path, &destination);
    if (!error && destination.kind == DESTINATION_STREAM)
        error = platform_write_stream(destination.path, bytes, length);
    else if (!error)
        error =
            destination.kind == DESTINATION_FOLDER ? EISDIR : replace(&destination, bytes, length);
    free(destination.path);
    return error;
}
