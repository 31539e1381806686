/* Declarations that live in a descriptor heap: arrays of descriptors, and heap blocks. */
#include "sema/expr/expr.h"
#include "sema/extensions/extensions.h"
#include "sema/names/names.h"
#include "sema/nodes.h"
#include "sema/types/types.h"

/* A member or element, at constant indices, of something that the shader cannot write. */
static bool is_read_only_value(const Sema *sema, const Expr *value)
{
    if (expr_is_constant(value))
        return true;
    bool is_readonly = expr_memory_qualifiers(sema->types, value) & QUALIFIER_READONLY;
    for (; expr_access_base(value); value = expr_access_base(value)) {
        bool is_writable = value->kind == EXPR_MEMBER && !is_readonly &&
                           expr_member(sema->types, value)->qualifiers.storage == STORAGE_BUFFER;
        if (is_writable || (value->kind == EXPR_INDEX && !expr_is_constant(value->right)))
            return false;
    }
    if (value->kind != EXPR_VARIABLE || value->variable->heap_offset)
        return false;
    const Qualifiers *root = &value->variable->qualifiers;
    return is_readonly || root->storage == STORAGE_UNIFORM || root->storage == STORAGE_IN;
}

void add_heap_offset(Sema *sema, Layout *layout, Expr *value)
{
    if (expr_is_error(value))
        return;
    if (!type_is_integer_scalar(value->type) || !is_read_only_value(sema, value) ||
        (expr_is_folded(value) && value->constant.values[0].u > UINT32_MAX)) {
        fail_on(sema, value, value->location, DIAG_invalid_heap_offset);
        return;
    }
    if (expr_is_folded(value))
        value = convert_components(sema, value, SCALAR_UINT);
    layout_set(layout, LAYOUT_HEAP_OFFSET, sema->unit->heap_offsets.count);
    VECTOR_PUSH(sema->arena, &sema->unit->heap_offsets, value);
}

/* Why a heap cannot hold this, or NULL. */
static const char *descriptor_fault(TypeId element, uint64_t heap)
{
    if (type_is_image_of(element, IMAGE_COMBINED))
        return "declare a texture and a sampler, and combine them where they are used";
    if (type_kind(element) == KIND_HANDLE && type_handle(element) != HANDLE_ACCELERATION_STRUCTURE)
        return "it is no descriptor";
    bool is_sampler = type_is_image_of(element, IMAGE_SAMPLER);
    if (is_sampler && (heap & QUALIFIER_RESOURCE_HEAP))
        return "samplers belong in a 'samplerheap' block";
    if (!is_sampler && (heap & QUALIFIER_SAMPLER_HEAP))
        return "resources belong in a 'resourceheap' block";
    return NULL;
}

static void check_descriptor_array(Sema *sema, const Variable *variable)
{
    TypeId element = type_without_arrays(sema->types, variable->type);
    bool is_descriptor = type_is_block(sema->types, element) ||
                         (!type_is_struct(element) && contains(sema, element, CONTAINS_OPAQUE));
    const char *fault = descriptor_fault(element, 0);
    if (!is_descriptor || !storage_is_resource(variable->qualifiers.storage))
        fault = "only opaque uniforms and uniform or buffer blocks can be";
    else if (!fault && !type_is_array(variable->type))
        fault = "it must be an array";
    if (fault)
        REPORT(sema, variable->location, DIAG_invalid_heap_type, spell(sema, variable->type),
               fault);
    /* Its length is the heap's, whatever indices the shader uses. */
    else if (type_is_unsized_array(sema->types, variable->type))
        type_array_info(sema->types, variable->type)->indexed_dynamically = true;
}

static void check_heap_block(Sema *sema, const Variable *variable)
{
    if (!type_is_block(sema->types, variable->type) || type_is_array(variable->type))
        forbid_flags(sema, variable->location, &variable->qualifiers, QUALIFIERS_HEAP_BLOCK,
                     "anything but a single block");
    forbid_flags(sema, variable->location, &variable->qualifiers, QUALIFIER_DESCRIPTOR_HEAP,
                 "a heap block");
}

/* `check_heap_member` has seen the block's own members. Returns whether the rest are right. */
static bool check_nested_descriptors(Sema *sema, TypeId type, const Variable *heap)
{
    const StructType *info = type_struct_info(sema->types, type);
    for (uint32_t i = 0; i < info->member_count; i++) {
        TypeId element = type_without_arrays(sema->types, info->members[i].type);
        if (!contains(sema, element, CONTAINS_OPAQUE) || type_is_buffer_type(sema->types, element))
            continue;
        const char *fault =
            type_is_struct(element) ? NULL : descriptor_fault(element, heap->qualifiers.flags);
        if (fault)
            REPORT(sema, heap->location, DIAG_invalid_heap_type, spell(sema, element), fault);
        if (fault || (type_is_struct(element) && !check_nested_descriptors(sema, element, heap)))
            return false;
    }
    return true;
}

