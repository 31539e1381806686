/* Writes a function's constructs as blocks, with no more of them than SPIR-V's rules demand. */
#include "spirv/opt/writer.h"

typedef struct CodeWriter {
    Writer *w;
    Words *out;
    Function *function;
    uint32_t label;    /* of the block being written */
    bool is_merge;     /* it is a merge block, and so cannot be a continue target */
    Construct *header; /* the loop whose header it is */
    uint32_t position; /* that is in force */
} CodeWriter;

static void write_list(CodeWriter *c, Node *node, const Construct *body_of);

static uint32_t *start(CodeWriter *c, SpvOp op, uint32_t operand_words)
{
    return start_instruction(c->w, c->out, op, operand_words);
}

/* Positions */

static void write_debug(CodeWriter *c, Node *type, uint32_t op, Node *const *args, uint32_t count)
{
    Writer *w = c->w;
    uint32_t *words = start(c, SpvOpExtInst, 4 + count);
    words[0] = id_of(w, type);
    words[1] = w->next_id++;
    words[2] = id_of(w, w->m->debug_set);
    words[3] = op - IR_DEBUG;
    for (uint32_t i = 0; i < count; i++)
        words[4 + i] = id_of(w, args[i]);
}

static bool differ(const Node *a, const Node *b)
{
    if (!a || !b || a->count != b->count)
        return a != b;
    return memcmp((const void *)a->args, (const void *)b->args, a->count * sizeof *a->args) != 0;
}

static NOT_INLINED void write_position(CodeWriter *c, uint32_t position)
{
    const Position *old = &c->w->m->positions.items[c->position];
    const Position *new = &c->w->m->positions.items[position];
    c->position = position;
    if (new->scope != old->scope || new->inlined_at != old->inlined_at) {
        Node *args[] = {new->scope, new->inlined_at};
        if (new->scope)
            write_debug(c, new->scope->type, DEBUG_OP(Scope), args, new->inlined_at ? 2 : 1);
        else if (old->scope)
            write_debug(c, old->scope->type, DEBUG_OP(NoScope), args, 0);
    }
    if (differ(new->debug_line, old->debug_line)) {
        const Node *line = new->debug_line;
        if (line)
            write_debug(c, line->type, line->op, line->args, line->count);
        else
            write_debug(c, old->debug_line->type, DEBUG_OP(NoLine), NULL, 0);
    }
    if (differ(new->line, old->line)) {
        if (new->line)
            write_node(c->w, c->out, new->line);
        else
            start(c, SpvOpNoLine, 0);
    }
}

static void move_to(CodeWriter *c, const Node *node)
{
    if (node->position != c->position)
        write_position(c, node->position);
}

/* Blocks */

static uint32_t label_of(CodeWriter *c, Block *block)
{
    if (!block->label)
        block->label = c->w->next_id++;
    return block->label;
}

static void start_block(CodeWriter *c, uint32_t label)
{
    *start(c, SpvOpLabel, 1) = label;
    c->label = label;
    c->is_merge = false;
    c->position = 0;
}

/* Gives the label to branch to. */
static uint32_t arrive(CodeWriter *c, Block *block, uint32_t jump_index)
{
    if (!block->predecessors)
        block->predecessors = ARENA_ARRAY(c->w->m->arena, uint32_t, block->jump_count);
    block->predecessors[jump_index] = c->label;
    return label_of(c, block);
}

static uint32_t take_jump(CodeWriter *c, const Node *jump)
{
    return arrive(c, jump->jump->target, jump->jump->index);
}

/* Gives the node after them. */
static Node *write_phis(CodeWriter *c, const Block *block)
{
    Node *phi = first_of_block(block);
    for (; phi->op == SpvOpPhi; phi = phi->next) {
        uint32_t *words = start(c, SpvOpPhi, 2 + 2U * phi->count);
        *words++ = id_of(c->w, phi->type);
        *words++ = id_of(c->w, phi);
        for (uint32_t i = 0; i < phi->count; i++) {
            *words++ = id_of(c->w, phi->args[i]);
            *words++ = block->predecessors[i];
        }
    }
    return phi;
}

