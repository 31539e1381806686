/* Finds the place that an expression names, and tells whether two may overlap. */
#include "codegen/effects/places.h"
#include "builtins/builtins.h"
#include "spirv/grammar/enums.h"

enum { MAX_COMPONENTS = 4, ALL_COMPONENTS = 0xF, MAX_LISTED_PLACES = 32 };

#define ANY_INDEX UINT32_MAX

static bool dereferences(const TypeTable *types, const Expr *expr)
{
    return expr->kind == EXPR_MEMBER && (type_kind(expr->operand->type) == KIND_REFERENCE ||
                                         type_is_buffer_type(types, expr->operand->type));
}

bool conversion_only_renames(const TypeTable *types, const Expr *conversion)
{
    TypeId from = conversion->operand->type, to = conversion->type;
    return (type_is_vector(from) || type_is_vector(to)) && type_has_components(types, from) &&
           type_has_components(types, to) && type_scalar(from) == type_scalar(to);
}

const Expr *place_operand(const TypeTable *types, const Expr *expr)
{
    if (expr->kind == EXPR_COMMA)
        return expr->right;
    if (expr->kind == EXPR_CONVERT)
        return conversion_only_renames(types, expr) ? expr->operand : NULL;
    return dereferences(types, expr) ? NULL : expr_access_base(expr);
}

/* Of all inputs, only the end of the ray moves, when an intersection is reported. */
static bool can_change(const Qualifiers *qualifiers)
{
    if (qualifiers->storage == STORAGE_IN)
        return qualifiers->builtin && qualifiers->builtin->spirv_builtin == SpvBuiltInRayTmaxKHR;
    return qualifiers->storage != STORAGE_CONST && qualifiers->storage != STORAGE_READ_ONLY &&
           qualifiers->storage != STORAGE_UNIFORM;
}

static uint32_t known_index(const Expr *index)
{
    bool is_known = expr_is_folded(index) && index->constant.values[0].u < ANY_INDEX;
    return is_known ? (uint32_t)index->constant.values[0].u : ANY_INDEX;
}

static uint8_t unswizzled(Swizzle swizzle, uint8_t components)
{
    unsigned result = 0;
    for (unsigned i = 0; i < swizzle.count; i++)
        result |= (components >> i & 1U) << swizzle.components[i];
    return (uint8_t)result;
}

/* Steps are met from the last to the first, and the last are those that may be left out. */
static void prepend_step(Place *place, uint32_t step)
{
    if (place->step_count == MAX_PLACE_STEPS)
        place->components = ALL_COMPONENTS;
    else
        place->step_count++;
    memmove(place->steps + 1, place->steps, sizeof place->steps - sizeof step);
    place->steps[0] = step;
}

static void prepend_selection(Place *place, const Expr *expr)
{
    if (expr->kind == EXPR_MEMBER)
        prepend_step(place, expr->member);
    else if (expr->kind == EXPR_SWIZZLE)
        place->components = unswizzled(expr->swizzle, place->components);
    else if (expr->kind == EXPR_CONVERT)
        place->step_count = 0; /* a long vector's index is a step, and a vector's is not */
    else if (expr->kind == EXPR_INDEX && !type_is_vector(expr->left->type))
        prepend_step(place, known_index(expr->right));
    else if (expr->kind == EXPR_INDEX && known_index(expr->right) < MAX_COMPONENTS)
        place->components = (uint8_t)(1U << known_index(expr->right));
}

