/* Growable arrays in an arena. A zeroed vector is empty. */
#ifndef GLSPV_BASE_VECTOR_H
#define GLSPV_BASE_VECTOR_H

#include "base/arena.h"

#include <stdint.h>

#define VECTOR(Type)                                                                               \
    struct {                                                                                       \
        Type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

NOT_INLINED void *vector_grow(Arena *arena, void *items, uint32_t *capacity, size_t wanted,
                              size_t item_size);

/* Makes room for `extra` more items. */
#define VECTOR_RESERVE(arena, vector, extra)                                                       \
    ((vector)->capacity - (vector)->count < (extra)                                                \
         ? (void)((vector)->items =                                                                \
                      vector_grow(arena, (void *)(vector)->items, &(vector)->capacity,             \
                                  (size_t)(vector)->count + (extra), sizeof *(vector)->items))     \
         : (void)0)

/* Computing the item must not change the vector. */
#define VECTOR_PUSH(arena, vector, ...)                                                            \
    (VECTOR_RESERVE(arena, vector, 1U), (void)((vector)->items[(vector)->count++] = __VA_ARGS__))

/* The place after the last item, to be filled where it is and then counted. Copying a struct that
 * has just been written field by field stalls the processor. */
#define VECTOR_NEXT(arena, vector)                                                                 \
    (VECTOR_RESERVE(arena, vector, 1U), &(vector)->items[(vector)->count])

#define VECTOR_LAST(vector) ((vector)->items[(vector)->count - 1])
#define VECTOR_POP(vector) ((vector)->items[--(vector)->count])

typedef VECTOR(uint32_t) Words;

void words_append(Arena *arena, Words *words, const uint32_t *items, uint32_t count);

#endif
