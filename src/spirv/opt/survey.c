/* Looks at each function before it is copied, callees before their callers. */
#include "spirv/opt/parts.h"
#include "spirv/opt/passes.h"

typedef VECTOR(Function *) Functions;

typedef struct Survey {
    Module *m;
    Function *function;
    const Block *arm; /* whose list is being walked; NULL for the function's own */
    uint32_t ordinal, size, depth;
    uint32_t memory_written;
    uint32_t continue_depth; /* how many continue arms are open */
} Survey;

static void survey_list(Survey *s, Node *node);

/* Uses */

static Slot *new_slot(Module *m, const Node *value)
{
    Slot *slot = ARENA_NEW(m->arena, Slot);
    slot->type = value->type;
    slot->flags = value->flags & (RELAXED | NON_UNIFORM);
    return slot;
}

/* Unrolling and inlining add ways out of constructs, after which a value from within them may no
 * longer dominate its uses. Such a value is carried out in a slot, or made again where it is used
 * if no phi could hold it. */
static void note_use(Survey *s, Node *value, uint32_t depth)
{
    if (value->flags & GLOBAL)
        return;
    if (!value->ordinal)
        refuse_misfit(s->m);
    if (depth > MAX_PART_DEPTH)
        leave_alone(s->m, TOO_DEEP);
    if (value->op == SpvOpSampledImage || ((value->flags & CLOSED) && is_chain(value))) {
        value->flags |= ESCAPES;
        spend(s->m, value->count);
        for (uint32_t i = 0; i < value->count; i++)
            note_use(s, value->args[i], depth + 1);
    } else if ((value->flags & (CLOSED | ESCAPES)) == CLOSED) {
        value->flags |= ESCAPES;
        if (value->op != SpvOpPhi)
            value->slot = new_slot(s->m, value);
    }
}

static void note_phi_operands(Survey *s, const Block *block, uint32_t index)
{
    for (Node *phi = first_of_block(block); phi->op == SpvOpPhi; phi = phi->next) {
        if (phi->args[index]->flags & HAS_PART)
            refuse_misfit(s->m);
        note_use(s, phi->args[index], 0);
    }
}

static void note_private_user(const Survey *s, const Node *variable)
{
    Part *whole = variable->part;
    whole->has_many_users |= whole->user && whole->user != s->function;
    whole->user = s->function;
}

/* Calls */

static bool adds_qualifiers(const Node *call)
{
    const Function *callee = call->args[0]->function;
    for (uint32_t i = 1; i < call->count; i++) {
        uint32_t added = callee->parameters.items[i - 1]->flags & ~qualifiers_of(call->args[i]);
        if (added & (VOLATILE | COHERENT))
            return true;
    }
    return false;
}

static bool can_inline(const Survey *s, const Node *call)
{
    const Function *callee = call->args[0]->function;
    /* A continue construct may be left only through its back edge. */
    return callee->is_inlined && !(s->continue_depth && callee->may_not_return) &&
           s->depth + callee->depth < MAX_NESTING && !adds_qualifiers(call);
}

static void survey_call(Survey *s, Node *call)
{
    Function *function = s->function, *callee = call->args[0]->function;
    bool is_inlined = can_inline(s, call);
    if (is_inlined) {
        call->flags |= INLINED;
        s->m->is_unsettled = true;
        s->size += callee->size;
        if (function->depth < s->depth + callee->depth + 1)
            function->depth = s->depth + callee->depth + 1;
        function->may_not_return |= callee->may_not_return;
    } else {
        callee->needs_body = true;
    }
    function->has_effects |= callee->has_effects;
    s->memory_written |= callee->memory_written;
    for (uint32_t i = 1; i < call->count; i++) {
        const Node *argument = call->args[i], *parameter = callee->parameters.items[i - 1];
        if (!(argument->flags & HAS_PART) || (parameter->flags & PROMOTED))
            continue;
        if (is_inlined)
            note_argument(s->m, function, argument, parameter);
        else
            note_escape(s->m, function, argument);
    }
}

/* Instructions */

static void note_effect(Survey *s, uint32_t memory_written)
{
    s->memory_written |= memory_written;
    s->function->has_effects = true;
}

static void survey_access(Survey *s, const Node *access)
{
    const Node *pointer = access->args[0];
    bool is_followed = pointer->flags & HAS_PART;
    uint32_t qualifiers = access_qualifiers(access);
    if (qualifiers && is_followed)
        note_escape(s->m, s->function, pointer);
    if (qualifiers)
        note_effect(s, 0);
    if (access->op == SpvOpLoad)
        return;
    s->memory_written |= memory_written_through(pointer);
    if (is_followed)
        note_write(s->m, s->function, pointer, access->args[1]);
    const Node *root = is_followed ? pointer->part->variable : pointer;
    if (root->op != SpvOpVariable || (root->flags & GLOBAL))
        note_effect(s, 0);
}

