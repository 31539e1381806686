/* Simplifies the instructions that take composites apart and put them together.
 *
 * For a vector, each lane is traced to where it comes from, and the one instruction is chosen that
 * gathers the lanes from there. What lay between is left for the sweep. */
#include "spirv/opt/copier.h"

enum { MAX_STEPS = 16 };

/* A lane with neither a scalar nor a vector is undefined. */
typedef struct Lane {
    Node *scalar;
    Node *vector;
    uint32_t index;
} Lane;

static bool is_transparent(const Node *node)
{
    return !(node->flags & (DECORATED | NON_UNIFORM));
}

static Lane lane_of_scalar(Node *scalar)
{
    if (scalar->op == SpvOpUndef)
        return (Lane){0};
    if (scalar->op == SpvOpCompositeExtract && scalar->count == 2 && is_transparent(scalar) &&
        is_vector(scalar->args[0]->type) &&
        scalar->args[1]->id < scalar->args[0]->type->shape.length)
        return (Lane){scalar, scalar->args[0], scalar->args[1]->id};
    return (Lane){.scalar = scalar};
}

static uint32_t lane_count(const Node *value)
{
    return is_vector(value->type) ? value->type->shape.length : 1;
}

/* The operand of a construction, shuffle or insertion that holds lane `*index`, and the lane there.
 * NULL if the lane is undefined. */
static Node *lane_holder(const Node *node, uint32_t *index)
{
    if (node->op == SpvOpCompositeInsert)
        return node->args[node->count == 3 && node->args[2]->id == *index ? 0 : 1];
    uint32_t count = node->count;
    if (node->op == SpvOpVectorShuffle) {
        *index = *index + 2 < count ? node->args[*index + 2]->id : UINT32_MAX;
        count = 2;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (*index < lane_count(node->args[i]))
            return node->args[i];
        *index -= lane_count(node->args[i]);
    }
    return NULL;
}

/* A vector that is longer than the optimizer follows has no known lanes. */
static bool gathers_lanes(const Node *node)
{
    if (node->op == SpvOpVectorShuffle)
        return is_vector(node->args[0]->type) && is_vector(node->args[1]->type);
    return node->op == SpvOpCompositeConstruct || node->op == SpvOpCompositeInsert;
}

static Lane trace_lane(Module *m, Node *value, uint32_t index)
{
    for (uint32_t step = 0; value && is_vector(value->type); step++) {
        if (index >= value->type->shape.length)
            return (Lane){0};
        if (is_constant(value) || value->op == SpvOpUndef)
            return lane_of_scalar(constant_member(m, value, index));
        if (!gathers_lanes(value) || !is_transparent(value) || step == MAX_STEPS)
            return (Lane){.vector = value, .index = index};
        value = lane_holder(value, &index);
    }
    return value ? lane_of_scalar(value) : (Lane){0};
}

static bool is_undefined(Lane lane)
{
    return !lane.scalar && !lane.vector;
}

static bool is_fixed(Lane lane)
{
    return is_undefined(lane) || (lane.scalar && lane.scalar->op == SpvOpConstant);
}

/* Whether all of `vector` stands in order at `lanes`, of which there are `count`. */
static bool holds_whole(const Lane *lanes, uint32_t count, const Node *vector)
{
    if (lane_count(vector) > count)
        return false;
    for (uint32_t i = 0; i < lane_count(vector); i++) {
        if (!is_undefined(lanes[i]) && (lanes[i].vector != vector || lanes[i].index != i))
            return false;
    }
    return true;
}

/* The constant lanes, with zeros in the others. */
static Node *constant_lanes(Module *m, Node *type, const Lane *lanes)
{
    Node *members[MAX_LANES];
    for (uint32_t i = 0; i < type->shape.length; i++) {
        bool is_known = lanes[i].scalar && lanes[i].scalar->op == SpvOpConstant;
        members[i] = is_known ? lanes[i].scalar : constant_of_bits(m, type->args[0], 0);
    }
    return constant_of_members(m, type, members, type->shape.length);
}

static Node *new_gather(Copier *c, const Node *model, uint32_t op, Node *const *args,
                        uint32_t count)
{
    Node *node = new_operation(c, op, model->type, model->flags & DECORATIONS, count);
    for (uint32_t i = 0; i < count; i++)
        node->args[i] = args[i];
    return number_value(c, node);
}

