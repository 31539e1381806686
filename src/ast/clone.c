/* A node is first copied as it is, and waits in a list until its fields are turned to the copies.
 * So nothing recurses along a chain, and nodes that are shared or lead to each other stay so. */
#include "ast/clone.h"

#include "base/pointer_map.h"
#include "diag/regions.h"

typedef enum NodeKind { NODE_EXPR, NODE_STMT, NODE_VARIABLE, NODE_FUNCTION, NODE_STRUCT } NodeKind;

typedef struct Waiting {
    NodeKind kind;
    void *copy;
} Waiting;

struct Cloner {
    Compilation *into;
    const Compilation *from;
    Arena *arena, *scratch;
    BuiltinCloners builtins;
    LocationShift shift;
    /* The copies, by the index of the original. */
    const Name **names;
    TypeId *types;
    Variable **variables;
    Function **functions;
    PointerMap others;
    VECTOR(Waiting) waiting;
};

#define COPY_ARRAY(cloner, items, count)                                                           \
    ((items) ? arena_copy((cloner)->arena, (const void *)(items), (count) * sizeof *(items)) : NULL)

/* Leaves the items to turn. */
#define COPY_VECTOR(cloner, vector)                                                                \
    ((vector).items = COPY_ARRAY(cloner, (vector).items, (vector).count),                          \
     (vector).capacity = (vector).count)

static void *copy_and_wait(Cloner *c, NodeKind kind, const void *node, size_t size)
{
    void *copy = arena_copy(c->arena, node, size);
    VECTOR_PUSH(c->scratch, &c->waiting, (Waiting){kind, copy});
    return copy;
}

/* What fields point at. Each of these passes NULL on. */

static void shift(const Cloner *c, Location *location)
{
    *location = source_shifted(c->shift, *location);
}

static const Name *name_of(Cloner *c, const Name *name)
{
    if (name && !c->names[name->id])
        c->names[name->id] = name_intern_padded(c->into->names, name->text, name->length);
    return name ? c->names[name->id] : NULL;
}

static Expr *expr_of(Cloner *c, const Expr *expr)
{
    if (!expr)
        return NULL;
    void **copy = pointer_map_at(c->scratch, &c->others, expr);
    return *copy ? *copy : (*copy = copy_and_wait(c, NODE_EXPR, expr, sizeof *expr));
}

static Expr **exprs_of(Cloner *c, Expr *const *exprs, uint32_t count)
{
    Expr **copies = COPY_ARRAY(c, exprs, count);
    for (uint32_t i = 0; copies && i < count; i++)
        copies[i] = expr_of(c, exprs[i]);
    return copies;
}

static Stmt *stmt_of(Cloner *c, const Stmt *stmt)
{
    return stmt ? copy_and_wait(c, NODE_STMT, stmt, sizeof *stmt) : NULL;
}

static Variable *variable_of(Cloner *c, const Variable *variable)
{
    if (variable && !c->variables[variable->index])
        c->variables[variable->index] = copy_and_wait(c, NODE_VARIABLE, variable, sizeof *variable);
    return variable ? c->variables[variable->index] : NULL;
}

static Variable **variables_of(Cloner *c, Variable *const *variables, uint32_t count)
{
    Variable **copies = COPY_ARRAY(c, variables, count);
    for (uint32_t i = 0; copies && i < count; i++)
        copies[i] = variable_of(c, variables[i]);
    return copies;
}

static Function *function_of(Cloner *c, const Function *function)
{
    if (function && !c->functions[function->index])
        c->functions[function->index] = copy_and_wait(c, NODE_FUNCTION, function, sizeof *function);
    return function ? c->functions[function->index] : NULL;
}

/* Each use of a large constant shares its components. `type` is the original's. */
static const Scalar *values_of(Cloner *c, const Scalar *values, TypeId type)
{
    typedef struct Values {
        uint32_t count;
        const Scalar *copy;
    } Values;
    uint32_t count = values ? type_component_count(c->from->types, type) : 0;
    if (count <= 16)
        return COPY_ARRAY(c, values, count);
    void **known = pointer_map_at(c->scratch, &c->others, values);
    if (!*known || ((Values *)*known)->count < count)
        *known =
            arena_copy(c->scratch, &(Values){count, COPY_ARRAY(c, values, count)}, sizeof(Values));
    return ((Values *)*known)->copy;
}

/* Types */

static TypeId type_of(Cloner *c, TypeId type);

