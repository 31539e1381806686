/* `glspv_reflect`. The offsets are worked out from the specifications' layout rules. */
#include "check.h"
#include "glspv.h"

static const glspv_reflection *reflect_all(glspv_context *context, const glspv_source *sources,
                                           size_t count, glspv_options options)
{
    const glspv_reflection *reflection = NULL;
    options.size = sizeof options;
    glspv_compile(context, sources, count, &options);
    if (glspv_reflect(context, &reflection) != GLSPV_OK) {
        fputs(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0), stderr);
        exit(EXIT_FAILURE);
    }
    return reflection;
}

static glspv_source source_of(const char *name, const char *text)
{
    return (glspv_source){name, text, strlen(text), GLSPV_STAGE_UNKNOWN};
}

static const glspv_interface *reflect(glspv_context *context, glspv_target target, const char *name,
                                      const char *text)
{
    glspv_source source = source_of(name, text);
    return reflect_all(context, &source, 1, (glspv_options){.target = target})->interfaces[0];
}

/* The path is of names joined by dots. */
static const glspv_variable *find(glspv_variable_list list, const char *path)
{
    size_t length = strcspn(path, ".");
    for (size_t i = 0; i < list.count; i++) {
        const glspv_variable *variable = list.items[i];
        if (strlen(variable->name) == length && strncmp(variable->name, path, length) == 0)
            return path[length] ? find(variable->members, path + length + 1) : variable;
    }
    fprintf(stderr, "there is no '%s'\n", path);
    exit(EXIT_FAILURE);
}

static void test_bindings_over_stages(glspv_context *context)
{
    const glspv_source sources[] = {
        source_of("a.frag", "#version 450\n"
                            "#extension GL_EXT_nonuniform_qualifier : require\n"
                            "layout(set = 1, binding = 0) uniform sampler2D maps[8];\n"
                            "layout(set = 0, binding = 2) uniform Camera { mat4 view; };\n"
                            "layout(set = 2, binding = 0) uniform sampler2D all[];\n"
                            "layout(location = 0) flat in int pick;\n"
                            "void main() { maps[1]; all[pick]; }\n"),
        source_of("a.vert", "#version 450\n"
                            "layout(set = 2, binding = 0) uniform sampler2D few[3];\n"
                            "layout(set = 1, binding = 0) uniform sampler2D heights[2];\n"
                            "layout(set = 0, binding = 2) uniform Camera { mat4 view; };\n"
                            "layout(location = 0) flat out int pick;\n"
                            "void main() { gl_Position = view[0]; }\n"),
    };
    enum { VERTEX = 0x1, FRAGMENT = 0x10, BOTH = VERTEX | FRAGMENT };
    static const glspv_binding expected[] = {
        {0, 2, GLSPV_DESCRIPTOR_UNIFORM_BUFFER, 1, BOTH, VERTEX, NULL},
        {1, 0, GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER, 8, BOTH, FRAGMENT, NULL},
        {2, 0, GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER, 0, BOTH, FRAGMENT, NULL},
    };
    const glspv_reflection *reflection = reflect_all(context, sources, 2, (glspv_options){0});
    CHECK_INT(reflection->interface_count, 2);
    CHECK_INT(reflection->interfaces[1]->stage, GLSPV_STAGE_FRAGMENT);
    CHECK(!reflection->interfaces[1]->workgroup_size[0]);
    CHECK_INT(reflection->binding_count, 3);
    for (size_t i = 0; i < reflection->binding_count && i < 3; i++) {
        const glspv_binding *binding = reflection->bindings[i];
        CHECK_INT(binding->set, expected[i].set);
        CHECK_INT(binding->binding, expected[i].binding);
        CHECK_INT(binding->descriptor_type, expected[i].descriptor_type);
        CHECK_INT(binding->descriptor_count, expected[i].descriptor_count);
        CHECK_INT(binding->stages, expected[i].stages);
        CHECK_INT(binding->used_stages, expected[i].used_stages);
        CHECK(binding->variable->is_used);
    }
}

static void test_unused_declaration_yields_its_binding(glspv_context *context)
{
    glspv_source source = source_of("a.comp", "#version 450\n"
                                              "uniform sampler2D idle;\n"
                                              "buffer Sum { uint sum; };\n"
                                              "void main() { sum++; }\n");
    const glspv_reflection *reflection =
        reflect_all(context, &source, 1, (glspv_options){.flags = GLSPV_AUTO_MAP_BINDINGS});
    CHECK_INT(find(reflection->interfaces[0]->descriptors, "idle")->binding, 0);
    CHECK_INT(reflection->binding_count, 1);
    CHECK_INT(reflection->bindings[0]->descriptor_type, GLSPV_DESCRIPTOR_STORAGE_BUFFER);
}

