/* Struct and block types, with their names and decorations. */
#include "codegen/core/back_calls.h"
#include "codegen/core/debug_hooks.h"
#include "codegen/quirks/quirks.h"
#include "codegen/target/target.h"
#include "codegen/types/types.h"
#include "types/layout.h"
#include "types/member_layout.h"

/* Places a member after `*end`, unless its block has already given it an offset. */
static uint32_t place_member(const Codegen *gen, const Member *member, Packing packing,
                             bool row_major, uint64_t *end)
{
    const Layout *declared = &member->qualifiers.layout;
    if (layout_has(declared, LAYOUT_OFFSET))
        return declared->values[LAYOUT_OFFSET];
    return (uint32_t)layout_place_member(gen->types, member, packing, row_major, end);
}

void record_misalignments(Codegen *gen, Id type, const uint32_t *of_parts)
{
    while (gen->misalignments.count <= type)
        VECTOR_PUSH(gen->arena, &gen->misalignments, NULL);
    gen->misalignments.items[type] = of_parts;
}

uint32_t part_misalignment(const Codegen *gen, Id type, uint32_t member)
{
    SpvOp kind = spirv_opcode_of(&gen->spirv, type);
    if (kind == SpvOpTypeVector || kind == SpvOpTypeVectorIdEXT)
        return (spirv_operands_of(&gen->spirv, part_type(gen, type, 0)).items[0] + 7) / 8;
    const uint32_t *of_parts =
        type < gen->misalignments.count ? gen->misalignments.items[type] : NULL;
    if (!of_parts)
        return 0;
    return of_parts[kind == SpvOpTypeStruct ? member : 0];
}

Placement member_placement(const Codegen *gen, const Member *member, const Placement *outer)
{
    MatrixOrder own = (MatrixOrder)member->qualifiers.layout.matrix_order;
    return (Placement){
        .packing = outer->packing,
        .lent_packing = outer->lent_packing,
        .matrix_order = own ? own : outer->matrix_order,
        .qualifiers = &member->qualifiers,
        .inherited = placement_flags(outer) & ~QUALIFIERS_LAYOUT,
        .referent = outer->referent,
        .is_forward = type_kind(type_without_arrays(gen->types, member->type)) == KIND_REFERENCE,
    };
}

uint32_t decorate_matrix(Codegen *gen, Id id, int32_t index, const Member *member,
                         const Placement *placement)
{
    TypeId matrix = type_without_arrays(gen->types, member->type);
    bool row_major = placement->matrix_order == MATRIX_ROW_MAJOR;
    if (!type_is_matrix(matrix))
        return 0;
    if (placement->matrix_order)
        spirv_decorate_member(&gen->spirv, id, index,
                              WORDS(row_major ? SpvDecorationRowMajor : SpvDecorationColMajor));
    if (!placement->packing)
        return 0;
    uint32_t stride =
        (uint32_t)layout_in_memory(gen->types, matrix, placement->packing, row_major).stride;
    spirv_decorate_member(&gen->spirv, id, index, WORDS(SpvDecorationMatrixStride, stride));
    return stride;
}

static void decorate_block_member(Codegen *gen, Id id, int32_t index, const Qualifiers *qualifiers,
                                  uint64_t flags)
{
    const Layout *layout = &qualifiers->layout;
    if (qualifiers->storage == STORAGE_IN || qualifiers->storage == STORAGE_OUT)
        decorate_interpolation(gen, id, index, flags);
    if (qualifiers->storage == STORAGE_BUFFER)
        decorate_memory(gen, id, index, flags);
    decorate_layout_value(gen, id, index, layout, LAYOUT_LOCATION, SpvDecorationLocation);
    decorate_layout_value(gen, id, index, layout, LAYOUT_COMPONENT, SpvDecorationComponent);
    decorate_layout_value(gen, id, index, layout, LAYOUT_XFB_OFFSET, SpvDecorationOffset);
    decorate_builtin(gen, id, index, qualifiers);
    if (qualifiers_have(qualifiers, QUALIFIER_PASSTHROUGH)) {
        require(gen, SpvCapabilityGeometryShaderPassthroughNV,
                "SPV_NV_geometry_shader_passthrough");
        spirv_decorate_member(&gen->spirv, id, index, WORDS(SpvDecorationPassthroughNV));
    }
}

static void decorate_members(Codegen *gen, Id id, const StructType *info, const Placement *outer)
{
    Builder *spirv = &gen->spirv;
    uint64_t end = 0;
    int32_t index = 0;
    uint32_t *misalignments = ARENA_ARRAY(gen->arena, uint32_t, info->member_count);
    if (unit_has(gen, UNIT_PHYSICAL_ADDRESSES))
        record_misalignments(gen, id, misalignments);
    for (uint32_t i = 0; i < info->member_count; i++) {
        const Member *member = &info->members[i];
        if (is_omitted_member(gen, member))
            continue;
        Placement placement = member_placement(gen, member, outer);
        uint64_t flags = placement_flags(&placement);
        spirv_member_name(spirv, id, (uint32_t)index, member->name);
        if (is_relaxed(member->qualifiers.precision))
            spirv_decorate_member(spirv, id, index, WORDS(SpvDecorationRelaxedPrecision));
        misalignments[i] = decorate_matrix(gen, id, index, member, &placement);
        if (flags & QUALIFIER_INVARIANT)
            spirv_decorate_member(spirv, id, index, WORDS(SpvDecorationInvariant));
        if (outer->packing) {
            uint32_t offset = place_member(gen, member, outer->packing,
                                           outer->matrix_order == MATRIX_ROW_MAJOR, &end);
            spirv_decorate_member(spirv, id, index, WORDS(SpvDecorationOffset, offset));
            misalignments[i] |= offset;
        }
        if (info->is_block)
            decorate_block_member(gen, id, index, &member->qualifiers, flags);
        decorate_intrinsically(gen, id, index, &member->qualifiers);
        index++;
    }
}

