/* Sorts what a stage declares into the lists of a `glspv_interface`. */
#include "ast/walk.h"
#include "interface/workgroup_memory.h"
#include "reflect/describer.h"
#include "reflect/uses.h"

typedef enum Section {
    SECTION_DESCRIPTORS,
    SECTION_PUSH_CONSTANTS,
    SECTION_SHADER_RECORDS,
    SECTION_UNIFORMS,
    SECTION_INPUTS,
    SECTION_OUTPUTS,
    SECTION_CONSTANTS,
    SECTION_TILE_IMAGES,
    SECTION_RESOURCE_HEAP,
    SECTION_SAMPLER_HEAP,
    SECTION_NONE
} Section;

static Section section_of_resource(const TypeTable *types, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    glspv_descriptor_type type = descriptor_type_of(types, variable->type, qualifiers);
    if (qualifiers_have(qualifiers, QUALIFIERS_HEAP))
        return qualifiers_have(qualifiers, QUALIFIER_SAMPLER_HEAP) ||
                       type == GLSPV_DESCRIPTOR_SAMPLER
                   ? SECTION_SAMPLER_HEAP
                   : SECTION_RESOURCE_HEAP;
    if (qualifiers_have(qualifiers, QUALIFIER_PUSH_CONSTANT))
        return SECTION_PUSH_CONSTANTS;
    if (qualifiers_have(qualifiers, QUALIFIER_SHADER_RECORD))
        return SECTION_SHADER_RECORDS;
    return type == GLSPV_DESCRIPTOR_NONE ? SECTION_UNIFORMS : SECTION_DESCRIPTORS;
}

static Section section_of(const TypeTable *types, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const StructType *info = struct_within(types, variable->type);
    /* In a module, gl_FragColor is an ordinary output. */
    bool is_builtin = (qualifiers->builtin && !layout_has(&qualifiers->layout, LAYOUT_LOCATION)) ||
                      (info && info->member_count > 0 && info->members[0].qualifiers.builtin);
    if (layout_has(&qualifiers->layout, LAYOUT_CONSTANT_ID))
        return SECTION_CONSTANTS;
    if (is_builtin || qualifiers_have(qualifiers, QUALIFIER_PER_TASK))
        return SECTION_NONE;
    switch (qualifiers->storage) {
    case STORAGE_IN: return SECTION_INPUTS;
    case STORAGE_OUT: return SECTION_OUTPUTS;
    case STORAGE_TILE_IMAGE: return SECTION_TILE_IMAGES;
    default:
        return variable_is_resource(variable) ? section_of_resource(types, variable) : SECTION_NONE;
    }
}

/* A dvec4 takes one location as OpenGL's vertex input, and two as Vulkan's. */
static uint32_t count_locations(const Describer *describer, TypeId type, Section section)
{
    const Dialect *dialect = &describer->unit->dialect;
    if (section != SECTION_INPUTS && section != SECTION_OUTPUTS)
        return layout_uniform_location_count(describer->types, type);
    return layout_location_count(describer->types, type,
                                 section == SECTION_INPUTS && dialect->stage == STAGE_VERTEX &&
                                     dialect->target.client == CLIENT_OPENGL);
}

/* A member without a location of its own follows the one before it. */
static void describe_locations(Describer *describer, glspv_variable *variable, TypeId type,
                               Section section)
{
    const StructType *info = struct_within(describer->types, type);
    VariableList members = {0};
    uint32_t next = variable->location;
    for (uint32_t i = 0; i < members_to_describe(describer, type); i++) {
        const Member *member = &info->members[i];
        glspv_variable *part =
            describe_declaration(describer, member->name, member->type, &member->qualifiers)
                .variable;
        if (part->location == GLSPV_ABSENT)
            part->location = next;
        describe_locations(describer, part, layout_type_of_one_view(describer->types, member),
                           section);
        if (part->location != GLSPV_ABSENT)
            next = part->location + part->location_count;
        VECTOR_PUSH(describer->arena, &members, part);
    }
    variable->members = finished_list(members);
    if (variable->location != GLSPV_ABSENT)
        variable->location_count = count_locations(describer, type, section);
}

/* Vertices, primitives and views share their locations. */
static void describe_input_or_output(Describer *describer, glspv_variable *described,
                                     const Variable *variable, Section section)
{
    TypeId type = variable->type;
    described->is_arrayed =
        qualifiers_are_arrayed_io(&variable->qualifiers, describer->unit->dialect.stage);
    if (described->is_arrayed && type_is_array(type))
        type = type_element(describer->types, type);
    if (qualifiers_have(&variable->qualifiers, QUALIFIER_PER_VIEW) && type_is_array(type))
        type = type_element(describer->types, type);
    describe_locations(describer, described, type, section);
}

