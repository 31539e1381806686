/* Appendix A of ESSL 1.00: the loops and indexing that a driver need not support. Each is checked
 * when its resource limit is 0, which none is by default. */
#include "ast/walk.h"
#include "builtins/calls.h"
#include "check/check.h"

#include <stdlib.h>

typedef struct Fault {
    Location location;
    DiagnosticId id;
    const char *detail;
} Fault;

typedef struct Checker {
    Compilation *compilation;
    const Unit *unit;
    Stage stage;
    const Stmt **loops; /* by variable index: the `for` loop that it counts, or NULL */
    VECTOR(Fault) faults;
} Checker;

static bool allows(const Checker *checker, Limit limit)
{
    return checker->compilation->limits->values[limit] != 0;
}

static void add_fault(Checker *checker, Location location, DiagnosticId id, const char *detail)
{
    VECTOR_PUSH(checker->compilation->arena, &checker->faults, (Fault){location, id, detail});
}

/* Loops */

static bool names(const Expr *expr, const Variable *variable)
{
    return expr->kind == EXPR_VARIABLE && expr->variable == variable;
}

static bool is_inductive_test(const Expr *test, const Variable *index)
{
    return test && test->kind == EXPR_BINARY && test->op >= OP_LESS && test->op <= OP_NOT_EQUAL &&
           names(test->left, index) && expr_is_folded(test->right);
}

static bool is_inductive_step(const Expr *step, const Variable *index)
{
    if (step && expr_is_increment(step))
        return names(step->operand, index);
    return step && step->kind == EXPR_ASSIGN && (step->op == OP_ADD || step->op == OP_SUBTRACT) &&
           names(step->left, index) && expr_is_folded(step->right);
}

/* What the header must do and does not, or NULL. `start` is the first statement of the block. */
static const char *flaw_of(const Stmt *start, const Stmt *loop)
{
    if (start->next != loop || start->kind != STMT_DECLARATION || !start->expr ||
        start->expr->kind != EXPR_ASSIGN || !expr_is_folded(start->expr->right))
        return "declare one index with a constant value";
    if (start->variable->type != TYPE_INT && start->variable->type != TYPE_FLOAT)
        return "have an index of type int or float";
    if (!is_inductive_test(loop->expr, start->variable))
        return "compare its index with a constant";
    return is_inductive_step(loop->step, start->variable) ? NULL : "step its index by a constant";
}

/* A `for` is a block of its first part and the loop, which share their location. */
static const Stmt *for_loop_of(const Stmt *stmt)
{
    const Stmt *last = stmt->kind == STMT_BLOCK ? stmt->body : NULL;
    while (last && last->next)
        last = last->next;
    return last && last->kind == STMT_LOOP && last->location == stmt->location ? last : NULL;
}

static void check_for_loop(Checker *checker, const Stmt *start, const Stmt *loop)
{
    const char *flaw = flaw_of(start, loop);
    if (!flaw)
        checker->loops[unit_variable_slot(checker->unit, start->variable)] = loop;
    else if (!allows(checker, LIMIT_nonInductiveForLoops))
        add_fault(checker, loop->location, DIAG_loop_not_inductive, flaw);
}

static void check_loops(Checker *checker, const Unit *unit)
{
    Walk walk = {.arena = checker->compilation->arena};
    walk_add_unit(&walk, unit);
    for (const Stmt *stmt; (stmt = walk_take_statement(&walk));) {
        const Stmt *loop = for_loop_of(stmt);
        if (loop)
            check_for_loop(checker, stmt->body, loop);
        else if (stmt->kind == STMT_LOOP && !allows(checker, LIMIT_whileLoops))
            add_fault(checker, stmt->location, DIAG_forbidden_by_limit, "whileLoops");
        else if (stmt->kind == STMT_DO_LOOP && !allows(checker, LIMIT_doWhileLoops))
            add_fault(checker, stmt->location, DIAG_forbidden_by_limit, "doWhileLoops");
        walk_add_parts(&walk, loop ? loop : stmt);
    }
}

/* Expressions */