static void decorate_block(Codegen *gen, Id id, const Qualifiers *qualifiers)
{
    bool is_legacy_buffer =
        qualifiers->storage == STORAGE_BUFFER && !unit_has(gen, UNIT_STORAGE_BUFFER_CLASS) &&
        !qualifiers_have(qualifiers, QUALIFIER_DESCRIPTOR_HEAP | QUALIFIER_BUFFER_TYPE);
    spirv_decorate(&gen->spirv, id,
                   WORDS(is_legacy_buffer ? SpvDecorationBufferBlock : SpvDecorationBlock));
    /* Only GLSL that was read for no target has these. */
    Packing packing = (Packing)qualifiers->layout.packing;
    if (packing == PACKING_SHARED || packing == PACKING_PACKED)
        spirv_decorate(
            &gen->spirv, id,
            WORDS(packing == PACKING_SHARED ? SpvDecorationGLSLShared : SpvDecorationGLSLPacked));
    decorate_layout_value(gen, id, NO_MEMBER, &qualifiers->layout, LAYOUT_BANK,
                          SpvDecorationBankNV);
    decorate_hit_object_record(gen, id, qualifiers->flags);
}

Id member_type(Codegen *gen, const StructType *info, uint32_t member, const Placement *outer,
               Words *forwarded)
{
    TypeId type = info->members[member].type;
    Placement inner = member_placement(gen, &info->members[member], outer);
    if (inner.is_forward &&
        !gen->table_types[type_index(type_without_arrays(gen->types, type))].pointer)
        VECTOR_PUSH(gen->arena, forwarded, member);
    return placed_type(gen, type, &inner);
}

static Id make_struct(Codegen *gen, const StructType *info, const Placement *placement,
                      Words *forwarded)
{
    Words members = {0};
    for (uint32_t i = 0; i < info->member_count; i++) {
        if (is_omitted_member(gen, &info->members[i]))
            continue;
        Id member = member_type(gen, info, i, placement, forwarded);
        VECTOR_PUSH(gen->arena, &members, member);
        if (gen->debug)
            debug_member_type(gen, &info->members[i], placement);
    }
    Id id = spirv_fresh_global(&gen->spirv, SpvOpTypeStruct, 0, WORDS_OF(members));
    if (gen->debug)
        debug_struct_type(gen, id, info, placement);
    quirk_offer_as_result_pair(gen, id);
    spirv_source_name(&gen->spirv, id, info->name);
    /* In this order they need no sorting. */
    if (info->is_block)
        decorate_block(gen, id, placement->qualifiers ? placement->qualifiers : &info->qualifiers);
    decorate_members(gen, id, info, placement);
    if (gen->types->packs_like_hlsl && placement->packing == PACKING_STD140)
        check_hlsl_offsets_for_target(gen, info, placement);
    return id;
}

void complete_references(Codegen *gen, const StructType *info, const Placement *outer,
                         Words forwarded)
{
    for (uint32_t i = 0; i < forwarded.count && may_follow_references(gen); i++) {
        const Member *member = &info->members[forwarded.items[i]];
        Placement inner = member_placement(gen, member, outer);
        inner.is_forward = false;
        placed_type(gen, member->type, &inner);
    }
}

/* A struct has a variant for each buffer reference that holds it. */
static uint32_t hash_variant(const StructVariant *variant)
{
    return hash_mix(hash_mix(0, variant->type), variant->referent);
}

/* The latest that is alike, or 0. */
static Id find_variant(const Codegen *gen, const StructVariant *wanted)
{
    uint32_t latest = 0;
    HashProbe probe = hash_index_probe(&gen->struct_variant_index, hash_variant(wanted));
    for (uint32_t entry; (entry = hash_index_next(&gen->struct_variant_index, &probe));) {
        const StructVariant *known = &gen->struct_variants.items[entry - 1];
        if (entry > latest && known->type == wanted->type && known->packing == wanted->packing &&
            known->named_packing == wanted->named_packing &&
            known->has_lent_order == wanted->has_lent_order &&
            known->matrix_order == wanted->matrix_order && known->referent == wanted->referent)
            latest = entry;
    }
    return latest ? gen->struct_variants.items[latest - 1].id : 0;
}

Id struct_type(Codegen *gen, TypeId type, const Placement *placement)
{
    const StructType *info = type_struct_info(gen->types, type);
    /* Invariance is a decoration of the members, so an invariant struct is a type of its own. */
    bool is_shared = !(placement_flags(placement) & QUALIFIER_INVARIANT);
    StructVariant variant = quirk_struct_variant(info, placement);
    variant.type = type;
    Id known = is_shared ? find_variant(gen, &variant) : 0;
    if (known)
        return known;
    Words forwarded = {0};
    gen->type_depth++;
    Id id = make_struct(gen, info, placement, &forwarded);
    if (is_shared) {
        variant.id = id;
        VECTOR_PUSH(gen->arena, &gen->struct_variants, variant);
        hash_index_insert(gen->arena, &gen->struct_variant_index, hash_variant(&variant),
                          gen->struct_variants.count);
    }
    complete_references(gen, info, placement, forwarded);
    gen->type_depth--;
    return id;
}

Id result_pair_type(Codegen *gen, Id first, Id second)
{
    Id id = spirv_find_global(&gen->spirv, SpvOpTypeStruct, 0, WORDS(first, second));
    if (!id) {
        id = spirv_global(&gen->spirv, SpvOpTypeStruct, 0, WORDS(first, second));
        spirv_name(&gen->spirv, id, "ResType");
    }
    return id;
}
