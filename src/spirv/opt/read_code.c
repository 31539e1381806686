/* Reads functions, and turns their blocks into nested constructs. A phi becomes a variable that its
 * predecessors store to, which the first copy makes a phi again. */
#include "spirv/opt/reader.h"

/* A block of the input. */
typedef struct Label {
    const uint32_t *start;      /* after its OpLabel */
    const uint32_t *loop_merge; /* if it is a loop's header */
    Block *open;                /* what a branch to it is a jump to, while its construct is read */
    uint32_t id;
    bool has_phis, is_read;
} Label;

typedef struct CodeReader {
    Reader *r;
    Module *m;
    Function *function;
    VECTOR(Label) labels;
    Words local_ids;
    Node **variables_end;
    Node **tail;
    const Block *arm; /* whose list is being read; NULL for the function's own */
    uint32_t depth;
} CodeReader;

static void read_list(CodeReader *c, Label *label, bool is_loop_body);

static Node *append(CodeReader *c, Node *node)
{
    node->position = current_position(c->r);
    *c->tail = node;
    c->tail = &node->next;
    return node;
}

static void define_local(CodeReader *c, uint32_t id, Node *node)
{
    define_id(c->r, id, node);
    VECTOR_PUSH(c->m->arena, &c->local_ids, id);
}

static Label *find_label(CodeReader *c, uint32_t id)
{
    const Node *node = input_id(c->r, id)->node;
    if (!node || node->op != SpvOpLabel)
        refuse(c->m, c->r->instruction, "names a block that its function lacks");
    return &c->labels.items[node->bits];
}

static void add_variable(CodeReader *c, Node *variable)
{
    *c->variables_end = variable;
    c->variables_end = &variable->next;
}

/* Phis */

/* Until its block is read, a phi's id stands for its variable. */
static Node *variable_of_phi(CodeReader *c, const uint32_t *phi)
{
    Module *m = c->m;
    begin_instruction(c->r, phi);
    Node *known = input_id(c->r, phi[2])->node;
    if (known)
        return known->op == SpvOpLoad ? known->args[0] : known;
    Node *type = read_type(c->r, phi[1]);
    if (type->flags & (OPAQUE | STORAGE_ONLY))
        leave_alone(m, UNUSUAL_VALUE);
    Node *variable = new_node(m, SpvOpVariable, pointer_to(m, SpvStorageClassFunction, type), 1);
    variable->args[0] = literal(m, SpvStorageClassFunction);
    variable->flags = m->ids[phi[2]].flags & RELAXED;
    add_variable(c, variable);
    define_local(c, phi[2], variable);
    return variable;
}

static void read_phi(CodeReader *c, const uint32_t *phi)
{
    Node *variable = variable_of_phi(c, phi);
    Node *load = new_node(c->m, SpvOpLoad, read_type(c->r, phi[1]), 1);
    load->args[0] = variable;
    load->flags = c->m->ids[phi[2]].flags & (RELAXED | NON_UNIFORM);
    c->m->ids[phi[2]].node = append(c, load);
}

static bool may_precede_phi(SpvOp op)
{
    return op == SpvOpPhi || op == SpvOpLine || op == SpvOpNoLine || op == SpvOpExtInst;
}

/* The stores are harmless on the other ways out of `from`, since only the phis load them. */
static void feed_phis(CodeReader *c, const Label *from, const Label *to)
{
    const uint32_t *branch = c->r->instruction;
    for (const uint32_t *at = to->start; to->has_phis && may_precede_phi(instruction_opcode(at));
         at = next_instruction(at)) {
        uint32_t count = instruction_word_count(at), i = 3;
        spend(c->m, 1 + count / 32);
        if (instruction_opcode(at) != SpvOpPhi)
            continue;
        Node *store = new_node(c->m, SpvOpStore, c->m->none, 2);
        store->args[0] = variable_of_phi(c, at);
        while (i + 1 < count && at[i + 1] != from->id)
            i += 2;
        if (i + 1 >= count)
            refuse(c->m, at, "lacks a value for a block that leads to it");
        store->args[1] = read_id(c->r, at[i]);
        append(c, store);
    }
    c->r->instruction = branch;
}

static Label *branch_target(CodeReader *c, const Label *from, uint32_t id)
{
    Label *to = find_label(c, id);
    feed_phis(c, from, to);
    return to;
}

/* Straight code */

