/* What the two halves of the writer share: write.c has the module, write_code.c the functions. */
#ifndef GLSPV_SPIRV_OPT_WRITER_H
#define GLSPV_SPIRV_OPT_WRITER_H

#include "spirv/opt/globals.h"

typedef struct Writer {
    Module *m;
    uint32_t next_id;
    VECTOR(Node *) mentioned; /* the globals that have an id, which are those to write */
    Words names, decorations;
    Node *no_information; /* a DebugInfoNone */
} Writer;

uint32_t assign_id(Writer *w, Node *node);

/* Ids are given as they are first asked for, so that they are dense. */
static inline uint32_t id_of(Writer *w, Node *node)
{
    return node->id || node->op == IR_LITERAL ? node->id : assign_id(w, node);
}

/* Appends the first word of an instruction, and gives the `operand_words` after it to fill in. */
static inline uint32_t *start_instruction(Writer *w, Words *out, uint32_t op,
                                          uint32_t operand_words)
{
    if (operand_words >= UINT16_MAX)
        leave_alone(w->m, TOO_LARGE);
    VECTOR_RESERVE(w->m->arena, out, operand_words + 1);
    uint32_t *words = out->items + out->count;
    out->count += operand_words + 1;
    words[0] = (operand_words + 1) << SpvWordCountShift | op;
    return words + 1;
}

void write_node(Writer *w, Words *out, Node *node);
void write_function(Writer *w, Words *out, Function *function);

#endif
