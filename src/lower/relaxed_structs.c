/* Takes opaque values out of structs, since a block cannot hold them. Each becomes a *leaf*: a
 * variable of its own, named by its path, as in `material.maps[1]`. An int keeps its place in the
 * struct. A parameter's leaves follow it as further parameters. */
#include "ast/walk.h"
#include "base/text.h"
#include "lower/lower.h"

enum { MAX_LEAVES = 65535, MAX_PARAMETERS = 255 };

typedef VECTOR(Variable *) Variables;

typedef struct PlainStruct {
    TypeId type;           /* with ints for its opaque members; TYPE_ERROR until it is needed */
    uint32_t *leaf_starts; /* by member, and then the count of all; saturates above MAX_LEAVES */
} PlainStruct;

typedef struct Extractor {
    Compilation *compilation;
    TypeTable *types;
    PlainStruct *structs; /* by type index */
    Variables *leaves;    /* by variable index */
    Function **expanded;  /* by function index: the definition, if it gained parameters */
} Extractor;

static bool holds_opaque(const TypeTable *types, TypeId type)
{
    return (type_contents(types, type) & CONTAINS_OPAQUE) != 0;
}

static bool has_leaves(const TypeTable *types, TypeId type)
{
    TypeId element = type_without_arrays(types, type);
    return type_is_struct(element) && !type_is_block(types, element) &&
           holds_opaque(types, element);
}

static uint32_t saturate(uint64_t count)
{
    return count > MAX_LEAVES ? MAX_LEAVES + 1 : (uint32_t)count;
}

static const PlainStruct *plain_struct(Extractor *extractor, TypeId type);

static uint32_t leaf_count(Extractor *extractor, TypeId type)
{
    const TypeTable *types = extractor->types;
    TypeId element = type_without_arrays(types, type);
    uint64_t each = holds_opaque(types, element);
    if (each && type_is_struct(element))
        each = plain_struct(extractor, element)->leaf_starts[type_length(types, element)];
    return saturate(each * type_element_count(types, type));
}

static TypeId without_leaves(Extractor *extractor, TypeId type)
{
    if (!holds_opaque(extractor->types, type))
        return type;
    if (!type_is_array(type))
        return type_is_struct(type) ? plain_struct(extractor, type)->type : TYPE_INT;
    const ArrayType *array = type_array_info(extractor->types, type);
    return type_array(extractor->types, without_leaves(extractor, array->element), array->size);
}

static const Name *commented_out(Compilation *compilation, const Name *name)
{
    Text text = {.arena = compilation->arena};
    text_append(&text, "/*");
    text_append(&text, name->text);
    text_append(&text, "*/");
    return name_intern_string(compilation->names, text_string(&text));
}

static const PlainStruct *plain_struct(Extractor *extractor, TypeId type)
{
    PlainStruct *plain = &extractor->structs[type_index(type)];
    if (plain->type != TYPE_ERROR)
        return plain;
    Arena *arena = extractor->compilation->arena;
    TypeTable *types = extractor->types;
    const StructType *info = type_struct_info(types, type);
    Member *members = arena_copy(arena, info->members, info->member_count * sizeof *members);
    plain->leaf_starts = ARENA_ARRAY(arena, uint32_t, info->member_count + 1);
    for (uint32_t i = 0; i < info->member_count; i++) {
        TypeId declared = members[i].type;
        plain->leaf_starts[i + 1] =
            saturate((uint64_t)plain->leaf_starts[i] + leaf_count(extractor, declared));
        members[i].type = without_leaves(extractor, declared);
        if (holds_opaque(types, declared) && !has_leaves(types, declared))
            members[i].name = commented_out(extractor->compilation, members[i].name);
    }
    plain->type = type_new_struct(types, info->name, info->location, false);
    type_complete_struct(types, plain->type, members, info->member_count);
    return plain;
}