static ArraySize size_of(Cloner *c, ArraySize size)
{
    size.specialization = expr_of(c, size.specialization);
    shift(c, &size.location);
    return size;
}

static TypeId copy_array(Cloner *c, const ArrayType *array)
{
    TypeId element = type_of(c, array->element);
    TypeId type = type_array(c->into->types, element, size_of(c, array->size));
    type_array_info(c->into->types, type)->indexed_dynamically |= array->indexed_dynamically;
    return type;
}

static TypeId copy_struct(Cloner *c, const StructType *original)
{
    TypeId type = type_new_struct(c->into->types, NULL, NO_LOCATION, false);
    StructType *copy = type_struct_info(c->into->types, type);
    *copy = *original;
    VECTOR_PUSH(c->scratch, &c->waiting, (Waiting){NODE_STRUCT, copy});
    return type;
}

static TypeId copy_spirv_type(Cloner *c, SpirvType type)
{
    SpirvTypeOperand *operands = COPY_ARRAY(c, type.operands, type.operand_count);
    for (uint32_t i = 0; operands && i < type.operand_count; i++) {
        operands[i].constant = expr_of(c, operands[i].constant);
        operands[i].type = type_of(c, operands[i].type);
    }
    type.operands = operands;
    return type_spirv(c->into->types, &type);
}

static TypeId copy_parameterized(Cloner *c, ParameterizedType type)
{
    for (uint32_t i = 0; i < type.parameter_count; i++)
        type.parameters[i] = size_of(c, type.parameters[i]);
    type.spirv_component = type_of(c, type.spirv_component);
    return type_parameterized(c->into->types, &type);
}

static NOT_INLINED TypeId copy_type(Cloner *c, TypeId type)
{
    const TypeTable *types = c->from->types;
    if (type_kind(type) == KIND_PARAMETERIZED)
        return copy_parameterized(c, *type_parameterized_info(types, type));
    if (type_kind(type) == KIND_REFERENCE)
        return type_reference_to(type_of(c, type_referent(type)));
    TypeId *copy = &c->types[type_index(type)];
    if (*copy == TYPE_ERROR) {
        *copy = type_is_array(type)    ? copy_array(c, type_array_info(types, type))
                : type_is_struct(type) ? copy_struct(c, type_struct_info(types, type))
                                       : copy_spirv_type(c, *type_spirv_info(types, type));
    }
    return *copy;
}

static TypeId type_of(Cloner *c, TypeId type)
{
    return type_kind(type) < KIND_ARRAY ? type : copy_type(c, type);
}

/* Turning the fields of a copy */

static void turn_annotations(Cloner *c, SpirvAnnotations *annotations)
{
    COPY_VECTOR(c, *annotations);
    for (uint32_t i = 0; annotations->items && i < annotations->count; i++) {
        SpirvAnnotation *annotation = &annotations->items[i];
        annotation->operands = exprs_of(c, annotation->operands, annotation->operand_count);
    }
}

static void turn_qualifiers(Cloner *c, Qualifiers *qualifiers)
{
    if (qualifiers->builtin) {
        void **copy = pointer_map_at(c->scratch, &c->others, qualifiers->builtin);
        if (!*copy)
            *copy = c->builtins.variable(c->arena, qualifiers->builtin);
        qualifiers->builtin = *copy;
    }
    if (qualifiers->spirv) {
        SpirvQualifiers *spirv = COPY_ARRAY(c, qualifiers->spirv, 1);
        turn_annotations(c, &spirv->decorations);
        qualifiers->spirv = spirv;
    }
}

static void turn_struct(Cloner *c, StructType *type)
{
    type->name = name_of(c, type->name);
    shift(c, &type->location);
    turn_qualifiers(c, &type->qualifiers);
    type->members = COPY_ARRAY(c, type->members, type->member_count);
    for (uint32_t i = 0; type->members && i < type->member_count; i++) {
        Member *member = &type->members[i];
        member->name = name_of(c, member->name);
        member->type = type_of(c, member->type);
        shift(c, &member->location);
        shift(c, &member->declaration);
        turn_qualifiers(c, &member->qualifiers);
    }
    type_index_members(c->into->types, type);
}

void clone_signature(Cloner *cloner, Signature *signature)
{
    Parameter *parameters = COPY_ARRAY(cloner, signature->parameters, signature->parameter_count);
    for (uint32_t i = 0; parameters && i < signature->parameter_count; i++)
        parameters[i].type = type_of(cloner, parameters[i].type);
    signature->parameters = parameters;
    signature->result = type_of(cloner, signature->result);
}

