#include "check.h"
#include "spirv/module/binary.h"
#include "spirv_words.h"
#include "test_arena.h"

#define HEADER SpvMagicNumber, 0x10300, 0, 100, 0

#define FAULT(...) fault_of(arena, (const uint32_t[]){__VA_ARGS__}, WORD_COUNT(__VA_ARGS__))

/* Empty for a module that opens. */
static const char *fault_of(Arena *arena, const uint32_t *words, size_t word_count)
{
    Text fault = {.arena = arena};
    bool opens = binary_open(arena, words, word_count, &fault) != NULL;
    CHECK(opens == (fault.length == 0));
    return text_string(&fault);
}

static void test_header(Arena *arena)
{
    CHECK_STRING(FAULT(HEADER), "");
    CHECK_CONTAINS(FAULT(SpvMagicNumber, 0x10300), "too short");
    CHECK_CONTAINS(FAULT(1, 2, 3, 4, 5), "magic number");
    CHECK_STRING(FAULT(SpvMagicNumber, 0x10300, 0, MAX_ID_BOUND, 0), "");
    CHECK_STRING(FAULT(SpvMagicNumber, 0x10300, 0, MAX_ID_BOUND + 1, 0),
                 "its bound of 4194304 ids is above SPIR-V's limit of 4194303");

    const uint32_t swapped[] = {0x03022307, 0x00030100, 0, 0x02000000, 0, 0x13000200, 0x01000000};
    Text fault = {.arena = arena};
    const uint32_t *words = binary_open(arena, swapped, COUNT_OF(swapped), &fault);
    CHECK(words && words[HEADER_BOUND] == 2 && words[HEADER_WORDS + 1] == 1);
}

static void test_missing_operands(Arena *arena)
{
    static const char lacks[] = "the instruction at word 5 lacks an operand";
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(SpvOpLoad, 1, 2)), lacks);
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(SpvOpLoad, 1, 2, 3, SpvMemoryAccessAlignedMask)), lacks);
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(SpvOpLoad, 1, 2, 3, SpvMemoryAccessAlignedMask, 4)), "");
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(SpvOpDecorate, 1, SpvDecorationBinding)), lacks);
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(SpvOpPhi, 1, 2, 3, 4, 5)), lacks);
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(SpvOpPhi, 1, 2, 3, 4, 5, 6)), "");
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(SpvOpSpecConstantOp, 1, 2, SpvOpIAdd, 3)), lacks);
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(SpvOpSpecConstantOp, 1, 2, SpvOpIAdd, 3, 3)), "");
    CHECK_CONTAINS(FAULT(HEADER, INSTRUCTION(SpvOpName, 1, UINT32_MAX)), "does not end");
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(60000, 0, 1000)), "");
}

static void test_ids(Arena *arena)
{
    CHECK_CONTAINS(FAULT(HEADER, INSTRUCTION(SpvOpBranch, 0)), "the id 0");
    CHECK_CONTAINS(FAULT(HEADER, INSTRUCTION(SpvOpBranch, 100)), "not below the header's bound");
    CHECK_CONTAINS(FAULT(HEADER, INSTRUCTION(SpvOpLabel, 1), INSTRUCTION(SpvOpTypeVoid, 1)),
                   "at word 7 defines an id that is already defined");
    /* As OpenCL.DebugInfo.100 has literals. */
    CHECK_STRING(FAULT(HEADER, INSTRUCTION(SpvOpExtInstImport, 1, 'X'),
                       INSTRUCTION(SpvOpExtInst, 2, 3, 1, 7, 0, 65536)),
                 "");
    CHECK_CONTAINS(FAULT(HEADER, INSTRUCTION(SpvOpExtInst, 2, 3, 1, 7, 0)), "the id 0");
}

static void test_width_of_cases(Arena *arena)
{
#define SELECTOR(width) INSTRUCTION(SpvOpTypeInt, 1, width, 0), INSTRUCTION(SpvOpUndef, 1, 2)
    CHECK_STRING(FAULT(HEADER, SELECTOR(64), INSTRUCTION(SpvOpSwitch, 2, 3, 500, 0, 4)), "");
    CHECK_CONTAINS(FAULT(HEADER, SELECTOR(64), INSTRUCTION(SpvOpSwitch, 2, 3, 500, 4)), "lacks");
    CHECK_STRING(FAULT(HEADER, SELECTOR(32), INSTRUCTION(SpvOpSwitch, 2, 3, 500, 4)), "");
    CHECK_CONTAINS(FAULT(HEADER, INSTRUCTION(SpvOpSwitch, 2, 3, 500, 4), SELECTOR(64)),
                   "selector of an earlier OpSwitch");
}

int main(void)
{
    TestArena memory;
    test_arena_open(&memory);
    test_header(&memory.arena);
    test_missing_operands(&memory.arena);
    test_ids(&memory.arena);
    test_width_of_cases(&memory.arena);
    test_arena_close(&memory);
    return check_summary();
}
