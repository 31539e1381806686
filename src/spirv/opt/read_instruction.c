/* Reads one instruction into a node, and follows where in the source it is. */
#include "spirv/opt/reader.h"

const GrammarRow *begin_instruction(Reader *r, const uint32_t *instruction)
{
    r->instruction = instruction;
    const GrammarRow *row = grammar_find_opcode(instruction_opcode(instruction));
    /* Without its grammar, nothing tells an instruction's ids from its literals. */
    if (!row)
        leave_alone(r->m, UNKNOWN_FEATURE);
    if (instruction_word_count(instruction) < grammar_required_words(row))
        refuse(r->m, instruction, "lacks an operand");
    return row;
}

InputId *input_id(Reader *r, uint32_t id)
{
    if (id == 0 || id >= r->bound)
        refuse(r->m, r->instruction, "has an id that is 0 or beyond the bound");
    return &r->m->ids[id];
}

Node *read_id(Reader *r, uint32_t id)
{
    Node *node = input_id(r, id)->node;
    if (!node || node->op == SpvOpLabel)
        refuse(r->m, r->instruction, "uses an id that is not defined there");
    return node;
}

Node *read_type(Reader *r, uint32_t id)
{
    Node *type = read_id(r, id);
    if (!(type->flags & IS_TYPE))
        refuse(r->m, r->instruction, "uses as a type what is none");
    return type;
}

void define_id(Reader *r, uint32_t id, Node *node)
{
    InputId *input = input_id(r, id);
    if (input->node)
        refuse(r->m, r->instruction, "defines an id for the second time");
    input->node = node;
}

/* The operands from word `start` on, which are not all ids. */
static NOT_INLINED void read_mixed_operands(Reader *r, Node **args, uint32_t start)
{
    const uint32_t *words = r->instruction;
    bool may_look_ahead = instruction_opcode(words) == SpvOpExtInstWithForwardRefsKHR;
    OperandWalk walk = operand_walk(words);
    for (Operand operand; operand_next(&walk, &operand);) {
        if (operand.position < start)
            continue;
        if (operand.class == OPERAND_UNKNOWN)
            leave_alone(r->m, UNKNOWN_FEATURE);
        for (uint32_t i = 0; i < operand.word_count; i++, args++) {
            uint32_t word = words[operand.position + i];
            if (operand.class != OPERAND_ID) {
                *args = literal(r->m, word);
            } else if (may_look_ahead && !input_id(r, word)->node) {
                *args = r->m->none;
                VECTOR_PUSH(r->m->arena, &r->forward_references,
                            (ForwardReference){args, words, word});
            } else {
                *args = read_id(r, word);
            }
        }
    }
}

/* A word that needs no look at the grammar. Each pointer type and variable has a storage class. */
static bool is_plain_literal(uint8_t kind, uint32_t word)
{
    return kind == SpvKindLiteralInteger || kind == SpvKindLiteralExtInstInteger ||
           (kind == SpvKindStorageClass && word <= SpvStorageClassStorageBuffer);
}

static void read_operands(Reader *r, Node *node, const uint8_t *kinds, uint32_t start)
{
    const uint32_t *words = r->instruction + start;
    uint32_t i = 0;
    for (; i < node->count && node->op != SpvOpExtInstWithForwardRefsKHR; i++) {
        if (*kinds == SpvKindIdRef)
            node->args[i] = read_id(r, words[i]);
        else if (is_plain_literal(*kinds, words[i]))
            node->args[i] = literal(r->m, words[i]);
        else
            break;
        kinds += kinds[1] != SpvKindRepeatLast;
    }
    if (i < node->count)
        read_mixed_operands(r, node->args + i, start + i);
}

/* The instructions of the two sets that the optimizer knows become operations of their own. */
static void name_extended(const Module *m, Node *node)
{
    const Node *set = node->args[0];
    uint32_t instruction = node->args[1]->id;
    if ((set != m->glsl_set && set != m->debug_set) || instruction >= IR_SET_SIZE)
        return;
    node->op = (uint16_t)((set == m->glsl_set ? IR_GLSL : IR_DEBUG) + instruction);
    node->count -= 2;
    for (uint32_t i = 0; i < node->count; i++)
        node->args[i] = node->args[i + 2];
}

Node *read_instruction(Reader *r, const uint32_t *instruction)
{
    Module *m = r->m;
    const uint8_t *kinds = grammar_operands(begin_instruction(r, instruction));
    uint32_t start = 1, id = 0, flags = 0;
    Node *type = m->none;
    if (*kinds == SpvKindIdResultType) {
        type = read_type(r, instruction[start++]);
        kinds++;
    }
    if (*kinds == SpvKindIdResult) {
        id = instruction[start++];
        flags = input_id(r, id)->flags;
        kinds++;
    }
    Node *node = new_node(m, instruction_opcode(instruction), type,
                          instruction_word_count(instruction) - start);
    read_operands(r, node, kinds, start);
    if (node->op == SpvOpExtInst)
        name_extended(m, node);
    node->flags = flags | traits_of(node->op);
    node->source = id;
    return node;
}

bool follow_position(Reader *r, Node *node)
{
    Position *position = &r->position;
    switch (node->op) {
    case SpvOpLine: position->line = node; break;
    case SpvOpNoLine: position->line = NULL; break;
    case DEBUG_OP(Line): position->debug_line = node->count > 1 ? node : NULL; break;
    case DEBUG_OP(NoLine): position->debug_line = NULL; break;
    case DEBUG_OP(Scope):
    case DEBUG_OP(NoScope):
        position->scope = node->count > 0 ? node->args[0] : NULL;
        position->inlined_at = node->count > 1 ? node->args[1] : NULL;
        break;
    default: return false;
    }
    for (uint32_t i = 0; i < node->count; i++) {
        if (!(node->args[i]->flags & GLOBAL))
            refuse_misfit(r->m);
    }
    return r->has_moved = true;
}

uint32_t current_position(Reader *r)
{
    if (r->has_moved) {
        r->has_moved = false;
        r->position_index = r->m->positions.count;
        VECTOR_PUSH(r->m->arena, &r->m->positions, r->position);
    }
    return r->position_index;
}
