/* A list that owns its strings. Running out of memory is remembered, so that a caller checks once.
 */
#ifndef GLSPV_SUPPORT_STRING_ARRAY_H
#define GLSPV_SUPPORT_STRING_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed, it is empty. */
typedef struct StringArray {
    char **items; /* unless it is empty, NULL follows the last, as in `argv` */
    size_t count, capacity;
    bool is_out_of_memory; /* nothing has been added since */
} StringArray;

/* Adds a string from malloc. NULL counts as running out of memory. */
void strings_adopt(StringArray *array, char *text);

/* These add copies. */
void strings_add(StringArray *array, const char *text);
void strings_add_part(StringArray *array, const char *text, size_t length);
void strings_add_all(StringArray *array, const char *const *texts, size_t count);

/* Leaves it empty. */
void strings_destroy(StringArray *array);

#endif
