/* A `glspv_reflection` as the JSON document that docs/reflection.md describes. */
#include "base/json.h"
#include "reflect/reflect.h"

#include <float.h>

enum { DOCUMENT_VERSION = 1 };

static const char stage_names[][24] = {
    [GLSPV_STAGE_VERTEX] = "vertex",
    [GLSPV_STAGE_TESS_CONTROL] = "tessellation_control",
    [GLSPV_STAGE_TESS_EVALUATION] = "tessellation_evaluation",
    [GLSPV_STAGE_GEOMETRY] = "geometry",
    [GLSPV_STAGE_FRAGMENT] = "fragment",
    [GLSPV_STAGE_COMPUTE] = "compute",
    [GLSPV_STAGE_RAY_GENERATION] = "raygen",
    [GLSPV_STAGE_INTERSECTION] = "intersection",
    [GLSPV_STAGE_ANY_HIT] = "any_hit",
    [GLSPV_STAGE_CLOSEST_HIT] = "closest_hit",
    [GLSPV_STAGE_MISS] = "miss",
    [GLSPV_STAGE_CALLABLE] = "callable",
    [GLSPV_STAGE_TASK] = "task",
    [GLSPV_STAGE_MESH] = "mesh",
};

static const char *descriptor_type_name(glspv_descriptor_type type)
{
    switch (type) {
    case GLSPV_DESCRIPTOR_SAMPLER: return "sampler";
    case GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER: return "combined_image_sampler";
    case GLSPV_DESCRIPTOR_SAMPLED_IMAGE: return "sampled_image";
    case GLSPV_DESCRIPTOR_STORAGE_IMAGE: return "storage_image";
    case GLSPV_DESCRIPTOR_UNIFORM_TEXEL_BUFFER: return "uniform_texel_buffer";
    case GLSPV_DESCRIPTOR_STORAGE_TEXEL_BUFFER: return "storage_texel_buffer";
    case GLSPV_DESCRIPTOR_UNIFORM_BUFFER: return "uniform_buffer";
    case GLSPV_DESCRIPTOR_STORAGE_BUFFER: return "storage_buffer";
    case GLSPV_DESCRIPTOR_INPUT_ATTACHMENT: return "input_attachment";
    case GLSPV_DESCRIPTOR_ACCELERATION_STRUCTURE: return "acceleration_structure";
    case GLSPV_DESCRIPTOR_SAMPLE_WEIGHT_IMAGE: return "sample_weight_image";
    case GLSPV_DESCRIPTOR_BLOCK_MATCH_IMAGE: return "block_match_image";
    case GLSPV_DESCRIPTOR_TENSOR: return "tensor";
    case GLSPV_DESCRIPTOR_NONE: break;
    }
    return NULL;
}

/* These three leave out what is absent. */

static void write_number(JsonWriter *json, const char *key, uint64_t value)
{
    if (value != GLSPV_ABSENT)
        json_add_unsigned(json, key, value);
}

static void write_flag(JsonWriter *json, const char *key, bool is_set)
{
    if (is_set)
        json_add_bool(json, key, true);
}

static void write_word(JsonWriter *json, const char *key, const char *word)
{
    if (word)
        json_add_string(json, key, word);
}

static void write_dimensions(JsonWriter *json, const char *key,
                             const glspv_dimension *const *dimensions, size_t count)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        if (dimensions[i]->length)
            json_add_unsigned(json, "length", dimensions[i]->length);
        write_flag(json, "specialized", dimensions[i]->is_specialized);
        write_number(json, "constant_id", dimensions[i]->constant_id);
        write_number(json, "stride", dimensions[i]->stride);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_default(JsonWriter *json, const glspv_variable *constant)
{
    switch (constant->scalar_type) {
    case GLSPV_SCALAR_BOOL: json_add_bool(json, "default", constant->default_value.as_uint); break;
    case GLSPV_SCALAR_INT: json_add_signed(json, "default", constant->default_value.as_int); break;
    case GLSPV_SCALAR_UINT:
        json_add_unsigned(json, "default", constant->default_value.as_uint);
        break;
    default:
        json_add_real(json, "default", constant->default_value.as_float,
                      constant->scalar_bits == 64 ? DBL_DECIMAL_DIG : FLT_DECIMAL_DIG);
        break;
    }
}

