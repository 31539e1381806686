/* The JSON document, as docs/reflection.md describes it. */
#include "lang/layout_ids.h"
#include "reflect/json_writer.h"
#include "reflect/placement.h"
#include "reflect/reflect.h"
#include "reflect/uses.h"
#include "types/spelling.h"

#include <float.h>

enum { DOCUMENT_VERSION = 1 };

static const char stage_names[STAGE_COUNT][24] = {
    [STAGE_VERTEX] = "vertex",
    [STAGE_TESS_CONTROL] = "tessellation_control",
    [STAGE_TESS_EVALUATION] = "tessellation_evaluation",
    [STAGE_GEOMETRY] = "geometry",
    [STAGE_FRAGMENT] = "fragment",
    [STAGE_COMPUTE] = "compute",
    [STAGE_RAY_GENERATION] = "raygen",
    [STAGE_INTERSECTION] = "intersection",
    [STAGE_ANY_HIT] = "any_hit",
    [STAGE_CLOSEST_HIT] = "closest_hit",
    [STAGE_MISS] = "miss",
    [STAGE_CALLABLE] = "callable",
    [STAGE_TASK] = "task",
    [STAGE_MESH] = "mesh",
};

typedef struct Document {
    JsonWriter *json;
    const TypeTable *types;
    const Unit *unit;
    VECTOR(const Variable *) variables;
    const bool *is_used; /* by variable index */
} Document;

typedef enum Section {
    SECTION_DESCRIPTORS,
    SECTION_PUSH_CONSTANTS,
    SECTION_SHADER_RECORDS,
    SECTION_UNIFORMS,
    SECTION_INPUTS,
    SECTION_OUTPUTS,
    SECTION_CONSTANTS,
    SECTION_NONE
} Section;

static const char *image_descriptor_type(TypeId type)
{
    bool is_buffer = image_dim(type) == DIM_BUFFER;
    switch (image_class(type)) {
    case IMAGE_COMBINED: return is_buffer ? "uniform_texel_buffer" : "combined_image_sampler";
    case IMAGE_TEXTURE: return is_buffer ? "uniform_texel_buffer" : "sampled_image";
    case IMAGE_STORAGE: return is_buffer ? "storage_texel_buffer" : "storage_image";
    case IMAGE_SAMPLER: return "sampler";
    case IMAGE_SUBPASS: return "input_attachment";
    default: return NULL;
    }
}

/* The name of a VkDescriptorType, or NULL. */
static const char *descriptor_type(const TypeTable *types, const Variable *variable)
{
    TypeId type = type_without_arrays(types, variable->type);
    if (type_is_block(types, type))
        return variable->qualifiers.storage == STORAGE_BUFFER ? "storage_buffer" : "uniform_buffer";
    if (type_kind(type) == KIND_IMAGE)
        return image_descriptor_type(type);
    if (type == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE))
        return "acceleration_structure";
    return type_is_family(types, type, FAMILY_TENSOR) ? "tensor" : NULL;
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
    if (is_builtin || qualifiers_have(qualifiers, QUALIFIERS_HEAP | QUALIFIER_PER_TASK))
        return SECTION_NONE;
    if (qualifiers->storage == STORAGE_IN || qualifiers->storage == STORAGE_OUT)
        return qualifiers->storage == STORAGE_IN ? SECTION_INPUTS : SECTION_OUTPUTS;
    if (!variable_is_resource(variable))
        return SECTION_NONE;
    if (qualifiers_have(qualifiers, QUALIFIER_PUSH_CONSTANT))
        return SECTION_PUSH_CONSTANTS;
    if (qualifiers_have(qualifiers, QUALIFIER_SHADER_RECORD))
        return SECTION_SHADER_RECORDS;
    return descriptor_type(types, variable) ? SECTION_DESCRIPTORS : SECTION_UNIFORMS;
}

static void write_layout_value(const Document *document, const char *key, const Layout *layout,
                               LayoutValue which)
{
    if (layout_has(layout, which))
        json_unsigned(document->json, key, layout->values[which]);
}

