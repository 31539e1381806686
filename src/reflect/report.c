/* Takes a program's inventory, and prints it in glslang's form. */
#include "builtins/builtins.h"
#include "reflect/inventory.h"

#include <inttypes.h>

/* A program's inputs are those of its first stage, and its outputs those of its last. */
static bool is_program_io(const Inventory *inventory, const Program *program,
                          const Variable *variable)
{
    Stage first = STAGE_VERTEX, last = STAGE_FRAGMENT;
    if (inventory->options->intermediate_io) {
        first = program->stages[0]->dialect.stage;
        last = program->stages[program->stage_count - 1]->dialect.stage;
    }
    Stage stage = inventory->unit->dialect.stage;
    return (variable->qualifiers.storage == STORAGE_IN && stage == first) ||
           (variable->qualifiers.storage == STORAGE_OUT && stage == last);
}

/* Their layout does not depend on use, so OpenGL counts them as active. */
static bool is_listed_unused(const Inventory *inventory, const Variable *variable)
{
    Packing packing = (Packing)variable->qualifiers.layout.packing;
    if (!variable_is_resource(variable) || !type_is_block(inventory->types, variable->type) ||
        (packing != PACKING_SHARED && packing != PACKING_STD140))
        return false;
    return variable->qualifiers.storage == STORAGE_BUFFER
               ? inventory->options->unused_buffer_blocks
               : inventory->options->unused_uniform_blocks;
}

static void add_declared(Inventory *inventory, const Program *program, const Variable *variable)
{
    if (is_listed_unused(inventory, variable))
        inventory_add_unused_block(inventory, variable);
    else if (inventory->options->all_io_variables && is_program_io(inventory, program, variable))
        inventory_add_input_or_output(inventory, variable);
}

/* The built-in variables that count as declared even where no shader names them. */
static void add_implicitly_declared(Inventory *inventory, const Program *program)
{
    Compilation compilation = *program->compilation;
    compilation.arena = inventory->arena;
    const Dialect *dialect = &inventory->unit->dialect;
    const char *text = NULL;
    for (uint32_t i = 0; (text = builtin_always_listed(dialect, i)); i++) {
        const Name *name = name_intern_string(compilation.names, text);
        add_declared(inventory, program, builtin_make_variable(&compilation, dialect, name));
    }
}

/* Unless it lists all block variables, glslang counts a stage as using every variable that is
 * listed so far. */
static void mark_all_used(const Inventory *inventory, ListKind kind)
{
    const EntryList *list = &inventory->lists[kind];
    for (uint32_t i = 0; i < list->entries.count; i++)
        list->entries.items[i]->stages |= inventory_stage(inventory);
}

static void add_stage(Inventory *inventory, const Program *program, const Unit *unit)
{
    inventory->unit = unit;
    inventory->anonymous_numbers = NULL;
    Uses uses = reflect_find_uses(inventory->arena, program->compilation, unit);
    for (uint32_t i = 0; i < uses.count; i++) {
        const Variable *variable = uses.items[i].variable;
        if (qualifiers_have(&variable->qualifiers, QUALIFIERS_HEAP_BLOCK))
            continue;
        if (variable_is_resource(variable))
            inventory_add_resource_use(inventory, uses.items[i]);
        else if (is_program_io(inventory, program, variable))
            inventory_add_input_or_output(inventory, variable);
    }
    for (uint32_t i = 0; i < unit->globals.count; i++)
        add_declared(inventory, program, unit->globals.items[i]);
    add_implicitly_declared(inventory, program);
    if (!inventory->options->all_block_variables) {
        mark_all_used(inventory, LIST_UNIFORMS);
        mark_all_used(inventory, LIST_BUFFER_VARIABLES);
    }
}

