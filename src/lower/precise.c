/* Marks the arithmetic that contributes to a `precise` object.
 *
 * An object is a variable or, at any depth, a member of one; elements and components are not told
 * apart. Once an object is precise, so is everything that any assignment to it reads, wherever in
 * the stage that assignment is. Calls pass it on to their arguments, not into their bodies.
 *
 * The analysis runs twice. The first time it follows glslang, which marks some operations
 * needlessly and overlooks others. The second time it follows the specification, which keeps
 * within one function, and adds the floating-point operations that were overlooked. */
#include "ast/walk.h"
#include "builtins/calls.h"
#include "lower/lower.h"
#include "lower/quirks.h"

/* Member numbers, from the outside in. */
typedef struct Path {
    uint32_t member;
    const struct Path *rest;
} Path;

typedef struct Object {
    struct Object *parent, *first_child, *next_sibling;
    uint32_t number; /* from 1 */
    uint32_t member; /* in its parent */
    bool is_precise;
    bool has_searched_members;
    VECTOR(Expr *) assignments; /* to just this object, and calls with it as an output */
} Object;

/* A value that must be precise: the whole, or the member that `path` leads to. */
typedef struct Demand {
    Expr *expr;
    const Path *path;
} Demand;

typedef struct Analysis {
    Arena *arena;
    const TypeTable *types;
    bool follows_glslang;
    Object **roots; /* by variable index */
    VECTOR(Object *) objects;
    uint32_t forgotten_count; /* of the objects, those of earlier functions */
    HashIndex children;
    VECTOR(Object *) declared; /* precise, and written */
    VECTOR(Demand) demands;
    Walk overlooked;       /* expressions whose assignments do not count */
    uint32_t dereferences; /* by `follow` */
    Words members;         /* scratch for `object_of` */
} Analysis;

static Object *new_object(Analysis *analysis)
{
    Object *object = ARENA_NEW(analysis->arena, Object);
    VECTOR_PUSH(analysis->arena, &analysis->objects, object);
    object->number = analysis->objects.count;
    return object;
}

static Object *child_of(Analysis *analysis, Object *parent, uint32_t member)
{
    uint32_t hash = hash_mix(hash_mix(0, parent->number), member);
    HashProbe probe = hash_index_probe(&analysis->children, hash);
    for (uint32_t number; (number = hash_index_next(&analysis->children, &probe));) {
        Object *known = analysis->objects.items[number - 1];
        if (known->parent == parent && known->member == member)
            return known;
    }
    Object *child = new_object(analysis);
    child->parent = parent;
    child->member = member;
    child->is_precise = parent->is_precise;
    child->next_sibling = parent->first_child;
    parent->first_child = child;
    hash_index_insert(analysis->arena, &analysis->children, hash, child->number);
    return child;
}

/* What a variable or an access names; NULL if there is no such thing. */
static Object *object_of(Analysis *analysis, const Expr *expr)
{
    analysis->members.count = 0;
    while (expr && expr->kind != EXPR_VARIABLE) {
        if (expr->kind == EXPR_MEMBER)
            VECTOR_PUSH(analysis->arena, &analysis->members, expr->member);
        if (expr_access_base(expr))
            expr = expr_access_base(expr);
        else
            expr = analysis->follows_glslang ? quirk_selected_operand(expr) : NULL;
    }
    if (!expr)
        return NULL;
    Object **root = &analysis->roots[expr->variable->index];
    if (!*root || (*root)->number <= analysis->forgotten_count)
        *root = new_object(analysis);
    Object *object = *root;
    while (analysis->members.count > 0)
        object = child_of(analysis, object, VECTOR_POP(&analysis->members));
    return object;
}

/* A path that came through a call may not fit the type, and then ends early. So does one at a
 * buffer reference once many have been followed, or `node = node.next` would never end. */