static const struct BuiltinOverload *overload_of(Cloner *c, const struct BuiltinOverload *overload)
{
    void *copy = *pointer_map_at(c->scratch, &c->others, overload);
    if (!copy) {
        copy = c->builtins.overload(c, c->arena, overload);
        *pointer_map_at(c->scratch, &c->others, overload) = copy;
    }
    return copy;
}

static void turn_operands(Cloner *c, Expr *expr)
{
    switch ((ExprKind)expr->kind) {
    case EXPR_ERROR: break;
    case EXPR_CONSTANT:
        expr->constant.values = values_of(c, expr->constant.values, expr->type);
        expr->constant.original = expr_of(c, expr->constant.original);
        break;
    case EXPR_STRING: expr->string = name_of(c, expr->string); break;
    case EXPR_VARIABLE: expr->variable = variable_of(c, expr->variable); break;
    case EXPR_UNARY:
    case EXPR_CONVERT:
    case EXPR_LENGTH:
    case EXPR_MEMBER:
    case EXPR_SWIZZLE: expr->operand = expr_of(c, expr->operand); break;
    case EXPR_INDEX:
    case EXPR_BINARY:
    case EXPR_ASSIGN:
    case EXPR_COMMA:
        expr->left = expr_of(c, expr->left);
        expr->right = expr_of(c, expr->right);
        break;
    case EXPR_SELECT:
        expr->condition = expr_of(c, expr->condition);
        expr->if_true = expr_of(c, expr->if_true);
        expr->if_false = expr_of(c, expr->if_false);
        break;
    case EXPR_CONSTRUCT:
    case EXPR_CALL:
    case EXPR_BUILTIN:
    case EXPR_FUNCTION:
        expr->arguments = exprs_of(c, expr->arguments, expr->argument_count);
        if (expr->kind == EXPR_BUILTIN)
            expr->builtin = overload_of(c, expr->builtin);
        else if (expr->kind != EXPR_CONSTRUCT)
            expr->function = function_of(c, expr->function);
    }
}

static void turn_expr(Cloner *c, Expr *expr)
{
    turn_operands(c, expr);
    expr->type = type_of(c, expr->type);
    shift(c, &expr->location);
    shift(c, &expr->range.first);
    shift(c, &expr->range.last);
}

static void turn_stmt(Cloner *c, Stmt *stmt)
{
    shift(c, &stmt->location);
    shift(c, &stmt->anchor);
    stmt->next = stmt_of(c, stmt->next);
    stmt->expr = expr_of(c, stmt->expr);
    stmt->body = stmt_of(c, stmt->body);
    stmt->attributes = COPY_ARRAY(c, stmt->attributes, 1);
    if (stmt->kind == STMT_IF)
        stmt->otherwise = stmt_of(c, stmt->otherwise);
    else if (stmt->kind == STMT_LOOP)
        stmt->step = expr_of(c, stmt->step);
    else if (stmt->kind == STMT_DECLARATION)
        stmt->variable = variable_of(c, stmt->variable);
}

static void turn_variable(Cloner *c, Variable *variable)
{
    variable->name = name_of(c, variable->name);
    variable->value = values_of(c, variable->value, variable->type);
    variable->type = type_of(c, variable->type);
    variable->index += c->into->variable_count;
    shift(c, &variable->location);
    shift(c, &variable->block_start);
    turn_qualifiers(c, &variable->qualifiers);
    variable->specialization = expr_of(c, variable->specialization);
    variable->heap_offset = expr_of(c, variable->heap_offset);
    if (variable->output) {
        ConvertedOutput *output = ARENA_NEW(c->arena, ConvertedOutput);
        output->call = expr_of(c, variable->output->call);
        output->copy = expr_of(c, variable->output->copy);
        variable->output = output;
    }
}

static void turn_calls(Cloner *c, CallSite *calls, uint32_t count)
{
    for (uint32_t i = 0; calls && i < count; i++) {
        calls[i].callee = function_of(c, calls[i].callee);
        shift(c, &calls[i].location);
    }
}

