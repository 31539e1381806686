/* Locations in the order of the declarations. The count passes over those that are taken, and a
 * name that two stages share has the same ones in both. */
#include "interface/location_map.h"
#include "map/internal.h"

static bool is_open_to_mapping(const Compilation *compilation, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    bool is_decorated_by_hand = qualifiers->spirv && qualifiers->spirv->decorations.count > 0;
    return !layout_has(&qualifiers->layout, LAYOUT_LOCATION) && !is_decorated_by_hand &&
           !global_is_builtin(compilation, variable);
}

bool mapper_io_lacks_location(const Mapper *mapper, const Variable *variable)
{
    return is_open_to_mapping(mapper->compilation, variable) &&
           !global_block_of_located_members(mapper->compilation, variable);
}

bool mapper_uniform_lacks_location(const Mapper *mapper, const Variable *variable)
{
    const TypeTable *types = mapper->compilation->types;
    return !layout_has(&variable->qualifiers.layout, LAYOUT_LOCATION) &&
           !type_is_block(types, variable->type) &&
           type_without_arrays(types, variable->type) != TYPE_HANDLE(HANDLE_ATOMIC_COUNTER);
}

static void copy_location(Layout *to, const Layout *from)
{
    layout_set(to, LAYOUT_LOCATION, from->values[LAYOUT_LOCATION]);
    if (from->values[LAYOUT_COMPONENT])
        layout_set(to, LAYOUT_COMPONENT, from->values[LAYOUT_COMPONENT]);
}

void mapper_copy_locations(const Mapper *mapper, Variable *follower, const Variable *leader)
{
    const StructType *from = global_block_of_located_members(mapper->compilation, leader);
    if (!from) {
        copy_location(&follower->qualifiers.layout, &leader->qualifiers.layout);
        return;
    }
    Member *members = global_block(mapper->compilation, follower)->members;
    for (uint32_t i = 0; i < from->member_count; i++)
        copy_location(&members[i].qualifiers.layout, &from->members[i].qualifiers.layout);
}

bool mapper_are_partners(const Mapper *mapper, Declaration a, Declaration b)
{
    const Compilation *compilation = mapper->compilation;
    const TypeTable *types = compilation->types;
    return !global_block(compilation, a.variable) == !global_block(compilation, b.variable) &&
           types_agree(types, global_located_type(types, a.variable, a.unit->dialect.stage),
                       global_located_type(types, b.variable, b.unit->dialect.stage));
}

static uint32_t location_of(const Variable *variable)
{
    return variable->qualifiers.layout.values[LAYOUT_LOCATION];
}

/* Returns the location that follows. */
static uint64_t give_location(const Mapper *mapper, Declaration declaration, uint64_t location)
{
    Compilation *compilation = mapper->compilation;
    Variable *variable = declaration.variable;
    if (location > INT32_MAX)
        diag_report(compilation->diagnostics, variable->location, DIAG_mapped_out_of_range,
                    global_name(compilation, variable)->text, "location",
                    (unsigned long long)location, (unsigned)INT32_MAX);
    layout_set(&variable->qualifiers.layout, LAYOUT_LOCATION, (uint32_t)location);
    return location + global_location_count(compilation, &declaration.unit->dialect, variable);
}

/* The first -u for a name holds. */
static NameMap index_requests(const Mapper *mapper)
{
    Compilation *compilation = mapper->compilation;
    NameMap requests = {0};
    for (uint32_t i = mapper->mapping->uniform_locations.count; i-- > 0;) {
        UniformLocation *request = &mapper->mapping->uniform_locations.items[i];
        name_map_set(compilation->arena, &requests,
                     name_intern_string(compilation->names, request->name), request);
    }
    return requests;
}

/* The uniforms that have their locations. */
typedef struct Uniforms {
    LocationMap map;
    NameMap by_name;
} Uniforms;

static void add_uniform(Uniforms *uniforms, Declaration uniform)
{
    Variable *variable = uniform.variable;
    if (name_map_get(&uniforms->by_name, variable->name))
        return;
    name_map_set(uniforms->map.compilation->arena, &uniforms->by_name, variable->name, variable);
    location_map_add(&uniforms->map, &uniform.unit->dialect, variable);
}

void mapper_count_uniforms(Mapper *mapper, Declarations resources)
{
    Uniforms placed = {.map = {.compilation = mapper->compilation, .scrutiny = SCRUTINY_SILENT}};
    Declarations open = {0};
    for (uint32_t i = 0; i < resources.count; i++) {
        const Variable *variable = resources.items[i].variable;
        if (mapper_uniform_lacks_location(mapper, variable))
            VECTOR_PUSH(mapper->compilation->arena, &open, resources.items[i]);
        else if (!global_block(mapper->compilation, variable) &&
                 global_has_locations(mapper->compilation, variable))
            add_uniform(&placed, resources.items[i]);
    }
    NameMap requests = index_requests(mapper);
    for (uint32_t i = 0; i < open.count; i++) {
        Variable *variable = open.items[i].variable;
        const UniformLocation *request = name_map_get(&requests, variable->name);
        if (request && !name_map_get(&placed.by_name, variable->name)) {
            layout_set(&variable->qualifiers.layout, LAYOUT_LOCATION, request->location);
            add_uniform(&placed, open.items[i]);
        }
    }
    uint64_t next = 0;
    for (uint32_t i = 0; i < open.count; i++) {
        Declaration uniform = open.items[i];
        const Variable *leader = name_map_get(&placed.by_name, uniform.variable->name);
        if (i == 0 || uniform.unit != open.items[i - 1].unit)
            next = mapper->mapping->first_uniform_location;
        if (leader) {
            mapper_copy_locations(mapper, uniform.variable, leader);
            continue;
        }
        next = location_map_first_free(&placed.map, &uniform.unit->dialect, uniform.variable, next);
        next = give_location(mapper, uniform, next);
        add_uniform(&placed, uniform);
    }
}

