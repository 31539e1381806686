/* The JSON document must say what the module's own decorations say. */
#include "check.h"
#include "glspv.h"
#include "spirv/grammar/enums.h"

#include <stdlib.h>

/* Every name is unique, and each block has an instance name. */
static const char fragment_shader[] =
    "#version 460\n"
    "#extension GL_EXT_scalar_block_layout : require\n"
    "#extension GL_EXT_nonuniform_qualifier : require\n"
    "layout(constant_id = 7) const int LIGHTS = 3;\n"
    "layout(constant_id = 2) const float GAIN = -1.5;\n"
    "struct Light { vec3 position; float range[2]; mat2x3 basis; };\n"
    "layout(set = 1, binding = 4) uniform Scene {\n"
    "    float time; layout(row_major) mat4x2 view; layout(align = 64) vec2 jitter;\n"
    "    Light lights[LIGHTS];\n"
    "} scene;\n"
    "layout(set = 2, binding = 1, scalar) readonly buffer Mesh {\n"
    "    float scale; vec3 grid[2][3]; dvec2 points[];\n"
    "} meshes[4];\n"
    "layout(push_constant) uniform Push {\n"
    "    layout(offset = 32) mat3 turn; layout(offset = 16) int pick;\n"
    "} push;\n"
    "layout(set = 3, binding = 0) uniform texture2D pictures[];\n"
    "layout(set = 1) uniform sampler smooth_sampler;\n"
    "layout(binding = 5, r32ui) writeonly uniform uimageBuffer counts;\n"
    "layout(binding = 6, input_attachment_index = 2) uniform subpassInput earlier;\n"
    "layout(location = 3, component = 2) in vec2 uv;\n"
    "in Varyings { layout(location = 5) vec4 tint; layout(location = 8) float fog; } varyings;\n"
    "layout(location = 0, index = 1) out vec4 color;\n"
    "void main() {\n"
    "    color = texture(sampler2D(pictures[push.pick], smooth_sampler), uv) * gl_FragCoord;\n"
    "    if (false) color.x = scene.time;\n"
    "}\n";

static const char *reflect(glspv_context *context, const char *name, const char *text)
{
    glspv_source source = {name, text, strlen(text), GLSPV_STAGE_UNKNOWN};
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.flags = GLSPV_AUTO_MAP_BINDINGS;
    CHECK_INT(glspv_compile(context, &source, 1, &options), GLSPV_OK);
    const char *json = NULL;
    CHECK_INT(glspv_format_reflection(context, GLSPV_REFLECTION_JSON, 0, &json), GLSPV_OK);
    return json;
}

static const char *after(const char *text, const char *format, const char *word)
{
    char wanted[128];
    snprintf(wanted, sizeof wanted, format, word);
    const char *found = text ? strstr(text, wanted) : NULL;
    return found ? found + strlen(wanted) : NULL;
}

/* The first number or word that follows a key of the named object; empty if there is none. */
static const char *field(const char *json, const char *name, const char *key)
{
    static char value[64];
    const char *object = after(json, "\"name\": \"%s\"", name);
    const char *found = after(object, "\"%s\":", key);
    const char *next_object = after(object, "\"%s\":", "name");
    value[0] = '\0';
    if (found && (!next_object || found < next_object)) {
        found += strspn(found, " \n[\"");
        snprintf(value, sizeof value, "%.*s", (int)strcspn(found, ",\n\""), found);
    }
    return value;
}

static const uint32_t *next_instruction(const glspv_module *module, const uint32_t *last, SpvOp op)
{
    enum { HEADER_WORDS = 5 };
    const uint32_t *next =
        last ? last + (*last >> SpvWordCountShift) : module->words + HEADER_WORDS;
    for (; next < module->words + module->word_count; next += *next >> SpvWordCountShift) {
        if ((*next & UINT16_MAX) == (uint32_t)op)
            return next;
    }
    return NULL;
}

/* `target` is an id, and then for OpMemberName a member. */
static const char *name_of(const glspv_module *module, SpvOp op, const uint32_t *target)
{
    static char name[64];
    size_t count = op == SpvOpMemberName ? 2 : 1, length = 0;
    for (const uint32_t *at = NULL; (at = next_instruction(module, at, op));) {
        if (memcmp(at + 1, target, count * sizeof *target) != 0)
            continue;
        while ((name[length] = (char)(at[1 + count + length / 4] >> length % 4 * 8)))
            length++;
        return name;
    }
    return "";
}

static const char *key_of(uint32_t decoration)
{
    switch (decoration) {
    case SpvDecorationDescriptorSet: return "set";
    case SpvDecorationBinding: return "binding";
    case SpvDecorationLocation: return "location";
    case SpvDecorationComponent: return "component";
    case SpvDecorationIndex: return "index";
    case SpvDecorationInputAttachmentIndex: return "input_attachment_index";
    case SpvDecorationSpecId: return "constant_id";
    case SpvDecorationOffset: return "offset";
    case SpvDecorationMatrixStride: return "matrix_stride";
    default: return NULL;
    }
}

/* Returns how many it has compared. */
static int check_decorations(const glspv_module *module, const char *json, SpvOp op)
{
    bool of_members = op == SpvOpMemberDecorate;
    int count = 0;
    for (const uint32_t *at = NULL; (at = next_instruction(module, at, op));) {
        const uint32_t *decoration = at + (of_members ? 3 : 2);
        const char *key = key_of(decoration[0]);
        if (!key)
            continue;
        char expected[16];
        snprintf(expected, sizeof expected, "%u", (unsigned)decoration[1]);
        const char *name = name_of(module, of_members ? SpvOpMemberName : SpvOpName, at + 1);
        CHECK_STRING(field(json, name, key), expected);
        count++;
    }
    return count;
}

