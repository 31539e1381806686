/* Runs the checks of each function, and those of the unit as a whole. */
#include "check/lint/lint.h"
#include "base/text.h"
#include "check/lint/internal.h"
#include "diag/order.h"

const char *lint_number(const Lint *lint, int64_t number)
{
    Text text = {.arena = lint->compilation->arena};
    text_format(&text, "%lld", (long long)number);
    return text_string(&text);
}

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
    const SourceMap *sources = lint->compilation->sources;
    const SourceFile *file = source_file_at(sources, source_file_location(sources, location));
    return file->included_from == NO_LOCATION;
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

/* Outputs count only in a main that comes last, since a later function could have written them. */
static void mark_undefined(Lint *lint, const Function *function)
{
    const Unit *unit = lint->unit;
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        const Variable *parameter = function->parameters[i];
        lint->is_undefined[unit_variable_slot(unit, parameter)] =
            function->signature.parameters[i].direction == DIRECTION_OUT;
    }
    if (!lint->owns_outputs || function != unit->entry_point ||
        function != VECTOR_LAST(&unit->functions))
        return;
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Variable *global = unit->globals.items[i];
        lint->is_undefined[unit_variable_slot(unit, global)] =
            global->qualifiers.storage == STORAGE_OUT && global->name;
    }
}

static void check_functions(Lint *lint)
{
    const Unit *unit = lint->unit;
    uint32_t variable_count = lint->compilation->variable_count - unit->first_variable_index;
    lint->is_written = ARENA_ARRAY(lint->compilation->arena, bool, variable_count);
    lint->is_undefined = ARENA_ARRAY(lint->compilation->arena, bool, variable_count);
    lint_data_flow(lint, unit->initializers.first);
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        mark_undefined(lint, function);
        lint_data_flow(lint, function->body);
        check_out_parameters(lint, function);
        lint_control_flow(lint, function);
        lint_locals(lint, function);
    }
    if (stands_alone(unit)) {
        check_globals(lint);
        check_functions_are_called(lint);
    }
}

static bool is_any_wanted(const Diagnostics *diagnostics, const DiagnosticId *ids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (diag_is_wanted(diagnostics, ids[i]))
            return true;
    }
    return false;
}

static void run(Lint *lint, void (*check)(Lint *))
{
    Compilation *compilation = lint->compilation;
    uint32_t reported = compilation->diagnostics->list.count;
    check(lint);
    diag_merge_by_position(compilation->diagnostics, reported, compilation->sources);
}

void lint_unit(Compilation *compilation, const Unit *unit)
{
    static const DiagnosticId of_functions[] = {
        DIAG_uninitialized,  DIAG_unwritten_output, DIAG_unused_variable, DIAG_unused_function,
        DIAG_missing_return, DIAG_unreachable_code, DIAG_shadow};
    static const DiagnosticId of_paths[] = {DIAG_partly_written_output, DIAG_unwritten_output};
    static const DiagnosticId of_portability[] = {DIAG_large_push_constants,
                                                  DIAG_large_shared_memory, DIAG_large_workgroup,
                                                  DIAG_surprising_padding};
    const Diagnostics *diagnostics = compilation->diagnostics;
    if (!diagnostics->wishes && !diagnostics->regions) /* none is on by default */
        return;
    Stage stage = unit->dialect.stage;
    Lint lint = {.compilation = compilation,
                 .unit = unit,
                 .owns_outputs = (stage == STAGE_VERTEX || stage == STAGE_TESS_EVALUATION ||
                                  stage == STAGE_FRAGMENT) &&
                                 stands_alone(unit)};
    if (is_any_wanted(diagnostics, of_functions, COUNT_OF(of_functions)))
        run(&lint, check_functions);
    if (is_any_wanted(diagnostics, of_paths, COUNT_OF(of_paths)))
        run(&lint, lint_paths);
    if (diag_is_wanted(diagnostics, DIAG_loop_index_out_of_range))
        run(&lint, lint_loop_indices);
    if (diag_is_wanted(diagnostics, DIAG_unused_call))
        run(&lint, lint_unused_calls);
    if (is_any_wanted(diagnostics, of_portability, COUNT_OF(of_portability)))
        run(&lint, lint_portability);
}