static void write_flag(const Document *document, const char *key, bool is_set)
{
    if (is_set)
        json_bool(document->json, key, true);
}

/* Opens the object of a variable or member. */
static void open_declaration(const Document *document, const Name *name, TypeId type)
{
    JsonWriter *json = document->json;
    const TypeTable *types = document->types;
    json_open(json, NULL, '{');
    json_string(json, "name", name ? name->text : "");
    json_string(json, "type", type_spelling(types, type_without_arrays(types, type)));
    if (!type_is_array(type))
        return;
    json_open(json, "dimensions", '[');
    for (; type_is_array(type); type = type_element(types, type)) {
        ArraySize size = type_array_info(types, type)->size;
        json_open(json, NULL, '{');
        if (size.sizing != SIZE_RUNTIME)
            json_unsigned(json, "length", size.length);
        write_flag(document, "specialized", size.sizing == SIZE_SPECIALIZED);
        if (size.specialization && size.specialization->kind == EXPR_VARIABLE)
            write_layout_value(document, "constant_id",
                               &size.specialization->variable->qualifiers.layout,
                               LAYOUT_CONSTANT_ID);
        json_close(json, '}');
    }
    json_close(json, ']');
}

/* An array of unknown length adds nothing. */
static uint64_t fixed_size(const TypeTable *types, Part part)
{
    bool is_empty = type_is_array(part.type) && declared_length(types, part.type) == 0;
    return is_empty ? 0 : part_layout(types, part).size;
}

static void write_strides(const Document *document, Part part)
{
    if (type_is_array(part.type)) {
        json_open(document->json, "array_strides", '[');
        for (; type_is_array(part.type); part = part_element(document->types, part, 0))
            json_unsigned(document->json, NULL, part_layout(document->types, part).stride);
        json_close(document->json, ']');
    }
    if (type_is_matrix(part.type)) {
        json_unsigned(document->json, "matrix_stride", part_layout(document->types, part).stride);
        json_bool(document->json, "row_major", part.row_major);
    }
}

/* Of a struct, or of an array's first one. */
static void write_members_in_memory(const Document *document, Part whole)
{
    JsonWriter *json = document->json;
    const StructType *info = struct_within(document->types, whole.type);
    uint64_t end = 0;
    whole.offset = 0;
    json_open(json, "members", '[');
    for (uint32_t i = 0; i < info->member_count; i++) {
        Part part = part_next_member(document->types, whole, &info->members[i], &end);
        open_declaration(document, info->members[i].name, part.type);
        json_unsigned(json, "offset", part.offset);
        json_unsigned(json, "size", fixed_size(document->types, part));
        write_strides(document, part);
        if (struct_within(document->types, part.type))
            write_members_in_memory(document, part);
        json_close(json, '}');
    }
    json_close(json, ']');
}

typedef struct Extent {
    uint64_t start, end;
} Extent;

/* The bytes that a block's members span. */
static Extent extent_of(const TypeTable *types, const Variable *block)
{
    const StructType *info = struct_within(types, block->type);
    Extent extent = {0};
    uint64_t next = 0;
    for (uint32_t i = 0; i < info->member_count; i++) {
        Part part = part_next_member(types, part_of_variable(block), &info->members[i], &next);
        uint64_t end = part.offset + fixed_size(types, part);
        if (i == 0 || part.offset < extent.start)
            extent.start = part.offset;
        if (end > extent.end)
            extent.end = end;
    }
    return extent;
}

/* A block is read-only or write-only if all its members are. */
static uint64_t access_qualifiers(const TypeTable *types, const Variable *variable)
{
    const StructType *block = struct_within(types, variable->type);
    uint64_t common = block ? QUALIFIERS_MEMORY : 0;
    for (uint32_t i = 0; block && i < block->member_count; i++)
        common &= block->members[i].qualifiers.flags;
    return variable->qualifiers.flags | common;
}