static void test_image_and_sampler_at_one_binding(glspv_context *context)
{
    const glspv_source sources[] = {
        source_of("a.vert", "#version 450\n"
                            "layout(binding = 2) uniform sampler elsewhere;\n"
                            "void main() { elsewhere; }\n"),
        source_of("a.frag", "#version 450\n"
                            "layout(binding = 1) uniform texture2D pictures[4];\n"
                            "layout(binding = 1) uniform sampler filtering;\n"
                            "layout(binding = 2) uniform texture2D apart;\n"
                            "uniform texture2D numbered;\n"
                            "uniform sampler leftAtZero;\n"
                            "void main() { pictures[0]; filtering; apart; numbered; }\n"),
    };
    const glspv_reflection *reflection =
        reflect_all(context, sources, 2, (glspv_options){.flags = GLSPV_AUTO_MAP_BINDINGS});
    CHECK_INT(reflection->binding_count, 3);
    CHECK_INT(reflection->bindings[0]->descriptor_type, GLSPV_DESCRIPTOR_SAMPLED_IMAGE);
    CHECK_INT(reflection->bindings[1]->descriptor_type, GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER);
    CHECK_INT(reflection->bindings[1]->descriptor_count, 4);
    CHECK_INT(reflection->bindings[2]->descriptor_type, GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER);
    CHECK_INT(find(reflection->interfaces[1]->descriptors, "filtering")->descriptor_type,
              GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER);
}

static void test_images_of_image_processing(glspv_context *context)
{
    const glspv_source source = source_of(
        "a.frag",
        "#version 450\n"
        "#extension GL_QCOM_image_processing : require\n"
        "layout(binding = 0) uniform sampler how;\n"
        "layout(binding = 1) uniform texture2D picture;\n"
        "layout(binding = 2) uniform texture2DArray weights[2];\n"
        "layout(binding = 3) uniform texture2D target;\n"
        "layout(binding = 4) uniform texture2D passed;\n"
        "vec4 match(texture2D model) {\n"
        "    return textureBlockMatchSADQCOM(sampler2D(target, how), uvec2(0),\n"
        "                                    sampler2D(model, how), uvec2(0), uvec2(4));\n"
        "}\n"
        "vec4 relay(texture2D model) { return match(model); }\n"
        "void main() {\n"
        "    textureWeightedQCOM(sampler2D(picture, how), vec2(0), sampler2DArray(weights[1], "
        "how));\n"
        "    relay(passed);\n"
        "}\n");
    static const glspv_descriptor_type expected[] = {
        GLSPV_DESCRIPTOR_SAMPLER, GLSPV_DESCRIPTOR_SAMPLED_IMAGE,
        GLSPV_DESCRIPTOR_SAMPLE_WEIGHT_IMAGE, GLSPV_DESCRIPTOR_BLOCK_MATCH_IMAGE,
        GLSPV_DESCRIPTOR_BLOCK_MATCH_IMAGE};
    const glspv_reflection *reflection =
        reflect_all(context, &source, 1, (glspv_options){.target = GLSPV_TARGET_VULKAN_1_2});
    CHECK_INT(reflection->binding_count, 5);
    for (size_t i = 0; i < reflection->binding_count && i < 5; i++)
        CHECK_INT(reflection->bindings[i]->descriptor_type, expected[i]);
    const char *json = "";
    glspv_format_reflection(context, GLSPV_REFLECTION_JSON, 0, &json);
    CHECK_CONTAINS(json, "\"sample_weight_image\"");
    CHECK_CONTAINS(json, "\"block_match_image\"");
}