static Object *follow(Analysis *analysis, Object *object, TypeId type, const Path *path)
{
    enum { MAX_DEREFERENCES = 1000 };
    for (; path; path = path->rest) {
        type = type_without_arrays(analysis->types, type);
        if (type_kind(type) == KIND_REFERENCE && analysis->dereferences < MAX_DEREFERENCES) {
            type = type_referent(type);
            analysis->dereferences++;
        }
        if (!type_is_struct(type) || path->member >= type_length(analysis->types, type))
            break;
        type = type_struct_info(analysis->types, type)->members[path->member].type;
        object = child_of(analysis, object, path->member);
    }
    return object;
}

static void demand(Analysis *analysis, Expr *expr, const Path *path)
{
    VECTOR_PUSH(analysis->arena, &analysis->demands, (Demand){expr, path});
}

static bool is_arithmetic(Operator op)
{
    return op == OP_NEGATE || (op >= OP_PRE_INCREMENT && op <= OP_REMAINDER);
}

static void mark(const Analysis *analysis, Expr *operation)
{
    if (analysis->follows_glslang || (type_has_components(analysis->types, operation->type) &&
                                      scalar_is_float(type_scalar(operation->type))))
        operation->flags |= EXPR_IS_PRECISE;
}

static void demand_inputs(Analysis *analysis, const Expr *call)
{
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (argument_direction(call, i) & DIRECTION_IN)
            demand(analysis, call->arguments[i], NULL);
    }
}

static void demand_assignment(Analysis *analysis, Expr *assignment, const Path *path)
{
    if (is_arithmetic((Operator)assignment->op))
        mark(analysis, assignment);
    if (assignment->kind == EXPR_ASSIGN)
        demand(analysis, assignment->right, path);
    else if (expr_is_call(assignment))
        demand_inputs(analysis, assignment);
}

static void demand_assignments(Analysis *analysis, const Object *object, const Path *path)
{
    for (uint32_t i = 0; i < object->assignments.count; i++)
        demand_assignment(analysis, object->assignments.items[i], path);
}

static const Path *path_into(Analysis *analysis, uint32_t member, const Path *rest)
{
    return arena_copy(analysis->arena, &(Path){member, rest}, sizeof *rest);
}

/* The object after this one in a preorder walk of `root`. */
static Object *next_within(const Object *root, Object *part, bool descend)
{
    if (descend && part->first_child)
        return part->first_child;
    while (part != root && !part->next_sibling)
        part = part->parent;
    return part == root ? NULL : part->next_sibling;
}

static void make_precise(Analysis *analysis, Object *object)
{
    if (object->is_precise)
        return;
    for (Object *part = object; part;) {
        bool is_new = !part->is_precise;
        if (is_new)
            demand_assignments(analysis, part, NULL);
        part->is_precise = true;
        part = next_within(object, part, is_new);
    }
    /* Of an assignment to an enclosing object, only this member's share matters. */
    const Path *path = NULL;
    for (; object->parent; object = object->parent) {
        path = path_into(analysis, object->member, path);
        demand_assignments(analysis, object->parent, path);
    }
}

/* glslang leaves out binary operators on `int`, though not on other integers. */
static bool is_contractible(const Expr *expr)
{
    if (expr->kind == EXPR_BUILTIN) {
        FoldHook function = expr->builtin->function->fold;
        return function == FOLD_dot || function == FOLD_mod || function == FOLD_matrixCompMult;
    }
    bool is_int = type_is_numeric(expr->type) && type_scalar(expr->type) == SCALAR_INT;
    return is_arithmetic((Operator)expr->op) && (expr->kind == EXPR_UNARY || !is_int);
}

/* The indices of a chain of accesses, and the value that it selects from if that is computed. */
static void demand_selection(Analysis *analysis, Expr *expr, const Path *path)
{
    for (; expr_access_base(expr); expr = expr_access_base(expr)) {
        if (expr->kind == EXPR_INDEX)
            demand(analysis, expr->right, NULL);
        else if (expr->kind == EXPR_MEMBER)
            path = path_into(analysis, expr->member, path);
    }
    if (expr->kind != EXPR_VARIABLE)
        demand(analysis, expr, path);
}

