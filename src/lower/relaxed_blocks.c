/* Gathers loose uniforms into the default uniform block, and atomic counters into a buffer block
 * for each binding. A block has the members of every stage, in the order of their first
 * declarations, so that one buffer serves the whole program. A stage gets only the blocks that it
 * adds to. */
#include "ast/relaxed.h"
#include "ast/walk.h"
#include "base/text.h"
#include "check/check.h"
#include "lower/lower.h"
#include "types/backing.h"
#include "types/member_layout.h"

typedef struct Gathering {
    const Name *name;
    Qualifiers qualifiers;
    VECTOR(Member) members;
    uint64_t end;       /* of the last member */
    Variable *instance; /* in the stage that is being rewritten, or NULL */
} Gathering;

typedef struct Place {
    Gathering *block;
    uint32_t member;
} Place;

typedef struct Gatherer {
    Compilation *compilation;
    const Target *target;
    const Mapping *mapping;
    VECTOR(Gathering *) blocks;
    NameMap blocks_by_name;
    NameMap places; /* by a variable's name */
} Gatherer;

static const Name *block_name(const Gatherer *gatherer, const Qualifiers *loose)
{
    Compilation *compilation = gatherer->compilation;
    const char *uniforms = gatherer->mapping->uniform_block.name;
    const char *counters = gatherer->mapping->counter_blocks.name;
    if (loose->storage == STORAGE_UNIFORM)
        return name_intern_string(compilation->names, uniforms ? uniforms : DEFAULT_UNIFORM_BLOCK);
    Text name = {.arena = compilation->arena};
    text_append(&name, counters ? counters : "gl_AtomicCounterBlock");
    text_append_char(&name, '_');
    text_append_unsigned(&name, loose->layout.values[LAYOUT_BINDING]);
    return name_intern_string(compilation->names, text_string(&name));
}

static Qualifiers block_qualifiers(const Gatherer *gatherer, const Name *name,
                                   const Qualifiers *loose)
{
    const Mapping *mapping = gatherer->mapping;
    bool holds_counters = loose->storage != STORAGE_UNIFORM;
    const GatheredBlock *asked =
        holds_counters ? &mapping->counter_blocks : &mapping->uniform_block;
    Qualifiers qualifiers = {.storage = loose->storage};
    Layout *layout = &qualifiers.layout;
    layout->packing = holds_counters ? PACKING_STD430 : PACKING_STD140;
    layout->matrix_order = MATRIX_COLUMN_MAJOR;
    /* When bindings are assigned, a counter's own only chooses its block. */
    if (!mapping->assigns_bindings)
        layout_set(layout, LAYOUT_BINDING, loose->layout.values[LAYOUT_BINDING]);
    if (asked->name && asked->set != UINT32_MAX)
        layout_set(layout, LAYOUT_SET, asked->set);
    if (asked->name && asked->binding != UINT32_MAX && !holds_counters)
        layout_set(layout, LAYOUT_BINDING, asked->binding);
    if (!holds_counters)
        backing_apply(gatherer->target, name, &qualifiers);
    return qualifiers;
}

static Gathering *block_for(Gatherer *gatherer, const Qualifiers *loose)
{
    Arena *arena = gatherer->compilation->arena;
    const Name *name = block_name(gatherer, loose);
    Gathering *block = name_map_get(&gatherer->blocks_by_name, name);
    if (block)
        return block;
    block = ARENA_NEW(arena, Gathering);
    block->name = name;
    block->qualifiers = block_qualifiers(gatherer, name, loose);
    name_map_set(arena, &gatherer->blocks_by_name, name, block);
    VECTOR_PUSH(arena, &gatherer->blocks, block);
    return block;
}

static void append_member(Compilation *compilation, Gathering *block, const Variable *variable)
{
    Member member = {.name = variable->name,
                     .type = variable->type,
                     .location = variable->location,
                     .qualifiers = variable->qualifiers};
    Layout *layout = &member.qualifiers.layout;
    layout_clear(layout, LAYOUT_BINDING);
    layout->packing = block->qualifiers.layout.packing;
    if (!layout->matrix_order)
        layout->matrix_order = block->qualifiers.layout.matrix_order;
    if (!layout_assign_offset(compilation->types, &member, (Packing)layout->packing, &block->end))
        diag_report(compilation->diagnostics, member.location, DIAG_block_size_limit,
                    member.name->text);

    VECTOR_PUSH(compilation->arena, &block->members, member);
}