static void write_properties(JsonWriter *json, const glspv_variable *variable)
{
    write_number(json, "set", variable->set);
    write_number(json, "binding", variable->binding);
    write_word(json, "descriptor_type", descriptor_type_name(variable->descriptor_type));
    write_number(json, "count", variable->descriptor_count);
    write_number(json, "input_attachment_index", variable->input_attachment_index);
    write_word(json, "format", variable->format);
    write_flag(json, "readonly", variable->is_readonly);
    write_flag(json, "writeonly", variable->is_writeonly);
    write_number(json, "location", variable->location);
    write_number(json, "location_count", variable->location_count);
    write_number(json, "component", variable->component);
    write_number(json, "index", variable->index);
    write_flag(json, "patch", variable->is_patch);
    write_flag(json, "arrayed", variable->is_arrayed);
    write_number(json, "constant_id", variable->constant_id);
    write_number(json, "offset", variable->offset);
    write_number(json, "size", variable->size);
    write_number(json, "alignment", variable->alignment);
    write_number(json, "matrix_stride", variable->matrix_stride);
    if (variable->matrix_stride != GLSPV_ABSENT)
        json_add_bool(json, "row_major", variable->is_row_major);
    if (variable->constant_id != GLSPV_ABSENT)
        write_default(json, variable);
}

typedef struct StageWriter {
    JsonWriter *json;
    glspv_variable_list buffer_types;
    HashIndex buffer_type_index;
} StageWriter;

static uint32_t hash_address(const glspv_variable *variable)
{
    return hash_mix(0, (uint32_t)(uintptr_t)variable);
}

static void write_referent(const StageWriter *writer, const glspv_variable *referent)
{
    HashProbe probe = hash_index_probe(&writer->buffer_type_index, hash_address(referent));
    for (uint32_t entry; (entry = hash_index_next(&writer->buffer_type_index, &probe));) {
        if (writer->buffer_types.items[entry - 1] == referent)
            json_add_unsigned(writer->json, "referent", entry - 1);
    }
}

typedef enum Usage { WITHOUT_USE, WITH_USE } Usage;