static void check_call(CodeReader *c, const Node *call)
{
    if (call->args[0]->op != SpvOpFunction)
        refuse(c->m, c->r->instruction, "calls what is no function");
    const Node *type = call->args[0]->args[1];
    if (type->count != call->count)
        refuse(c->m, c->r->instruction, "has not as many arguments as its function");
}

static void read_operation(CodeReader *c, Node *node)
{
    Module *m = c->m;
    switch (node->op) {
    case SpvOpNop: return;
    case SpvOpUndef: define_local(c, node->source, undefined(m, node->type)); return;
    case SpvOpVariable:
        if (storage_of(node) != SpvStorageClassFunction)
            refuse(m, c->r->instruction, "is out of place");
        add_variable(c, node);
        define_local(c, node->source, node);
        return;
    case SpvOpFunctionCall: check_call(c, node); break;
    case DEBUG_OP(FunctionDefinition): node->count = node->count ? 1 : 0; break;
    case DEBUG_OP(Declare):
    case DEBUG_OP(Value):
        if (node->count < 3)
            refuse(m, c->r->instruction, "lacks an operand");
        break;
    case SpvOpUntypedVariableKHR:
    case SpvOpExtInstWithForwardRefsKHR: leave_alone(m, UNKNOWN_FEATURE);
    case SpvOpFunctionParameter:
    case SpvOpTypeForwardPointer: refuse(m, c->r->instruction, "is out of place");
    default:
        if (is_constant(node) || (node->source && node->type == m->none))
            refuse(m, c->r->instruction, "is out of place");
    }
    for (uint32_t i = 0; i < node->count; i++) {
        if (node->args[i]->op != SpvOpFunction)
            continue;
        VECTOR_PUSH(m->arena, &c->function->mentions, node->args[i]->function);
        node->args[i]->function->is_callback |= node->op != SpvOpFunctionCall || i > 0;
    }
    if (node->source)
        define_local(c, node->source, node);
    append(c, node);
}

/* Gives the block's terminator, and in `selection` its OpSelectionMerge if it has one. */
static const uint32_t *read_block(CodeReader *c, Label *label, const uint32_t **selection)
{
    Reader *r = c->r;
    if (label->is_read)
        leave_alone(c->m, UNUSUAL_FLOW);
    label->is_read = true;
    if (label != c->labels.items && (r->position_index || r->has_moved)) {
        r->position = (Position){0};
        r->position_index = 0;
        r->has_moved = false;
    }
    *selection = NULL;
    for (const uint32_t *at = label->start;; at = next_instruction(at)) {
        SpvOp op = instruction_opcode(at);
        switch (op) {
        case SpvOpBranch:
        case SpvOpBranchConditional:
        case SpvOpSwitch: begin_instruction(r, at); return at;
        case SpvOpSelectionMerge:
            begin_instruction(r, at);
            *selection = at;
            break;
        case SpvOpLoopMerge: break;
        case SpvOpPhi: read_phi(c, at); break;
        case SpvOpLabel:
        case SpvOpFunctionEnd: refuse(c->m, at, "follows a block that has no end");
        default: {
            Node *node = read_instruction(r, at);
            if (!follow_position(r, node))
                read_operation(c, node);
            if (is_terminator(op))
                return at;
        }
        }
    }
}

/* Constructs */

static void open_label(CodeReader *c, Label *label, Block *block)
{
    if (label->open || label->is_read)
        leave_alone(c->m, UNUSUAL_FLOW);
    label->open = block;
}

static Construct *begin_construct(CodeReader *c, Node *node, uint32_t arm_count, Label *merge)
{
    if (++c->depth > MAX_NESTING)
        leave_alone(c->m, TOO_DEEP);
    Construct *construct = new_construct(c->m, append(c, node), arm_count);
    open_label(c, merge, &construct->merge);
    return construct;
}

/* Gives the block that the list goes on with, or NULL if it has ended. */
static Label *end_construct(CodeReader *c, Construct *construct, Label *merge)
{
    c->depth--;
    c->tail = &construct->node->next;
    merge->open = NULL;
    if (construct->merge.jump_count)
        return merge;
    append(c, new_node(c->m, SpvOpUnreachable, c->m->none, 0));
    return NULL;
}

/* Whether only the very end of the arm before may jump there: to a loop's header, or a case. */
static bool follows_an_arm(const Block *block)
{
    const Construct *owner = block->owner;
    return block != &owner->merge && (owner->node->op == IR_SWITCH || block == owner->arms);
}

