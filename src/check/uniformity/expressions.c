/* What each expression depends on, what it assigns, and the hazards in it. */
#include "builtins/builtins.h"
#include "check/uniformity/analysis.h"

static void add_hazard(Analysis *a, Hazard hazard)
{
    if (hazard.vertex && diag_is_wanted(a->compilation->diagnostics, hazard.warning))
        VECTOR_PUSH(a->arena, &a->hazards, hazard);
}

void note_exit(Analysis *a, ExitKind kind, Location location, const char *keyword)
{
    VertexId leaving = graph_label(&a->graph, a->flow, ROLE_EXIT, location, keyword);
    a->exits[kind] = graph_join(&a->graph, a->exits[kind], leaving);
}

void note_death(Analysis *a, VertexId flow)
{
    Summary *summary = summary_of(a, a->function);
    summary->death = graph_join(&a->graph, summary->death, flow);
    a->exits[EXIT_RETURN] = graph_join(&a->graph, a->exits[EXIT_RETURN], flow);
    a->flow = graph_join(&a->graph, flow, a->flow);
}

/* Values */

static Value value_of_vertex(const Analysis *a, VertexId vertex, uint32_t hash)
{
    return (Value){.vertex = vertex,
                   .hash = hash,
                   .own_part = graph_may_vary(&a->graph, vertex) ? hash | 1 : 0};
}

static Value combine(Analysis *a, uint32_t kind, Value left, Value right)
{
    Value both = value_of_vertex(a, graph_join(&a->graph, left.vertex, right.vertex),
                                 hash_mix(hash_mix(kind, left.hash), right.hash));
    both.spans_range = left.spans_range || right.spans_range;
    return both;
}

static Value apply_operator(Analysis *a, const Expr *expr, Value left, Value right)
{
    Value result = combine(a, expr->op, left, right);
    if (!result.own_part)
        return result;
    /* In `first + id < last + id`, what varies cancels out. */
    if (expr->op >= OP_LESS && expr->op <= OP_NOT_EQUAL && left.own_part &&
        left.own_part == right.own_part)
        return (Value){.vertex = graph_limit(&a->graph, result.vertex, UNIFORM_IN_WORKGROUP),
                       .hash = result.hash};
    if (expr->op == OP_MULTIPLY || expr->op == OP_SHIFT_LEFT)
        result.spans_range = true;
    if (expr->op != OP_ADD && expr->op != OP_SUBTRACT)
        return result;
    result.own_part = left.own_part + right.own_part;
    result.offset = left.offset ? left.offset : right.offset;
    const Expr *term = left.own_part ? expr->right : expr->left;
    while (term->kind == EXPR_CONVERT)
        term = term->operand;
    if (!(left.own_part && right.own_part) && !expr_is_folded(term)) {
        result.spans_range = true;
        if (term->kind == EXPR_VARIABLE)
            result.offset = unit_variable_slot(a->unit, term->variable) + 1;
    }
    return result;
}

/* Variables and memory */

static bool is_computed_here(const Variable *variable)
{
    Storage storage = (Storage)variable->qualifiers.storage;
    return storage == STORAGE_LOCAL || storage == STORAGE_GLOBAL || storage == STORAGE_READ_ONLY ||
           storage == STORAGE_PARAMETER;
}

/* `selection` is the access that is applied to the variable, or NULL. */
static Value read_root(Analysis *a, const Expr *root, const Expr *selection)
{
    const Variable *variable = root->variable;
    if (is_computed_here(variable))
        return read_variable(a, variable);
    bool is_component =
        selection && selection->kind == EXPR_INDEX && expr_is_folded(selection->right);
    uint32_t component =
        is_component ? (uint32_t)selection->right->constant.values[0].u : UINT32_MAX;
    Uniformity uniformity = uniformity_of_input(a->unit, variable, component);
    const char *name = variable->name ? variable->name->text : "this";
    if (selection && selection->kind == EXPR_MEMBER && uniformity == DIVERGENT) {
        const Member *member = expr_member(a->compilation->types, selection);
        name = member->name->text;
        if (qualifiers_have(&member->qualifiers, QUALIFIER_FLAT) &&
            a->unit->dialect.stage == STAGE_FRAGMENT)
            uniformity = UNIFORM_IN_QUAD;
    }
    return value_of_vertex(a, graph_add_source(&a->graph, uniformity, root->location, name),
                           hash_mix(0, variable->index));
}

