/* Resources that differ between invocations. Vulkan wants a capability for each kind of them, and
 * NonUniform on the operand through which one is accessed. */
#include "codegen/expr/kinds.h"

static uint32_t image_indexing_capability(TypeId image, bool is_nonuniform)
{
    bool is_storage = image_class(image) == IMAGE_STORAGE;
    if (image_class(image) == IMAGE_SUBPASS)
        return is_nonuniform ? SpvCapabilityInputAttachmentArrayNonUniformIndexing
                             : SpvCapabilityInputAttachmentArrayDynamicIndexing;
    if (image_dim(image) == DIM_BUFFER && is_storage)
        return is_nonuniform ? SpvCapabilityStorageTexelBufferArrayNonUniformIndexing
                             : SpvCapabilityStorageTexelBufferArrayDynamicIndexing;
    if (image_dim(image) == DIM_BUFFER)
        return is_nonuniform ? SpvCapabilityUniformTexelBufferArrayNonUniformIndexing
                             : SpvCapabilityUniformTexelBufferArrayDynamicIndexing;
    if (!is_nonuniform)
        return NO_CAPABILITY;
    return is_storage ? SpvCapabilityStorageImageArrayNonUniformIndexing
                      : SpvCapabilitySampledImageArrayNonUniformIndexing;
}

static uint32_t indexing_capability(const TypeTable *types, TypeId element, bool is_nonuniform)
{
    if (type_kind(element) == KIND_IMAGE)
        return image_indexing_capability(element, is_nonuniform);
    if (is_nonuniform && type_is_family(types, element, FAMILY_TENSOR))
        return SpvCapabilityStorageTensorArrayNonUniformIndexingARM;
    if (!is_nonuniform || !type_is_block(types, element))
        return NO_CAPABILITY;
    switch (type_struct_info(types, element)->qualifiers.storage) {
    case STORAGE_BUFFER: return SpvCapabilityStorageBufferArrayNonUniformIndexing;
    case STORAGE_UNIFORM: return SpvCapabilityUniformBufferArrayNonUniformIndexing;
    default: return NO_CAPABILITY;
    }
}

void require_descriptor_indexing(Codegen *gen, TypeId type, bool is_nonuniform)
{
    uint32_t capability =
        indexing_capability(gen->types, type_without_arrays(gen->types, type), is_nonuniform);
    if (capability != NO_CAPABILITY) {
        spirv_capability(&gen->spirv, capability);
        spirv_extension_before(&gen->spirv, "SPV_EXT_descriptor_indexing", SPIRV_1_5);
    }
}

/* Whether an index, here or in a caller, can make it one of several resources. */
static bool is_chosen_at_run_time(const Expr *resource)
{
    switch (resource->kind) {
    case EXPR_VARIABLE:
        return resource->variable->qualifiers.storage != STORAGE_UNIFORM &&
               resource->variable->qualifiers.storage != STORAGE_BUFFER;
    case EXPR_INDEX:
        return !expr_is_constant(resource->right) || is_chosen_at_run_time(resource->left);
    case EXPR_CONSTRUCT: /* of a texture and a sampler */
        return is_chosen_at_run_time(resource->arguments[0]) ||
               is_chosen_at_run_time(resource->arguments[1]);
    case EXPR_COMMA: return is_chosen_at_run_time(resource->right);
    case EXPR_UNARY:
    case EXPR_MEMBER: return is_chosen_at_run_time(resource->operand);
    default: return false;
    }
}

static bool is_resource(const Codegen *gen, TypeId type)
{
    return type_is_block(gen->types, type) || (type_contents(gen->types, type) & CONTAINS_OPAQUE);
}

void emit_resource(Codegen *gen, const Expr *expr, Access *access)
{
    if (expr->kind != EXPR_UNARY || !is_resource(gen, expr->type)) {
        emit_access(gen, expr, access);
        return;
    }
    emit_resource(gen, expr->operand, access);
    if (is_chosen_at_run_time(expr->operand)) {
        require_descriptor_indexing(gen, expr->type, true);
        access->is_nonuniform = access->has_nonuniform_descriptor = true;
    }
}

void emit_nonuniform(Codegen *gen, const Expr *expr, Access *access)
{
    TypeId type = expr->type;
    /* Only a single handle is a value that can be copied. */
    if (is_resource(gen, type) && (type_is_array(type) || type_is_struct(type))) {
        emit_resource(gen, expr, access);
        return;
    }
    Id value = emit_value(gen, expr->operand);
    if (is_resource(gen, type) && is_chosen_at_run_time(expr->operand))
        require_descriptor_indexing(gen, type, true);
    Id copy = spirv_emit(&gen->spirv, SpvOpCopyObject, type_of(gen, value), WORDS(value));
    access_value(gen, access, mark(gen, copy, traits_of(expr)));
}
