/* Makes built-in variables, constants, blocks and structs from their rows. */
#include "builtins/pattern.h"
#include "builtins/tables.h"
#include "spirv/grammar/enums.h"

typedef enum EntityKind { ENTITY_VARIABLE, ENTITY_BLOCK_NAME, ENTITY_STRUCT } EntityKind;

/* One meaning of a name. A member of an anonymous block leads to the block. */
typedef struct EntityRow {
    uint16_t row; /* in `variable_rows`; for a struct, in `struct_rows` */
    uint8_t kind;
    uint8_t audience;
} EntityRow;

/* A variable, a constant, or a member of a block or struct. */
typedef struct VariableRow {
    Pattern pattern;
    uint32_t qualifiers; /* QUALIFIER_* */
    uint32_t spirv_builtin;
    uint16_t name;
    uint16_t values; /* where a constant's components start */
    Span requirements;
    uint8_t audience, permission;
    uint8_t storage, flags;
    uint8_t size_limit;
    uint8_t length_limit; /* of an array around the pattern's type, or LIMIT_COUNT */
    bool at_location_zero;
} VariableRow;

typedef struct StructRow {
    uint16_t name;
    Span members;
    bool is_block;
} StructRow;

typedef struct ValueRow {
    int32_t value;
    bool is_limit;
} ValueRow;

#include "builtins/generated/variables.inc"

/* Where a ray tracing invocation may resume elsewhere after a call. */
enum { IN_REPACKING_STAGES = IN_RAY_TRACING & ~IN_ANY_HIT };

static const Name *intern(Compilation *compilation, unsigned string)
{
    return string ? name_intern_string(compilation->names, table_string(string)) : NULL;
}

static const BuiltinVariable *describe(Arena *arena, const Dialect *dialect, const VariableRow *row)
{
    BuiltinVariable *builtin = ARENA_NEW(arena, BuiltinVariable);
    *builtin = (BuiltinVariable){
        .name = table_string(row->name ? row->name : struct_rows[row->pattern.value].name),
        .permission = table_permission(dialect, row->permission),
        .spirv_builtin = row->spirv_builtin,
        .flags = row->flags,
        .size_limit = (Limit)row->size_limit,
        .requirements = table_requirements(arena, row->requirements),
    };
    return builtin;
}

static Qualifiers make_qualifiers(Arena *arena, const Dialect *dialect, const VariableRow *row)
{
    Qualifiers qualifiers = {
        .flags = row->qualifiers,
        .storage = row->storage,
        .precision = pattern_precision(dialect, &row->pattern),
    };
    if (row->storage == STORAGE_LOCAL) /* a member of a plain struct */
        return qualifiers;
    if (dialect->stage != STAGE_FRAGMENT)
        qualifiers.flags &= ~QUALIFIER_FLAT;
    if (!dialect_in(dialect, IN_REPACKING_STAGES))
        qualifiers.flags &= ~QUALIFIER_VOLATILE;
    if (dialect->stage == STAGE_GEOMETRY && row->storage == STORAGE_OUT)
        layout_set(&qualifiers.layout, LAYOUT_STREAM, 0);
    if (row->at_location_zero)
        layout_set(&qualifiers.layout, LAYOUT_LOCATION, 0);
    qualifiers.builtin = describe(arena, dialect, row);
    return qualifiers;
}

static TypeId wrap_in_arrays(Compilation *compilation, const VariableRow *row, TypeId type)
{
    TypeTable *types = compilation->types;
    if (row->pattern.array_length == ANY_LENGTH)
        type = type_unsized_array(types, type);
    else if (row->pattern.array_length)
        type = type_array_of(types, type, row->pattern.array_length);
    if (row->length_limit == LIMIT_COUNT)
        return type;
    int32_t length = compilation->limits->values[row->length_limit];
    return type_array_of(types, type, length > 1 ? (uint32_t)length : 1);
}

/* `qualifiers` are the block's; NULL for a struct. */
static TypeId make_struct(Compilation *compilation, const Dialect *dialect, const StructRow *row,
                          const Qualifiers *qualifiers)
{
    Member *members = ARENA_ARRAY(compilation->arena, Member, row->members.count);
    uint32_t count = 0;
    for (unsigned i = 0; i < row->members.count; i++) {
        const VariableRow *member = &variable_rows[row->members.first + i];
        if (!table_is_visible(dialect, member->audience))
            continue;
        members[count].name = intern(compilation, member->name);
        members[count].type = wrap_in_arrays(compilation, member, member->pattern.value);
        members[count++].qualifiers = make_qualifiers(compilation->arena, dialect, member);
    }
    const Name *name = intern(compilation, row->name);
    TypeId type = type_new_struct(compilation->types, name, NO_LOCATION, row->is_block);
    if (row->is_block)
        type_struct_info(compilation->types, type)->qualifiers = *qualifiers;
    type_complete_struct(compilation->types, type, members, count);
    return type;
}

