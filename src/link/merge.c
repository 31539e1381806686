/* Merges the declarations of a stage's units into the first unit, in the order of the units. */
#include "link/internal.h"
#include "link/matching.h"
#include "link/retarget.h"
#include "types/spelling.h"

typedef struct Binding {
    Function *prototype, *definition;
} Binding;

typedef struct Merger {
    Compilation *compilation;
    Unit *stage;
    Matcher matcher;
    Retargeting retargeting;
    HashIndex definitions; /* of the stage's functions */
    VECTOR(Binding) bindings;
    Variable **kept;                /* by variable index: what stands for it in the stage */
    bool *in_globals, *in_builtins; /* by variable index */
    bool *is_bound;                 /* by function index */
} Merger;

static Variable *keep(Merger *merger, Variable *variable)
{
    Variable **kept = &merger->kept[variable->index];
    if (!*kept && !(*kept = matcher_find(&merger->matcher, variable))) {
        matcher_add(&merger->matcher, variable);
        *kept = variable;
    }
    return *kept;
}

/* A redeclared built-in is in both of a unit's lists. */
static void merge_variables(Merger *merger, const Unit *unit)
{
    Arena *arena = merger->compilation->arena;
    Unit *stage = merger->stage;
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        Variable *kept = keep(merger, unit->globals.items[i]);
        if (unit != stage && !merger->in_globals[kept->index])
            VECTOR_PUSH(arena, &stage->globals, kept);
        merger->in_globals[kept->index] = true;
    }
    for (uint32_t i = 0; i < unit->builtins.count; i++) {
        Variable *kept = keep(merger, unit->builtins.items[i]);
        if (unit != stage && !merger->in_builtins[kept->index])
            VECTOR_PUSH(arena, &stage->builtins, kept);
        merger->in_builtins[kept->index] = true;
    }
}

/* What one declaration says and the other leaves open holds for both. */
static void absorb(Variable *kept, const Variable *duplicate)
{
    if (duplicate->is_declared && !kept->is_declared)
        kept->qualifiers = duplicate->qualifiers;
    const Layout *layout = &duplicate->qualifiers.layout;
    for (LayoutValue which = 0; which < LAYOUT_VALUE_COUNT; which++) {
        if (layout_has(layout, which) && !layout_has(&kept->qualifiers.layout, which))
            layout_set(&kept->qualifiers.layout, which, layout->values[which]);
    }
    /* A module names a block's instance as the first unit that uses it does. */
    if (duplicate->is_used && !kept->is_used)
        kept->name = duplicate->name;
    if (!kept->value)
        kept->value = duplicate->value;
    kept->is_used |= duplicate->is_used;
    kept->is_declared |= duplicate->is_declared;
    kept->is_zero_initialized |= duplicate->is_zero_initialized;
}

static uint32_t hash_of(const Merger *merger, const Function *function)
{
    uint32_t hash = hash_mix(0, function->name->id);
    for (uint32_t i = 0; i < function->signature.parameter_count; i++)
        hash = type_hash(merger->compilation->types, hash, function->signature.parameters[i].type);
    return hash;
}

static bool same_overload(const TypeTable *types, const Function *a, const Function *b)
{
    const Signature *first = &a->signature, *second = &b->signature;
    bool same = a->name == b->name && first->parameter_count == second->parameter_count;
    for (uint32_t i = 0; same && i < first->parameter_count; i++)
        same = types_agree(types, first->parameters[i].type, second->parameters[i].type);
    return same;
}

static Function *find_definition(const Merger *merger, const Function *function)
{
    HashProbe probe = hash_index_probe(&merger->definitions, hash_of(merger, function));
    for (uint32_t entry; (entry = hash_index_next(&merger->definitions, &probe));) {
        Function *definition = merger->stage->functions.items[entry - 1];
        if (same_overload(merger->compilation->types, definition, function))
            return definition;
    }
    return NULL;
}

static void merge_functions(Merger *merger, const Unit *unit)
{
    Compilation *compilation = merger->compilation;
    Unit *stage = merger->stage;
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        Function *function = unit->functions.items[i];
        const Function *other = unit == stage ? NULL : find_definition(merger, function);
        if (other) {
            diag_report(compilation->diagnostics, function->location, DIAG_duplicate_function_body,
                        function->name->text);
            diag_report(compilation->diagnostics, other->location, DIAG_other_declaration);
            continue;
        }
        if (unit != stage)
            VECTOR_PUSH(compilation->arena, &stage->functions, function);
        hash_index_insert(compilation->arena, &merger->definitions, hash_of(merger, function),
                          unit == stage ? i + 1 : stage->functions.count);
    }
    if (!stage->entry_point || !stage->entry_point->is_defined)
        stage->entry_point = unit->entry_point;
}

static void merge_initializers(Arena *arena, Unit *stage, const Unit *unit)
{
    stmt_list_append(&stage->initializers, unit->initializers.first);
    for (uint32_t i = 0; i < unit->calls.count; i++)
        VECTOR_PUSH(arena, &stage->calls, unit->calls.items[i]);
}

