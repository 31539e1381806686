/* Walks the old code of each function and builds the new. Only the arms that can run are copied, a
 * call that is inlined is replaced by a copy of its function, and a loop that is unrolled by a copy
 * for each trip. A phi is a slot that the jumps to its block assign. */
#include "spirv/opt/copier.h"
#include "spirv/opt/passes.h"

static const Block *copy_list(Copier *c, Node *node);

/* Instructions */

static Node *clone(Copier *c, const Node *old)
{
    Node *node = new_node(c->m, old->op, old->type, old->count);
    node->flags = old->flags & (TRAITS | DECORATIONS | VOLATILE | COHERENT | ALIASED);
    node->source = old->source;
    for (uint32_t i = 0; i < old->count; i++)
        node->args[i] = value_of(c, old->args[i]);
    return node;
}

static bool is_made_at_each_use(const Node *old)
{
    return is_chain(old) || old->op == SpvOpSampledImage;
}

Node *escaped_value(Copier *c, Node *old)
{
    if (!is_made_at_each_use(old))
        return slot_value(c, old->slot);
    return is_chain(old) ? emit_chain(c, clone(c, old)) : emit(c, clone(c, old));
}

static void define(Copier *c, Node *old, Node *value)
{
    old->copy = value;
    if ((old->flags & ESCAPES) && !is_made_at_each_use(old))
        set_slot(c, old->slot, value);
}

/* The slot of a variable that has become one value, or NULL. Most accesses are of such, and need no
 * copy of their own. */
static Slot *slot_behind(const Copier *c, const Node *access)
{
    const Node *variable = access->args[0];
    bool is_plain = SHORT_WAYS && (variable->flags & PROMOTED) && variable->copy == variable &&
                    !variable->part->members && !variable->part->stays_in_memory &&
                    !(access->flags & NON_UNIFORM) && !c->m->debug_set;
    return is_plain ? &variable->part->slot : NULL;
}

static Node *copy_load(Copier *c, const Node *old)
{
    const Slot *slot = slot_behind(c, old);
    return slot ? slot_value(c, slot) : perform_load(c, clone(c, old));
}

static void copy_store(Copier *c, const Node *old)
{
    Slot *slot = slot_behind(c, old);
    if (slot && old->args[1]->type == slot->type)
        set_slot(c, slot, value_of(c, old->args[1]));
    else
        perform_store(c, clone(c, old));
}

/* Jumps */

/* A branch needs no negation, since it can swap its ways. */
static Node *condition_of(Copier *c, Node *old, bool *is_negated)
{
    for (;; *is_negated = !*is_negated) {
        if (old->op == SpvOpLogicalNot && !(old->flags & ESCAPES))
            old = old->args[0];
        else if (old->op == SpvOpSpecConstantOp && old->count == 2 &&
                 old->args[0]->id == SpvOpLogicalNot)
            old = old->args[1];
        else
            break;
    }
    Node *condition = value_of(c, old);
    for (; condition->op == SpvOpLogicalNot; *is_negated = !*is_negated)
        condition = condition->args[0];
    return condition;
}

/* The phis of a block take their values at once, and one may be another's operand. */
static void pass_values(Copier *c, const Block *block, uint32_t index)
{
    uint32_t first = c->scratch.count;
    for (Node *phi = first_of_block(block); phi->op == SpvOpPhi; phi = phi->next) {
        Node *value = value_of(c, phi->args[index]);
        VECTOR_PUSH(c->m->arena, &c->scratch, value);
    }
    uint32_t i = first;
    for (Node *phi = first_of_block(block); phi->op == SpvOpPhi; phi = phi->next)
        set_slot(c, phi->slot, c->scratch.items[i++]);
    c->scratch.count = first;
}

static void copy_phi(Copier *c, Node *phi)
{
    phi->copy = slot_value(c, phi->slot);
    /* Otherwise the joins further out would make phis for it. */
    if (!(phi->flags & ESCAPES))
        set_slot(c, phi->slot, NULL);
}

/* Gives the old target, if the new code simply goes on with that. */
static const Block *copy_jump(Copier *c, const Node *old)
{
    const Block *block = old->jump->target;
    if (old->count && !old->next->count && is_jump_to(old->next, block) &&
        first_of_block(block)->op != SpvOpPhi)
        return NULL;
    bool is_negated = old->flags & NEGATED;
    Node *condition = old->count ? condition_of(c, old->args[0], &is_negated) : NULL;
    pass_values(c, block, old->jump->index);
    if (!block->target)
        return block;
    jump(c, block->target, condition, is_negated);
    return NULL;
}

