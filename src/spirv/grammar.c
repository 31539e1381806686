#include "spirv/grammar.h"

#include "base/arena.h"

/* The tables are linked by offsets, not pointers, so that loading them relocates nothing. */
struct GrammarRow {
    uint32_t value;
    uint16_t name;     /* in `names`; 0 marks an unused opcode */
    uint16_t operands; /* in `operand_lists`: how many are required, and then their kinds */
};

/* Consecutive `rows`, in order of value. */
typedef struct Run {
    uint16_t first, count;
} Run;

typedef struct InstructionSet {
    uint16_t name;
    Run instructions;
} InstructionSet;

#include "spirv/grammar_tables.inc"

static const char *name_at(uint16_t offset)
{
    return &names[offset / NAME_PAGE_SIZE][offset % NAME_PAGE_SIZE];
}

static const GrammarRow *find_row(Run run, uint32_t value)
{
    size_t low = run.first;
    size_t high = low + run.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (rows[middle].value == value)
            return &rows[middle];
        if (rows[middle].value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const GrammarRow *grammar_find_opcode(uint32_t opcode)
{
    if (opcode >= DENSE_OPCODES)
        return find_row(opcodes, opcode);
    const GrammarRow *row = &rows[opcodes.first + opcode];
    return row->name ? row : NULL;
}

const GrammarRow *grammar_find_enumerant(SpvKind kind, uint32_t value)
{
    return find_row(enumerants[kind], value);
}

const GrammarRow *grammar_find_extended(const char *set_name, uint32_t instruction)
{
    for (size_t i = 0; i < COUNT_OF(instruction_sets); i++) {
        /* A set's name may be followed by its version, as in NonSemantic.Shader.DebugInfo.100. */
        const char *name = name_at(instruction_sets[i].name);
        size_t length = strlen(name);
        if (strncmp(set_name, name, length) == 0 && (!set_name[length] || set_name[length] == '.'))
            return find_row(instruction_sets[i].instructions, instruction);
    }
    return NULL;
}

const char *grammar_name(const GrammarRow *row)
{
    return name_at(row->name);
}

const uint8_t *grammar_operands(const GrammarRow *row)
{
    return &operand_lists[row ? row->operands + 1 : 1];
}

uint32_t grammar_required_words(const GrammarRow *row)
{
    return 1U + operand_lists[row ? row->operands : 0];
}

OperandClass grammar_class(SpvKind kind)
{
    return (OperandClass)kind_classes[kind];
}
