#include "link/spans.h"

#include <stdbool.h>

/* The index of the first span that holds the slot or lies after it. */
static uint32_t search(const Spans *spans, uint32_t space, uint64_t slot)
{
    uint32_t low = 0, high = spans->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        const Span *span = &spans->items[middle];
        if (span->space < space || (span->space == space && span->end <= slot))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool starts_before(const Spans *spans, uint32_t index, uint32_t space, uint64_t slot)
{
    return index < spans->count && spans->items[index].space == space &&
           spans->items[index].first < slot;
}

/* Puts `span` in place of those from index `from` up to `to`. */
static void replace(Arena *arena, Spans *spans, uint32_t from, uint32_t to, Span span)
{
    VECTOR_RESERVE(arena, spans, 1U);
    if (to != from + 1)
        memmove(spans->items + from + 1, spans->items + to, (spans->count - to) * sizeof span);
    spans->items[from] = span;
    spans->count = spans->count + 1 - (to - from);
}

const Span *spans_find(const Spans *spans, Span span)
{
    uint32_t index = search(spans, span.space, span.first);
    return starts_before(spans, index, span.space, span.end) ? &spans->items[index] : NULL;
}

void spans_insert(Arena *arena, Spans *spans, Span span)
{
    uint32_t index = search(spans, span.space, span.first);
    replace(arena, spans, index, index, span);
}

void spans_cover(Arena *arena, Spans *spans, Span span)
{
    uint32_t from = search(spans, span.space, span.first ? span.first - 1 : 0), to = from;
    for (; starts_before(spans, to, span.space, span.end + 1); to++) {
        const Span *touched = &spans->items[to];
        span.first = touched->first < span.first ? touched->first : span.first;
        span.end = touched->end > span.end ? touched->end : span.end;
    }
    replace(arena, spans, from, to, span);
}

uint64_t spans_first_gap(const Spans *spans, uint32_t space, uint64_t least, uint64_t count)
{
    uint64_t slot = least;
    for (uint32_t i = search(spans, space, least); starts_before(spans, i, space, slot + count);
         i++)
        slot = spans->items[i].end;
    return slot;
}
