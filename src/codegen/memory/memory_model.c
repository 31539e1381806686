/* Loads and stores, with the operands that alignment and the Vulkan memory model give them. */
#include "codegen/memory/memory.h"
#include "codegen/target/target.h"

static void require_device_scope(Codegen *gen)
{
    if (gen->uses_device_scope && gen->spirv.memory_model == SpvMemoryModelVulkan)
        require(gen, SpvCapabilityVulkanMemoryModelDeviceScope, NULL);
}

/* A scope or semantics that only this model has switches the module to it. */
static void require_vulkan_model(Codegen *gen)
{
    gen->spirv.memory_model = SpvMemoryModelVulkan;
    spirv_capability(&gen->spirv, SpvCapabilityVulkanMemoryModel);
    spirv_extension_before(&gen->spirv, "SPV_KHR_vulkan_memory_model", SPIRV_1_5);
    require_device_scope(gen);
}

void require_scope(Codegen *gen, uint32_t scope)
{
    gen->uses_device_scope |= scope == SpvScopeDevice;
    if (scope == SpvScopeQueueFamily)
        require_vulkan_model(gen);
    require_device_scope(gen);
}

SpvScope default_scope(const Codegen *gen)
{
    return unit_has(gen, UNIT_VULKAN_MEMORY_MODEL) ? SpvScopeQueueFamily : SpvScopeDevice;
}

SpvScope device_scope(Codegen *gen)
{
    require_scope(gen, default_scope(gen));
    return default_scope(gen);
}

void require_semantics(Codegen *gen, uint32_t semantics)
{
    if (semantics & (SpvMemorySemanticsMakeAvailableMask | SpvMemorySemanticsMakeVisibleMask |
                     SpvMemorySemanticsOutputMemoryMask | SpvMemorySemanticsVolatileMask))
        require_vulkan_model(gen);
}

SpvScope memory_scope(Codegen *gen, uint64_t memory)
{
    SpvScope scope = SpvScopeShaderCallKHR;
    if (memory & (QUALIFIER_VOLATILE | QUALIFIER_COHERENT))
        scope = default_scope(gen);
    else if (memory & QUALIFIER_DEVICE_COHERENT)
        scope = SpvScopeDevice;
    else if (memory & QUALIFIER_QUEUE_FAMILY_COHERENT)
        scope = SpvScopeQueueFamily;
    else if (memory & QUALIFIER_WORKGROUP_COHERENT)
        scope = SpvScopeWorkgroup;
    else if (memory & QUALIFIER_SUBGROUP_COHERENT)
        scope = SpvScopeSubgroup;
    require_scope(gen, scope);
    check_memory_scope_for_target(gen, scope, 0);
    return scope;
}

static bool is_shared_storage(SpvStorageClass storage)
{
    return storage == SpvStorageClassUniform || storage == SpvStorageClassWorkgroup ||
           storage == SpvStorageClassStorageBuffer ||
           storage == SpvStorageClassPhysicalStorageBuffer;
}

/* An address has 8 bytes, and is accessed as aligned to them whatever its block says. Without
 * `offsets`, as for what a built-in writes, only the alignment of the scalars is known. */
static uint32_t access_alignment(const Codegen *gen, Id pointer, uint32_t offsets)
{
    enum { ADDRESS_SIZE = 8 };
    Id type = pointee_of(gen, pointer);
    uint32_t alignment = offsets ? offsets & (0 - offsets) : largest_scalar_size(gen, type);
    bool is_address = spirv_opcode_of(&gen->spirv, type) == SpvOpTypePointer;
    return is_address || (alignment < ADDRESS_SIZE && holds_address(gen, type)) ? ADDRESS_SIZE
                                                                                : alignment;
}

uint32_t memory_operands(Codegen *gen, Id pointer, uint64_t memory, uint32_t alignment,
                         bool is_store, uint32_t words[3])
{
    SpvStorageClass storage = spirv_storage_of(&gen->spirv, pointer);
    uint32_t mask = 0;
    uint32_t count = 1;
    if (storage == SpvStorageClassPhysicalStorageBuffer) {
        mask |= SpvMemoryAccessAlignedMask;
        words[count++] = access_alignment(gen, pointer, alignment);
    }
    /* glslang declares what an image's scope needs as soon as the image is loaded. */
    if (unit_has(gen, UNIT_VULKAN_MEMORY_MODEL) && (memory & QUALIFIER_DEVICE_COHERENT))
        memory_scope(gen, memory);
    if (!unit_has(gen, UNIT_VULKAN_MEMORY_MODEL) || storage == SpvStorageClassUniformConstant)
        memory = 0;
    bool is_coherent = memory & (QUALIFIERS_COHERENT | QUALIFIER_VOLATILE);
    if (memory & QUALIFIER_VOLATILE)
        mask |= SpvMemoryAccessVolatileMask;
    if (memory & QUALIFIER_NONTEMPORAL)
        mask |= SpvMemoryAccessNontemporalMask;
    if (is_shared_storage(storage) && (is_coherent || (memory & QUALIFIER_NONPRIVATE)))
        mask |= SpvMemoryAccessNonPrivatePointerMask;
    if (is_shared_storage(storage) && is_coherent) {
        mask |= is_store ? SpvMemoryAccessMakePointerAvailableMask
                         : SpvMemoryAccessMakePointerVisibleMask;
        words[count++] = uint_constant(gen, memory_scope(gen, memory));
    }
    words[0] = mask;
    return mask ? count : 0;
}

static bool has_no_memory_operands(const Codegen *gen)
{
    return SHORT_WAYS && !gen->debug && !unit_has(gen, UNIT_VULKAN_MEMORY_MODEL) &&
           !unit_has(gen, UNIT_PHYSICAL_ADDRESSES);
}

Id emit_load(Codegen *gen, Id pointer, uint64_t memory, uint32_t alignment)
{
    if (gen->unit->dialect.stage == STAGE_MESH)
        check_mesh_load_for_target(gen, pointer);
    if (!alignment && (!memory || has_no_memory_operands(gen)))
        return spirv_emit(&gen->spirv, SpvOpLoad, pointee_of(gen, pointer), WORDS(pointer));
    Id result = spirv_reserve_id(&gen->spirv);
    uint32_t operands[4] = {pointer};
    uint32_t count = 1 + memory_operands(gen, pointer, memory, alignment, false, operands + 1);
    spirv_emit_as(&gen->spirv, result, SpvOpLoad, pointee_of(gen, pointer),
                  (WordList){operands, count});
    return result;
}

void emit_store(Codegen *gen, Id pointer, Id value, uint64_t memory, uint32_t alignment)
{
    uint32_t operands[5] = {pointer, value};
    uint32_t count = 2;
    if ((memory && !has_no_memory_operands(gen)) || unit_has(gen, UNIT_PHYSICAL_ADDRESSES))
        count += memory_operands(gen, pointer, memory, alignment, true, operands + 2);
    spirv_emit_effect(&gen->spirv, SpvOpStore, (WordList){operands, count});
}