static Node *start_with_phis(CodeWriter *c, Block *block)
{
    start_block(c, label_of(c, block));
    c->is_merge = block == &block->owner->merge;
    return write_phis(c, block);
}

/* Comes right before each branch. The continue target is filled in when the loop has ended. */
static void end_header(CodeWriter *c)
{
    Construct *loop = c->header;
    if (!loop)
        return;
    c->header = NULL;
    uint32_t *words = start(c, SpvOpLoopMerge, 2U + loop->node->count);
    words[0] = label_of(c, &loop->merge);
    loop->continue_operand = (uint32_t)(words + 1 - c->out->items);
    for (uint32_t i = 0; i < loop->node->count; i++)
        words[2 + i] = loop->node->args[i]->id;
}

static void branch(CodeWriter *c, uint32_t label)
{
    end_header(c);
    *start(c, SpvOpBranch, 1) = label;
}

/* A loop's header can end only in a plain branch. */
static void leave_header(CodeWriter *c)
{
    if (!c->header)
        return;
    uint32_t label = c->w->next_id++;
    branch(c, label);
    start_block(c, label);
}

/* Jumps */

static bool has_construct(const Node *node)
{
    while (node && !is_construct(node))
        node = node->next;
    return node != NULL;
}

/* Whether the block that ends a loop's body may be the continue target itself. */
static bool can_run_on(const CodeWriter *c, const Node *jump, const Construct *body_of)
{
    const Block *target = jump->jump->target;
    return body_of && target == &body_of->arms[ARM_CONTINUE] && target->jump_count == 1 &&
           !c->is_merge && !(c->header && has_construct(target->code));
}

/* Gives the node to go on with. */
static Node *write_jump(CodeWriter *c, const Node *jump, const Construct *body_of)
{
    if (!jump->count && can_run_on(c, jump, body_of)) {
        jump->jump->target->label = c->label;
        return NULL;
    }
    move_to(c, jump);
    if (!jump->count) {
        branch(c, take_jump(c, jump));
        return NULL;
    }
    Node *next = jump->next;
    bool takes_next =
        next->op == IR_JUMP && !next->count && next->jump->target != jump->jump->target;
    uint32_t taken = take_jump(c, jump), other = takes_next ? take_jump(c, next) : c->w->next_id++;
    end_header(c);
    uint32_t *words = start(c, SpvOpBranchConditional, 3);
    words[0] = id_of(c->w, jump->args[0]);
    words[1] = jump->flags & NEGATED ? other : taken;
    words[2] = jump->flags & NEGATED ? taken : other;
    if (takes_next)
        return NULL;
    start_block(c, other);
    return next;
}

/* Constructs */

static bool is_empty(const Block *arm)
{
    return is_jump_to(arm->code, &arm->owner->merge) && !arm->code->count && arm->jump_count <= 1;
}

/* Labels the arms. Those that are empty lead straight to the merge block, as far as its phis can
 * tell them apart. */
static void label_arms(CodeWriter *c, Construct *construct)
{
    bool may_skip = true;
    for (uint32_t i = construct->arm_count; i-- > 0;) {
        Block *arm = &construct->arms[i];
        if (may_skip && is_empty(arm)) {
            arm->label = take_jump(c, arm->code);
            may_skip = construct->node->op == IR_SWITCH && construct->node->next->op != SpvOpPhi;
        } else if (arm->jump_count) {
            arrive(c, arm, 0);
        } else {
            label_of(c, arm);
        }
    }
}

