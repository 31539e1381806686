/* Sets and bindings. A name has one binding in all stages, unless the options put it in different
 * sets or shift it differently, and no automatic binding is one that something else has. */
#include "interface/descriptors.h"
#include "interface/spans.h"
#include "map/internal.h"

typedef struct Resource {
    Declaration declaration;
    ResourceKind kind;
    uint32_t base;
    const struct Resource *namesake; /* the one of its name that was bound before it */
} Resource;

/* What the options say about one stage. */
typedef struct StageRules {
    const DefaultSet *default_set;
    uint32_t bases[RESOURCE_KIND_COUNT]; /* for every set */
    Spans taken;                         /* by resources of all kinds; only in OpenGL */
} StageRules;

typedef struct Binder {
    Mapper *mapper;
    Compilation *compilation;
    bool is_vulkan, has_several_stages;
    StageRules *stages[STAGE_COUNT];
    HashIndex shifts;                 /* those for one set */
    Spans taken[RESOURCE_KIND_COUNT]; /* a space for each set; the kinds may share the first */
    NameMap bound;                    /* the latest `Resource` of each name that has a binding */
} Binder;

static ResourceKind kind_of_image(TypeId type)
{
    switch (image_class(type)) {
    case IMAGE_SAMPLER: return RESOURCE_SAMPLER;
    case IMAGE_COMBINED: return RESOURCE_COMBINED_SAMPLER;
    case IMAGE_STORAGE: return RESOURCE_IMAGE;
    default: return RESOURCE_TEXTURE;
    }
}

/* RESOURCE_KIND_COUNT if it takes no binding. A struct takes one, whatever it holds. */
static ResourceKind kind_of(const TypeTable *types, const Variable *variable)
{
    TypeId type = type_without_arrays(types, variable->type);
    if (type_is_struct(type))
        return variable->qualifiers.storage == STORAGE_BUFFER ? RESOURCE_STORAGE_BUFFER
                                                              : RESOURCE_UNIFORM_BUFFER;
    if (type_kind(type) == KIND_IMAGE)
        return kind_of_image(type);
    if (type == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE))
        return RESOURCE_ACCELERATION_STRUCTURE;
    return type_is_family(types, type, FAMILY_TENSOR) ? RESOURCE_TENSOR : RESOURCE_KIND_COUNT;
}

static StageRules *rules_of(Binder *binder, const Dialect *dialect)
{
    StageRules **known = &binder->stages[dialect->stage];
    if (*known)
        return *known;
    const Mapping *mapping = binder->mapper->mapping;
    StageRules *rules = *known = ARENA_NEW(binder->compilation->arena, StageRules);
    for (uint32_t i = 0; i < mapping->default_sets.count; i++) {
        if (dialect_in(dialect, mapping->default_sets.items[i].stages))
            rules->default_set = &mapping->default_sets.items[i];
    }
    for (uint32_t i = 0; i < mapping->shifts.count; i++) {
        const BindingShift *shift = &mapping->shifts.items[i];
        if (shift->is_for_every_set && dialect_in(dialect, shift->stages))
            rules->bases[shift->kind] = shift->base;
    }
    return rules;
}

static uint32_t hash_shift(ResourceKind kind, uint32_t set)
{
    return hash_mix(hash_mix(0, set), kind);
}

static void index_shifts(Binder *binder)
{
    const Mapping *mapping = binder->mapper->mapping;
    for (uint32_t i = 0; i < mapping->shifts.count; i++) {
        const BindingShift *shift = &mapping->shifts.items[i];
        if (!shift->is_for_every_set)
            hash_index_insert(binder->compilation->arena, &binder->shifts,
                              hash_shift(shift->kind, shift->set), i + 1);
    }
}

/* As in glslang, a shift of 0 for one set does not override that for every set. */
static uint32_t base_of(Binder *binder, const Dialect *dialect, ResourceKind kind, uint32_t set)
{
    const BindingShift *shifts = binder->mapper->mapping->shifts.items, *last = NULL;
    HashProbe probe = hash_index_probe(&binder->shifts, hash_shift(kind, set));
    for (uint32_t entry; (entry = hash_index_next(&binder->shifts, &probe));) {
        const BindingShift *shift = &shifts[entry - 1];
        if (shift->kind == kind && shift->set == set && dialect_in(dialect, shift->stages) &&
            (!last || shift > last))
            last = shift;
    }
    return last && last->base ? last->base : rules_of(binder, dialect)->bases[kind];
}

static Layout *layout_of(const Resource *resource)
{
    return &resource->declaration.variable->qualifiers.layout;
}

static uint32_t set_of(const Resource *resource)
{
    return layout_of(resource)->values[LAYOUT_SET];
}

