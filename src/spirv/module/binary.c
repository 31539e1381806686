/* Checks a module's frame, and then each instruction against the grammar. */
#include "spirv/module/binary.h"

#include "spirv/grammar/operands.h"

#include <inttypes.h>

static uint32_t swap_bytes(uint32_t word)
{
    return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
}

static const uint32_t *in_host_order(Arena *arena, const uint32_t *words, size_t word_count)
{
    if (words[HEADER_MAGIC] != swap_bytes(SpvMagicNumber))
        return words;
    uint32_t *swapped = ARENA_ARRAY(arena, uint32_t, word_count);
    for (size_t i = 0; i < word_count; i++)
        swapped[i] = swap_bytes(words[i]);
    return swapped;
}

void binary_blame(Text *fault, size_t position, const char *predicate)
{
    fault->length = 0;
    text_format(fault, "the instruction at word %lu %s", (unsigned long)position, predicate);
}

const uint32_t *binary_open_frame(Arena *arena, const uint32_t *words, size_t word_count,
                                  Text *fault)
{
    if (word_count < HEADER_WORDS) {
        text_append(fault, "it is too short to hold a SPIR-V header");
        return NULL;
    }
    words = in_host_order(arena, words, word_count);
    if (words[HEADER_MAGIC] != SpvMagicNumber) {
        text_append(fault, "it does not start with SPIR-V's magic number");
        return NULL;
    }
    for (size_t position = HEADER_WORDS; position < word_count;) {
        uint32_t length = instruction_word_count(words + position);
        if (length == 0 || length > word_count - position) {
            binary_blame(fault, position,
                         length ? "runs past the end of the module" : "has a length of 0");
            return NULL;
        }
        position += length;
    }
    return words;
}

typedef enum IdState {
    ID_UNSEEN,
    ID_DEFINED,
    ID_WIDE,        /* an integer type of more than 32 bits, or a value of one */
    ID_UNKNOWN_SET, /* of extended instructions, whose operands may be literals */
    ID_SELECTOR     /* of a switch, and not defined before it */
} IdState;

typedef struct Checker {
    uint32_t bound;
    uint8_t *states; /* by id */
    Text name;
} Checker;

static bool imports_unknown_set(Checker *checker, const uint32_t *instruction)
{
    if (instruction_opcode(instruction) != SpvOpExtInstImport)
        return false;
    checker->name.length = 0;
    operand_append_string(&checker->name, instruction + 2, instruction_word_count(instruction) - 2);
    const char *name = text_string(&checker->name);
    return !grammar_is_nonsemantic(name) && grammar_extended(name).count == 0;
}

/* These give what is wrong with the instruction, or NULL. */

static const char *define(Checker *checker, const uint32_t *instruction, const Operand *result)
{
    uint8_t *state = &checker->states[instruction[result->position]];
    if (*state == ID_SELECTOR)
        return "defines the selector of an earlier OpSwitch";
    if (*state != ID_UNSEEN)
        return "defines an id that is already defined";
    bool has_type = result->position == 2;
    bool is_wide = has_type
                       ? checker->states[instruction[1]] == ID_WIDE
                       : instruction_opcode(instruction) == SpvOpTypeInt && instruction[2] > 32;
    *state = is_wide                                     ? ID_WIDE
             : imports_unknown_set(checker, instruction) ? ID_UNKNOWN_SET
                                                         : ID_DEFINED;
    return NULL;
}

static const char *check_operand(Checker *checker, OperandWalk *walk, const Operand *operand)
{
    const uint32_t *words = walk->instruction + operand->position;
    if (operand->class == OPERAND_STRING)
        return words[operand->word_count - 1] >> 24 ? "holds a string that does not end" : NULL;
    if (operand->class != OPERAND_ID && operand->class != OPERAND_RESULT_ID &&
        operand->class != OPERAND_RESULT_TYPE)
        return NULL;
    if (*words == 0)
        return "holds the id 0";
    if (*words >= checker->bound)
        return "holds an id that is not below the header's bound";
    if (operand->class == OPERAND_RESULT_ID)
        return define(checker, walk->instruction, operand);
    if (operand->position == 1 && instruction_opcode(walk->instruction) == SpvOpSwitch) {
        uint8_t *state = &checker->states[*words];
        walk->case_words = *state == ID_WIDE ? 2 : 1;
        if (*state == ID_UNSEEN)
            *state = ID_SELECTOR;
    }
    return NULL;
}

static const char *check_instruction(Checker *checker, const uint32_t *instruction)
{
    static const char too_short[] = "lacks an operand";
    uint32_t owed =
        grammar_required_words(grammar_find_opcode(instruction_opcode(instruction))) - 1;
    if (instruction_word_count(instruction) <= owed)
        return too_short;
    OperandWalk walk = operand_walk(instruction);
    for (Operand operand; operand_next(&walk, &operand);) {
        const char *fault = check_operand(checker, &walk, &operand);
        if (fault)
            return fault;
        if (operand.kind == SpvKindLiteralExtInstInteger &&
            checker->states[instruction[operand.position - 1]] == ID_UNKNOWN_SET)
            return NULL;
        owed = operands_owed_after(owed, operand.kind, instruction[operand.position]);
    }
    return owed || operand_ends_pair(&walk) ? too_short : NULL;
}

const uint32_t *binary_open(Arena *arena, const uint32_t *words, size_t word_count, Text *fault)
{
    words = binary_open_frame(arena, words, word_count, fault);
    if (!words)
        return NULL;
    uint32_t bound = words[HEADER_BOUND];
    if (bound > MAX_ID_BOUND) {
        text_format(fault, "its bound of %" PRIu32 " ids is above SPIR-V's limit of %d", bound,
                    MAX_ID_BOUND);
        return NULL;
    }
    Checker checker = {bound, ARENA_ARRAY(arena, uint8_t, bound), {.arena = arena}};
    for (size_t position = HEADER_WORDS; position < word_count;) {
        const char *predicate = check_instruction(&checker, words + position);
        if (predicate) {
            binary_blame(fault, position, predicate);
            return NULL;
        }
        position += instruction_word_count(words + position);
    }
    return words;
}