/* Unless `takes_extractions`, only from whole vectors and from scalars that are no lane of one. */
static Node *gather_by_construction(Copier *c, const Node *model, const Lane *lanes,
                                    bool takes_extractions)
{
    Node *args[MAX_LANES];
    uint32_t length = model->type->shape.length, count = 0;
    for (uint32_t i = 0; i < length; i += lane_count(args[count++])) {
        if (lanes[i].vector && holds_whole(lanes + i, length - i, lanes[i].vector))
            args[count] = lanes[i].vector;
        else if (is_undefined(lanes[i]))
            args[count] = undefined(c->m, model->type->args[0]);
        else if (lanes[i].scalar && (takes_extractions || !lanes[i].vector))
            args[count] = lanes[i].scalar;
        else
            return NULL;
    }
    return count > 1 ? new_gather(c, model, SpvOpCompositeConstruct, args, count) : NULL;
}

static Node *gather_by_shuffle(Copier *c, const Node *model, const Lane *lanes)
{
    Module *m = c->m;
    Node *args[2 + MAX_LANES] = {0};
    uint32_t length = model->type->shape.length;
    bool has_constant = false;
    for (uint32_t i = 0; i < length; i++) {
        Node *vector = lanes[i].vector;
        has_constant |= is_fixed(lanes[i]) && !is_undefined(lanes[i]);
        if (is_fixed(lanes[i]) || (vector && (vector == args[0] || vector == args[1])))
            continue;
        if (!vector || args[1])
            return NULL;
        args[args[0] != NULL] = vector;
    }
    if (!args[0] || (has_constant && args[1]))
        return NULL;
    if (!args[1])
        args[1] = has_constant ? constant_lanes(m, model->type, lanes) : args[0];
    for (uint32_t i = 0; i < length; i++) {
        uint32_t index = lanes[i].vector ? lanes[i].index : is_undefined(lanes[i]) ? 0 : i;
        bool is_second = !is_undefined(lanes[i]) && lanes[i].vector != args[0];
        args[2 + i] = literal(m, index + (is_second ? lane_count(args[0]) : 0));
    }
    return new_gather(c, model, SpvOpVectorShuffle, args, 2 + length);
}

static Node *gather_by_insertion(Copier *c, const Node *model, const Lane *lanes)
{
    uint32_t length = model->type->shape.length;
    for (uint32_t odd = 0; odd < length; odd++) {
        Node *vector = lanes[odd ? 0 : 1].vector;
        if (!lanes[odd].scalar || !vector || vector->type != model->type)
            continue;
        Lane others[MAX_LANES];
        memcpy(others, lanes, length * sizeof *lanes);
        others[odd] = (Lane){0};
        if (holds_whole(others, length, vector)) {
            Node *args[] = {lanes[odd].scalar, vector, literal(c->m, odd)};
            return new_gather(c, model, SpvOpCompositeInsert, args, 3);
        }
    }
    return NULL;
}

static Node *simplify_vector(Copier *c, Node *node)
{
    Lane lanes[MAX_LANES] = {{0}};
    uint32_t length = node->type->shape.length, fixed = 0, undefined_lanes = 0;
    Node *some_vector = NULL;
    if (!gathers_lanes(node))
        return NULL;
    for (uint32_t i = 0; i < length; i++) {
        lanes[i] = trace_lane(c->m, node, i);
        if (lanes[i].vector == node)
            return NULL;
        const Node *source = lanes[i].scalar ? lanes[i].scalar : lanes[i].vector;
        if (source &&
            (lanes[i].scalar ? source->type : source->type->args[0]) != node->type->args[0])
            return NULL;
        fixed += is_fixed(lanes[i]);
        undefined_lanes += is_undefined(lanes[i]);
        some_vector = lanes[i].vector ? lanes[i].vector : some_vector;
    }
    if (fixed == length)
        return undefined_lanes == length ? undefined(c->m, node->type)
                                         : constant_lanes(c->m, node->type, lanes);
    if (some_vector && some_vector->type == node->type && holds_whole(lanes, length, some_vector))
        return some_vector;
    Node *gathered = gather_by_construction(c, node, lanes, false);
    if (!gathered)
        gathered = gather_by_shuffle(c, node, lanes);
    if (!gathered)
        gathered = gather_by_insertion(c, node, lanes);
    return gathered ? gathered : gather_by_construction(c, node, lanes, true);
}

/* The member at `path[0]`, if it is there to be had. Of an insertion, follows as much of the path
 * as it needs to, which may be none. */
static Node *step_into(Module *m, Node *composite, Node *const **path, Node *const *end)
{
    uint32_t index = (**path)->id;
    if (index >= composite->type->shape.length || !is_transparent(composite))
        return NULL;
    if (composite->op == SpvOpCompositeInsert) {
        Node *const *own = composite->args + 2, *const *at = *path;
        for (; own < composite->args + composite->count; own++, at++) {
            if (at == end)
                return NULL;
            if (*own != *at)
                return composite->args[1];
        }
        *path = at;
        return composite->args[0];
    }
    Node *member = NULL;
    if (is_constant(composite) || composite->op == SpvOpUndef)
        member = constant_member(m, composite, index);
    else if (composite->op == SpvOpCompositeConstruct && index < composite->count)
        member = composite->args[index];
    *path += member != NULL;
    return member;
}