/* `part` has the path, type and qualifiers of some part of the variable that owns `leaves`. */
static void add_leaves(Compilation *compilation, Variables *leaves, const Member *part)
{
    const TypeTable *types = compilation->types;
    if (!holds_opaque(types, part->type))
        return;
    if (!type_is_array(part->type) && !type_is_struct(part->type)) {
        Variable *leaf = variable_new(compilation, part->name, part->type, part->location);
        leaf->qualifiers = part->qualifiers;
        leaf->is_declared = true;
        VECTOR_PUSH(compilation->arena, leaves, leaf);
        return;
    }
    for (uint32_t i = 0; i < type_length(types, part->type); i++) {
        Member inner = *part;
        Text path = {.arena = compilation->arena};
        text_append(&path, part->name->text);
        if (type_is_array(part->type)) {
            inner.type = type_element(types, part->type);
            text_append_char(&path, '[');
            text_append_unsigned(&path, i);
            text_append_char(&path, ']');
        } else {
            inner = type_struct_info(types, part->type)->members[i];
            inner.qualifiers.storage = part->qualifiers.storage;
            text_append_char(&path, '.');
            text_append(&path, inner.name->text);
        }
        inner.name = name_intern_string(compilation->names, text_string(&path));
        add_leaves(compilation, leaves, &inner);
    }
}

static void report_limit(Compilation *compilation, Location location, const Name *name,
                         unsigned limit)
{
    diag_report(compilation->diagnostics, location, DIAG_opaque_member_limit, name->text, limit);
}

/* Returns the leaves, of which most variables have none. */
static Variables extract(Extractor *extractor, Variable *variable)
{
    Compilation *compilation = extractor->compilation;
    Variables *leaves = &extractor->leaves[variable->index];
    if (!has_leaves(extractor->types, variable->type))
        return *leaves;
    const Name *name = variable->name ? variable->name : name_intern_string(compilation->names, "");
    Member whole = {.name = name,
                    .type = variable->type,
                    .location = variable->location,
                    .qualifiers.storage = variable->qualifiers.storage};
    if (leaf_count(extractor, variable->type) > MAX_LEAVES)
        report_limit(compilation, variable->location, name, MAX_LEAVES);
    else
        add_leaves(compilation, leaves, &whole);
    for (uint32_t i = 0; !variable->name && i < leaves->count; i++)
        leaves->items[i]->name = NULL;
    variable->type = without_leaves(extractor, variable->type);
    return *leaves;
}

static void extract_from_globals(Extractor *extractor, Unit *stage)
{
    Arena *arena = extractor->compilation->arena;
    uint32_t count = stage->globals.count;
    Variable **declared = stage->globals.items;
    stage->globals.items = NULL;
    stage->globals.count = stage->globals.capacity = 0;
    for (uint32_t i = 0; i < count; i++) {
        Variables leaves = extract(extractor, declared[i]);
        for (uint32_t j = 0; j < leaves.count; j++)
            VECTOR_PUSH(arena, &stage->globals, leaves.items[j]);
        VECTOR_PUSH(arena, &stage->globals, declared[i]);
    }
}

/* A parameter keeps its declared type in the signature, which the function's name spells out. */
static void extract_from_signature(Extractor *extractor, Function *function)
{
    Arena *arena = extractor->compilation->arena;
    Signature *signature = &function->signature;
    if (has_leaves(extractor->types, signature->result))
        signature->result = without_leaves(extractor, signature->result);
    Variables variables = {0};
    VECTOR(Parameter) parameters = {0};
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        VECTOR_PUSH(arena, &variables, function->parameters[i]);
        VECTOR_PUSH(arena, &parameters, signature->parameters[i]);
        Variables leaves = extract(extractor, function->parameters[i]);
        for (uint32_t j = 0; j < leaves.count; j++) {
            Parameter parameter = {.type = leaves.items[j]->type, .direction = DIRECTION_IN};
            VECTOR_PUSH(arena, &variables, leaves.items[j]);
            VECTOR_PUSH(arena, &parameters, parameter);
        }
    }
    if (parameters.count == signature->parameter_count)
        return;
    if (parameters.count > MAX_PARAMETERS)
        report_limit(extractor->compilation, function->location, function->name, MAX_PARAMETERS);
    function->parameters = variables.items;
    signature->parameters = parameters.items;
    signature->parameter_count = parameters.count;
    extractor->expanded[function->index] = function;
}