static void survey_terminator(Survey *s, const Node *node)
{
    if (node->op == SpvOpReturn || node->op == SpvOpReturnValue) {
        s->function->returns_early |= s->arm != NULL;
    } else if (node->op != SpvOpUnreachable) {
        s->function->may_not_return = true;
        note_effect(s, 0);
    }
}

/* Gives the first operand that it has not dealt with, if that points into a variable. */
static uint32_t survey_operation(Survey *s, Node *node)
{
    switch (node->op) {
    case SpvOpLoad:
    case SpvOpStore: survey_access(s, node); return 1;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
        if (node->args[0]->flags & HAS_PART)
            follow_chain(s->m, node);
        return 1;
    case SpvOpImageRead:
    case SpvOpImageSparseRead:
        /* It may be coherent or volatile, which its operands show only in the copy. */
        note_effect(s, 0);
        return 0;
    case SpvOpFunctionCall: survey_call(s, node); return node->count;
    case DEBUG_OP(Declare):
    case DEBUG_OP(Value): return node->count;
    case DEBUG_OP(FunctionDefinition): return 0;
    default:
        if (is_terminator(node->op))
            survey_terminator(s, node);
        else if (!(node->flags & REMOVABLE) && node->op != IR_JUMP && !is_construct(node))
            note_effect(s, ALL_MEMORY);
        return 0;
    }
}

static void survey_instruction(Survey *s, Node *node)
{
    uint32_t all_flags = 0;
    for (uint32_t i = 0; i < node->count; i++) {
        Node *arg = node->args[i];
        all_flags |= arg->flags;
        if (!(arg->flags & GLOBAL))
            note_use(s, arg, 0);
        else if (arg->flags & HAS_PART)
            note_private_user(s, arg);
    }
    uint32_t first_other = survey_operation(s, node);
    for (uint32_t i = first_other; (all_flags & HAS_PART) && i < node->count; i++) {
        if (node->args[i]->flags & HAS_PART)
            note_escape(s->m, s->function, node->args[i]);
    }
}

/* Control flow */

static void close_list(Node *node)
{
    for (; node; node = node->next)
        node->flags |= CLOSED;
}

static void survey_arm(Survey *s, const Block *arm)
{
    s->arm = arm;
    survey_list(s, arm->code);
}

static void survey_loop(Survey *s, Construct *loop)
{
    const Block *body = &loop->arms[ARM_BODY], *continuing = &loop->arms[ARM_CONTINUE];
    uint32_t written_before = s->memory_written, size_before = s->size;
    s->memory_written = 0;
    loop->first_write = s->function->writes.count;
    note_phi_operands(s, body, 0);
    survey_arm(s, body);
    if (!continues_straight(loop))
        close_list(body->code);
    s->continue_depth++;
    survey_arm(s, continuing);
    s->continue_depth--;
    close_list(body->code);
    close_list(continuing->code);
    loop->write_count = s->function->writes.count - loop->first_write;
    loop->size = s->size - size_before;
    loop->memory_written = s->memory_written;
    s->memory_written |= written_before;
}

static void survey_construct(Survey *s, Construct *construct)
{
    const Block *outer = s->arm;
    if (++s->depth > s->function->depth)
        s->function->depth = s->depth;
    /* Unrolling adds scopes, so that code can lie deeper than any that was read. */
    if (s->depth > 2 * MAX_NESTING)
        leave_alone(s->m, TOO_DEEP);
    if (construct->node->op == IR_LOOP) {
        survey_loop(s, construct);
    } else {
        for (uint32_t i = 0; i < construct->arm_count; i++)
            note_phi_operands(s, &construct->arms[i], 0);
        for (uint32_t i = 0; i < construct->arm_count; i++) {
            survey_arm(s, &construct->arms[i]);
            close_list(construct->arms[i].code);
        }
    }
    s->depth--;
    s->arm = outer;
}

static void survey_list(Survey *s, Node *node)
{
    for (; node; node = node->next) {
        node->ordinal = ++s->ordinal;
        node->flags &= ~(uint32_t)CLOSED;
        s->size++;
        if (node->op == SpvOpPhi) {
            node->slot = new_slot(s->m, node);
            continue;
        }
        survey_instruction(s, node);
        if (node->op == IR_JUMP) {
            Block *target = node->jump->target;
            target->has_early_jump |= node->count || !s->arm || s->arm->owner != target->owner;
            note_phi_operands(s, target, node->jump->index);
        } else if (is_construct(node)) {
            survey_construct(s, node->construct);
        }
    }
}

/* Functions */

static bool has_outside_callers(const Function *function)
{
    return function->is_entry_point || function->is_exported || function->is_callback;
}

/* In nodes: what the calls and the function itself cost, beside its body. */
static size_t overhead_of(const Function *function)
{
    size_t parameters = function->parameters.count;
    return function->callers * (2 + parameters) + 3 + parameters;
}

static bool is_worth_inlining(Module *m, const Function *function)
{
    if (!function->code || !function->callers ||
        (function->node->args[0]->id & SpvFunctionControlDontInlineMask))
        return false;
    uint64_t copies = function->callers - !has_outside_callers(function);
    uint64_t growth = copies * function->size;
    if (growth <= overhead_of(function))
        return true;
    if (m->options.goal == GOAL_SIZE || growth > m->growth)
        return false;
    m->growth -= growth;
    return true;
}