static void check_descriptor_index(Analysis *a, const Expr *access, VertexId index)
{
    const TypeTable *types = a->compilation->types;
    const Variable *variable = expr_root_variable(access);
    if (a->is_marked || (access->right->flags & EXPR_IS_NONUNIFORM) || !variable ||
        !dialect_is_vulkan(&a->unit->dialect))
        return;
    Storage storage = (Storage)variable->qualifiers.storage;
    TypeId array = access->left->type;
    bool holds_descriptors = (type_contents(types, array) & CONTAINS_OPAQUE)
                                 ? storage == STORAGE_UNIFORM || storage == STORAGE_PARAMETER
                                 : type_is_block(types, array) && storage_is_resource(storage);
    if (holds_descriptors && variable->name)
        add_hazard(a, (Hazard){DIAG_divergent_descriptor_index, index, UNIFORM_IN_SUBGROUP,
                               access->right->range.first, variable->name->text});
}

static void locate(Analysis *a, const Expr *expr, Place *place)
{
    *place = (Place){0};
    for (const Expr *base; (base = expr_access_base(expr)); expr = base) {
        place->first_selection = expr;
        place->is_behind_reference |= type_kind(base->type) == KIND_REFERENCE;
        if (expr->kind != EXPR_INDEX) {
            place->hash = hash_mix(place->hash, expr->member);
            continue;
        }
        Value index = analyse_expression(a, expr->right);
        place->hash = hash_mix(place->hash, index.hash);
        if (!index.vertex)
            continue;
        if (type_is_array(base->type))
            check_descriptor_index(a, expr, index.vertex);
        place->indices = graph_join(&a->graph, place->indices, index.vertex);
        place->element = add_index(place->element, index);
    }
    place->root = expr;
}

static bool is_shared(const Place *place)
{
    return place->root->kind == EXPR_VARIABLE && !place->is_behind_reference &&
           place->root->variable->qualifiers.storage == STORAGE_SHARED;
}

static Value read_place(Analysis *a, const Place *place)
{
    const Expr *root = place->root;
    Value whole = root->kind == EXPR_VARIABLE ? read_root(a, root, place->first_selection)
                                              : analyse_expression(a, root);
    if (is_shared(place))
        note_shared_access(a, place, true);
    if (!place->first_selection)
        return whole;
    return combine(a, EXPR_INDEX, whole, (Value){.vertex = place->indices, .hash = place->hash});
}

static void write_place(Analysis *a, const Place *place, Value value, Location location)
{
    const Expr *root = place->root;
    if (root->kind != EXPR_VARIABLE) {
        analyse_expression(a, root);
    } else if (is_shared(place)) {
        note_shared_access(a, place, false);
    } else if (is_computed_here(root->variable) && !place->is_behind_reference) {
        if (place->first_selection) {
            value.vertex = graph_join(&a->graph, value.vertex, place->indices);
            value = combine(a, EXPR_ASSIGN, read_variable(a, root->variable), value);
        }
        assign_variable(a, root->variable, value, location);
    }
}

static Value analyse_assignment(Analysis *a, const Expr *expr)
{
    Place place;
    bool steps = expr->kind == EXPR_UNARY;
    locate(a, steps ? expr->operand : expr->left, &place);
    Value value = steps ? (Value){.hash = 1} : analyse_expression(a, expr->right);
    if (expr->op != OP_NONE && place.root->kind == EXPR_VARIABLE) {
        Value old = read_place(a, &place);
        value = steps ? combine(a, expr->op, old, value) : apply_operator(a, expr, old, value);
    }
    write_place(a, &place, value, place.root->location);
    return value;
}

/* Calls */

static bool is_written(const Signature *signature, uint32_t index)
{
    return index < signature->parameter_count &&
           ((signature->parameters[index].direction & DIRECTION_OUT) ||
            (signature->parameters[index].flags & PARAMETER_BY_POINTER));
}

/* Gives what they all depend on. Memory that is handed over, as to an atomic, is not raced for. */
static Value analyse_arguments(Analysis *a, const Expr *call, const Signature *signature,
                               Argument *arguments)
{
    Value all = {.hash = (uint32_t)call->kind};
    for (uint32_t i = 0; i < call->argument_count; i++) {
        Argument *argument = &arguments[i];
        locate(a, call->arguments[i], &argument->place);
        bool is_output = is_written(signature, i);
        bool is_read = !is_output || (!is_shared(&argument->place) &&
                                      signature->parameters[i].direction != DIRECTION_OUT);
        argument->value =
            is_read ? read_place(a, &argument->place) : (Value){.vertex = argument->place.indices};
        all = combine(a, EXPR_CALL, all, argument->value);
    }
    return all;
}

