/* Reads the files that a command names, and tells by their names what they are. */
#include "cli/io/inputs.h"

#include "cli/io/file_cache.h"
#include "cli/io/ledger.h"
#include "cli/io/messages.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool path_has_suffix(const char *path, const char *suffix)
{
    const char *ending = path ? strrchr(path, '.') : NULL;
    if (!ending)
        return false;
    while (*suffix && tolower((unsigned char)*ending) == *suffix) {
        ending++;
        suffix++;
    }
    return !*suffix && !*ending;
}

bool is_shader_name(const char *path)
{
    return glspv_stage_of_file(path) != GLSPV_STAGE_UNKNOWN || path_has_suffix(path, ".glsl");
}

glspv_stage stage_of_suffix(const char *suffix)
{
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; glspv_stage_suffix(stage); stage++) {
        if (strcmp(glspv_stage_suffix(stage), suffix) == 0)
            return stage;
    }
    return GLSPV_STAGE_UNKNOWN;
}

glspv_stage stage_of_input(const Command *command, const char *path)
{
    path = path ? path : command->stdin_name;
    return command->stage == GLSPV_STAGE_UNKNOWN ? glspv_stage_of_file(path) : command->stage;
}

static bool is_module(const Command *command, const char *path)
{
    return command->stage == GLSPV_STAGE_UNKNOWN &&
           (path_has_suffix(path, ".spv") || path_has_suffix(path, ".spvasm"));
}

bool inputs_are_modules(const Command *command)
{
    return command->inputs.count > 0 && is_module(command, command->inputs.items[0]);
}

/* It may as well be the misspelled name of a folder. */
static bool report_no_stage(const Command *command, const char *path)
{
    FileIdentity identity;
    bool is_folder = false;
    int error = platform_identify(path, &identity, &is_folder);
    if (error)
        return command_file_error(command, path, "cannot read '%s': %s", path, strerror(error));
    return command_file_error(
        command, path,
        "the name '%s' gives no stage; end it in a suffix such as .frag, or use "
        "-S frag",
        path);
}

static bool check_shader(const Command *command, const char *path, glspv_stage stage)
{
    if (path_has_suffix(path, ".hlsl"))
        return command_file_error(command, path, "'%s' is HLSL, and glspv compiles only GLSL",
                                  path);
    return stage != GLSPV_STAGE_UNKNOWN || report_no_stage(command, path);
}

void input_note_read(const Command *command, const char *name, const FileContents *file)
{
    ledger_note_read(command, name, file->identity);
    if (name == command->stdin_name)
        ledger_plan_read(command, name);
    if (command->workspace->memory)
        memory_expect_source(command->workspace->memory, file->length);
}

static bool read_input(Inputs *inputs, const Command *command, size_t index)
{
    const char *path = command->inputs.items[index];
    const char *name = path ? path : command->stdin_name ? command->stdin_name : "stdin";
    glspv_stage stage = stage_of_input(command, path);
    if (is_module(command, path) != inputs->are_modules)
        return command_error(command, "shaders and modules cannot be inputs together");
    if (!inputs->are_modules && !check_shader(command, path, stage))
        return false;
    FileContents *file = &inputs->files[index];
    int error = platform_read_file(path, file);
    if (error)
        return command_file_error(command, path, "cannot read '%s': %s", name, strerror(error));
    input_note_read(command, name, file);
    inputs->names[index] = name;
    inputs->sources[index] =
        (glspv_source){messages_source_name(command, name), file->bytes, file->length, stage};
    return true;
}

bool inputs_read(Inputs *inputs, const Command *command)
{
    size_t count = command->inputs.count;
    *inputs = (Inputs){
        .names = calloc(count, sizeof *inputs->names),
        .files = calloc(count, sizeof *inputs->files),
        .sources = calloc(count, sizeof *inputs->sources),
        .are_modules = inputs_are_modules(command),
    };
    if (!inputs->names || !inputs->files || !inputs->sources)
        return command_error(command, "out of memory");
    for (; inputs->count < count; inputs->count++) {
        if (!read_input(inputs, command, inputs->count))
            return false;
    }
    return true;
}

void inputs_destroy(Inputs *inputs)
{
    for (size_t i = 0; i < inputs->count; i++)
        free(inputs->files[i].bytes);
    free(inputs->names);
    free(inputs->files);
    free(inputs->sources);
}

/* Files of instructions */

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static char *copy_text(const Command *command, const char *name, const char *bytes, size_t length)
{
    while (length > 0 && bytes[length - 1] == '\0')
        length--;
    if (memchr(bytes, '\0', length)) {
        command_file_error(command, name, "'%s' holds NUL bytes, as UTF-16 does; save it as UTF-8",
                           name);
        return NULL;
    }
    size_t skipped = strlen(byte_order_mark);
    if (length < skipped || memcmp(bytes, byte_order_mark, skipped) != 0)
        skipped = 0;
    TextBuffer buffer = {0};
    buffer_append(&buffer, bytes + skipped, length - skipped);
    char *text = buffer_take(&buffer);
    if (!text)
        command_error(command, "out of memory");
    return text;
}

char *text_file_read(const Command *command, const char *path)
{
    const char *name = path ? path : "stdin";
    FileCache *cache = command->workspace->included_files;
    FileContents own = {0};
    const FileContents *file = &own;
    int error =
        cache->supply ? file_cache_read(cache, name, &file) : platform_read_file(path, &own);
    if (error) {
        command_file_error(command, path, "cannot read '%s': %s", name, strerror(error));
        return NULL;
    }
    ledger_note_read(command, name, file->identity);
    char *text = copy_text(command, name, file->bytes, file->length);
    free(own.bytes);
    return text;
}
