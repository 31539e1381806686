/* Chooses the type for a placement, and makes arrays, buffer references and handles. */
#include "codegen/types/types.h"
#include "codegen/core/back_calls.h"
#include "codegen/core/debug_hooks.h"
#include "codegen/target/target.h"
#include "types/layout.h"

Id array_length_id(Codegen *gen, const ArraySize *size)
{
    if (size->sizing != SIZE_SPECIALIZED)
        return uint_constant(gen, size->length ? size->length : 1);
    bool was_specializing = gen->is_specializing;
    gen->is_specializing = true;
    Expr use = *size->specialization;
    if (size->location != NO_LOCATION)
        use.location = size->location;
    Id length = emit_value(gen, &use);
    gen->is_specializing = was_specializing;
    return length;
}

/* An array with a stride is never shared, since the stride is a decoration. */
static Id array_type(Codegen *gen, TypeId type, const Placement *placement)
{
    Builder *spirv = &gen->spirv;
    const ArrayType *array = type_array_info(gen->types, type);
    gen->type_depth++;
    Id element = placed_type(gen, array->element, placement);
    gen->type_depth--;
    bool has_stride = placement->packing && !type_is_block(gen->types, type);
    Id id = 0;
    if (array->size.sizing == SIZE_RUNTIME) {
        if (!has_stride) {
            spirv_capability(spirv, SpvCapabilityRuntimeDescriptorArray);
            spirv_extension_before(spirv, "SPV_EXT_descriptor_indexing", SPIRV_1_5);
        }
        id = spirv_fresh_global(spirv, SpvOpTypeRuntimeArray, 0, WORDS(element));
    } else {
        Id length = array_length_id(gen, &array->size);
        gen->has_specialized_arrays |= array->size.sizing == SIZE_SPECIALIZED;
        id = has_stride ? spirv_fresh_global(spirv, SpvOpTypeArray, 0, WORDS(element, length))
                        : spirv_global(spirv, SpvOpTypeArray, 0, WORDS(element, length));
    }
    if (has_stride) {
        MemoryLayout layout = layout_in_memory(gen->types, type, placement->packing,
                                               placement->matrix_order == MATRIX_ROW_MAJOR);
        uint32_t stride = (uint32_t)layout.stride;
        spirv_decorate(spirv, id, WORDS(SpvDecorationArrayStride, stride));
        if (unit_has(gen, UNIT_PHYSICAL_ADDRESSES))
            record_misalignments(gen, id, arena_copy(gen->arena, &stride, sizeof stride));
    }
    return id;
}

static Id reference_type(Codegen *gen, TypeId type, bool is_forward)
{
    Id *pointer = &gen->table_types[type_index(type)].pointer;
    if (!*pointer)
        *pointer = spirv_forward_pointer(&gen->spirv, SpvStorageClassPhysicalStorageBuffer);
    if (!is_forward && spirv_opcode_of(&gen->spirv, *pointer) == SpvOpTypeForwardPointer) {
        /* The block has its own copies of the structs in it. */
        Placement placement = declared_placement(&type_struct_info(gen->types, type)->qualifiers);
        placement.referent = type_referent(type);
        Id block = placed_type(gen, placement.referent, &placement);
        spirv_complete_pointer(&gen->spirv, *pointer, SpvStorageClassPhysicalStorageBuffer, block);
    }
    return *pointer;
}

static Id handle_type(Codegen *gen, Handle handle)
{
    SpvOp opcode = SpvOpTypeAccelerationStructureKHR;
    switch (handle) {
    case HANDLE_ATOMIC_COUNTER:
        require(gen, SpvCapabilityAtomicStorage, NULL);
        return numeric_type(gen, TYPE_UINT);
    case HANDLE_RAY_QUERY:
        require(gen, SpvCapabilityRayQueryKHR, "SPV_KHR_ray_query");
        opcode = SpvOpTypeRayQueryKHR;
        break;
    case HANDLE_HIT_OBJECT_NV:
        require(gen, SpvCapabilityShaderInvocationReorderNV, "SPV_NV_shader_invocation_reorder");
        opcode = SpvOpTypeHitObjectNV;
        break;
    case HANDLE_HIT_OBJECT_EXT:
        require(gen, SpvCapabilityShaderInvocationReorderEXT, "SPV_EXT_shader_invocation_reorder");
        opcode = SpvOpTypeHitObjectEXT;
        break;
    default:
        /* Outside the ray tracing stages it takes ray queries to make the type available. */
        if (!dialect_in(&gen->unit->dialect, IN_RAY_TRACING) &&
            was_requested(gen, GL_EXT_ray_query))
            require(gen, SpvCapabilityRayQueryKHR, "SPV_KHR_ray_query");
        else if (!dialect_in(&gen->unit->dialect, IN_RAY_TRACING) &&
                 !was_requested(gen, GL_NV_displacement_micromap))
            forbid(gen, gen->spirv.origin, DIAG_invalid_for_spirv,
                   "an acceleration structure in a shader that traces no rays",
                   "enable GL_EXT_ray_query");
    }
    return spirv_global(&gen->spirv, opcode, 0, NO_WORDS);
}

Id placed_type(Codegen *gen, TypeId type, const Placement *placement)
{
    switch (type_kind(type)) {
    case KIND_SCALAR:
    case KIND_VECTOR:
    case KIND_MATRIX:
        /* A bool has no size, so memory holds it as a uint. */
        if (placement->packing && type_scalar(type) == SCALAR_BOOL)
            type = type_with_scalar(type, SCALAR_UINT);
        return numeric_type(gen, type);
    case KIND_IMAGE:
        return image_type(gen, type,
                          placement->qualifiers ? (ImageFormat)placement->qualifiers->layout.format
                                                : FORMAT_NONE);
    case KIND_HANDLE: return debug_opaque(gen, handle_type(gen, type_handle(type)), type);
    case KIND_ARRAY: return array_type(gen, type, placement);
    case KIND_STRUCT: return struct_type(gen, type, placement);
    case KIND_REFERENCE: return reference_type(gen, type, placement->is_forward);
    case KIND_PARAMETERIZED:
        return debug_opaque(gen, parameterized_type(gen, type, placement), type);
    case KIND_SPIRV: return debug_opaque(gen, intrinsic_type(gen, type), type);
    default: return spirv_global(&gen->spirv, SpvOpTypeVoid, 0, NO_WORDS);
    }
}

Placement declared_placement(const Qualifiers *qualifiers)
{
    Placement placement = {.qualifiers = qualifiers,
                           .matrix_order = (MatrixOrder)qualifiers->layout.matrix_order};
    if (qualifiers->layout.packing >= PACKING_STD140)
        placement.packing = (Packing)qualifiers->layout.packing;
    return placement;
}

Id declared_type(Codegen *gen, TypeId type, const Qualifiers *qualifiers)
{
    Placement placement = declared_placement(qualifiers);
    return placed_type(gen, type, &placement);
}
