/* Allocations that do not come back empty. */
#include "lsp/protocol/allocation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void give_up(void)
{
    fputs("glspv: error: the language server is out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void must_succeed(bool has_succeeded)
{
    if (!has_succeeded)
        give_up();
}

void *must_have(void *memory)
{
    if (!memory)
        give_up();
    return memory;
}

void *allocate_zeroed(size_t size)
{
    return must_have(calloc(1, size));
}

void *make_room_after(void *items, size_t count, size_t item_size)
{
    bool is_full = (count & (count - 1)) == 0; /* the capacity is a power of two */
    return is_full ? must_have(realloc(items, (count ? 2 * count : 1) * item_size)) : items;
}

char *copy_of_part(const char *text, size_t length)
{
    return memcpy(allocate_zeroed(length + 1), text, length);
}

char *copy_of(const char *text)
{
    return copy_of_part(text, strlen(text));
}

char *must_take(TextBuffer *buffer)
{
    return must_have(buffer_take(buffer));
}

char **must_be_whole(const StringArray *array)
{
    if (array->is_out_of_memory)
        give_up();
    return array->items;
}
