/* The heaps' variables, and pointers into them. */
#include "codegen/memory/heaps.h"
#include "codegen/core/back_calls.h"

Id untyped_pointer_type(Codegen *gen, SpvStorageClass storage)
{
    require(gen, SpvCapabilityUntypedPointersKHR, "SPV_KHR_untyped_pointers");
    return spirv_global(&gen->spirv, SpvOpTypeUntypedPointerKHR, 0, WORDS(storage));
}

static Heaps *heaps_of(Codegen *gen)
{
    if (!gen->heaps) {
        gen->heaps = ARENA_NEW(gen->arena, Heaps);
        gen->heaps->variable_types = ARENA_ARRAY(gen->arena, Id, gen->compilation->variable_count);
        gen->heaps->structs = ARENA_ARRAY(gen->arena, HeapStruct, gen->types->entries.count);
    }
    return gen->heaps;
}

/* The entry point lists the heaps before all other variables. */
static void list_in_interface(Codegen *gen, Id heap)
{
    uint32_t place = gen->heaps->resources && gen->heaps->samplers;
    VECTOR_PUSH(gen->arena, &gen->interface, heap);
    Id *listed = gen->interface.items;
    for (uint32_t i = gen->interface.count - 1; i > place; i--)
        listed[i] = listed[i - 1];
    listed[place] = heap;
}

Id declare_heap(Codegen *gen, const Variable *variable)
{
    Builder *spirv = &gen->spirv;
    bool is_sampler =
        qualifiers_have(&variable->qualifiers, QUALIFIER_SAMPLER_HEAP) ||
        type_is_image_of(type_without_arrays(gen->types, variable->type), IMAGE_SAMPLER);
    Id *heap = is_sampler ? &heaps_of(gen)->samplers : &heaps_of(gen)->resources;
    if (*heap)
        return *heap;
    require(gen, SpvCapabilityDescriptorHeapEXT, "SPV_EXT_descriptor_heap");
    Id type = untyped_pointer_type(gen, SpvStorageClassUniformConstant);
    *heap = spirv_fresh_global(spirv, SpvOpUntypedVariableKHR, type,
                               WORDS(SpvStorageClassUniformConstant));
    spirv_name(spirv, *heap, is_sampler ? "sampler_heap" : "resource_heap");
    spirv_decorate(spirv, *heap,
                   WORDS(SpvDecorationBuiltIn,
                         is_sampler ? SpvBuiltInSamplerHeapEXT : SpvBuiltInResourceHeapEXT));
    if (targets_spirv(gen, SPIRV_1_4))
        list_in_interface(gen, *heap);
    return *heap;
}

void access_heap(Codegen *gen, Access *access, const Variable *variable)
{
    Id heap = variable_id(gen, variable);
    Id *type = &gen->heaps->variable_types[variable->index];
    if (!*type)
        *type = heap_variable_type(gen, variable);
    HeapPath *path = ARENA_NEW(gen->arena, HeapPath);
    path->type = *type;
    if (variable->heap_offset)
        path->offset = emit_value(gen, variable->heap_offset);
    *access = (Access){.base = heap,
                       .reached_type = *type,
                       .memory = variable->qualifiers.flags & QUALIFIERS_MEMORY,
                       .heap = path};
    if (is_wrapped_in_heap(gen, variable))
        access_part(gen, access, int_constant(gen, 0), 0);
}

Id heap_buffer_type(Codegen *gen, TypeId type)
{
    if (!type_is_block(gen->types, type))
        return 0;
    TypeId block = type_without_arrays(gen->types, type);
    Qualifiers qualifiers = type_struct_info(gen->types, block)->qualifiers;
    /* A buffer type's memory qualifiers are those of its instances. */
    if (qualifiers_have(&qualifiers, QUALIFIER_BUFFER_TYPE))
        qualifiers.flags &= ~QUALIFIERS_MEMORY;
    return declared_type(gen, block, &qualifiers);
}

