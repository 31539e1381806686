/* The actions of glslang's flags that say where resources go. */
#include "cli/glslang/flags.h"

#include "cli/io/inputs.h"

#include <stdlib.h>
#include <string.h>

static bool complain(const Argument *argument, const char *expected)
{
    return command_error(argument->command, "'%s' must be followed by %s", argument->flag,
                         expected);
}

/* Takes the next argument only if it is a number that a set, binding or location can be. */
static bool take_number(const Argument *argument, uint32_t *number)
{
    return read_number(argument_peek(argument, 0), number) && *number < INT32_MAX &&
           argument_take_next(argument);
}

/* Reads the stage, if the flag's value is one, and the number that comes next. */
static bool read_stage_and_number(const Argument *argument, glspv_stage *stage, uint32_t *number)
{
    *stage = stage_of_suffix(argument->value);
    return *stage == GLSPV_STAGE_UNKNOWN ? read_number(argument->value, number)
                                         : take_number(argument, number);
}

static void add_shift(const Argument *argument, glspv_binding_shift shift)
{
    Command *command = argument->command;
    shift.kind = (glspv_resource_kind)argument->constant;
    command->binding_shifts[command->options.binding_shift_count++] = shift;
}

bool add_binding_shifts(Argument *argument)
{
    glspv_binding_shift shift = {0};
    if (!read_stage_and_number(argument, &shift.stage, &shift.base))
        return complain(argument, "a number, or by a stage and a number");
    if (!take_number(argument, &shift.set)) {
        shift.set = GLSPV_EVERY_SET;
        add_shift(argument, shift);
        return true;
    }
    add_shift(argument, shift);
    while (take_number(argument, &shift.base)) {
        if (!take_number(argument, &shift.set))
            return complain(argument, "one number, or by pairs of a number and a set");
        add_shift(argument, shift);
    }
    return true;
}

static bool take_register(const Argument *argument)
{
    uint32_t number = 0;
    return read_number(argument_peek(argument, 1), &number) &&
           read_number(argument_peek(argument, 2), &number) &&
           argument_peek(argument, 0)[0] != '-' && argument_take_next(argument) &&
           take_number(argument, &number) && take_number(argument, &number);
}

bool add_default_set(Argument *argument)
{
    Command *command = argument->command;
    glspv_default_set given = {0};
    if (read_stage_and_number(argument, &given.stage, &given.set)) {
        command->default_sets[command->options.default_set_count++] = given;
        return true;
    }
    size_t registers = 0;
    while (given.stage != GLSPV_STAGE_UNKNOWN && take_register(argument))
        registers++;
    if (registers == 0)
        return complain(argument, "a set, or by a stage and a set");
    if (command->personality == PERSONALITY_GLSPV)
        command_warning(command,
                        "the names after '%s' are HLSL registers, and bind nothing in GLSL",
                        argument->flag);
    return true;
}

bool add_uniform_location(Argument *argument)
{
    Command *command = argument->command;
    size_t length = strcspn(argument->value, ":");
    uint32_t location = 0;
    if (length == 0 || !argument->value[length] ||
        !read_number(argument->value + length + 1, &location))
        return command_error(command, "'%s' must have the form -u<name>:<location>",
                             argument->flag);
    char *name = calloc(length + 1, 1);
    if (!name)
        return command_error(command, "out of memory");
    command->uniform_locations[command->options.uniform_location_count++] =
        (glspv_uniform_location){memcpy(name, argument->value, length), location};
    return true;
}

bool set_first_uniform_location(Argument *argument)
{
    return read_number(argument->value, &argument->command->options.first_uniform_location) ||
           complain(argument, "a number");
}

bool set_uniform_block(Argument *argument)
{
    glspv_gathered_block *block = &argument->command->uniform_block;
    block->name = argument->value;
    argument->command->options.uniform_block = block;
    return (take_number(argument, &block->set) && take_number(argument, &block->binding)) ||
           complain(argument, "a name, a set and a binding");
}

bool set_counter_blocks(Argument *argument)
{
    glspv_gathered_block *block = &argument->command->counter_blocks;
    block->name = argument->value;
    argument->command->options.counter_blocks = block;
    return take_number(argument, &block->set) || complain(argument, "a name and a set");
}

bool add_block_backing(Argument *argument)
{
    static const char names[][16] = {
        [GLSPV_BACKING_UNIFORM] = "uniform",
        [GLSPV_BACKING_BUFFER] = "buffer",
        [GLSPV_BACKING_PUSH_CONSTANT] = "push_constant",
    };
    Command *command = argument->command;
    const char *backing = argument_take_next(argument);
    for (size_t i = 0; backing && i < sizeof names / sizeof *names; i++) {
        if (strcmp(backing, names[i]) == 0) {
            command->block_backings[command->options.block_backing_count++] =
                (glspv_block_backing){argument->value, (glspv_backing)i};
            return true;
        }
    }
    return complain(argument, "a block's name and uniform, buffer or push_constant");
}
