/* The instructions for arithmetic, logic and comparison. */
#include "codegen/expr/kinds.h"
#include "codegen/target/target.h"

/* By ScalarClass: float, signed, unsigned, bool. */
static const uint16_t opcodes[OP_COUNT][4] = {
    [OP_NEGATE] = {SpvOpFNegate, SpvOpSNegate, SpvOpSNegate},
    [OP_LOGICAL_NOT] = {[CLASS_BOOL] = SpvOpLogicalNot},
    [OP_BIT_NOT] = {0, SpvOpNot, SpvOpNot},
    [OP_ADD] = {SpvOpFAdd, SpvOpIAdd, SpvOpIAdd},
    [OP_SUBTRACT] = {SpvOpFSub, SpvOpISub, SpvOpISub},
    [OP_MULTIPLY] = {SpvOpFMul, SpvOpIMul, SpvOpIMul},
    [OP_DIVIDE] = {SpvOpFDiv, SpvOpSDiv, SpvOpUDiv},
    [OP_REMAINDER] = {SpvOpFMod, SpvOpSMod, SpvOpUMod},
    [OP_SHIFT_LEFT] = {0, SpvOpShiftLeftLogical, SpvOpShiftLeftLogical},
    [OP_SHIFT_RIGHT] = {0, SpvOpShiftRightArithmetic, SpvOpShiftRightLogical},
    [OP_BIT_AND] = {0, SpvOpBitwiseAnd, SpvOpBitwiseAnd},
    [OP_BIT_OR] = {0, SpvOpBitwiseOr, SpvOpBitwiseOr},
    [OP_BIT_XOR] = {0, SpvOpBitwiseXor, SpvOpBitwiseXor},
    [OP_LESS] = {SpvOpFOrdLessThan, SpvOpSLessThan, SpvOpULessThan},
    [OP_GREATER] = {SpvOpFOrdGreaterThan, SpvOpSGreaterThan, SpvOpUGreaterThan},
    [OP_LESS_EQUAL] = {SpvOpFOrdLessThanEqual, SpvOpSLessThanEqual, SpvOpULessThanEqual},
    [OP_GREATER_EQUAL] = {SpvOpFOrdGreaterThanEqual, SpvOpSGreaterThanEqual,
                          SpvOpUGreaterThanEqual},
    [OP_EQUAL] = {SpvOpFOrdEqual, SpvOpIEqual, SpvOpIEqual, SpvOpLogicalEqual},
    [OP_NOT_EQUAL] = {SpvOpFUnordNotEqual, SpvOpINotEqual, SpvOpINotEqual, SpvOpLogicalNotEqual},
    [OP_LOGICAL_AND] = {[CLASS_BOOL] = SpvOpLogicalAnd},
    [OP_LOGICAL_OR] = {[CLASS_BOOL] = SpvOpLogicalOr},
    [OP_LOGICAL_XOR] = {[CLASS_BOOL] = SpvOpLogicalNotEqual},
};

static SpvOp opcode_of(Operator op, TypeId operand)
{
    return (SpvOp)opcodes[op][scalar_class(type_scalar(operand))];
}

static bool is_matrix_value(const Codegen *gen, Id value)
{
    return spirv_opcode_of(&gen->spirv, type_of(gen, value)) == SpvOpTypeMatrix;
}

static Id column_of(Codegen *gen, Id operand, uint32_t column)
{
    return is_matrix_value(gen, operand) ? emit_extract(gen, operand, column) : operand;
}

Id emit_by_columns(Codegen *gen, SpvOp opcode, Id type, Id left, Id right, Traits traits)
{
    Id column_type = part_type(gen, type, 0);
    if (!is_matrix_value(gen, left))
        left = emit_splat(gen, left, column_type, traits.is_relaxed);
    if (right && !is_matrix_value(gen, right))
        right = emit_splat(gen, right, column_type, traits.is_relaxed);
    Id columns[4];
    uint32_t count = spirv_part_count(&gen->spirv, type);
    for (uint32_t i = 0; i < count; i++) {
        Id operands[2] = {column_of(gen, left, i)};
        if (right)
            operands[1] = column_of(gen, right, i);
        columns[i] =
            mark(gen, emit_operation(gen, opcode, column_type, (WordList){operands, right ? 2 : 1}),
                 traits);
    }
    traits.is_precise = false;
    return mark(gen, emit_construct(gen, type, (WordList){columns, count}), traits);
}

