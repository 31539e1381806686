/* Walks the operands of one instruction by the grammar, with the parameters of its enumerants and
 * mask bits, and the operands of the operation inside an OpSpecConstantOp:
 *
 *     OperandWalk walk = operand_walk(instruction);
 *     for (Operand operand; operand_next(&walk, &operand);)
 *         if (operand.class == OPERAND_ID)
 *             use(instruction[operand.position]);
 *
 * Every word after the first belongs to exactly one operand, however malformed the instruction. */
#ifndef GLSPV_SPIRV_GRAMMAR_OPERANDS_H
#define GLSPV_SPIRV_GRAMMAR_OPERANDS_H

#include "base/text.h"
#include "spirv/grammar/grammar.h"

#include <stdbool.h>

typedef struct Operand {
    OperandClass class;
    SpvKind kind;      /* SpvKindEnd with OPERAND_UNKNOWN */
    uint32_t position; /* in the instruction; the first operand is at 1 */
    uint32_t word_count;
} Operand;

typedef struct OperandWalk {
    const uint32_t *instruction;
    uint32_t position, word_count;
    uint32_t case_words;     /* of each literal in an OpSwitch; set it to 2 for a 64-bit selector */
    const uint8_t *operands; /* the instruction's, still to come */
    const uint8_t *parameters; /* of the last enumerant or mask bit, still to come */
    uint32_t mask;             /* the bits whose parameters come after those */
    SpvKind mask_kind;
} OperandWalk;

static inline SpvOp instruction_opcode(const uint32_t *instruction)
{
    return (SpvOp)(instruction[0] & SpvOpCodeMask);
}

static inline uint32_t instruction_word_count(const uint32_t *instruction)
{
    return instruction[0] >> SpvWordCountShift;
}

/* As many words as the first one counts must be readable. */
OperandWalk operand_walk(const uint32_t *instruction);

/* False at the end of the instruction. */
bool operand_next(OperandWalk *walk, Operand *operand);

/* The two halves of `operand_next`, for one who writes the words: the kind that comes next, or
 * SpvKindEnd; and taking note of the operands that its first word then calls for. */
SpvKind operand_next_kind(OperandWalk *walk);
void operand_expect_dependents(OperandWalk *walk, SpvKind kind, uint32_t value);

/* How many operands an instruction must still have after this one, if it owed `owed` before. At
 * its start it owes one less than `grammar_required_words`. */
uint32_t operands_owed_after(uint32_t owed, SpvKind kind, uint32_t value);

/* Whether the next operand is the second of a pair, such as an OpPhi's parent. */
bool operand_ends_pair(const OperandWalk *walk);

/* The words of the string that starts at `words`; all `available` if it has no terminator. */
uint32_t operand_string_words(const uint32_t *words, uint32_t available);

/* Appends the characters of a string operand, up to its terminator. */
void operand_append_string(Text *text, const uint32_t *words, uint32_t word_count);

#endif
