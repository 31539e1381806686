/* Finds outputs and out parameters that one path writes and another does not. What is certainly
 * written is a set of bits. It errs towards silence: a write to a part counts for the whole, a loop
 * writes all that its body names, and a choice among constants is taken to be complete. */
#include "builtins/calls.h"
#include "check/lint/internal.h"
#include "spirv/grammar/enums.h"

typedef uint64_t Written;

/* What holds where control cannot be, or where nothing that is written matters. */
#define EVERYTHING UINT64_MAX

/* The stage's outputs take the low bits, and a function's parameters the rest. */
enum { POSITION_BIT = 0, OUTPUT_BITS = 40, BIT_COUNT = 64 };

typedef struct Paths {
    Lint *lint;
    uint8_t *bits;     /* by variable: its bit plus one, or 0 */
    Written *left_out; /* by function: what it does not certainly write */
    const Variable *variables[BIT_COUNT];
    Written varyings; /* the outputs that the next stage reads */
    Written ever;     /* on any path */
    Written excused;  /* from being written at a `return` here */
    Written at_exits, at_breaks;
    Location first_lack[BIT_COUNT]; /* the first exit that does not have the bit */
    uint32_t depth;                 /* of branches */
} Paths;

static Written bit(unsigned index)
{
    return (Written)1 << index;
}

static bool is_position(const Qualifiers *qualifiers)
{
    return qualifiers->builtin && qualifiers->builtin->spirv_builtin == SpvBuiltInPosition;
}

static Written write_to(Paths *paths, const Expr *target)
{
    const Expr *above = NULL;
    for (; expr_access_base(target); target = expr_access_base(target))
        above = target;
    if (target->kind != EXPR_VARIABLE)
        return 0;
    const Variable *variable = target->variable;
    unsigned entry = paths->bits[unit_variable_slot(paths->lint->unit, variable)];
    if (variable->qualifiers.storage == STORAGE_OUT &&
        (is_position(&variable->qualifiers) ||
         (above && above->kind == EXPR_MEMBER &&
          is_position(&expr_member(paths->lint->compilation->types, above)->qualifiers))))
        entry = POSITION_BIT + 1;
    Written written = entry ? bit(entry - 1) : 0;
    paths->ever |= written;
    return written;
}

static Written writes_of_call(Paths *paths, const Expr *call)
{
    const Signature *signature = call_signature(call);
    Written written = 0;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].direction & DIRECTION_OUT)
            written |= write_to(paths, call->arguments[i]);
    }
    if (call->kind == EXPR_CALL && !call->function->instruction)
        written |= ~paths->left_out[unit_function_slot(paths->lint->unit, call->function)] &
                   (bit(OUTPUT_BITS) - 1);
    return written;
}

static Written writes_of(Paths *paths, const Expr *expr)
{
    Written written = 0;
    while (expr && expr->kind > EXPR_VARIABLE) {
        if (expr->kind == EXPR_ASSIGN) {
            Written target = write_to(paths, expr->left);
            /* A branch that sets a fixed position throws the vertex away. */
            bool culls = target == bit(POSITION_BIT) && paths->depth &&
                         expr_is_folded(expr->right) && type_is_vector(expr->type);
            written |= culls ? EVERYTHING : target;
        } else if (expr_is_call(expr)) {
            written |= writes_of_call(paths, expr);
        }
        uint32_t count = expr_child_count(expr);
        for (uint32_t i = 1; i < count; i++)
            written |= writes_of(paths, expr_child(expr, i));
        expr = count ? expr_child(expr, 0) : NULL;
    }
    return written;
}

static void leave_function(Paths *paths, Location location, Written written)
{
    written |= paths->excused;
    Written newly_lacking = paths->at_exits & ~written;
    for (unsigned i = 0; i < BIT_COUNT && newly_lacking >> i; i++) {
        if (newly_lacking & bit(i))
            paths->first_lack[i] = location;
    }
    paths->at_exits &= written;
}

static Written follow_list(Paths *paths, const Stmt *list, Written written);

