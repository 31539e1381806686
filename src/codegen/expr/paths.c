/* Builds an `Access` from a variable and the members, indices and swizzles after it. */
#include "codegen/expr/kinds.h"
#include "codegen/memory/heaps.h"
#include "codegen/quirks/quirks.h"
#include "codegen/target/target.h"
#include "lower/lower.h"

/* gl_SubGroupEqMaskARB and its like are the first two words of a uvec4. */
static Id load_ballot_mask(Codegen *gen, Id variable)
{
    Id wide = numeric_type(gen, TYPE_SCALAR(SCALAR_UINT64));
    return emit_low_64_bits(gen, emit_load(gen, variable, 0, 0), wide);
}

static Id load_transposed(Codegen *gen, Id variable, TypeId type)
{
    Id result = numeric_type(gen, type);
    Id stored = emit_load(gen, variable, 0, 0);
    return spirv_emit(&gen->spirv, SpvOpTranspose, result, WORDS(stored));
}

/* What a variable's memory operands follow from. */
static uint64_t memory_of(const Codegen *gen, const Qualifiers *qualifiers, uint32_t builtin_flags)
{
    uint64_t memory = qualifiers->flags & QUALIFIERS_MEMORY;
    if ((builtin_flags & BUILTIN_VOLATILE_FROM_1_6) && targets_spirv(gen, SPIRV_1_6))
        memory |= QUALIFIER_VOLATILE;
    if (qualifiers->storage == STORAGE_SHARED)
        memory |= QUALIFIER_WORKGROUP_COHERENT;
    return memory;
}

static bool holds_y_inverted(const Codegen *gen, const Qualifiers *qualifiers)
{
    return unit_has(gen, UNIT_HOLDS_Y_INVERTED) && is_position_output(qualifiers);
}

NOT_INLINED static void emit_any_variable(Codegen *gen, const Expr *expr, Access *access)
{
    const Qualifiers *qualifiers = &expr->variable->qualifiers;
    if (qualifiers->builtin || qualifiers->storage == STORAGE_RAY_PAYLOAD)
        check_use_for_target(gen, expr->location, qualifiers);
    if (qualifiers_have(qualifiers, QUALIFIERS_HEAP)) {
        access_heap(gen, access, expr->variable);
        return;
    }
    bool is_first_use = !gen->variables[expr->variable->index];
    Id id = variable_id(gen, expr->variable);
    /* A built-in without a precision is declared with the one that its first use gives it. */
    mark_relaxed(gen, id, is_first_use && is_relaxed(expr->precision));
    uint32_t builtin_flags = qualifiers->builtin ? qualifiers->builtin->flags : 0;
    if (builtin_flags & BUILTIN_BALLOT_MASK) {
        access_value(gen, access, load_ballot_mask(gen, id));
    } else if (builtin_flags & BUILTIN_TRANSPOSED) {
        access_value(gen, access, load_transposed(gen, id, expr->type));
    } else if (qualifiers->storage == STORAGE_CONST ||
               (spirv_opcode_of(&gen->spirv, id) == SpvOpFunctionParameter &&
                is_passed_as_value(gen, expr->variable))) {
        access_value(gen, access, id);
    } else {
        access_pointer(gen, access, id);
        access->memory = memory_of(gen, qualifiers, builtin_flags);
        access->holds_y_inverted = holds_y_inverted(gen, qualifiers);
        if (expr->variable->output)
            begin_converted_output(gen, expr, id);
    }
}

void emit_variable(Codegen *gen, const Expr *expr, Access *access)
{
    const Variable *variable = expr->variable;
    const Qualifiers *qualifiers = &variable->qualifiers;
    Id id = gen->variables[variable->index];
    work_at(gen, expr->location);
    if (!SHORT_WAYS || spirv_opcode_of(&gen->spirv, id) != SpvOpVariable || qualifiers->builtin ||
        qualifiers->storage > STORAGE_SHARED || qualifiers->storage == STORAGE_CONST ||
        qualifiers_have(qualifiers, QUALIFIERS_HEAP) || variable->output) {
        emit_any_variable(gen, expr, access);
        return;
    }
    access_pointer(gen, access, id);
    access->memory = memory_of(gen, qualifiers, 0);
}

static void dereference(Codegen *gen, const Expr *container, Access *access)
{
    Id pointer = emit_value(gen, container);
    quirk_made_early(plain_type(gen, container->type));
    access_pointer(gen, access, pointer);
    access->referent = type_referent(container->type);
    access->alignment = reference_alignment(type_struct_info(gen->types, access->referent));
    access->offsets = access->alignment;
    /* A reference's memory qualifiers hold for what it points to as well. */
    access->memory = expr_memory_qualifiers(gen->types, container);
}

/* A struct or block, or the block that a reference or a descriptor points to. */
static void emit_container(Codegen *gen, const Expr *container, Access *access)
{
    if (type_kind(container->type) == KIND_REFERENCE) {
        dereference(gen, container, access);
        return;
    }
    emit_access(gen, container, access);
    if (access->heap && spirv_opcode_of(&gen->spirv, access->reached_type) == SpvOpTypeBufferEXT)
        enter_heap_buffer(gen, access, container->type);
}

