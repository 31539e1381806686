/* Follows an `Access`: loads from it, stores to it, or turns it into a pointer. */
#include "codegen/memory/heaps.h"
#include "codegen/quirks/quirks.h"
#include "codegen/target/target.h"

void access_value(const Codegen *gen, Access *access, Id value)
{
    *access = (Access){0};
    access->base = value;
    access->is_value = true;
    access->reached_type = type_of(gen, value);
}

void access_pointer(const Codegen *gen, Access *access, Id pointer)
{
    *access = (Access){0};
    access->base = pointer;
    access->reached_type = pointee_of(gen, pointer);
}

static void track_alignment(const Codegen *gen, Access *access, Id index, uint32_t member)
{
    const Builder *spirv = &gen->spirv;
    uint32_t step = part_misalignment(gen, access->reached_type, member);
    bool is_known_element = spirv_opcode_of(spirv, access->reached_type) != SpvOpTypeStruct &&
                            spirv_opcode_of(spirv, index) == SpvOpConstant;
    access->alignment |= step;
    access->steps |= step;
    access->offsets |= is_known_element ? step * spirv_operands_of(spirv, index).items[0] : step;
}

/* `indices` starts with the base, so that it is the operand list of the final instruction. */
void access_part(Codegen *gen, Access *access, Id index, uint32_t member)
{
    if (access->referent)
        track_alignment(gen, access, index, member);
    if (access->indices.count == 0) {
        enum { USUAL_OPERANDS = 6 };
        access->indices =
            (Words){arena_allocate(gen->arena, USUAL_OPERANDS * sizeof(Id)), 1, USUAL_OPERANDS};
        access->indices.items[0] = access->base;
    }
    VECTOR_PUSH(gen->arena, &access->indices, index);
    access->reached_type = part_type(gen, access->reached_type, member);
    access->pointer = 0;
}

static bool is_identity(Swizzle swizzle, uint32_t size)
{
    for (unsigned i = 0; i < swizzle.count; i++) {
        if (swizzle.components[i] != i)
            return false;
    }
    return swizzle.count == size;
}

void access_swizzle(Codegen *gen, Access *access, Swizzle swizzle)
{
    for (unsigned i = 0; access->swizzle.count && i < swizzle.count; i++)
        swizzle.components[i] = access->swizzle.components[swizzle.components[i]];
    /* glslang aligns even a swizzle of the whole vector like one component. */
    if (access->referent)
        access->alignment |= part_misalignment(gen, access->reached_type, 0);
    bool is_whole = is_identity(swizzle, spirv_part_count(&gen->spirv, access->reached_type));
    access->swizzle = is_whole ? (Swizzle){0} : swizzle;
}

Id access_result_type(Codegen *gen, const Access *access)
{
    if (!access->swizzle.count && !access->component)
        return access->reached_type;
    Id scalar = part_type(gen, access->reached_type, 0);
    Id swizzled = access->swizzle.count ? vector_type(gen, scalar, access->swizzle.count) : scalar;
    return access->component ? scalar : swizzled;
}

static void step_into_component(Codegen *gen, Access *access, Id index)
{
    access_part(gen, access, index, 0);
    access->swizzle.count = 0;
    access->component = 0;
}

static void absorb_single_swizzle(Codegen *gen, Access *access)
{
    if (access->swizzle.count == 1)
        step_into_component(gen, access, uint_constant(gen, access->swizzle.components[0]));
}

/* v.zyx[i] is v[uvec3(2, 1, 0)[i]]. */
static Id unswizzled_component(Codegen *gen, const Access *access)
{
    if (!access->swizzle.count)
        return access->component;
    Id parts[4];
    for (unsigned i = 0; i < access->swizzle.count; i++)
        parts[i] = uint_constant(gen, access->swizzle.components[i]);
    Id type = numeric_type(gen, TYPE_VECTOR(SCALAR_UINT, access->swizzle.count));
    Id map = composite_constant(gen, type, (WordList){parts, access->swizzle.count}, false);
    return spirv_emit(&gen->spirv, SpvOpVectorExtractDynamic, part_type(gen, type, 0),
                      WORDS(map, access->component));
}

