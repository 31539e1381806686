/* Takes a program's inventory, and prints it in the reference's form. */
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

/* Unless it lists all block variables, the reference counts a stage as using every variable that is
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
                entry->name->text, entry->offset, entry->gl_type, entry->size, entry->block_index,
                entry->binding, (unsigned)entry->stages);
    write_if_nonzero(out, "numMembers", entry->member_count);
    write_if_nonzero(out, "arrayStride", entry->array_stride);
    write_if_nonzero(out, "topLevelArrayStride", entry->top_level_stride);
    text_append_char(out, '\n');
}

/* The reference prints nothing unless the first dimension exceeds 1. */
static void write_local_size(Text *out, const Modes *modes)
{
    if (modes_value_or(modes, MODE_LOCAL_SIZE_X, 1) <= 1)
        return;
    for (unsigned axis = 0; axis < 3; axis++) {
        uint32_t size = modes_value_or(modes, (Mode)(MODE_LOCAL_SIZE_X + axis), 1);
        if (size > 1)
            text_format(out, "Local size %c: %" PRIu32 "\n", "XYZ"[axis], size);
    }
    text_append_char(out, '\n');
}

/* The reference prints a rate of 1 as 0. */
static void write_tile_shading_rate(Text *out, const Modes *modes)
{
    uint32_t rates[3];
    for (unsigned axis = 0; axis < 3; axis++) {
        uint32_t rate = modes_value_or(modes, (Mode)(MODE_TILE_SHADING_RATE_X + axis), 1);
        rates[axis] = rate > 1 ? rate : 0;
    }
    if (!rates[0] && !rates[1] && !rates[2])
        return;
    for (unsigned axis = 0; axis < 3; axis++)
        text_format(out, "Tile shading rate QCOM %c: %" PRIu32 "\n", "XYZ"[axis], rates[axis]);
    text_append_char(out, '\n');
}

bool reflect_write_report(Text *out, Arena *scratch, const Program *program,
                          const ReportOptions *options)
{
    static const char headings[LIST_COUNT][16] = {
        "Uniform",      "Uniform block",  "Buffer variable",
        "Buffer block", "Pipeline input", "Pipeline output",
    };
    Inventory inventory = {
        .arena = scratch,
        .types = program->compilation->types,
        .options = options,
        .blocks = ARENA_ARRAY(scratch, ListedBlock, program->compilation->variable_count),
        .structs = ARENA_ARRAY(scratch, StructFacts *, program->compilation->types->entries.count),
        .variable_count = program->compilation->variable_count,
        .names = {.arena = scratch},
        .path = {.arena = scratch}};
    for (uint32_t i = 0; i < program->stage_count; i++)
        add_stage(&inventory, program, program->stages[i]);
    if (inventory_is_exhausted(&inventory))
        return false;

    for (unsigned kind = 0; kind < LIST_COUNT; kind++) {
        text_format(out, "%s reflection:\n", headings[kind]);
        for (uint32_t i = 0; i < inventory.lists[kind].entries.count; i++)
            write_entry(out, inventory.lists[kind].entries.items[i]);
        text_append_char(out, '\n');
    }
    for (uint32_t i = 0; i < program->stage_count; i++) {
        if (program->stages[i]->dialect.stage != STAGE_COMPUTE)
            continue;
        write_local_size(out, &program->stages[i]->modes);
        write_tile_shading_rate(out, &program->stages[i]->modes);
    }
    return true;
}
