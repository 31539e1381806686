/* A first pass checks each instruction against the grammar and learns about its result, since a
 * name is used before the instruction that gives it. The second writes. */
#include "spirv/grammar/operands.h"
#include "spirv/module/binary.h"
#include "spirv/text/assembly.h"
#include "spirv/text/id_names.h"

#include <inttypes.h>

/* Where each opcode starts, unless the name of its result is too long. */
enum { OPCODE_COLUMN = 15 };

typedef struct InstructionSet {
    GrammarRun instructions;
    bool is_nonsemantic; /* all its operands are ids, whether or not the grammar knows it */
} InstructionSet;

typedef struct Disassembler {
    Text *text;
    Text string; /* the latest that was read */
    IdNames names;
    NumberType *types; /* by id: of a scalar type, or of a value that has one */
    HashIndex sets_by_id;
    VECTOR(InstructionSet) sets;
} Disassembler;

static const char *read_string(Disassembler *state, const uint32_t *words, uint32_t word_count)
{
    state->string.length = 0;
    operand_append_string(&state->string, words, word_count);
    return text_string(&state->string);
}

/* Mixing is one to one, so equal hashes mean equal ids. NULL if the id is no set. */
static const InstructionSet *find_set(const Disassembler *state, uint32_t id)
{
    HashProbe probe = hash_index_probe(&state->sets_by_id, hash_mix(0, id));
    uint32_t entry = hash_index_next(&state->sets_by_id, &probe);
    return entry ? &state->sets.items[entry - 1] : NULL;
}

static void learn_set(Disassembler *state, const uint32_t *instruction)
{
    const char *name = read_string(state, instruction + 2, instruction_word_count(instruction) - 2);
    InstructionSet set = {grammar_extended(name), grammar_is_nonsemantic(name)};
    /* spirv-as 2026.4 takes this set's instruction only by its number. */
    if (strcmp(name, "NonSemantic.DebugBreak") == 0)
        set.instructions.count = 0;
    Arena *arena = state->string.arena;
    VECTOR_PUSH(arena, &state->sets, set);
    hash_index_insert(arena, &state->sets_by_id, hash_mix(0, instruction[1]), state->sets.count);
}

static OperandWalk start_walk(const Disassembler *state, const uint32_t *instruction)
{
    OperandWalk walk = operand_walk(instruction);
    if (instruction_opcode(instruction) == SpvOpSwitch)
        walk.case_words = number_word_count(state->types[instruction[1]]);
    return walk;
}

/* An OpConstant's type and an OpSwitch's selector both come first. */
static NumberType type_of_literal(const Disassembler *state, const uint32_t *instruction,
                                  SpvKind kind)
{
    if (kind == SpvKindLiteralContextDependentNumber ||
        instruction_opcode(instruction) == SpvOpSwitch)
        return state->types[instruction[1]];
    return kind == SpvKindLiteralFloat ? NUMBER_FLOAT : NUMBER_WORD;
}

/* Checking. These give what is wrong with the instruction, or NULL. */

static const char *check_literal(const Disassembler *state, const uint32_t *instruction,
                                 const Operand *operand)
{
    const uint32_t *words = instruction + operand->position;
    if (operand->kind == SpvKindLiteralSpecConstantOpInteger)
        return grammar_find_opcode(*words) ? NULL : "holds an unknown opcode";
    if (operand->kind == SpvKindLiteralExtInstInteger) {
        const InstructionSet *set = find_set(state, words[-1]);
        if (!set)
            return "names no imported instruction set";
        bool is_known = set->is_nonsemantic || grammar_find(set->instructions, *words);
        return is_known ? NULL : "is an extended instruction that glspv does not know";
    }
    NumberType type = type_of_literal(state, instruction, operand->kind);
    if (instruction_opcode(instruction) == SpvOpSwitch && !number_is_integer(type))
        return "has cases, but no integer to select one";
    if (type.format == NUMBER_NONE)
        return "holds a number whose type is not a known scalar";
    bool fits = operand->word_count == number_word_count(type);
    return fits ? NULL : "holds a number whose length is not its type's";
}

static const char *check_operand(const Disassembler *state, const uint32_t *instruction,
                                 const Operand *operand)
{
    static const char unknown[] = "holds an enumerant that glspv does not know";
    uint32_t value = instruction[operand->position];
    switch (operand->class) {
    case OPERAND_UNKNOWN: return "has too many operands";
    case OPERAND_LITERAL: return check_literal(state, instruction, operand);
    case OPERAND_ENUM: return grammar_find_enumerant(operand->kind, value) ? NULL : unknown;
    case OPERAND_MASK:
        for (; value; value &= value - 1) {
            if (!grammar_find_enumerant(operand->kind, value & (~value + 1)))
                return unknown;
        }
        return NULL;
    default: return NULL;
    }
}

static const char *study(Disassembler *state, const uint32_t *instruction, bool names_ids)
{
    if (!grammar_find_opcode(instruction_opcode(instruction)))
        return "has an opcode that glspv does not know";
    uint32_t result = 0;
    NumberType type = number_type_declared(instruction);
    OperandWalk walk = start_walk(state, instruction);
    for (Operand operand; operand_next(&walk, &operand);) {
        const char *fault = check_operand(state, instruction, &operand);
        if (fault)
            return fault;
        if (operand.class == OPERAND_RESULT_TYPE)
            type = state->types[instruction[operand.position]];
        else if (operand.class == OPERAND_RESULT_ID)
            result = instruction[operand.position];
    }
    if (result)
        state->types[result] = type;
    if (instruction_opcode(instruction) == SpvOpExtInstImport)
        learn_set(state, instruction);
    if (names_ids)
        id_names_learn(&state->names, instruction, result, type);
    return NULL;
}