static int check_array_strides(const glspv_module *module, const char *json)
{
    int count = 0;
    for (const uint32_t *type = NULL; (type = next_instruction(module, type, SpvOpTypeStruct));) {
        for (const uint32_t *at = NULL; (at = next_instruction(module, at, SpvOpDecorate));) {
            for (uint32_t member = 0; member + 2 < *type >> SpvWordCountShift; member++) {
                if (at[2] != SpvDecorationArrayStride || at[1] != type[2 + member])
                    continue;
                const char *name = name_of(module, SpvOpMemberName, (uint32_t[]){type[1], member});
                CHECK_INT(strtol(field(json, name, "stride"), NULL, 10), at[3]);
                count++;
            }
        }
    }
    return count;
}

static void test_against_module(glspv_context *context)
{
    const char *json = reflect(context, "test.frag", fragment_shader);
    const glspv_module *module = glspv_get_module(context, 0);
    if (!module)
        return;
    CHECK_INT(check_decorations(module, json, SpvOpDecorate), 19);
    CHECK_INT(check_decorations(module, json, SpvOpMemberDecorate), 17);
    CHECK_INT(check_array_strides(module, json), 4);
}

static void test_pipeline_layout(glspv_context *context)
{
    static const char *const expected[][3] = {
        {"scene", "descriptor_type", "uniform_buffer"},
        {"scene", "used", "true"},
        {"meshes", "descriptor_type", "storage_buffer"},
        {"meshes", "count", "4"},
        {"meshes", "used", "false"},
        {"meshes", "readonly", "true"},
        {"meshes", "size", "80"},
        {"pictures", "descriptor_type", "sampled_image"},
        {"pictures", "count", "0"},
        {"smooth_sampler", "descriptor_type", "sampler"},
        {"counts", "descriptor_type", "storage_texel_buffer"},
        {"counts", "format", "r32ui"},
        {"earlier", "descriptor_type", "input_attachment"},
        {"push", "offset", "16"},
        {"push", "size", "64"},
        {"view", "row_major", "true"},
        {"lights", "constant_id", "7"},
        {"LIGHTS", "default", "3"},
        {"GAIN", "default", "-1.5"},
        {"gl_FragCoord", "type", ""},
    };
    const char *json = reflect(context, "test.frag", fragment_shader);
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        CHECK_STRING(field(json, expected[i][0], expected[i][1]), expected[i][2]);
}

static void test_located_builtin(glspv_context *context)
{
    const char *json =
        reflect(context, "test.frag", "#version 140\nvoid main() { gl_FragColor = vec4(1); }\n");
    CHECK_STRING(field(json, "gl_FragColor", "location"), "0");
}

static void test_whole_document(glspv_context *context)
{
    const char *json = reflect(context, "test.vert",
                               "#version 450\n"
                               "#extension GL_EXT_buffer_reference : require\n"
                               "layout(buffer_reference) buffer Node { Node next; };\n"
                               "layout(binding = 3) uniform List { Node head; };\n"
                               "void main() {}\n");
    static char packed[1024];
    size_t length = 0;
    for (; json && *json && length + 1 < sizeof packed; json++) {
        if (!strchr(" \n\"", *json))
            packed[length++] = *json;
    }
    CHECK_STRING(packed,
                 "{version:1,bindings:[{set:0,binding:3,descriptor_type:uniform_buffer,count:1,"
                 "stages:[vertex],used_stages:[]}],stages:[{stage:vertex,descriptors:[{name:,"
                 "type:List,used:false,set:0,binding:3,descriptor_type:uniform_buffer,count:1,"
                 "size:8,members:[{name:head,type:Node,offset:0,size:8,referent:0}]}],"
                 "push_constants:[],shader_records:[],uniforms:[],inputs:[],outputs:[],"
                 "specialization_constants:[],tile_images:[],resource_heap:[],sampler_heap:[],"
                 "buffer_types:[{name:,type:Node,size:8,alignment:16,"
                 "members:[{name:next,type:Node,offset:0,size:8,referent:0}]}],"
                 "capabilities:[Shader,PhysicalStorageBufferAddresses],"
                 "extensions:[SPV_KHR_physical_storage_buffer]}]}");
}

static void test_needs_a_program(glspv_context *context)
{
    const char *text = NULL;
    glspv_source wrong = {"test.vert", "wrong", 5, GLSPV_STAGE_UNKNOWN};
    reflect(context, "test.frag", fragment_shader);
    CHECK_INT(glspv_format_reflection(context, GLSPV_REFLECTION_GLSLANG, 1U << 30, &text),
              GLSPV_INVALID_ARGUMENT);
    CHECK_INT(glspv_compile(context, &wrong, 1, NULL), GLSPV_COMPILE_ERROR);
    CHECK_INT(glspv_format_reflection(context, GLSPV_REFLECTION_JSON, 0, &text),
              GLSPV_INVALID_ARGUMENT);
    CHECK_STRING(text, "");
}

int main(void)
{
    glspv_context *context = glspv_context_create(NULL);
    test_against_module(context);
    test_pipeline_layout(context);
    test_located_builtin(context);
    test_whole_document(context);
    test_needs_a_program(context);
    glspv_context_destroy(context);
    return check_summary();
}