/* Only the block's own alignment can be less than that of a scalar in it. */
static void check_alignment(Codegen *gen, const Access *access)
{
    if (!access->referent || gen->table_types[type_index(access->referent)].is_misaligned)
        return;
    const StructType *block = type_struct_info(gen->types, access->referent);
    uint32_t size = largest_scalar_size(gen, access->reached_type);
    if (size > reference_alignment(block) && !holds_address(gen, access->reached_type)) {
        diag_report(gen->compilation->diagnostics, block->location,
                    DIAG_reference_alignment_too_small, reference_alignment(block), size);
        gen->table_types[type_index(access->referent)].is_misaligned = true;
    }
}

Id access_to_pointer(Codegen *gen, Access *access)
{
    Builder *spirv = &gen->spirv;
    absorb_single_swizzle(gen, access);
    if (access->component)
        step_into_component(gen, access, unswizzled_component(gen, access));
    if (access->pointer)
        return access->pointer;
    if (access->heap) {
        access->pointer = emit_heap_pointer(gen, access);
    } else if (access->indices.count) {
        Id type =
            spirv_pointer_type(spirv, spirv_storage_of(spirv, access->base), access->reached_type);
        access->pointer = spirv_emit(spirv, SpvOpAccessChain, type, WORDS_OF(access->indices));
    } else {
        access->pointer = access->base;
    }
    return access->pointer;
}

Id access_to_operand(Codegen *gen, Access *access)
{
    return mark_nonuniform(gen, access_to_pointer(gen, access), access->has_nonuniform_descriptor);
}

/* An assignment's value still has the layout of what was assigned. */
static void drop_layout(Codegen *gen, Access *access)
{
    const Builder *spirv = &gen->spirv;
    Id type = plain_type(gen, access->assigned);
    access->base = emit_relayout(gen, access->base, type);
    for (uint32_t i = 1; i < access->indices.count; i++) {
        bool is_member = spirv_opcode_of(spirv, type) == SpvOpTypeStruct;
        Id index = access->indices.items[i];
        type = part_type(gen, type, is_member ? spirv_operands_of(spirv, index).items[0] : 0);
    }
    access->reached_type = type;
}

/* Only a variable can be indexed at run time, so the value is put in one. From SPIR-V 1.5 on, that
 * may have no layout. */
static void spill(Codegen *gen, Access *access)
{
    Builder *spirv = &gen->spirv;
    if (access->assigned && targets_spirv(gen, SPIRV_1_5))
        drop_layout(gen, access);
    Id type = type_of(gen, access->base);
    Id variable = 0;
    if (targets_spirv(gen, SPIRV_1_4) && spirv_is_constant(spirv, access->base)) {
        variable = spirv_variable(spirv, SpvStorageClassFunction, type, access->base);
        spirv_name(spirv, variable, "indexable");
        spirv_decorate(spirv, variable, WORDS(SpvDecorationNonWritable));
    } else {
        variable = temporary_variable(gen, type, "indexable", false);
        emit_store(gen, variable, access->base, 0, 0);
    }
    access->base = access->indices.items[0] = variable;
    access->is_value = false;
}

static Id extract(Codegen *gen, Access *access, bool relaxed)
{
    absorb_single_swizzle(gen, access);
    uint32_t count = access->indices.count;
    if (count == 0)
        return access->base;
    uint32_t *operands = arena_copy(gen->arena, access->indices.items, count * sizeof *operands);
    for (uint32_t i = 1; i < count; i++) {
        if (spirv_opcode_of(&gen->spirv, operands[i]) != SpvOpConstant) {
            spill(gen, access);
            return mark_relaxed(gen, emit_load(gen, access_to_pointer(gen, access), 0, 0), relaxed);
        }
        operands[i] = spirv_operands_of(&gen->spirv, operands[i]).items[0];
    }
    Id value = emit_selection(gen, SpvOpCompositeExtract, access->reached_type,
                              (WordList){operands, count});
    return mark_relaxed(gen, value, relaxed);
}

