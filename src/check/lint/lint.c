/* Runs the checks of each function, and those of the unit as a whole. */
#include "check/lint/lint.h"
#include "check/lint/internal.h"

static void check_out_parameters(Lint *lint, const Function *function)
{
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        const Variable *parameter = function->parameters[i];
        if (function->signature.parameters[i].direction == DIRECTION_OUT && parameter->name &&
            !lint->is_written[unit_variable_slot(lint->unit, parameter)])
            LINT_WARN(lint, parameter->location, DIAG_unwritten_output, "out parameter",
                      parameter->name->text);
    }
}

/* A header offers more than any one shader uses. */
static bool is_in_main_file(const Lint *lint, Location location)
{
    return source_resolve(lint->compilation->sources, location).file->included_from == NO_LOCATION;
}

static void check_globals(Lint *lint)
{
    for (uint32_t i = 0; i < lint->unit->globals.count; i++) {
        const Variable *global = lint->unit->globals.items[i];
        Storage storage = (Storage)global->qualifiers.storage;
        if (!global->name || global->qualifiers.builtin || !is_in_main_file(lint, global->location))
            continue;
        if (storage == STORAGE_OUT && !lint->is_written[unit_variable_slot(lint->unit, global)])
            LINT_WARN(lint, global->location, DIAG_unwritten_output, "output", global->name->text);
        else if ((storage == STORAGE_GLOBAL || storage == STORAGE_SHARED) && !global->is_used)
            LINT_WARN(lint, global->location, DIAG_unused_variable, global->name->text);
    }
}

static void check_functions_are_called(Lint *lint)
{
    const Unit *unit = lint->unit;
    bool *is_called = ARENA_ARRAY(lint->compilation->arena, bool,
                                  lint->compilation->function_count - unit->first_function_index);
    is_called[unit_function_slot(unit, unit->entry_point)] = true;
    for (uint32_t i = 0; i < unit->calls.count; i++)
        is_called[unit_function_slot(unit, unit->calls.items[i].callee)] = true;
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *caller = unit->functions.items[i];
        for (uint32_t k = 0; k < caller->calls.count; k++)
            is_called[unit_function_slot(unit, caller->calls.items[k].callee)] = true;
    }
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        if (!is_called[unit_function_slot(unit, function)] &&
            is_in_main_file(lint, function->location))
            LINT_WARN(lint, function->location, DIAG_unused_function, function->name->text);
    }
}

/* Whether no other unit of the stage could call its functions or write its outputs. */
static bool stands_alone(const Unit *unit)
{
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *caller = unit->functions.items[i];
        for (uint32_t k = 0; k < caller->calls.count; k++) {
            if (!caller->calls.items[k].callee->is_defined)
                return false;
        }
    }
    return unit->entry_point != NULL;
}

static bool is_any_wanted(const Diagnostics *diagnostics)
{
    static const DiagnosticId ids[] = {
        DIAG_uninitialized,  DIAG_unwritten_output, DIAG_unused_variable, DIAG_unused_function,
        DIAG_missing_return, DIAG_unreachable_code, DIAG_shadow};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        if (diag_is_wanted(diagnostics, ids[i]))
            return true;
    }
    return false;
}

void lint_unit(Compilation *compilation, const Unit *unit)
{
    if (!is_any_wanted(compilation->diagnostics))
        return;
    Lint lint = {.compilation = compilation,
                 .unit = unit,
                 .is_written =
                     ARENA_ARRAY(compilation->arena, bool,
                                 compilation->variable_count - unit->first_variable_index)};
    lint_data_flow(&lint, unit->initializers.first);
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        lint_data_flow(&lint, function->body);
        check_out_parameters(&lint, function);
        lint_control_flow(&lint, function);
        lint_locals(&lint, function);
    }
    if (stands_alone(unit)) {
        check_globals(&lint);
        check_functions_are_called(&lint);
    }
}
