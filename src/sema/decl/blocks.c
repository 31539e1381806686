/* Interface blocks. */
#include "sema/availability.h"
#include "sema/decl/internal.h"
#include "sema/extensions/extensions.h"
#include "sema/io/io.h"
#include "sema/layout/layout.h"
#include "sema/quirks/quirks.h"
#include "sema/types/types.h"
#include "types/backing.h"

TypeId declare_reference_type(Sema *sema, const Qualifiers *qualifiers, Identifier id)
{
    sema->unit->flags |= UNIT_PHYSICAL_ADDRESSES | UNIT_STORAGE_BUFFER_CLASS;
    if (qualifiers->storage != STORAGE_BUFFER)
        forbid_flags(sema, id.location, qualifiers, QUALIFIER_BUFFER_REFERENCE,
                     "anything but a buffer block");
    TypeId earlier = sema_named_type(sema, id.name);
    if (type_kind(earlier) == KIND_REFERENCE &&
        !type_struct_info(sema->types, earlier)->is_complete)
        return type_referent(earlier);
    TypeId block = type_new_struct(sema->types, id.name, id.location, true);
    type_struct_info(sema->types, block)->qualifiers = *qualifiers;
    declare_symbol(sema, id, SYMBOL_TYPE)->type = type_reference_to(block);
    return block;
}

void sema_begin_block(Sema *sema, const WrittenQualifiers *qualifiers, Identifier id)
{
    if (!at_global_scope(sema))
        REPORT(sema, id.location, DIAG_only_at_global_scope, "a block");
    if (qualifiers_have(&qualifiers->own, QUALIFIER_BUFFER_REFERENCE))
        sema->open_reference = declare_reference_type(sema, &qualifiers->own, id);
}

static void check_io_block(Sema *sema, Location location, const Qualifiers *qualifiers)
{
    bool is_input = qualifiers->storage == STORAGE_IN;
    bool is_task_data = qualifiers_have(qualifiers, QUALIFIER_PER_TASK);
    unsigned stages =
        is_input ? IN_TESSELLATION | IN_GEOMETRY | IN_FRAGMENT : IN_PRE_RASTER | IN_MESH;
    if (is_task_data)
        stages = is_input ? IN_MESH : IN_TASK;
    sema_require(sema, location, FEATURE_io_blocks);
    require_stage(sema, location, is_input ? "an input block" : "an output block", stages);
}

static void check_block_storage(Sema *sema, Location location, const Qualifiers *qualifiers)
{
    Storage storage = (Storage)qualifiers->storage;
    if (storage_is_io(storage)) {
        check_io_block(sema, location, qualifiers);
    } else if (storage == STORAGE_UNIFORM) {
        sema_require(sema, location, FEATURE_uniform_blocks);
        uint8_t packing = qualifiers->layout.packing;
        if ((packing ? packing : sema->uniform_defaults.packing) == PACKING_STD430 &&
            !qualifiers_have(qualifiers, QUALIFIER_PUSH_CONSTANT | QUALIFIERS_HEAP_BLOCK))
            sema_require(sema, location, FEATURE_scalar_layout);
    } else if (storage == STORAGE_SHARED) {
        sema_require(sema, location, FEATURE_shared_blocks);
        if (dialect_makes_spirv(sema->dialect) && sema->dialect->target.spirv_version < SPIRV_1_4)
            REPORT(sema, location, DIAG_needs_target, "a shared block", "SPIR-V 1.4 or later");
    } else if (storage < STORAGE_IN) {
        REPORT(sema, location, DIAG_block_without_storage);
    } else if (storage == STORAGE_TILE_IMAGE) {
        REPORT(sema, location, DIAG_qualifier_not_allowed, storage_spelling(storage), "a block");
    }
}

