/* Holds the optimizer's identities and its folding against C's own arithmetic, on extreme and
 * random values of 32 bits. */
#include "check.h"
#include "glspv.h"
#include "spirv/grammar/grammar.h"
#include "spirv/opt/ir.h"

typedef enum Special { X, ZERO, NEGATIVE_ZERO, ONE, ALL_ONES } Special;

static const struct {
    uint32_t op;
    Special operand, result;
} identities[] = {
#define IDENTITY(op, operand, result) {op, operand, result},
#include "spirv/opt/identities.def"
#undef IDENTITY
};

static const uint32_t extremes[] = {
    0,          1,          2,          31,         32,         0x7FFFFFFF, 0x80000000,
    0xFFFFFFFF, 0x3F800000, 0xBFC00000, 0x7F800000, 0xFF800000, 0x7FC00000, 0x00800000,
};

static uint32_t sample(uint32_t i)
{
    return i < COUNT_OF(extremes) ? extremes[i]
                                  : hash_mix(hash_mix(0, i), i) >> (i % 4 == 0 ? 27 : 0);
}

static bool takes_floats(uint32_t op)
{
    return op == SpvOpFAdd || op == SpvOpFSub || op == SpvOpFMul || op == SpvOpFDiv ||
           op == SpvOpVectorTimesScalar;
}

static bool takes_bools(uint32_t op)
{
    return op >= SpvOpLogicalEqual && op <= SpvOpLogicalAnd;
}

static bool gives_bool(uint32_t op)
{
    return takes_bools(op) || (op >= SpvOpIEqual && op <= SpvOpSLessThanEqual);
}

static uint32_t compute_float(uint32_t op, uint32_t a_bits, uint32_t b_bits)
{
    float a, b;
    memcpy(&a, &a_bits, sizeof a);
    memcpy(&b, &b_bits, sizeof b);
    float result = op == SpvOpFAdd   ? a + b
                   : op == SpvOpFSub ? a - b
                   : op == SpvOpFDiv ? a / b
                                     : a * b;
    memcpy(&a_bits, &result, sizeof result);
    return a_bits;
}

/* `b` is one for which the result is defined. */
static uint32_t compute(uint32_t op, uint32_t a, uint32_t b)
{
    int64_t x = (int64_t)(a ^ 0x80000000U) - 0x80000000,
            y = (int64_t)(b ^ 0x80000000U) - 0x80000000;
    switch (op) {
    case SpvOpIAdd: return a + b;
    case SpvOpISub: return a - b;
    case SpvOpIMul: return a * b;
    case SpvOpUDiv: return b ? a / b : 0;
    case SpvOpSDiv: return y ? (uint32_t)(x / y) : 0;
    case SpvOpUMod: return b ? a % b : 0;
    case SpvOpSMod:
    case SpvOpSRem: return y ? (uint32_t)(x % y) : 0;
    case SpvOpShiftLeftLogical: return a << b % 32;
    case SpvOpShiftRightLogical: return a >> b % 32;
    case SpvOpShiftRightArithmetic: return (uint32_t)((uint64_t)x >> b % 32);
    case SpvOpBitwiseAnd:
    case SpvOpLogicalAnd: return a & b;
    case SpvOpBitwiseOr:
    case SpvOpLogicalOr: return a | b;
    case SpvOpBitwiseXor: return a ^ b;
    case SpvOpIEqual:
    case SpvOpLogicalEqual: return a == b;
    case SpvOpINotEqual:
    case SpvOpLogicalNotEqual: return a != b;
    case SpvOpULessThan: return a < b;
    case SpvOpSLessThan: return x < y;
    case SpvOpUGreaterThan: return a > b;
    case SpvOpSGreaterThan: return x > y;
    case SpvOpULessThanEqual: return a <= b;
    case SpvOpSLessThanEqual: return x <= y;
    case SpvOpUGreaterThanEqual: return a >= b;
    case SpvOpSGreaterThanEqual: return x >= y;
    case GLSL_OP(UMin): return a < b ? a : b;
    case GLSL_OP(UMax): return a < b ? b : a;
    case GLSL_OP(SMin): return x < y ? a : b;
    case GLSL_OP(SMax): return x < y ? b : a;
    default: CHECK(takes_floats(op)); return compute_float(op, a, b);
    }
}

