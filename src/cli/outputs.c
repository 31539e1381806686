#include "cli/outputs.h"

#include "cli/depfile.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The generator's version, run together with that of the release. */
#define BANNER "\t// 1116.6.0\n"
#define ARRAY_START "\t #pragma once\nconst uint32_t %s[] = {\n"
#define ARRAY_END "};\n"

enum { WORDS_PER_LINE = 8, WORD_ROOM = sizeof "\t0x01234567,\n" };

const char *outputs_module_path(const Command *command, glspv_stage stage, DefaultPath storage)
{
    if (command->output)
        return command->output;
    snprintf(storage, sizeof(DefaultPath), "%s.spv", glspv_stage_suffix(stage));
    return storage;
}

/* `name` may be NULL. Returns 0 or an `errno` value. */
static int write_hexadecimal(const char *path, const glspv_module *module, const char *name)
{
    size_t count = module->word_count;
    size_t room =
        sizeof(BANNER ARRAY_START ARRAY_END) + (name ? strlen(name) : 0) + count * WORD_ROOM;
    char *text = malloc(room);
    if (!text)
        return ENOMEM;
    size_t length = (size_t)(name ? snprintf(text, room, BANNER ARRAY_START, name)
                                  : snprintf(text, room, BANNER));
    for (size_t i = 0; i < count; i++) {
        const char *separator = (i + 1) % WORDS_PER_LINE ? "," : ",\n";
        length += (size_t)snprintf(text + length, room - length, "%s0x%08" PRIx32 "%s",
                                   i % WORDS_PER_LINE ? "" : "\t", module->words[i],
                                   i + 1 < count ? separator : "\n");
    }
    if (name)
        length += (size_t)snprintf(text + length, room - length, ARRAY_END);
    int error = platform_write_file(path, text, length);
    free(text);
    return error;
}

bool outputs_write_module(const Command *command, const glspv_module *module, const char *path)
{
    const char *file = strcmp(path, "-") == 0 ? NULL : path;
    int error =
        command->writes_hexadecimal
            ? write_hexadecimal(file, module, command->array_name)
            : platform_write_file(file, module->words, module->word_count * sizeof *module->words);
    return !error || command_error(command, "cannot write '%s': %s", path, strerror(error));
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
