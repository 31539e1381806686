/* Copies between two types that differ in layout only, or in holding bools as uints. */
#include "codegen/memory/memory.h"
#include "codegen/target/target.h"

/* Arrays of specialized length. Their elements cannot be listed, so where OpCopyLogical does not
 * apply they are copied in a loop. */

static Id length_of(const Codegen *gen, Id array)
{
    return spirv_operands_of(&gen->spirv, array).items[1];
}

/* How many different parts a struct or array has; 0 for any other type. */
static uint32_t part_kinds(const Codegen *gen, Id type)
{
    SpvOp kind = spirv_opcode_of(&gen->spirv, type);
    return kind == SpvOpTypeStruct ? spirv_part_count(&gen->spirv, type) : kind == SpvOpTypeArray;
}

static bool is_array(const Codegen *gen, Id type)
{
    return spirv_opcode_of(&gen->spirv, type) == SpvOpTypeArray;
}

static bool holds_specialized_array(const Codegen *gen, Id type)
{
    if (is_array(gen, type) && spirv_is_spec_constant(&gen->spirv, length_of(gen, type)))
        return true;
    for (uint32_t i = 0; i < part_kinds(gen, type); i++) {
        if (holds_specialized_array(gen, part_type(gen, type, i)))
            return true;
    }
    return false;
}

/* An expression that sizes an array is computed anew for each layout, and so has several ids. */
static bool have_same_lengths(const Codegen *gen, Id a, Id b)
{
    if (is_array(gen, a) && length_of(gen, a) != length_of(gen, b))
        return false;
    for (uint32_t i = 0; a != b && i < part_kinds(gen, a); i++) {
        if (!have_same_lengths(gen, part_type(gen, a, i), part_type(gen, b, i)))
            return false;
    }
    return true;
}

bool needs_copy_loop(const Codegen *gen, Id from, Id to)
{
    return gen->has_specialized_arrays && from != to && holds_specialized_array(gen, from) &&
           !(can_copy_logically(gen, from, to) && have_same_lengths(gen, from, to));
}

static void copy_part(Codegen *gen, Access target, Access source, Id index, uint32_t member)
{
    access_part(gen, &target, index, member);
    access_part(gen, &source, index, member);
    if (needs_copy_loop(gen, source.reached_type, target.reached_type))
        copy_in_loops(gen, &target, &source);
    else
        access_store(gen, &target, access_load_stored(gen, &source));
}

static Id element_count(Codegen *gen, Id array)
{
    Id length = length_of(gen, array);
    if (spirv_type_contains(&gen->spirv, type_of(gen, length), SpvOpTypeInt, 32))
        return length;
    return spirv_emit(&gen->spirv, SpvOpUConvert, numeric_type(gen, TYPE_UINT), WORDS(length));
}

/* No array is empty, so the test comes last. */
static void copy_elements(Codegen *gen, const Access *target, const Access *source)
{
    Builder *spirv = &gen->spirv;
    Id count = element_count(gen, source->reached_type);
    Id type = numeric_type(gen, TYPE_UINT);
    Id counter = temporary_variable(gen, type, "element", false);
    emit_store(gen, counter, uint_constant(gen, 0), 0, 0);
    Block *header = spirv_new_block(spirv);
    Block *body = spirv_new_block(spirv);
    Block *next_iteration = spirv_new_block(spirv);
    Block *merge = spirv_new_block(spirv);
    enter_control_flow(gen);
    spirv_branch(spirv, header);
    spirv_enter_block(spirv, header);
    spirv_loop_merge(spirv, merge, next_iteration, WORDS(SpvLoopControlMaskNone));
    spirv_branch(spirv, body);

    spirv_enter_block(spirv, body);
    Id index = emit_load(gen, counter, 0, 0);
    copy_part(gen, *target, *source, index, 0);
    spirv_branch(spirv, next_iteration);

    spirv_enter_block(spirv, next_iteration);
    Id next = spirv_emit(spirv, SpvOpIAdd, type, WORDS(index, uint_constant(gen, 1)));
    emit_store(gen, counter, next, 0, 0);
    Id goes_on =
        spirv_emit(spirv, SpvOpULessThan, numeric_type(gen, TYPE_BOOL), WORDS(next, count));
    spirv_branch_if(spirv, goes_on, header, merge);
    spirv_enter_block(spirv, merge);
    gen->control_depth--;
}