/* Copies an arm into an arm of the open construct. */
static void copy_arm(Copier *c, const Block *old, const Block *arm)
{
    copy_list(c, old->code);
    if (c->tail)
        jump(c, &c->frame->merge, NULL, false);
    close_list(arm->code);
}

/* Selections */

/* Copies the one arm that runs, and those that it falls into. */
static void copy_chosen_arm(Copier *c, Construct *old, uint32_t chosen)
{
    Frame scope;
    for (uint32_t i = 0; i < old->arm_count; i++)
        old->arms[i].target = NULL;
    old->merge.target = old->merge.has_early_jump ? &scope.merge : NULL;
    if (old->merge.has_early_jump)
        open_scope(c, &scope);
    const Block *next = &old->arms[chosen];
    pass_values(c, next, 0);
    while (next && next != &old->merge)
        next = copy_list(c, next->code);
    if (old->merge.has_early_jump)
        close_scope(c);
    old->merge.target = NULL;
}

static NOT_INLINED void copy_if(Copier *c, Construct *old)
{
    bool is_negated = false, value;
    Node *condition = condition_of(c, old->node->args[0], &is_negated);
    if (is_decided(condition, &value)) {
        copy_chosen_arm(c, old, value != is_negated ? ARM_THEN : ARM_ELSE);
        return;
    }
    Node *node = new_node(c->m, IR_IF, c->m->none, 2);
    node->args[0] = condition;
    node->args[1] = old->node->args[1];
    Frame frame;
    Construct *construct = open_construct(c, &frame, node, 2);
    old->merge.target = &frame.merge;
    for (uint32_t i = ARM_THEN; i <= ARM_ELSE; i++) {
        begin_arm(c, &construct->arms[i], NULL);
        assume(c, condition, i == ARM_THEN);
        copy_arm(c, &old->arms[i ^ is_negated], &construct->arms[i]);
    }
    old->merge.target = NULL;
    close_construct(c);
}

static uint32_t arm_for(const Construct *old, uint64_t selector)
{
    for (uint32_t i = 0; i < old->case_count; i++) {
        if (old->cases[i].value == selector)
            return old->cases[i].arm;
    }
    return old->default_arm;
}

static NOT_INLINED void copy_switch(Copier *c, Construct *old)
{
    spend(c->m, old->case_count);
    Node *node = clone(c, old->node);
    if (node->args[0]->op == SpvOpConstant || !old->case_count) {
        copy_chosen_arm(c, old, arm_for(old, node->args[0]->bits));
        return;
    }
    Frame frame;
    Construct *construct = open_construct(c, &frame, node, old->arm_count);
    construct->cases = old->cases;
    construct->case_count = old->case_count;
    construct->default_arm = old->default_arm;
    old->merge.target = &frame.merge;
    Target *targets = ARENA_ARRAY(c->m->arena, Target, old->arm_count);
    for (uint32_t i = 0; i < old->arm_count; i++) {
        start_target(c, old->arms[i].target = &targets[i], &construct->arms[i]);
        pass_values(c, &old->arms[i], 0);
        add_entry(c, &targets[i]);
        undo_changes(c, frame.merge.mark);
    }
    for (uint32_t i = 0; i < old->arm_count; i++) {
        begin_arm(c, &construct->arms[i], &targets[i]);
        copy_arm(c, &old->arms[i], &construct->arms[i]);
    }
    old->merge.target = NULL;
    close_construct(c);
}

/* Loops */

static void copy_trip(Copier *c, Construct *old)
{
    Block *continuing = &old->arms[ARM_CONTINUE];
    Frame scope;
    continuing->target = continuing->has_early_jump ? &scope.merge : NULL;
    if (continuing->has_early_jump)
        open_scope(c, &scope);
    copy_list(c, old->arms[ARM_BODY].code);
    if (continuing->has_early_jump)
        close_scope(c);
    continuing->target = NULL;
    if (c->tail && continuing->jump_count)
        copy_list(c, continuing->code);
}

static NOT_INLINED void unroll(Copier *c, Construct *old, uint32_t trips)
{
    Frame scope;
    open_scope(c, &scope);
    old->merge.target = &scope.merge;
    pass_values(c, &old->arms[ARM_BODY], 0);
    for (uint32_t trip = 0; trip < trips && c->tail; trip++)
        copy_trip(c, old);
    if (c->tail)
        terminate(c, new_node(c->m, SpvOpUnreachable, c->m->none, 0));
    old->merge.target = NULL;
    close_scope(c);
    c->m->is_unsettled = true;
}