/* A float product in which a vector or matrix meets something of another shape, or a matrix. */
static Id emit_product(Codegen *gen, Id type, Value left, Value right, Traits traits)
{
    if (type_is_scalar(left.type)) {
        Value scalar = left;
        left = right;
        right = scalar;
    }
    SpvOp opcode = SpvOpMatrixTimesMatrix;
    if (type_is_scalar(right.type))
        opcode = type_is_matrix(left.type) ? SpvOpMatrixTimesScalar : SpvOpVectorTimesScalar;
    else if (type_is_vector(left.type))
        opcode = SpvOpVectorTimesMatrix;
    else if (type_is_vector(right.type))
        opcode = SpvOpMatrixTimesVector;
    return mark(gen, emit_operation(gen, opcode, type, WORDS(left.id, right.id)), traits);
}

static Id emit_matrix_arithmetic(Codegen *gen, Operator op, Id type, Value left, Value right,
                                 Traits traits)
{
    if (op == OP_DIVIDE && type_is_scalar(right.type)) {
        Id one = number_constant(gen, right.type, 1);
        right.id = emit_operation(gen, SpvOpFDiv, type_of(gen, one), WORDS(one, right.id));
        op = OP_MULTIPLY;
    }
    if (op == OP_MULTIPLY)
        return emit_product(gen, type, left, right, traits);
    return emit_by_columns(gen, opcode_of(op, left.type), type, left.id, right.id, traits);
}

static ScalarClass class_of_value(const Codegen *gen, Id value)
{
    SpvOp scalar =
        spirv_opcode_of(&gen->spirv, spirv_scalar_type(&gen->spirv, type_of(gen, value)));
    return scalar == SpvOpTypeFloat  ? CLASS_FLOAT
           : scalar == SpvOpTypeBool ? CLASS_BOOL
                                     : CLASS_SIGNED;
}

static Id emit_equality(Codegen *gen, Operator op, Id left, Id right);

static Id emit_partwise_equality(Codegen *gen, Operator op, Id left, Id right)
{
    Id type = numeric_type(gen, TYPE_BOOL);
    if (!may_take_apart(gen, type_of(gen, left), PARTS_COMPARED))
        return spirv_emit(&gen->spirv, SpvOpUndef, type, NO_WORDS);
    Id result = 0;
    uint32_t count = spirv_part_count(&gen->spirv, type_of(gen, left));
    for (uint32_t i = 0; i < count; i++) {
        Id left_part = emit_extract(gen, left, i);
        Id right_part = emit_extract(gen, right, i);
        Id part = emit_equality(gen, op, left_part, right_part);
        SpvOp join = op == OP_EQUAL ? SpvOpLogicalAnd : SpvOpLogicalOr;
        result = result ? emit_operation(gen, join, type, WORDS(result, part)) : part;
    }
    return result;
}

/* There is no such vector of bools for the result of comparing it whole. */
static bool is_fixed_cooperative_vector(const Codegen *gen, Id value)
{
    const Builder *spirv = &gen->spirv;
    Id type = type_of(gen, value);
    return spirv_opcode_of(spirv, type) == SpvOpTypeVectorIdEXT &&
           spirv_opcode_of(spirv, spirv_operands_of(spirv, type).items[1]) == SpvOpConstant;
}

static Id emit_equality(Codegen *gen, Operator op, Id left, Id right)
{
    Id type = numeric_type(gen, TYPE_BOOL);
    SpvOp shape = spirv_opcode_of(&gen->spirv, type_of(gen, left));
    /* OpAll and OpAny have no constant form. */
    if (shape == SpvOpTypeStruct || shape == SpvOpTypeArray || shape == SpvOpTypeMatrix ||
        (shape == SpvOpTypeVector && gen->is_specializing) ||
        is_fixed_cooperative_vector(gen, left))
        return emit_partwise_equality(gen, op, left, right);
    if (class_of_value(gen, left) == CLASS_BOOL)
        right = emit_relayout(gen, right, type_of(gen, left));
    else
        left = emit_relayout(gen, left, type_of(gen, right));
    SpvOp opcode = (SpvOp)opcodes[op][class_of_value(gen, left)];
    if (shape != SpvOpTypeVector && shape != SpvOpTypeVectorIdEXT)
        return emit_operation(gen, opcode, type, WORDS(left, right));
    uint32_t length = spirv_operands_of(&gen->spirv, type_of(gen, left)).items[1];
    if (shape == SpvOpTypeVectorIdEXT)
        require(gen, SpvCapabilityLongVectorEXT, "SPV_EXT_long_vector");
    Id each_type = spirv_global(&gen->spirv, shape, 0, WORDS(type, length));
    Id each = emit_operation(gen, opcode, each_type, WORDS(left, right));
    return emit_operation(gen, op == OP_EQUAL ? SpvOpAll : SpvOpAny, type, WORDS(each));
}

