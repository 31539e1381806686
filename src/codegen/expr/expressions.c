/* Walks an expression, in the order in which its parts take effect. */
#include "codegen/core/debug_hooks.h"
#include "codegen/effects/effects.h"
#include "codegen/expr/kinds.h"
#include "codegen/quirks/quirks.h"

static Value emit_operand(Codegen *gen, const Expr *expr)
{
    return (Value){emit_value(gen, expr), expr->type};
}

static inline bool short_circuits(const Codegen *gen, const Expr *expr)
{
    return is_and_or(expr) && !gen->is_specializing && quirk_is_worth_a_branch(gen, expr->right);
}

static bool selects_constant_part(const Expr *link, const Expr *operand)
{
    return quirk_joins_constants(link) && expr_is_specialized(operand) && expr_access_base(operand);
}

static Id emit_link_operand(Codegen *gen, const Expr *link, const Expr *operand)
{
    if (gen->is_specializing || !selects_constant_part(link, operand))
        return emit_value(gen, operand);
    gen->is_specializing = true;
    Id value = emit_value(gen, operand);
    gen->is_specializing = false;
    return value;
}

NOT_INLINED static Id emit_short_circuit(Codegen *gen, const Expr *expr, Id left)
{
    Builder *spirv = &gen->spirv;
    Id type = numeric_type(gen, TYPE_BOOL);
    Id left_block = spirv->block->label;
    /* Between specialization constants, all but the branch is still a constant. */
    gen->is_specializing = quirk_joins_constants(expr) && spirv_is_constant(spirv, left);
    Id needs_right =
        expr->op == OP_LOGICAL_OR ? emit_operation(gen, SpvOpLogicalNot, type, WORDS(left)) : left;
    gen->is_specializing = false;
    Branch branch = begin_branch(gen, needs_right, SpvSelectionControlMaskNone);
    Id right = emit_link_operand(gen, expr, expr->right);
    Id right_block = spirv->block->label;
    end_branch(gen, &branch);
    return spirv_emit(spirv, SpvOpPhi, type, WORDS(left, left_block, right, right_block));
}

static Id emit_link(Codegen *gen, const Expr *expr, Id left)
{
    if (short_circuits(gen, expr))
        return emit_short_circuit(gen, expr, left);
    Value right = {emit_link_operand(gen, expr, expr->right), expr->right->type};
    return emit_arithmetic(gen, (Operator)expr->op, expr->type, (Value){left, expr->left->type},
                           right, traits_of(expr));
}

/* a + b + c + ... nests to the left without limit, so it is walked with a stack of its own. */
NOT_INLINED static Id emit_any_chain(Codegen *gen, const Expr *expr)
{
    uint32_t bottom = gen->chain.count;
    bool was_specializing = gen->is_specializing;
    uint32_t run_time_end = bottom; /* the links from here on must be constants */
    for (;; expr = expr->left) {
        if (short_circuits(gen, expr))
            quirk_made_early(numeric_type(gen, TYPE_BOOL));
        else
            gen->is_specializing |= expr_is_specialized(expr);
        run_time_end += !gen->is_specializing;
        if (expr->left->kind != EXPR_BINARY)
            break;
        VECTOR_PUSH(gen->arena, &gen->chain, expr);
    }
    gen->is_specializing |= expr_is_specialized(expr);
    Id result = emit_link_operand(gen, expr, expr->left);
    gen->is_specializing = gen->chain.count >= run_time_end;
    result = emit_link(gen, expr, result);
    while (gen->chain.count > bottom) {
        const Expr *link = VECTOR_POP(&gen->chain);
        gen->is_specializing = gen->chain.count >= run_time_end;
        result = emit_link(gen, link, result);
    }
    gen->is_specializing = was_specializing;
    return result;
}