void enter_heap_buffer(Codegen *gen, Access *access, TypeId block)
{
    HeapPath *path = arena_copy(gen->arena, access->heap, sizeof *path);
    path->buffer = block;
    path->indices = access->indices;
    path->flags = access->memory;
    access->heap = path;
    access->indices = (Words){0};
    access->reached_type = heap_buffer_type(gen, block);
    access->pointer = 0;
}

static Id byte_array_type(Codegen *gen)
{
    if (!gen->heaps->bytes) {
        require(gen, SpvCapabilityInt8, NULL);
        Id byte = numeric_type(gen, TYPE_SCALAR(SCALAR_UINT8));
        gen->heaps->bytes = spirv_fresh_global(&gen->spirv, SpvOpTypeRuntimeArray, 0, WORDS(byte));
        spirv_decorate(&gen->spirv, gen->heaps->bytes, WORDS(SpvDecorationArrayStride, 1));
    }
    return gen->heaps->bytes;
}

/* A block computes each constant shift once. */
static Id shifted_heap(Codegen *gen, Id heap, Id offset)
{
    Builder *spirv = &gen->spirv;
    Heaps *heaps = gen->heaps;
    if (heaps->shifted.count && heaps->shifted.items[0].block != spirv->block)
        heaps->shifted.count = 0;
    for (uint32_t i = 0; i < heaps->shifted.count; i++) {
        if (heaps->shifted.items[i].heap == heap && heaps->shifted.items[i].offset == offset)
            return heaps->shifted.items[i].pointer;
    }
    ShiftedHeap shifted = {spirv->block, heap, offset, spirv_reserve_id(spirv)};
    Id bytes = byte_array_type(gen);
    spirv_emit_as(spirv, shifted.pointer, SpvOpUntypedAccessChainKHR, type_of(gen, heap),
                  WORDS(bytes, heap, offset));
    if (spirv_is_constant(spirv, offset))
        VECTOR_PUSH(gen->arena, &heaps->shifted, shifted);
    return shifted.pointer;
}

/* As in an `Access`, the first of `indices` stands for the base. */
static Id emit_chain_from(Codegen *gen, SpvOp opcode, Id type, WordList head, Words indices)
{
    Words operands = {0};
    words_append(gen->arena, &operands, head.items, head.count);
    if (indices.count)
        words_append(gen->arena, &operands, indices.items + 1, indices.count - 1);
    return spirv_emit(&gen->spirv, opcode, type, WORDS_OF(operands));
}

static Id emit_buffer_pointer(Codegen *gen, const HeapPath *path, Id descriptor)
{
    SpvStorageClass storage = heap_buffer_storage(gen, path->buffer);
    Id block = heap_buffer_type(gen, path->buffer);
    Id type = spirv_pointer_type(&gen->spirv, storage, block);
    Id pointer = spirv_emit(&gen->spirv, SpvOpBufferPointerEXT, type, WORDS(descriptor));
    if (storage == SpvStorageClassStorageBuffer)
        decorate_memory(gen, pointer, NO_MEMBER,
                        path->flags & (QUALIFIER_READONLY | QUALIFIER_WRITEONLY));
    return pointer;
}

Id emit_heap_pointer(Codegen *gen, const Access *access)
{
    const HeapPath *path = access->heap;
    Id base = path->offset ? shifted_heap(gen, access->base, path->offset) : access->base;
    Id pointer =
        emit_chain_from(gen, SpvOpUntypedAccessChainKHR, type_of(gen, base),
                        WORDS(path->type, base), path->buffer ? path->indices : access->indices);
    if (!path->buffer) {
        while (gen->untyped_pointees.count <= pointer)
            VECTOR_PUSH(gen->arena, &gen->untyped_pointees, 0);
        gen->untyped_pointees.items[pointer] = access->reached_type;
        return pointer;
    }
    pointer = emit_buffer_pointer(gen, path, pointer);
    if (access->indices.count == 0)
        return pointer;
    Id type = spirv_pointer_type(&gen->spirv, spirv_storage_of(&gen->spirv, pointer),
                                 access->reached_type);
    return emit_chain_from(gen, SpvOpAccessChain, type, WORDS(pointer), access->indices);
}