static void check_block_qualifiers(Sema *sema, Location location, Qualifiers *qualifiers)
{
    check_block_storage(sema, location, qualifiers);
    if (qualifiers->precision)
        REPORT(sema, location, DIAG_qualifier_ignored,
               keyword_spelling(ROLE_PRECISION, qualifiers->precision), "a block");
    qualifiers->precision = PRECISION_NONE;

    if (qualifiers->storage != STORAGE_BUFFER && qualifiers->storage != STORAGE_UNIFORM)
        ignore_flags(sema, location, qualifiers, QUALIFIERS_MEMORY, "this block");

    forbid_layout_values(sema, location, &qualifiers->layout, LAYOUT_BIT(OFFSET), "a block");
    if (qualifiers->storage != STORAGE_OUT)
        ignore_layout_value(sema, location, &qualifiers->layout, LAYOUT_XFB_OFFSET,
                            "anything but an output");
    if (qualifiers_have(qualifiers, QUALIFIER_BUFFER_REFERENCE))
        ignore_layout_value(sema, location, &qualifiers->layout, LAYOUT_BANK, "a buffer reference");
}

/* Fills in the packing, matrix order, stream and feedback buffer that the block does not name. */
static void inherit_block_defaults(Sema *sema, Location location, Qualifiers *qualifiers)
{
    const uint64_t tightly_packed =
        QUALIFIER_PUSH_CONSTANT | QUALIFIER_SHADER_RECORD | QUALIFIER_PER_TASK;
    Layout layout = {0};
    if (qualifiers->storage == STORAGE_UNIFORM)
        layout = sema->uniform_defaults;
    else if (qualifiers->storage == STORAGE_BUFFER)
        layout = sema->buffer_defaults;
    else if (qualifiers->storage == STORAGE_SHARED)
        layout = sema->shared_defaults;
    else if (!qualifiers_have(qualifiers, QUALIFIER_PER_TASK))
        forbid_memory_layout(sema, location, &qualifiers->layout, "this block");
    if (qualifiers_have(qualifiers, tightly_packed))
        layout.packing = PACKING_STD430;
    if (qualifiers->layout.packing || qualifiers_have(qualifiers, tightly_packed))
        qualifiers->flags |= QUALIFIER_NAMED_PACKING;
    merge_layout(&layout, &qualifiers->layout);
    if (qualifiers_have(qualifiers, QUALIFIERS_HEAP_BLOCK))
        layout.packing = PACKING_SCALAR;
    qualifiers->layout = layout;
    inherit_output_defaults(sema, location, qualifiers);
}

static void check_same_as_block(Sema *sema, const Member *member, const Layout *block,
                                LayoutValue which)
{
    const Layout *own = &member->qualifiers.layout;
    if (layout_has(own, which) && own->values[which] != block->values[which])
        forbid_layout_values(sema, member->location, own, 1U << which,
                             "a member of a block that has another");
}

static void inherit_from_block(Sema *sema, Member *member, const Qualifiers *block)
{
    const uint32_t inherited = LAYOUT_BIT(STREAM) | LAYOUT_BIT(XFB_BUFFER) | LAYOUT_BIT(ALIGN);
    Qualifiers *qualifiers = &member->qualifiers;
    check_same_as_block(sema, member, &block->layout, LAYOUT_STREAM);
    check_same_as_block(sema, member, &block->layout, LAYOUT_XFB_BUFFER);
    Layout *layout = &qualifiers->layout;
    inherit_layout_values(layout, &block->layout, inherited);
    if (!layout->matrix_order)
        layout->matrix_order = block->layout.matrix_order;
    if (!layout->packing)
        layout->packing = block->layout.packing;
    if (!qualifiers_have(block, QUALIFIER_BUFFER_TYPE))
        qualifiers->flags |=
            block->flags & (QUALIFIERS_MEMORY | QUALIFIERS_MESH | QUALIFIER_NAMED_PACKING);
    if (layout_has(layout, LAYOUT_XFB_STRIDE))
        set_feedback_stride(sema, member->location, layout->values[LAYOUT_XFB_BUFFER],
                            layout->values[LAYOUT_XFB_STRIDE]);
}