/* glslang gives a rate of 1 as 0. */
static void add_compute_modes(glspv_active_resources *resources, const Modes *modes)
{
    for (unsigned axis = 0; axis < 3; axis++) {
        resources->local_size[axis] = modes_value_or(modes, (Mode)(MODE_LOCAL_SIZE_X + axis), 1);
        uint32_t rate = modes_value_or(modes, (Mode)(MODE_TILE_SHADING_RATE_X + axis), 1);
        resources->tile_shading_rate[axis] = rate > 1 ? rate : 0;
    }
}

const glspv_active_resources *reflect_list_active(Arena *arena, const Program *program,
                                                  const ReportOptions *options)
{
    Inventory inventory = {
        .arena = arena,
        .types = program->compilation->types,
        .options = options,
        .blocks = ARENA_ARRAY(arena, ListedBlock, program->compilation->variable_count),
        .structs = ARENA_ARRAY(arena, StructFacts *, program->compilation->types->entries.count),
        .variable_count = program->compilation->variable_count,
        .names = {.arena = arena},
        .path = {.arena = arena}};
    glspv_active_resources *resources = ARENA_NEW(arena, glspv_active_resources);
    for (uint32_t i = 0; i < program->stage_count; i++) {
        add_stage(&inventory, program, program->stages[i]);
        if (program->stages[i]->dialect.stage == STAGE_COMPUTE)
            add_compute_modes(resources, &program->stages[i]->modes);
    }
    for (unsigned kind = 0; kind < LIST_COUNT; kind++) {
        resources->lists[kind] = (const Entry *const *)inventory.lists[kind].entries.items;
        resources->counts[kind] = inventory.lists[kind].entries.count;
    }
    return inventory_is_exhausted(&inventory) ? NULL : resources;
}

static void write_if_nonzero(Text *out, const char *label, uint64_t value)
{
    if (value != 0)
        text_format(out, ", %s %" PRIu64, label, value);
}

static void write_entry(Text *out, const Entry *entry)
{
    text_format(out,
                "%s: offset %" PRId64 ", type %" PRIx32 ", size %" PRIu64 ", index %" PRId64
                ", binding %" PRId64 ", stages %u",
                entry->name, entry->offset, entry->gl_type, entry->size, entry->block_index,
                entry->binding, (unsigned)entry->stages);
    write_if_nonzero(out, "numMembers", entry->member_count);
    write_if_nonzero(out, "arrayStride", entry->array_stride);
    write_if_nonzero(out, "topLevelArrayStride", entry->top_level_stride);
    text_append_char(out, '\n');
}

/* glslang prints nothing unless the first dimension exceeds 1. */
static void write_local_size(Text *out, const uint32_t *sizes)
{
    if (sizes[0] <= 1)
        return;
    for (unsigned axis = 0; axis < 3; axis++) {
        if (sizes[axis] > 1)
            text_format(out, "Local size %c: %" PRIu32 "\n", "XYZ"[axis], sizes[axis]);
    }
    text_append_char(out, '\n');
}

static void write_tile_shading_rate(Text *out, const uint32_t *rates)
{
    if (!rates[0] && !rates[1] && !rates[2])
        return;
    for (unsigned axis = 0; axis < 3; axis++)
        text_format(out, "Tile shading rate QCOM %c: %" PRIu32 "\n", "XYZ"[axis], rates[axis]);
    text_append_char(out, '\n');
}

void reflect_write_report(Text *out, const glspv_active_resources *resources)
{
    static const char headings[LIST_COUNT][16] = {
        "Uniform",      "Uniform block",  "Buffer variable",
        "Buffer block", "Pipeline input", "Pipeline output",
    };
    for (unsigned kind = 0; kind < LIST_COUNT; kind++) {
        text_format(out, "%s reflection:\n", headings[kind]);
        for (size_t i = 0; i < resources->counts[kind]; i++)
            write_entry(out, resources->lists[kind][i]);
        text_append_char(out, '\n');
    }
    write_local_size(out, resources->local_size);
    write_tile_shading_rate(out, resources->tile_shading_rate);
}