static void add_header_phis(Copier *c, const Construct *old, const Construct *loop)
{
    for (Node *phi = old->arms[ARM_BODY].code; phi->op == SpvOpPhi; phi = phi->next)
        add_loop_phi(c, phi->slot, loop);
    Part *const *writes = c->old_function->writes.items;
    spend(c->m, old->write_count);
    for (uint32_t i = 0; i < old->write_count; i++) {
        Part *part = writes[old->first_write + i];
        part = part->variable->op == SpvOpFunctionParameter ? part->bound : part;
        if (part && (part->variable->flags & PROMOTED))
            add_loop_phis(c, part, loop);
    }
    forget_memory(c, old->memory_written);
    for (Node *phi = loop->arms->code; c->m->debug_set && phi && phi->op == SpvOpPhi;
         phi = phi->next) {
        if (phi->slot->part)
            describe_part(c, phi->slot->part);
    }
}

static NOT_INLINED void copy_loop(Copier *c, Construct *old)
{
    Frame frame;
    Target continue_target;
    pass_values(c, &old->arms[ARM_BODY], 0);
    Construct *loop = open_construct(c, &frame, clone(c, old->node), 2);
    Block *body = &loop->arms[ARM_BODY], *continuing = &loop->arms[ARM_CONTINUE];
    new_edge(c->m, body);
    begin_arm(c, body, NULL);
    add_header_phis(c, old, loop);
    start_target(c, &continue_target, continuing);
    old->merge.target = &frame.merge;
    old->arms[ARM_CONTINUE].target = &continue_target;
    copy_list(c, old->arms[ARM_BODY].code);
    if (c->tail)
        jump(c, &continue_target, NULL, false);

    if (!continues_straight(old)) {
        close_list(body->code);
        begin_arm(c, continuing, &continue_target);
    }
    c->tail = c->tail ? c->tail : &continuing->code;
    frame.is_continuing = true;
    c->continue_depth++;
    if (continuing->jump_count)
        copy_list(c, old->arms[ARM_CONTINUE].code);
    else
        c->m->is_unsettled = true;
    c->continue_depth--;
    add_back_edge(c, loop);
    old->merge.target = old->arms[ARM_CONTINUE].target = NULL;
    close_construct(c);
}

/* Calls */

static void enter_function(Copier *c, const Function *function)
{
    for (Node *variable = function->variables; variable; variable = variable->next)
        enter_variable(c, variable);
}

static NOT_INLINED Node *inline_call(Copier *c, const Node *call)
{
    const Function *callee = call->args[0]->function, *caller = c->old_function;
    for (uint32_t i = 0; i < callee->parameters.count; i++) {
        Node *parameter = callee->parameters.items[i];
        parameter->copy = value_of(c, call->args[i + 1]);
        if (parameter->flags & HAS_PART)
            parameter->part->bound = part_at(c, parameter->copy);
    }
    Frame scope;
    Inlining *outer = c->inlining;
    Inlining inlining = {.exit = callee->returns_early ? &scope.merge : NULL,
                         .result = ARENA_NEW(c->m->arena, Slot),
                         .site = call_site(c)};
    *inlining.result = (Slot){.type = call->type, .flags = call->flags & RELAXED};
    uint32_t position = c->position;
    c->inlining = &inlining;
    c->old_function = callee;
    enter_function(c, callee);
    if (callee->returns_early)
        open_scope(c, &scope);
    copy_list(c, callee->code);
    c->position = position;
    c->inlining = outer;
    c->old_function = caller;
    if (callee->returns_early)
        close_scope(c);
    for (const Node *variable = callee->variables; variable; variable = variable->next)
        leave_variable(c, variable);
    if (call->type->op == SpvOpTypeVoid)
        return c->m->none;
    Node *result = slot_value(c, inlining.result);
    set_slot(c, inlining.result, NULL);
    return c->tail ? keep_non_uniform(c, call, result) : result;
}

static Node *copy_call(Copier *c, const Node *old)
{
    if (old->flags & INLINED)
        return inline_call(c, old);
    const Function *callee = old->args[0]->function;
    Node *call = clone(c, old);
    for (uint32_t i = 1; i < call->count; i++) {
        if (callee->parameters.items[i - 1]->flags & PROMOTED)
            call->args[i] = load_from(c, call->args[i]);
    }
    call->flags |= callee->has_effects ? 0 : REMOVABLE;
    forget_memory(c, callee->has_effects ? callee->memory_written : 0);
    end_stretch(c);
    return append(c, call);
}

static void copy_return(Copier *c, const Node *old)
{
    if (!c->inlining) {
        terminate(c, clone(c, old));
        return;
    }
    if (old->count)
        set_slot(c, c->inlining->result, value_of(c, old->args[0]));
    if (c->inlining->exit)
        jump(c, c->inlining->exit, NULL, false);
}

/* Lists */

