/* Which of its tokens stands for a piece of the tree. These are the reference's choices. */
#include "codegen/debug/state.h"

static bool is_aggregate_constructor(const Expr *expr)
{
    return expr->kind == EXPR_CONSTRUCT &&
           (type_is_struct(expr->type) || type_is_array(expr->type));
}

/* A call is at its closing parenthesis, but a built-in or a numeric constructor of one argument is
 * where that argument is. A folded constant is where its expression was. */
static Location expression_anchor(const Expr *expr)
{
    for (;;) {
        bool is_folded = expr->kind == EXPR_CONSTANT && expr->constant.original;
        const Expr *written = is_folded ? expr->constant.original : expr;
        if (written->kind != EXPR_BUILTIN && written->kind != EXPR_CONSTRUCT)
            return written->kind == EXPR_CALL ? expr->range.last : expr->location;
        if (written->argument_count != 1 || is_aggregate_constructor(written))
            return expr->range.last;
        expr = written->arguments[0];
    }
}

/* An initializer list, which unlike a call ends at no token of its own, is at the name that it
 * initializes. */
static void move_to_expression(Codegen *gen, const Expr *expr)
{
    bool is_list = expr->kind == EXPR_CONSTRUCT && expr->range.last == expr->location &&
                   (is_aggregate_constructor(expr) || expr->argument_count > 1);
    debug_move_to(gen, is_list ? gen->debug->initializer.name : expression_anchor(expr));
}

void debug_enter_expression(Codegen *gen, const Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN && (expr->flags & EXPR_IS_INITIALIZER)) {
        gen->debug->initializer.sign = expr->location;
        gen->debug->initializer.name = expr->left->location;
    }
    if (expr->kind != EXPR_CONSTANT && expr->kind != EXPR_STRING && expr->kind != EXPR_SELECT)
        move_to_expression(gen, expr);
}

void debug_resume_call(Codegen *gen, const Expr *call)
{
    move_to_expression(gen, call);
}

static bool is_image_function(const Expr *call)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    return type_kind(call->arguments[0]->type) == KIND_IMAGE &&
           lowering->hook != LOWER_block_match && lowering->hook != LOWER_weighted_sample &&
           lowering->opcodes[CLASS_FLOAT] != SpvOpImageBoxFilterQCOM;
}

/* One with a single argument, or that works on an image, stays at its last argument. */
void debug_resume_builtin(Codegen *gen, const Expr *call)
{
    if (call->argument_count > 1 && !is_image_function(call))
        debug_resume_call(gen, call);
}

/* The reference treats these as operators, whose operands are loaded where they stand. */
static bool is_like_operator(const Expr *call)
{
    static const char names[][20] = {
        "lessThan", "lessThanEqual", "greaterThan", "greaterThanEqual", "equal",
        "notEqual", "mod",           "dot",         "outerProduct",     "matrixCompMult",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(call->builtin->function->name, names[i]) == 0)
            return true;
    }
    return false;
}

void debug_load_argument(Codegen *gen, const Expr *call)
{
    if (!is_like_operator(call))
        debug_resume_builtin(gen, call);
}

/* The others are where their expressions are. */
void debug_move_to_statement(Codegen *gen, const Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_EXPRESSION:
    case STMT_BLOCK:
    case STMT_IF:
    case STMT_SWITCH:
    case STMT_CASE: break;
    case STMT_DECLARATION:
        if (debug_follows_declarations(gen))
            debug_move_to(gen, stmt->location);
        break;
    case STMT_DO_LOOP: debug_move_to(gen, stmt->anchor); break;
    default: debug_move_to(gen, stmt->location);
    }
}

/* An empty function returns where it starts. */
void debug_leave_function(Codegen *gen, const Function *function)
{
    gen->debug->is_in_body = false;
    bool counts_declarations = debug_follows_declarations(gen);
    for (const Stmt *stmt = function->body; stmt; stmt = stmt->next) {
        if (counts_declarations ? debug_anchor_of(stmt) != NO_LOCATION : !stmt_does_nothing(stmt)) {
            debug_move_to(gen, function->body_end);
            return;
        }
    }
}

static Location block_anchor(const Stmt *block)
{
    Location anchor = NO_LOCATION;
    for (const Stmt *stmt = block->body; stmt && anchor == NO_LOCATION; stmt = stmt->next)
        anchor = debug_anchor_of(stmt);
    return anchor;
}

Location debug_anchor_of(const Stmt *stmt)
{
    if (stmt->anchor != NO_LOCATION)
        return stmt->anchor;
    if (stmt->kind == STMT_BLOCK)
        return block_anchor(stmt);
    return stmt->kind == STMT_EXPRESSION ? expression_anchor(stmt->expr) : stmt->location;
}
