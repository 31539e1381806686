/* Inverts the y of the position. glslang rewrites each statement `gl_Position = value;` as
 *
 *     copy = value; copy.y = -copy.y; gl_Position = copy;
 *
 * That is followed unless the shader also reads or writes y in some other way. Then the variable
 * holds y inverted throughout, and code generation negates it in every load and store. */
#include "ast/walk.h"
#include "lower/lower.h"

enum { Y = 1 };

static bool is_position(const TypeTable *types, const Expr *expr)
{
    return (expr->kind == EXPR_VARIABLE || expr->kind == EXPR_MEMBER) &&
           is_position_output(expr_declared_qualifiers(types, expr));
}

/* The assignment that the statement is, or NULL. */
static Expr *assignment_of(const Stmt *stmt)
{
    bool assigns = stmt->kind == STMT_EXPRESSION && stmt->expr && stmt->expr->kind == EXPR_ASSIGN;
    return assigns ? stmt->expr : NULL;
}

static bool assigns_position(const TypeTable *types, const Stmt *stmt)
{
    const Expr *expr = assignment_of(stmt);
    return expr && expr->op == OP_NONE && is_position(types, expr->left);
}

/* Which components of the position an expression names. None if it names anything else, or if it
 * chooses at run time. */
static Swizzle position_components(const TypeTable *types, const Expr *expr)
{
    if (is_position(types, expr))
        return (Swizzle){4, {0, 1, 2, 3}};
    Swizzle own = {0};
    if (expr->kind == EXPR_SWIZZLE)
        own = expr->swizzle;
    else if (expr->kind == EXPR_INDEX && type_is_vector(expr->left->type) &&
             expr_is_folded(expr->right))
        own = (Swizzle){1, {(uint8_t)expr->right->constant.values[0].u}};
    Swizzle outer = own.count ? position_components(types, expr_access_base(expr)) : own;
    for (unsigned i = 0; i < own.count; i++)
        own.components[i] = outer.components[own.components[i]];
    return outer.count ? own : outer;
}

static bool are_same_components(Swizzle a, Swizzle b)
{
    return a.count == b.count && memcmp(a.components, b.components, a.count) == 0;
}

static bool scales_each_component(const Expr *operation)
{
    return (operation->op == OP_MULTIPLY || operation->op == OP_DIVIDE) &&
           !type_is_matrix(operation->right->type);
}

/* `gl_Position.xy *= k` and `gl_Position.y = -gl_Position.y` do the same to y whichever sign it is
 * held with. Adds the factors of such a statement to the walk. */
static bool only_scales(const TypeTable *types, const Stmt *stmt, Walk *walk)
{
    const Expr *assignment = assignment_of(stmt);
    Swizzle target = assignment ? position_components(types, assignment->left) : (Swizzle){0};
    if (target.count == 0)
        return false;
    if (assignment->op != OP_NONE) {
        walk_add_expression(walk, assignment->right);
        return scales_each_component(assignment);
    }
    const Expr *value = assignment->right;
    for (; value->op == OP_NEGATE || (value->kind == EXPR_BINARY && scales_each_component(value));
         value = expr_child(value, 0)) {
        if (value->kind == EXPR_BINARY)
            walk_add_expression(walk, value->right);
    }
    return are_same_components(position_components(types, value), target);
}

static bool uses_y_otherwise(Compilation *compilation, const Unit *unit)
{
    const TypeTable *types = compilation->types;
    Walk walk = {.arena = compilation->arena};
    walk_add_unit(&walk, unit);
    for (const Stmt *stmt; (stmt = walk_take_statement(&walk));) {
        if (assigns_position(types, stmt))
            walk_add_expression(&walk, stmt->expr->right);
        else if (!only_scales(types, stmt, &walk))
            walk_add_parts(&walk, stmt);
        for (const Expr *expr; (expr = walk_take_expression(&walk));) {
            Swizzle named = position_components(types, expr);
            if (memchr(named.components, Y, named.count))
                return true;
            if (named.count == 0)
                walk_add_operands(&walk, expr);
        }
    }
    return false;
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
    static const Scalar y = {.i = Y};
    Expr *expr = make_part(arena, EXPR_INDEX, TYPE_FLOAT, copy);
    expr->left = whole_of(arena, copy);
    expr->right = expr_new(arena, EXPR_CONSTANT, TYPE_INT, copy->location);
    expr->right->constant.values = &y;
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

/* A control point's position goes on to a stage that inverts its own. */
void lower_inverted_y(Compilation *compilation, Unit *unit)
{
    if (!dialect_in(&unit->dialect, IN_VERTEX | IN_TESS_EVALUATION | IN_GEOMETRY | IN_MESH))
        return;
    if (unit->dialect.stage == STAGE_MESH || uses_y_otherwise(compilation, unit)) {
        unit->flags |= UNIT_HOLDS_Y_INVERTED;
        return;
    }
    for (uint32_t i = 0; i < unit->functions.count; i++)
        invert_in_function(compilation, unit->functions.items[i]);
}
