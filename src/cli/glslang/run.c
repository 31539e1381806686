/* Carries out a command that has inputs: reads them, compiles, reports and writes. */
#include "cli/glslang/glslang.h"

#include "cli/glslang/outputs.h"
#include "cli/io/delivery.h"
#include "cli/io/includes.h"
#include "cli/io/inputs.h"
#include "cli/io/mending.h"
#include "cli/io/messages.h"
#include "cli/io/modules.h"
#include "cli/io/writing.h"
#include "platform/drafts.h"

#include <stdlib.h>
#include <string.h>

static ExitStatus exit_status_of(glspv_status status)
{
    switch (status) {
    case GLSPV_OK: return STATUS_SUCCESS;
    case GLSPV_LINK_ERROR: return STATUS_LINK;
    case GLSPV_INVALID_ARGUMENT: return STATUS_USAGE;
    default: return STATUS_COMPILE;
    }
}

static ExitStatus print_units(const Command *command, glspv_context *context,
                              glspv_status (*list)(glspv_context *, const char **))
{
    const char *text = NULL;
    glspv_status status = list(context, &text);
    stream_print(command_out(command), text);
    if (status == GLSPV_OUT_OF_MEMORY)
        command_error(command, "out of memory");
    return status == GLSPV_OUT_OF_MEMORY ? STATUS_COMPILE : STATUS_SUCCESS;
}

static ExitStatus write_reflection(const Command *command, glspv_context *context,
                                   glspv_reflection_format format, const char *path)
{
    const char *text = NULL;
    glspv_status status =
        glspv_format_reflection(context, format, command->reflection_flags, &text);
    if (status != GLSPV_OK) {
        command_error(command, "cannot reflect the program: %s", glspv_status_text(status));
        return STATUS_COMPILE;
    }
    return write_output(command, path, text, strlen(text)) ? STATUS_SUCCESS : STATUS_USAGE;
}

/* Prints and writes what the command asks to know about a program that has compiled. */
static ExitStatus emit_reflection(const Command *command, glspv_context *context)
{
    ExitStatus status = STATUS_SUCCESS;
    if (command_has(command, SWITCH_PRINT_REFLECTION))
        status = write_reflection(command, context, GLSPV_REFLECTION_GLSLANG, "-");
    if (status == STATUS_SUCCESS && command->reflection_path)
        status =
            write_reflection(command, context, GLSPV_REFLECTION_JSON, command->reflection_path);
    return status;
}

/* A NULL `path` writes nothing. */
static ExitStatus emit_module(const Command *command, const glspv_module *module, const char *name,
                              const char *path, bool is_lasting)
{
    if ((command_has(command, SWITCH_DISASSEMBLE) &&
         !module_disassemble(command, module, name, "-")) ||
        (command_has(command, SWITCH_VALIDATE) && !validation_check(command, module)))
        return STATUS_COMPILE;
    if (path && !outputs_write_module(command, module, path, is_lasting))
        return STATUS_USAGE;
    bool is_listed = !command_has(command, SWITCH_LIST) || module_list(command, module, name);
    return is_listed ? STATUS_SUCCESS : STATUS_COMPILE;
}

static ExitStatus emit_stage(const Command *command, const glspv_context *context, size_t index,
                             const char *name)
{
    const glspv_module *module = glspv_get_module(context, index);
    DefaultPath storage;
    const char *path = outputs_module_path(command, module->stage, storage);
    /* glslang writes every stage to the one -o file, so that the last remains. */
    bool is_replaced = command->output && index + 1 < glspv_module_count(context);
    /* Linked inputs are the context's only compile, but a job's outputs may wait for other jobs. */
    bool is_lasting = command_links(command) && !command->workspace->job;
    return emit_module(command, module, name, is_replaced ? NULL : path, is_lasting);
}

static ExitStatus pass_module(const Command *command, const glspv_context *context,
                              const glspv_source *file)
{
    glspv_module module;
    if (!module_load(command, file, &module))
        return STATUS_COMPILE;
    ExitStatus status = emit_module(command, &module, file->name, command->output, false);
    if (status == STATUS_SUCCESS && command->depfile &&
        !outputs_write_depfile(command, context, NULL))
        return STATUS_USAGE;
    return status;
}

/* Under glslang's name, all but the last stage are dropped instead. */
static bool check_room_for_modules(const Command *command, size_t count)
{
    if (count < 2 || !command->output || command->personality != PERSONALITY_GLSPV ||
        platform_is_null_device(command->output))
        return true;
    return command_error(command,
                         "-o names one file, but the inputs make %zu modules; leave it out to get "
                         "<stage>.spv for each, or compile each input alone with --out-dir",
                         count);
}

/* Compiles `count` of the inputs together. */
static ExitStatus compile(const Command *command, glspv_context *context, const Inputs *inputs,
                          size_t first, size_t count)
{
    IncludeSearch search;
    glspv_options options = include_search_start(&search, command);
    search.source_path = count == 1 ? inputs->names[first] : NULL;
    search.sources = inputs->sources + first;
    search.source_files = inputs->files + first;
    search.source_count = count;
    glspv_status result = glspv_compile(context, inputs->sources + first, count, &options);
    messages_report(command, context, result, (StringList){inputs->names + first, count});
    mending_gather(&search, context);
    if (command_has(command, SWITCH_SYNTAX_ONLY)) {
        include_search_destroy(&search);
        return exit_status_of(result);
    }

    for (size_t i = 0; glspv_get_preprocessed(context, i); i++)
        stream_print(command_out(command), glspv_get_preprocessed(context, i));
    ExitStatus status = exit_status_of(result);
    if (!check_room_for_modules(command, glspv_module_count(context)))
        status = STATUS_USAGE;
    if (status == STATUS_SUCCESS && command_has(command, SWITCH_BUILTINS))
        status = print_units(command, context, glspv_list_builtins);
    if (status == STATUS_SUCCESS && command_has(command, SWITCH_TREES))
        status = print_units(command, context, glspv_list_trees);
    if (status == STATUS_SUCCESS)
        status = emit_reflection(command, context);
    for (size_t i = 0; i < glspv_module_count(context) && status == STATUS_SUCCESS; i++)
        status = emit_stage(command, context, i, inputs->names[first]);
    if (status == STATUS_SUCCESS && command->depfile && glspv_module_count(context) > 0 &&
        !outputs_write_depfile(command, context, search.known_files))
        status = STATUS_USAGE;
    include_search_destroy(&search);
    return status;
}

static ExitStatus process(const Command *command, glspv_context *context, const Inputs *inputs)
{
    if (!inputs->are_modules && command_links(command))
        return compile(command, context, inputs, 0, inputs->count);
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 0; i < inputs->count; i++) {
        status = worse_status(status, inputs->are_modules
                                          ? pass_module(command, context, &inputs->sources[i])
                                          : compile(command, context, inputs, i, 1));
    }
    return status;
}

ExitStatus glslang_run(const Command *command)
{
    glspv_context *context = command_context(command);
    if (!context)
        return STATUS_COMPILE;
    Inputs inputs;
    ExitStatus status =
        inputs_read(&inputs, command) ? process(command, context, &inputs) : STATUS_USAGE;
    inputs_destroy(&inputs);
    if (status == STATUS_SUCCESS && !delivery_send(command))
        return STATUS_USAGE;
    if (status != STATUS_SUCCESS)
        delivery_destroy(command->workspace->delivery);
    return status;
}
