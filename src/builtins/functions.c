/* Finds the overloads of built-in functions. A row stands for a generic family, and an overload is
 * made only when a call's arguments select it. */
#include "builtins/function_rows.h"
#include "builtins/texture.h"
#include "spirv/grammar/enums.h"

enum { MAX_PARAMETERS = 16, NO_PART = PART_COUNT };

typedef enum BehaviorFlag {
    BEHAVIOR_SPLATS = 1 << 0,
    BEHAVIOR_ENDS_BLOCK = 1 << 1,
    BEHAVIOR_PER_COMPONENT = 1 << 2,
    BEHAVIOR_STORES_RESULT = 1 << 3
} BehaviorFlag;

/* How a call is checked, folded and lowered. */
typedef struct BehaviorRow {
    uint16_t opcodes[4];
    uint16_t set; /* a string */
    uint16_t form;
    Span operands, requirements;
    uint8_t lower, check, result, fold, precision_rule, flags;
} BehaviorRow;

#include "builtins/generated/functions.inc"

struct BuiltinFamily {
    NamedRows named;
};

/* A call, and the overload being tried for it. */
typedef struct Trial {
    Compilation *compilation;
    const Dialect *dialect;
    const BuiltinFamily *family;
    const TypeId *arguments;
    uint32_t argument_count;
    const FunctionRow *row;
    Binding binding;
    uint32_t parameter_count; /* those that the bound image has */
    const ParameterRow *parameters[MAX_PARAMETERS];
    TypeId types[MAX_PARAMETERS];
} Trial;

const NamedRows *function_family(uint32_t index)
{
    return index < COUNT_OF(function_names) ? &function_names[index] : NULL;
}

const FunctionRow *function_row(unsigned index)
{
    return &function_rows[index];
}

const ParameterRow *function_result(const FunctionRow *row)
{
    return &parameter_rows[signatures[row->signature]];
}

const ParameterRow *function_parameter(const FunctionRow *row, unsigned index)
{
    return &parameter_rows[signatures[row->signature + 1 + index]];
}

const char *function_parameter_name(const FunctionRow *row, unsigned index)
{
    return table_string(parameter_names[first_parameter_names[row - function_rows] + index]);
}

TypeId function_bound_type(TypeTable *types, const FunctionRow *row, const Pattern *pattern,
                           const Binding *binding, TypeId argument)
{
    if (pattern->kind != PATTERN_BY_IMAGE)
        return pattern_type(types, pattern, binding, argument);
    TextureUse use = {binding->image, behaviors[row->behavior].form,
                      row->flags & ROW_HALF_ADDRESSES ? SCALAR_FLOAT16 : SCALAR_FLOAT};
    return texture_rule_type(&use, (ImageRule)pattern->value);
}

/* A texture function has at most its row's parameters, as some depend on the image. */
static bool may_take(const FunctionRow *row, uint32_t argument_count)
{
    if (row->flags & ROW_VARIADIC)
        return argument_count >= row->parameter_count;
    if (row->flags & ROW_TAKES_IMAGE)
        return argument_count > 0 && argument_count <= row->parameter_count;
    return argument_count == row->parameter_count;
}

static Binding deduce(const Trial *trial)
{
    const FunctionRow *row = trial->row;
    Binding binding = {0};
    unsigned count = row->flags & ROW_TAKES_IMAGE ? 1 : row->parameter_count;
    for (unsigned i = 0; i < count; i++)
        pattern_deduce(trial->compilation->types, &function_parameter(row, i)->pattern,
                       trial->arguments[i], &binding);
    binding.rows = binding.rows ? binding.rows : 1;
    binding.columns = binding.columns ? binding.columns : 1;
    return binding;
}

static bool extends_to(const Trial *trial, TypeId vector)
{
    TypeFamily family = type_parameterized_info(trial->compilation->types, vector)->family;
    return (family == FAMILY_LONG_VECTOR && trial->row->flags & ROW_LONG_VECTORS) ||
           (family == FAMILY_COOPERATIVE_VECTOR && trial->row->flags & ROW_COOPERATIVE_VECTORS);
}

static bool binding_is_in_range(const Trial *trial)
{
    const FunctionRow *row = trial->row;
    const Binding *binding = &trial->binding;
    if (!has_bit(row->scalars, binding->scalar))
        return false;
    if (row->flags & ROW_TAKES_IMAGE)
        return binding->image && (row->shapes & texture_shape_bit(binding->image));
    if (binding->long_vector)
        return extends_to(trial, binding->long_vector);
    return has_bit(row->rows, binding->rows) && has_bit(row->columns, binding->columns);
}

