/* The server's own memory. Compiles have an allowance, and fail cleanly past it. If even so the
 * system has no more, the server says so and ends: it holds nothing that the editor lacks. */
#ifndef GLSPV_LSP_PROTOCOL_ALLOCATION_H
#define GLSPV_LSP_PROTOCOL_ALLOCATION_H

#include "support/string_array.h"
#include "support/text_buffer.h"

/* For a call that fails only for lack of memory. */
void must_succeed(bool has_succeeded);

/* Returns its argument, which is the result of an allocation. */
void *must_have(void *memory);

void *allocate_zeroed(size_t size);

/* Makes room for one more after `count` items, in an array that only this function has grown. */
void *make_room_after(void *items, size_t count, size_t item_size);

/* Appends to an `items` and a `count`. Zeroed, they are empty. */
#define PUSH(list, ...)                                                                            \
    ((list).items = make_room_after((list).items, (list).count, sizeof *(list).items),             \
     (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

char *copy_of_part(const char *text, size_t length);
char *copy_of(const char *text);

/* The text for the caller to free. The buffer is then empty. */
char *must_take(TextBuffer *buffer);

/* Returns the array's items. */
char **must_be_whole(const StringArray *array);

#endif