static bool is_bound(const Resource *resource)
{
    return layout_has(layout_of(resource), LAYOUT_BINDING);
}

static void place(const Binder *binder, const Resource *resource, LayoutValue which, uint64_t value)
{
    const Variable *variable = resource->declaration.variable;
    bool is_set = which == LAYOUT_SET;
    uint32_t usual_bound = is_set ? SET_BOUND : BINDING_BOUND;
    uint32_t bound =
        resource->declaration.unit->dialect.target.has_large_bindings ? INT32_MAX : usual_bound;
    if (value >= bound)
        diag_report(binder->compilation->diagnostics, variable->location, DIAG_mapped_out_of_range,
                    global_name(binder->compilation, variable)->text, is_set ? "set" : "binding",
                    (unsigned long long)value, bound - 1);
    layout_set(layout_of(resource), which, (uint32_t)value);
}

/* In OpenGL each element of an array has a binding of its own. */
static uint32_t binding_count(const Binder *binder, const Resource *resource)
{
    TypeId type = resource->declaration.variable->type;
    return binder->is_vulkan ? 1 : type_element_count(binder->compilation->types, type);
}

/* OpenGL numbers its textures, images and two kinds of buffer apart. */
static Spans *taken_by_rivals(Binder *binder, const Resource *resource)
{
    bool are_apart = !binder->is_vulkan || binder->mapper->mapping->numbers_kinds_apart;
    return &binder->taken[are_apart ? resource->kind : 0];
}

/* glslang's default mapper numbers a stage's kinds together, even in OpenGL. */
static Spans *taken_in_stage(Binder *binder, const Resource *resource)
{
    const Mapping *mapping = binder->mapper->mapping;
    return binder->is_vulkan || mapping->numbers_kinds_apart || mapping->spans_stages
               ? NULL
               : &rules_of(binder, &resource->declaration.unit->dialect)->taken;
}

/* glslang gives a binding even to a struct of plain values, where it means nothing. */
static bool has_rivals(const Binder *binder, const Resource *resource)
{
    const TypeTable *types = binder->compilation->types;
    TypeId type = resource->declaration.variable->type;
    return (type_contents(types, type) & CONTAINS_OPAQUE) || type_is_block(types, type);
}

static void bind(Binder *binder, Resource *resource, uint64_t binding)
{
    Arena *arena = binder->compilation->arena;
    Span span = {set_of(resource), 0, binding, binding + binding_count(binder, resource)};
    Spans *in_stage = taken_in_stage(binder, resource);
    if (in_stage)
        spans_cover(arena, in_stage, span);
    if (!in_stage || has_rivals(binder, resource))
        spans_cover(arena, taken_by_rivals(binder, resource), span);
    place(binder, resource, LAYOUT_BINDING, binding);
    if (!binder->has_several_stages)
        return;
    const Name *name = global_name(binder->compilation, resource->declaration.variable);
    resource->namesake = name_map_get(&binder->bound, name);
    name_map_set(arena, &binder->bound, name, resource);
}

/* The same resource in another stage, if it has a binding there. */
static const Resource *find_leader(const Binder *binder, const Resource *resource)
{
    const Compilation *compilation = binder->compilation;
    const Variable *variable = resource->declaration.variable;
    const Resource *first = NULL;
    for (const Resource *other = name_map_get(&binder->bound, global_name(compilation, variable));
         other; other = other->namesake) {
        if (other->kind == resource->kind && set_of(other) == set_of(resource) &&
            (other->base == resource->base || binder->mapper->mapping->spans_stages) &&
            other->declaration.unit != resource->declaration.unit &&
            !global_block(compilation, other->declaration.variable) ==
                !global_block(compilation, variable))
            first = other;
    }
    return first;
}

static uint64_t choose_binding(Binder *binder, const Resource *resource)
{
    const Spans *in_stage = taken_in_stage(binder, resource);
    const Spans *rivals = taken_by_rivals(binder, resource);
    uint32_t set = set_of(resource), count = binding_count(binder, resource);
    uint64_t least =
        in_stage ? spans_first_gap(in_stage, set, resource->base, count) : resource->base;
    if (in_stage && !has_rivals(binder, resource))
        return least;
    const Resource *leader = find_leader(binder, resource);
    return leader ? layout_of(leader)->values[LAYOUT_BINDING]
                  : spans_first_gap(rivals, set, least, count);
}