static TypeId bound_type(const Trial *trial, const Pattern *pattern, TypeId argument)
{
    return function_bound_type(trial->compilation->types, trial->row, pattern, &trial->binding,
                               argument);
}

/* Works out the parameters' types. False if they cannot take these arguments, even converted. */
static bool instantiate(Trial *trial)
{
    const FunctionRow *row = trial->row;
    uint32_t count = 0;
    for (unsigned i = 0; i < row->parameter_count; i++) {
        const ParameterRow *parameter = function_parameter(row, i);
        TypeId argument = count < trial->argument_count ? trial->arguments[count] : TYPE_ERROR;
        TypeId type = bound_type(trial, &parameter->pattern, argument);
        /* A built-in's long vectors are never converted. */
        if (type == TYPE_ERROR || (type_kind(type) == KIND_PARAMETERIZED &&
                                   type_kind(argument) == KIND_PARAMETERIZED && type != argument))
            return false;
        if (type == TYPE_VOID)
            continue;
        trial->parameters[count] = parameter;
        trial->types[count++] = type;
    }
    trial->parameter_count = count;
    return count == trial->argument_count || row->flags & ROW_VARIADIC;
}

static bool matches_exactly(const Trial *trial)
{
    for (uint32_t i = 0; i < trial->parameter_count; i++)
        if (!types_equal(trial->compilation->types, trial->types[i], trial->arguments[i]))
            return false;
    return true;
}

static Lowering make_lowering(Arena *arena, const BehaviorRow *behavior)
{
    Lowering lowering = {
        .hook = (LoweringHook)behavior->lower,
        .set = table_string(behavior->set),
        .splats = behavior->flags & BEHAVIOR_SPLATS,
        .ends_block = behavior->flags & BEHAVIOR_ENDS_BLOCK,
        .per_component = behavior->flags & BEHAVIOR_PER_COMPONENT,
        .stores_result = behavior->flags & BEHAVIOR_STORES_RESULT,
        .operands = behavior->operands.count ? &operands[behavior->operands.first] : NULL,
        .operand_count = behavior->operands.count,
        .requirements = table_requirements(arena, behavior->requirements),
    };
    memcpy(lowering.opcodes, behavior->opcodes, sizeof lowering.opcodes);
    return lowering;
}

static const BuiltinFunction *make_function(const Trial *trial)
{
    Arena *arena = trial->compilation->arena;
    const BehaviorRow *behavior = &behaviors[trial->row->behavior];
    BuiltinFunction *function = arena_allocate(arena, sizeof *function);
    *function = (BuiltinFunction){
        .name = table_string(trial->family->named.name),
        .permission = table_permission(trial->dialect, trial->row->permission),
        .also_needs = table_extensions(trial->row->also_needs),
        .precision_rule = (PrecisionRule)behavior->precision_rule,
        .fold = (FoldHook)behavior->fold,
        .check = (CheckHook)behavior->check,
        .result = (ResultHook)behavior->result,
        .lowering = make_lowering(arena, behavior),
        .form = behavior->form,
    };
    return function;
}

static uint64_t accepted_memory(unsigned use)
{
    uint64_t any = QUALIFIERS_COHERENT | QUALIFIER_VOLATILE | QUALIFIER_NONTEMPORAL;
    return (use & MEMORY_ANY ? any : 0) | (use & MEMORY_READONLY ? QUALIFIER_READONLY : 0) |
           (use & MEMORY_WRITEONLY ? QUALIFIER_WRITEONLY : 0);
}

static const BuiltinOverload *make_overload(const Trial *trial, const BuiltinFunction *function)
{
    Arena *arena = trial->compilation->arena;
    BuiltinOverload *overload = ARENA_NEW(arena, BuiltinOverload);
    Parameter *parameters = ARENA_ARRAY(arena, Parameter, trial->parameter_count);
    for (uint32_t i = 0; i < trial->parameter_count; i++) {
        const ParameterRow *row = trial->parameters[i];
        parameters[i] = (Parameter){trial->types[i], row->direction,
                                    pattern_precision(trial->dialect, &row->pattern), row->flags,
                                    accepted_memory(row->memory)};
        if (row->part != NO_PART)
            overload->parts |= (uint64_t)i << 4 * row->part;
    }
    const Pattern *result = &function_result(trial->row)->pattern;
    TypeId first_argument = trial->argument_count ? trial->arguments[0] : TYPE_ERROR;
    overload->signature = (Signature){
        .result = bound_type(trial, result, first_argument),
        .result_precision = pattern_precision(trial->dialect, result),
        .is_variadic = trial->row->flags & ROW_VARIADIC,
        .parameter_count = trial->parameter_count,
        .parameters = parameters,
    };
    overload->function = function;
    return overload;
}