void emit_member(Codegen *gen, const Expr *expr, Access *access)
{
    emit_container(gen, expr->operand, access);
    const StructType *info = type_struct_info(gen->types, expr->operand->type);
    const Qualifiers *qualifiers = &info->members[expr->member].qualifiers;
    uint32_t member = emitted_member_index(gen, info, expr->member);
    access_part(gen, access, int_constant(gen, (int32_t)member), member);
    access->memory |= qualifiers->flags & QUALIFIERS_MEMORY;
    if (access->referent)
        quirk_align_references(gen, access, expr->type);
    if (access->heap)
        quirk_made_early(heap_buffer_type(gen, expr->type));
    if (qualifiers->builtin) {
        require_all(gen, qualifiers->builtin->requirements, true);
        check_use_for_target(gen, expr->location, qualifiers);
        access->holds_y_inverted = holds_y_inverted(gen, qualifiers);
    }
}

static bool is_promoted(const Codegen *gen, const Expr *index)
{
    return index->type == TYPE_UINT && unit_has(gen, UNIT_PROMOTE_UINT32_INDICES);
}

static Id constant_index(Codegen *gen, const Expr *index)
{
    Scalar value = index->constant.values[0];
    return is_promoted(gen, index) || scalar_bits(type_scalar(index->type)) == 64 ||
                   value.i > INT32_MAX
               ? scalar_constant(gen, SCALAR_INT64, value)
               : int_constant(gen, (int32_t)value.i);
}

/* SPIR-V takes every index as signed, so an unsigned one keeps its range only if it is widened. */
static Id emit_dynamic_index(Codegen *gen, const Expr *expr)
{
    const Expr *index = expr->right;
    Id value = emit_value(gen, index);
    ScalarKind kind = type_scalar(index->type);
    if (kind == SCALAR_UINT8 || kind == SCALAR_UINT16)
        return emit_operation(gen, SpvOpUConvert, numeric_type(gen, TYPE_UINT), WORDS(value));
    if (!is_promoted(gen, index) || type_is_vector(expr->left->type))
        return value;
    quirk_made_early(numeric_type(gen, TYPE_SCALAR(SCALAR_INT64)));
    Id wide = numeric_type(gen, TYPE_SCALAR(SCALAR_UINT64));
    return emit_operation(gen, SpvOpUConvert, wide, WORDS(value));
}

void emit_index(Codegen *gen, const Expr *expr, Access *access)
{
    emit_access(gen, expr->left, access);
    bool is_vector = type_is_vector(expr->left->type);
    if (expr_is_folded(expr->right)) {
        int64_t index = expr->right->constant.values[0].i;
        if (is_vector) {
            quirk_made_early(numeric_type(gen, expr->left->type));
            access_swizzle(gen, access, (Swizzle){1, {(uint8_t)index}});
        } else {
            access_part(gen, access, constant_index(gen, expr->right), 0);
        }
        return;
    }
    Id index = emit_dynamic_index(gen, expr);
    require_descriptor_indexing(gen, expr->type, expr->right->flags & EXPR_IS_NONUNIFORM);
    if (expr->right->flags & EXPR_IS_NONUNIFORM) {
        access->is_nonuniform = true;
        access->has_nonuniform_descriptor |=
            type_is_block(gen->types, expr->type) ||
            (type_contents(gen->types, expr->type) & CONTAINS_OPAQUE);
    }
    if (is_vector) {
        quirk_made_early(numeric_type(gen, expr->left->type));
        access->component = index;
    } else if (access->is_value && type_is_parameterized_vector(gen->types, expr->left->type)) {
        access->component = index;
    } else {
        access_part(gen, access, index, 0);
    }
}

void emit_swizzle(Codegen *gen, const Expr *expr, Access *access)
{
    emit_access(gen, expr->operand, access);
    quirk_made_early(numeric_type(gen, expr->operand->type));
    access_swizzle(gen, access, expr->swizzle);
    access->is_nonuniform |= (expr->flags & EXPR_IS_NONUNIFORM) != 0;
}

/* Of a run-time array, which is the last member of its block. */
Id emit_length(Codegen *gen, const Expr *expr)
{
    const Expr *array = expr->operand;
    Access block;
    emit_container(gen, array->operand, &block);
    Id pointer = access_to_operand(gen, &block);
    ScalarKind kind = scalar_integer(scalar_bits(type_scalar(expr->type)), false);
    Id unsigned_type = numeric_type(gen, TYPE_SCALAR(kind));
    Id length =
        spirv_emit(&gen->spirv, SpvOpArrayLength, unsigned_type, WORDS(pointer, array->member));
    Id signed_type = numeric_type(gen, expr->type);
    return spirv_emit(&gen->spirv, SpvOpBitcast, signed_type, WORDS(length));
}

static Id emit_unsigned_length(Codegen *gen, TypeId type)
{
    const ParameterizedType *info = type_parameterized_info(gen->types, type);
    Id type_id = plain_type(gen, type);
    if (info->family == FAMILY_LONG_VECTOR && info->parameters[0].sizing == SIZE_LITERAL)
        return int_constant(gen, (int32_t)info->parameters[0].length);
    if (type_is_parameterized_vector(gen->types, type))
        return spirv_operands_of(&gen->spirv, type_id).items[1];
    SpvOp opcode = info->family == FAMILY_COOPERATIVE_MATRIX ? SpvOpCooperativeMatrixLengthKHR
                                                             : SpvOpCooperativeMatrixLengthNV;
    return emit_operation(gen, opcode, numeric_type(gen, TYPE_UINT), WORDS(type_id));
}

Id emit_parameterized_length(Codegen *gen, const Expr *expr)
{
    Id length = emit_unsigned_length(gen, expr->operand->type);
    Id type = numeric_type(gen, TYPE_INT);
    if (!gen->is_specializing)
        return emit_operation(gen, SpvOpBitcast, type, WORDS(length));
    Id zero = int_constant(gen, 0);
    return emit_operation(gen, SpvOpIAdd, type, WORDS(length, zero));
}
