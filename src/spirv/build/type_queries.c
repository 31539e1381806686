/* Questions about the types and constants that have been built. */
#include "spirv/build/builder.h"

Id spirv_pointer_type(Builder *builder, SpvStorageClass storage, Id pointee)
{
    Id pointer = builder->ids.items[pointee].pointer;
    if (pointer && spirv_operands_of(builder, pointer).items[0] == (uint32_t)storage)
        return pointer;
    pointer = spirv_type(builder, SpvOpTypePointer, storage, pointee);
    if (builder->ids.items[pointee].is_global)
        builder->ids.items[pointee].pointer = pointer;
    return pointer;
}

SpvStorageClass spirv_storage_of(const Builder *builder, Id pointer)
{
    return (SpvStorageClass)spirv_operands_of(builder, spirv_type_of(builder, pointer)).items[0];
}

uint32_t spirv_part_count(const Builder *builder, Id type)
{
    WordList operands = spirv_operands_of(builder, type);
    switch (spirv_opcode_of(builder, type)) {
    case SpvOpTypeVector:
    case SpvOpTypeMatrix: return operands.items[1];
    case SpvOpTypeStruct: return operands.count;
    case SpvOpTypeArray:
    case SpvOpTypeVectorIdEXT: {
        /* A specialized length counts as its default, where it has one. */
        SpvOp length = spirv_opcode_of(builder, operands.items[1]);
        bool has_value = length == SpvOpConstant || length == SpvOpSpecConstant;
        return has_value ? spirv_operands_of(builder, operands.items[1]).items[0] : 1;
    }
    default: return 1;
    }
}

bool spirv_has_element_type(SpvOp opcode)
{
    switch (opcode) {
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypeVectorIdEXT:
    case SpvOpTypeCooperativeMatrixKHR:
    case SpvOpTypeCooperativeMatrixNV: return true;
    default: return false;
    }
}

Id spirv_scalar_type(const Builder *builder, Id type)
{
    while (spirv_has_element_type(spirv_opcode_of(builder, type)))
        type = spirv_operands_of(builder, type).items[0];
    return type;
}

bool spirv_type_contains(const Builder *builder, Id type, SpvOp scalar, uint32_t width)
{
    type = spirv_scalar_type(builder, type);
    WordList operands = spirv_operands_of(builder, type);
    if (spirv_opcode_of(builder, type) != SpvOpTypeStruct)
        return spirv_opcode_of(builder, type) == scalar &&
               (width == 0 || operands.items[0] == width);
    for (uint32_t i = 0; i < operands.count; i++) {
        bool repeats = i > 0 && operands.items[i] == operands.items[i - 1];
        if (!repeats && spirv_type_contains(builder, operands.items[i], scalar, width))
            return true;
    }
    return false;
}

bool spirv_is_spec_constant(const Builder *builder, Id id)
{
    SpvOp opcode = spirv_opcode_of(builder, id);
    return (opcode >= SpvOpSpecConstantTrue && opcode <= SpvOpSpecConstantOp) ||
           opcode == SpvOpSpecConstantCompositeReplicateEXT;
}

bool spirv_is_constant(const Builder *builder, Id id)
{
    SpvOp opcode = spirv_opcode_of(builder, id);
    return (opcode >= SpvOpConstantTrue && opcode <= SpvOpConstantNull) ||
           opcode == SpvOpConstantCompositeReplicateEXT || spirv_is_spec_constant(builder, id);
}
