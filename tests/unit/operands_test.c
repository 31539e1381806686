#include "check.h"
#include "spirv/grammar/operands.h"
#include "spirv_words.h"

#define CHECK_SHAPE(shape, ...)                                                                    \
    check_shape(operand_walk((const uint32_t[]){INSTRUCTION(__VA_ARGS__)}), shape)

/* A shape has a letter for each operand, and '+' for each further word of it. */
static void check_shape(OperandWalk walk, const char *expected)
{
    static const char letters[] = {
        [OPERAND_UNKNOWN] = '?', [OPERAND_RESULT_TYPE] = 't', [OPERAND_RESULT_ID] = 'r',
        [OPERAND_ID] = 'i',      [OPERAND_LITERAL] = 'l',     [OPERAND_STRING] = 's',
        [OPERAND_ENUM] = 'e',    [OPERAND_MASK] = 'm',
    };
    char shape[32] = "";
    for (Operand operand; operand_next(&walk, &operand);) {
        memset(shape + operand.position - 1, '+', operand.word_count);
        shape[operand.position - 1] = letters[operand.class];
    }
    CHECK_STRING(shape, expected);
}

static void test_optional_and_repeated_operands(void)
{
    CHECK_SHAPE("tre", SpvOpVariable, 1, 2, SpvStorageClassPrivate);
    CHECK_SHAPE("trei", SpvOpVariable, 1, 2, SpvStorageClassPrivate, 3);
    CHECK_SHAPE("triilll", SpvOpVectorShuffle, 1, 2, 3, 4, 0, 1, 2);
    CHECK_SHAPE("iilili", SpvOpSwitch, 1, 2, 10, 3, 20, 4);
    CHECK_SHAPE("trl+", SpvOpConstant, 1, 2, 0, 0);
    CHECK_SHAPE("eis+ii", SpvOpEntryPoint, 0, 1, CHARACTERS('m', 'a', 'i', 'n'), 0, 2, 3);
}

static void test_required_words(void)
{
    CHECK(grammar_required_words(grammar_find_opcode(SpvOpReturn)) == 1);
    CHECK(grammar_required_words(grammar_find_opcode(SpvOpLoad)) == 4);
    CHECK(grammar_required_words(grammar_find_opcode(SpvOpPhi)) == 3);
    CHECK(grammar_required_words(grammar_find_opcode(SpvOpImageSampleExplicitLod)) == 6);
    CHECK(grammar_required_words(NULL) == 1);
}

static void test_operands_that_depend_on_others(void)
{
    CHECK_SHAPE("iee", SpvOpDecorate, 1, SpvDecorationBuiltIn, SpvBuiltInPosition);
    CHECK_SHAPE("iese", SpvOpDecorate, 1, SpvDecorationLinkageAttributes, 'f', 0);
    CHECK_SHAPE("ieiii", SpvOpExecutionModeId, 1, SpvExecutionModeLocalSizeId, 2, 3, 4);
    CHECK_SHAPE("iimlim", SpvOpCopyMemory, 1, 2,
                SpvMemoryAccessAlignedMask | SpvMemoryAccessMakePointerAvailableMask, 16, 3, 0);
    CHECK_SHAPE("triimiii", SpvOpImageSampleExplicitLod, 1, 2, 3, 4,
                SpvImageOperandsGradMask | SpvImageOperandsConstOffsetMask, 5, 6, 7);
    CHECK_SHAPE("trlill", SpvOpSpecConstantOp, 1, 2, SpvOpCompositeExtract, 3, 0, 1);

    const uint32_t wide_switch[] = {INSTRUCTION(SpvOpSwitch, 1, 2, 10, 0, 3, 20, 0, 4)};
    OperandWalk walk = operand_walk(wide_switch);
    walk.case_words = 2;
    check_shape(walk, "iil+il+i");
}

static void test_malformed_instructions(void)
{
    CHECK_SHAPE("??", 0xFFF0, 1, 2);
    CHECK_SHAPE("r?", SpvOpLabel, 1, 2);
    CHECK_SHAPE("ie?", SpvOpDecorate, 1, 0xFFFFFF, 2);
    CHECK_SHAPE("is+", SpvOpName, 1, UINT32_MAX, UINT32_MAX);
}

static void test_names(void)
{
    CHECK_STRING(grammar_name(grammar_find_opcode(SpvOpNop)), "Nop");
    CHECK_STRING(grammar_name(grammar_find_opcode(SpvOpTraceRayKHR)), "TraceRayKHR");
    CHECK(!grammar_find_opcode(9));
    CHECK_STRING(grammar_name(grammar_find_enumerant(SpvKindDim, SpvDim2D)), "2D");
    CHECK_STRING(grammar_name(grammar_find_extended("NonSemantic.Shader.DebugInfo.100", 2)),
                 "DebugTypeBasic");
    CHECK(!grammar_find_extended("GLSL.std.4500", GLSLstd450Sin));
}

int main(void)
{
    test_optional_and_repeated_operands();
    test_required_words();
    test_operands_that_depend_on_others();
    test_malformed_instructions();
    test_names();
    return check_summary();
}
