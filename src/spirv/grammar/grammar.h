/* Khronos's grammar of SPIR-V: the names of opcodes and enumerants, and the operands they take. */
#ifndef GLSPV_SPIRV_GRAMMAR_GRAMMAR_H
#define GLSPV_SPIRV_GRAMMAR_GRAMMAR_H

#include "spirv/grammar/enums.h"
#include "spirv/grammar/kinds.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum OperandClass {
    OPERAND_UNKNOWN, /* a word that the grammar does not explain */
    OPERAND_RESULT_TYPE,
    OPERAND_RESULT_ID,
    OPERAND_ID,
    OPERAND_LITERAL,
    OPERAND_STRING,
    OPERAND_ENUM,
    OPERAND_MASK
} OperandClass;

/* An opcode, an enumerant, one bit of a mask, or an extended instruction. */
typedef struct GrammarRow GrammarRow;

/* The rows among which a name or a value is unique. */
typedef struct GrammarRun {
    uint16_t first, count;
} GrammarRun;

GrammarRun grammar_opcodes(void);
GrammarRun grammar_enumerants(SpvKind kind);
/* Empty for a set that the grammar lacks. */
GrammarRun grammar_extended(const char *set_name);

/* Whether a set's name says that its instructions take only ids, and can all be dropped. */
bool grammar_is_nonsemantic(const char *set_name);

/* These give NULL for what the grammar lacks. */
const GrammarRow *grammar_find_opcode(uint32_t opcode);
const GrammarRow *grammar_find_enumerant(SpvKind kind, uint32_t value);
const GrammarRow *grammar_find_extended(const char *set_name, uint32_t instruction);
const GrammarRow *grammar_find(GrammarRun run, uint32_t value);
/* By its name or an alias. This goes through the whole run. */
const GrammarRow *grammar_find_named(GrammarRun run, const char *name);
/* The name that a misspelt one was meant to be. */
const char *grammar_nearest_name(GrammarRun run, const char *name);

uint32_t grammar_value(const GrammarRow *row);

/* Without a prefix, as in "Load". */
const char *grammar_name(const GrammarRow *row);

/* The `SpvKind`s that follow an opcode or enumerant, up to SpvKindEnd or a mark of repetition.
 * Optional operands are simply listed. A NULL row has none. */
const uint8_t *grammar_operands(const GrammarRow *row);

/* The least length of an opcode's instruction, its first word included: without optional operands
 * and the parameters of enumerants. */
uint32_t grammar_required_words(const GrammarRow *row);

/* As in "StorageClass". */
const char *grammar_kind_name(SpvKind kind);

OperandClass grammar_class(SpvKind kind);

#endif
