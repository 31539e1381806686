/* Adds strings to an array, and frees them. */
#include "support/string_array.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 8 };

static bool make_room(StringArray *array)
{
    if (array->count + 1 < array->capacity)
        return true;
    size_t capacity = array->capacity ? 2 * array->capacity : FIRST_CAPACITY;
    char **items = realloc(array->items, capacity * sizeof *items);
    if (!items)
        return false;
    array->items = items;
    array->capacity = capacity;
    return true;
}

void strings_adopt(StringArray *array, char *text)
{
    if (!text || array->is_out_of_memory || !make_room(array)) {
        free(text);
        array->is_out_of_memory = true;
        return;
    }
    array->items[array->count++] = text;
    array->items[array->count] = NULL;
}

void strings_add(StringArray *array, const char *text)
{
    strings_add_part(array, text, strlen(text));
}

void strings_add_part(StringArray *array, const char *text, size_t length)
{
    char *copy = malloc(length + 1);
    if (copy) {
        memcpy(copy, text, length);
        copy[length] = '\0';
    }
    strings_adopt(array, copy);
}

void strings_add_all(StringArray *array, const char *const *texts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        strings_add(array, texts[i]);
}

void strings_destroy(StringArray *array)
{
    for (size_t i = 0; i < array->count; i++)
        free(array->items[i]);
    free(array->items);
    *array = (StringArray){0};
}
