/* What works on one device or with one host struct, and not with another: sizes above the least
 * that the target guarantees, and padding in blocks. */
#include "base/text.h"
#include "check/lint/internal.h"
#include "interface/workgroup_memory.h"
#include "types/member_layout.h"

typedef struct Guarantees {
    const char *target;
    uint32_t push_constants, shared_memory, invocations, dimensions[3];
} Guarantees;

/* From the tables of required limits in each specification. */
static Guarantees guarantees_of(const Dialect *dialect)
{
    Guarantees result = {"OpenGL", 0, 32768, 1024, {1024, 1024, 64}};
    if (dialect_is_vulkan(dialect) && dialect->target.vulkan_minor >= 4)
        result = (Guarantees){"Vulkan 1.4", 256, 16384, 256, {256, 256, 64}};
    else if (dialect_is_vulkan(dialect))
        result = (Guarantees){"Vulkan before 1.4", 128, 16384, 128, {128, 128, 64}};
    else if (dialect_is_es(dialect))
        result = (Guarantees){"OpenGL ES", 0, 16384, 128, {128, 128, 64}};
    if (dialect->stage == STAGE_TASK || dialect->stage == STAGE_MESH)
        return (Guarantees){"VK_EXT_mesh_shader",
                            0,
                            dialect->stage == STAGE_TASK ? 32768 : 28672,
                            128,
                            {128, 128, 128}};
    return result;
}

static void check_workgroup(Lint *lint, const Guarantees *least)
{
    static const char axes[][sizeof " in x"] = {" in x", " in y", " in z"};
    const Unit *unit = lint->unit;
    Location location = unit->workgroup_location;
    uint64_t total = 1;
    for (unsigned axis = 0; axis < COUNT_OF(axes); axis++) {
        uint32_t size = modes_value_or(&unit->modes, (Mode)(MODE_LOCAL_SIZE_X + axis), 1);
        if (size > least->dimensions[axis]) {
            LINT_WARN(lint, location, DIAG_large_workgroup, lint_number(lint, size), axes[axis],
                      least->target, least->dimensions[axis]);
            return;
        }
        total *= size;
    }
    if (total > least->invocations)
        LINT_WARN(lint, location, DIAG_large_workgroup, lint_number(lint, (int64_t)total), "",
                  least->target, least->invocations);
}

static void check_memory(Lint *lint, Storage storage, const char *what, const char *target,
                         uint32_t limit)
{
    WorkgroupMemory memory = {0};
    for (uint32_t i = 0; i < lint->unit->globals.count; i++) {
        const Variable *global = lint->unit->globals.items[i];
        if (global->qualifiers.storage == storage && global->is_used)
            workgroup_memory_add(&memory, lint->compilation->types, global);
    }
    if (memory.size > limit)
        LINT_WARN(lint, memory.largest->location, DIAG_large_shared_memory, what,
                  lint_number(lint, (int64_t)memory.size), target, limit);
}

static void check_push_constants(Lint *lint, const Variable *block)
{
    Dialect dialect = lint->unit->dialect;
    dialect.stage = STAGE_COMPUTE; /* the limit is the same in all */
    Guarantees least = guarantees_of(&dialect);
    const TypeTable *types = lint->compilation->types;
    uint64_t size = layout_block_end(types, type_struct_info(types, block->type));
    if (size > least.push_constants)
        LINT_WARN(lint, block->location, DIAG_large_push_constants,
                  lint_number(lint, (int64_t)size), least.target, least.push_constants);
}

typedef struct Padding {
    Lint *lint;
    bool *is_reported; /* by `type_index`: a struct is looked at in the first block that has it */
    Packing packing;
} Padding;

static void report_padding(Lint *lint, const Member *member, const char *format, uint64_t actual,
                           uint64_t packed)
{
    Text text = {.arena = lint->compilation->arena};
    text_format(&text, format, (unsigned long long)actual, (unsigned long long)packed);
    LINT_WARN(lint, member->location, DIAG_surprising_padding, member->name->text,
              text_string(&text));
}

static void check_members(Padding *padding, TypeId type, bool row_major);

static void check_strides(Padding *padding, const Member *member, bool row_major)
{
    const TypeTable *types = padding->lint->compilation->types;
    TypeId type = member->type, element = type_without_arrays(types, type);
    if (type_is_struct(element))
        check_members(padding, element, row_major);
    while (type_is_array(type) && type_element(types, type) != element)
        type = type_element(types, type);
    if (type_is_matrix(element))
        type = element;
    if (!type_is_array(type) && !type_is_matrix(type))
        return;
    uint64_t stride = layout_in_memory(types, type, padding->packing, row_major).stride;
    uint64_t packed = layout_in_memory(types, type, PACKING_SCALAR, row_major).stride;
    if (stride != packed)
        report_padding(padding->lint, member,
                       !type_is_matrix(type) ? "its elements are %llu bytes apart, not %llu"
                       : row_major           ? "its rows are %llu bytes apart, not %llu"
                                             : "its columns are %llu bytes apart, not %llu",
                       stride, packed);
}

static void check_members(Padding *padding, TypeId type, bool row_major)
{
    const TypeTable *types = padding->lint->compilation->types;
    if (padding->is_reported[type_index(type)])
        return;
    padding->is_reported[type_index(type)] = true;
    const StructType *info = type_struct_info(types, type);
    uint64_t end = 0;
    for (uint32_t i = 0; i < info->member_count; i++) {
        const Member *member = &info->members[i];
        bool is_row_major = layout_member_is_row_major(member, row_major);
        uint64_t packed = layout_round_up(
            end, layout_in_memory(types, member->type, PACKING_SCALAR, is_row_major).alignment);
        uint64_t aligned = layout_round_up(
            end, layout_in_memory(types, member->type, padding->packing, is_row_major).alignment);
        uint64_t offset = layout_place_member(types, member, padding->packing, row_major, &end);
        /* Any other offset was asked for. */
        if (offset == aligned && offset != packed)
            report_padding(padding->lint, member, "its offset is %llu, not %llu", offset, packed);
        check_strides(padding, member, is_row_major);
    }
}

void lint_portability(Lint *lint)
{
    const Unit *unit = lint->unit;
    const TypeTable *types = lint->compilation->types;
    Guarantees least = guarantees_of(&unit->dialect);
    check_workgroup(lint, &least);
    check_memory(lint, STORAGE_SHARED, "shared memory", least.target, least.shared_memory);
    check_memory(lint, STORAGE_TASK_PAYLOAD, "task payload", least.target, 16384);
    Padding padding = {.lint = lint,
                       .is_reported =
                           ARENA_ARRAY(lint->compilation->arena, bool, types->entries.count)};
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Variable *global = unit->globals.items[i];
        Storage storage = (Storage)global->qualifiers.storage;
        if ((storage != STORAGE_UNIFORM && storage != STORAGE_BUFFER) ||
            !type_is_block(types, global->type) ||
            (type_contents(types, global->type) & CONTAINS_OPAQUE))
            continue;
        if (qualifiers_have(&global->qualifiers, QUALIFIER_PUSH_CONSTANT))
            check_push_constants(lint, global);
        TypeId block = type_without_arrays(types, global->type);
        const Layout *layout = &type_struct_info(types, block)->qualifiers.layout;
        padding.packing = (Packing)layout->packing;
        if (padding.packing == PACKING_STD140 || padding.packing == PACKING_STD430)
            check_members(&padding, block, layout->matrix_order == MATRIX_ROW_MAJOR);
    }
}