static void settle_explicit(Binder *binder, Resource *resource)
{
    const Dialect *dialect = &resource->declaration.unit->dialect;
    const Layout *layout = layout_of(resource);
    uint32_t declared_set = set_of(resource);
    const DefaultSet *fallback = rules_of(binder, dialect)->default_set;
    place(binder, resource, LAYOUT_SET,
          fallback && !layout_has(layout, LAYOUT_SET) ? fallback->set : declared_set);
    resource->kind = kind_of(binder->compilation->types, resource->declaration.variable);
    if (resource->kind == RESOURCE_KIND_COUNT)
        return;
    resource->base = base_of(binder, dialect, resource->kind, declared_set);
    if (is_bound(resource))
        bind(binder, resource, (uint64_t)resource->base + layout->values[LAYOUT_BINDING]);
}

static bool lacks_binding(const Resource *resource)
{
    return resource->kind != RESOURCE_KIND_COUNT && !is_bound(resource);
}

static bool one_descriptor_serves(const TypeTable *types, const Variable *a, const Variable *b)
{
    return descriptor_kind_of(types, a->type, &a->qualifiers) ==
               descriptor_kind_of(types, b->type, &b->qualifiers) &&
           type_element_count(types, a->type) <= type_element_count(types, b->type);
}

/* What is not live stays at binding 0. But Vulkan wants a descriptor even for a use that never
 * runs, so such a resource moves if the one that is there will not do for it. */
static void move_dead_resources(Binder *binder, Resource *resources, uint32_t count)
{
    Compilation *compilation = binder->compilation;
    const bool *is_used[STAGE_COUNT] = {0};
    Spans zeros = {0}; /* a space for each set */
    for (uint32_t i = 0; i < count; i++) {
        Span zero = {set_of(&resources[i]), i, 0, 1};
        if (is_bound(&resources[i]) && layout_of(&resources[i])->values[LAYOUT_BINDING] == 0 &&
            !spans_find(&zeros, zero))
            spans_insert(compilation->arena, &zeros, zero);
    }
    for (uint32_t i = 0; i < count; i++) {
        Declaration own = resources[i].declaration;
        if (!lacks_binding(&resources[i]) || !own.variable->is_used)
            continue;
        const bool **in_stage = &is_used[own.unit->dialect.stage];
        if (!*in_stage)
            *in_stage = find_used_variables(compilation, own.unit);
        if (!(*in_stage)[own.variable->index])
            continue;
        Span zero = {set_of(&resources[i]), i, 0, 1};
        const Span *taken = spans_find(&zeros, zero);
        if (!taken) {
            spans_insert(compilation->arena, &zeros, zero);
            spans_cover(compilation->arena, taken_by_rivals(binder, &resources[i]), zero);
        } else if (!one_descriptor_serves(compilation->types, own.variable,
                                          resources[taken->owner].declaration.variable)) {
            bind(binder, &resources[i], choose_binding(binder, &resources[i]));
        }
    }
}

static void assign_bindings(Binder *binder, Resource *resources, uint32_t count)
{
    bool has_dead_uses = false;
    for (Resource *resource = resources; resource < resources + count; resource++) {
        if (!lacks_binding(resource))
            continue;
        if (mapper_is_live(binder->mapper, resource->declaration))
            bind(binder, resource, choose_binding(binder, resource));
        else
            has_dead_uses |= resource->declaration.variable->is_used;
    }
    if (has_dead_uses && binder->is_vulkan && !binder->mapper->mapping->numbers_kinds_apart)
        move_dead_resources(binder, resources, count);
}

void mapper_bind(Mapper *mapper, Declarations declarations)
{
    Compilation *compilation = mapper->compilation;
    const Unit *first = declarations.items[0].unit;
    Binder binder = {.mapper = mapper,
                     .compilation = compilation,
                     .is_vulkan = dialect_is_vulkan(&first->dialect)};
    index_shifts(&binder);
    uint32_t count = declarations.count;
    Resource *resources = ARENA_ARRAY(compilation->arena, Resource, count);
    for (uint32_t i = 0; i < count; i++) {
        resources[i].declaration = declarations.items[i];
        binder.has_several_stages |= declarations.items[i].unit != first;
    }
    for (uint32_t i = 0; i < count; i++)
        settle_explicit(&binder, &resources[i]);
    if (mapper->mapping->assigns_bindings)
        assign_bindings(&binder, resources, count);
    /* The GLSL mapper also numbers what a stage does not use, if another does. */
    for (uint32_t i = 0; i < count && mapper->mapping->spans_stages; i++) {
        const Resource *leader =
            lacks_binding(&resources[i]) ? find_leader(&binder, &resources[i]) : NULL;
        if (leader)
            layout_set(layout_of(&resources[i]), LAYOUT_BINDING,
                       layout_of(leader)->values[LAYOUT_BINDING]);
    }
}