static void check_member_array(Sema *sema, const Member *member, Storage storage, bool is_last)
{
    require_sized_elements(sema, member->location, member->type);
    if (!type_is_unsized_array(sema->types, member->type))
        return;
    if (is_last && storage == STORAGE_BUFFER)
        type_array_info(sema->types, member->type)->size.sizing = SIZE_RUNTIME;
    else if (is_es(sema) && !is_reserved_prefix(member->name))
        require_sized(sema, member->location, member->type);
}

/* Outside a heap block. */
static void check_member_type(Sema *sema, const Member *member, Storage storage, bool is_last)
{
    TypeId element = type_without_arrays(sema->types, member->type);
    if (contains(sema, element, CONTAINS_BUFFER_TYPE))
        REPORT(sema, member->location, DIAG_only_in_heap_block, "a buffer type");
    else if (contains(sema, element,
                      has_extension(sema, GL_ARB_bindless_texture)
                          ? CONTAINS_OPAQUE & ~CONTAINS_IMAGE
                          : CONTAINS_OPAQUE))
        REPORT(sema, member->location, DIAG_opaque_member, spell(sema, member->type));
    forbid_inline_reference(sema, member);
    forbid_layout_values(sema, member->location, &member->qualifiers.layout,
                         LAYOUT_BIT(DESCRIPTOR_SIZE), "anything but a heap block's member");
    if (type_is_array(member->type))
        check_member_array(sema, member, storage, is_last);
}

static void check_member_qualifiers(Sema *sema, Member *member, const Qualifiers *block)
{
    Qualifiers *qualifiers = &member->qualifiers;
    Storage storage = (Storage)block->storage;
    if (qualifiers->storage && qualifiers->storage != storage &&
        !contains(sema, member->type, CONTAINS_BUFFER_TYPE))
        REPORT(sema, member->location, DIAG_qualifier_not_allowed,
               storage_spelling((Storage)qualifiers->storage),
               "a member of a block of another storage");
    qualifiers->storage = (uint8_t)storage;
    if (!storage_is_io(storage)) {
        forbid_flags(sema, member->location, qualifiers,
                     QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY, "a member of this block");
    } else if (!is_reserved_prefix(member->name) && !qualifiers_have(block, QUALIFIER_PER_TASK)) {
        if (!qualifiers_have(block, QUALIFIER_PATCH))
            forbid_flags(sema, member->location, qualifiers, QUALIFIER_PATCH,
                         "a member of a block that is not 'patch'");
        Qualifiers combined = *qualifiers;
        combined.flags |= block->flags & QUALIFIERS_PER_VERTEX;
        check_interface_member(sema, member->location, &combined, member->type);
    }
    if (storage == STORAGE_IN && in_stage(sema, IN_FRAGMENT))
        ignore_flags(sema, member->location, qualifiers, QUALIFIER_PER_VIEW | QUALIFIER_PER_TASK,
                     "a fragment input");
    forbid_flags(sema, member->location, qualifiers, QUALIFIER_NONUNIFORM, "a member");
    check_invariant(sema, member->location, qualifiers);
}

static void check_member(Sema *sema, Member *member, const Qualifiers *block, bool is_last)
{
    const Qualifiers *qualifiers = &member->qualifiers;
    Storage storage = (Storage)block->storage;
    check_member_qualifiers(sema, member, block);
    if (contains(sema, member->type, CONTAINS_COOPERATIVE | CONTAINS_TENSOR_ADDRESSING))
        REPORT(sema, member->location, DIAG_cooperative_in_memory, spell(sema, member->type),
               "in a block");
    if (contains(sema, member->type, CONTAINS_SUB_BYTE) && !storage_is_io(storage))
        REPORT(sema, member->location, DIAG_sub_byte_in_memory, spell(sema, member->type),
               "in a block");
    if (((qualifiers->flags | block->flags) & QUALIFIER_PER_VIEW) && in_stage(sema, IN_MESH))
        size_view_dimension(sema, member->location, member->type);
    if (qualifiers_have(block, QUALIFIERS_HEAP_BLOCK))
        check_heap_member(sema, member, block, is_last);
    else
        check_member_type(sema, member, storage, is_last);
    /* No variable's indices could size it. */
    if (!is_last && qualifiers_have(block, QUALIFIER_BUFFER_REFERENCE) && !is_es(sema) &&
        type_is_unsized_array(sema->types, member->type))
        require_sized(sema, member->location, member->type);
    check_member_layout(sema, member);
    inherit_from_block(sema, member, block);
}