/* Most chains are short, and have neither && nor || nor anything specialized. */
NOT_INLINED static Id emit_chain(Codegen *gen, const Expr *expr)
{
    const Expr *links[4], *first = expr;
    unsigned count = 0;
    do {
        if (!SHORT_WAYS || count == COUNT_OF(links) || is_and_or(first) ||
            expr_is_specialized(first))
            return emit_any_chain(gen, expr);
        links[count++] = first;
        first = first->left;
    } while (first->kind == EXPR_BINARY);
    Value result = emit_operand(gen, first);
    while (count) {
        const Expr *link = links[--count];
        Value right = emit_operand(gen, link->right);
        result.id =
            emit_arithmetic(gen, (Operator)link->op, link->type, result, right, traits_of(link));
        result.type = link->type;
    }
    return result.id;
}

/* a, b, c, ... nests likewise. */
NOT_INLINED static void emit_sequence(Codegen *gen, const Expr *expr, Access *access)
{
    uint32_t bottom = gen->chain.count;
    for (; expr->kind == EXPR_COMMA; expr = expr->left)
        VECTOR_PUSH(gen->arena, &gen->chain, expr->right);
    emit_access(gen, expr, access);
    while (gen->chain.count > bottom)
        emit_access(gen, VECTOR_POP(&gen->chain), access);
}

/* Most operands and targets are whole variables of numbers, which need no `Access`. Returns 0 for
 * anything else. */
static Id plain_variable(Codegen *gen, const Expr *expr)
{
    if (!SHORT_WAYS || expr->kind != EXPR_VARIABLE || !type_is_numeric(expr->type) ||
        type_scalar(expr->type) == SCALAR_BOOL || expr->flags || gen->debug)
        return 0;
    const Qualifiers *qualifiers = &expr->variable->qualifiers;
    if (qualifiers->builtin || qualifiers->storage >= STORAGE_SHARED ||
        qualifiers_have(qualifiers, QUALIFIERS_MEMORY | QUALIFIERS_HEAP))
        return 0;
    Id id = gen->variables[expr->variable->index];
    /* A first use may give the variable its precision. */
    if (!id && !is_relaxed(expr->precision))
        id = variable_id(gen, expr->variable);
    return spirv_opcode_of(&gen->spirv, id) == SpvOpVariable ? id : 0;
}

static Id load_plain_variable(Codegen *gen, Id variable, const Expr *expr)
{
    Id value = spirv_emit(&gen->spirv, SpvOpLoad, pointee_of(gen, variable), WORDS(variable));
    return mark_relaxed(gen, value, is_relaxed(expr->precision));
}

static Id assign_plain_variable(Codegen *gen, const Expr *expr, Id variable)
{
    Value value = emit_operand(gen, expr->right);
    if (expr->op != OP_NONE) {
        Value old = {load_plain_variable(gen, variable, expr->left), expr->left->type};
        value.id = emit_arithmetic(gen, (Operator)expr->op, expr->type, old, value,
                                   quirk_compound_traits(expr));
    }
    spirv_emit_effect(&gen->spirv, SpvOpStore, WORDS(variable, value.id));
    return value.id;
}

/* `p += n` on a buffer reference has become `p = reference(address(p) + n * size)`, with one node
 * for both `p`. */
static bool repeats_target(const Expr *assignment)
{
    const Expr *value = assignment->right;
    if (type_kind(assignment->type) != KIND_REFERENCE || value->kind != EXPR_CONVERT ||
        value->operand->kind != EXPR_BINARY)
        return false;
    const Expr *address = value->operand->left;
    return address->kind == EXPR_CONVERT && address->operand == assignment->left;
}

NOT_INLINED static Id emit_assignment(Codegen *gen, const Expr *expr)
{
    Id variable = plain_variable(gen, expr->left);
    if (variable)
        return assign_plain_variable(gen, expr, variable);
    Access target;
    emit_access(gen, expr->left, &target);
    target.has_nonuniform_parts = (expr->left->flags & EXPR_IS_NONUNIFORM) != 0;
    if (repeats_target(expr) && may_have_effects(gen, expr->left))
        keep_chosen_place(gen, expr->left, &target);
    Value value = emit_operand(gen, expr->right);
    debug_at(gen, expr->location);
    if (expr->op != OP_NONE) {
        Access source = target;
        Value old = {access_load(gen, &source, expr->left), expr->left->type};
        value.id = emit_arithmetic(gen, (Operator)expr->op, expr->type, old, value,
                                   quirk_compound_traits(expr));
    }
    access_store(gen, &target, value.id);
    return value.id;
}

