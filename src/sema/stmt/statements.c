/* Loops, switches and jumps. */
#include "sema/constants/constants.h"
#include "sema/expr/expr.h"
#include "sema/nodes.h"

typedef struct OpenSwitch {
    Stmt *stmt;
    uint32_t control_depth, scope_depth;
    const Stmt *default_label;
    VECTOR(const Stmt *) labels;
    HashIndex label_index;
} OpenSwitch;

void sema_enter_branch(Sema *sema)
{
    sema->control_depth++;
}

void sema_leave_branch(Sema *sema)
{
    sema->control_depth--;
}

void sema_enter_loop(Sema *sema)
{
    sema->loop_depth++;
    sema->control_depth++;
    sema_enter_scope(sema);
}

void sema_leave_loop(Sema *sema)
{
    sema_leave_scope(sema);
    sema->control_depth--;
    sema->loop_depth--;
}

Expr *sema_declare_condition(Sema *sema, const WrittenType *type, const Declarator *declarator,
                             const Initializer *initializer)
{
    if (!declarator->id.name)
        return sema_error_expr(sema, type->location);
    const Stmt *declaration = sema_declare_variable(sema, type, declarator, initializer);
    if (declaration && declaration->expr)
        return sema_condition(sema, declaration->expr);
    return sema_condition(sema, sema_identifier(sema, declarator->id));
}

void sema_enter_switch(Sema *sema, Location location, Expr *selector)
{
    if (!type_is_integer_scalar(selector->type) && !expr_is_error(selector))
        selector =
            fail_on(sema, selector, location, DIAG_switch_not_integer, spell(sema, selector->type));
    sema->control_depth++;
    sema_enter_scope(sema);
    OpenSwitch open = {.stmt = stmt_new(sema->arena, STMT_SWITCH, location),
                       .control_depth = sema->control_depth,
                       .scope_depth = sema->depth};
    open.stmt->expr = selector;
    VECTOR_PUSH(sema->arena, &sema->switches, open);
}

static void report_duplicate(Sema *sema, const Stmt *label, const Stmt *earlier)
{
    REPORT(sema, label->location, DIAG_duplicate_label,
           label->expr ? "a case of this value" : "a default");
    REPORT(sema, earlier->location, DIAG_earlier_label);
}

static void add_case(Sema *sema, OpenSwitch *open, const Stmt *label)
{
    enum { MAX_CASES = 16383 }; /* in SPIR-V */
    uint64_t value = label->expr->constant.values[0].u;
    uint32_t hash = hash_mix(hash_mix(0, (uint32_t)value), (uint32_t)(value >> 32));
    HashProbe probe = hash_index_probe(&open->label_index, hash);
    for (uint32_t entry; (entry = hash_index_next(&open->label_index, &probe));) {
        const Stmt *earlier = open->labels.items[entry - 1];
        if (earlier->expr->constant.values[0].u == value) {
            report_duplicate(sema, label, earlier);
            return;
        }
    }
    VECTOR_PUSH(sema->arena, &open->labels, label);
    hash_index_insert(sema->arena, &open->label_index, hash, open->labels.count);
    if (open->labels.count == MAX_CASES + 1)
        REPORT(sema, label->location, DIAG_case_limit, MAX_CASES);
}

Stmt *sema_case(Sema *sema, Location location, Expr *label)
{
    OpenSwitch *open = sema->switches.count ? &VECTOR_LAST(&sema->switches) : NULL;
    if (!open || open->control_depth != sema->control_depth || open->scope_depth != sema->depth) {
        REPORT(sema, location, DIAG_misplaced_label);
        return NULL;
    }
    Stmt *stmt = stmt_new(sema->arena, STMT_CASE, location);
    int64_t value = 0;
    if (!label) {
        if (open->default_label)
            report_duplicate(sema, stmt, open->default_label);
        else
            open->default_label = stmt;
    } else if (constant_integer(sema, label, "a case label", &value)) {
        stmt->expr = fold_where_required(sema, label);
        if (!expr_is_error(open->stmt->expr))
            stmt->expr = convert_components(sema, stmt->expr, type_scalar(open->stmt->expr->type));
        if (expr_is_folded(stmt->expr))
            add_case(sema, open, stmt);
    }
    return stmt;
}