bool place_of(const TypeTable *types, const Expr *expr, Place *place)
{
    uint64_t memory = expr_memory_qualifiers(types, expr);
    *place = (Place){.components = ALL_COMPONENTS,
                     .is_readonly = (memory & QUALIFIER_READONLY) != 0,
                     .is_restrict = (memory & QUALIFIER_RESTRICT) != 0};
    for (; place_operand(types, expr); expr = place_operand(types, expr))
        prepend_selection(place, expr);
    if (dereferences(types, expr)) {
        prepend_selection(place, expr);
        place->variable = expr->operand->kind == EXPR_VARIABLE ? expr->operand->variable : NULL;
        place->storage = STORAGE_BUFFER;
        place->is_indirect = true;
        return true;
    }
    if (expr->kind != EXPR_VARIABLE)
        return false;
    place->variable = expr->variable;
    place->storage = (Storage)expr->variable->qualifiers.storage;
    place->is_block = type_is_block(types, expr->type);
    place->set = expr->variable->qualifiers.layout.values[LAYOUT_SET];
    place->binding = expr->variable->qualifiers.layout.values[LAYOUT_BINDING];
    return can_change(&expr->variable->qualifiers);
}

static bool have_one_root(const Place *a, const Place *b)
{
    return a->variable && a->variable == b->variable && a->is_indirect == b->is_indirect;
}

/* Shared blocks lie over one another, and so do buffers at one binding. A reference may point into
 * any buffer. */
static bool roots_may_alias(const Place *a, const Place *b)
{
    if (a->storage == STORAGE_SHARED)
        return a->is_block && b->is_block;
    if (a->storage != STORAGE_BUFFER)
        return false;
    if (a->is_indirect || b->is_indirect)
        return (a->is_indirect || !a->is_restrict) && (b->is_indirect || !b->is_restrict);
    return a->set == b->set && a->binding == b->binding;
}

static bool may_overlap(const Place *a, const Place *b)
{
    if (a->storage != b->storage)
        return false;
    if (!have_one_root(a, b))
        return roots_may_alias(a, b);
    for (uint32_t i = 0; i < a->step_count && i < b->step_count; i++) {
        if (a->steps[i] != b->steps[i] && a->steps[i] != ANY_INDEX && b->steps[i] != ANY_INDEX)
            return false;
    }
    return (a->components & b->components) != 0;
}

static bool are_equal(const Place *a, const Place *b)
{
    return a->variable == b->variable && a->is_indirect == b->is_indirect &&
           a->components == b->components && a->step_count == b->step_count &&
           memcmp(a->steps, b->steps, a->step_count * sizeof *a->steps) == 0;
}

/* Whether the set takes a new entry for the place. A full one takes its whole storage instead. */
static bool makes_room(Places *places, const Place *place)
{
    if (places->storages >> place->storage & 1U)
        return false;
    for (uint32_t i = 0; i < places->listed.count; i++) {
        if (are_equal(places->listed.items[i], place))
            return false;
    }
    if (places->listed.count == MAX_LISTED_PLACES)
        places->storages |= 1U << place->storage;
    return places->listed.count < MAX_LISTED_PLACES;
}

void places_add(Arena *arena, Places *places, const Place *place)
{
    if (makes_room(places, place))
        VECTOR_PUSH(arena, &places->listed, arena_copy(arena, place, sizeof *place));
}

void places_add_all(Arena *arena, Places *places, const Places *more)
{
    places->storages |= more->storages;
    for (uint32_t i = 0; i < more->listed.count; i++) {
        if (makes_room(places, more->listed.items[i]))
            VECTOR_PUSH(arena, &places->listed, more->listed.items[i]);
    }
}

static bool is_vaguely_meant(const Places *places, const Place *place)
{
    return (places->storages >> place->storage & 1U) && !place->is_readonly;
}

bool places_touch(const Places *places, const Place *place)
{
    for (uint32_t i = 0; i < places->listed.count; i++) {
        if (may_overlap(places->listed.items[i], place))
            return true;
    }
    return is_vaguely_meant(places, place);
}

bool places_meet(const Places *a, const Places *b)
{
    for (uint32_t i = 0; i < a->listed.count; i++) {
        if (places_touch(b, a->listed.items[i]))
            return true;
    }
    for (uint32_t i = 0; i < b->listed.count; i++) {
        if (is_vaguely_meant(a, b->listed.items[i]))
            return true;
    }
    return (a->storages & b->storages) != 0;
}