static Id emit_increment(Codegen *gen, const Expr *expr)
{
    Access target;
    emit_access(gen, expr->operand, &target);
    Value old = {access_load(gen, &target, expr->operand), expr->type};
    TypeId step = quirk_increment_step(expr->type);
    Value one = {number_constant(gen, step, 1), step};
    bool adds = expr->op == OP_PRE_INCREMENT || expr->op == OP_POST_INCREMENT;
    Id changed =
        emit_arithmetic(gen, adds ? OP_ADD : OP_SUBTRACT, expr->type, old, one, traits_of(expr));
    quirk_align_by_steps(gen, &target);
    access_store(gen, &target, changed);
    return expr->op >= OP_POST_INCREMENT ? old.id : changed;
}

NOT_INLINED static Id emit_unary(Codegen *gen, const Expr *expr)
{
    if (expr_is_increment(expr))
        return emit_increment(gen, expr);
    return emit_unary_arithmetic(gen, (Operator)expr->op, emit_operand(gen, expr->operand),
                                 traits_of(expr));
}

/* The expressions that have only a value, and no place. */
static Id emit_computation(Codegen *gen, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_CONSTANT: return constant_of(gen, expr->type, expr->constant.values);
    case EXPR_STRING: return spirv_string(&gen->spirv, expr->string->text);
    case EXPR_UNARY: return emit_unary(gen, expr);
    case EXPR_LENGTH:
        return type_is_array(expr->operand->type) ? emit_length(gen, expr)
                                                  : emit_parameterized_length(gen, expr);
    case EXPR_BINARY: return emit_chain(gen, expr);
    case EXPR_ASSIGN: return emit_assignment(gen, expr);
    case EXPR_CONSTRUCT: return emit_constructor(gen, expr);
    case EXPR_CALL: return emit_call(gen, expr);
    case EXPR_BUILTIN: return emit_builtin_call(gen, expr);
    case EXPR_FUNCTION: return gen->functions[expr->function->index]->id;
    default: return 0;
    }
}

NOT_INLINED static void emit_converted(Codegen *gen, const Expr *expr, Access *access)
{
    TypeId from = expr->operand->type;
    if (conversion_only_renames(gen->types, expr)) {
        emit_access(gen, expr->operand, access);
        return;
    }
    Value operand = emit_operand(gen, expr->operand);
    /* The sign of what is cut off makes no difference. */
    if (expr->flags & EXPR_IS_TRUNCATION)
        operand.type = type_with_scalar(
            from, scalar_integer(scalar_bits(type_scalar(from)),
                                 scalar_class(type_scalar(expr->type)) == CLASS_SIGNED));
    access_value(gen, access, emit_conversion(gen, operand, expr->type, traits_of(expr)));
}

static void emit_any(Codegen *gen, const Expr *expr, Access *access)
{
    if (gen->debug)
        debug_enter_expression(gen, expr);
    if (gen->chosen_places.count && take_chosen_place(gen, expr, access))
        return;
    if (expr->op == OP_COPY) {
        emit_nonuniform(gen, expr, access);
        return;
    }
    switch (expr->kind) {
    case EXPR_VARIABLE: emit_variable(gen, expr, access); break;
    case EXPR_MEMBER: emit_member(gen, expr, access); break;
    case EXPR_INDEX: emit_index(gen, expr, access); break;
    case EXPR_SWIZZLE: emit_swizzle(gen, expr, access); break;
    case EXPR_COMMA: emit_sequence(gen, expr, access); break;
    case EXPR_CONVERT: emit_converted(gen, expr, access); break;
    case EXPR_SELECT: emit_conditional(gen, expr, access); break;
    case EXPR_ASSIGN:
        access_value(gen, access, emit_assignment(gen, expr));
        access->assigned = expr->type;
        break;
    default: access_value(gen, access, emit_computation(gen, expr)); break;
    }
}