/* Whether a label may end a switch has gone back and forth between versions. */
static bool forbids_trailing_label(const Sema *sema)
{
    unsigned version = sema->dialect->version;
    return is_es(sema) ? version != 310 : version <= 430 || version >= 460;
}

Stmt *sema_leave_switch(Sema *sema, Stmt *body)
{
    Stmt *stmt = VECTOR_POP(&sema->switches).stmt;
    sema_leave_scope(sema);
    sema->control_depth--;
    const Stmt *first = NULL;
    const Stmt *last = NULL;
    for (const Stmt *item = body; item; item = item->next) {
        if (stmt_does_nothing(item))
            continue;
        first = first ? first : item;
        last = item;
    }
    if (!first) {
        stmt->kind = STMT_EXPRESSION;
        return stmt;
    }
    if (first->kind != STMT_CASE)
        REPORT(sema, first->location, DIAG_statement_before_label);
    if (last->kind == STMT_CASE && forbids_trailing_label(sema))
        REPORT(sema, stmt->location, DIAG_trailing_label);
    stmt->body = body;
    return stmt;
}

Stmt *sema_break(Sema *sema, Location location)
{
    if (!sema->loop_depth && !sema->switches.count)
        REPORT(sema, location, DIAG_misplaced_jump, "break", "a loop or a switch");
    return stmt_new(sema->arena, STMT_BREAK, location);
}

Stmt *sema_continue(Sema *sema, Location location)
{
    if (!sema->loop_depth)
        REPORT(sema, location, DIAG_misplaced_jump, "continue", "a loop");
    return stmt_new(sema->arena, STMT_CONTINUE, location);
}

static Expr *returned_value(Sema *sema, Location location, Expr *value)
{
    const Signature *signature = &sema->function->signature;
    if (expr_is_error(value) || signature->result == TYPE_ERROR)
        return value;
    if (signature->result == TYPE_VOID)
        return fail_on(sema, value, location, DIAG_return_with_value, sema->function->name->text);
    if (type_kind(value->type) == KIND_IMAGE && !has_extension(sema, GL_ARB_bindless_texture))
        return fail_on(sema, value, location, DIAG_image_returned, spell(sema, value->type));
    check_readable(sema, value);
    if (type_is_struct(value->type) || type_is_array(value->type))
        require_arithmetic(sema, location, value->type);
    Expr *converted = convert_implicitly(sema, value, signature->result);
    if (!converted)
        return fail_to_convert(sema, value, location, signature->result);
    if (signature->result_precision)
        propagate_precision(sema, converted, (Precision)signature->result_precision);
    return converted;
}

Stmt *sema_return(Sema *sema, Location location, Expr *value)
{
    Stmt *stmt = stmt_new(sema->arena, STMT_RETURN, location);
    /* A body is being salvaged, whose function has no heading. */
    if (!sema->function)
        return stmt;
    TypeId result = sema->function->signature.result;
    sema->has_returned = true;
    if (value)
        stmt->expr = returned_value(sema, location, value);
    else if (result != TYPE_VOID && result != TYPE_ERROR)
        REPORT(sema, location, DIAG_missing_return_value, sema->function->name->text,
               spell(sema, result));
    return stmt;
}

Stmt *sema_jump(Sema *sema, Location location, Jump jump)
{
    static const StmtKind kinds[] = {
        [JUMP_DISCARD] = STMT_DISCARD,
        [JUMP_DEMOTE] = STMT_DEMOTE,
        [JUMP_TERMINATE_INVOCATION] = STMT_TERMINATE_INVOCATION,
        [JUMP_TERMINATE_RAY] = STMT_TERMINATE_RAY,
        [JUMP_IGNORE_INTERSECTION] = STMT_IGNORE_INTERSECTION,
    };
    return stmt_new(sema->arena, kinds[jump], location);
}