static void write_descriptor(const Document *document, const Variable *variable)
{
    JsonWriter *json = document->json;
    const TypeTable *types = document->types;
    const Layout *layout = &variable->qualifiers.layout;
    json_unsigned(json, "set", layout->values[LAYOUT_SET]);
    json_unsigned(json, "binding", layout->values[LAYOUT_BINDING]);
    json_string(json, "descriptor_type", descriptor_type(types, variable));
    json_unsigned(json, "count", total_length(types, variable->type));
    write_layout_value(document, "location", layout, LAYOUT_LOCATION);
    write_layout_value(document, "input_attachment_index", layout, LAYOUT_INPUT_ATTACHMENT);
    if (layout->format != FORMAT_NONE)
        json_string(json, "format", image_format_spelling((ImageFormat)layout->format));
    write_flag(document, "readonly", access_qualifiers(types, variable) & QUALIFIER_READONLY);
    write_flag(document, "writeonly", access_qualifiers(types, variable) & QUALIFIER_WRITEONLY);
    if (type_is_block(types, variable->type)) {
        json_unsigned(json, "size", extent_of(types, variable).end);
        write_members_in_memory(document, part_of_variable(variable));
    }
}

/* Vulkan takes a range of push constants in whole words. */
static void write_range(const Document *document, const Variable *variable)
{
    enum { WORD = 4 };
    Extent extent = extent_of(document->types, variable);
    uint64_t start = extent.start - extent.start % WORD;
    json_unsigned(document->json, "offset", start);
    json_unsigned(document->json, "size", layout_round_up(extent.end, WORD) - start);
    write_members_in_memory(document, part_of_variable(variable));
}

static void write_plain_uniform(const Document *document, const Variable *variable)
{
    const Layout *layout = &variable->qualifiers.layout;
    write_layout_value(document, "location", layout, LAYOUT_LOCATION);
    write_layout_value(document, "set", layout, LAYOUT_SET);
    write_layout_value(document, "binding", layout, LAYOUT_BINDING);
    write_layout_value(document, "offset", layout, LAYOUT_OFFSET);
}

static void write_io_qualifiers(const Document *document, const Qualifiers *qualifiers)
{
    write_layout_value(document, "location", &qualifiers->layout, LAYOUT_LOCATION);
    write_layout_value(document, "component", &qualifiers->layout, LAYOUT_COMPONENT);
    write_layout_value(document, "index", &qualifiers->layout, LAYOUT_INDEX);
    write_flag(document, "patch", qualifiers_have(qualifiers, QUALIFIER_PATCH));
}

static void write_io_members(const Document *document, TypeId type)
{
    const StructType *info = struct_within(document->types, type);
    if (!info)
        return;
    json_open(document->json, "members", '[');
    for (uint32_t i = 0; i < info->member_count; i++) {
        open_declaration(document, info->members[i].name, info->members[i].type);
        write_io_qualifiers(document, &info->members[i].qualifiers);
        write_io_members(document, info->members[i].type);
        json_close(document->json, '}');
    }
    json_close(document->json, ']');
}

static void write_input_or_output(const Document *document, const Variable *variable)
{
    write_io_qualifiers(document, &variable->qualifiers);
    write_flag(document, "arrayed",
               qualifiers_are_arrayed_io(&variable->qualifiers, document->unit->dialect.stage));
    write_io_members(document, variable->type);
}

static void write_constant(const Document *document, const Variable *variable)
{
    JsonWriter *json = document->json;
    ScalarKind scalar = type_scalar(variable->type);
    Scalar value = *variable->value;
    write_layout_value(document, "constant_id", &variable->qualifiers.layout, LAYOUT_CONSTANT_ID);
    json_unsigned(json, "size", part_layout(document->types, part_of_variable(variable)).size);
    switch (scalar_class(scalar)) {
    case CLASS_BOOL: json_bool(json, "default", value.u != 0); break;
    case CLASS_SIGNED: json_signed(json, "default", value.i); break;
    case CLASS_UNSIGNED: json_unsigned(json, "default", value.u); break;
    case CLASS_FLOAT:
        json_real(json, "default", value.f,
                  scalar == SCALAR_DOUBLE ? DBL_DECIMAL_DIG : FLT_DECIMAL_DIG);
        break;
    }
}