static void check_write(Checker *checker, const Expr *write, const Expr *target)
{
    const Stmt *loop = target->kind == EXPR_VARIABLE
                           ? checker->loops[unit_variable_slot(checker->unit, target->variable)]
                           : NULL;
    if (loop && write != loop->step && !(write->flags & EXPR_IS_INITIALIZER))
        add_fault(checker, write->location, DIAG_loop_not_inductive,
                  "leave its index unchanged in its body");
}

static void check_writes(Checker *checker, const Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN)
        check_write(checker, expr, expr->left);
    else if (expr_is_increment(expr))
        check_write(checker, expr, expr->operand);
    for (uint32_t i = 0; expr_is_call(expr) && i < expr->argument_count; i++) {
        if (argument_direction(expr, i) & DIRECTION_OUT)
            check_write(checker, expr, expr->arguments[i]);
    }
}

/* The name of the limit that restricts the indices of `base`, or NULL if none does. */
static const char *restriction_on(const Checker *checker, const Expr *base)
{
#define UNLESS_ALLOWED(name) (allows(checker, LIMIT_##name) ? NULL : #name)
    const Variable *root = expr_root_variable(base);
    Storage storage = root ? (Storage)root->qualifiers.storage : STORAGE_LOCAL;
    bool is_vertex = checker->stage == STAGE_VERTEX;
    if (type_kind(type_without_arrays(checker->compilation->types, base->type)) == KIND_IMAGE)
        return UNLESS_ALLOWED(generalSamplerIndexing);
    if (expr_is_constant(base) || storage == STORAGE_CONST)
        return UNLESS_ALLOWED(generalConstantMatrixVectorIndexing);
    if (storage_is_resource(storage))
        return is_vertex ? NULL : UNLESS_ALLOWED(generalUniformIndexing);
    if (storage == STORAGE_IN && is_vertex && !type_is_array(base->type))
        return UNLESS_ALLOWED(generalAttributeMatrixVectorIndexing);
    if (storage_is_io(storage))
        return UNLESS_ALLOWED(generalVaryingIndexing);
    return UNLESS_ALLOWED(generalVariableIndexing);
#undef UNLESS_ALLOWED
}

/* Whether it is made of constants and the indices of loops. */
static bool is_constant_index(const Checker *checker, Expr *index)
{
    Walk walk = {.arena = checker->compilation->arena};
    walk_add_expression(&walk, index);
    for (const Expr *part; (part = walk_next_anywhere(&walk));) {
        if (part->kind == EXPR_CALL ||
            (part->kind == EXPR_VARIABLE && !expr_is_constant(part) &&
             !checker->loops[unit_variable_slot(checker->unit, part->variable)]))
            return false;
    }
    return true;
}

static void check_expressions(Checker *checker, const Unit *unit)
{
    Walk walk = {.arena = checker->compilation->arena};
    walk_add_unit(&walk, unit);
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        if (!allows(checker, LIMIT_nonInductiveForLoops))
            check_writes(checker, expr);
        const char *limit = expr->kind == EXPR_INDEX ? restriction_on(checker, expr->left) : NULL;
        if (limit && !is_constant_index(checker, expr->right))
            add_fault(checker, expr->location, DIAG_index_not_inductive, limit);
    }
}

static int compare_faults(const void *one, const void *other)
{
    Location a = ((const Fault *)one)->location, b = ((const Fault *)other)->location;
    return (a > b) - (a < b);
}

void check_control_limits(Compilation *compilation, const Unit *unit)
{
    Checker checker = {.compilation = compilation, .unit = unit, .stage = unit->dialect.stage};
    bool allows_all = true;
    for (Limit limit = LIMIT_nonInductiveForLoops;
         limit <= LIMIT_generalConstantMatrixVectorIndexing; limit++)
        allows_all = allows_all && allows(&checker, limit);
    if (allows_all)
        return;
    checker.loops = ARENA_ARRAY(compilation->arena, const Stmt *,
                                compilation->variable_count - unit->first_variable_index);
    check_loops(&checker, unit);
    check_expressions(&checker, unit);
    if (checker.faults.count > 1)
        qsort(checker.faults.items, checker.faults.count, sizeof(Fault), compare_faults);
    for (uint32_t i = 0; i < checker.faults.count; i++) {
        const Fault *fault = &checker.faults.items[i];
        diag_report(compilation->diagnostics, fault->location, (int)fault->id, fault->detail);
    }
}