static void write_list(const StageWriter *writer, const char *key, glspv_variable_list list,
                       Usage usage)
{
    JsonWriter *json = writer->json;
    json_open(json, key, '[');
    for (size_t i = 0; i < list.count; i++) {
        const glspv_variable *variable = list.items[i];
        json_open(json, NULL, '{');
        json_add_string(json, "name", variable->name);
        json_add_string(json, "type", variable->type_name);
        if (variable->dimension_count)
            write_dimensions(json, "dimensions", variable->dimensions, variable->dimension_count);
        if (usage == WITH_USE)
            json_add_bool(json, "used", variable->is_used);
        write_properties(json, variable);
        if (variable->referent)
            write_referent(writer, variable->referent);
        if (variable->members.count)
            write_list(writer, "members", variable->members, WITHOUT_USE);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_memory(JsonWriter *json, const char *key, uint64_t size, bool is_specialized)
{
    if (size == 0)
        return;
    json_open(json, key, '{');
    json_add_unsigned(json, "size", size);
    if (is_specialized)
        json_add_bool(json, "specialized", true);
    json_close(json, '}');
}

static void write_requirements(JsonWriter *json, const glspv_interface *stage)
{
    write_memory(json, "shared_memory", stage->shared_memory_size,
                 stage->is_shared_memory_specialized);
    write_memory(json, "task_payload", stage->task_payload_size,
                 stage->is_task_payload_specialized);
    if (stage->output_primitive)
        json_add_string(json, "output_primitive", stage->output_primitive);
    if (stage->max_vertices != GLSPV_ABSENT)
        json_add_unsigned(json, "max_vertices", stage->max_vertices);
    if (stage->max_primitives != GLSPV_ABSENT)
        json_add_unsigned(json, "max_primitives", stage->max_primitives);
    if (stage->capability_count == 0)
        return;
    json_open(json, "capabilities", '[');
    for (size_t i = 0; i < stage->capability_count; i++) {
        if (stage->capabilities[i].name)
            json_add_string(json, NULL, stage->capabilities[i].name);
        else
            json_add_unsigned(json, NULL, stage->capabilities[i].value);
    }
    json_close(json, ']');
    json_open(json, "extensions", '[');
    for (size_t i = 0; i < stage->extension_count; i++)
        json_add_string(json, NULL, stage->extensions[i]);
    json_close(json, ']');
}

static void write_stage(JsonWriter *json, Arena *scratch, const glspv_interface *stage)
{
    StageWriter writer = {.json = json, .buffer_types = stage->buffer_types};
    for (uint32_t i = 0; i < stage->buffer_types.count; i++)
        hash_index_insert(scratch, &writer.buffer_type_index,
                          hash_address(stage->buffer_types.items[i]), i + 1);
    json_open(json, NULL, '{');
    json_add_string(json, "stage", stage_names[stage->stage]);
    write_list(&writer, "descriptors", stage->descriptors, WITH_USE);
    write_list(&writer, "push_constants", stage->push_constants, WITH_USE);
    write_list(&writer, "shader_records", stage->shader_records, WITH_USE);
    write_list(&writer, "uniforms", stage->uniforms, WITH_USE);
    write_list(&writer, "inputs", stage->inputs, WITH_USE);
    write_list(&writer, "outputs", stage->outputs, WITH_USE);
    write_list(&writer, "specialization_constants", stage->specialization_constants, WITHOUT_USE);
    write_list(&writer, "tile_images", stage->tile_images, WITH_USE);
    write_list(&writer, "resource_heap", stage->resource_heap, WITH_USE);
    write_list(&writer, "sampler_heap", stage->sampler_heap, WITH_USE);
    write_list(&writer, "buffer_types", stage->buffer_types, WITHOUT_USE);
    if (stage->workgroup_size[0])
        write_dimensions(json, "workgroup_size", stage->workgroup_size,
                         COUNT_OF(stage->workgroup_size));
    write_requirements(json, stage);
    json_close(json, '}');
}

static void write_stage_names(JsonWriter *json, const char *key, uint32_t stages)
{
    json_open(json, key, '[');
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; stage < COUNT_OF(stage_names); stage++) {
        if (stages & glspv_stage_bit(stage))
            json_add_string(json, NULL, stage_names[stage]);
    }
    json_close(json, ']');
}

static void write_binding(JsonWriter *json, const glspv_binding *binding)
{
    json_open(json, NULL, '{');
    json_add_unsigned(json, "set", binding->set);
    json_add_unsigned(json, "binding", binding->binding);
    json_add_string(json, "descriptor_type", descriptor_type_name(binding->descriptor_type));
    json_add_unsigned(json, "count", binding->descriptor_count);
    write_stage_names(json, "stages", binding->stages);
    write_stage_names(json, "used_stages", binding->used_stages);
    json_close(json, '}');
}

void reflect_write_json(Text *out, Arena *scratch, const glspv_reflection *reflection)
{
    JsonWriter json = {.out = out};
    json_open(&json, NULL, '{');
    json_add_unsigned(&json, "version", DOCUMENT_VERSION);
    json_open(&json, "bindings", '[');
    for (size_t i = 0; i < reflection->binding_count; i++)
        write_binding(&json, reflection->bindings[i]);
    json_close(&json, ']');
    json_open(&json, "stages", '[');
    for (size_t i = 0; i < reflection->interface_count; i++)
        write_stage(&json, scratch, reflection->interfaces[i]);
    json_close(&json, ']');
    json_close(&json, '}');
    text_append_char(out, '\n');
}
