/* The storage class that a variable lies in, and the capabilities that storing it there needs. */
#include "codegen/memory/memory.h"

static SpvStorageClass resource_storage_class(Codegen *gen, TypeId type,
                                              const Qualifiers *qualifiers)
{
    if (qualifiers_have(qualifiers, QUALIFIER_SHADER_RECORD))
        return SpvStorageClassShaderRecordBufferKHR;
    if (qualifiers_have(qualifiers, QUALIFIER_PUSH_CONSTANT))
        return SpvStorageClassPushConstant;
    if (qualifiers->storage == STORAGE_BUFFER && unit_has(gen, UNIT_STORAGE_BUFFER_CLASS)) {
        spirv_extension_before(&gen->spirv, "SPV_KHR_storage_buffer_storage_class", SPIRV_1_3);
        return SpvStorageClassStorageBuffer;
    }
    return type_is_block(gen->types, type) ? SpvStorageClassUniform
                                           : SpvStorageClassUniformConstant;
}

/* SpvStorageClassFunction if the type leaves it to the qualifiers. */
static SpvStorageClass opaque_storage_class(Codegen *gen, TypeId type)
{
    TypeId element = type_without_arrays(gen->types, type);
    if (element == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER))
        return SpvStorageClassAtomicCounter;
    if (type_kind(element) == KIND_HANDLE && type_handle(element) >= HANDLE_RAY_QUERY)
        return SpvStorageClassPrivate;
    if (type_is_image_of(element, IMAGE_ATTACHMENT)) {
        require(gen, SpvCapabilityTileImageColorReadAccessEXT, "SPV_EXT_shader_tile_image");
        return SpvStorageClassTileImageEXT;
    }
    return type_contents(gen->types, element) & CONTAINS_OPAQUE ? SpvStorageClassUniformConstant
                                                                : SpvStorageClassFunction;
}

SpvStorageClass storage_class_of(Codegen *gen, TypeId type, const Qualifiers *qualifiers)
{
    static const uint16_t classes[STORAGE_COUNT] = {
        [STORAGE_LOCAL] = SpvStorageClassFunction,
        [STORAGE_GLOBAL] = SpvStorageClassPrivate,
        [STORAGE_READ_ONLY] = SpvStorageClassFunction,
        [STORAGE_PARAMETER] = SpvStorageClassFunction,
        [STORAGE_IN] = SpvStorageClassInput,
        [STORAGE_OUT] = SpvStorageClassOutput,
        [STORAGE_SHARED] = SpvStorageClassWorkgroup,
        [STORAGE_RAY_PAYLOAD] = SpvStorageClassRayPayloadKHR,
        [STORAGE_RAY_PAYLOAD_IN] = SpvStorageClassIncomingRayPayloadKHR,
        [STORAGE_HIT_ATTRIBUTE] = SpvStorageClassHitAttributeKHR,
        [STORAGE_CALLABLE_DATA] = SpvStorageClassCallableDataKHR,
        [STORAGE_CALLABLE_DATA_IN] = SpvStorageClassIncomingCallableDataKHR,
        [STORAGE_HIT_OBJECT_ATTRIBUTE_NV] = SpvStorageClassHitObjectAttributeNV,
        [STORAGE_HIT_OBJECT_ATTRIBUTE_EXT] = SpvStorageClassHitObjectAttributeEXT,
        [STORAGE_TASK_PAYLOAD] = SpvStorageClassTaskPayloadWorkgroupEXT,
        [STORAGE_TILE_IMAGE] = SpvStorageClassTileImageEXT,
    };
    if (qualifiers_have(qualifiers, QUALIFIER_TILE_ATTACHMENT)) {
        require(gen, SpvCapabilityTileShadingQCOM, "SPV_QCOM_tile_shading");
        return SpvStorageClassTileAttachmentQCOM;
    }
    SpvStorageClass opaque =
        type_is_numeric(type) ? SpvStorageClassFunction : opaque_storage_class(gen, type);
    if (opaque != SpvStorageClassFunction)
        return opaque;
    if (qualifiers->storage == STORAGE_UNIFORM || qualifiers->storage == STORAGE_BUFFER)
        return resource_storage_class(gen, type, qualifiers);
    if (qualifiers->storage == STORAGE_HIT_OBJECT_ATTRIBUTE_NV)
        require(gen, SpvCapabilityShaderInvocationReorderNV, "SPV_NV_shader_invocation_reorder");
    if (qualifiers->storage == STORAGE_HIT_OBJECT_ATTRIBUTE_EXT)
        require(gen, SpvCapabilityShaderInvocationReorderEXT, "SPV_EXT_shader_invocation_reorder");
    if (qualifiers->storage == STORAGE_SPIRV)
        return (SpvStorageClass)qualifiers->spirv->storage_class;
    if (qualifiers->storage == STORAGE_SHARED && type_is_block(gen->types, type))
        require(gen, SpvCapabilityWorkgroupMemoryExplicitLayoutKHR,
                "SPV_KHR_workgroup_memory_explicit_layout");
    return (SpvStorageClass)classes[qualifiers->storage];
}

