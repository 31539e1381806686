/* Searches the generated tables of the grammar. */
#include "spirv/grammar/grammar.h"

#include "base/arena.h"
#include "base/suggestion.h"

/* The tables are linked by offsets, not pointers, so that loading them relocates nothing. Each
 * row's name is in `row_names`, which a program that only generates code is linked without. */
struct GrammarRow {
    uint32_t value;
    uint16_t operands; /* in `operand_lists`: how many are required, and then their kinds */
    bool is_unused;    /* fills a gap among the dense opcodes */
};

/* A kind of operand, or an extended instruction set. */
typedef struct NamedRun {
    uint16_t name;
    GrammarRun run;
} NamedRun;

typedef struct Alias {
    uint16_t row, name;
} Alias;

#include "spirv/grammar/tables.inc"

static const char *name_at(uint16_t offset)
{
    return &names[offset / NAME_PAGE_SIZE][offset % NAME_PAGE_SIZE];
}

const GrammarRow *grammar_find(GrammarRun run, uint32_t value)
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
        return grammar_find(opcodes, opcode);
    const GrammarRow *row = &rows[opcodes.first + opcode];
    return row->is_unused ? NULL : row;
}

const GrammarRow *grammar_find_enumerant(SpvKind kind, uint32_t value)
{
    return grammar_find(kinds[kind].run, value);
}

const GrammarRow *grammar_find_extended(const char *set_name, uint32_t instruction)
{
    return grammar_find(grammar_extended(set_name), instruction);
}

GrammarRun grammar_opcodes(void)
{
    return opcodes;
}

GrammarRun grammar_enumerants(SpvKind kind)
{
    return kinds[kind].run;
}

GrammarRun grammar_extended(const char *set_name)
{
    for (size_t i = 0; i < COUNT_OF(instruction_sets); i++) {
        /* A set's name may be followed by its version, as in NonSemantic.Shader.DebugInfo.100. */
        const char *name = name_at(instruction_sets[i].name);
        size_t length = strlen(name);
        if (strncmp(set_name, name, length) == 0 && (!set_name[length] || set_name[length] == '.'))
            return instruction_sets[i].run;
    }
    return (GrammarRun){0};
}

bool grammar_is_nonsemantic(const char *set_name)
{
    return strncmp(set_name, "NonSemantic.", strlen("NonSemantic.")) == 0;
}

static bool is_named(uint16_t offset, const char *name)
{
    return offset && *name_at(offset) == *name && strcmp(name_at(offset), name) == 0;
}

const GrammarRow *grammar_find_named(GrammarRun run, const char *name)
{
    size_t end = (size_t)run.first + run.count;
    for (size_t i = run.first; i < end; i++) {
        if (is_named(row_names[i], name))
            return &rows[i];
    }
    for (size_t i = 0; i < COUNT_OF(aliases) && aliases[i].row < end; i++) {
        if (aliases[i].row >= run.first && is_named(aliases[i].name, name))
            return &rows[aliases[i].row];
    }
    return NULL;
}

const char *grammar_nearest_name(GrammarRun run, const char *name)
{
    Suggestion suggestion = suggestion_start(name);
    for (size_t i = 0; i < run.count; i++)
        suggestion_consider(&suggestion, name_at(row_names[run.first + i]));
    return suggestion.nearest;
}

uint32_t grammar_value(const GrammarRow *row)
{
    return row->value;
}

const char *grammar_name(const GrammarRow *row)
{
    return name_at(row_names[row - rows]);
}

const uint8_t *grammar_operands(const GrammarRow *row)
{
    return &operand_lists[row ? row->operands + 1 : 1];
}

uint32_t grammar_required_words(const GrammarRow *row)
{
    return 1U + operand_lists[row ? row->operands : 0];
}

const char *grammar_kind_name(SpvKind kind)
{
    return name_at(kinds[kind].name);
}

OperandClass grammar_class(SpvKind kind)
{
    return (OperandClass)kind_classes[kind];
}