static NOT_INLINED void copy_instruction(Copier *c, Node *old)
{
    switch (old->op) {
    case SpvOpPhi: copy_phi(c, old); break;
    case SpvOpLoad: define(c, old, copy_load(c, old)); break;
    case SpvOpStore: copy_store(c, old); break;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain: define(c, old, emit_chain(c, clone(c, old))); break;
    case SpvOpReturn:
    case SpvOpReturnValue: copy_return(c, old); break;
    case DEBUG_OP(Declare):
    case DEBUG_OP(Value):
        old->copy = c->m->none;
        emit_description(c, clone(c, old));
        break;
    case DEBUG_OP(FunctionDefinition):
        old->copy = c->inlining ? c->m->none : append(c, clone(c, old));
        break;
    default:
        if (!(old->flags & REMOVABLE) && is_terminator(old->op))
            terminate(c, clone(c, old));
        else
            define(c, old, emit(c, clone(c, old)));
    }
}

/* Gives the old block that the list jumps to at its end, if the new code simply goes on with that.
 */
static const Block *copy_list(Copier *c, Node *node)
{
    for (; node && c->tail; node = node->next) {
        c->position =
            c->inlining && c->inlining->site ? inlined_position(c, node->position) : node->position;
        switch (node->op) {
        case IR_JUMP: {
            const Block *next = copy_jump(c, node);
            if (next)
                return next;
            break;
        }
        case IR_IF: copy_if(c, node->construct); break;
        case IR_SWITCH: copy_switch(c, node->construct); break;
        case IR_LOOP: {
            uint32_t trips = trips_to_unroll(c, node->construct);
            if (trips)
                unroll(c, node->construct, trips);
            else
                copy_loop(c, node->construct);
            break;
        }
        case SpvOpFunctionCall: define(c, node, copy_call(c, node)); break;
        default: copy_instruction(c, node);
        }
    }
    return NULL;
}

/* Functions */

static Node *copy_parameter(Copier *c, Node *old)
{
    Node *parameter = new_node(c->m, SpvOpFunctionParameter, old->type, 0);
    parameter->flags = old->flags & (DECORATIONS | QUALIFIERS);
    parameter->source = old->source;
    old->copy = parameter;
    if (old->flags & HAS_PART)
        old->part->bound = NULL;
    if (old->flags & PROMOTED) {
        parameter->type = pointee_of(old);
        old->copy = old;
        store_to(c, old, parameter);
    }
    return parameter;
}

/* The old code stays until the round is over, since other functions may inline it. */
static Function copy_function(Copier *c, Function *old)
{
    Module *m = c->m;
    Function function = {0};
    c->function = old;
    c->old_function = old;
    c->variables_end = &function.variables;
    c->tail = &function.code;
    c->position = 0;
    c->values = (NodeTable){0};
    hash_index_expect(m->arena, &c->values.index, old->size);
    VECTOR_RESERVE(m->arena, &c->values.nodes, old->size);
    start_memory(c);
    for (uint32_t i = 0; i < old->parameters.count; i++) {
        Node *parameter = copy_parameter(c, old->parameters.items[i]);
        VECTOR_PUSH(m->arena, &function.parameters, parameter);
    }
    for (uint32_t i = 0; old->is_entry_point && i < m->variables.count; i++) {
        Node *variable = m->variables.items[i];
        if ((variable->flags & PROMOTED) && variable->part->user == old)
            enter_variable(c, variable);
    }
    enter_function(c, old);
    copy_list(c, old->code);
    if (c->tail)
        terminate(c, new_node(m, SpvOpUnreachable, m->none, 0));
    close_list(function.code);
    undo_changes(c, 0);
    return function;
}

static void replace_function(Module *m, Function *function, const Function *copy)
{
    Node *type = new_node(m, SpvOpTypeFunction, m->none, copy->parameters.count + 1);
    type->args[0] = function->node->type;
    bool has_new_type = false;
    for (uint32_t i = 0; i < copy->parameters.count; i++) {
        type->args[i + 1] = copy->parameters.items[i]->type;
        has_new_type |= type->args[i + 1] != function->parameters.items[i]->type;
    }
    define_type(type);
    if (has_new_type)
        function->node->args[1] = intern(m, type);
    function->parameters = copy->parameters;
    function->variables = copy->variables;
    function->code = copy->code;
}

void copy_module(Module *m)
{
    Copier c = {.m = m};
    VECTOR(Function) copies = {0};
    for (uint32_t i = 0; i < m->functions.count; i++) {
        Function *function = m->functions.items[i];
        if (function->needs_body && function->code) {
            Function copy = copy_function(&c, function);
            copy.node = function->node;
            VECTOR_PUSH(m->arena, &copies, copy);
        }
    }
    for (uint32_t i = 0; i < copies.count; i++)
        replace_function(m, copies.items[i].node->function, &copies.items[i]);
}
