/* glslc's names for stages, and `#pragma shader_stage(name)`. */
#include "cli/glslc/parts.h"

#include "cli/io/includes.h"
#include "support/stage_pragma.h"

#include <string.h>

glspv_stage glslc_stage_named(const char *name)
{
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; stage <= GLSPV_STAGE_MESH; stage++) {
        if (strcmp(name, stage_pragma_name(stage)) == 0 ||
            strcmp(name, glspv_stage_suffix(stage)) == 0)
            return stage;
    }
    return GLSPV_STAGE_UNKNOWN;
}

static void report_fault(const Command *command, const StagePragma *pragma)
{
    if (!command_makes_document(command)) {
        stream_format(command_err(command), "%.*s:%ld: error: %s\n", pragma->file_length,
                      pragma->file, pragma->line, pragma->fault);
        return;
    }
    TextBuffer file = {0};
    buffer_append(&file, pragma->file, (size_t)pragma->file_length);
    findings_add(command->workspace->findings,
                 (glspv_diagnostic){.severity = GLSPV_SEVERITY_ERROR,
                                    .name = "stage-pragma",
                                    .message = pragma->fault,
                                    .file = buffer_text(&file),
                                    .line = pragma->line > 0 ? (uint32_t)pragma->line : 0,
                                    .source = buffer_text(&file)});
    buffer_destroy(&file);
}

bool glslc_deduce_stage(const Command *command, glspv_context *context, glspv_source *source)
{
    source->stage = glspv_stage_of_file(source->name);
    IncludeSearch search;
    glspv_options options = include_search_start(&search, command);
    StagePragma pragma = stage_pragma_find(context, &options, source);
    include_search_destroy(&search);
    if (pragma.fault)
        report_fault(command, &pragma);
    else if (pragma.stage != GLSPV_STAGE_UNKNOWN)
        source->stage = pragma.stage;
    return !pragma.fault;
}