/* A condition does not contribute to a value, nor does what a sequence or assignment discards. */
static void demand_contributions(Analysis *analysis, const Expr *expr, const Path *path)
{
    if (expr_is_call(expr)) {
        demand_inputs(analysis, expr);
        return;
    }
    bool skips_first = expr->kind == EXPR_SELECT || expr->kind == EXPR_COMMA ||
                       (expr->kind == EXPR_ASSIGN && expr->op == OP_NONE);
    for (uint32_t i = skips_first; expr->kind != EXPR_LENGTH && i < expr_child_count(expr); i++)
        demand(analysis, expr_child(expr, i), path);
}

static void satisfy(Analysis *analysis, Expr *expr, const Path *path)
{
    if (expr->kind == EXPR_VARIABLE || expr_access_base(expr)) {
        Object *object = object_of(analysis, expr);
        if (object)
            make_precise(analysis, follow(analysis, object, expr->type, path));
        if (!analysis->follows_glslang)
            demand_selection(analysis, expr, path);
        return;
    }
    if (path && expr->kind == EXPR_CONSTRUCT && type_is_struct(expr->type) &&
        path->member < expr->argument_count) {
        demand(analysis, expr->arguments[path->member], path->rest);
        return;
    }
    if (is_contractible(expr))
        mark(analysis, expr);
    if (!analysis->follows_glslang) {
        demand_contributions(analysis, expr, path);
        return;
    }
    uint32_t count = expr_child_count(expr);
    for (uint32_t i = 0; i < count; i++)
        demand(analysis, expr_child(expr, i), path);
}

/* Whether it is a variable or selects a member that is declared so. */
static bool names_precise(const TypeTable *types, const Expr *expr)
{
    const Qualifiers *qualifiers = expr->kind == EXPR_VARIABLE ? &expr->variable->qualifiers
                                   : expr->kind == EXPR_MEMBER
                                       ? &expr_member(types, expr)->qualifiers
                                       : NULL;
    return qualifiers && qualifiers_have(qualifiers, QUALIFIER_PRECISE);
}

static bool has_precise_type(const TypeTable *types, const Expr *expr)
{
    for (; expr; expr = quirk_type_source(expr)) {
        if (expr->kind == EXPR_CALL)
            return (expr->function->result_flags & QUALIFIER_PRECISE) != 0;
        if (names_precise(types, expr))
            return true;
    }
    return false;
}

/* What the expression assigns to, increments or decrements, or NULL. */
static Expr *target_of(const Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN)
        return expr->left;
    return expr_is_increment(expr) ? expr->operand : NULL;
}

/* A write to a whole struct writes its `precise` members too. */
static void find_precise_members(Analysis *analysis, Object *object, TypeId type)
{
    type = type_without_arrays(analysis->types, type);
    if (!type_is_struct(type) || object->has_searched_members)
        return;
    object->has_searched_members = true;
    const StructType *info = type_struct_info(analysis->types, type);
    for (uint32_t i = 0; i < info->member_count; i++) {
        const Member *member = &info->members[i];
        if (qualifiers_have(&member->qualifiers, QUALIFIER_PRECISE))
            VECTOR_PUSH(analysis->arena, &analysis->declared, child_of(analysis, object, i));
        else if (type_contents(analysis->types, member->type) & CONTAINS_STRUCT)
            find_precise_members(analysis, child_of(analysis, object, i), member->type);
    }
}

/* No variable carries the qualifiers of a buffer reference's block. */
static bool lies_in_precise_block(const TypeTable *types, const Expr *expr)
{
    while (expr && type_kind(expr->type) != KIND_REFERENCE)
        expr = expr_access_base(expr);
    return expr &&
           qualifiers_have(&type_struct_info(types, expr->type)->qualifiers, QUALIFIER_PRECISE);
}