static void add_jump(CodeReader *c, Block *target, Node *condition, bool is_negated)
{
    const Construct *owner = target->owner;
    if (follows_an_arm(target)) {
        bool is_loop = owner->node->op == IR_LOOP;
        if (condition || c->arm->owner != owner || c->arm == target ||
            (is_loop && c->arm != &owner->arms[ARM_CONTINUE]) || target->jump_count > 1)
            leave_alone(c->m, UNUSUAL_FLOW);
    }
    append(c, new_jump(c->m, target, condition, is_negated));
}

/* Gives the block that the list goes on with, or NULL if the branch is a jump. */
static Label *follow_branch(CodeReader *c, Label *to)
{
    if (!to->open)
        return to;
    add_jump(c, to->open, NULL, false);
    return NULL;
}

static void read_arm(CodeReader *c, Block *arm, Label *label, bool is_own_label)
{
    const Block *outer = c->arm;
    c->arm = arm;
    c->tail = &arm->code;
    if (is_own_label || follow_branch(c, label))
        read_list(c, label, arm->owner->node->op == IR_LOOP && arm == arm->owner->arms);
    c->arm = outer;
}

static Node *new_selection(CodeReader *c, uint32_t op, const uint32_t *merge)
{
    Node *node = new_node(c->m, op, c->m->none, 2);
    node->args[0] = read_id(c->r, c->r->instruction[1]);
    node->args[1] = literal(c->m, merge[2]);
    return node;
}

static Label *read_if(CodeReader *c, const Label *header, const uint32_t *selection)
{
    const uint32_t *branch = c->r->instruction;
    Label *merge = find_label(c, selection[1]);
    Label *if_true = branch_target(c, header, branch[2]);
    Label *if_false = branch_target(c, header, branch[3]);
    Construct *construct = begin_construct(c, new_selection(c, IR_IF, selection), 2, merge);
    read_arm(c, &construct->arms[ARM_THEN], if_true, false);
    read_arm(c, &construct->arms[ARM_ELSE], if_false, false);
    return end_construct(c, construct, merge);
}

/* A branch without a merge instruction leaves a construct on one of its ways. */
static Label *read_conditional_jump(CodeReader *c, const Label *from)
{
    const uint32_t *branch = c->r->instruction;
    Node *condition = read_id(c->r, branch[1]);
    Label *if_true = branch_target(c, from, branch[2]);
    Label *if_false = branch_target(c, from, branch[3]);
    if (if_true == if_false)
        return follow_branch(c, if_true);
    /* Of a break and a continue the break gets the condition, which is where unrolling looks. */
    bool is_negated = !if_true->open || follows_an_arm(if_true->open) ||
                      (if_false->open && if_false->open == &if_false->open->owner->merge &&
                       if_false->open->owner == if_true->open->owner);
    const Label *exit = is_negated ? if_false : if_true;
    if (!exit->open)
        leave_alone(c->m, UNUSUAL_FLOW);
    add_jump(c, exit->open, condition, is_negated);
    return follow_branch(c, is_negated ? if_true : if_false);
}

static Node *last_of(Node *list)
{
    while (list->next)
        list = list->next;
    return list;
}

/* Puts each arm that is fallen into right after the one that falls. */
static NOT_INLINED void order_arms(CodeReader *c, Construct *construct)
{
    Block *old = construct->arms;
    Block *arms = ARENA_ARRAY(c->m->arena, Block, construct->arm_count);
    uint32_t *places = ARENA_ARRAY(c->m->arena, uint32_t, construct->arm_count), count = 0;
    for (uint32_t first = 0; first < construct->arm_count; first++) {
        for (Block *arm = old[first].jump_count == 1 ? &old[first] : NULL; arm;) {
            places[arm - old] = count;
            arms[count++] = *arm;
            Node *last = last_of(arm->code);
            bool falls = last->op == IR_JUMP && last->jump->target->owner == construct &&
                         last->jump->target != &construct->merge;
            arm = falls ? last->jump->target : NULL;
            if (falls)
                last->jump->target = &arms[count];
        }
    }
    if (count < construct->arm_count)
        leave_alone(c->m, UNUSUAL_FLOW);
    construct->arms = arms;
    construct->default_arm = places[construct->default_arm];
    for (uint32_t i = 0; i < construct->case_count; i++)
        construct->cases[i].arm = places[construct->cases[i].arm];
}