static void write_switch_instruction(CodeWriter *c, const Construct *construct)
{
    Node *selector = construct->node->args[0];
    const Node *type = selector->type;
    uint32_t value_words = type->shape.width > 32 ? 2 : 1;
    bool is_signed = type->op == SpvOpTypeInt && type->args[1]->id;
    uint32_t *words = start(c, SpvOpSwitch, 2 + construct->case_count * (value_words + 1));
    *words++ = id_of(c->w, selector);
    *words++ = construct->arms[construct->default_arm].label;
    for (uint32_t i = 0; i < construct->case_count; i++) {
        uint64_t value = construct->cases[i].value;
        value = is_signed ? sign_extended(value, type->shape.width) : value;
        for (uint32_t k = 0; k < value_words; k++)
            *words++ = (uint32_t)(value >> (32 * k));
        *words++ = construct->arms[construct->cases[i].arm].label;
    }
}

static void write_selection(CodeWriter *c, Construct *construct)
{
    const Node *node = construct->node;
    uint32_t merge = label_of(c, &construct->merge);
    uint32_t *words = start(c, SpvOpSelectionMerge, 2);
    words[0] = merge;
    words[1] = node->args[1]->id;
    label_arms(c, construct);
    if (node->op == IR_SWITCH) {
        write_switch_instruction(c, construct);
    } else {
        words = start(c, SpvOpBranchConditional, 3);
        words[0] = id_of(c->w, node->args[0]);
        words[1] = construct->arms[ARM_THEN].label;
        words[2] = construct->arms[ARM_ELSE].label;
    }
    for (uint32_t i = 0; i < construct->arm_count; i++) {
        if (construct->arms[i].label != merge)
            write_list(c, start_with_phis(c, &construct->arms[i]), NULL);
    }
}

static void write_loop(CodeWriter *c, Construct *loop)
{
    enum { LABEL_WORDS = 2, PHI_WORDS = 7 };
    Block *body = &loop->arms[ARM_BODY], *continuing = &loop->arms[ARM_CONTINUE];
    branch(c, arrive(c, body, 0));
    uint32_t phis_end = c->out->count + LABEL_WORDS;
    Node *code = start_with_phis(c, body);
    c->header = loop;
    write_list(c, code, loop);
    bool has_run_on = continuing->label == c->label;
    write_list(c, has_run_on ? continuing->code : start_with_phis(c, continuing), NULL);
    c->out->items[loop->continue_operand] = continuing->label;
    /* The last word of each phi is the block of the back edge. */
    for (const Node *phi = body->code; phi != code; phi = phi->next) {
        phis_end += PHI_WORDS;
        c->out->items[phis_end - 1] = body->predecessors[1];
    }
}

static void write_function_definition(CodeWriter *c, const Node *node)
{
    Node *args[] = {node->count ? node->args[0] : c->function->node, c->function->node};
    write_debug(c, node->type, node->op, args, 2);
}

static void write_list(CodeWriter *c, Node *node, const Construct *body_of)
{
    while (node) {
        if (node->op == IR_JUMP) {
            node = write_jump(c, node, body_of);
            continue;
        }
        if (is_construct(node) || !node->next)
            leave_header(c);
        move_to(c, node);
        if (!is_construct(node)) {
            if (node->op == DEBUG_OP(FunctionDefinition))
                write_function_definition(c, node);
            else
                write_node(c->w, c->out, node);
            node = node->next;
            continue;
        }
        if (node->op == IR_LOOP)
            write_loop(c, node->construct);
        else
            write_selection(c, node->construct);
        node = start_with_phis(c, &node->construct->merge);
    }
}

void write_function(Writer *w, Words *out, Function *function)
{
    CodeWriter c = {.w = w, .out = out, .function = function};
    Node *line = w->m->positions.items[function->node->position].line;
    if (line)
        write_node(w, out, line);
    write_node(w, out, function->node);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        write_node(w, out, function->parameters.items[i]);
    if (function->code) {
        if (line)
            start(&c, SpvOpNoLine, 0);
        start_block(&c, w->next_id++);
        for (Node *variable = function->variables; variable; variable = variable->next)
            write_node(w, out, variable);
        write_list(&c, function->code, NULL);
    }
    start(&c, SpvOpFunctionEnd, 0);
}