static Written follow_branch(Paths *paths, const Stmt *list, Written written)
{
    paths->depth++;
    written = follow_list(paths, list, written);
    paths->depth--;
    return written;
}

static bool selects_by_constant(const Expr *condition)
{
    return condition->kind == EXPR_BINARY && condition->op == OP_EQUAL &&
           expr_is_constant(condition->right);
}

/* Constants, uniforms, and the globals that give those names. */
static bool reads_only_settings(const Expr *expr)
{
    for (; expr->kind > EXPR_VARIABLE && expr_child_count(expr); expr = expr_child(expr, 0)) {
        for (uint32_t i = 1; i < expr_child_count(expr); i++) {
            if (!reads_only_settings(expr_child(expr, i)))
                return false;
        }
    }
    if (expr_is_constant(expr) || expr->kind != EXPR_VARIABLE)
        return expr_is_constant(expr);
    Storage storage = (Storage)expr->variable->qualifiers.storage;
    return storage == STORAGE_UNIFORM || storage == STORAGE_GLOBAL;
}

/* What may be left out under the condition, since whoever reads it can test the same. */
static Written excused_by(const Paths *paths, const Expr *condition)
{
    if (expr_is_constant(condition))
        return EVERYTHING;
    return paths->varyings && reads_only_settings(condition) ? paths->varyings : 0;
}

static Written follow_if(Paths *paths, const Stmt *stmt, Written written)
{
    Written after = EVERYTHING, outer_ever = paths->ever, outer_excused = paths->excused;
    Written excused = 0;
    bool is_like_switch = stmt->otherwise != NULL;
    paths->ever = 0;
    for (; stmt && stmt->kind == STMT_IF; stmt = stmt->otherwise) {
        written |= writes_of(paths, stmt->expr);
        is_like_switch &= selects_by_constant(stmt->expr);
        excused |= excused_by(paths, stmt->expr);
        paths->excused |= excused;
        after &= follow_branch(paths, stmt->body, written);
    }
    if (stmt || !is_like_switch || after == EVERYTHING)
        after &= follow_branch(paths, stmt, written);
    after |= paths->ever & excused;
    paths->ever |= outer_ever;
    paths->excused = outer_excused;
    return after;
}

static Written follow_switch(Paths *paths, const Stmt *stmt, Written before)
{
    Written outer_breaks = paths->at_breaks, written = EVERYTHING;
    paths->at_breaks = EVERYTHING;
    paths->depth++;
    for (const Stmt *item = stmt->body; item; item = item->next) {
        Stmt alone = *item;
        alone.next = NULL;
        written = item->kind == STMT_CASE ? before : follow_list(paths, &alone, written);
    }
    paths->depth--;
    written &= paths->at_breaks;
    paths->at_breaks = outer_breaks;
    return written;
}

static Written follow_loop(Paths *paths, const Stmt *loop, Written written)
{
    Written outer_breaks = paths->at_breaks, outer_ever = paths->ever;
    paths->ever = 0;
    written |= writes_of(paths, loop->expr);
    Written at_end = follow_branch(paths, loop->body, written);
    if (loop->kind == STMT_LOOP)
        writes_of(paths, loop->step);
    written |= paths->ever | at_end;
    paths->ever |= outer_ever;
    paths->at_breaks = outer_breaks;
    return written;
}

static Written follow_list(Paths *paths, const Stmt *list, Written written)
{
    for (const Stmt *stmt = list; stmt; stmt = stmt->next) {
        switch (stmt->kind) {
        case STMT_EXPRESSION:
        case STMT_DECLARATION: written |= writes_of(paths, stmt->expr); break;
        case STMT_BLOCK: written = follow_list(paths, stmt->body, written); break;
        case STMT_IF: written = follow_if(paths, stmt, written); break;
        case STMT_SWITCH:
            written = follow_switch(paths, stmt, written | writes_of(paths, stmt->expr));
            break;
        case STMT_LOOP:
        case STMT_DO_LOOP: written = follow_loop(paths, stmt, written); break;
        case STMT_CASE: break;
        case STMT_BREAK:
            paths->at_breaks &= written;
            written = EVERYTHING;
            break;
        case STMT_RETURN:
            leave_function(paths, stmt->location, written | writes_of(paths, stmt->expr));
            written = EVERYTHING;
            break;
        default: written = EVERYTHING; break;
        }
    }
    return written;
}

