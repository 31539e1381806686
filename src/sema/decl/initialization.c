/* What an initializer does to its variable: a constant's value, or an assignment. */
#include "sema/constants/constants.h"
#include "sema/decl/internal.h"
#include "sema/expr/expr.h"
#include "sema/nodes.h"
#include "sema/types/types.h"

static void make_read_only(Sema *sema, Location location, Variable *variable)
{
    if (at_global_scope(sema))
        REPORT(sema, location, DIAG_initializer_not_constant, "a global const");
    else
        sema_require(sema, location, FEATURE_run_time_const);
    variable->qualifiers.storage = STORAGE_READ_ONLY;
}

/* Returns false if the value is only known at run time. */
static bool give_constant_value(Sema *sema, Variable *variable, Expr *value)
{
    Layout *layout = &variable->qualifiers.layout;
    if (at_global_scope(sema) || !has_feature(sema, FEATURE_run_time_const))
        value = fold_where_required(sema, value);
    if (expr_is_folded(value))
        variable->value = value->constant.values;
    else if (variable->qualifiers.storage == STORAGE_CONST &&
             (expr_is_specialized(value) || is_computed_constant(sema, value)))
        give_specialization(sema, variable, value);
    if (variable->specialization && layout_has(layout, LAYOUT_CONSTANT_ID)) {
        REPORT(sema, variable->location, DIAG_constant_id_without_effect, variable->name->text);
        layout_clear(layout, LAYOUT_CONSTANT_ID);
    }
    return variable->value || variable->specialization;
}

static void make_zero_constant(Sema *sema, Location location, Variable *variable)
{
    enum { MOST_COMPONENTS = 1 << 20 };
    uint32_t count = type_component_count(sema->types, variable->type);
    if (count > MOST_COMPONENTS)
        REPORT(sema, location, DIAG_constant_size_limit, MOST_COMPONENTS);
    else if (contains(sema, variable->type,
                      CONTAINS_SPECIALIZED_SIZE | CONTAINS_PARAMETERIZED | CONTAINS_SPIRV_TYPE))
        REPORT(sema, location, DIAG_cannot_initialize, variable->name->text,
               "no constant has its type; remove 'const'");
    else
        variable->value = ARENA_ARRAY(sema->arena, Scalar, count);
}

static void initialize_with_zero(Sema *sema, Location location, Variable *variable)
{
    sema_require(sema, location, FEATURE_null_initializer);
    if (contains(sema, variable->type, CONTAINS_UNSIZED_ARRAY | CONTAINS_OPAQUE))
        REPORT(sema, location, DIAG_cannot_initialize, variable->name->text,
               "an empty initializer needs a sized type that is not opaque");
    else if (variable->qualifiers.storage == STORAGE_CONST)
        make_zero_constant(sema, location, variable);
    else
        variable->is_zero_initialized = true;
    if (variable->qualifiers.storage == STORAGE_CONST && !variable->value)
        variable->type = TYPE_ERROR;
}

static bool may_initialize(Sema *sema, Location location, const Variable *variable, bool is_empty)
{
    Storage storage = (Storage)variable->qualifiers.storage;
    if (storage == STORAGE_UNIFORM && !is_empty)
        return sema_require(sema, location, FEATURE_uniform_initializer);
    bool is_own = storage == STORAGE_LOCAL || storage == STORAGE_GLOBAL;
    if (is_own || storage == STORAGE_CONST || (is_empty && storage == STORAGE_SHARED))
        return true;
    REPORT(sema, location, DIAG_cannot_initialize, variable->name->text,
           storage == STORAGE_SHARED ? "a shared variable takes only '{}'"
                                     : "the shader does not own its storage");
    return false;
}

/* Gives the variable the sizes that it leaves open. NULL after an error. */
static Expr *converted_initializer(Sema *sema, Variable *variable, const Initializer *initializer)
{
    if (!initializer->expr)
        sema_require(sema, initializer->location, FEATURE_initializer_lists);
    Expr *written = initializer_value(sema, variable->type,
                                      (Precision)variable->qualifiers.precision, initializer);
    if (!expr_is_error(written)) {
        variable->type = adopt_array_sizes(sema, variable->type, written->type);
        Expr *value = convert_implicitly(sema, written, variable->type);
        if (value)
            return value;
        if (!contains(sema, variable->type, CONTAINS_ERROR))
            fail_to_convert(sema, written, initializer->location, variable->type);
    }
    if (variable->qualifiers.storage == STORAGE_CONST ||
        type_is_unsized_array(sema->types, variable->type))
        variable->type = TYPE_ERROR;
    return NULL;
}

static bool check_initial_value(Sema *sema, Location location, const Expr *value)
{
    bool may_be_unfit =
        type_is_array(value->type) || contains(sema, value->type, CONTAINS_SPECIALIZED_SIZE);
    return check_readable(sema, value) &&
           (!may_be_unfit || check_fixed_whole_value(sema, location, value, "assigned"));
}

static void allow_run_time_value(Sema *sema, Location location, Variable *variable, Expr *value)
{
    Storage storage = (Storage)variable->qualifiers.storage;
    if (storage == STORAGE_UNIFORM)
        REPORT(sema, location, DIAG_initializer_not_constant, "a uniform");
    else if (storage == STORAGE_CONST)
        make_read_only(sema, location, variable);
    else if (storage == STORAGE_GLOBAL && !has_feature(sema, FEATURE_run_time_global_initializer) &&
             !expr_is_constant(fold_where_required(sema, value)))
        sema_require(sema, location, FEATURE_run_time_global_initializer);
}

Expr *initialize_variable(Sema *sema, Variable *variable, const Initializer *initializer)
{
    Location location = initializer->location;
    bool is_empty = !initializer->expr && initializer->items.count == 0;
    if (!may_initialize(sema, location, variable, is_empty))
        return NULL;
    if (is_empty) {
        initialize_with_zero(sema, location, variable);
        return NULL;
    }
    Expr *value = converted_initializer(sema, variable, initializer);
    if (!value || !check_initial_value(sema, location, value))
        return NULL;
    Storage storage = (Storage)variable->qualifiers.storage;
    if ((storage == STORAGE_CONST || storage == STORAGE_UNIFORM) &&
        give_constant_value(sema, variable, value))
        return NULL;
    allow_run_time_value(sema, location, variable, value);
    Expr *target = variable_expr(sema, variable->location, variable);
    Expr *assignment = make_assignment(sema, location, OP_NONE, target, value);
    assignment->flags |= EXPR_IS_INITIALIZER;
    return assignment;
}