/* The outputs or the inputs of a junction. */
typedef struct Side {
    const Unit *unit; /* NULL if there are none */
    Storage storage;
    VECTOR(Variable *) open; /* those that named no location, in order */
    NameMap by_name;
    LocationMap map; /* all but those that this side's count has placed */
} Side;

/* glslang also numbers a block whose members have locations, which only Vulkan forbids. */
static void list_open(const Mapper *mapper, Side *side)
{
    Compilation *compilation = mapper->compilation;
    for (uint32_t i = 0; side->unit && i < side->unit->globals.count; i++) {
        Variable *variable = side->unit->globals.items[i];
        if (variable->qualifiers.storage == side->storage &&
            (dialect_is_vulkan(&side->unit->dialect) ? mapper_io_lacks_location(mapper, variable)
                                                     : is_open_to_mapping(compilation, variable)))
            VECTOR_PUSH(compilation->arena, &side->open, variable);
    }
}

static void list_placed(const Mapper *mapper, Side *side, bool has_other_side)
{
    Compilation *compilation = mapper->compilation;
    const Unit *unit = side->unit;
    for (uint32_t i = 0; unit && i < unit->globals.count; i++) {
        Variable *variable = unit->globals.items[i];
        if (!global_is_varying(compilation, variable, side->storage))
            continue;
        location_map_add(&side->map, &unit->dialect, variable);
        if (has_other_side)
            name_map_set(compilation->arena, &side->by_name, global_name(compilation, variable),
                         variable);
    }
    /* gl_FragColor and gl_FragData have locations. */
    for (uint32_t i = 0; unit && i < unit->builtins.count; i++) {
        if (unit->builtins.items[i]->qualifiers.storage == side->storage)
            location_map_add(&side->map, &unit->dialect, unit->builtins.items[i]);
    }
}

static Variable *find_partner(const Mapper *mapper, const Side *side, const Side *other,
                              Variable *variable)
{
    Variable *partner = name_map_get(&other->by_name, global_name(mapper->compilation, variable));
    return partner && mapper_are_partners(mapper, (Declaration){variable, side->unit},
                                          (Declaration){partner, other->unit})
               ? partner
               : NULL;
}

static void follow(const Mapper *mapper, Side *side, Variable *follower, const Variable *leader)
{
    mapper_copy_locations(mapper, follower, leader);
    location_map_add(&side->map, &side->unit->dialect, follower);
}

static void follow_partners(const Mapper *mapper, Side *side, const Side *other)
{
    for (uint32_t i = 0; i < side->open.count; i++) {
        Variable *variable = side->open.items[i];
        const Variable *partner = find_partner(mapper, side, other, variable);
        if (partner && global_has_locations(mapper->compilation, partner) &&
            !global_has_locations(mapper->compilation, variable))
            follow(mapper, side, variable, partner);
    }
}

static uint64_t first_free(Side *side, const Variable *variable, uint64_t least)
{
    return location_map_first_free(&side->map, &side->unit->dialect, variable, least);
}

static void count_side(const Mapper *mapper, Side *side, Side *other)
{
    Compilation *compilation = mapper->compilation;
    uint64_t next = 0;
    for (uint32_t i = 0; i < side->open.count; i++) {
        Variable *variable = side->open.items[i];
        Declaration declaration = {variable, side->unit};
        if (global_block_of_located_members(compilation, variable)) {
            if (!dialect_is_vulkan(&side->unit->dialect))
                next = give_location(mapper, declaration, next);
            continue;
        }
        if (layout_has(&variable->qualifiers.layout, LAYOUT_LOCATION)) {
            if (location_of(variable) == next)
                next = give_location(mapper, declaration, next);
            continue;
        }
        Variable *partner = find_partner(mapper, side, other, variable);
        if (partner && !mapper_io_lacks_location(mapper, partner))
            partner = NULL;
        for (uint64_t tried = UINT64_MAX; tried != next;) {
            tried = first_free(side, variable, next);
            next = partner ? first_free(other, partner, tried) : tried;
        }
        next = give_location(mapper, declaration, next);
        if (partner)
            follow(mapper, other, partner, variable);
    }
}

void mapper_count_junction(Mapper *mapper, Junction junction)
{
    LocationMap empty = {.compilation = mapper->compilation, .scrutiny = SCRUTINY_SILENT};
    Side outputs = {.unit = junction.producer, .storage = STORAGE_OUT, .map = empty};
    Side inputs = {.unit = junction.consumer, .storage = STORAGE_IN, .map = empty};
    list_open(mapper, &outputs);
    list_open(mapper, &inputs);
    if (outputs.open.count + inputs.open.count == 0)
        return;
    list_placed(mapper, &outputs, inputs.unit);
    list_placed(mapper, &inputs, outputs.unit);
    follow_partners(mapper, &outputs, &inputs);
    follow_partners(mapper, &inputs, &outputs);
    count_side(mapper, &outputs, &inputs);
    count_side(mapper, &inputs, &outputs);
}