static bool check_prototype(Compilation *compilation, const Function *prototype,
                            const Function *definition)
{
    const TypeTable *types = compilation->types;
    const Signature *own = &prototype->signature, *other = &definition->signature;
    bool same_directions = true;
    for (uint32_t i = 0; i < own->parameter_count; i++)
        same_directions &= own->parameters[i].direction == other->parameters[i].direction;
    if (!types_agree(types, own->result, other->result)) {
        diag_report(compilation->diagnostics, prototype->location, DIAG_linked_type_mismatch,
                    prototype->name->text, type_spelling(types, own->result),
                    type_spelling(types, other->result));
    } else if (!same_directions) {
        diag_report(compilation->diagnostics, prototype->location, DIAG_linked_qualifier_mismatch,
                    prototype->name->text, "the direction of a parameter");
    } else {
        return true;
    }
    diag_report(compilation->diagnostics, definition->location, DIAG_other_declaration);
    return false;
}

static void bind_calls(Merger *merger, const CallSite *calls, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        Function *prototype = calls[i].callee;
        if (prototype->is_defined || prototype->instruction || merger->is_bound[prototype->index])
            continue;
        merger->is_bound[prototype->index] = true;
        Function *definition = find_definition(merger, prototype);
        if (!definition)
            continue;
        VECTOR_PUSH(merger->compilation->arena, &merger->bindings,
                    (Binding){prototype, definition});
        if (!check_prototype(merger->compilation, prototype, definition))
            continue;
        const Signature *a = &prototype->signature, *b = &definition->signature;
        retarget_unify(&merger->retargeting, a->result, b->result);
        for (uint32_t j = 0; j < a->parameter_count; j++)
            retarget_unify(&merger->retargeting, a->parameters[j].type, b->parameters[j].type);
    }
}

static void unify_variables(Merger *merger)
{
    if (!matcher_compare(&merger->matcher))
        return;
    for (uint32_t i = 0; i < merger->matcher.matches.count; i++) {
        Match match = merger->matcher.matches.items[i];
        absorb(match.first, match.second);
        retarget_variable(&merger->retargeting, match.second, match.first);
    }
}

/* Types and specialization constants still point to the duplicates, and calls to prototypes. */
static void overwrite_duplicates(const Merger *merger)
{
    for (uint32_t i = 0; i < merger->matcher.matches.count; i++) {
        Match match = merger->matcher.matches.items[i];
        if (merger->retargeting.variables[match.second->index])
            *match.second = *match.first;
    }
    for (uint32_t i = 0; i < merger->bindings.count; i++)
        *merger->bindings.items[i].prototype = *merger->bindings.items[i].definition;
}

static void merge_units(Compilation *compilation, Unit *const *units, uint32_t count)
{
    Arena *arena = compilation->arena;
    Unit *stage = units[0];
    merge_stage_modes(compilation, units, count);
    stage->flags |= UNIT_IS_MERGED;
    Merger merger = {.compilation = compilation,
                     .stage = stage,
                     .matcher = {.compilation = compilation, .relation = SAME_STAGE},
                     .retargeting = retargeting_create(compilation),
                     .kept = ARENA_ARRAY(arena, Variable *, compilation->variable_count),
                     .in_globals = ARENA_ARRAY(arena, bool, compilation->variable_count),
                     .in_builtins = ARENA_ARRAY(arena, bool, compilation->variable_count),
                     .is_bound = ARENA_ARRAY(arena, bool, compilation->function_count)};
    for (uint32_t i = 0; i < count; i++) {
        merge_variables(&merger, units[i]);
        merge_functions(&merger, units[i]);
        if (i > 0)
            merge_initializers(arena, stage, units[i]);
    }
    unify_variables(&merger);
    bind_calls(&merger, stage->calls.items, stage->calls.count);
    for (uint32_t i = 0; i < stage->functions.count; i++) {
        const Function *function = stage->functions.items[i];
        bind_calls(&merger, function->calls.items, function->calls.count);
    }
    retarget_apply(&merger.retargeting, stage);
    overwrite_duplicates(&merger);
}

static bool units_can_merge(Compilation *compilation, Unit *const *units, uint32_t count)
{
    uint32_t es_count = count_es_units(units, count);
    if (es_count > 0) {
        diag_report(compilation->diagnostics, NO_LOCATION,
                    es_count == count ? DIAG_several_es_units : DIAG_mixed_profiles,
                    stage_name(units[0]->dialect.stage));
    }
    return es_count == 0;
}

Unit *link_units(Compilation *compilation, Unit *const *units, uint32_t count)
{
    Unit *stage = units[0];
    if (count == 1)
        size_per_vertex_arrays(compilation, stage, &stage->modes);
    else if (units_can_merge(compilation, units, count))
        merge_units(compilation, units, count);
    else
        return NULL;
    /* The Vulkan memory model has no decorations for these, so it must hold from the start. */
    if ((stage->flags & UNIT_HAS_VULKAN_SEMANTICS) && (stage->flags & UNIT_HAS_COHERENT))
        stage->flags |= UNIT_VULKAN_MEMORY_MODEL;
    settle_stage_modes(compilation, stage);
    return stage;
}
