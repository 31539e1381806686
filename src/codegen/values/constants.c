/* Composite constants, from the values that sema has folded. */
#include "codegen/values/values.h"

Id number_constant(Codegen *gen, TypeId type, int value)
{
    ScalarKind kind = type_scalar(type);
    /* The constant stays even if the code that would have declared its width is dropped. */
    if (scalar_bits(kind) < 32 && kind != SCALAR_BOOL)
        require_constant_width(gen, TYPE_SCALAR(kind));
    Id scalar = scalar_constant(
        gen, kind, scalar_is_float(kind) ? (Scalar){.f = value} : (Scalar){.i = value});
    return type_is_scalar(type) || type_is_matrix(type)
               ? scalar
               : repeated_constant(gen, plain_type(gen, type), scalar);
}

WordList repeated_parts(Codegen *gen, Id type, Id scalar, Id few[4])
{
    bool lists_each = spirv_opcode_of(&gen->spirv, type) == SpvOpTypeVector;
    uint32_t count = lists_each ? spirv_part_count(&gen->spirv, type) : 1;
    Id *parts = count <= 4 ? few : ARENA_ARRAY(gen->arena, Id, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = scalar;
    return (WordList){parts, count};
}

Id repeated_constant(Codegen *gen, Id type, Id scalar)
{
    if (type == type_of(gen, scalar))
        return scalar;
    Id few[4];
    return composite_constant(gen, type, repeated_parts(gen, type, scalar, few), false);
}

bool is_replicated(Codegen *gen, Id type, WordList parts)
{
    /* A vector whose length is an id may have no other way to list its parts. */
    bool is_wanted = unit_has(gen, UNIT_REPLICATED_COMPOSITES) ||
                     spirv_opcode_of(&gen->spirv, type) == SpvOpTypeVectorIdEXT;
    if (!is_wanted || parts.count == 0)
        return false;
    for (uint32_t i = 1; i < parts.count; i++) {
        if (parts.items[i] != parts.items[0])
            return false;
    }
    require(gen, SpvCapabilityReplicatedCompositesEXT, "SPV_EXT_replicated_composites");
    return true;
}

Id composite_constant(Codegen *gen, Id type, WordList parts, bool is_specialized)
{
    SpvOp opcode = is_specialized ? SpvOpSpecConstantComposite : SpvOpConstantComposite;
    if (is_replicated(gen, type, parts)) {
        opcode = is_specialized ? SpvOpSpecConstantCompositeReplicateEXT
                                : SpvOpConstantCompositeReplicateEXT;
        parts.count = 1;
    }
    return is_specialized ? spirv_fresh_global(&gen->spirv, opcode, type, parts)
                          : spirv_global(&gen->spirv, opcode, type, parts);
}

static Id next_constant(Codegen *gen, TypeId type, const Scalar **values)
{
    if (type_is_scalar(type))
        return scalar_constant(gen, type_scalar(type), *(*values)++);
    Id type_id = plain_type(gen, type);
    /* SPIR-V has no constant pointers, so a constant reference is made where it is used. */
    if (type_kind(type) == KIND_REFERENCE) {
        Id address = scalar_constant(gen, SCALAR_UINT64, *(*values)++);
        return spirv_emit(&gen->spirv, SpvOpBitcast, type_id, WORDS(address));
    }
    uint32_t count = type_length(gen->types, type);
    Id few[4];
    Id *parts = count <= COUNT_OF(few) ? few : ARENA_ARRAY(gen->arena, Id, count);
    const Member *members =
        type_is_struct(type) ? type_struct_info(gen->types, type)->members : NULL;
    TypeId element = members ? TYPE_VOID : type_element(gen->types, type);
    for (uint32_t i = 0; i < count; i++) {
        parts[i] = type_is_scalar(element)
                       ? scalar_constant(gen, type_scalar(element), *(*values)++)
                       : next_constant(gen, members ? members[i].type : element, values);
    }
    if (type_contents(gen->types, type) & CONTAINS_REFERENCE)
        return emit_construct(gen, type_id, (WordList){parts, count});
    return composite_constant(gen, type_id, (WordList){parts, count}, false);
}

void require_constant_width(Codegen *gen, TypeId type)
{
    uint32_t contents = type_contents(gen->types, type);
    if (contents & CONTAINS_INT8)
        require(gen, SpvCapabilityInt8, NULL);
    if (contents & CONTAINS_INT16)
        require(gen, SpvCapabilityInt16, NULL);
    if (contents & CONTAINS_FLOAT16)
        require(gen, SpvCapabilityFloat16, NULL);
}

/* Every use of a constant shares its values, so a table is not walked again at each look-up. */
static Id table_constant(Codegen *gen, TypeId type, const Scalar *values)
{
    uint32_t hash = hash_mix(type, (uint32_t)(uintptr_t)values);
    HashProbe probe = hash_index_probe(&gen->table_index, hash);
    for (uint32_t entry; (entry = hash_index_next(&gen->table_index, &probe));) {
        const ConstantTable *table = &gen->tables.items[entry - 1];
        if (table->values == values && table->type == type)
            return table->id;
    }
    ConstantTable table = {.values = values, .type = type};
    table.id = next_constant(gen, type, &values);
    VECTOR_PUSH(gen->arena, &gen->tables, table);
    hash_index_insert(gen->arena, &gen->table_index, hash, gen->tables.count);
    return table.id;
}

Id constant_of(Codegen *gen, TypeId type, const Scalar *values)
{
    enum { SHORTEST_TABLE = 16 };
    if (type == TYPE_INT)
        return int_constant(gen, (int32_t)values->i);
    if (type == TYPE_UINT)
        return uint_constant(gen, (uint32_t)values->u);
    if (type == TYPE_FLOAT)
        return scalar_constant(gen, SCALAR_FLOAT, *values);
    require_constant_width(gen, type);
    if (type_is_array(type) && type_length(gen->types, type) >= SHORTEST_TABLE &&
        !(type_contents(gen->types, type) & CONTAINS_REFERENCE))
        return table_constant(gen, type, values);

    return next_constant(gen, type, &values);
}
