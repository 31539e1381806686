/* Sets of numbered slots that are taken: locations, bindings, offsets. */
#ifndef GLSPV_INTERFACE_SPANS_H
#define GLSPV_INTERFACE_SPANS_H

#include "base/arena.h"

#include <stdint.h>

/* The slots from `first` up to `end` of one space, such as a descriptor set. */
typedef struct Span {
    uint32_t space;
    uint32_t owner; /* the caller's */
    uint64_t first, end;
} Span;

/* Disjoint, and in a search tree. A zeroed set is empty. */
typedef struct Spans {
    struct SpanNode *root;
    uint32_t seed; /* of the nodes' priorities */
} Spans;

/* The lowest span of the set that shares a slot with `span`, or NULL. */
const Span *spans_find(const Spans *spans, Span span);

/* Adds a span that is not empty, and shares no slot with the set. */
void spans_insert(Arena *arena, Spans *spans, Span span);

/* Adds any span, joining it with those that it touches. Owners are lost. */
void spans_cover(Arena *arena, Spans *spans, Span span);

/* The lowest slot of the space, `least` or above, from which `count` are free. */
uint64_t spans_first_gap(const Spans *spans, uint32_t space, uint64_t least, uint64_t count);

#endif