static void test_blocks_and_constants(glspv_context *context)
{
    const glspv_interface *stage =
        reflect(context, GLSPV_TARGET_VULKAN_1_0, "a.comp",
                "#version 450\n"
                "layout(local_size_x = 8, local_size_y = 2, local_size_y_id = 4) in;\n"
                "layout(constant_id = 1) const int COUNT = -3;\n"
                "layout(constant_id = 2) const double GAIN = 0.5;\n"
                "struct Joint { float weight; mat2x3 turn; };\n"
                "layout(binding = 0) buffer Rig { int n; Joint joints[2][3]; float rest[]; } rig;\n"
                "layout(push_constant) uniform Push { layout(offset = 8) vec2 at; } push;\n"
                "void main() {}\n");
    const glspv_variable *joints = find(stage->descriptors, "rig.joints");
    CHECK_STRING(joints->type_name, "Joint");
    CHECK(joints->offset == 16 && joints->size == 288 && joints->dimension_count == 2);
    CHECK(joints->dimensions[0]->stride == 144 && joints->dimensions[1]->stride == 48);
    const glspv_variable *turn = find(joints->members, "turn");
    CHECK(turn->offset == 16 && turn->matrix_stride == 16 && !turn->is_row_major);
    CHECK(turn->scalar_type == GLSPV_SCALAR_FLOAT && turn->rows == 3 && turn->columns == 2);
    CHECK(turn->binding == GLSPV_ABSENT && turn->descriptor_type == GLSPV_DESCRIPTOR_NONE);
    CHECK_INT(find(stage->descriptors, "rig")->size, 304);
    CHECK_INT(find(stage->descriptors, "rig.rest")->dimensions[0]->length, 0);
    CHECK_INT(find(stage->push_constants, "push")->offset, 8);
    CHECK_INT(find(stage->push_constants, "push")->size, 8);
    CHECK_INT(find(stage->specialization_constants, "COUNT")->default_value.as_int, -3);
    const glspv_variable *gain = find(stage->specialization_constants, "GAIN");
    CHECK(gain->constant_id == 2 && gain->size == 8 && gain->default_value.as_float == 0.5);
    CHECK_INT(stage->workgroup_size[0]->length, 8);
    CHECK_INT(stage->workgroup_size[0]->constant_id, GLSPV_ABSENT);
    CHECK_INT(stage->workgroup_size[1]->constant_id, 4);
}

static void test_locations(glspv_context *context)
{
    const glspv_interface *stage =
        reflect(context, GLSPV_TARGET_VULKAN_1_0, "a.tesc",
                "#version 450\n"
                "layout(vertices = 3) out;\n"
                "layout(location = 2) in In { mat3 a; dvec4 b; layout(location = 9) int c; } v[];\n"
                "layout(location = 1) patch out uvec2 corners[4];\n"
                "void main() {}\n");
    CHECK(find(stage->inputs, "v")->is_arrayed);
    CHECK_INT(find(stage->inputs, "v.a")->location, 2);
    CHECK_INT(find(stage->inputs, "v.b")->location, 5);
    CHECK_INT(find(stage->inputs, "v.b")->location_count, 2);
    CHECK_INT(find(stage->inputs, "v.c")->location, 9);
    const glspv_variable *corners = find(stage->outputs, "corners");
    CHECK(corners->is_patch && !corners->is_arrayed && corners->location_count == 4);
    CHECK(corners->scalar_type == GLSPV_SCALAR_UINT && corners->scalar_bits == 32);
}

static void test_opengl_uniforms(glspv_context *context)
{
    const glspv_interface *stage =
        reflect(context, GLSPV_TARGET_OPENGL, "a.frag",
                "#version 450\n"
                "struct Lamp { mat4 place; float fade[3]; sampler2D cookie; };\n"
                "layout(location = 4) uniform Lamp lamps[2];\n"
                "layout(binding = 0, offset = 8) uniform atomic_uint hits;\n"
                "void main() { lamps[1].fade[0]; }\n");
    CHECK(find(stage->uniforms, "lamps")->is_used);
    CHECK_INT(find(stage->uniforms, "lamps")->location_count, 10);
    CHECK_INT(find(stage->uniforms, "lamps.fade")->location, 5);
    CHECK_INT(find(stage->uniforms, "lamps.cookie")->location, 8);
    CHECK_INT(find(stage->uniforms, "lamps.cookie")->descriptor_type,
              GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER);
    CHECK_INT(find(stage->uniforms, "hits")->binding, 0);
    CHECK_INT(find(stage->uniforms, "hits")->offset, 8);
}

static void test_buffer_references(glspv_context *context)
{
    const glspv_interface *stage = reflect(
        context, GLSPV_TARGET_VULKAN_1_2, "a.comp",
        "#version 460\n"
        "#extension GL_EXT_buffer_reference_uvec2 : require\n"
        "#extension GL_EXT_buffer_reference : require\n"
        "#extension GL_EXT_scalar_block_layout : require\n"
        "layout(buffer_reference) buffer Tree;\n"
        "layout(buffer_reference, buffer_reference_align = 8) buffer Leaf { int n; Tree up; };\n"
        "layout(buffer_reference, std140) buffer Tree { float sizes[2]; Leaf leaves[2]; };\n"
        "layout(buffer_reference, scalar) readonly buffer Points { vec3 points[]; };\n"
        "layout(buffer_reference) buffer Never { int never; };\n"
        "layout(push_constant) uniform Push { Tree root; uvec2 address; } push;\n"
        "void main() { Points(push.address).points[0]; }\n");
    CHECK_INT(stage->buffer_types.count, 3);
    const glspv_variable *tree = find(stage->push_constants, "push.root")->referent;
    CHECK(tree->size == 64 && tree->alignment == 16 && find(tree->members, "leaves")->offset == 32);
    const glspv_variable *leaf = find(tree->members, "leaves")->referent;
    CHECK(leaf->alignment == 8 && find(leaf->members, "up")->referent == tree);
    const glspv_variable *points = stage->buffer_types.items[1];
    CHECK_STRING(points->type_name, "Points");
    CHECK(points->is_readonly && find(points->members, "points")->dimensions[0]->stride == 12);
}