/* glslang passes every argument through a variable. SPIR-V lets parameters be taken not to alias.
 */
static void choose_values_to_pass(Module *m, const Function *function)
{
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Node *parameter = function->parameters.items[i];
        if ((parameter->flags & (HAS_PART | DECORATED)) == HAS_PART &&
            storage_of(parameter) == SpvStorageClassFunction && !parameter->part->is_written &&
            !needs_memory(parameter->part)) {
            parameter->flags |= PROMOTED;
            m->is_unsettled = true;
        }
    }
}

static void start_variable(Survey *s, Node *variable)
{
    variable->ordinal = ++s->ordinal;
    SpvStorageClass storage = storage_of(variable);
    if (storage != SpvStorageClassFunction && storage != SpvStorageClassPrivate)
        return;
    follow_variable(s->m, variable);
    if (variable->count < 2)
        return;
    if (!(variable->args[1]->flags & GLOBAL) || (variable->args[1]->flags & HAS_PART))
        leave_alone(s->m, UNUSUAL_VALUE);
    note_write(s->m, s->function, variable, variable->args[1]);
}

static void promote_if_possible(Module *m, Node *variable)
{
    if (!variable->part->stays_in_memory) {
        variable->flags |= PROMOTED;
        m->is_unsettled = true;
    } else if (variable->count < 2 && !(variable->flags & GLOBAL) && variable->part->table &&
               variable->part->table != m->none) {
        m->is_unsettled = true;
    }
}

static void survey_function(Module *m, Function *function)
{
    Survey s = {.m = m, .function = function};
    function->writes.count = function->depth = 0;
    function->returns_early = function->may_not_return = false;
    function->has_effects = !function->code;
    for (uint32_t i = 0; i < function->parameters.count; i++)
        start_variable(&s, function->parameters.items[i]);
    for (Node *variable = function->variables; variable; variable = variable->next)
        start_variable(&s, variable);
    survey_list(&s, function->code);
    for (Node *variable = function->variables; variable; variable = variable->next)
        promote_if_possible(m, variable);
    function->size = s.size;
    function->memory_written = function->code ? s.memory_written : ALL_MEMORY;
    function->is_inlined = is_worth_inlining(m, function);
    function->needs_body = has_outside_callers(function);
    if (function->code && !function->is_inlined && !function->needs_body)
        choose_values_to_pass(m, function);
}

/* Marks the functions that can run, counts their callers, and gives how many they are. */
static uint32_t reach_functions(Module *m, Functions *reached)
{
    for (uint32_t i = 0; i < m->functions.count; i++) {
        Function *function = m->functions.items[i];
        function->callers = function->callers_seen = 0;
        function->needs_body = false;
        function->is_reached = function->is_entry_point || function->is_exported;
        if (function->is_reached)
            VECTOR_PUSH(m->arena, reached, function);
    }
    for (uint32_t i = 0; i < reached->count; i++) {
        const Function *caller = reached->items[i];
        for (uint32_t k = 0; k < caller->mentions.count; k++) {
            Function *callee = caller->mentions.items[k];
            callee->callers++;
            if (!callee->is_reached)
                VECTOR_PUSH(m->arena, reached, callee);
            callee->is_reached = true;
        }
    }
    return reached->count;
}

/* The functions that can run, each before those that it calls. */
static Functions order_functions(Module *m)
{
    Functions order = {0};
    uint32_t count = reach_functions(m, &order);
    order.count = 0;
    for (uint32_t i = 0; i < m->functions.count; i++) {
        if (m->functions.items[i]->is_reached && !m->functions.items[i]->callers)
            order.items[order.count++] = m->functions.items[i];
    }
    for (uint32_t i = 0; i < order.count; i++) {
        const Function *caller = order.items[i];
        for (uint32_t k = 0; k < caller->mentions.count; k++) {
            Function *callee = caller->mentions.items[k];
            if (++callee->callers_seen == callee->callers)
                order.items[order.count++] = callee;
        }
    }
    if (order.count < count)
        leave_alone(m, UNUSUAL_FLOW); /* there is recursion */
    return order;
}

void survey_module(Module *m)
{
    for (uint32_t i = 0; i < m->variables.count; i++) {
        if (storage_of(m->variables.items[i]) == SpvStorageClassPrivate)
            follow_variable(m, m->variables.items[i]);
    }
    for (Functions order = order_functions(m); order.count;)
        survey_function(m, VECTOR_POP(&order));
    /* A Private variable is as good as local once all its uses are in an entry point. */
    for (uint32_t i = 0; i < m->variables.count; i++) {
        Node *variable = m->variables.items[i];
        const Function *user = variable->flags & HAS_PART ? variable->part->user : NULL;
        if (user && user->is_entry_point && !user->callers && !variable->part->has_many_users)
            promote_if_possible(m, variable);
    }
}