void declare_heap_variable(Sema *sema, Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Layout *layout = &qualifiers->layout;
    Location location = variable->location;
    forbid_flags(sema, location, qualifiers, QUALIFIER_BUFFER_TYPE, "a variable");
    forbid_layout_values(sema, location, layout, LAYOUT_BIT(DESCRIPTOR_SIZE),
                         "anything but a heap block's member");
    if (!qualifiers_have(qualifiers, QUALIFIER_DESCRIPTOR_HEAP))
        forbid_layout_values(sema, location, layout, LAYOUT_BIT(DESCRIPTOR_STRIDE),
                             "a declaration without 'descriptor_heap'");
    if (!qualifiers_have(qualifiers, QUALIFIERS_HEAP)) {
        forbid_layout_values(sema, location, layout, LAYOUT_BIT(HEAP_OFFSET),
                             "something that is in no heap");
        return;
    }
    forbid_flags(sema, location, qualifiers, QUALIFIER_PUSH_CONSTANT | QUALIFIER_SHADER_RECORD,
                 "something in a heap");
    if (qualifiers_have(qualifiers, QUALIFIERS_HEAP_BLOCK))
        check_heap_block(sema, variable);
    else if (!contains(sema, variable->type, CONTAINS_ERROR))
        check_descriptor_array(sema, variable);
    /* After an error, a block may have more members than can be walked. */
    if (qualifiers_have(qualifiers, QUALIFIERS_HEAP_BLOCK) && type_is_struct(variable->type) &&
        sema->diagnostics->error_count == 0)
        check_nested_descriptors(sema, variable->type, variable);
    if (!layout_has(layout, LAYOUT_HEAP_OFFSET))
        return;
    Expr *offset = sema->unit->heap_offsets.items[layout->values[LAYOUT_HEAP_OFFSET]];
    if (!expr_is_folded(offset) || offset->constant.values[0].u != 0)
        variable->heap_offset = offset;
}

void check_heap_member(Sema *sema, Member *member, const Qualifiers *block, bool is_last)
{
    TypeId element = type_without_arrays(sema->types, member->type);
    bool is_descriptor = type_is_buffer_type(sema->types, element) ||
                         (!type_is_struct(element) && contains(sema, element, CONTAINS_OPAQUE));
    const char *fault = is_descriptor ? descriptor_fault(element, block->flags) : NULL;
    if (fault)
        REPORT(sema, member->location, DIAG_invalid_heap_type, spell(sema, element), fault);
    const Layout *layout = &member->qualifiers.layout;
    if (layout_has(layout, LAYOUT_DESCRIPTOR_SIZE) && layout->values[LAYOUT_DESCRIPTOR_SIZE] == 0)
        REPORT(sema, member->location, DIAG_layout_value_out_of_range, "descriptor_size", 1U,
               (unsigned)INT32_MAX);
    if (!is_descriptor)
        forbid_layout_values(sema, member->location, layout, LAYOUT_BIT(DESCRIPTOR_SIZE),
                             "a member that is no descriptor");
    require_sized_elements(sema, member->location, member->type);
    if (is_last && type_is_unsized_array(sema->types, member->type))
        type_array_info(sema->types, member->type)->size.sizing = SIZE_RUNTIME;
    else
        require_sized(sema, member->location, member->type);
}

void forbid_inline_reference(Sema *sema, const Member *member)
{
    TypeId element = type_without_arrays(sema->types, member->type);
    if (type_kind(element) == KIND_REFERENCE &&
        type_struct_info(sema->types, element)->name->length == 0)
        REPORT(sema, member->location, DIAG_only_in_heap_block, "a buffer reference's definition");
}

void declare_buffer_type(Sema *sema, Identifier id, TypeId block, const Declarator *instance)
{
    static const char where[] = "a buffer type";
    StructType *info = type_struct_info(sema->types, block);
    const Qualifiers *qualifiers = &info->qualifiers;
    if (instance->id.name || !storage_is_resource(qualifiers->storage))
        forbid_flags(sema, id.location, qualifiers, QUALIFIER_BUFFER_TYPE,
                     "anything but a uniform or buffer block without an instance name");
    forbid_flags(sema, id.location, qualifiers,
                 QUALIFIERS_HEAP | QUALIFIER_PUSH_CONSTANT | QUALIFIER_BUFFER_REFERENCE, where);
    forbid_layout_values(sema, id.location, &qualifiers->layout, HEAP_LAYOUTS, where);
    info->contents = CONTAINS_BUFFER_TYPE | CONTAINS_OTHER_HANDLE;
    check_name_is_unreserved(sema, id);
    declare_symbol(sema, id, SYMBOL_TYPE)->type = block;
}

uint64_t buffer_type_memory(const Sema *sema, TypeId type)
{
    TypeId element = type_without_arrays(sema->types, type);
    if (!type_is_buffer_type(sema->types, element))
        return 0;
    return type_struct_info(sema->types, element)->qualifiers.flags & QUALIFIERS_MEMORY;
}
