/* Keeps spans in a treap: a tree that is ordered by the spans, and balanced by giving each node a
 * priority that looks random and is above those of its children. */
#include "interface/spans.h"
#include "base/hash_index.h"

#include <stdbool.h>

typedef struct SpanNode {
    Span span;
    uint32_t priority;
    struct SpanNode *lower, *higher;
} SpanNode;

static bool lies_before(const Span *span, uint32_t space, uint64_t slot)
{
    return span->space < space || (span->space == space && span->end <= slot);
}

const Span *spans_find(const Spans *spans, Span span)
{
    const Span *lowest = NULL;
    for (const SpanNode *node = spans->root; node;) {
        bool is_before = lies_before(&node->span, span.space, span.first);
        lowest = is_before ? lowest : &node->span;
        node = is_before ? node->higher : node->lower;
    }
    return lowest && lowest->space == span.space && lowest->first < span.end ? lowest : NULL;
}

/* The child on whose side `span` lies. */
static SpanNode **link_towards(SpanNode *node, const Span *span)
{
    return lies_before(&node->span, span->space, span->first) ? &node->higher : &node->lower;
}

void spans_insert(Arena *arena, Spans *spans, Span span)
{
    SpanNode *added = ARENA_NEW(arena, SpanNode);
    added->span = span;
    added->priority = hash_mix(hash_mix(0, ++spans->seed), 0);
    SpanNode **link = &spans->root;
    while (*link && (*link)->priority > added->priority)
        link = link_towards(*link, &span);
    /* The subtree that it displaces is split in two around it. */
    SpanNode *rest = *link, **lower = &added->lower, **higher = &added->higher;
    *link = added;
    while (rest) {
        if (lies_before(&rest->span, span.space, span.first)) {
            *lower = rest;
            lower = &rest->higher;
            rest = rest->higher;
        } else {
            *higher = rest;
            higher = &rest->lower;
            rest = rest->lower;
        }
    }
    *lower = *higher = NULL;
}

static void remove_span(Spans *spans, const Span *span)
{
    SpanNode **link = &spans->root;
    while (&(*link)->span != span)
        link = link_towards(*link, span);
    SpanNode *lower = (*link)->lower, *higher = (*link)->higher;
    while (lower && higher) {
        if (lower->priority > higher->priority) {
            *link = lower;
            link = &lower->higher;
            lower = lower->higher;
        } else {
            *link = higher;
            link = &higher->lower;
            higher = higher->lower;
        }
    }
    *link = lower ? lower : higher;
}

void spans_cover(Arena *arena, Spans *spans, Span span)
{
    Span around = {
        .space = span.space, .first = span.first ? span.first - 1 : 0, .end = span.end + 1};
    for (const Span *touched; (touched = spans_find(spans, around));) {
        span.first = touched->first < span.first ? touched->first : span.first;
        span.end = touched->end > span.end ? touched->end : span.end;
        remove_span(spans, touched);
    }
    if (span.first < span.end)
        spans_insert(arena, spans, span);
}

uint64_t spans_first_gap(const Spans *spans, uint32_t space, uint64_t least, uint64_t count)
{
    Span gap = {.space = space, .first = least, .end = least + count};
    for (const Span *taken; (taken = spans_find(spans, gap));)
        gap = (Span){.space = space, .first = taken->end, .end = taken->end + count};
    return gap.first;
}
