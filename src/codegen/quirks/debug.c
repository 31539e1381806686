/* glslang's choices in debug information: above all, which token stands for a piece of the tree. */
#include "codegen/quirks/quirks.h"

static bool is_aggregate_constructor(const Expr *expr)
{
    return expr->kind == EXPR_CONSTRUCT &&
           (type_is_struct(expr->type) || type_is_array(expr->type));
}

Location quirk_expression_anchor(const Expr *expr)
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

bool quirk_is_at_initialized_name(const Expr *expr)
{
    return expr->kind == EXPR_CONSTRUCT && expr->range.last == expr->location &&
           (is_aggregate_constructor(expr) || expr->argument_count > 1);
}

static Location block_anchor(const Stmt *block)
{
    Location anchor = NO_LOCATION;
    for (const Stmt *stmt = block->body; stmt && anchor == NO_LOCATION; stmt = stmt->next)
        anchor = quirk_statement_anchor(stmt);
    return anchor;
}

Location quirk_statement_anchor(const Stmt *stmt)
{
    if (stmt->anchor != NO_LOCATION)
        return stmt->anchor;
    if (stmt->kind == STMT_BLOCK)
        return block_anchor(stmt);
    return stmt->kind == STMT_EXPRESSION ? quirk_expression_anchor(stmt->expr) : stmt->location;
}

static bool is_image_function(const Expr *call)
{
    const Lowering *lowering = &call->builtin->function->lowering;
    return type_kind(call->arguments[0]->type) == KIND_IMAGE &&
           lowering->hook != LOWER_block_match && lowering->hook != LOWER_weighted_sample &&
           lowering->opcodes[CLASS_FLOAT] != SpvOpImageBoxFilterQCOM;
}

bool quirk_returns_to_builtin(const Expr *call)
{
    return call->argument_count > 1 && !is_image_function(call);
}

bool quirk_is_like_operator(const Expr *call)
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

void quirk_declare_earlier_encodings(Codegen *gen, uint32_t encoding)
{
    static const uint16_t compared[] = {
        SpvFPEncodingBFloat16KHR,           SpvFPEncodingFloat8E4M3EXT, SpvFPEncodingFloat8E5M2EXT,
        SpvFPEncodingFloat4E2M1EXT,         SpvFPEncodingFloat6E3M2EXT, SpvFPEncodingFloat6E2M3EXT,
        SpvFPEncodingFloat8UnsignedE8M0EXT,
    };
    for (size_t i = 0; i < COUNT_OF(compared) && compared[i] != encoding; i++)
        uint_constant(gen, compared[i]);
}
