#include "check.h"
#include "test_arena.h"
#include "types/layout.h"
#include "types/spelling.h"

#define VEC3 TYPE_VECTOR(SCALAR_FLOAT, 3)
#define DVEC4 TYPE_VECTOR(SCALAR_DOUBLE, 4)
#define MAT2X3 TYPE_MATRIX(SCALAR_FLOAT, 2, 3)

typedef struct Tables {
    NameTable names;
    TypeTable types;
} Tables;

/* struct name { first a; second b; } */
static TypeId pair(Tables *tables, const char *name, TypeId first, TypeId second)
{
    Member *members = ARENA_ARRAY(tables->types.arena, Member, 2);
    members[0] = (Member){.name = name_intern_string(&tables->names, "a"), .type = first};
    members[1] = (Member){.name = name_intern_string(&tables->names, "b"), .type = second};
    TypeId type = type_new_struct(&tables->types, name_intern_string(&tables->names, name),
                                  NO_LOCATION, false);
    type_complete_struct(&tables->types, type, members, 2);
    return type;
}

static const TypeName *named(Tables *tables, const char *spelling)
{
    return type_name_find(name_intern_string(&tables->names, spelling));
}

static void test_spellings_round_trip(Tables *tables)
{
    static const char spellings[][32] = {
        "bool",   "uint",    "i16vec3",    "dvec4",           "mat3",
        "mat2x4", "f16mat4", "utexture3D", "iimage2DMSArray", "f16samplerCubeArrayShadow",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const TypeName *name = named(tables, spellings[i]);
        CHECK_STRING(type_spelling(&tables->types, name->type), spellings[i]);
        CHECK(!name->is_sized_alias);
    }
    CHECK_INT(named(tables, "f32vec3")->type, VEC3);
    CHECK(named(tables, "f32vec3")->is_sized_alias);
    CHECK(!named(tables, "vec5"));
    CHECK(!named(tables, "imat2"));
    CHECK(!named(tables, "sampler3DShadow"));
}

static void test_arrays(TypeTable *types)
{
    TypeId row = type_array_of(types, VEC3, 4);
    TypeId grid = type_array_of(types, row, 2);
    CHECK_INT(type_array_of(types, VEC3, 4), row);
    CHECK(type_array_of(types, VEC3, 5) != row);
    CHECK(type_unsized_array(types, VEC3) != type_unsized_array(types, VEC3));
    CHECK_STRING(type_spelling(types, grid), "vec3[2][4]");
    CHECK_INT(type_without_arrays(types, grid), VEC3);
    CHECK_INT(type_component_count(types, grid), 24);
    CHECK_INT(type_component_count(types, type_array_of(types, grid, INT32_MAX)), UINT32_MAX);
}

static void test_structs(Tables *tables)
{
    TypeTable *types = &tables->types;
    TypeId type = pair(tables, "S", TYPE_BOOL, type_array_of(types, DVEC4, 2));
    CHECK_INT(type_contents(types, type),
              CONTAINS_STRUCT | CONTAINS_BOOL | CONTAINS_ARRAY | CONTAINS_DOUBLE);
    CHECK_INT(type_find_member(types, type, name_intern_string(&tables->names, "b")), 1);
    CHECK_INT(type_find_member(types, type, name_intern_string(&tables->names, "c")), -1);

    TypeId original = pair(tables, "T", TYPE_INT, VEC3);
    CHECK(types_equal(types, original, pair(tables, "T", TYPE_INT, VEC3)));
    CHECK(!types_equal(types, original, pair(tables, "U", TYPE_INT, VEC3)));
    CHECK(!types_equal(types, original, pair(tables, "T", TYPE_UINT, VEC3)));
}

static void test_memory_layout(Tables *tables)
{
    TypeTable *types = &tables->types;
    TypeId floats = type_array_of(types, TYPE_FLOAT, 3);
    CHECK_INT(layout_in_memory(types, floats, PACKING_STD140, false).stride, 16);
    CHECK_INT(layout_in_memory(types, floats, PACKING_STD430, false).stride, 4);
    CHECK_INT(layout_in_memory(types, VEC3, PACKING_STD430, false).alignment, 16);
    CHECK_INT(layout_in_memory(types, VEC3, PACKING_SCALAR, false).alignment, 4);

    CHECK_INT(layout_in_memory(types, MAT2X3, PACKING_STD430, false).size, 32);
    CHECK_INT(layout_in_memory(types, MAT2X3, PACKING_STD430, true).size, 24);
    CHECK_INT(layout_in_memory(types, MAT2X3, PACKING_STD140, true).size, 48);

    TypeId packed = pair(tables, "P", VEC3, TYPE_FLOAT);
    TypeId padded = pair(tables, "Q", TYPE_FLOAT, VEC3);
    CHECK_INT(layout_in_memory(types, packed, PACKING_STD430, false).size, 16);
    CHECK_INT(layout_in_memory(types, padded, PACKING_STD430, false).size, 32);
    CHECK_INT(layout_in_memory(types, padded, PACKING_SCALAR, false).size, 16);

    TypeId huge = type_array_of(types, type_array_of(types, DVEC4, INT32_MAX), INT32_MAX);
    CHECK(layout_in_memory(types, huge, PACKING_STD430, false).size > UINT32_MAX);
}

static void test_locations_and_feedback(Tables *tables)
{
    TypeTable *types = &tables->types;
    CHECK_INT(layout_location_count(types, DVEC4, false), 2);
    CHECK_INT(layout_location_count(types, DVEC4, true), 1);
    CHECK_INT(layout_location_count(types, type_array_of(types, MAT2X3, 3), false), 6);
    CHECK_INT(layout_uniform_location_count(types, type_array_of(types, MAT2X3, 3)), 3);
    CHECK_INT(layout_in_feedback(types, pair(tables, "F", VEC3, TYPE_DOUBLE)).size, 24);
}

int main(void)
{
    TestArena memory;
    test_arena_open(&memory);
    Tables tables = {.names.arena = &memory.arena, .types.arena = &memory.arena};
    test_spellings_round_trip(&tables);
    test_arrays(&tables.types);
    test_structs(&tables);
    test_memory_layout(&tables);
    test_locations_and_feedback(&tables);
    test_arena_close(&memory);
    return check_summary();
}