static void turn_function(Cloner *c, Function *function)
{
    clone_signature(c, &function->signature);
    function->name = name_of(c, function->name);
    function->index += c->into->function_count;
    shift(c, &function->location);
    shift(c, &function->parameters_end);
    shift(c, &function->body_end);
    function->parameters =
        variables_of(c, function->parameters, function->signature.parameter_count);
    function->body = stmt_of(c, function->body);
    COPY_VECTOR(c, function->calls);
    turn_calls(c, function->calls.items, function->calls.count);
    function->attributes = COPY_ARRAY(c, function->attributes, 1);
    function->next_overload = function_of(c, function->next_overload);
    function->first_overload = function_of(c, function->first_overload);
    if (function->instruction) {
        SpirvInstruction *instruction = COPY_ARRAY(c, function->instruction, 1);
        instruction->set = name_of(c, instruction->set);
        function->instruction = instruction;
    }
}

static void turn_unit(Cloner *c, Unit *unit)
{
    Target *target = &unit->dialect.target;
    BlockBacking *backings = COPY_ARRAY(c, target->backings, target->backing_count);
    for (size_t i = 0; backings && i < target->backing_count; i++)
        backings[i].block =
            arena_copy_string(c->arena, backings[i].block, strlen(backings[i].block));
    target->backings = backings;
    shift(c, &unit->start);
    shift(c, &unit->workgroup_location);
    shift(c, &unit->memory_model_cause);
    unit->globals.items = variables_of(c, unit->globals.items, unit->globals.count);
    unit->globals.capacity = unit->globals.count;
    unit->builtins.items = variables_of(c, unit->builtins.items, unit->builtins.count);
    unit->builtins.capacity = unit->builtins.count;
    unit->heap_offsets.items = exprs_of(c, unit->heap_offsets.items, unit->heap_offsets.count);
    unit->heap_offsets.capacity = unit->heap_offsets.count;
    unit->initializers = (StmtList){stmt_of(c, unit->initializers.first), NULL};
    COPY_VECTOR(c, unit->calls);
    turn_calls(c, unit->calls.items, unit->calls.count);
    COPY_VECTOR(c, unit->functions);
    for (uint32_t i = 0; unit->functions.items && i < unit->functions.count; i++)
        unit->functions.items[i] = function_of(c, unit->functions.items[i]);
    unit->entry_point = function_of(c, unit->entry_point);
    COPY_VECTOR(c, unit->spirv_extensions);
    for (uint32_t i = 0; unit->spirv_extensions.items && i < unit->spirv_extensions.count; i++)
        unit->spirv_extensions.items[i] = name_of(c, unit->spirv_extensions.items[i]);
    COPY_VECTOR(c, unit->spirv_capabilities);
    turn_annotations(c, &unit->spirv_execution_modes);
    unit->first_variable_index += c->into->variable_count;
    unit->first_function_index += c->into->function_count;
}

static void turn_waiting_nodes(Cloner *c)
{
    while (c->waiting.count) {
        Waiting node = VECTOR_POP(&c->waiting);
        switch (node.kind) {
        case NODE_EXPR: turn_expr(c, node.copy); break;
        case NODE_STMT: turn_stmt(c, node.copy); break;
        case NODE_VARIABLE: turn_variable(c, node.copy); break;
        case NODE_FUNCTION: turn_function(c, node.copy); break;
        case NODE_STRUCT: turn_struct(c, node.copy); break;
        }
    }
}

Unit *clone_unit(Compilation *into, const Compilation *from, const Unit *unit,
                 BuiltinCloners builtins, Arena *scratch)
{
    Cloner c = {
        .into = into,
        .from = from,
        .arena = into->arena,
        .scratch = scratch,
        .builtins = builtins,
        .names = ARENA_ARRAY(scratch, const Name *, from->names->names.count),
        .types = ARENA_ARRAY(scratch, TypeId, from->types->entries.count),
        .variables = ARENA_ARRAY(scratch, Variable *, from->variable_count),
        .functions = ARENA_ARRAY(scratch, Function *, from->function_count),
    };
    if (!source_import(into->sources, from->sources, into->names, scratch, &c.shift))
        return NULL;
    regions_import(into->diagnostics, into->sources, from->diagnostics->regions, c.shift);
    hash_index_expect(scratch, &c.others.index, 8 * (size_t)from->variable_count);
    Unit *copy = arena_copy(into->arena, unit, sizeof *unit);
    turn_unit(&c, copy);
    turn_waiting_nodes(&c);
    for (Stmt *stmt = copy->initializers.first; stmt; stmt = stmt->next)
        copy->initializers.last = stmt;
    into->variable_count += from->variable_count;
    into->function_count += from->function_count;
    return copy;
}
