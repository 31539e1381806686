/* Follows the grammar through an instruction's words. */
#include "spirv/grammar/operands.h"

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

SpvKind operand_next_kind(OperandWalk *walk)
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

void operand_expect_dependents(OperandWalk *walk, SpvKind kind, uint32_t value)
{
    OperandClass class = grammar_class(kind);
    if (kind == SpvKindLiteralSpecConstantOpInteger) {
        walk->operands = operands_after_result(value);
    } else if (class == OPERAND_MASK) {
        walk->mask = value;
        walk->mask_kind = kind;
    } else if (class == OPERAND_ENUM && *walk->parameters == SpvKindEnd) {
        /* An enumerant that is followed by further parameters has none of its own. */
        walk->parameters = grammar_operands(grammar_find_enumerant(kind, value));
    }
}

bool operand_next(OperandWalk *walk, Operand *operand)
{
    if (walk->position >= walk->word_count)
        return false;
    SpvKind kind = operand_next_kind(walk);
    *operand = (Operand){grammar_class(kind), kind, walk->position, count_words(walk, kind)};
    walk->position += operand->word_count;
    operand_expect_dependents(walk, kind, walk->instruction[operand->position]);
    return true;
}

static uint32_t count_required(const GrammarRow *row)
{
    return grammar_required_words(row) - 1;
}

uint32_t operands_owed_after(uint32_t owed, SpvKind kind, uint32_t value)
{
    owed -= owed > 0;
    if (kind == SpvKindLiteralSpecConstantOpInteger) {
        const GrammarRow *row = grammar_find_opcode(value);
        ptrdiff_t left_out = operands_after_result(value) - grammar_operands(row);
        return count_required(row) - (uint32_t)left_out;
    }
    if (grammar_class(kind) == OPERAND_ENUM)
        return owed + count_required(grammar_find_enumerant(kind, value));
    for (uint32_t mask = grammar_class(kind) == OPERAND_MASK ? value : 0; mask; mask &= mask - 1)
        owed += count_required(grammar_find_enumerant(kind, mask & (~mask + 1)));
    return owed;
}

bool operand_ends_pair(const OperandWalk *walk)
{
    return walk->operands[0] > SpvKindRepeatLastTwo && walk->operands[1] == SpvKindRepeatLastTwo;
}

void operand_append_string(Text *text, const uint32_t *words, uint32_t word_count)
{
    for (uint32_t i = 0; i < word_count * 4; i++) {
        char character = (char)(words[i / 4] >> (i % 4 * 8));
        if (!character)
            return;
        text_append_char(text, character);
    }
}
