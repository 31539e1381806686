/* Makes each texture a combined sampler, and removes the samplers: from the globals, from
 * parameter lists, and from constructors such as sampler2D(texture, sampler). */
#include "ast/walk.h"
#include "lower/lower.h"

typedef enum Use { USE_COMPARED = 1 << 0, USE_PASSED = 1 << 1 } Use;

typedef struct Combiner {
    Compilation *compilation;
    TypeId *arrays; /* by index: what an array of textures has become, or TYPE_ERROR */
    uint8_t *uses;  /* by variable index */
} Combiner;

static bool holds(const Combiner *combiner, TypeId type, ImageClass wanted)
{
    return type_is_image_of(type_without_arrays(combiner->compilation->types, type), wanted);
}

static TypeId combined(const Combiner *combiner, TypeId type)
{
    if (!holds(combiner, type, IMAGE_TEXTURE))
        return type;
    if (!type_is_array(type))
        return image_as_combined(type);
    TypeTable *types = combiner->compilation->types;
    TypeId *known = &combiner->arrays[type_index(type)];
    if (*known == TYPE_ERROR) {
        const ArrayType *array = type_array_info(types, type);
        *known = type_array(types, combined(combiner, array->element), array->size);
    }
    return *known;
}

/* Returns how many are left. */
static uint32_t combine_variables(const Combiner *combiner, Variable **variables, uint32_t count)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        variables[i]->type = combined(combiner, variables[i]->type);
        if (!holds(combiner, variables[i]->type, IMAGE_SAMPLER))
            variables[kept++] = variables[i];
    }
    return kept;
}

static void combine_parameters(const Combiner *combiner, Function *function)
{
    Signature *signature = &function->signature;
    function->written_signature =
        arena_copy(combiner->compilation->arena, signature, sizeof *signature);
    Parameter *parameters =
        ARENA_ARRAY(combiner->compilation->arena, Parameter, signature->parameter_count);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        parameters[kept] = signature->parameters[i];
        parameters[kept].type = combined(combiner, parameters[kept].type);
        kept += !holds(combiner, parameters[kept].type, IMAGE_SAMPLER);
    }
    signature->parameters = parameters;
    signature->parameter_count =
        combine_variables(combiner, function->parameters, signature->parameter_count);
}

static void note_use(const Combiner *combiner, const Expr *expr, Use use)
{
    if (expr->kind == EXPR_VARIABLE)
        combiner->uses[expr->variable->index] |= (uint8_t)use;
}

/* One that is passed to a function must keep the type of the parameter. */
static void mark_depth_textures(const Combiner *combiner, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        if (combiner->uses[unit->globals.items[i]->index] == USE_COMPARED)
            unit->globals.items[i]->type |= IMAGE_SHADOW;
    }
}

static void drop_sampler_arguments(const Combiner *combiner, Expr *call)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < call->argument_count; i++) {
        note_use(combiner, call->arguments[i], USE_PASSED);
        if (!holds(combiner, call->arguments[i]->type, IMAGE_SAMPLER))
            call->arguments[kept++] = call->arguments[i];
    }
    call->argument_count = kept;
}

static void combine_expression(const Combiner *combiner, Expr *expr)
{
    if (expr->kind == EXPR_CONSTRUCT && expr->argument_count == 2 &&
        type_is_image_of(expr->type, IMAGE_COMBINED)) {
        /* Its own type stays, since only that says whether a lookup compares depths. */
        TypeId type = expr->type;
        *expr = *expr->arguments[0];
        expr->type = type;
        if (image_has(type, IMAGE_SHADOW))
            note_use(combiner, expr, USE_COMPARED);
    } else if (expr->kind == EXPR_CALL) {
        drop_sampler_arguments(combiner, expr);
    }
    expr->type = combined(combiner, expr->type);
}

static void check_heaps(Compilation *compilation, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Variable *global = unit->globals.items[i];
        TypeId element = type_without_arrays(compilation->types, global->type);
        if (qualifiers_have(&global->qualifiers, QUALIFIERS_HEAP) && global->is_used &&
            (type_is_image_of(element, IMAGE_TEXTURE) ||
             (qualifiers_have(&global->qualifiers, QUALIFIER_SAMPLER_HEAP) &&
              (type_contents(compilation->types, element) & CONTAINS_IMAGE))))
            diag_report(compilation->diagnostics, global->location, DIAG_invalid_for_vulkan,
                        "combined samplers in a descriptor heap",
                        "compile without --auto-sampled-textures");
    }
}

void lower_separate_textures(Compilation *compilation, Unit *unit)
{
    check_heaps(compilation, unit);
    Combiner combiner = {compilation,
                         ARENA_ARRAY(compilation->arena, TypeId, compilation->types->entries.count),
                         ARENA_ARRAY(compilation->arena, uint8_t, compilation->variable_count)};
    Walk walk = {.arena = compilation->arena};
    walk_add_unit(&walk, unit);
    for (Stmt *stmt; (stmt = walk_take_statement(&walk));)
        walk_add_parts(&walk, stmt);
    for (Expr *expr; (expr = walk_take_expression(&walk));) {
        combine_expression(&combiner, expr);
        walk_add_operands(&walk, expr);
    }
    unit->globals.count = combine_variables(&combiner, unit->globals.items, unit->globals.count);
    mark_depth_textures(&combiner, unit);
    for (uint32_t i = 0; i < unit->functions.count; i++)
        combine_parameters(&combiner, unit->functions.items[i]);
}
