/* What transform feedback captures, and the strides of its buffers. */
#include "link/internal.h"
#include "types/layout.h"

enum { COMPONENT_SIZE = 4 };

static void add_capture(Compilation *compilation, Capture capture, TypeId type,
                        const Layout *layout, Captures *captures)
{
    if (layout_has(layout, LAYOUT_XFB_BUFFER))
        capture.buffer = layout->values[LAYOUT_XFB_BUFFER];
    if (!layout_has(layout, LAYOUT_XFB_OFFSET) || capture.buffer >= MAX_FEEDBACK_BUFFERS)
        return;
    MemoryLayout room = layout_in_feedback(compilation->types, type);
    capture.alignment = room.alignment;
    capture.offset = layout->values[LAYOUT_XFB_OFFSET];
    capture.end = capture.offset + room.size;
    VECTOR_PUSH(compilation->arena, captures, capture);
}

void link_list_captures(Compilation *compilation, const Variable *variable, Captures *captures)
{
    if (variable->qualifiers.storage != STORAGE_OUT)
        return;
    const Layout *layout = &variable->qualifiers.layout;
    const StructType *block = link_block_of(compilation, variable);
    if (!block) {
        Capture capture = {.name = variable->name, .location = variable->location};
        add_capture(compilation, capture, variable->type, layout, captures);
        return;
    }
    for (uint32_t i = 0; i < block->member_count; i++) {
        const Member *member = &block->members[i];
        Capture capture = {.name = member->name,
                           .location = member->location,
                           .buffer = layout->values[LAYOUT_XFB_BUFFER]};
        add_capture(compilation, capture, member->type, &member->qualifiers.layout, captures);
    }
}

static void settle_stride(Compilation *compilation, uint32_t index, FeedbackBuffer *buffer,
                          const Captures *captures)
{
    uint64_t end = 0;
    uint32_t alignment = 1;
    for (uint32_t i = 0; i < captures->count; i++) {
        const Capture *capture = &captures->items[i];
        if (capture->buffer == index && capture->end > end)
            end = capture->end;
        if (capture->buffer == index && capture->alignment > alignment)
            alignment = capture->alignment;
    }
    end = layout_round_up(end, alignment);
    uint32_t needed = end > UINT32_MAX ? UINT32_MAX : (uint32_t)end;
    if (!buffer->has_stride)
        *buffer = (FeedbackBuffer){.has_stride = true, .stride = needed};

    int32_t components =
        compilation->limits->values[LIMIT_MaxTransformFeedbackInterleavedComponents];
    uint32_t limit = (uint32_t)components * COMPONENT_SIZE, stride = buffer->stride;
    Diagnostics *diagnostics = compilation->diagnostics;
    if (stride < needed)
        diag_report(diagnostics, NO_LOCATION, DIAG_feedback_stride_too_small, index, stride,
                    needed);
    else if (stride > limit)
        diag_report(diagnostics, NO_LOCATION, DIAG_feedback_stride_too_large, index, stride, limit);
    else if (stride % alignment != 0)
        diag_report(diagnostics, NO_LOCATION, DIAG_feedback_stride_misaligned, index, stride,
                    alignment);
}

void link_settle_feedback(Compilation *compilation, Unit *unit)
{
    Captures captures = {0};
    for (uint32_t i = 0; i < unit->globals.count; i++)
        link_list_captures(compilation, unit->globals.items[i], &captures);
    for (uint32_t i = 0; i < MAX_FEEDBACK_BUFFERS; i++)
        settle_stride(compilation, i, &unit->feedback[i], &captures);
}
