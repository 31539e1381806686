/* Keeps one of each set of equal types and variables, and points the trees at that one. */
#include "link/retarget.h"
#include "ast/walk.h"

Retargeting retargeting_create(Compilation *compilation)
{
    uint32_t type_count = compilation->types->entries.count;
    return (Retargeting){
        .compilation = compilation,
        .variables = ARENA_ARRAY(compilation->arena, Variable *, compilation->variable_count),
        .types = ARENA_ARRAY(compilation->arena, TypeId, type_count),
        .type_count = type_count};
}

static TypeId representative(const Retargeting *retargeting, TypeId type)
{
    while (retargeting->types[type_index(type)] != TYPE_ERROR &&
           retargeting->types[type_index(type)] != type)
        type = retargeting->types[type_index(type)];
    return type;
}

static void unify_structs(Retargeting *retargeting, TypeId a, TypeId b)
{
    const TypeTable *types = retargeting->compilation->types;
    a = representative(retargeting, a);
    b = representative(retargeting, b);
    if (a == b)
        return;
    TypeId kept = a < b ? a : b, duplicate = a < b ? b : a;
    retargeting->types[type_index(duplicate)] = kept;
    const StructType *from = type_struct_info(types, duplicate),
                     *to = type_struct_info(types, kept);
    for (uint32_t i = 0; i < from->member_count; i++)
        retarget_unify(retargeting, from->members[i].type, to->members[i].type);
}

void retarget_unify(Retargeting *retargeting, TypeId duplicate, TypeId kept)
{
    const TypeTable *types = retargeting->compilation->types;
    if (duplicate == kept)
        return;
    if (type_is_array(duplicate)) {
        /* An array of literal size is not one declaration's own. It follows its element. */
        if (type_is_unsized_array(types, duplicate))
            retargeting->types[type_index(duplicate)] = kept;
        retarget_unify(retargeting, type_element(types, duplicate), type_element(types, kept));
    } else if (type_is_struct(duplicate)) {
        unify_structs(retargeting, duplicate, kept);
    } else if (type_kind(duplicate) == KIND_REFERENCE &&
               types_agree(types, type_referent(duplicate), type_referent(kept))) {
        unify_structs(retargeting, type_referent(duplicate), type_referent(kept));
    }
}

void retarget_variable(Retargeting *retargeting, const Variable *duplicate, Variable *kept)
{
    retargeting->variables[duplicate->index] = kept;
    retarget_unify(retargeting, duplicate->type, kept->type);
}

static TypeId kept_type(Retargeting *retargeting, TypeId type);

/* A type that stays may yet be made of types that do not. */
static TypeId rebuild(Retargeting *retargeting, TypeId type)
{
    TypeTable *types = retargeting->compilation->types;
    if (type_is_struct(type)) {
        const StructType *info = type_struct_info(types, type);
        for (uint32_t i = 0; i < info->member_count; i++)
            info->members[i].type = kept_type(retargeting, info->members[i].type);
        return type;
    }
    ArrayType *array = type_array_info(types, type);
    TypeId element = kept_type(retargeting, array->element);
    if (element != array->element && array->size.sizing == SIZE_LITERAL)
        return type_array(types, element, array->size);
    array->element = element;
    return type;
}

static TypeId kept_type(Retargeting *retargeting, TypeId type)
{
    if (type_kind(type) < KIND_ARRAY || type_kind(type) > KIND_REFERENCE ||
        type_index(type) >= retargeting->type_count)
        return type;
    TypeId *replacement = &retargeting->types[type_index(type)];
    if (type_kind(type) == KIND_REFERENCE)
        return type_reference_to(representative(retargeting, type_referent(type)));
    if (*replacement == TYPE_ERROR)
        *replacement = rebuild(retargeting, type);
    return *replacement == type ? type : kept_type(retargeting, *replacement);
}

static Variable *kept_variable(Retargeting *retargeting, Variable *variable)
{
    if (retargeting->variables[variable->index])
        variable = retargeting->variables[variable->index];
    variable->type = kept_type(retargeting, variable->type);
    return variable;
}

static void apply_to_signature(Retargeting *retargeting, Function *function)
{
    Signature *signature = &function->signature;
    Parameter *parameters =
        ARENA_ARRAY(retargeting->compilation->arena, Parameter, signature->parameter_count);
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        parameters[i] = signature->parameters[i];
        parameters[i].type = kept_type(retargeting, parameters[i].type);
        function->parameters[i] = kept_variable(retargeting, function->parameters[i]);
    }
    signature->parameters = parameters;
    signature->result = kept_type(retargeting, signature->result);
}

void retarget_apply(Retargeting *retargeting, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++)
        kept_variable(retargeting, unit->globals.items[i]);
    for (uint32_t i = 0; i < unit->functions.count; i++)
        apply_to_signature(retargeting, unit->functions.items[i]);
    Walk walk = {.arena = retargeting->compilation->arena};
    walk_add_unit(&walk, unit);
    for (Stmt *stmt; (stmt = walk_take_statement(&walk));) {
        if (stmt->kind == STMT_DECLARATION)
            stmt->variable = kept_variable(retargeting, stmt->variable);
        walk_add_parts(&walk, stmt);
        for (Expr *expr; (expr = walk_take_expression(&walk));) {
            expr->type = kept_type(retargeting, expr->type);
            if (expr->kind == EXPR_VARIABLE)
                expr->variable = kept_variable(retargeting, expr->variable);
            walk_add_operands(&walk, expr);
        }
    }
}