static void write_section(const Document *document, Section section)
{
    static const struct {
        const char *key;
        void (*write)(const Document *document, const Variable *variable);
    } sections[SECTION_NONE] = {
        [SECTION_DESCRIPTORS] = {"descriptors", write_descriptor},
        [SECTION_PUSH_CONSTANTS] = {"push_constants", write_range},
        [SECTION_SHADER_RECORDS] = {"shader_records", write_range},
        [SECTION_UNIFORMS] = {"uniforms", write_plain_uniform},
        [SECTION_INPUTS] = {"inputs", write_input_or_output},
        [SECTION_OUTPUTS] = {"outputs", write_input_or_output},
        [SECTION_CONSTANTS] = {"specialization_constants", write_constant},
    };
    json_open(document->json, sections[section].key, '[');
    for (uint32_t i = 0; i < document->variables.count; i++) {
        const Variable *variable = document->variables.items[i];
        if (section_of(document->types, variable) != section)
            continue;
        open_declaration(document, variable->name, variable->type);
        if (section != SECTION_CONSTANTS)
            json_bool(document->json, "used", document->is_used[variable->index]);
        sections[section].write(document, variable);
        json_close(document->json, '}');
    }
    json_close(document->json, ']');
}

static void write_workgroup_size(JsonWriter *json, const Modes *modes)
{
    json_open(json, "workgroup_size", '[');
    for (unsigned axis = 0; axis < 3; axis++) {
        Mode id = (Mode)(MODE_LOCAL_SIZE_X_ID + axis);
        json_open(json, NULL, '{');
        json_unsigned(json, "length", modes_value_or(modes, (Mode)(MODE_LOCAL_SIZE_X + axis), 1));
        if (modes_have(modes, id)) {
            json_bool(json, "specialized", true);
            json_unsigned(json, "constant_id", modes->values[id]);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_stage(JsonWriter *json, Arena *scratch, const Compilation *compilation,
                        const Unit *unit)
{
    bool *is_used = ARENA_ARRAY(scratch, bool, compilation->variable_count);
    Uses uses = reflect_find_uses(scratch, compilation, unit);
    for (uint32_t i = 0; i < uses.count; i++)
        is_used[uses.items[i].variable->index] = true;
    Document document = {
        .json = json, .types = compilation->types, .unit = unit, .is_used = is_used};
    for (uint32_t i = 0; i < unit->globals.count; i++)
        VECTOR_PUSH(scratch, &document.variables, unit->globals.items[i]);
    for (uint32_t i = 0; i < unit->builtins.count; i++) {
        if (!unit->builtins.items[i]->is_listed)
            VECTOR_PUSH(scratch, &document.variables, unit->builtins.items[i]);
    }
    Stage stage = unit->dialect.stage;

    json_open(json, NULL, '{');
    json_string(json, "stage", stage_names[stage]);
    for (unsigned section = 0; section < SECTION_NONE; section++)
        write_section(&document, (Section)section);
    if (stage == STAGE_COMPUTE || stage == STAGE_TASK || stage == STAGE_MESH)
        write_workgroup_size(json, &unit->modes);
    json_close(json, '}');
}

void reflect_write_json(Text *out, Arena *scratch, const Program *program)
{
    JsonWriter json = {.out = out};
    json_open(&json, NULL, '{');
    json_unsigned(&json, "version", DOCUMENT_VERSION);
    json_open(&json, "stages", '[');
    for (uint32_t i = 0; i < program->stage_count; i++)
        write_stage(&json, scratch, program->compilation, program->stages[i]);
    json_close(&json, ']');
    json_close(&json, '}');
    text_append_char(out, '\n');
}
