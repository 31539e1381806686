/* Works out what glslc's flags mean together, and refuses those that do not go together. */
#include "cli/glslc/parts.h"

#include "cli/flags/flags.h"
#include "cli/io/writing.h"
#include "support/key_table.h"

#include <string.h>

static bool check_combination(const Command *command)
{
    Product product = command->glslc.product;
    bool has_several_inputs = command->inputs.count > 1;
    bool makes_depfiles = command_has(command, SWITCH_DEPFILES);
    bool shapes_rule = command->depfile || command->glslc.depfile_target;
    if (command->inputs.count == 0)
        return command_error(command, "no input files");
    if (has_several_inputs && product == PRODUCT_PROGRAM &&
        !command_has(command, SWITCH_SYNTAX_ONLY))
        return command_error(command, "several inputs cannot be linked; -c compiles each alone");
    if (has_several_inputs && (command->output || shapes_rule))
        return command_error(command, "-o, -MF and -MT go with only one input");
    if (makes_depfiles && product == PRODUCT_DEPENDENCIES)
        return command_error(command, "-M and -MD do not go together");
    if (shapes_rule && !makes_depfiles && product != PRODUCT_DEPENDENCIES)
        return command_error(command, "-MF and -MT need -M or -MD");
    if (command_has(command, SWITCH_WORD_FORMAT) && product > PRODUCT_MODULES)
        return command_error(command, "-mfmt is for modules, which -S, -E and -M do not write");
    return check_output_name(command, "-MF", command->depfile);
}

/* Of several -D for one macro, the last holds. */
static bool drop_replaced_macros(Command *command)
{
    KeyTable positions = {0};
    size_t kept = 0;
    bool has_memory = true;
    for (size_t i = 0; i < command->options.macro_count && has_memory; i++) {
        glspv_macro macro = command->macros[i];
        size_t *position = key_table_obtain(&positions, (Key){macro.text, strcspn(macro.text, "=")},
                                            sizeof(size_t));
        has_memory = position != NULL;
        if (position && positions.count > kept)
            *position = kept++;
        if (position)
            command->macros[*position] = macro;
    }
    command->options.macro_count = kept;
    key_table_destroy(&positions, NULL);
    return has_memory || command_error(command, "out of memory");
}

bool glslc_settle(Command *command)
{
    glspv_stage *stages = command->glslc.stages;
    for (size_t i = 1; i < command->inputs.count; i++) {
        if (stages[i] == GLSPV_STAGE_UNKNOWN)
            stages[i] = stages[i - 1];
    }
    if (command->glslc.product >= PRODUCT_PREPROCESSED)
        command->options.flags |= GLSPV_PREPROCESS_ONLY;
    if (command->glslc.product == PRODUCT_DEPENDENCIES)
        command->options.flags |= GLSPV_SUPPRESS_WARNINGS;
    if (command->options.optimization && command->options.debug_level == GLSPV_DEBUG_NAMES)
        command->options.debug_level = GLSPV_DEBUG_NONE;
    return check_combination(command) && settle_editor_flags(command) &&
           drop_replaced_macros(command);
}
