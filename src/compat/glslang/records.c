#include "compat/glslang/records.h"

#include <string.h>

void records_add(TextBuffer *records, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(records, format, arguments);
    va_end(arguments);
    buffer_append(records, "", 1);
}

void records_add_target(TextBuffer *records, const Reading *reading)
{
    bool is_opengl = reading->target == GLSPV_TARGET_OPENGL;
    records_add(records, "client %s100", is_opengl ? "opengl" : "vulkan");
    if (reading->spirv_version > GLSPV_SPIRV_VERSION(1, 0))
        records_add(records, "target-env spirv1.%u",
                    (unsigned)(reading->spirv_version >> 8 & 0xFF));
    if (is_opengl)
        records_add(records, "target-env opengl");
    else
        records_add(records, "target-env vulkan1.%d",
                    (int)reading->target - GLSPV_TARGET_VULKAN_1_0);
}

static void add_message(TextBuffer *records, const Reading *reading, int message, const char *name)
{
    if (reading->messages & message)
        records_add(records, "%s", name);
}

void records_add_pass(TextBuffer *records, const Reading *reading, const char *source_entry_point)
{
    records_add_target(records, reading);
    add_message(records, reading, MESSAGE_RELAXED_ERRORS, "relaxed-errors");
    add_message(records, reading, MESSAGE_SUPPRESS_WARNINGS, "suppress-warnings");
    add_message(records, reading, MESSAGE_KEEP_UNCALLED, "keep-uncalled");
    add_message(records, reading, MESSAGE_LARGE_BINDINGS, "relax-set-binding-limits");
    if (source_entry_point)
        records_add(records, "source-entrypoint %s", source_entry_point);
    add_message(records, reading, MESSAGE_HLSL_OFFSETS, "hlsl-offsets");
    if (!source_entry_point)
        records_add(records, "entry-point main");
}

void records_list(const TextBuffer *records, TextBuffer *list)
{
    for (size_t at = 0; at < records->length;) {
        const char *record = records->bytes + at;
        buffer_append(list, (const void *)&record, sizeof record);
        at += strlen(record) + 1;
    }
}