/* The capability that lets this storage hold 8- or 16-bit values, or NO_CAPABILITY. */
static uint32_t narrow_storage_capability(const Codegen *gen, const Variable *variable,
                                          SpvStorageClass storage, bool is_8_bit)
{
    bool is_buffer = variable->qualifiers.storage == STORAGE_BUFFER;
    switch (storage) {
    case SpvStorageClassInput:
    case SpvStorageClassOutput: return is_8_bit ? NO_CAPABILITY : SpvCapabilityStorageInputOutput16;
    case SpvStorageClassPushConstant:
        return is_8_bit ? SpvCapabilityStoragePushConstant8 : SpvCapabilityStoragePushConstant16;
    case SpvStorageClassUniform:
        if (is_8_bit)
            return SpvCapabilityUniformAndStorageBuffer8BitAccess;
        return is_buffer ? SpvCapabilityStorageBuffer16BitAccess
                         : SpvCapabilityUniformAndStorageBuffer16BitAccess;
    case SpvStorageClassStorageBuffer:
        return is_8_bit ? SpvCapabilityStorageBuffer8BitAccess
                        : SpvCapabilityStorageBuffer16BitAccess;
    case SpvStorageClassWorkgroup:
        if (!type_is_block(gen->types, variable->type))
            return NO_CAPABILITY;
        return is_8_bit ? SpvCapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR
                        : SpvCapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR;
    default: return NO_CAPABILITY;
    }
}

void require_narrow_storage(Codegen *gen, const Variable *variable, SpvStorageClass storage)
{
    static const struct {
        uint32_t contents;
        SpvCapability arithmetic;
        const char *extension;
        uint32_t core_version;
    } widths[] = {
        {CONTAINS_INT8, SpvCapabilityInt8, "SPV_KHR_8bit_storage", SPIRV_1_5},
        {CONTAINS_INT16, SpvCapabilityInt16, "SPV_KHR_16bit_storage", SPIRV_1_3},
        {CONTAINS_FLOAT16, SpvCapabilityFloat16, "SPV_KHR_16bit_storage", SPIRV_1_3},
    };
    uint32_t contents = type_contents(gen->types, variable->type);
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        if (!(contents & widths[i].contents))
            continue;
        uint32_t capability =
            narrow_storage_capability(gen, variable, storage, widths[i].contents == CONTAINS_INT8);
        spirv_capability(&gen->spirv,
                         capability == NO_CAPABILITY ? widths[i].arithmetic : capability);
        if (capability != NO_CAPABILITY && storage != SpvStorageClassWorkgroup)
            spirv_extension_before(&gen->spirv, widths[i].extension, widths[i].core_version);
    }
}