/* Writing */

static void write_header(Text *text, const uint32_t *words)
{
    static const char generators[][56] = {
#include "spirv/text/generators.def"
    };
    uint32_t version = words[HEADER_VERSION], tool = words[HEADER_GENERATOR] >> 16;
    text_format(text,
                "; SPIR-V\n; Version: %" PRIu32 ".%" PRIu32 "\n; Generator: ", version >> 16 & 0xFF,
                version >> 8 & 0xFF);
    if (tool < COUNT_OF(generators))
        text_append(text, generators[tool]);
    else
        text_format(text, "Unknown(%" PRIu32 ")", tool);
    text_format(text, "; %" PRIu32 "\n; Bound: %" PRIu32 "\n; Schema: %" PRIu32 "\n",
                words[HEADER_GENERATOR] & 0xFFFF, words[HEADER_BOUND], words[HEADER_SCHEMA]);
}

static void write_id(Disassembler *state, uint32_t id)
{
    text_append_char(state->text, '%');
    id_names_append(state->text, &state->names, id);
}

static void write_string(Disassembler *state, const uint32_t *words, uint32_t word_count)
{
    text_append_char(state->text, '"');
    for (const char *rest = read_string(state, words, word_count); *rest;) {
        if (*rest == '"' || *rest == '\\')
            text_append_char(state->text, '\\');
        size_t length = 1 + strcspn(rest + 1, "\"\\");
        text_append_bytes(state->text, rest, length);
        rest += length;
    }
    text_append_char(state->text, '"');
}

static void write_mask(Text *text, SpvKind kind, uint32_t mask)
{
    if (!mask) {
        const GrammarRow *none = grammar_find_enumerant(kind, 0);
        text_append(text, none ? grammar_name(none) : "!0");
    }
    while (mask) {
        text_append(text, grammar_name(grammar_find_enumerant(kind, mask & (~mask + 1))));
        mask &= mask - 1;
        text_append(text, mask ? "|" : "");
    }
}

static void write_literal(Disassembler *state, const uint32_t *instruction, const Operand *operand)
{
    const uint32_t *words = instruction + operand->position;
    const GrammarRow *row = NULL;
    if (operand->kind == SpvKindLiteralSpecConstantOpInteger)
        row = grammar_find_opcode(*words);
    else if (operand->kind == SpvKindLiteralExtInstInteger)
        row = grammar_find(find_set(state, words[-1])->instructions, *words);
    if (row)
        text_append(state->text, grammar_name(row));
    else
        number_write(state->text, type_of_literal(state, instruction, operand->kind), words);
}

static void write_operand(Disassembler *state, const uint32_t *instruction, const Operand *operand)
{
    const uint32_t *words = instruction + operand->position;
    switch (operand->class) {
    case OPERAND_STRING: write_string(state, words, operand->word_count); break;
    case OPERAND_LITERAL: write_literal(state, instruction, operand); break;
    case OPERAND_MASK: write_mask(state->text, operand->kind, *words); break;
    case OPERAND_ENUM:
        text_append(state->text, grammar_name(grammar_find_enumerant(operand->kind, *words)));
        break;
    default: write_id(state, *words); break;
    }
}

/* All that comes before the opcode, aligned to the right. */
static void write_result(Disassembler *state, uint32_t result)
{
    Text *assignment = &state->string;
    assignment->length = 0;
    if (result) {
        text_append_char(assignment, '%');
        id_names_append(assignment, &state->names, result);
        text_append(assignment, " = ");
    }
    if (assignment->length < OPCODE_COLUMN)
        text_append_repeated(state->text, ' ', OPCODE_COLUMN - assignment->length);
    text_append_bytes(state->text, assignment->bytes, assignment->length);
}

static void write_instruction(Disassembler *state, const uint32_t *instruction)
{
    OperandWalk walk = start_walk(state, instruction);
    bool has_type = walk.operands[0] == SpvKindIdResultType;
    bool has_result = walk.operands[has_type] == SpvKindIdResult;
    write_result(state, has_result ? instruction[1 + has_type] : 0);
    text_append(state->text, "Op");
    text_append(state->text, grammar_name(grammar_find_opcode(instruction_opcode(instruction))));
    for (Operand operand; operand_next(&walk, &operand);) {
        if (operand.class == OPERAND_RESULT_ID)
            continue;
        text_append_char(state->text, ' ');
        write_operand(state, instruction, &operand);
    }
    text_append_char(state->text, '\n');
}

bool assembly_write(Text *text, Arena *scratch, const uint32_t *words, size_t word_count,
                    bool names_ids)
{
    words = binary_open(scratch, words, word_count, text);
    if (!words)
        return false;
    Disassembler state = {.text = text, .string = {.arena = scratch}};
    state.names.table.arena = scratch;
    state.names.by_id = ARENA_ARRAY(scratch, uint32_t, words[HEADER_BOUND]);
    state.types = ARENA_ARRAY(scratch, NumberType, words[HEADER_BOUND]);
    for (size_t at = HEADER_WORDS; at < word_count; at += instruction_word_count(words + at)) {
        const char *fault = study(&state, words + at, names_ids);
        if (fault) {
            binary_blame(text, at, fault);
            return false;
        }
    }
    write_header(text, words);
    for (size_t at = HEADER_WORDS; at < word_count; at += instruction_word_count(words + at))
        write_instruction(&state, words + at);
    return true;
}
