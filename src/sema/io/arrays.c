/* Sizes the arrays that a stage has for each vertex, primitive or view. */
#include "sema/io/io.h"
#include "sema/qualifiers/qualifiers.h"
#include "spirv/grammar/enums.h"

static uint32_t mesh_output_length(const Sema *sema, const Qualifiers *qualifiers)
{
    const uint32_t *modes = sema->unit->modes.values;
    switch (qualifiers->builtin ? qualifiers->builtin->spirv_builtin : NO_SPIRV_BUILTIN) {
    case SpvBuiltInPrimitiveIndicesNV:
        return modes[MODE_MAX_PRIMITIVES] * primitive_vertex_count(modes[MODE_OUTPUT_PRIMITIVE]);
    case SpvBuiltInPrimitivePointIndicesEXT:
    case SpvBuiltInPrimitiveLineIndicesEXT:
    case SpvBuiltInPrimitiveTriangleIndicesEXT: return modes[MODE_MAX_PRIMITIVES];
    default:
        return modes[qualifiers_have(qualifiers, QUALIFIER_PER_PRIMITIVE) ? MODE_MAX_PRIMITIVES
                                                                          : MODE_VERTICES];
    }
}

/* 0 while the layout that decides it has not been declared. */
static uint32_t arrayed_io_length(const Sema *sema, const Qualifiers *qualifiers)
{
    const uint32_t *modes = sema->unit->modes.values;
    switch (sema->dialect->stage) {
    case STAGE_GEOMETRY: return primitive_vertex_count(modes[MODE_INPUT_PRIMITIVE]);
    case STAGE_FRAGMENT: return primitive_vertex_count(PRIMITIVE_TRIANGLES);
    case STAGE_MESH: return mesh_output_length(sema, qualifiers);
    default:
        return qualifiers->storage == STORAGE_IN ? (uint32_t)limit(sema, LIMIT_MaxPatchVertices)
                                                 : modes[MODE_VERTICES];
    }
}

/* Returns whether the length is known. */
static bool size_one(Sema *sema, Location location, const Variable *variable)
{
    uint32_t length = arrayed_io_length(sema, &variable->qualifiers);
    ArraySize *size = &type_array_info(sema->types, variable->type)->size;
    if (length == 0)
        return false;
    bool may_be_shorter = size->sizing == SIZE_IMPLICIT || in_stage(sema, IN_FRAGMENT);
    if (size->length > length || (size->length < length && !may_be_shorter))
        REPORT(sema, location, DIAG_wrong_vertex_count, variable->name->text, length);
    else if (size->sizing == SIZE_IMPLICIT)
        *size = (ArraySize){.sizing = SIZE_LITERAL, .length = length};
    return true;
}

void declare_arrayed_io(Sema *sema, Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    if (!qualifiers_are_arrayed_io(qualifiers, sema->dialect->stage) ||
        variable->type == TYPE_ERROR)
        return;
    if (!type_is_array(variable->type)) {
        if (!qualifiers_have(qualifiers, QUALIFIER_PASSTHROUGH))
            REPORT(sema, variable->location, DIAG_must_be_arrayed,
                   storage_spelling((Storage)qualifiers->storage),
                   stage_name(sema->dialect->stage));
    } else if (!size_one(sema, variable->location, variable)) {
        VECTOR_PUSH(sema->arena, &sema->arrayed_io, variable);
    }
}

void size_arrayed_io(Sema *sema, Location location)
{
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < sema->arrayed_io.count; i++) {
        Variable *variable = sema->arrayed_io.items[i];
        if (!size_one(sema, location, variable))
            sema->arrayed_io.items[waiting++] = variable;
    }
    sema->arrayed_io.count = waiting;
}

void size_view_dimension(Sema *sema, Location location, TypeId type)
{
    uint32_t views = (uint32_t)limit(sema, LIMIT_MaxMeshViewCountNV);
    ArraySize *size = type_is_array(type) ? &type_array_info(sema->types, type)->size : NULL;
    if (size && size->sizing == SIZE_IMPLICIT)
        *size = (ArraySize){.sizing = SIZE_LITERAL, .length = views};
    else if (type != TYPE_ERROR && (!size || size->length != views))
        REPORT(sema, location, DIAG_missing_view_dimension);
}
