/* What transform feedback captures of an output. */
#include "interface/globals.h"
#include "types/layout.h"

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

void global_list_captures(Compilation *compilation, const Variable *variable, Captures *captures)
{
    if (variable->qualifiers.storage != STORAGE_OUT)
        return;
    const Layout *layout = &variable->qualifiers.layout;
    const StructType *block = global_block(compilation, variable);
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
