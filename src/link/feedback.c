/* Gives the buffers of transform feedback their strides, or checks the declared ones. */
#include "interface/globals.h"
#include "link/link.h"
#include "types/layout.h"

enum { COMPONENT_SIZE = 4 };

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

void link_feedback(Compilation *compilation, Unit *unit)
{
    Captures captures = {0};
    for (uint32_t i = 0; i < unit->globals.count; i++)
        global_list_captures(compilation, unit->globals.items[i], &captures);
    for (uint32_t i = 0; i < MAX_FEEDBACK_BUFFERS; i++)
        settle_stride(compilation, i, &unit->feedback[i], &captures);
}