/* The leaves of what a chain of accesses names. NULL after reporting that only a run would tell. */
static Variable *const *find_leaves(Extractor *extractor, const Expr *access)
{
    uint64_t first = 0;
    const Expr *expr = access;
    for (; expr_access_base(expr); expr = expr_access_base(expr)) {
        if (expr->kind == EXPR_MEMBER)
            first += plain_struct(extractor, expr->operand->type)->leaf_starts[expr->member];
        else if (expr_is_folded(expr->right))
            first += expr->right->constant.values->u * leaf_count(extractor, expr->type);
        else
            break;
    }
    bool is_whole_array =
        type_is_array(access->type) && !has_leaves(extractor->types, access->type);
    if (expr->kind == EXPR_VARIABLE && !is_whole_array) {
        const Variables *leaves = &extractor->leaves[expr->variable->index];
        if (first + leaf_count(extractor, access->type) <= leaves->count)
            return &leaves->items[first];
    }
    diag_report(extractor->compilation->diagnostics, expr->location,
                DIAG_opaque_member_not_constant);
    return NULL;
}

static void name_leaf(Expr *expr, Variable *leaf)
{
    expr->kind = EXPR_VARIABLE;
    expr->variable = leaf;
    expr->precision = leaf->qualifiers.precision & 3U;
    leaf->is_used = true;
}

static void pass_leaves(Extractor *extractor, Expr *call)
{
    Arena *arena = extractor->compilation->arena;
    VECTOR(Expr *) arguments = {0};
    for (uint32_t i = 0; i < call->argument_count; i++) {
        Expr *argument = call->arguments[i];
        VECTOR_PUSH(arena, &arguments, argument);
        if (!has_leaves(extractor->types, argument->type))
            continue;
        Variable *const *leaves = find_leaves(extractor, argument);
        for (uint32_t j = 0; leaves && j < leaf_count(extractor, argument->type); j++) {
            Expr *leaf = expr_new(arena, EXPR_VARIABLE, leaves[j]->type, argument->location);
            name_leaf(leaf, leaves[j]);
            VECTOR_PUSH(arena, &arguments, leaf);
        }
    }
    call->function = extractor->expanded[call->function->index];
    call->arguments = arguments.items;
    call->argument_count = arguments.count;
}

static bool names_leaf(const TypeTable *types, const Expr *expr)
{
    if (!holds_opaque(types, expr->type) || type_is_struct(type_without_arrays(types, expr->type)))
        return false;
    while (expr->kind == EXPR_INDEX)
        expr = expr->left;
    return expr->kind == EXPR_MEMBER && has_leaves(types, expr->operand->type);
}

/* An expression must come before its operands, while those still have their declared types. */
static void rewrite(Extractor *extractor, Walk *walk, Expr *expr)
{
    if (names_leaf(extractor->types, expr)) {
        Variable *const *leaf = find_leaves(extractor, expr);
        if (leaf)
            name_leaf(expr, *leaf);
        return;
    }
    if (expr->kind == EXPR_CALL && extractor->expanded[expr->function->index])
        pass_leaves(extractor, expr);
    if (has_leaves(extractor->types, expr->type))
        expr->type = without_leaves(extractor, expr->type);
    walk_add_operands(walk, expr);
}

void lower_opaque_members(Compilation *compilation, Unit *stage)
{
    Arena *arena = compilation->arena;
    Extractor extractor = {.compilation = compilation,
                           .types = compilation->types,
                           .structs =
                               ARENA_ARRAY(arena, PlainStruct, compilation->types->entries.count),
                           .leaves = ARENA_ARRAY(arena, Variables, compilation->variable_count),
                           .expanded = ARENA_ARRAY(arena, Function *, compilation->function_count)};
    extract_from_globals(&extractor, stage);
    for (uint32_t i = 0; i < stage->functions.count; i++)
        extract_from_signature(&extractor, stage->functions.items[i]);
    if (compilation->diagnostics->error_count)
        return;
    Walk walk = {.arena = arena};
    walk_add_unit(&walk, stage);
    for (const Stmt *stmt; (stmt = walk_take_statement(&walk));) {
        walk_add_parts(&walk, stmt);
        for (Expr *expr; (expr = walk_take_expression(&walk));)
            rewrite(&extractor, &walk, expr);
    }
}
