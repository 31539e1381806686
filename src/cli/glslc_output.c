#include "cli/glslc_output.h"

#include "cli/depfile.h"
#include "cli/spirv_tools.h"
#include "platform/platform.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS_PER_LINE = 4 };

static bool write_file(const Command *command, const char *path, const void *bytes, size_t length)
{
    int error = platform_write_file(strcmp(path, "-") == 0 ? NULL : path, bytes, length);
    return !error || command_error(command, "cannot write '%s': %s", path, strerror(error));
}

static bool write_as_text(const Glslc *glslc, const glspv_module *module, const char *path)
{
    bool has_braces = glslc->word_format == WORDS_INITIALIZER;
    size_t size = module->word_count * strlen("0x00000000,\n") + sizeof "{}\n";
    char *text = malloc(size);
    if (!text)
        return command_error(glslc->command, "out of memory");
    size_t length = 0;
    for (size_t i = 0; i < module->word_count; i++) {
        const char *lead = i % WORDS_PER_LINE ? "," : i > 0 ? ",\n" : has_braces ? "{" : "";
        length += (size_t)snprintf(text + length, size - length, "%s0x%08" PRIx32, lead,
                                   module->words[i]);
    }
    if (has_braces)
        text[length++] = '}';
    text[length++] = '\n';
    bool is_written = write_file(glslc->command, path, text, length);
    free(text);
    return is_written;
}

static bool write_module(const Glslc *glslc, const glspv_module *module, const char *path)
{
    if (glslc->product == PRODUCT_ASSEMBLY)
        return spirv_tools_disassemble(glslc->command, module, path);
    if (glslc->word_format != WORDS_BINARY)
        return write_as_text(glslc, module, path);
    return write_file(glslc->command, path, module->words,
                      module->word_count * sizeof *module->words);
}

static bool write_product(const Glslc *glslc, const glspv_context *context, const char *path)
{
    const Command *command = glslc->command;
    if (glslc->product == PRODUCT_PREPROCESSED) {
        const char *text = glspv_get_preprocessed(context, 0);
        return write_file(command, path, text, strlen(text));
    }
    glspv_module module = *glspv_get_module(context, 0);
    FileContents optimized = {0};
    bool is_written =
        (!command->optimizer_flags ||
         spirv_tools_optimize(command, command->optimizer_flags, &module, &optimized)) &&
        write_module(glslc, &module, path);
    free(optimized.bytes);
    return is_written;
}

/* NULL when out of memory. */
static char *concatenate(const char *start, size_t start_length, const char *end)
{
    size_t end_size = strlen(end) + 1;
    char *text = malloc(start_length + end_size);
    if (text) {
        memcpy(text, start, start_length);
        memcpy(text + start_length, end, end_size);
    }
    return text;
}

/* The suffixes of the six oldest stages stay, as in sky.frag.spv; any other is replaced. */
static char *name_for_input(const Glslc *glslc, const char *input)
{
    const char *name = input ? platform_base_name(input) : "-";
    const char *dot = strrchr(name, '.');
    size_t length = dot ? (size_t)(dot - name) : strlen(name);
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; dot && stage <= GLSPV_STAGE_COMPUTE; stage++) {
        if (strcmp(dot + 1, glspv_stage_suffix(stage)) == 0)
            length = strlen(name);
    }
    return concatenate(name, length, glslc->product == PRODUCT_ASSEMBLY ? ".spvasm" : ".spv");
}

static const char *product_path(const Glslc *glslc, const char *default_name)
{
    if (glslc->command->output)
        return glslc->command->output;
    if (glslc->product == PRODUCT_PROGRAM)
        return "a.spv";
    return glslc->product >= PRODUCT_PREPROCESSED ? "-" : default_name;
}

static bool spares_input(const Command *command, const char *path, const char *input)
{
    return !input || !platform_is_same_file(path, input) ||
           command_error(command, "the output would overwrite the input '%s'", input);
}

static bool write_dependencies(const Glslc *glslc, const char *default_name, const char *input,
                               const KnownFile *included)
{
    const Command *command = glslc->command;
    bool is_product = glslc->product == PRODUCT_DEPENDENCIES;
    const char *output =
        command->output && glslc->product < PRODUCT_PREPROCESSED ? command->output : default_name;
    char *beside_output = concatenate(output, strlen(output), ".d");
    if (!beside_output)
        return command_error(command, "out of memory");
    const char *path = command->depfile ? command->depfile
                       : is_product     ? product_path(glslc, default_name)
                                        : beside_output;
    const char *target = glslc->depfile_target ? glslc->depfile_target : output;
    Dependencies dependencies = {
        .targets = {&target, 1},
        .sources = {&input, 1},
        .included = included,
        .targets_are_escaped = glslc->depfile_target != NULL,
    };
    bool is_written =
        spares_input(command, path, input) && depfile_write(command, path, &dependencies);
    free(beside_output);
    return is_written;
}

bool glslc_write_products(const Glslc *glslc, const glspv_context *context, const char *input,
                          const KnownFile *included)
{
    char *default_name = name_for_input(glslc, input);
    if (!default_name)
        return command_error(glslc->command, "out of memory");
    const char *path = product_path(glslc, default_name);
    bool is_only_rule = glslc->product == PRODUCT_DEPENDENCIES;
    /* The rule comes first: beside a stale one, make would take a new module for up to date. */
    bool is_written = !(is_only_rule || glslc->makes_depfiles) ||
                      write_dependencies(glslc, default_name, input, included);
    if (is_written && !is_only_rule)
        is_written =
            spares_input(glslc->command, path, input) && write_product(glslc, context, path);
    free(default_name);
    return is_written;
}