/* Gives the distinct targets, and numbers the arms of the cases by them. */
static uint32_t find_arms(CodeReader *c, const Label *header, Case *cases, uint32_t case_count,
                          uint32_t value_words, Label **targets)
{
    const uint32_t *words = c->r->instruction + 2;
    uint32_t arm_count = 0;
    for (uint32_t i = 0; i <= case_count; i++) {
        const uint32_t *target = words + (size_t)i * (value_words + 1);
        find_label(c, *target);
        Node *label = c->m->ids[*target].node;
        if (!label->ordinal) {
            targets[arm_count] = branch_target(c, header, *target);
            label->ordinal = ++arm_count;
        }
        if (i > 0) {
            uint64_t high = value_words > 1 ? (uint64_t)target[-1] << 32 : 0;
            cases[i - 1] = (Case){*(target - value_words) | high, label->ordinal - 1};
        }
    }
    for (uint32_t i = 0; i < arm_count; i++)
        c->m->ids[targets[i]->id].node->ordinal = 0;
    return arm_count;
}

static NOT_INLINED Label *read_switch(CodeReader *c, const Label *header, const uint32_t *selection)
{
    Module *m = c->m;
    Label *merge = find_label(c, selection[1]);
    Node *node = new_selection(c, IR_SWITCH, selection);
    uint32_t width = node->args[0]->type->shape.width, value_words = width > 32 ? 2 : 1;
    uint32_t case_count = (instruction_word_count(c->r->instruction) - 3) / (value_words + 1);
    Case *cases = ARENA_ARRAY(m->arena, Case, case_count);
    Label **targets = ARENA_ARRAY(m->arena, Label *, case_count + 1);
    uint32_t arm_count = find_arms(c, header, cases, case_count, value_words, targets);
    for (uint32_t i = 0; i < case_count; i++)
        cases[i].value &= width_mask(width);

    Construct *construct = begin_construct(c, node, arm_count, merge);
    construct->cases = cases;
    construct->case_count = case_count;
    Block *arms = construct->arms;
    for (uint32_t i = 0; i < arm_count; i++) {
        new_edge(m, &arms[i]);
        if (!targets[i]->open)
            open_label(c, targets[i], &arms[i]);
    }
    for (uint32_t i = 0; i < arm_count; i++)
        read_arm(c, &arms[i], targets[i], targets[i]->open == &arms[i]);
    for (uint32_t i = 0; i < arm_count; i++) {
        if (targets[i]->open == &arms[i])
            targets[i]->open = NULL;
    }
    order_arms(c, construct);
    return end_construct(c, construct, merge);
}

/* The writer relies on the form that SPIR-V demands of a continue construct. */
static void check_continue_arm(CodeReader *c, const Construct *loop, uint32_t exits_before)
{
    uint32_t exits = loop->merge.jump_count - exits_before;
    const Node *node = loop->arms[ARM_CONTINUE].code;
    for (; node->next; node = node->next)
        exits -= is_jump_to(node, &loop->merge) && !node->next->next;
    if (exits || !is_jump_to(node, &loop->arms[ARM_BODY]))
        leave_alone(c->m, UNUSUAL_FLOW);
}

static NOT_INLINED Label *read_loop(CodeReader *c, Label *header)
{
    Module *m = c->m;
    const uint32_t *words = header->loop_merge;
    begin_instruction(c->r, words);
    Label *merge = find_label(c, words[1]), *continuing = find_label(c, words[2]);
    Node *node = new_node(m, IR_LOOP, m->none, instruction_word_count(words) - 3);
    for (uint32_t i = 0; i < node->count; i++)
        node->args[i] = literal(m, words[3 + i]);
    Construct *loop = begin_construct(c, node, 2, merge);
    m->has_loops = true;
    Block *body = &loop->arms[ARM_BODY], *continue_arm = &loop->arms[ARM_CONTINUE];
    new_edge(m, body);
    open_label(c, continuing, continue_arm);
    read_arm(c, body, header, true);
    continuing->open = NULL;

    uint32_t exits = loop->merge.jump_count;
    header->open = body;
    read_arm(c, continue_arm, continue_arm->jump_count ? continuing : header, false);
    header->open = NULL;
    check_continue_arm(c, loop, exits);
    return end_construct(c, loop, merge);
}