static Node *extract_from_logical_copy(Copier *c, const Node *node, const Node *copy,
                                       Node *const *path, Node *const *end)
{
    Node *value = copy->args[0];
    for (; path < end; path++) {
        if ((*path)->id >= value->type->shape.length)
            return NULL;
        value = emit_extraction(c, node->flags & RELAXED, value, (*path)->id);
    }
    return value->type == node->type ? value : emit_like(c, node, SpvOpCopyLogical, value, NULL);
}

static Node *simplify_extraction(Copier *c, const Node *node)
{
    Node *value = node->args[0];
    Node *const *path = node->args + 1, *const *end = node->args + node->count;
    for (uint32_t step = 0; path < end && !is_vector(value->type) && step < MAX_STEPS; step++) {
        Node *inner = step_into(c->m, value, &path, end);
        if (!inner)
            break;
        value = inner;
    }
    if (path == end)
        return value->type == node->type ? value : NULL;
    if (value->op == SpvOpCopyLogical && is_transparent(value) &&
        value->args[0]->op != SpvOpCopyLogical && !(value->args[0]->type->flags & STORAGE_ONLY))
        return extract_from_logical_copy(c, node, value, path, end);
    Node *last_index = end[-1];
    if (is_vector(value->type) && path + 1 == end) {
        Lane lane = trace_lane(c->m, value, last_index->id);
        if (lane.scalar || !lane.vector)
            return lane.scalar ? lane.scalar : undefined(c->m, node->type);
        value = lane.vector;
        last_index = literal(c->m, lane.index);
    }
    if (value == node->args[0])
        return NULL;
    uint32_t count = 1 + (uint32_t)(end - path);
    Node *nearer = new_operation(c, node->op, node->type, node->flags & DECORATIONS, count);
    nearer->args[0] = value;
    for (uint32_t i = 1; i < count; i++)
        nearer->args[i] = i + 1 < count ? path[i - 1] : last_index;
    return number_value(c, nearer);
}

/* The composite of which `node` gathers all the members in order, or NULL. */
static Node *reassembled(const Node *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        const Node *member = node->args[i];
        if (member->op != SpvOpCompositeExtract || member->count != 2 || member->args[1]->id != i ||
            member->args[0] != node->args[0]->args[0] || !is_transparent(member))
            return NULL;
    }
    Node *whole = node->args[0]->args[0];
    return whole->type == node->type ? whole : NULL;
}

static Node *simplify_construction(Copier *c, const Node *node)
{
    uint32_t constants = 0, undefined_members = 0;
    for (uint32_t i = 0; i < node->count; i++) {
        constants += is_constant(node->args[i]);
        undefined_members += node->args[i]->op == SpvOpUndef;
    }
    /* A cooperative matrix is made of the one value that fills it. */
    if (node->type->op == SpvOpTypeCooperativeMatrixKHR && node->count == 1 && constants == 1)
        return constant_of_members(c->m, node->type, node->args, 1);
    if (node->count != node->type->shape.length)
        return NULL;
    if (undefined_members == node->count)
        return undefined(c->m, node->type);
    if (constants == node->count)
        return constant_of_members(c->m, node->type, node->args, node->count);
    return reassembled(node);
}

static Node *simplify_dynamic_access(Copier *c, const Node *node)
{
    Node *vector = node->args[0];
    const Node *index = node->args[node->count - 1];
    if (index->op != SpvOpConstant || !is_vector(vector->type) ||
        index->bits >= vector->type->shape.length)
        return NULL;
    uint32_t decorations = node->flags & DECORATIONS;
    return node->op == SpvOpVectorExtractDynamic
               ? emit_extraction(c, decorations, vector, (uint32_t)index->bits)
               : emit_insertion(c, decorations, node->args[1], vector, (uint32_t)index->bits);
}

Node *simplify_composite(Copier *c, Node *node)
{
    Node *operand = node->args[0];
    switch (node->op) {
    case SpvOpCopyObject: return operand;
    case SpvOpCopyLogical:
        return operand->op == SpvOpCopyLogical && operand->args[0]->type == node->type
                   ? operand->args[0]
                   : NULL;
    case SpvOpCompositeExtract: return simplify_extraction(c, node);
    case SpvOpVectorExtractDynamic:
    case SpvOpVectorInsertDynamic: return simplify_dynamic_access(c, node);
    default:
        if (is_vector(node->type))
            return simplify_vector(c, node);
        return node->op == SpvOpCompositeConstruct ? simplify_construction(c, node) : NULL;
    }
}