static void test_heaps(glspv_context *context)
{
    const glspv_interface *stage =
        reflect(context, GLSPV_TARGET_VULKAN_1_2, "a.comp",
                "#version 460\n"
                "#extension GL_EXT_descriptor_heap : require\n"
                "#extension GL_EXT_structured_descriptor_heap : require\n"
                "layout(push_constant) uniform Push { uint shift; };\n"
                "layout(descriptor_heap, descriptor_stride = 64) uniform texture2D pictures[];\n"
                "layout(descriptor_heap, heap_offset = shift) uniform sampler samplers[];\n"
                "layout(descriptor_heap) buffer Cells { int n; vec4 cell; } cells[];\n"
                "layout(buffer_type) uniform Settings { uint unused; vec2 level; };\n"
                "layout(heap_offset = 256) resourceheap Table {\n"
                "    vec3 tint; layout(descriptor_size = 32) texture2D maps[2]; uint after;\n"
                "    Settings settings; uint lost; layout(offset = 512) uint found;\n"
                "} table;\n"
                "resourceheap Plain { uint first; vec3 second; } plain;\n"
                "void main() { table.settings.level; }\n");
    glspv_variable_list heap = stage->resource_heap;
    CHECK(stage->descriptors.count == 0 && heap.count == 4 && stage->sampler_heap.count == 1);
    CHECK(find(heap, "pictures")->offset == 0 && find(heap, "pictures")->descriptor_count == 0);
    CHECK_INT(find(heap, "pictures")->dimensions[0]->stride, 64);
    CHECK_INT(find(stage->sampler_heap, "samplers")->offset, GLSPV_ABSENT);
    CHECK_INT(find(stage->sampler_heap, "samplers")->dimensions[0]->stride, GLSPV_ABSENT);
    CHECK_INT(find(heap, "cells")->descriptor_type, GLSPV_DESCRIPTOR_STORAGE_BUFFER);
    CHECK(find(heap, "cells")->size == 32 && find(heap, "cells.cell")->offset == 16);
    CHECK(find(heap, "table")->offset == 256 && find(heap, "table")->is_used);
    CHECK(find(heap, "table.maps")->offset == 32 && find(heap, "table.maps")->size == 64);
    CHECK_INT(find(heap, "table.after")->offset, 96);
    CHECK_INT(find(heap, "table.lost")->offset, GLSPV_ABSENT);
    CHECK_INT(find(heap, "table.found")->offset, 512);
    const glspv_variable *settings = find(heap, "table.settings");
    CHECK_INT(settings->descriptor_type, GLSPV_DESCRIPTOR_UNIFORM_BUFFER);
    CHECK_INT(find(settings->referent->members, "level")->offset, 8);
    CHECK(find(heap, "plain")->size == 16 && find(heap, "plain.second")->offset == 4);
}

static void test_tile_images(glspv_context *context)
{
    const glspv_interface *stage =
        reflect(context, GLSPV_TARGET_VULKAN_1_3, "a.frag",
                "#version 460\n"
                "#extension GL_EXT_shader_tile_image : require\n"
                "layout(location = 1) tileImageEXT iattachmentEXT counts;\n"
                "void main() { colorAttachmentReadEXT(counts); }\n");
    const glspv_variable *counts = find(stage->tile_images, "counts");
    CHECK(counts->location == 1 && counts->is_used && counts->scalar_type == GLSPV_SCALAR_INT);
}