static void describe_descriptor(Describer *describer, glspv_variable *described,
                                const Variable *variable)
{
    const Layout *layout = &variable->qualifiers.layout;
    described->set = layout->values[LAYOUT_SET];
    described->binding = layout->values[LAYOUT_BINDING];
    if (describer->image_roles && described->descriptor_type == GLSPV_DESCRIPTOR_SAMPLED_IMAGE)
        described->descriptor_type = describer->image_roles[variable->index];
    if (described->is_used || layout_has(layout, LAYOUT_BINDING))
        VECTOR_PUSH(describer->scratch, describer->bound, described);
    if (type_is_block(describer->types, variable->type))
        describe_block(describer, described, part_of_variable(variable));
    else
        describe_locations(describer, described, variable->type, SECTION_DESCRIPTORS);
}

/* Vulkan takes a range of push constants in whole words. */
static void describe_range(Describer *describer, glspv_variable *described,
                           const Variable *variable)
{
    enum { WORD = 4 };
    uint64_t start = describe_block(describer, described, part_of_variable(variable));
    described->offset = start - start % WORD;
    described->size = layout_round_up(described->size, WORD) - described->offset;
}

static void describe_plain_uniform(Describer *describer, glspv_variable *described,
                                   const Variable *variable)
{
    const Layout *layout = &variable->qualifiers.layout;
    described->binding = layout_value_or_absent(layout, LAYOUT_BINDING);
    described->offset = layout_value_or_absent(layout, LAYOUT_OFFSET);
    describe_locations(describer, described, variable->type, SECTION_UNIFORMS);
}

static void describe_constant(const Describer *describer, glspv_variable *described,
                              const Variable *variable)
{
    described->constant_id = variable->qualifiers.layout.values[LAYOUT_CONSTANT_ID];
    described->size = part_layout(describer->types, part_of_variable(variable)).size;
    described->default_value.as_uint = variable->value->u; /* the unions are alike */
}

static const glspv_variable *describe_variable(Describer *describer, const Variable *variable,
                                               Section section, bool is_used)
{
    Draft draft =
        describe_declaration(describer, variable->name, variable->type, &variable->qualifiers);
    glspv_variable *described = draft.variable;
    described->is_used = is_used && section != SECTION_CONSTANTS;
    switch (section) {
    case SECTION_DESCRIPTORS: describe_descriptor(describer, described, variable); break;
    case SECTION_PUSH_CONSTANTS:
    case SECTION_SHADER_RECORDS: describe_range(describer, described, variable); break;
    case SECTION_INPUTS:
    case SECTION_OUTPUTS: describe_input_or_output(describer, described, variable, section); break;
    case SECTION_CONSTANTS: describe_constant(describer, described, variable); break;
    case SECTION_RESOURCE_HEAP:
    case SECTION_SAMPLER_HEAP: describe_in_heap(describer, draft, variable); break;
    default: describe_plain_uniform(describer, described, variable); break;
    }
    return described;
}

/* What the code names. */
typedef struct Mentions {
    bool *is_used;     /* by Variable.index */
    bool *is_referent; /* by `type_index`; a reference can also be made of an integer */
} Mentions;

static Mentions find_mentions(const Describer *describer, uint32_t variable_count)
{
    Arena *scratch = describer->scratch;
    Mentions mentions = {ARENA_ARRAY(scratch, bool, variable_count),
                         ARENA_ARRAY(scratch, bool, describer->types->entries.count)};
    Walk walk = {.arena = scratch};
    walk_add_unit(&walk, describer->unit);
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        if (expr->kind == EXPR_VARIABLE)
            mentions.is_used[expr->variable->index] = true;
        if (type_kind(expr->type) == KIND_REFERENCE)
            mentions.is_referent[type_index(expr->type)] = true;
    }
    return mentions;
}

static void describe_workgroup(Arena *arena, glspv_interface *interface, const Modes *modes)
{
    for (unsigned axis = 0; axis < COUNT_OF(interface->workgroup_size); axis++) {
        Mode id = (Mode)(MODE_LOCAL_SIZE_X_ID + axis);
        glspv_dimension dimension = {
            .length = modes_value_or(modes, (Mode)(MODE_LOCAL_SIZE_X + axis), 1),
            .constant_id = modes_value_or(modes, id, GLSPV_ABSENT),
            .stride = GLSPV_ABSENT,
            .is_specialized = modes_have(modes, id),
        };
        interface->workgroup_size[axis] = arena_copy(arena, &dimension, sizeof dimension);
    }
}

static WorkgroupMemory measure_memory(const Describer *describer, Storage storage,
                                      const bool *is_used)
{
    WorkgroupMemory memory = {0};
    for (uint32_t i = 0; i < describer->unit->globals.count; i++) {
        const Variable *global = describer->unit->globals.items[i];
        /* EmitMeshTasksEXT uses the payload without naming it. */
        if (global->qualifiers.storage == storage &&
            (is_used[global->index] || storage == STORAGE_TASK_PAYLOAD))
            workgroup_memory_add(&memory, describer->types, global);
    }
    return memory;
}