/* Bools come out of memory as uints; an array of them is converted element by element. */
static Id restore_bools(Codegen *gen, Id value, TypeId type)
{
    Id plain = plain_type(gen, type);
    if (!type_is_array(type) || plain == type_of(gen, value) ||
        needs_copy_loop(gen, type_of(gen, value), plain))
        return emit_relayout(gen, value, plain);
    if (!may_take_apart(gen, type_of(gen, value), PARTS_REBUILT))
        return spirv_emit(&gen->spirv, SpvOpUndef, plain, NO_WORDS);
    uint32_t count = spirv_part_count(&gen->spirv, type_of(gen, value));
    Id *parts = ARENA_ARRAY(gen->arena, Id, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = restore_bools(gen, emit_extract(gen, value, i), type_element(gen->types, type));
    return emit_construct(gen, plain, (WordList){parts, count});
}

Id access_load_stored(Codegen *gen, Access *access)
{
    Id pointer = mark_nonuniform(gen, access_to_pointer(gen, access), access->is_nonuniform);
    check_alignment(gen, access);
    return emit_load(gen, pointer, access->memory, access->alignment);
}

NOT_INLINED static Id load_inverted(Codegen *gen, const Access *position, const Expr *expr)
{
    Access stored = *position;
    stored.holds_y_inverted = false;
    return negate_y(gen, position, access_load(gen, &stored, expr));
}

NOT_INLINED static Id load_any(Codegen *gen, Access *access, const Expr *expr)
{
    if (access->holds_y_inverted)
        return load_inverted(gen, access, expr);
    bool relaxed = is_relaxed(expr->precision);
    bool is_nonuniform = (expr->flags & EXPR_IS_NONUNIFORM) != 0;
    Id result_type = access_result_type(gen, access);
    Id value = 0;
    if (access->is_value) {
        value = extract(gen, access, relaxed);
    } else {
        value = mark_relaxed(gen, access_load_stored(gen, access), relaxed);
        mark_nonuniform(gen, value, is_nonuniform);
    }
    if (access->swizzle.count)
        value = mark_relaxed(gen, emit_shuffle(gen, value, access->swizzle), relaxed);
    if (access->component) {
        value = spirv_emit(&gen->spirv, SpvOpVectorExtractDynamic, result_type,
                           WORDS(value, access->component));
        mark_relaxed(gen, value, relaxed);
    }
    if (access->swizzle.count || access->component)
        mark_nonuniform(gen, value, is_nonuniform);
    TypeId element = type_without_arrays(gen->types, expr->type);
    if (type_has_components(gen->types, element) && type_scalar(element) == SCALAR_BOOL)
        value = restore_bools(gen, value, expr->type);
    return value;
}

Id access_load(Codegen *gen, Access *access, const Expr *expr)
{
    if (!SHORT_WAYS || access->swizzle.count || access->component || access->holds_y_inverted ||
        !type_is_numeric(expr->type) || type_scalar(expr->type) == SCALAR_BOOL ||
        (expr->flags & EXPR_IS_NONUNIFORM))
        return load_any(gen, access, expr);
    if (!access->is_value)
        return mark_relaxed(gen, access_load_stored(gen, access), is_relaxed(expr->precision));
    return access->indices.count ? load_any(gen, access, expr) : access->base;
}

/* One at a time, so that another invocation may be writing the other components. */
static void store_components(Codegen *gen, const Access *vector, Id value)
{
    for (unsigned i = 0; i < vector->swizzle.count; i++) {
        Access component = *vector;
        step_into_component(gen, &component, uint_constant(gen, vector->swizzle.components[i]));
        Id pointer =
            mark_nonuniform(gen, access_to_pointer(gen, &component), vector->is_nonuniform);
        emit_store(gen, pointer, emit_extract(gen, value, i), component.memory,
                   component.alignment);
    }
}

static Id permute_for_store(Codegen *gen, Id pointer, Id value, const Access *access)
{
    Swizzle swizzle = access->swizzle;
    Id old = emit_load(gen, pointer, access->memory, access->alignment);
    uint32_t operands[6] = {old, value};
    for (uint32_t i = 0; i < swizzle.count; i++)
        operands[2 + swizzle.components[i]] = swizzle.count + i;
    return spirv_emit(&gen->spirv, SpvOpVectorShuffle, type_of(gen, old),
                      (WordList){operands, 2U + swizzle.count});
}

/* Between layouts that no single instruction converts. */
static void store_parts(Codegen *gen, const Access *whole, Id pointer, Id value)
{
    if (!may_take_apart(gen, type_of(gen, value), PARTS_STORED))
        return;
    uint32_t count = spirv_part_count(&gen->spirv, type_of(gen, value));
    for (uint32_t i = 0; i < count; i++) {
        Id part = emit_extract(gen, value, i);
        Access target;
        access_pointer(gen, &target, pointer);
        target.has_nonuniform_descriptor = whole->has_nonuniform_descriptor;
        target.is_nonuniform = whole->has_nonuniform_parts || whole->has_nonuniform_descriptor;
        /* An element has the qualifiers of its array, but a member has its own. */
        target.has_nonuniform_parts =
            target.is_nonuniform &&
            spirv_opcode_of(&gen->spirv, type_of(gen, value)) == SpvOpTypeArray;
        target.memory = whole->memory;
        target.referent = whole->referent;
        target.offsets = whole->offsets;
        access_part(gen, &target, int_constant(gen, (int32_t)i), i);
        quirk_align_by_steps(gen, &target);
        access_store(gen, &target, part);
    }
}

/* Vulkan does not let an EXT mesh shader read its outputs. */
static bool is_write_only(const Codegen *gen, const Access *access)
{
    return gen->unit->dialect.stage == STAGE_MESH && was_requested(gen, GL_EXT_mesh_shader) &&
           spirv_storage_of(&gen->spirv, access->base) == SpvStorageClassOutput;
}

NOT_INLINED static void store_inverted(Codegen *gen, const Access *position, Id value)
{
    Access stored = *position;
    stored.holds_y_inverted = false;
    access_store(gen, &stored, negate_y(gen, position, value));
}

void access_store(Codegen *gen, Access *access, Id value)
{
    if (access->holds_y_inverted) {
        store_inverted(gen, access, value);
        return;
    }
    Builder *spirv = &gen->spirv;
    Id type = access_result_type(gen, access);
    SpvOp kind = spirv_opcode_of(spirv, type);
    if (type != type_of(gen, value) && (kind == SpvOpTypeStruct || kind == SpvOpTypeArray)) {
        if (needs_copy_loop(gen, type_of(gen, value), type)) {
            store_in_loops(gen, access, value);
            return;
        }
        Id pointer = access_to_pointer(gen, access);
        if (!can_copy_logically(gen, type_of(gen, value), type)) {
            store_parts(gen, access, pointer, value);
            return;
        }
    }
    value = emit_relayout(gen, value, type);
    check_alignment(gen, access);
    if (access->swizzle.count > 1 && !access->component &&
        (access->swizzle.count < spirv_part_count(spirv, access->reached_type) ||
         is_write_only(gen, access))) {
        store_components(gen, access, value);
        return;
    }
    Id pointer = mark_nonuniform(gen, access_to_pointer(gen, access), access->is_nonuniform);
    if (access->swizzle.count)
        value = permute_for_store(gen, pointer, value, access);
    emit_store(gen, pointer, value, access->memory, access->alignment);
}