static uint32_t special_value(Special special, uint32_t x, bool is_float, bool is_bool)
{
    const uint32_t values[] = {x, 0, 0x80000000, is_float ? 0x3F800000 : 1,
                               is_bool ? 1 : UINT32_MAX};
    return values[special];
}

static void test_identities(void)
{
    for (size_t row = 0; row < COUNT_OF(identities); row++) {
        uint32_t op = identities[row].op;
        for (uint32_t i = 0; i < 2000; i++) {
            uint32_t x = takes_bools(op) ? i % 2 : sample(i);
            if (takes_floats(op) && (x & 0x7FFFFFFF) > 0x7F800000)
                x = 0x7FC00000; /* only that it is a NaN has to last */
            uint32_t operand =
                special_value(identities[row].operand, x, takes_floats(op), takes_bools(op));
            CHECK_INT(compute(op, x, operand),
                      special_value(identities[row].result, x, takes_floats(op), gives_bool(op)));
        }
    }
}

/* Optimizes a module that stores the operation's result as a number. False if it is not folded. */
static bool fold_in_module(glspv_context *context, uint32_t op, uint32_t a, uint32_t b,
                           uint32_t *result)
{
    char name[64], text[1024];
    if (op >= IR_GLSL)
        snprintf(name, sizeof name, "OpExtInst %%uint %%glsl %s",
                 grammar_name(grammar_find_extended("GLSL.std.450", op - IR_GLSL)));
    else
        snprintf(name, sizeof name, "Op%s %%%s", grammar_name(grammar_find_opcode(op)),
                 gives_bool(op)     ? "bool"
                 : takes_floats(op) ? "float"
                                    : "uint");
    const char *type = takes_floats(op) ? "float" : "uint";
    snprintf(text, sizeof text,
             "OpCapability Shader %%glsl = OpExtInstImport \"GLSL.std.450\"\n"
             "OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %%main \"main\" %%out\n"
             "%%void = OpTypeVoid %%type = OpTypeFunction %%void %%bool = OpTypeBool\n"
             "%%uint = OpTypeInt 32 0 %%float = OpTypeFloat 32\n"
             "%%pointer = OpTypePointer Output %%uint %%out = OpVariable %%pointer Output\n"
             "%%zero = OpConstant %%uint 0 %%one = OpConstant %%uint 1\n"
             "%%a = OpConstant %%uint %lu %%b = OpConstant %%uint %lu\n"
             "%%main = OpFunction %%void None %%type %%start = OpLabel\n"
             "%%x = OpBitcast %%%s %%a %%y = OpBitcast %%%s %%b %%z = %s %%x %%y\n"
             "%%result = %s OpStore %%out %%result OpReturn OpFunctionEnd\n",
             (unsigned long)a, (unsigned long)b, type, type, name,
             gives_bool(op) ? "OpSelect %uint %z %one %zero" : "OpBitcast %uint %z");
    glspv_source source = {"fold.spvasm", text, strlen(text), GLSPV_STAGE_UNKNOWN};
    glspv_options options = {.size = sizeof options, .optimization = GLSPV_OPTIMIZE_SPEED};
    CHECK_INT(glspv_assemble(context, &source, &options), GLSPV_OK);
    const glspv_module *module = glspv_get_module(context, 0);
    const char *listing = "";
    glspv_disassemble(context, module->words, module->word_count, 0, &listing);
    const char *stored = strstr(strstr(listing, "OpStore"), "%uint_");
    *result = stored ? (uint32_t)strtoul(stored + strlen("%uint_"), NULL, 10) : 0;
    return stored != NULL;
}

static void test_folding(glspv_context *context, uint32_t op)
{
    enum { VALUES = 24 };
    uint32_t folded = 0, result;
    for (uint32_t i = 0; i < VALUES * VALUES; i++) {
        uint32_t a = sample(i / VALUES), b = sample(i % VALUES);
        if (!fold_in_module(context, op, a, b, &result))
            continue;
        folded++;
        CHECK_INT(result, compute(op, a, b));
    }
    CHECK(folded >= VALUES);
}

int main(void)
{
    test_identities();
    glspv_context *context = glspv_context_create(NULL);
    for (size_t row = 0; row < COUNT_OF(identities); row++) {
        uint32_t op = identities[row].op;
        bool is_repeated = row > 0 && identities[row - 1].op == op;
        if (!is_repeated && !takes_bools(op) && op != SpvOpVectorTimesScalar)
            test_folding(context, op);
    }
    glspv_context_destroy(context);
    return check_summary();
}