/* An operator between a parameterized value and a scalar, in either order. */
static Id emit_with_scalar(Codegen *gen, Operator op, Value left, Value right, Traits traits)
{
    bool scalar_is_first = type_is_scalar(left.type);
    Value scalar = scalar_is_first ? left : right;
    Value whole = scalar_is_first ? right : left;
    ScalarKind kind = type_scalar(whole.type);
    bool is_matrix = type_is_cooperative_matrix(gen->types, whole.type);
    bool is_cooperative = !type_is_family(gen->types, whole.type, FAMILY_LONG_VECTOR);
    if (op == OP_MULTIPLY && (is_matrix || (is_cooperative && scalar_is_float(kind)))) {
        SpvOp opcode = is_matrix ? SpvOpMatrixTimesScalar : SpvOpVectorTimesScalar;
        return mark(gen,
                    emit_operation(gen, opcode, type_of(gen, whole.id), WORDS(whole.id, scalar.id)),
                    traits);
    }
    /* This is an increment, whose step is signed, and a matrix only adds its own type. */
    if (is_matrix)
        scalar = (Value){number_constant(gen, TYPE_SCALAR(kind), 1), TYPE_SCALAR(kind)};
    Value splat = {.type = type_with_scalar(whole.type, type_scalar(scalar.type))};
    splat.id = emit_splat(gen, scalar.id, plain_type(gen, splat.type), traits.is_relaxed);
    return scalar_is_first && !is_cooperative
               ? emit_arithmetic(gen, op, whole.type, splat, whole, traits)
               : emit_arithmetic(gen, op, whole.type, whole, splat, traits);
}

NOT_INLINED static Id emit_any_arithmetic(Codegen *gen, Operator op, TypeId result, Value left,
                                          Value right, Traits traits)
{
    Id type = plain_type(gen, result);
    if (op == OP_EQUAL || op == OP_NOT_EQUAL)
        return mark(gen, emit_equality(gen, op, left.id, right.id), traits);
    if (type_is_matrix(left.type) || type_is_matrix(right.type))
        return emit_matrix_arithmetic(gen, op, type, left, right, traits);
    if (type_is_scalar(left.type) != type_is_scalar(right.type)) {
        if (type_kind(result) == KIND_PARAMETERIZED)
            return emit_with_scalar(gen, op, left, right, traits);
        if (op == OP_MULTIPLY && scalar_is_float(type_scalar(left.type)))
            return emit_product(gen, type, left, right, traits);
        match_vector_sizes(gen, &left.id, &right.id, traits.is_relaxed);
    }
    return mark(gen, emit_operation(gen, opcode_of(op, left.type), type, WORDS(left.id, right.id)),
                traits);
}

Id emit_arithmetic(Codegen *gen, Operator op, TypeId result, Value left, Value right, Traits traits)
{
    if (!SHORT_WAYS || left.type != right.type || !type_is_scalar_or_vector(left.type) ||
        op == OP_EQUAL || op == OP_NOT_EQUAL)
        return emit_any_arithmetic(gen, op, result, left, right, traits);
    Id type = plain_type(gen, result);
    return mark(gen, emit_operation(gen, opcode_of(op, left.type), type, WORDS(left.id, right.id)),
                traits);
}

Id emit_unary_arithmetic(Codegen *gen, Operator op, Value operand, Traits traits)
{
    Id type = type_of(gen, operand.id);
    if (type_is_matrix(operand.type))
        return emit_by_columns(gen, opcode_of(op, operand.type), type, operand.id, 0, traits);
    return mark(gen, emit_operation(gen, opcode_of(op, operand.type), type, WORDS(operand.id)),
                traits);
}