static void test_limits(glspv_context *context)
{
    const char *text = NULL;
    reflect(context, GLSPV_TARGET_VULKAN_1_0, "a.comp",
            "#version 450\nstruct Cell { int n; };\n"
            "layout(binding = 0) buffer Grid { int k; Cell cells[10000][10000]; };\n"
            "void main() { cells[k][k].n++; }\n");
    CHECK_INT(glspv_format_reflection(context, GLSPV_REFLECTION_GLSLANG,
                                      GLSPV_REFLECT_ALL_BLOCK_VARIABLES, &text),
              GLSPV_LIMIT_EXCEEDED);
    CHECK_STRING(text, "");

    /* 9 * 8^5 leaves, in two blocks that are each within the compiler's own limit. */
    glspv_source source =
        source_of("a.comp", "#version 450\n#define EIGHT a, b, c, d, e, f, g, h\n"
                            "struct A { int EIGHT; }; struct B { A EIGHT; };\n"
                            "struct C { B EIGHT; }; struct D { C EIGHT; };\n"
                            "struct E { D EIGHT; };\n"
                            "layout(binding = 0) buffer Oak { E a, b, c, d, e; };\n"
                            "layout(binding = 1) buffer Elm { E f, g, h, i; };\n"
                            "void main() {}\n");
    const glspv_reflection *reflection = NULL;
    CHECK_INT(glspv_compile(context, &source, 1, NULL), GLSPV_OK);
    CHECK_INT(glspv_reflect(context, &reflection), GLSPV_LIMIT_EXCEEDED);
    CHECK(!reflection);
}

static void test_needs_modules(glspv_context *context)
{
    glspv_source source = source_of("a.vert", "#version 450\nvoid main() {}\n");
    const glspv_reflection *reflection = reflect_all(context, &source, 1, (glspv_options){0});
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.target = GLSPV_TARGET_NONE;
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_OK);
    CHECK_INT(glspv_reflect(context, &reflection), GLSPV_INVALID_ARGUMENT);
    CHECK(!reflection);
    CHECK_INT(glspv_reflect(context, NULL), GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_reflect(NULL, &reflection), GLSPV_INVALID_ARGUMENT);
}

static void test_what_a_pipeline_needs(glspv_context *context)
{
    const glspv_interface *compute =
        reflect(context, GLSPV_TARGET_VULKAN_1_2, "a.comp",
                "#version 450\n#extension GL_EXT_shader_atomic_float : require\n"
                "layout(local_size_x_id = 3) in;\n"
                "shared float first; shared vec3 rows[4]; shared bool last; shared int idle[99];\n"
                "void main() { atomicAdd(first, rows[0].x); last = true; }\n");
    CHECK_INT(compute->shared_memory_size, 16 + 4 * 16 + 4);
    CHECK(!compute->is_shared_memory_specialized);
    CHECK_INT(compute->workgroup_size[0]->constant_id, 3);
    CHECK_INT(compute->max_vertices, GLSPV_ABSENT);
    CHECK_INT(compute->capability_count, 2);
    CHECK_STRING(compute->capabilities[1].name, "AtomicFloat32AddEXT");
    CHECK_INT(compute->capabilities[1].value, 6033);
    CHECK_INT(compute->extension_count, 1);
    CHECK_STRING(compute->extensions[0], "SPV_EXT_shader_atomic_float_add");

    const glspv_interface *blocks =
        reflect(context, GLSPV_TARGET_VULKAN_1_2, "a.comp",
                "#version 450\n#extension GL_EXT_shared_memory_block : require\n"
                "shared Wide { vec4 v; float f; }; shared Narrow { int n; };\n"
                "void main() { f = n; }\n");
    CHECK_INT(blocks->shared_memory_size, 20);

    const glspv_interface *mesh =
        reflect(context, GLSPV_TARGET_VULKAN_1_2, "a.mesh",
                "#version 450\n#extension GL_EXT_mesh_shader : require\n"
                "layout(triangles, max_vertices = 64, max_primitives = 126) out;\n"
                "layout(constant_id = 0) const int count = 8;\n"
                "taskPayloadSharedEXT uint picks[32]; shared uint tally[count];\n"
                "void main() { tally[0] = picks[0]; }\n");
    CHECK_STRING(mesh->output_primitive, "triangles");
    CHECK_INT(mesh->max_vertices, 64);
    CHECK_INT(mesh->max_primitives, 126);
    CHECK_INT(mesh->task_payload_size, 128);
    CHECK_INT(mesh->shared_memory_size, 32);
    CHECK(mesh->is_shared_memory_specialized && !mesh->is_task_payload_specialized);
}

int main(void)
{
    glspv_context *context = glspv_context_create(NULL);
    test_bindings_over_stages(context);
    test_unused_declaration_yields_its_binding(context);
    test_image_and_sampler_at_one_binding(context);
    test_images_of_image_processing(context);
    test_blocks_and_constants(context);
    test_locations(context);
    test_opengl_uniforms(context);
    test_buffer_references(context);
    test_heaps(context);
    test_tile_images(context);
    test_what_a_pipeline_needs(context);
    test_limits(context);
    test_needs_modules(context);
    glspv_context_destroy(context);
    return check_summary();
}
