/* The memory in which JavaScript passes its arguments, and the growth of the heap. */
#include "host.h"

#include <emscripten/heap.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct Argument {
    struct Argument *earlier;
    max_align_t bytes[];
} Argument;

static Argument *latest;

/* NULL when out of memory. */
EXPORTED(void *, allocate_argument, size_t size)
{
    Argument *argument = malloc(sizeof *argument + size);
    if (!argument)
        return NULL;
    argument->earlier = latest;
    latest = argument;
    return argument->bytes;
}

EXPORTED(void, release_arguments, void)
{
    while (latest) {
        Argument *argument = latest;
        latest = argument->earlier;
        free(argument);
    }
}

bool IMPORTED(grow_memory)(size_t size);

/* Emscripten's malloc asks this for more. */
int emscripten_resize_heap(size_t size)
{
    return grow_memory(size);
}
