/* Names and writes the modules and the depfile of glslang's command line. */
#include "cli/glslang/outputs.h"

#include "cli/glslang/glslang.h"
#include "cli/io/delivery.h"
#include "cli/io/depfile.h"
#include "cli/io/inputs.h"
#include "cli/io/writing.h"

#include <stdlib.h>
#include <string.h>

/* The generator's version, run together with that of the release. */
#define BANNER "\t// 1116.6.0\n"

enum { WORDS_PER_LINE = 8 };

const char *outputs_module_path(const Command *command, glspv_stage stage, DefaultPath storage)
{
    if (command->output)
        return command->output;
    snprintf(storage, sizeof(DefaultPath), "%s.spv", glspv_stage_suffix(stage));
    return storage;
}

void glslang_list_outputs(const Command *command, StringArray *paths)
{
    if (!command_writes_modules(command))
        return;
    if (command->output)
        strings_add(paths, command->output);
    uint32_t listed_stages = 1U << GLSPV_STAGE_UNKNOWN;
    for (size_t i = 0; i < command->inputs.count && !command->output; i++) {
        glspv_stage stage = stage_of_input(command, command->inputs.items[i]);
        DefaultPath storage;
        if (!(listed_stages & 1U << stage))
            strings_add(paths, outputs_module_path(command, stage, storage));
        listed_stages |= 1U << stage;
    }
    if (command->depfile)
        strings_add(paths, command->depfile);
    if (command->reflection_path)
        strings_add(paths, command->reflection_path);
}

bool outputs_write_module(const Command *command, const glspv_module *module, const char *path,
                          bool is_lasting)
{
    size_t size = module->word_count * sizeof *module->words;
    if (!command_has(command, SWITCH_HEXADECIMAL))
        return is_lasting && !is_standard_output(path)
                   ? delivery_lend(command, path, module->words, size)
                   : write_output(command, path, module->words, size);
    TextBuffer text = {0};
    buffer_append_text(&text, BANNER);
    if (command->array_name)
        buffer_format(&text, "\t #pragma once\nconst uint32_t %s[] = {\n", command->array_name);
    append_words(&text, module, WORDS_PER_LINE, "\t");
    buffer_append_text(&text, command->array_name ? "\n};\n" : "\n");
    return write_and_destroy(command, path, &text);
}

static int compare_paths(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

/* The inputs, then the included files in alphabetical order. No items when out of memory. */
static StringList list_sources(StringList inputs, const KnownFile *included)
{
    size_t count = inputs.count;
    for (const KnownFile *file = included; file; file = file->next)
        count++;
    StringList sources = {calloc(count, sizeof *sources.items), inputs.count};
    if (!sources.items)
        return sources;
    memcpy(sources.items, inputs.items, inputs.count * sizeof *inputs.items);
    for (const KnownFile *file = included; file; file = file->next)
        sources.items[sources.count++] = file->name;
    qsort(sources.items + inputs.count, count - inputs.count, sizeof *sources.items, compare_paths);
    return sources;
}

bool outputs_write_depfile(const Command *command, const glspv_context *context,
                           const KnownFile *included)
{
    DefaultPath storage[GLSPV_STAGE_MESH];
    const char *targets[GLSPV_STAGE_MESH];
    size_t count = glspv_module_count(context);
    for (size_t i = 0; i < count; i++)
        targets[i] = outputs_module_path(command, glspv_get_module(context, i)->stage, storage[i]);
    Dependencies dependencies = {.targets = {targets, count},
                                 .sources = list_sources(command->inputs, included)};
    if (!dependencies.sources.items)
        return command_error(command, "out of memory");
    bool is_written = depfile_write(command, command->depfile, &dependencies);
    free(dependencies.sources.items);
    return is_written;
}
