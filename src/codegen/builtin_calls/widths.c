/* Built-ins that GLSL has for more widths than their instructions take. They are computed with 32
 * bits: a narrow operand is widened, and one of 64 bits is taken in halves. */
#include "codegen/builtin_calls/builtin_calls.h"
#include "codegen/target/target.h"

enum { WORD_BITS = 32 };

static Value convert(Codegen *gen, Value value, ScalarKind kind)
{
    TypeId type = type_with_scalar(value.type, kind);
    return type == value.type ? value
                              : (Value){emit_conversion(gen, value, type, (Traits){0}), type};
}

static Value as_unsigned(Codegen *gen, Value value)
{
    return convert(gen, value, scalar_integer(scalar_bits(type_scalar(value.type)), false));
}

/* `right` may be a scalar, and for a shift of any width. */
static Value apply(Codegen *gen, Value left, Operator op, Value right)
{
    return (Value){emit_arithmetic(gen, op, left.type, left, right, (Traits){0}), left.type};
}

static Value number(Codegen *gen, ScalarKind kind, int value)
{
    return (Value){number_constant(gen, TYPE_SCALAR(kind), value), TYPE_SCALAR(kind)};
}

static Value apply_number(Codegen *gen, Value left, Operator op, int right)
{
    return apply(gen, left, op, number(gen, type_scalar(left.type), right));
}

static Value operate(Codegen *gen, SpvOp opcode, Value operand)
{
    return (Value){spirv_emit(&gen->spirv, opcode, type_of(gen, operand.id), WORDS(operand.id)),
                   operand.type};
}

static Value standard(Codegen *gen, uint32_t opcode, TypeId type, WordList operands)
{
    return (Value){emit_extended(gen, "GLSL.std.450", opcode, plain_type(gen, type), operands),
                   type};
}

typedef struct Halves {
    Value low, high; /* of uint */
} Halves;

static Halves split(Codegen *gen, Value wide)
{
    wide = as_unsigned(gen, wide);
    Value low = convert(gen, wide, SCALAR_UINT);
    return (Halves){low,
                    convert(gen, apply_number(gen, wide, OP_SHIFT_RIGHT, WORD_BITS), SCALAR_UINT)};
}

static Value wide_find_msb(Codegen *gen, Value value)
{
    /* That of a negative number is that of its complement. */
    if (type_scalar(value.type) == SCALAR_INT64)
        value = apply(gen, value, OP_BIT_XOR,
                      apply_number(gen, value, OP_SHIFT_RIGHT, 2 * WORD_BITS - 1));
    Halves halves = split(gen, value);
    TypeId type = type_with_scalar(value.type, SCALAR_INT);
    Value low = standard(gen, GLSLstd450FindUMsb, type, WORDS(halves.low.id));
    Value high = standard(gen, GLSLstd450FindUMsb, type, WORDS(halves.high.id));
    /* This adds 32 to a position, and keeps the -1 that stands for none. */
    high = apply_number(gen, high, OP_BIT_OR, WORD_BITS);
    return standard(gen, GLSLstd450SMax, type, WORDS(high.id, low.id));
}

static Value wide_count(Codegen *gen, Value value)
{
    Halves halves = split(gen, value);
    Value low = operate(gen, SpvOpBitCount, halves.low);
    return apply(gen, low, OP_ADD, operate(gen, SpvOpBitCount, halves.high));
}

static Value wide_reverse(Codegen *gen, Value value)
{
    Halves halves = split(gen, value);
    Value high = convert(gen, operate(gen, SpvOpBitReverse, halves.low), SCALAR_UINT64);
    Value low = convert(gen, operate(gen, SpvOpBitReverse, halves.high), SCALAR_UINT64);
    return apply(gen, apply_number(gen, high, OP_SHIFT_LEFT, WORD_BITS), OP_BIT_OR, low);
}

/* The lowest `bits` bits. It takes two shifts, since one by 64 is undefined. */
static Value field_mask(Codegen *gen, Value bits)
{
    Value half = apply_number(gen, bits, OP_SHIFT_RIGHT, 1);
    Value rest = apply(gen, bits, OP_SUBTRACT, half);
    Value power = apply(gen, number(gen, SCALAR_UINT64, 1), OP_SHIFT_LEFT, half);
    return apply_number(gen, apply(gen, power, OP_SHIFT_LEFT, rest), OP_SUBTRACT, 1);
}

