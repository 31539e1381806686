/* Checks the options that say where resources go, and translates them for mapping. */
#include "api/mapping.h"

#include "types/backing.h"

#include <stdlib.h>

_Static_assert(GLSPV_RESOURCE_TENSOR + 1 == RESOURCE_KIND_COUNT &&
                   (int)GLSPV_BACKING_PUSH_CONSTANT == (int)BACKING_PUSH_CONSTANT,
               "the public enumerations are in the order of the linker's");

static bool is_stage_or_every(glspv_stage stage)
{
    return (size_t)stage <= GLSPV_STAGE_MESH;
}

static bool has_name(const char *name)
{
    return name && *name;
}

static bool is_absent_or_named(const glspv_gathered_block *block)
{
    return !block || has_name(block->name);
}

const char *mapping_check(const glspv_options *options)
{
    for (size_t i = 0; i < options->binding_shift_count; i++) {
        const glspv_binding_shift *shifts = options->binding_shifts;
        if (!shifts || !is_stage_or_every(shifts[i].stage) ||
            (size_t)shifts[i].kind > GLSPV_RESOURCE_UNORDERED_ACCESS_VIEW)
            return "a binding shift is NULL, or has no such stage or kind";
    }
    for (size_t i = 0; i < options->default_set_count; i++) {
        if (!options->default_sets || !is_stage_or_every(options->default_sets[i].stage))
            return "a default set is NULL, or has no such stage";
    }
    for (size_t i = 0; i < options->uniform_location_count; i++) {
        if (!options->uniform_locations || !has_name(options->uniform_locations[i].name))
            return "a uniform's location has no name";
    }
    for (size_t i = 0; i < options->block_backing_count; i++) {
        const glspv_block_backing *backings = options->block_backings;
        if (!backings || !has_name(backings[i].block) ||
            (size_t)backings[i].backing > GLSPV_BACKING_PUSH_CONSTANT)
            return "a block's backing has no name, or is not a glspv_backing";
    }
    if (!is_absent_or_named(options->uniform_block) || !is_absent_or_named(options->counter_blocks))
        return "a gathered block has no name";
    return NULL;
}

const BlockBacking *mapping_backings(const glspv_options *options, Arena *arena)
{
    size_t count = options->block_backing_count;
    BlockBacking *backings = ARENA_ARRAY(arena, BlockBacking, count);
    NameTable names = {.arena = arena};
    NameMap last = {0}; /* of each name, which holds */
    for (size_t i = count; i-- > 0;) {
        const glspv_block_backing *given = &options->block_backings[i];
        const Name *name = name_intern_string(&names, given->block);
        const BlockBacking *later = name_map_get(&last, name);
        backings[i] = later ? *later : (BlockBacking){name->text, (Backing)given->backing};
        name_map_set(arena, &last, name, &backings[i]);
    }
    if (count > 1)
        qsort(backings, count, sizeof *backings, backing_compare);
    return backings;
}

bool mapping_places_default_block(const glspv_options *options)
{
    bool is_pushed = false;
    for (size_t i = 0; i < options->block_backing_count; i++) {
        if (strcmp(options->block_backings[i].block, DEFAULT_UNIFORM_BLOCK) == 0)
            is_pushed = options->block_backings[i].backing == GLSPV_BACKING_PUSH_CONSTANT;
    }
    return is_pushed || (options->uniform_block && options->uniform_block->binding != GLSPV_ABSENT);
}

static StageMask mask_of(glspv_stage stage)
{
    return (StageMask)(stage ? 1U << (stage - GLSPV_STAGE_VERTEX) : IN_ALL_STAGES);
}

static GatheredBlock gathered_block(const glspv_gathered_block *block)
{
    return block ? (GatheredBlock){block->name, block->set, block->binding} : (GatheredBlock){0};
}

Mapping mapping_of(const glspv_options *options, Arena *arena)
{
    Mapping mapping = {
        .uniform_block = gathered_block(options->uniform_block),
        .counter_blocks = gathered_block(options->counter_blocks),
    };
    mapping.assigns_locations = options->flags & GLSPV_AUTO_MAP_LOCATIONS;
    mapping.assigns_bindings = options->flags & GLSPV_AUTO_MAP_BINDINGS;
    mapping.numbers_kinds_apart = options->flags & GLSPV_BINDINGS_PER_KIND;

    mapping.first_uniform_location = options->first_uniform_location;
    for (size_t i = 0; i < options->binding_shift_count; i++) {
        const glspv_binding_shift *shift = &options->binding_shifts[i];
        if (shift->kind == GLSPV_RESOURCE_UNORDERED_ACCESS_VIEW)
            continue;
        BindingShift own = {mask_of(shift->stage), (ResourceKind)shift->kind,
                            shift->set == GLSPV_EVERY_SET, shift->set, shift->base};
        VECTOR_PUSH(arena, &mapping.shifts, own);
    }
    for (size_t i = 0; i < options->default_set_count; i++) {
        const glspv_default_set *given = &options->default_sets[i];
        VECTOR_PUSH(arena, &mapping.default_sets, (DefaultSet){mask_of(given->stage), given->set});
    }
    for (size_t i = 0; i < options->uniform_location_count; i++) {
        const glspv_uniform_location *given = &options->uniform_locations[i];
        VECTOR_PUSH(arena, &mapping.uniform_locations,
                    (UniformLocation){given->name, given->location});
    }
    return mapping;
}