static void write_argument(Analysis *a, const Argument *argument, Value value)
{
    const Place *place = &argument->place;
    if (place->root->kind == EXPR_VARIABLE && !is_shared(place))
        write_place(a, place, value, place->root->location);
}

/* One of the callee's vertices, as it is for this call. */
static VertexId instantiate(Analysis *a, VertexId inner, const Expr *call,
                            const Argument *arguments)
{
    if (!inner)
        return 0;
    Graph *graph = &a->graph;
    VertexId outer = graph_add(graph, ROLE_NONE, NO_LOCATION, NULL);
    graph_connect(graph, inner, outer, EDGE_RESULT);
    uint32_t parameters = graph->vertices.items[inner].parameters;
    graph->vertices.items[outer].may_vary &= !parameters;
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (parameters & parameter_bit(i))
            graph_connect(graph, arguments[i].value.vertex, outer, EDGE_WITHIN);
    }
    return outer;
}

static Value analyse_call(Analysis *a, const Expr *call, const Argument *arguments, Value all)
{
    Graph *graph = &a->graph;
    const Function *callee = call->function;
    const Summary *summary = summary_of(a, callee);
    const char *name = callee->name->text;
    uint32_t hash = hash_mix(all.hash, callee->index);
    if (!summary->is_complete) {
        note_barrier(a); /* as it may hold one */
        return value_of_vertex(a, all.vertex, hash);
    }
    graph_connect(graph, graph_label(graph, a->flow, ROLE_CALL, call->location, name),
                  summary->flow, EDGE_ARGUMENT);
    for (uint32_t i = 0; i < call->argument_count; i++) {
        VertexId passed =
            graph_label(graph, arguments[i].value.vertex, ROLE_CALL, call->location, name);
        graph_connect(graph, passed, summary->parameters[i], EDGE_ARGUMENT);
        if (is_written(&callee->signature, i))
            write_argument(
                a, &arguments[i],
                value_of_vertex(a, instantiate(a, summary->outputs[i], call, arguments), hash + i));
    }
    replay_accesses(a, call, arguments);
    if (summary->death)
        note_death(a, graph_join(graph, instantiate(a, summary->death, call, arguments), a->flow));
    return value_of_vertex(a, instantiate(a, summary->result, call, arguments), hash);
}

static VertexId analyse_agreement(Analysis *a, const Expr *call, const Argument *arguments,
                                  Uniformity at_worst)
{
    VertexId result =
        graph_limit(&a->graph, call->argument_count ? arguments[0].value.vertex : 0, at_worst);
    for (uint32_t i = 1; i < call->argument_count; i++)
        result = graph_join(&a->graph, result, arguments[i].value.vertex);
    return result;
}

/* `most = max(most, partial[i])` ends a reduction, of which `most` was one part. */
static bool ends_reduction(const Expr *call, const Argument *arguments)
{
    const char *name = call->builtin->function->name;
    if (call->argument_count != 2 || (strcmp(name, "min") != 0 && strcmp(name, "max") != 0))
        return false;
    const Place *partial = &arguments[1].place;
    return is_shared(partial) && partial->indices && !partial->element.own_part;
}

static Value analyse_builtin(Analysis *a, const Expr *call, const Argument *arguments, Value all)
{
    const Unit *unit = a->unit;
    const char *name = call->builtin->function->name;
    Behaviour behaviour = behaviour_of_builtin(call);
    if (ends_reduction(call, arguments))
        return (Value){.vertex = arguments[1].value.vertex, .hash = all.hash, .is_agreed = true};
    VertexId result = all.vertex;
    if (behaviour == DIVERGES)
        result = graph_add_source(&a->graph, DIVERGENT, call->location, name);
    if (behaviour == AGREES_IN_SUBGROUP || behaviour == AGREES_IN_QUAD)
        result =
            analyse_agreement(a, call, arguments,
                              behaviour == AGREES_IN_QUAD ? UNIFORM_IN_QUAD : UNIFORM_IN_SUBGROUP);
    if (behaviour == TAKES_DERIVATIVE &&
        (unit->dialect.stage == STAGE_FRAGMENT || modes_have(&unit->modes, MODE_DERIVATIVE_GROUP)))
        add_hazard(
            a, (Hazard){DIAG_divergent_derivative, a->flow, UNIFORM_IN_QUAD, call->location, name});
    if (behaviour == WAITS_FOR_WORKGROUP && dialect_in(&unit->dialect, IN_WORKGROUPS))
        add_hazard(a, (Hazard){DIAG_divergent_barrier, a->flow, UNIFORM_IN_WORKGROUP,
                               call->location, name});
    if (behaviour == WAITS_FOR_WORKGROUP || behaviour == WAITS_FOR_SUBGROUP)
        note_barrier(a);
    Value value =
        value_of_vertex(a, result, hash_mix(all.hash, (uint32_t)strlen(name) ^ (uint32_t)name[1]));
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (is_written(&call->builtin->signature, i))
            write_argument(a, &arguments[i], value);
    }
    return value;
}