static Value wide_extract(Codegen *gen, const Value *arguments)
{
    enum { VALUE, START, BITS };
    Value mask = field_mask(gen, arguments[BITS]);
    Value shifted =
        apply(gen, as_unsigned(gen, arguments[VALUE]), OP_SHIFT_RIGHT, arguments[START]);
    Value field = apply(gen, shifted, OP_BIT_AND, mask);
    if (type_scalar(arguments[VALUE].type) == SCALAR_UINT64)
        return field;
    Value sign = apply(gen, mask, OP_BIT_XOR, apply_number(gen, mask, OP_SHIFT_RIGHT, 1));
    return apply(gen, apply(gen, field, OP_BIT_XOR, sign), OP_SUBTRACT, sign);
}

static Value wide_insert(Codegen *gen, const Value *arguments)
{
    enum { BASE, INSERTED, START, BITS };
    Value mask = apply(gen, field_mask(gen, arguments[BITS]), OP_SHIFT_LEFT, arguments[START]);
    Value base = as_unsigned(gen, arguments[BASE]);
    Value inserted =
        apply(gen, as_unsigned(gen, arguments[INSERTED]), OP_SHIFT_LEFT, arguments[START]);
    Value changes = apply(gen, apply(gen, base, OP_BIT_XOR, inserted), OP_BIT_AND, mask);
    return apply(gen, base, OP_BIT_XOR, changes);
}

static Value compute_in_halves(Codegen *gen, uint32_t opcode, const Value *arguments)
{
    switch (opcode) {
    case SpvOpBitCount: return wide_count(gen, arguments[0]);
    case SpvOpBitReverse: return wide_reverse(gen, arguments[0]);
    case SpvOpBitFieldInsert: return wide_insert(gen, arguments);
    default: return wide_extract(gen, arguments);
    }
}

static Value compute_widened(Codegen *gen, const Expr *call, uint32_t opcode,
                             const Value *arguments)
{
    const char *set = call->builtin->function->lowering.set;
    ScalarKind from = type_scalar(arguments[0].type);
    ScalarKind to = scalar_is_integer(from)
                        ? scalar_integer(WORD_BITS, scalar_class(from) == CLASS_SIGNED)
                        : SCALAR_FLOAT;
    Id *operands = ARENA_ARRAY(gen->arena, Id, call->argument_count);
    for (uint32_t i = 0; i < call->argument_count; i++) {
        Value argument = arguments[i];
        /* Extending the sign would add to the count. */
        if (!set && opcode == SpvOpBitCount)
            argument = as_unsigned(gen, argument);
        operands[i] =
            arguments[i].type == arguments[0].type ? convert(gen, argument, to).id : argument.id;
    }
    TypeId type = type_with_scalar(call->type, set ? SCALAR_INT : to);
    WordList words = {operands, call->argument_count};
    if (set)
        return standard(gen, opcode, type, words);
    Id result = spirv_emit(&gen->spirv, (SpvOp)opcode, plain_type(gen, type), words);
    return (Value){mark(gen, result, traits_of(call)), type};
}

static bool takes_only_32_bits(const Codegen *gen, const Expr *call, uint32_t opcode)
{
    const char *set = call->builtin->function->lowering.set;
    ScalarKind kind = type_scalar(call->type);
    if (set)
        return (opcode == GLSLstd450FindSMsb || opcode == GLSLstd450FindUMsb) &&
               strcmp(set, "GLSL.std.450") == 0;
    /* Other widths need a feature of the device, maintenance9, that no version of Vulkan promises.
     */
    if (opcode >= SpvOpBitFieldInsert && opcode <= SpvOpBitCount)
        return dialect_is_vulkan(&gen->unit->dialect);
    return opcode == SpvOpFMul && kind == SCALAR_BFLOAT16;
}

Id emit_with_32_bits(Codegen *gen, const Expr *call, const Id *ids)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    uint32_t opcode = opcode_for(lowering, call->arguments[0]->type);
    /* A float would lose what doubles were chosen for. */
    if (!lowering->set && opcode >= SpvOpDPdx && opcode <= SpvOpFwidthCoarse &&
        type_scalar(call->type) == SCALAR_DOUBLE)
        forbid(gen, call->location, DIAG_invalid_for_spirv, "derivatives of doubles",
               "convert the argument to float");
    if (!takes_only_32_bits(gen, call, opcode))
        return 0;
    Value *arguments = ARENA_ARRAY(gen->arena, Value, call->argument_count);
    for (uint32_t i = 0; i < call->argument_count; i++)
        arguments[i] = (Value){ids[i], call->arguments[i]->type};
    Value result;
    if (scalar_bits(type_scalar(call->type)) < WORD_BITS)
        result = compute_widened(gen, call, opcode, arguments);
    else
        result = lowering->set ? wide_find_msb(gen, arguments[0])
                               : compute_in_halves(gen, opcode, arguments);
    return convert(gen, result, type_scalar(call->type)).id;
}
