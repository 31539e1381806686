/* Compiles glslc's inputs one by one, and reports on them in its form. */
#include "cli/glslc.h"

#include "cli/glslc_output.h"
#include "cli/glslc_stage.h"
#include "cli/includes.h"
#include "cli/inputs.h"

#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Every line starts with a file's name, even one that concerns no place in it. */
static void report(Glslc *glslc, glspv_context *context, const char *name)
{
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        glspv_severity severity = glspv_get_diagnostic(context, i)->severity;
        glslc->warning_count += severity == GLSPV_SEVERITY_WARNING;
        glslc->error_count += severity == GLSPV_SEVERITY_ERROR;
    }
    for (const char *line = glspv_format_diagnostics(context, GLSPV_FORMAT_GLSLC, 0); *line;) {
        if (starts_with(line, "error: ") || starts_with(line, "warning: "))
            fprintf(stderr, "%s: ", name);
        int length = (int)strcspn(line, "\n");
        fprintf(stderr, "%.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
}

static void print_count(size_t count, const char *noun, const char *rest)
{
    if (count > 0)
        fprintf(stderr, "%zu %s%s %s", count, noun, count > 1 ? "s" : "", rest);
}

static void print_totals(const Glslc *glslc)
{
    print_count(glslc->warning_count, "warning", glslc->error_count ? "and " : "generated.\n");
    print_count(glslc->error_count, "error", "generated.\n");
}

static IncludeSearch new_search(const Command *command)
{
    return (IncludeSearch){.folders = command->include_folders, .follows_glslc = true};
}

static glspv_options options_with(const Command *command, IncludeSearch *search)
{
    glspv_options options = command->options;
    options.include = include_search_find;
    options.include_user = search;
    return options;
}

static bool settle_stage(const Glslc *glslc, glspv_context *context, glspv_source *source)
{
    if (source->stage != GLSPV_STAGE_UNKNOWN)
        return true;
    IncludeSearch search = new_search(glslc->command);
    glspv_options options = options_with(glslc->command, &search);
    bool is_sound = glslc_deduce_stage(context, &options, source);
    include_search_destroy(&search);
    if (!is_sound || source->stage != GLSPV_STAGE_UNKNOWN)
        return is_sound;
    source->stage = GLSPV_STAGE_VERTEX;
    return glslc->product >= PRODUCT_PREPROCESSED ||
           command_error(glslc->command,
                         "'%s' has no stage; put -fshader-stage=<stage> before it, or "
                         "'#pragma shader_stage(<stage>)' in it",
                         source->name);
}

static bool compile(Glslc *glslc, glspv_context *context, const glspv_source *source,
                    const char *path)
{
    IncludeSearch search = new_search(glslc->command);
    glspv_options options = options_with(glslc->command, &search);
    glspv_status status = glspv_compile(context, source, 1, &options);
    if (status == GLSPV_OUT_OF_MEMORY)
        command_error(glslc->command, "out of memory");
    else if (glspv_diagnostic_count(context) > 0)
        report(glslc, context, source->name);
    bool is_done =
        status == GLSPV_OK && glslc_write_products(glslc, context, path, search.known_files);
    include_search_destroy(&search);
    return is_done;
}

static bool process_input(Glslc *glslc, glspv_context *context, size_t index)
{
    const Command *command = glslc->command;
    const char *path = command->inputs.items[index];
    const char *name = path ? path : "<stdin>";
    if (path_has_suffix(path, ".hlsl"))
        return command_error(command, "'%s' is HLSL, and glspv compiles only GLSL", path);
    if (path_has_suffix(path, ".spvasm"))
        return command_error(command, "'%s' is assembly, not GLSL; spirv-as assembles it", path);
    FileContents file;
    int error = platform_read_file(path, &file);
    if (error)
        return command_error(command, "cannot open input file: '%s': %s", name, strerror(error));
    glspv_source source = {name, file.bytes, file.length, glslc->stages[index]};
    bool is_done = settle_stage(glslc, context, &source) && compile(glslc, context, &source, path);
    free(file.bytes);
    return is_done;
}

static bool process_inputs(Glslc *glslc)
{
    glspv_context *context = glspv_context_create(NULL);
    if (!context)
        return command_error(glslc->command, "out of memory");
    bool are_done = true;
    for (size_t i = 0; i < glslc->command->inputs.count; i++)
        are_done &= process_input(glslc, context, i);
    glspv_context_destroy(context);
    print_totals(glslc);
    return are_done;
}

static bool perform(Glslc *glslc)
{
    switch (glslc->command->action) {
    case ACTION_COMPILE: return process_inputs(glslc);
    case ACTION_HELP: glslc_print_help(); return true;
    case ACTION_PRINT_LIMITS: glslc_print_limits(); return true;
    default:
        /* Build scripts parse the first line. */
        printf("shaderc v2026.3\nglspv %s, which matches the output of that version\n\n"
               "Target: SPIR-V 1.0\n",
               glspv_version());
        return true;
    }
}

ExitStatus glslc_main(Command *command, char *const *arguments)
{
    size_t count = 0;
    while (arguments[count])
        count++;
    Glslc glslc = {.command = command, .stages = calloc(count + 1, sizeof *glslc.stages)};
    bool is_done = glslc.stages ? glslc_parse_flags(&glslc, arguments) && perform(&glslc)
                                : command_error(command, "out of memory");
    free(glslc.stages);
    /* The reference has one status for every failure. */
    return is_done ? STATUS_SUCCESS : STATUS_USAGE;
}