void copy_in_loops(Codegen *gen, const Access *target, const Access *source)
{
    if (is_array(gen, source->reached_type)) {
        copy_elements(gen, target, source);
        return;
    }
    for (uint32_t i = 0; i < part_kinds(gen, source->reached_type); i++)
        copy_part(gen, *target, *source, int_constant(gen, (int32_t)i), i);
}

/* From SPIR-V 1.5 on, a local variable may have no layout. */
static Id local_type(Codegen *gen, Id type)
{
    uint32_t count = part_kinds(gen, type);
    if (count == 0 || !targets_spirv(gen, SPIRV_1_5))
        return type;
    Id *parts = ARENA_ARRAY(gen->arena, Id, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = local_type(gen, part_type(gen, type, i));
    if (is_array(gen, type))
        return spirv_global(&gen->spirv, SpvOpTypeArray, 0, WORDS(parts[0], length_of(gen, type)));
    return spirv_fresh_global(&gen->spirv, SpvOpTypeStruct, 0, (WordList){parts, count});
}

static void access_temporary(Codegen *gen, Access *access, Id type)
{
    access_pointer(gen, access, temporary_variable(gen, local_type(gen, type), "copy", false));
}

void store_in_loops(Codegen *gen, const Access *target, Id value)
{
    Access source;
    access_temporary(gen, &source, type_of(gen, value));
    access_store(gen, &source, value);
    copy_in_loops(gen, target, &source);
}

static Id relayout_in_loops(Codegen *gen, Id value, Id type)
{
    Access result;
    access_temporary(gen, &result, type);
    store_in_loops(gen, &result, value);
    return emit_relayout(gen, access_load_stored(gen, &result), type);
}

/* Values */

/* Between a bool or a vector of them, and the uints that memory holds it as. */
static Id convert_stored_bool(Codegen *gen, Id value, Id type)
{
    if (spirv_type_contains(&gen->spirv, type, SpvOpTypeBool, 0)) {
        Id zero = repeated_constant(gen, type_of(gen, value), uint_constant(gen, 0));
        return emit_operation(gen, SpvOpINotEqual, type, WORDS(value, zero));
    }
    Id one = repeated_constant(gen, type, uint_constant(gen, 1));
    Id zero = repeated_constant(gen, type, uint_constant(gen, 0));
    return emit_operation(gen, SpvOpSelect, type, WORDS(value, one, zero));
}

bool can_copy_logically(const Codegen *gen, Id from, Id to)
{
    const Builder *spirv = &gen->spirv;
    return targets_spirv(gen, SPIRV_1_4) && spirv_type_contains(spirv, from, SpvOpTypeBool, 0) ==
                                                spirv_type_contains(spirv, to, SpvOpTypeBool, 0);
}

Id emit_relayout(Codegen *gen, Id value, Id type)
{
    Id from = type_of(gen, value);
    SpvOp kind = spirv_opcode_of(&gen->spirv, type);
    if (from == type)
        return value;
    if (kind != SpvOpTypeStruct && kind != SpvOpTypeArray) {
        bool has_bool = spirv_type_contains(&gen->spirv, from, SpvOpTypeBool, 0) ||
                        spirv_type_contains(&gen->spirv, type, SpvOpTypeBool, 0);
        return has_bool ? convert_stored_bool(gen, value, type) : value;
    }
    if (needs_copy_loop(gen, from, type))
        return relayout_in_loops(gen, value, type);
    if (can_copy_logically(gen, from, type))
        return spirv_emit(&gen->spirv, SpvOpCopyLogical, type, WORDS(value));
    if (!may_take_apart(gen, from, PARTS_REBUILT))
        return spirv_emit(&gen->spirv, SpvOpUndef, type, NO_WORDS);
    uint32_t count = spirv_part_count(&gen->spirv, from);
    Id *parts = ARENA_ARRAY(gen->arena, Id, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = emit_extract(gen, value, i);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = emit_relayout(gen, parts[i], part_type(gen, type, i));
    return emit_construct(gen, type, (WordList){parts, count});
}