/* What may branch leaves it to its parts, and so does `bool(a || b)`. */
static bool starts_specializing(const Codegen *gen, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_BINARY: return false;
    case EXPR_SELECT: return can_select(gen, expr);
    case EXPR_CONSTRUCT:
        return expr->type != TYPE_BOOL || expr->arguments[0]->type != TYPE_BOOL ||
               expr->arguments[0]->kind != EXPR_BINARY;
    default: return true;
    }
}

NOT_INLINED static void emit_any_access(Codegen *gen, const Expr *expr, Access *access)
{
    if (!expr_is_specialized(expr) || gen->is_specializing || !starts_specializing(gen, expr)) {
        emit_any(gen, expr, access);
        return;
    }
    gen->is_specializing = true;
    emit_any(gen, expr, access);
    gen->is_specializing = false;
}

void emit_access(Codegen *gen, const Expr *expr, Access *access)
{
    bool is_plain = SHORT_WAYS && !expr_is_specialized(expr) && expr->op != OP_COPY &&
                    !gen->debug && !gen->chosen_places.count;
    if (is_plain && expr->kind == EXPR_VARIABLE)
        emit_variable(gen, expr, access);
    else if (is_plain && expr->kind == EXPR_MEMBER)
        emit_member(gen, expr, access);
    else
        emit_any_access(gen, expr, access);
}

Id emit_argument_once(Codegen *gen, const Expr *call, uint32_t index, const Id *earlier)
{
    return quirk_repeats_argument(call, index) ? earlier[index - 1]
                                               : emit_value(gen, call->arguments[index]);
}

/* Whether `emit_computation` alone gives the value. */
static bool is_plain_computation(const Codegen *gen, const Expr *expr)
{
    const unsigned kinds = 1U << EXPR_CONSTANT | 1U << EXPR_UNARY | 1U << EXPR_BINARY |
                           1U << EXPR_ASSIGN | 1U << EXPR_CONSTRUCT | 1U << EXPR_CALL |
                           1U << EXPR_BUILTIN;
    /* A chain sees for itself where it is specialized. */
    unsigned special = EXPR_IS_NONUNIFORM | (expr->kind == EXPR_BINARY ? 0 : EXPR_IS_SPECIALIZED);
    return SHORT_WAYS && (kinds >> expr->kind & 1U) && type_is_numeric(expr->type) &&
           !(expr->flags & special) && !gen->debug;
}

/* The value of a specialization constant that has been used before. Returns 0 for anything else. */
static Id plain_constant(const Codegen *gen, const Expr *expr)
{
    if (!SHORT_WAYS || expr->kind != EXPR_VARIABLE || !type_is_numeric(expr->type) || gen->debug)
        return 0;
    const Qualifiers *qualifiers = &expr->variable->qualifiers;
    bool is_plain = qualifiers->storage == STORAGE_CONST && !qualifiers->builtin;
    return is_plain ? gen->variables[expr->variable->index] : 0;
}

NOT_INLINED static Id emit_and_load(Codegen *gen, const Expr *expr)
{
    Id constant = plain_constant(gen, expr);
    if (constant) {
        work_at(gen, expr->location);
        return constant;
    }
    Access access;
    emit_access(gen, expr, &access);
    return access_load(gen, &access, expr);
}

Id emit_value(Codegen *gen, const Expr *expr)
{
    if (is_plain_computation(gen, expr))
        return emit_computation(gen, expr);
    Id variable = plain_variable(gen, expr);
    return variable ? load_plain_variable(gen, variable, expr) : emit_and_load(gen, expr);
}

void emit_effects(Codegen *gen, const Expr *expr)
{
    Access unused;
    if (is_plain_computation(gen, expr))
        emit_computation(gen, expr);
    else
        emit_access(gen, expr, &unused);
}
