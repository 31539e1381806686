/* The files that glslc makes of each input: their names and their formats. */
#include "cli/glslc/parts.h"

#include "cli/glslc/glslc.h"
#include "cli/io/delivery.h"
#include "cli/io/depfile.h"
#include "cli/io/modules.h"
#include "cli/io/writing.h"
#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS_PER_LINE = 4 };

/* Where the files that come of one input go. */
typedef struct ProductPaths {
    const char *product;     /* NULL if only a rule is made */
    const char *rule;        /* NULL if none is */
    const char *rule_target; /* unless -MT names one */
    TextBuffer default_name, beside_target;
} ProductPaths;

/* The suffixes of the six oldest stages stay, as in sky.frag.spv; any other is replaced. */
static void name_for_input(TextBuffer *text, Product product, const char *input)
{
    const char *name = input ? platform_base_name(input) : "-";
    const char *dot = strrchr(name, '.');
    size_t length = dot ? (size_t)(dot - name) : strlen(name);
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; dot && stage <= GLSPV_STAGE_COMPUTE; stage++) {
        if (strcmp(dot + 1, glspv_stage_suffix(stage)) == 0)
            length = strlen(name);
    }
    buffer_append(text, name, length);
    buffer_append_text(text, product == PRODUCT_ASSEMBLY ? ".spvasm" : ".spv");
}

static const char *product_path(const Command *command, const char *default_name)
{
    if (command->output)
        return command->output;
    if (command->glslc.product == PRODUCT_PROGRAM)
        return "a.spv";
    return command->glslc.product >= PRODUCT_PREPROCESSED ? "-" : default_name;
}

/* False when out of memory. Either way, call `destroy_paths`. */
static bool choose_paths(ProductPaths *paths, const Command *command, const char *input)
{
    Product product = command->glslc.product;
    *paths = (ProductPaths){0};
    name_for_input(&paths->default_name, product, input);
    const char *default_name = buffer_text(&paths->default_name);
    paths->product = product_path(command, default_name);
    paths->rule_target =
        command->output && product < PRODUCT_PREPROCESSED ? command->output : default_name;
    if (product == PRODUCT_DEPENDENCIES) {
        paths->rule = paths->product;
        paths->product = NULL;
    } else if (command_has(command, SWITCH_DEPFILES)) {
        buffer_format(&paths->beside_target, "%s.d", paths->rule_target);
        paths->rule = buffer_text(&paths->beside_target);
    }
    if (command->depfile)
        paths->rule = command->depfile;
    return !paths->default_name.is_out_of_memory && !paths->beside_target.is_out_of_memory;
}

static void destroy_paths(ProductPaths *paths)
{
    buffer_destroy(&paths->default_name);
    buffer_destroy(&paths->beside_target);
}

static bool write_module(const Command *command, const glspv_module *module, const char *path)
{
    if (command->glslc.word_format == WORDS_BINARY)
        return write_output(command, path, module->words,
                            module->word_count * sizeof *module->words);
    bool has_braces = command->glslc.word_format == WORDS_INITIALIZER;
    TextBuffer text = {0};
    buffer_append_text(&text, has_braces ? "{" : "");
    append_words(&text, module, WORDS_PER_LINE, "");
    buffer_append_text(&text, has_braces ? "}\n" : "\n");
    return write_and_destroy(command, path, &text);
}

static bool write_product(const Command *command, const glspv_context *context, const char *input,
                          const char *path)
{
    if (command->glslc.product == PRODUCT_PREPROCESSED) {
        const char *text = glspv_get_preprocessed(context, 0);
        return write_output(command, path, text, strlen(text));
    }
    const glspv_module *module = glspv_get_module(context, 0);
    if (command->glslc.product == PRODUCT_ASSEMBLY)
        return module_disassemble(command, module, input ? input : "<stdin>", path);
    return write_module(command, module, path);
}

static bool write_rule(const Command *command, const ProductPaths *paths, const char *input,
                       const KnownFile *included)
{
    const char *given_target = command->glslc.depfile_target;
    const char *target = given_target ? given_target : paths->rule_target;
    Dependencies dependencies = {
        .targets = {&target, 1},
        .sources = {&input, 1},
        .included = included,
        .targets_are_escaped = given_target != NULL,
    };
    return depfile_write(command, paths->rule, &dependencies);
}

bool glslc_write_products(const Command *command, const glspv_context *context, const char *input,
                          const KnownFile *included)
{
    if (command_has(command, SWITCH_SYNTAX_ONLY))
        return true;
    ProductPaths paths;
    bool is_done = choose_paths(&paths, command, input) || command_error(command, "out of memory");
    size_t earlier_count = command->workspace->delivery->count;
    is_done = is_done &&
              (!paths.product || write_product(command, context, input, paths.product)) &&
              (!paths.rule || write_rule(command, &paths, input, included));
    if (!is_done)
        delivery_truncate(command->workspace->delivery, earlier_count);
    destroy_paths(&paths);
    return is_done;
}

void glslc_list_outputs(const Command *command, StringArray *paths)
{
    if (command_has(command, SWITCH_SYNTAX_ONLY))
        return;
    for (size_t i = 0; i < command->inputs.count; i++) {
        ProductPaths chosen;
        paths->is_out_of_memory |= !choose_paths(&chosen, command, command->inputs.items[i]);
        if (chosen.product)
            strings_add(paths, chosen.product);
        if (chosen.rule)
            strings_add(paths, chosen.rule);
        destroy_paths(&chosen);
    }
}
