/* Control flow. Unreachable code is still generated, into blocks that the builder drops. */
#include "codegen/core/debug_hooks.h"
#include "codegen/stmt/stmt.h"
#include "codegen/target/target.h"

static void emit_statement(Codegen *gen, const Stmt *stmt);

void emit_statements(Codegen *gen, const Stmt *list)
{
    for (; list; list = list->next)
        emit_statement(gen, list);
}

static uint32_t selection_control(const Attributes *attributes)
{
    if (attributes_have(attributes, ATTRIBUTE_FLATTEN))
        return SpvSelectionControlFlattenMask;
    return attributes_have(attributes, ATTRIBUTE_DONT_FLATTEN) ? SpvSelectionControlDontFlattenMask
                                                               : 0;
}

static void set_flag(Codegen *gen, Id flag, bool value)
{
    emit_store(gen, flag, scalar_constant(gen, SCALAR_BOOL, (Scalar){.u = value}), 0, 0);
}

/* An `if` and those after its `else`. Given a flag, it stops after so many, sets the flag where it
 * would go on, and returns the next. */
static const Stmt *emit_links(Codegen *gen, const Stmt *stmt, Id goes_on)
{
    enum { LINKS_IN_A_ROW = 500 };
    VECTOR(Branch) open = {0};
    Branch branch;
    const Stmt *rest = NULL;
    for (;; stmt = stmt->otherwise) {
        Id condition = emit_value(gen, stmt->expr);
        branch = begin_branch(gen, condition, selection_control(stmt->attributes));
        emit_statements(gen, stmt->body);
        if (!stmt->otherwise || (stmt_does_nothing(stmt->otherwise) && !stmt->otherwise->next))
            break;
        begin_else(gen, &branch);
        if (stmt->otherwise->kind != STMT_IF) {
            emit_statements(gen, stmt->otherwise);
            break;
        }
        if (goes_on && open.count == LINKS_IN_A_ROW) {
            set_flag(gen, goes_on, true);
            rest = stmt->otherwise;
            break;
        }
        VECTOR_PUSH(gen->arena, &open, branch);
    }
    end_branch(gen, &branch);
    while (open.count)
        end_branch(gen, &VECTOR_POP(&open));
    return rest;
}

/* Each link nests in the one before it, so a chain beyond SPIR-V's limit is cut into several. */
static void emit_if(Codegen *gen, const Stmt *stmt)
{
    uint32_t depth = gen->control_depth;
    for (const Stmt *link = stmt; link && link->kind == STMT_IF; link = link->otherwise)
        depth++;
    if (depth <= MAX_CONTROL_DEPTH) {
        emit_links(gen, stmt, 0);
        return;
    }
    Id goes_on = temporary_variable(gen, numeric_type(gen, TYPE_BOOL), NULL, false);
    set_flag(gen, goes_on, true);
    while (stmt) {
        Branch row = begin_branch(gen, emit_load(gen, goes_on, 0, 0), 0);
        set_flag(gen, goes_on, false);
        stmt = emit_links(gen, stmt, goes_on);
        end_branch(gen, &row);
    }
}

typedef struct LoopHint {
    Attribute attribute;
    SpvLoopControlMask mask;
    uint32_t least_version;
    bool has_operand;
    int64_t idle_value; /* one that says nothing, so that the hint is left out; or -1 */
} LoopHint;

static const LoopHint loop_hints[] = {
    {ATTRIBUTE_UNROLL, SpvLoopControlUnrollMask, SPIRV_1_0, false, -1},
    {ATTRIBUTE_DONT_UNROLL, SpvLoopControlDontUnrollMask, SPIRV_1_0, false, -1},
    {ATTRIBUTE_DEPENDENCY_INFINITE, SpvLoopControlDependencyInfiniteMask, SPIRV_1_1, false, -1},
    {ATTRIBUTE_DEPENDENCY_LENGTH, SpvLoopControlDependencyLengthMask, SPIRV_1_1, true, -1},
    {ATTRIBUTE_MIN_ITERATIONS, SpvLoopControlMinIterationsMask, SPIRV_1_4, true, 0},
    {ATTRIBUTE_MAX_ITERATIONS, SpvLoopControlMaxIterationsMask, SPIRV_1_4, true, UINT32_MAX},
    {ATTRIBUTE_ITERATION_MULTIPLE, SpvLoopControlIterationMultipleMask, SPIRV_1_4, true, 1},
    {ATTRIBUTE_PEEL_COUNT, SpvLoopControlPeelCountMask, SPIRV_1_4, true, 0},
    {ATTRIBUTE_PARTIAL_COUNT, SpvLoopControlPartialCountMask, SPIRV_1_4, true, 0},
    {ATTRIBUTE_MULTIPLE_WAIT_QUEUES, SpvLoopControlMultipleWaitQueuesQCOMMask, SPIRV_1_0, true, -1},
};