static void record_write(Analysis *analysis, Expr *writer, const Expr *target)
{
    Object *object = object_of(analysis, target);
    bool is_precise =
        has_precise_type(analysis->types, target) ||
        (!analysis->follows_glslang && lies_in_precise_block(analysis->types, target));
    if (object)
        VECTOR_PUSH(analysis->arena, &object->assignments, writer);
    if (object && is_precise)
        VECTOR_PUSH(analysis->arena, &analysis->declared, object);
    if (analysis->follows_glslang)
        return;
    if (object)
        find_precise_members(analysis, object, target->type);
    else if (is_precise)
        demand_assignment(analysis, writer, NULL);
}

static void mark_by_type(const TypeTable *types, Expr *expr)
{
    bool computes = expr->kind == EXPR_UNARY || expr->kind == EXPR_BINARY;
    if (computes && has_precise_type(types, expr))
        expr->flags |= EXPR_IS_PRECISE;
}

/* glslang overlooks calls, and assignments inside an index. */
static void survey_expression(Analysis *analysis, Walk *walk, Expr *expr)
{
    if (target_of(expr))
        record_write(analysis, expr, target_of(expr));
    if (!analysis->follows_glslang) {
        for (uint32_t i = 0; expr_is_call(expr) && i < expr->argument_count; i++) {
            if (argument_direction(expr, i) & DIRECTION_OUT)
                record_write(analysis, expr, expr->arguments[i]);
        }
        walk_add_operands(walk, expr);
        return;
    }
    mark_by_type(analysis->types, expr);
    if (expr->kind == EXPR_INDEX) {
        walk_add_expression(walk, expr->left);
        walk_add_expression(&analysis->overlooked, expr->right);
    } else {
        walk_add_operands(walk, expr);
    }
}

/* It also overlooks those in a `return` that is not precise. */
static void survey(Analysis *analysis, Walk *walk, Stmt *body, bool result_is_precise)
{
    bool overlooks_returns = analysis->follows_glslang && !result_is_precise;
    walk_add_statements(walk, body);
    for (const Stmt *stmt; (stmt = walk_take_statement(walk));) {
        if (result_is_precise && stmt->kind == STMT_RETURN && stmt->expr)
            demand(analysis, stmt->expr, NULL);
        walk_add_parts(
            stmt->kind == STMT_RETURN && overlooks_returns ? &analysis->overlooked : walk, stmt);
        for (Expr *expr; (expr = walk_take_expression(walk));)
            survey_expression(analysis, walk, expr);
    }
    for (Expr *expr; (expr = walk_next_anywhere(&analysis->overlooked));)
        mark_by_type(analysis->types, expr);
}

static void satisfy_all(Analysis *analysis)
{
    while (analysis->declared.count > 0)
        make_precise(analysis, VECTOR_POP(&analysis->declared));
    while (analysis->demands.count > 0) {
        Demand next = VECTOR_POP(&analysis->demands);
        satisfy(analysis, next.expr, next.path);
    }
    analysis->forgotten_count = analysis->objects.count;
}

/* The initializers of globals count as part of the entry point. */
static void analyze(Compilation *compilation, const Unit *unit, bool follows_glslang)
{
    Arena *arena = compilation->arena;
    Analysis analysis = {.arena = arena,
                         .types = compilation->types,
                         .follows_glslang = follows_glslang,
                         .overlooked = {.arena = arena},
                         .roots = ARENA_ARRAY(arena, Object *, compilation->variable_count)};
    Walk walk = {.arena = arena};
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        if (function == unit->entry_point)
            survey(&analysis, &walk, unit->initializers.first, false);
        survey(&analysis, &walk, function->body, (function->result_flags & QUALIFIER_PRECISE) != 0);
        if (!follows_glslang)
            satisfy_all(&analysis);
    }
    satisfy_all(&analysis);
}

void lower_precise(Compilation *compilation, const Unit *unit)
{
    analyze(compilation, unit, true);
    analyze(compilation, unit, false);
}
