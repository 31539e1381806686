/* Arithmetic on buffer references, and their constructors. Both are spelled out on 64-bit
 * addresses. */
#include "sema/expr/internal.h"
#include "sema/nodes.h"
#include "types/layout.h"

/* The distance between neighbours: the end of the last member, rounded up to the alignment. */
static Expr *referent_size(Sema *sema, Location location, TypeId reference, ScalarKind kind)
{
    const StructType *block = type_struct_info(sema->types, reference);
    sema_require(sema, location, FEATURE_reference_arithmetic);
    if (block->member_count == 0 || (block->contents & CONTAINS_UNSIZED_ARRAY)) {
        REPORT(sema, location, DIAG_referent_size_unknown, spell(sema, reference));
        return sema_error_expr(sema, location);
    }
    const Member *last = &block->members[block->member_count - 1];
    MemoryLayout layout =
        layout_in_memory(sema->types, last->type, (Packing)block->qualifiers.layout.packing,
                         layout_member_is_row_major(last, false));
    uint64_t end = last->qualifiers.layout.values[LAYOUT_OFFSET] + layout.size;
    return make_integer(sema, location, kind,
                        (int64_t)layout_round_up(end, reference_alignment(block)));
}

static Expr *reinterpret(Sema *sema, Expr *value, TypeId type)
{
    Expr *expr = make_unary(sema, value->location, EXPR_CONVERT, type, value);
    if (!expr_is_folded(value) || type_is_vector(type) || type_is_vector(value->type))
        return expr;
    /* A constant reference holds its address. */
    Expr *constant = make_constant(sema, value->location, type, value->constant.values);
    constant->constant.original = expr;
    return constant;
}

static Expr *address_of(Sema *sema, Expr *reference)
{
    /* A chain of additions stays flat for the passes that walk it. */
    enum { LONGEST_NESTED_CHAIN = 64 };
    unsigned length = 0;
    for (const Expr *link = reference;
         link->kind == EXPR_CONVERT && length < LONGEST_NESTED_CHAIN &&
         link->operand->kind == EXPR_BINARY && link->operand->left->kind == EXPR_CONVERT;
         link = link->operand->left->operand)
        length++;
    if (length == LONGEST_NESTED_CHAIN)
        return reference->operand;
    return reinterpret(sema, reference, TYPE_SCALAR(SCALAR_UINT64));
}

static Expr *offset_reference(Sema *sema, Location location, Operator op, Expr *reference,
                              Expr *count, bool count_is_first)
{
    Expr *size = referent_size(sema, location, reference->type, SCALAR_UINT64);
    count = convert_components(sema, convert_components(sema, count, SCALAR_INT64), SCALAR_UINT64);
    Expr *offset = sema_binary(sema, location, OP_MULTIPLY, count, size);
    Expr *address = address_of(sema, reference);
    address = count_is_first ? sema_binary(sema, location, op, offset, address)
                             : sema_binary(sema, location, op, address, offset);
    return expr_is_error(address) ? address : reinterpret(sema, address, reference->type);
}

static Expr *reference_distance(Sema *sema, Location location, Expr *left, Expr *right)
{
    Expr *size = referent_size(sema, location, left->type, SCALAR_INT64);
    Expr *end = convert_components(sema, address_of(sema, left), SCALAR_INT64);
    Expr *start = convert_components(sema, address_of(sema, right), SCALAR_INT64);
    Expr *bytes = sema_binary(sema, location, OP_SUBTRACT, end, start);
    return sema_binary(sema, location, OP_DIVIDE, bytes, size);
}

/* NULL if the operator does not apply. */
Expr *reference_binary(Sema *sema, Location location, Operator op, Expr *left, Expr *right)
{
    if ((op == OP_ADD || op == OP_SUBTRACT) && type_is_integer_scalar(right->type))
        return offset_reference(sema, location, op, left, right, false);
    if (op == OP_ADD && type_is_integer_scalar(left->type))
        return offset_reference(sema, location, op, right, left, true);
    if (op == OP_SUBTRACT && left->type == right->type)
        return reference_distance(sema, location, left, right);
    return NULL;
}

/* NULL if there is no such conversion. */
Expr *construct_with_reference(Sema *sema, Location location, TypeId type, Expr *argument)
{
    bool makes_reference = type_kind(type) == KIND_REFERENCE;
    TypeId other = makes_reference ? argument->type : type;
    if (other == TYPE_VECTOR(SCALAR_UINT, 2))
        sema_require(sema, location, FEATURE_reference_uvec2);
    else if (other != TYPE_SCALAR(SCALAR_UINT64) && type_kind(other) != KIND_REFERENCE)
        return NULL;
    return reinterpret(sema, argument, type);
}
