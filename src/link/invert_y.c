/* Rewrites each statement `gl_Position = value;` as
 *
 *     copy = value; copy.y = -copy.y; gl_Position = copy; */
#include "builtins/builtins.h"
#include "link/internal.h"
#include "link/walk.h"
#include "spirv/builder.h"

static bool assigns_position(const TypeTable *types, const Stmt *stmt)
{
    const Expr *expr = stmt->expr;
    if (stmt->kind != STMT_EXPRESSION || !expr || expr->kind != EXPR_ASSIGN || expr->op != OP_NONE)
        return false;
    if (expr->left->kind != EXPR_VARIABLE && expr->left->kind != EXPR_MEMBER)
        return false;
    const Qualifiers *target = expr_declared_qualifiers(types, expr->left);
    return target && target->builtin && target->builtin->spirv_builtin == SpvBuiltInPosition;
}

static Expr *make_part(Arena *arena, ExprKind kind, TypeId type, const Variable *copy)
{
    Expr *expr = expr_new(arena, kind, type, copy->location);
    expr->precision = copy->qualifiers.precision & 0xFU;
    return expr;
}

static Expr *whole_of(Arena *arena, Variable *copy)
{
    Expr *expr = make_part(arena, EXPR_VARIABLE, copy->type, copy);
    expr->variable = copy;
    return expr;
}

static Expr *y_of(Arena *arena, Variable *copy)
{
    static const Scalar one = {.i = 1};
    Expr *expr = make_part(arena, EXPR_INDEX, TYPE_FLOAT, copy);
    expr->left = whole_of(arena, copy);
    expr->right = expr_new(arena, EXPR_CONSTANT, TYPE_INT, copy->location);
    expr->right->constant.values = &one;
    return expr;
}

static Stmt *assignment(Arena *arena, Expr *target, Expr *value, Location location)
{
    Stmt *stmt = stmt_new(arena, STMT_EXPRESSION, location);
    stmt->expr = expr_new(arena, EXPR_ASSIGN, target->type, location);
    stmt->expr->precision = target->precision;
    stmt->expr->left = target;
    stmt->expr->right = value;
    return stmt;
}

/* A function's assignments share a copy for each precision. */
static void invert(Compilation *compilation, Stmt *stmt, Variable *copies[PRECISION_HIGH + 1])
{
    Arena *arena = compilation->arena;
    Expr *position = stmt->expr->left, *value = stmt->expr->right;
    Location location = stmt->expr->location;
    Precision precision = value->precision ? (Precision)value->precision : PRECISION_HIGH;
    if (!copies[precision])
        copies[precision] = variable_new(compilation, NULL, position->type, location);
    Variable *copy = copies[precision];
    copy->location = location; /* for the expressions that are made of it below */
    copy->qualifiers.precision = (uint8_t)precision;
    Expr *negated = make_part(arena, EXPR_UNARY, TYPE_FLOAT, copy);
    negated->op = OP_NEGATE;
    negated->operand = y_of(arena, copy);

    StmtList steps = {0};
    stmt_list_append(&steps, assignment(arena, whole_of(arena, copy), value, location));
    stmt_list_append(&steps, assignment(arena, y_of(arena, copy), negated, location));
    stmt_list_append(&steps, assignment(arena, position, whole_of(arena, copy), location));
    /* The walk has already taken the old successor, and so does not meet the new statements. */
    steps.last->next = stmt->next;
    stmt->expr = steps.first->expr;
    stmt->next = steps.first->next;
}

static void invert_in_function(Compilation *compilation, const Function *function)
{
    Variable *copies[PRECISION_HIGH + 1] = {0};
    Walk walk = {.arena = compilation->arena};
    walk_add_statements(&walk, function->body);
    for (Stmt *stmt; (stmt = walk_take_statement(&walk));) {
        if (assigns_position(compilation->types, stmt))
            invert(compilation, stmt, copies);
        else
            walk_add_parts(&walk, stmt);
    }
}

void link_invert_y(Compilation *compilation, const Unit *unit)
{
    if (!dialect_in(&unit->dialect, IN_VERTEX | IN_TESS_EVALUATION | IN_GEOMETRY))
        return;
    for (uint32_t i = 0; i < unit->functions.count; i++)
        invert_in_function(compilation, unit->functions.items[i]);
}