static void describe_workgroup_memory(const Describer *describer, glspv_interface *interface,
                                      const bool *is_used)
{
    WorkgroupMemory shared = measure_memory(describer, STORAGE_SHARED, is_used);
    WorkgroupMemory payload = measure_memory(describer, STORAGE_TASK_PAYLOAD, is_used);
    interface->shared_memory_size = shared.size;
    interface->is_shared_memory_specialized = shared.is_specialized;
    interface->task_payload_size = payload.size;
    interface->is_task_payload_specialized = payload.is_specialized;
}

static void describe_primitives(glspv_interface *interface, const Modes *modes)
{
    static const char names[][sizeof "triangle_strip"] = {
        [PRIMITIVE_POINTS] = "points",
        [PRIMITIVE_LINES] = "lines",
        [PRIMITIVE_LINE_STRIP] = "line_strip",
        [PRIMITIVE_TRIANGLES] = "triangles",
        [PRIMITIVE_TRIANGLE_STRIP] = "triangle_strip",
    };
    uint32_t primitive = modes_value_or(modes, MODE_OUTPUT_PRIMITIVE, 0);
    interface->output_primitive =
        primitive && primitive < COUNT_OF(names) ? names[primitive] : NULL;
    interface->max_vertices = modes_value_or(modes, MODE_VERTICES, GLSPV_ABSENT);
    interface->max_primitives = modes_value_or(modes, MODE_MAX_PRIMITIVES, GLSPV_ABSENT);
}

static void sort_variables(Describer *describer, VariableList lists[SECTION_NONE],
                           const bool *is_used)
{
    const Unit *unit = describer->unit;
    for (uint32_t i = 0; i < unit->globals.count + unit->builtins.count; i++) {
        bool is_global = i < unit->globals.count;
        const Variable *variable =
            is_global ? unit->globals.items[i] : unit->builtins.items[i - unit->globals.count];
        Section section = section_of(describer->types, variable);
        if (section == SECTION_NONE || (!is_global && variable->is_listed))
            continue;
        const glspv_variable *described =
            describe_variable(describer, variable, section, is_used[variable->index]);
        VECTOR_PUSH(describer->arena, &lists[section], described);
    }
}

glspv_interface *describe_stage(Arena *arena, Arena *scratch, const Compilation *compilation,
                                const Unit *unit, BoundDescriptors *bound)
{
    uint32_t type_count = compilation->types->entries.count;
    Describer describer = {.arena = arena,
                           .scratch = scratch,
                           .types = compilation->types,
                           .unit = unit,
                           .bound = bound,
                           .image_roles = find_image_roles(scratch, compilation, unit),
                           .referent_of = ARENA_ARRAY(scratch, glspv_variable *, type_count)};
    Mentions mentions = find_mentions(&describer, compilation->variable_count);
    VariableList lists[SECTION_NONE] = {{0}};
    sort_variables(&describer, lists, mentions.is_used);
    for (uint32_t i = 0; i < type_count; i++) {
        if (mentions.is_referent[i])
            find_referent(&describer, type_reference_to(i));
    }
    glspv_interface *interface = ARENA_NEW(arena, glspv_interface);
    *interface = (glspv_interface){
        .descriptors = finished_list(lists[SECTION_DESCRIPTORS]),
        .push_constants = finished_list(lists[SECTION_PUSH_CONSTANTS]),
        .shader_records = finished_list(lists[SECTION_SHADER_RECORDS]),
        .uniforms = finished_list(lists[SECTION_UNIFORMS]),
        .inputs = finished_list(lists[SECTION_INPUTS]),
        .outputs = finished_list(lists[SECTION_OUTPUTS]),
        .specialization_constants = finished_list(lists[SECTION_CONSTANTS]),
        .tile_images = finished_list(lists[SECTION_TILE_IMAGES]),
        .resource_heap = finished_list(lists[SECTION_RESOURCE_HEAP]),
        .sampler_heap = finished_list(lists[SECTION_SAMPLER_HEAP]),
        .buffer_types = describe_referents(&describer),
        .max_vertices = GLSPV_ABSENT,
        .max_primitives = GLSPV_ABSENT,
    };
    Stage stage = unit->dialect.stage;
    if (stage == STAGE_COMPUTE || stage == STAGE_TASK || stage == STAGE_MESH) {
        describe_workgroup(arena, interface, &unit->modes);
        describe_workgroup_memory(&describer, interface, mentions.is_used);
    }
    if (stage == STAGE_MESH || stage == STAGE_GEOMETRY)
        describe_primitives(interface, &unit->modes);
    return describer_is_exhausted(&describer) ? NULL : interface;
}