static NOT_INLINED Value analyse_any_call(Analysis *a, const Expr *call)
{
    Argument *arguments = arena_allocate(a->arena, call->argument_count * sizeof *arguments);
    if (call->kind == EXPR_CALL)
        return analyse_call(a, call, arguments,
                            analyse_arguments(a, call, &call->function->signature, arguments));
    return analyse_builtin(a, call, arguments,
                           analyse_arguments(a, call, &call->builtin->signature, arguments));
}

/* Operators */

static Value analyse_guarded(Analysis *a, Value condition, Location location, const Expr *expr)
{
    VertexId flow = a->flow, returned = a->exits[EXIT_RETURN];
    open_branch(a, condition, location);
    Value value = analyse_expression(a, expr);
    close_branch(a);
    a->flow = a->exits[EXIT_RETURN] == returned
                  ? flow
                  : graph_join(&a->graph, a->exits[EXIT_RETURN], flow);
    return value;
}

static NOT_INLINED Value analyse_selection(Analysis *a, const Expr *expr)
{
    Value condition = analyse_expression(a, expr->condition);
    Value if_true = analyse_guarded(a, condition, expr->condition->location, expr->if_true);
    Value if_false = analyse_guarded(a, condition, expr->condition->location, expr->if_false);
    return combine(a, EXPR_SELECT, combine(a, EXPR_SELECT, if_true, if_false), condition);
}

/* Chains nest to the left without limit. */
static Value analyse_chain(Analysis *a, const Expr *expr)
{
    uint32_t outer_count = a->chain.count;
    for (; expr->kind == EXPR_BINARY || expr->kind == EXPR_COMMA; expr = expr->left)
        VECTOR_PUSH(a->arena, &a->chain, expr);
    Value value = analyse_expression(a, expr);
    while (a->chain.count > outer_count) {
        expr = VECTOR_POP(&a->chain);
        bool is_guarded = expr->op == OP_LOGICAL_AND || expr->op == OP_LOGICAL_OR;
        Value right = is_guarded ? analyse_guarded(a, value, expr->left->location, expr->right)
                                 : analyse_expression(a, expr->right);
        value = expr->kind == EXPR_COMMA ? right : apply_operator(a, expr, value, right);
    }
    return value;
}

static Value analyse_operands(Analysis *a, const Expr *expr)
{
    bool was_marked = a->is_marked;
    a->is_marked |= expr->op == OP_COPY;
    Value value = {.hash = expr->op};
    for (uint32_t i = 0; i < expr_child_count(expr); i++) {
        Value operand = analyse_expression(a, expr_child(expr, i));
        bool passes_on = expr->kind == EXPR_CONVERT || expr->op == OP_COPY;
        value = passes_on ? operand : combine(a, expr->kind, value, operand);
    }
    a->is_marked = was_marked;
    return value;
}

static NOT_INLINED Value analyse_access(Analysis *a, const Expr *expr)
{
    Place place;
    locate(a, expr, &place);
    return read_place(a, &place);
}

Value analyse_expression(Analysis *a, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_CONSTANT:
        return (Value){.hash = type_is_scalar(expr->type)
                                   ? hash_mix(2, (uint32_t)expr->constant.values[0].u)
                                   : 0};
    case EXPR_VARIABLE:
        return is_computed_here(expr->variable) ? read_variable(a, expr->variable)
                                                : analyse_access(a, expr);
    case EXPR_MEMBER:
    case EXPR_SWIZZLE:
    case EXPR_INDEX: return analyse_access(a, expr);
    case EXPR_BINARY:
    case EXPR_COMMA: return analyse_chain(a, expr);
    case EXPR_ASSIGN: return analyse_assignment(a, expr);
    case EXPR_UNARY:
        return expr_is_increment(expr) ? analyse_assignment(a, expr) : analyse_operands(a, expr);
    case EXPR_SELECT: return analyse_selection(a, expr);
    case EXPR_CALL:
    case EXPR_BUILTIN: return analyse_any_call(a, expr);
    case EXPR_LENGTH: return (Value){.hash = expr->location};
    default: return analyse_operands(a, expr);
    }
}