static WordList loop_control(Codegen *gen, const Attributes *attributes)
{
    Words words = {0};
    VECTOR_PUSH(gen->arena, &words, 0);
    for (size_t i = 0; attributes && i < COUNT_OF(loop_hints); i++) {
        const LoopHint *hint = &loop_hints[i];
        uint32_t value = attributes->values[hint->attribute];
        if (!attributes_have(attributes, hint->attribute) ||
            !targets_spirv(gen, hint->least_version) || value == hint->idle_value)
            continue;
        words.items[0] |= hint->mask;
        if (hint->has_operand)
            VECTOR_PUSH(gen->arena, &words, value);
    }
    return WORDS_OF(words);
}

static void emit_loop(Codegen *gen, const Stmt *stmt)
{
    Builder *spirv = &gen->spirv;
    Block *header = spirv_new_block(spirv);
    Block *body = spirv_new_block(spirv);
    Block *merge = spirv_new_block(spirv);
    Block *next_iteration = spirv_new_block(spirv);
    spirv_branch(spirv, header);
    spirv_enter_block(spirv, header);
    spirv_loop_merge(spirv, merge, next_iteration, loop_control(gen, stmt->attributes));
    if (stmt->kind == STMT_LOOP && stmt->expr) {
        Block *test = spirv_new_block(spirv);
        spirv_branch(spirv, test);
        spirv_enter_block(spirv, test);
        spirv_branch_if(spirv, emit_value(gen, stmt->expr), body, merge);
    } else {
        spirv_branch(spirv, body);
    }
    JumpTargets outer = gen->jumps;
    gen->jumps = (JumpTargets){.exit = merge, .next_iteration = next_iteration};
    spirv_enter_block(spirv, body);
    uint32_t computed_count = gen->computed.count;
    emit_statements(gen, stmt->body);
    /* Without a jump, a body dominates what follows it. */
    if (gen->jumps.has_continue)
        forget_computed_constants(gen, computed_count);
    bool may_pass_by = stmt->kind == STMT_LOOP || gen->jumps.has_break;
    gen->jumps = outer;
    spirv_branch(spirv, next_iteration);
    spirv_enter_block(spirv, next_iteration);
    if (stmt->step)
        emit_effects(gen, stmt->step);
    if (stmt->kind == STMT_DO_LOOP)
        spirv_branch_if(spirv, emit_value(gen, stmt->expr), header, merge);
    else
        spirv_branch(spirv, header);
    if (may_pass_by)
        forget_computed_constants(gen, computed_count);
    spirv_enter_block(spirv, merge);
}

static void emit_jump(Codegen *gen, Block *target)
{
    spirv_branch(&gen->spirv, target);
    spirv_enter_block(&gen->spirv, spirv_new_block(&gen->spirv));
}

/* The one kind of branch that has a line of its own. */
static void emit_written_jump(Codegen *gen, Block *target)
{
    spirv_announce_instruction(&gen->spirv);
    emit_jump(gen, target);
}

typedef VECTOR(Block *) Blocks;

/* The block of each label, in order. Labels with no code between them share one. */
static Blocks make_case_blocks(Codegen *gen, const Stmt *body)
{
    Blocks blocks = {0};
    Block *open = NULL;
    for (; body; body = body->next) {
        if (body->kind == STMT_CASE) {
            open = open ? open : spirv_new_block(&gen->spirv);
            VECTOR_PUSH(gen->arena, &blocks, open);
        } else if (!stmt_does_nothing(body)) {
            open = NULL;
        }
    }
    return blocks;
}

static void emit_switch_header(Codegen *gen, const Stmt *stmt, Id selector, Blocks blocks,
                               Block *merge)
{
    Builder *spirv = &gen->spirv;
    Words operands = {0};
    words_append(gen->arena, &operands, (const uint32_t[]){selector, merge->label}, 2);
    spirv_announce_instruction(spirv);
    spirv_selection_merge(spirv, merge, selection_control(stmt->attributes));
    spirv_add_successor(spirv, merge);
    uint32_t index = 0;
    for (const Stmt *label = stmt->body; label; label = label->next) {
        if (label->kind != STMT_CASE)
            continue;
        Block *block = blocks.items[index++];
        if (label->expr) {
            append_literal(gen, &operands, type_scalar(stmt->expr->type),
                           label->expr->constant.values[0]);
            VECTOR_PUSH(gen->arena, &operands, block->label);
            spirv_add_successor(spirv, block);
        } else {
            operands.items[1] = block->label;
            spirv->block->successors.items[0] = block;
        }
    }
    spirv_terminate(spirv, SpvOpSwitch, WORDS_OF(operands));
}