static const Scalar *make_value(Compilation *compilation, const VariableRow *row, TypeId type)
{
    Scalar *components = ARENA_ARRAY(compilation->arena, Scalar, type_rows(type));
    for (unsigned i = 0; i < type_rows(type); i++) {
        ValueRow value = values[row->values + i];
        components[i].i = value.is_limit ? compilation->limits->values[value.value] : value.value;
    }
    return components;
}

static Variable *make_variable(Compilation *compilation, const Dialect *dialect,
                               const VariableRow *row)
{
    Qualifiers qualifiers = make_qualifiers(compilation->arena, dialect, row);
    TypeId type = row->pattern.value;
    if (row->pattern.kind == PATTERN_STRUCT)
        type = make_struct(compilation, dialect, &struct_rows[row->pattern.value], &qualifiers);
    type = wrap_in_arrays(compilation, row, type);
    Variable *variable =
        variable_new(compilation, intern(compilation, row->name), type, NO_LOCATION);
    variable->qualifiers = qualifiers;
    if (row->storage == STORAGE_CONST)
        variable->value = make_value(compilation, row, type);
    return variable;
}

/* `storage` tells blocks of one name apart, and counts for nothing else. */
static const EntityRow *find_entity(const Dialect *dialect, const Name *name, EntityKind kind,
                                    Storage storage)
{
    if (strncmp(name->text, "gl_", 3) != 0)
        return NULL;
    const NamedRows *named = table_find(entity_slots, COUNT_OF(entity_slots), entity_names, name);
    for (unsigned i = 0; named && i < named->rows.count; i++) {
        const EntityRow *entity = &entity_rows[named->rows.first + i];
        if (entity->kind == kind && table_is_visible(dialect, entity->audience) &&
            (kind != ENTITY_BLOCK_NAME || variable_rows[entity->row].storage == storage))
            return entity;
    }
    return NULL;
}

Variable *builtin_make_variable(Compilation *compilation, const Dialect *dialect, const Name *name)
{
    const EntityRow *entity = find_entity(dialect, name, ENTITY_VARIABLE, STORAGE_COUNT);
    return entity ? make_variable(compilation, dialect, &variable_rows[entity->row]) : NULL;
}

Variable *builtin_make_block(Compilation *compilation, const Dialect *dialect, const Name *name,
                             Storage storage)
{
    const EntityRow *entity = find_entity(dialect, name, ENTITY_BLOCK_NAME, storage);
    return entity ? make_variable(compilation, dialect, &variable_rows[entity->row]) : NULL;
}

TypeId builtin_make_struct(Compilation *compilation, const Dialect *dialect, const Name *name)
{
    const EntityRow *entity = find_entity(dialect, name, ENTITY_STRUCT, STORAGE_COUNT);
    if (!entity)
        return TYPE_ERROR;
    return make_struct(compilation, dialect, &struct_rows[entity->row], &(Qualifiers){0});
}

/* The row itself, unless that is an anonymous block's. */
static const VariableRow *row_of_name(const Dialect *dialect, const VariableRow *row,
                                      const Name *name)
{
    Span members = row->name ? (Span){0} : struct_rows[row->pattern.value].members;
    for (unsigned i = 0; i < members.count; i++) {
        const VariableRow *member = &variable_rows[members.first + i];
        if (name_is(name, table_string(member->name)) &&
            table_is_visible(dialect, member->audience))
            return member;
    }
    return row;
}

bool variable_find_reach(const Dialect *dialect, const Name *name, Reach *reach,
                         Permission *permission)
{
    const EntityRow *entity = find_entity(dialect, name, ENTITY_VARIABLE, STORAGE_COUNT);
    if (!entity)
        return false;
    *reach = table_reach(dialect, entity->audience);
    *permission = table_specified_permission(
        dialect, row_of_name(dialect, &variable_rows[entity->row], name)->permission);
    Span rows = table_find(entity_slots, COUNT_OF(entity_slots), entity_names, name)->rows;
    for (unsigned i = 0; i < rows.count; i++)
        reach->stages |= table_reach(dialect, entity_rows[rows.first + i].audience).stages;
    return true;
}

const char *builtin_variable_name(uint32_t index)
{
    return index < COUNT_OF(entity_names) ? table_string(entity_names[index].name) : NULL;
}

const char *builtin_always_listed(const Dialect *dialect, uint32_t index)
{
    for (size_t i = 0; i < COUNT_OF(always_listed); i++) {
        const VariableRow *row = &variable_rows[always_listed[i]];
        if (table_is_visible(dialect, row->audience) && index-- == 0)
            return table_string(row->name);
    }
    return NULL;
}
