/* What the files of the reader share. It starts in read.c. */
#ifndef GLSPV_SPIRV_OPT_READER_H
#define GLSPV_SPIRV_OPT_READER_H

#include "spirv/grammar/operands.h"
#include "spirv/opt/globals.h"

/* A global's operand that is defined after it. */
typedef struct ForwardReference {
    Node **operand;
    const uint32_t *instruction;
    uint32_t id;
} ForwardReference;

typedef struct Reader {
    Module *m;
    uint32_t bound;
    const uint32_t *end;
    const uint32_t *instruction; /* the one being read */
    VECTOR(ForwardReference) forward_references;
    bool computes_int8, computes_int16, computes_float16;
    bool traces_rays;

    Position position;
    uint32_t position_index;
    bool has_moved; /* `position` is not yet in the module's table */
} Reader;

static inline const uint32_t *next_instruction(const uint32_t *instruction)
{
    return instruction + instruction_word_count(instruction);
}

/* read_instruction.c */

/* Makes it the current instruction, and checks that it has its operands. */
const GrammarRow *begin_instruction(Reader *r, const uint32_t *instruction);

InputId *input_id(Reader *r, uint32_t id);
Node *read_id(Reader *r, uint32_t id);
Node *read_type(Reader *r, uint32_t id);
void define_id(Reader *r, uint32_t id, Node *node);

/* The node for an instruction. Its `source` is its result's id, which is left to define. */
Node *read_instruction(Reader *r, const uint32_t *instruction);

/* Whether the node only says where in the source the next ones are; if so, takes note. */
bool follow_position(Reader *r, Node *node);
uint32_t current_position(Reader *r);

/* read_code.c */

void read_functions(Reader *r, const uint32_t *first);

#endif