/* Blocks of different storages may share a name. Nothing else may have it. */
static void declare_block_name(Sema *sema, Identifier id, Storage storage)
{
    Symbol *symbol = word_of(sema, id.name)->symbol;
    check_name_is_unreserved(sema, id);
    if (quirk_shares_instance_name(sema, symbol, storage))
        return;
    if (!symbol || symbol->kind != SYMBOL_BLOCK_NAME || ((symbol->storages >> storage) & 1U))
        symbol = declare_symbol(sema, id, SYMBOL_BLOCK_NAME);
    symbol->storages |= 1U << storage;
}

static void declare_instance(Sema *sema, Variable *variable, Members members)
{
    for (uint32_t i = 0; i < members.count; i++)
        check_name_is_unreserved(sema,
                                 (Identifier){members.items[i].name, members.items[i].location});
    if (variable->name) {
        Identifier id = {variable->name, variable->location};
        check_name_is_unreserved(sema, id);
        declare_symbol(sema, id, SYMBOL_VARIABLE)->variable = variable;
        return;
    }
    for (uint32_t i = 0; i < members.count; i++) {
        Identifier id = {members.items[i].name, members.items[i].location};
        /* A clash is the block's fault: an instance name would mend it. */
        Symbol *symbol =
            declare_symbol(sema, (Identifier){id.name, variable->location}, SYMBOL_MEMBER);
        symbol->id = id;
        symbol->variable = variable;
        symbol->member = i;
    }
}

static void check_block_array(Sema *sema, const Variable *variable, Members members)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    check_declared_array(sema, variable);
    forbid_flags(sema, variable->location, qualifiers, QUALIFIER_PUSH_CONSTANT, "an array");
    if (qualifiers->storage == STORAGE_SHARED)
        REPORT(sema, variable->location, DIAG_qualifier_not_allowed, "shared",
               "an array of blocks");
    TypeId type = variable->type;
    if (qualifiers_are_arrayed_io(qualifiers, sema->dialect->stage))
        type = type_element(sema->types, type);
    if (is_es(sema) && type_is_array(type) && type_is_array(type_element(sema->types, type)))
        REPORT(sema, variable->location, DIAG_not_in_language, "an array of arrays of blocks",
               "ESSL");
    /* Each element would need locations of its own. A per-vertex array takes none. */
    if (type_is_array(type) && members.count)
        forbid_layout_values(sema, variable->location, &members.items[0].qualifiers.layout,
                             LAYOUT_BIT(LOCATION), "the members of an array of blocks");
}

static void declare_block_variable(Sema *sema, TypeId block, Members members,
                                   const Declarator *instance, Location start)
{
    Location location = type_struct_info(sema->types, block)->location;
    TypeId type = sema_array_type(sema, instance->id.location, block, &instance->sizes);
    Variable *variable = variable_new(sema->compilation, instance->id.name, type, location);
    variable->qualifiers = type_struct_info(sema->types, block)->qualifiers;
    variable->is_declared = true;
    variable->block_start = start;
    if (type_is_array(type))
        check_block_array(sema, variable, members);
    declare_arrayed_io(sema, variable);
    check_variable_layout(sema, variable);
    check_required_layouts(sema, variable, start);
    if (mentions_heap(&variable->qualifiers))
        declare_heap_variable(sema, variable);
    declare_instance(sema, variable, members);
    list_global(sema, variable);
}