static void track(Paths *paths, const Variable *variable, unsigned index)
{
    paths->variables[index] = variable;
    paths->bits[unit_variable_slot(paths->lint->unit, variable)] = (uint8_t)(index + 1);
}

static void report(Paths *paths, unsigned first, unsigned end, const char *what)
{
    Written partly = paths->ever & ~paths->at_exits;
    for (unsigned i = first; i < end && partly >> i; i++) {
        if (partly & bit(i))
            LINT_WARN(paths->lint, paths->first_lack[i], DIAG_partly_written_output, what,
                      i == POSITION_BIT ? "gl_Position" : paths->variables[i]->name->text);
    }
}

/* A function with a result often uses it to say whether it has written its parameters. */
static void follow_function(Paths *paths, const Function *function)
{
    const Signature *signature = &function->signature;
    unsigned next = OUTPUT_BITS;
    for (uint32_t i = 0; i < signature->parameter_count && next < BIT_COUNT; i++) {
        if (signature->parameters[i].direction == DIRECTION_OUT && function->parameters[i]->name &&
            signature->result == TYPE_VOID)
            track(paths, function->parameters[i], next++);
    }
    paths->ever &= bit(OUTPUT_BITS) - 1;
    paths->at_exits = EVERYTHING;
    leave_function(paths, function->body_end, follow_list(paths, function->body, 0));
    paths->left_out[unit_function_slot(paths->lint->unit, function)] = ~paths->at_exits;
    report(paths, OUTPUT_BITS, next, "out parameter");
}

static void track_outputs(Paths *paths)
{
    const Unit *unit = paths->lint->unit;
    unsigned next = POSITION_BIT + 1;
    for (uint32_t i = 0; i < unit->globals.count + unit->builtins.count && next < OUTPUT_BITS;
         i++) {
        bool is_global = i < unit->globals.count;
        const Variable *variable =
            is_global ? unit->globals.items[i] : unit->builtins.items[i - unit->globals.count];
        const BuiltinVariable *builtin = variable->qualifiers.builtin;
        bool is_wanted = builtin ? !is_global && builtin->spirv_builtin != NO_SPIRV_BUILTIN &&
                                       !is_position(&variable->qualifiers)
                                 : is_global;
        if (variable->qualifiers.storage == STORAGE_OUT && variable->name && is_wanted) {
            paths->varyings |= !builtin && unit->dialect.stage != STAGE_FRAGMENT ? bit(next) : 0;
            track(paths, variable, next++);
        }
    }
}

static bool has_out_parameters(const Function *function)
{
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        if (function->signature.parameters[i].direction == DIRECTION_OUT)
            return true;
    }
    return false;
}

void lint_paths(Lint *lint)
{
    const Unit *unit = lint->unit;
    Compilation *compilation = lint->compilation;
    /* A function that has not been followed yet leaves nothing out. */
    Paths paths = {
        .lint = lint,
        .bits = ARENA_ARRAY(compilation->arena, uint8_t,
                            compilation->variable_count - unit->first_variable_index),
        .left_out = ARENA_ARRAY(compilation->arena, Written,
                                compilation->function_count - unit->first_function_index),
    };
    if (lint->owns_outputs)
        track_outputs(&paths);
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        if (function != unit->entry_point && (lint->owns_outputs || has_out_parameters(function)))
            follow_function(&paths, function);
    }
    if (!lint->owns_outputs)
        return;
    follow_function(&paths, unit->entry_point);
    report(&paths, POSITION_BIT, OUTPUT_BITS, "output");
    /* A later stage could make the position, and transform feedback needs none. */
    if (unit->dialect.stage == STAGE_VERTEX && !(paths.ever & bit(POSITION_BIT)) &&
        !(unit->flags & UNIT_TRANSFORM_FEEDBACK))
        LINT_WARN(lint, unit->entry_point->location, DIAG_unwritten_output, "output",
                  "gl_Position");
}
