/* Compiles glslc's inputs one by one, and reports on them in its form. */
#include "cli/glslc/glslc.h"

#include "cli/glslc/parts.h"
#include "cli/io/delivery.h"
#include "cli/io/includes.h"
#include "cli/io/inputs.h"
#include "cli/io/mending.h"
#include "cli/io/messages.h"
#include "support/stage_pragma.h"

#include <stdlib.h>
#include <string.h>

typedef struct Run {
    const Command *command;
    glspv_context *context;
    size_t warning_count, error_count;
} Run;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Every line starts with a file's name, even one that concerns no place in it. */
static void report(Run *run, const char *name)
{
    for (size_t i = 0; i < glspv_diagnostic_count(run->context); i++) {
        glspv_severity severity = glspv_get_diagnostic(run->context, i)->severity;
        run->warning_count += severity == GLSPV_SEVERITY_WARNING;
        run->error_count += severity == GLSPV_SEVERITY_ERROR;
    }
    for (const char *line = glspv_format_diagnostics(run->context, GLSPV_FORMAT_GLSLC, 0); *line;) {
        if (starts_with(line, "error: ") || starts_with(line, "warning: "))
            stream_format(command_err(run->command), "%s: ", name);
        int length = (int)strcspn(line, "\n");
        stream_format(command_err(run->command), "%.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
}

static void report_in_any_format(Run *run, glspv_status status, const char *name, const char *path)
{
    /* Only a batch can ask for another format. */
    if (status == GLSPV_OUT_OF_MEMORY || run->command->format != GLSPV_FORMAT_GLSLC)
        messages_report(run->command, run->context, status, (StringList){&path, 1});
    else if (glspv_diagnostic_count(run->context) > 0)
        report(run, name);
}

static void print_count(const Run *run, size_t count, const char *noun, const char *rest)
{
    if (count > 0)
        stream_format(command_err(run->command), "%zu %s%s %s", count, noun, count > 1 ? "s" : "",
                      rest);
}

static void print_totals(const Run *run)
{
    print_count(run, run->warning_count, "warning", run->error_count ? "and " : "generated.\n");
    print_count(run, run->error_count, "error", "generated.\n");
}

static bool settle_stage(const Run *run, glspv_source *source)
{
    if (source->stage != GLSPV_STAGE_UNKNOWN)
        return true;
    bool is_sound = glslc_deduce_stage(run->command, run->context, source);
    if (!is_sound || source->stage != GLSPV_STAGE_UNKNOWN)
        return is_sound;
    source->stage = GLSPV_STAGE_VERTEX;
    return run->command->glslc.product >= PRODUCT_PREPROCESSED ||
           command_error(run->command,
                         "'%s' has no stage; put -fshader-stage=<stage> before it, or "
                         "'#pragma shader_stage(<stage>)' in it",
                         source->name);
}

/* A source without a stage is first tried in that of its name; see `stage_pragma_watch`. */
static bool compiles_as_named(Run *run, glspv_source source, glspv_options options)
{
    PragmaWatch watch;
    source.stage = glspv_stage_of_file(source.name);
    return stage_pragma_watch(&watch, &options, &source) &&
           glspv_compile(run->context, &source, 1, &options) == GLSPV_OK && !watch.has_seen_mention;
}

static glspv_options start_search(IncludeSearch *search, const Run *run, const glspv_source *source,
                                  const FileContents *file)
{
    glspv_options options = include_search_start(search, run->command);
    search->sources = source;
    search->source_files = file;
    search->source_count = 1;
    return options;
}

static bool compile(Run *run, glspv_source *source, const FileContents *file, const char *path)
{
    IncludeSearch search;
    glspv_options options = start_search(&search, run, source, file);
    glspv_status status = GLSPV_OK;
    if (source->stage != GLSPV_STAGE_UNKNOWN || !compiles_as_named(run, *source, options)) {
        include_search_destroy(&search);
        if (!settle_stage(run, source))
            return false;
        options = start_search(&search, run, source, file);
        status = glspv_compile(run->context, source, 1, &options);
    }
    report_in_any_format(run, status, source->name, path);
    mending_gather(&search, run->context);
    bool is_done = status == GLSPV_OK &&
                   glslc_write_products(run->command, run->context, path, search.known_files);
    include_search_destroy(&search);
    return is_done;
}

/* As in glslc, an assembly is never optimized, and only -c and its like have a use for it. */
static bool assemble(Run *run, const glspv_source *source)
{
    const Command *command = run->command;
    if (command->glslc.product > PRODUCT_MODULES) {
        command_warning(command, "'%s' is assembly, so -S, -E and -M write nothing", source->name);
        return true;
    }
    glspv_options options = command->options;
    options.optimization = GLSPV_OPTIMIZE_NONE;
    glspv_status status = glspv_assemble(run->context, source, &options);
    report_in_any_format(run, status, source->name, source->name);
    return status == GLSPV_OK && glslc_write_products(command, run->context, source->name, NULL);
}

static bool process_input(Run *run, size_t index)
{
    const Command *command = run->command;
    const char *path = command->inputs.items[index];
    const char *name = path ? path : command->stdin_name ? command->stdin_name : "<stdin>";
    if (path_has_suffix(path, ".hlsl"))
        return command_file_error(command, path, "'%s' is HLSL, and glspv compiles only GLSL",
                                  path);
    FileContents file;
    int error = platform_read_file(path, &file);
    if (error)
        return command_file_error(command, path, "cannot open input file: '%s': %s", name,
                                  strerror(error));
    input_note_read(command, name, &file);
    glspv_source source = {name, file.bytes, file.length, command->glslc.stages[index]};
    bool is_done = path_has_suffix(path, ".spvasm") ? assemble(run, &source)
                                                    : compile(run, &source, &file, path);
    free(file.bytes);
    return is_done;
}

ExitStatus glslc_run(const Command *command)
{
    Run run = {.command = command, .context = command_context(command)};
    if (!run.context)
        return STATUS_USAGE;
    bool are_done = true;
    for (size_t i = 0; i < command->inputs.count; i++)
        are_done &= process_input(&run, i);
    are_done &= delivery_send(command);
    print_totals(&run);
    /* glslc has one status for every failure. */
    return are_done ? STATUS_SUCCESS : STATUS_USAGE;
}