/* Moves on to the family's next visible row that may take the arguments, and deduces from them. */
static bool next_row(Trial *trial)
{
    Span span = trial->family->named.rows;
    const FunctionRow *end = &function_rows[span.first + span.count];
    const FunctionRow *row = trial->row ? trial->row + 1 : &function_rows[span.first];
    for (; row < end; row++) {
        if (may_take(row, trial->argument_count) &&
            table_is_visible(trial->dialect, row->audience)) {
            trial->row = row;
            trial->binding = deduce(trial);
            return true;
        }
    }
    return false;
}

/* The arrays are left as they are: clearing them would take longer than most matches. */
static void begin_trial(Trial *trial, Compilation *compilation, const Dialect *dialect,
                        const BuiltinFamily *family, const TypeId *arguments, uint32_t count)
{
    trial->compilation = compilation;
    trial->dialect = dialect;
    trial->family = family;
    trial->arguments = arguments;
    trial->argument_count = count;
    trial->row = NULL;
}

const NamedRows *function_family_named(const Name *name)
{
    return table_find(function_slots, COUNT_OF(function_slots), function_names, name);
}

const BuiltinFamily *builtin_find_family(const Dialect *dialect, const Name *name)
{
    const NamedRows *named = function_family_named(name);
    for (unsigned i = 0; named && i < named->rows.count; i++)
        if (table_is_visible(dialect, function_rows[named->rows.first + i].audience))
            return (const BuiltinFamily *)named;
    return NULL;
}

const BuiltinOverload *builtin_match_exactly(Compilation *compilation, const Dialect *dialect,
                                             const BuiltinFamily *family, const TypeId *arguments,
                                             uint32_t argument_count)
{
    Trial trial;
    begin_trial(&trial, compilation, dialect, family, arguments, argument_count);
    while (next_row(&trial))
        if (binding_is_in_range(&trial) && instantiate(&trial) && matches_exactly(&trial))
            return make_overload(&trial, make_function(&trial));
    return NULL;
}

static void list_bound_overload(Trial *trial, Signatures *candidates)
{
    if (binding_is_in_range(trial) && instantiate(trial)) {
        const BuiltinOverload *overload = make_overload(trial, make_function(trial));
        VECTOR_PUSH(trial->compilation->arena, candidates, &overload->signature);
    }
}

static void list_sizes(Trial *trial, Signatures *candidates)
{
    Binding *binding = &trial->binding;
    if (binding->long_vector) {
        list_bound_overload(trial, candidates);
        return;
    }
    for (binding->columns = 1; trial->row->columns >> binding->columns; binding->columns++)
        for (binding->rows = 1; trial->row->rows >> binding->rows; binding->rows++)
            list_bound_overload(trial, candidates);
}

void builtin_list_candidates(Compilation *compilation, const Dialect *dialect,
                             const BuiltinFamily *family, const TypeId *arguments,
                             uint32_t argument_count, Signatures *candidates)
{
    Trial trial;
    begin_trial(&trial, compilation, dialect, family, arguments, argument_count);
    while (next_row(&trial)) {
        if (trial.row->flags & ROW_TAKES_IMAGE) {
            list_bound_overload(&trial, candidates);
            continue;
        }
        for (unsigned scalar = 0; scalar < SCALAR_COUNT; scalar++) {
            trial.binding.scalar = (ScalarKind)scalar;
            if (has_bit(trial.row->scalars, scalar))
                list_sizes(&trial, candidates);
        }
    }
}

bool builtin_only_gives_value(const BuiltinOverload *overload)
{
    const BuiltinFunction *function = overload->function;
    const Signature *signature = &overload->signature;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].direction & DIRECTION_OUT)
            return false;
    }
    if (signature->result == TYPE_VOID)
        return false;
    if (function->lowering.hook == LOWER_texture)
        return !strstr(function->name, "Atomic");
    const char *set = function->lowering.set;
    return function->fold || (set && strcmp(set, "GLSL.std.450") == 0) ||
           function->check == CHECK_subgroup || function->check == CHECK_subgroup_broadcast ||
           function->check == CHECK_subgroup_cluster;
}