static void emit_switch(Codegen *gen, const Stmt *stmt)
{
    Builder *spirv = &gen->spirv;
    Id selector = emit_value(gen, stmt->expr);
    Blocks blocks = make_case_blocks(gen, stmt->body);
    Block *merge = spirv_new_block(spirv);
    emit_switch_header(gen, stmt, selector, blocks, merge);
    Block *outer_exit = gen->jumps.exit;
    gen->jumps.exit = merge;
    bool ends_with_label = false;
    uint32_t computed_count = gen->computed.count;
    for (const Stmt *item = stmt->body; item; item = item->next) {
        if (item->kind != STMT_CASE) {
            ends_with_label &= stmt_does_nothing(item);
            emit_statement(gen, item);
            continue;
        }
        forget_computed_constants(gen, computed_count);
        Block *block = *blocks.items++;
        if (block != spirv->block && !spirv->block->is_terminated)
            spirv_branch(spirv, block);
        spirv_enter_block(spirv, block);
        ends_with_label = true;
    }
    if (ends_with_label) {
        debug_at(gen, stmt->location);
        emit_written_jump(gen, merge);
    }
    emit_jump(gen, merge);
    forget_computed_constants(gen, computed_count);
    gen->jumps.exit = outer_exit;
    spirv_enter_block(spirv, merge);
}

/* A value of another layout or precision than the function declares goes through a variable. */
static Id returned_value(Codegen *gen, const Stmt *stmt)
{
    const Expr *expr = stmt->expr;
    Access access;
    emit_access(gen, expr, &access);
    debug_at(gen, stmt->location);
    Id value = access_load(gen, &access, expr);
    Id type = gen->spirv.function->result_type;
    bool relaxed = is_relaxed(gen->function->returned_precision);
    if (type_of(gen, value) == type && is_relaxed(expr->precision) == relaxed)
        return value;
    return emit_copy_through(gen, expr, value, type, NULL, relaxed);
}

static void emit_return(Codegen *gen, const Stmt *stmt)
{
    if (stmt->expr) {
        Id value = returned_value(gen, stmt);
        emit_exit(gen, SpvOpReturnValue, WORDS(value));
    } else {
        emit_exit(gen, SpvOpReturn, NO_WORDS);
    }
}

static void emit_demote(Codegen *gen)
{
    require(gen, SpvCapabilityDemoteToHelperInvocation, "SPV_EXT_demote_to_helper_invocation");
    spirv_emit_effect(&gen->spirv, SpvOpDemoteToHelperInvocation, NO_WORDS);
}

/* SPIR-V 1.6 deprecates OpKill. */
static void emit_discard(Codegen *gen)
{
    if (targets_spirv(gen, SPIRV_1_6) && gen->unit->dialect.target.discard_terminates) {
        emit_exit(gen, SpvOpTerminateInvocation, NO_WORDS);
    } else if (targets_spirv(gen, SPIRV_1_6)) {
        require(gen, SpvCapabilityDemoteToHelperInvocation, NULL);
        spirv_emit_effect(&gen->spirv, SpvOpDemoteToHelperInvocation, NO_WORDS);
    } else {
        emit_exit(gen, SpvOpKill, NO_WORDS);
    }
}

static void emit_terminate_invocation(Codegen *gen)
{
    spirv_extension(&gen->spirv, "SPV_KHR_terminate_invocation");
    emit_exit(gen, SpvOpTerminateInvocation, NO_WORDS);
}

/* A shader that also enables the NV extension has only that one's capability so far. */
static void emit_any_hit_exit(Codegen *gen, SpvOp opcode)
{
    require(gen, SpvCapabilityRayTracingKHR, "SPV_KHR_ray_tracing");
    emit_exit(gen, opcode, NO_WORDS);
}

static void emit_statement(Codegen *gen, const Stmt *stmt)
{
    if (gen->debug)
        debug_enter_statement(gen, stmt);
    work_at(gen, stmt->location);
    switch (stmt->kind) {
    case STMT_EXPRESSION:
    case STMT_DECLARATION:
        if (stmt->expr)
            emit_effects(gen, stmt->expr);
        break;
    case STMT_BLOCK: emit_statements(gen, stmt->body); break;
    case STMT_IF: emit_if(gen, stmt); break;
    case STMT_CASE: break;
    case STMT_SWITCH:
    case STMT_LOOP:
    case STMT_DO_LOOP:
        enter_control_flow(gen);
        if (stmt->kind == STMT_SWITCH)
            emit_switch(gen, stmt);
        else
            emit_loop(gen, stmt);
        gen->control_depth--;
        break;
    case STMT_BREAK:
        gen->jumps.has_break = true;
        emit_written_jump(gen, gen->jumps.exit);
        break;
    case STMT_CONTINUE:
        gen->jumps.has_continue = true;
        emit_written_jump(gen, gen->jumps.next_iteration);
        break;
    case STMT_RETURN: emit_return(gen, stmt); break;
    case STMT_DISCARD: emit_discard(gen); break;
    case STMT_DEMOTE: emit_demote(gen); break;
    case STMT_TERMINATE_INVOCATION: emit_terminate_invocation(gen); break;
    case STMT_TERMINATE_RAY: emit_any_hit_exit(gen, SpvOpTerminateRayKHR); break;
    case STMT_IGNORE_INTERSECTION: emit_any_hit_exit(gen, SpvOpIgnoreIntersectionKHR); break;
    }
    if (gen->debug)
        debug_leave_statement(gen, stmt);
}