static void read_list(CodeReader *c, Label *label, bool is_loop_body)
{
    for (; label; is_loop_body = false) {
        if (label->loop_merge && !is_loop_body) {
            label = read_loop(c, label);
            continue;
        }
        const uint32_t *selection;
        const uint32_t *end = read_block(c, label, &selection);
        switch (instruction_opcode(end)) {
        case SpvOpBranch: label = follow_branch(c, branch_target(c, label, end[1])); break;
        case SpvOpBranchConditional:
            label = selection ? read_if(c, label, selection) : read_conditional_jump(c, label);
            break;
        case SpvOpSwitch:
            if (!selection)
                leave_alone(c->m, UNUSUAL_FLOW);
            label = read_switch(c, label, selection);
            break;
        default: label = NULL;
        }
    }
}

/* Functions */

static void find_labels(CodeReader *c, const uint32_t *at)
{
    c->labels.count = 0;
    for (; instruction_opcode(at) != SpvOpFunctionEnd; at = next_instruction(at)) {
        SpvOp op = instruction_opcode(at);
        if (op == SpvOpLabel) {
            begin_instruction(c->r, at);
            Node *node = new_node(c->m, SpvOpLabel, c->m->none, 0);
            node->bits = c->labels.count;
            define_local(c, at[1], node);
            VECTOR_PUSH(c->m->arena, &c->labels,
                        (Label){.start = next_instruction(at), .id = at[1]});
        } else if (op == SpvOpLoopMerge && c->labels.count) {
            VECTOR_LAST(&c->labels).loop_merge = at;
        } else if (op == SpvOpPhi && c->labels.count) {
            VECTOR_LAST(&c->labels).has_phis = true;
        }
    }
}

static void read_function(CodeReader *c, Function *function)
{
    Module *m = c->m;
    const uint32_t *at = m->input.items + function->start;
    c->function = function;
    c->local_ids.count = 0;
    for (at = next_instruction(at);
         instruction_opcode(at) != SpvOpLabel && instruction_opcode(at) != SpvOpFunctionEnd;
         at = next_instruction(at)) {
        Node *node = read_instruction(c->r, at);
        if (follow_position(c->r, node))
            continue;
        if (node->op != SpvOpFunctionParameter)
            refuse(m, at, "is out of place");
        define_local(c, node->source, node);
        VECTOR_PUSH(m->arena, &function->parameters, node);
    }
    if (function->parameters.count + 1 != function->node->args[1]->count)
        refuse(m, m->input.items + function->start, "has not as many parameters as its type");
    find_labels(c, at);
    if (c->labels.count) {
        c->r->position = m->positions.items[function->node->position];
        c->r->has_moved = false;
        c->r->position_index = function->node->position;
        c->variables_end = &function->variables;
        c->tail = &function->code;
        read_list(c, c->labels.items, false);
    }
    /* Another function may not use them. */
    for (uint32_t i = 0; i < c->local_ids.count; i++)
        m->ids[c->local_ids.items[i]].node = NULL;
}

/* Gives the instruction after the function. */
static const uint32_t *declare_function(Reader *r, const uint32_t *at)
{
    Module *m = r->m;
    Node *node = read_instruction(r, at);
    if (node->args[1]->op != SpvOpTypeFunction)
        refuse(m, at, "declares a function whose type is not a function's");
    Function *function = ARENA_NEW(m->arena, Function);
    function->node = node->copy = node;
    function->start = (uint32_t)(at - m->input.items);
    function->is_exported = node->flags & KEPT;
    node->flags |= GLOBAL;
    node->function = function;
    node->position = current_position(r);
    define_id(r, node->source, node);
    VECTOR_PUSH(m->arena, &m->functions, function);
    for (const uint32_t *start = at; instruction_opcode(at) != SpvOpFunctionEnd;) {
        at = next_instruction(at);
        if (at == r->end || instruction_opcode(at) == SpvOpFunction)
            refuse(m, start, "starts a function that has no end");
    }
    r->position = (Position){0};
    r->position_index = 0;
    return next_instruction(at);
}

void read_functions(Reader *r, const uint32_t *first)
{
    for (const uint32_t *at = first; at < r->end;) {
        if (instruction_opcode(at) == SpvOpFunction) {
            at = declare_function(r, at);
        } else {
            if (!follow_position(r, read_instruction(r, at)))
                leave_alone(r->m, UNKNOWN_FEATURE);
            at = next_instruction(at);
        }
    }
    CodeReader c = {.r = r, .m = r->m};
    for (uint32_t i = 0; i < r->m->functions.count; i++)
        read_function(&c, r->m->functions.items[i]);
}