/* Checks a block and its members, and returns its qualifiers with all defaults filled in. */
static Qualifiers check_block(Sema *sema, const WrittenQualifiers *written, Location location,
                              Members members)
{
    const uint64_t of_members =
        QUALIFIERS_INTERPOLATION | QUALIFIER_CENTROID | QUALIFIER_SAMPLE | QUALIFIER_INVARIANT;
    WrittenQualifiers allowed = *written;
    forbid_flags(sema, location, &written->own, of_members, "a block");
    allowed.own.flags &= ~of_members;
    Qualifiers qualifiers;
    qualify_global(sema, &allowed, &qualifiers);
    check_block_qualifiers(sema, location, &qualifiers);
    forbid_modes(sema, location, &written->modes, "a block");
    inherit_block_defaults(sema, location, &qualifiers);
    for (uint32_t i = 0; i < members.count; i++)
        check_member(sema, &members.items[i], &qualifiers, i + 1 == members.count);
    return qualifiers;
}

static void complete_block(Sema *sema, TypeId block, Location location, Qualifiers *qualifiers,
                           Members members)
{
    assign_member_locations(sema, location, qualifiers, members);
    assign_feedback_offsets(sema, qualifiers, members);
    complete_members(sema, block, members);
    /* Only the driver knows how large a descriptor is. */
    if (!qualifiers_have(qualifiers, QUALIFIERS_HEAP_BLOCK) ||
        !contains(sema, block, CONTAINS_OPAQUE))
        assign_member_offsets(sema, qualifiers, members);
    type_struct_info(sema->types, block)->qualifiers = *qualifiers;
}

/* This one definition may stand in a member list. */
void sema_begin_inline_reference(Sema *sema)
{
    sema->member_list_depth--;
    sema->unit->flags |= UNIT_PHYSICAL_ADDRESSES | UNIT_STORAGE_BUFFER_CLASS;
}

void sema_end_inline_reference(Sema *sema, WrittenType *type, Members members)
{
    Qualifiers qualifiers = check_block(sema, &type->qualifiers, type->location, members);
    if (qualifiers.storage != STORAGE_BUFFER)
        forbid_flags(sema, type->location, &qualifiers, QUALIFIER_BUFFER_REFERENCE,
                     "anything but a buffer block");
    const Name *unnamed = name_intern_string(sema->compilation->names, "");
    TypeId block = type_new_struct(sema->types, unnamed, type->location, true);
    complete_block(sema, block, type->location, &qualifiers, members);
    if (sema->index)
        note_members(sema, (Identifier){0}, block, members);
    type->type = type_reference_to(block);
    type->qualifiers = (WrittenQualifiers){.location = type->qualifiers.location};
}

void sema_end_block(Sema *sema, const WrittenQualifiers *written, Identifier id, Members members,
                    const Declarator *instance)
{
    sema->member_list_depth--;
    WrittenQualifiers backed = *written;
    backing_apply(&sema->dialect->target, id.name, &backed.own);
    Qualifiers qualifiers = check_block(sema, &backed, id.location, members);
    if (qualifiers_have(&qualifiers, QUALIFIER_PASSTHROUGH))
        sema->unit->flags |= UNIT_GEOMETRY_PASSTHROUGH;
    if (is_reserved_prefix(id.name) &&
        (!has_extension(sema, GL_EXT_spirv_intrinsics) || name_is(id.name, "gl_PerVertex"))) {
        redeclare_builtin_block(sema, &qualifiers, id, members, instance);
        return;
    }
    bool is_reference = qualifiers_have(&qualifiers, QUALIFIER_BUFFER_REFERENCE);
    TypeId block = is_reference ? sema->open_reference
                                : type_new_struct(sema->types, id.name, id.location, true);
    complete_block(sema, block, id.location, &qualifiers, members);
    if (sema->index)
        note_members(sema, id, block, members);
    if (qualifiers_have(&qualifiers, QUALIFIER_BUFFER_TYPE)) {
        declare_buffer_type(sema, id, block, instance);
        return;
    }
    if (!is_reference)
        declare_block_name(sema, id, (Storage)qualifiers.storage);
    if (!is_reference || instance->id.name)
        declare_block_variable(sema, block, members, instance, written->location);
}