static void place_variables(Gatherer *gatherer, const Unit *stage)
{
    Compilation *compilation = gatherer->compilation;
    for (uint32_t i = 0; i < stage->globals.count; i++) {
        const Variable *variable = stage->globals.items[i];
        if (!variable_is_loose(compilation->types, variable) ||
            name_map_get(&gatherer->places, variable->name))
            continue;
        Gathering *block = block_for(gatherer, &variable->qualifiers);
        Place place = {block, block->members.count};
        name_map_set(compilation->arena, &gatherer->places, variable->name,
                     arena_copy(compilation->arena, &place, sizeof place));
        append_member(compilation, block, variable);
    }
}

static Variable *make_instance(Compilation *compilation, const Gathering *block, Location location)
{
    TypeId type = type_new_struct(compilation->types, block->name, location, true);
    Member *members = arena_copy(compilation->arena, block->members.items,
                                 block->members.count * sizeof *members);
    type_complete_struct(compilation->types, type, members, block->members.count);
    type_struct_info(compilation->types, type)->qualifiers = block->qualifiers;
    Variable *instance = variable_new(compilation, NULL, type, location);
    instance->qualifiers = block->qualifiers;
    instance->is_declared = instance->is_listed = true;
    return instance;
}

/* Each block stands among the globals where the first of its members did. */
static void replace_declarations(const Gatherer *gatherer, Unit *stage)
{
    Compilation *compilation = gatherer->compilation;
    for (uint32_t i = 0; i < gatherer->blocks.count; i++)
        gatherer->blocks.items[i]->instance = NULL;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < stage->globals.count; i++) {
        Variable *variable = stage->globals.items[i];
        if (!variable_is_loose(compilation->types, variable)) {
            stage->globals.items[kept++] = variable;
            continue;
        }
        const Place *place = name_map_get(&gatherer->places, variable->name);
        Gathering *block = place->block;
        if (!block->instance) {
            block->instance = make_instance(compilation, block, variable->location);
            stage->globals.items[kept++] = block->instance;
        }
        block->instance->is_used |= variable->is_used;
        /* A member has the type of its first declaration, but not another stage's constants. */
        StructType *info = type_struct_info(compilation->types, block->instance->type);
        if (type_contents(compilation->types, variable->type) & CONTAINS_SPECIALIZED_SIZE)
            info->members[place->member].type = variable->type;
    }
    stage->globals.count = kept;
}

static void replace_uses(const Gatherer *gatherer, const Unit *stage)
{
    Compilation *compilation = gatherer->compilation;
    Walk walk = {.arena = compilation->arena};
    walk_add_unit(&walk, stage);
    for (Expr *expr; (expr = walk_next_anywhere(&walk));) {
        if (expr->kind != EXPR_VARIABLE || !variable_is_loose(compilation->types, expr->variable))
            continue;
        const Place *place = name_map_get(&gatherer->places, expr->variable->name);
        Variable *instance = place->block->instance;
        expr->kind = EXPR_MEMBER;
        expr->operand = expr_new(compilation->arena, EXPR_VARIABLE, instance->type, expr->location);
        expr->operand->variable = instance;
        expr->member = place->member;
    }
}

void lower_loose_uniforms(Compilation *compilation, Unit *const *stages, uint32_t count,
                          const Mapping *mapping)
{
    Gatherer gatherer = {
        .compilation = compilation, .target = &stages[0]->dialect.target, .mapping = mapping};
    for (uint32_t i = 0; i < count; i++)
        place_variables(&gatherer, stages[i]);
    for (uint32_t i = 0; i < count; i++) {
        replace_declarations(&gatherer, stages[i]);
        replace_uses(&gatherer, stages[i]);
        if (gatherer.target->backing_count > 0)
            check_one_push_constant_block(compilation, stages[i]);
    }
}
