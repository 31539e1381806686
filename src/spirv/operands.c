#include "spirv/operands.h"

#include <stddef.h>

OperandWalk operand_walk(const uint32_t *instruction)
{
    return (OperandWalk){
        .instruction = instruction,
        .position = 1,
        .word_count = instruction_word_count(instruction),
        .case_words = 1,
        .operands = grammar_operands(grammar_find_opcode(instruction_opcode(instruction))),
        .parameters = grammar_operands(NULL),
    };
}

/* Gives SpvKindEnd for ever at the end of the list. */
static SpvKind take_kind(const uint8_t **list)
{
    switch (**list) {
    case SpvKindEnd: return SpvKindEnd;
    case SpvKindRepeatLast: *list -= 1; break;
    case SpvKindRepeatLastTwo: *list -= 2; break;
    default: break;
    }
    return (SpvKind)(*(*list)++);
}

static SpvKind next_kind(OperandWalk *walk)
{
    while (*walk->parameters == SpvKindEnd && walk->mask) {
        uint32_t lowest_bit = walk->mask & (~walk->mask + 1);
        walk->mask -= lowest_bit;
        walk->parameters = grammar_operands(grammar_find_enumerant(walk->mask_kind, lowest_bit));
    }
    return take_kind(*walk->parameters == SpvKindEnd ? &walk->operands : &walk->parameters);
}

uint32_t operand_string_words(const uint32_t *words, uint32_t available)
{
    /* The last word is padded with zeros, so its high byte is one. */
    for (uint32_t i = 0; i < available; i++) {
        if (words[i] >> 24 == 0)
            return i + 1;
    }
    return available;
}

static uint32_t count_words(const OperandWalk *walk, SpvKind kind)
{
    uint32_t left = walk->word_count - walk->position;
    if (kind == SpvKindLiteralString)
        return operand_string_words(walk->instruction + walk->position, left);
    if (kind == SpvKindLiteralContextDependentNumber)
        return left;
    if (kind == SpvKindLiteralInteger && instruction_opcode(walk->instruction) == SpvOpSwitch)
        return walk->case_words < left ? walk->case_words : left;
    return 1;
}

static const uint8_t *operands_after_result(uint32_t opcode)
{
    const uint8_t *operands = grammar_operands(grammar_find_opcode(opcode));
    while (*operands == SpvKindIdResultType || *operands == SpvKindIdResult)
        operands++;
    return operands;
}

/* Takes note of the operands that this one's value calls for. */
static void expect_dependents(OperandWalk *walk, const Operand *operand)
{
    uint32_t value = walk->instruction[operand->position];
    if (operand->kind == SpvKindLiteralSpecConstantOpInteger) {
        walk->operands = operands_after_result(value);
    } else if (operand->class == OPERAND_MASK) {
        walk->mask = value;
        walk->mask_kind = operand->kind;
    } else if (operand->class == OPERAND_ENUM && *walk->parameters == SpvKindEnd) {
        /* An enumerant that is followed by further parameters has none of its own. */
        walk->parameters = grammar_operands(grammar_find_enumerant(operand->kind, value));
    }
}

bool operand_next(OperandWalk *walk, Operand *operand)
{
    if (walk->position >= walk->word_count)
        return false;
    SpvKind kind = next_kind(walk);
    *operand = (Operand){grammar_class(kind), kind, walk->position, count_words(walk, kind)};
    walk->position += operand->word_count;
    expect_dependents(walk, operand);
    return true;
}
