#include "execution/scene.h"

#include <stdio.h>
#include <string.h>

enum { UNSIZED_ARRAY_LENGTH = 4, ATTRIBUTE_STRIDE = 16 };

typedef struct Builder {
    Scene *scene;
    const Device *device;
    const Module *module;
    VkShaderStageFlagBits stage;
} Builder;

static Instruction declaration(const Builder *builder, uint32_t id)
{
    Instruction found = builder->module->declarations[id];
    if (!found)
        give_up("a resource is of a kind that is not provided");
    return found;
}

static VkDescriptorType descriptor_type(const Builder *builder, Instruction type, uint32_t storage)
{
    switch (opcode_of(type)) {
    case SpvOpTypeSampler: return VK_DESCRIPTOR_TYPE_SAMPLER;
    case SpvOpTypeSampledImage: return VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    case SpvOpTypeImage:
        return type[7] == 2 ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    default:
        if (storage == SpvStorageClassUniform &&
            module_decoration(builder->module, type[1], SpvDecorationBlock) != ABSENT)
            return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
        return VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    }
}

static void add_descriptor(const Builder *builder, Descriptor descriptor, Instruction type)
{
    Scene *scene = builder->scene;
    if (scene->descriptor_count == MOST_DESCRIPTORS || descriptor.set >= MOST_SETS)
        give_up("the descriptors or sets are too many");
    char name[40];
    snprintf(name, sizeof name, "set %u binding %u[%u]", descriptor.set, descriptor.binding,
             descriptor.element);
    if (opcode_of(type) == SpvOpTypeSampledImage)
        type = declaration(builder, type[2]);
    if (opcode_of(type) == SpvOpTypeImage) {
        descriptor.image =
            image_for_type(builder->device, &scene->contents, name, builder->module, type);
    } else if (opcode_of(type) == SpvOpTypeStruct) {
        descriptor.region = contents_add_block(&scene->contents, name, builder->module, type[1]);
    }
    scene->descriptors[scene->descriptor_count++] = descriptor;
}

/* Of the variables that share a binding, the first gives its contents their types. */
static void add_binding(const Builder *builder, Instruction variable, Instruction type)
{
    const Module *module = builder->module;
    Descriptor descriptor = {
        .set = module_decoration(module, variable[2], SpvDecorationDescriptorSet),
        .binding = module_decoration(module, variable[2], SpvDecorationBinding),
        .count = 1};
    for (uint32_t i = 0; i < builder->scene->descriptor_count; i++) {
        const Descriptor *other = &builder->scene->descriptors[i];
        if (other->set == descriptor.set && other->binding == descriptor.binding)
            return;
    }
    if (opcode_of(type) == SpvOpTypeArray || opcode_of(type) == SpvOpTypeRuntimeArray) {
        uint32_t length = module_array_length(module, type);
        descriptor.count = length == ABSENT ? UNSIZED_ARRAY_LENGTH : length;
        type = declaration(builder, type[2]);
    }
    descriptor.type = descriptor_type(builder, type, variable[3]);
    for (; descriptor.element < descriptor.count; descriptor.element++)
        add_descriptor(builder, descriptor, type);
}

static void add_attribute(const Builder *builder, uint32_t location, Instruction type)
{
    Scene *scene = builder->scene;
    if (scene->attribute_count == MOST_ATTRIBUTES)
        give_up("the vertex attributes are too many");
    bool is_vector = opcode_of(type) == SpvOpTypeVector;
    Instruction scalar = is_vector ? declaration(builder, type[2]) : type;
    uint32_t index = scene->attribute_count++;
    scene->attributes[index] = (VkVertexInputAttributeDescription){
        .location = location, .binding = index, .format = format_of(scalar, 4)};
    scene->attribute_bindings[index] =
        (VkVertexInputBindingDescription){.binding = index, .stride = ATTRIBUTE_STRIDE};
    Region region =
        contents_reserve(&scene->contents, "attribute", (size_t)VERTEX_COUNT * ATTRIBUTE_STRIDE);
    contents_set_all(&scene->contents, region, scalar_of(scalar));
    scene->attribute_offsets[index] = region.offset;
}

static void add_color(const Builder *builder, uint32_t location, Instruction type)
{
    Scene *scene = builder->scene;
    if (location >= MOST_COLORS || scene->colors[location].handle)
        give_up("a fragment output has a high or shared location");
    bool is_vector = opcode_of(type) == SpvOpTypeVector;
    Instruction scalar = is_vector ? declaration(builder, type[2]) : type;
    char name[40];
    snprintf(name, sizeof name, "output %u", location);
    scene->colors[location] =
        image_for_attachment(builder->device, &scene->contents, name, format_of(scalar, 4));
    if (location >= scene->color_count)
        scene->color_count = location + 1;
}

static void add_variable(const Builder *builder, Instruction variable)
{
    Scene *scene = builder->scene;
    uint32_t type = declaration(builder, variable[1])[3];
    uint32_t location = module_decoration(builder->module, variable[2], SpvDecorationLocation);
    switch (variable[3]) {
    case SpvStorageClassUniformConstant:
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
        add_binding(builder, variable, declaration(builder, type));
        break;
    case SpvStorageClassPushConstant:
        contents_set_block(&scene->contents, scene->push_constants, builder->module, type);
        break;
    case SpvStorageClassInput:
        if (builder->stage == VK_SHADER_STAGE_VERTEX_BIT && location != ABSENT)
            add_attribute(builder, location, declaration(builder, type));
        break;
    case SpvStorageClassOutput:
        if (builder->stage == VK_SHADER_STAGE_FRAGMENT_BIT && location != ABSENT)
            add_color(builder, location, declaration(builder, type));
        break;
    default: break;
    }
}

/* All references point to one place, which is laid out as the first of their types. */
static void add_heap(const Builder *builder, uint32_t type)
{
    Contents *contents = &builder->scene->contents;
    Region region = contents_add_block(contents, "what references point to", builder->module, type);
    contents->heap = builder->device->address + region.offset;
}

/* An integer with a default below 8 may be a size or a bound, and gets another from 1 to 4. One
 * from 8 to 1024 is taken to be a size that must stay. */
static uint64_t specialized_value(Instruction constant, Instruction type, uint64_t *state)
{
    if (opcode_of(type) == SpvOpTypeBool)
        return (opcode_of(constant) == SpvOpSpecConstantTrue) == (next_random(state) % 4 == 0);
    if (opcode_of(type) == SpvOpTypeFloat || constant[3] > 1024)
        return scalar_random(scalar_of(type), state);
    if (constant[3] >= 8)
        return constant[3];
    return 1 + (constant[3] + next_random(state) % 3) % 4;
}

static void add_constant(const Builder *builder, Instruction constant)
{
    Scene *scene = builder->scene;
    uint32_t id = module_decoration(builder->module, constant[2], SpvDecorationSpecId);
    if (id == ABSENT || scene->seed == MILD_SEED)
        return;
    for (uint32_t i = 0; i < scene->constant_count; i++) {
        if (scene->constants[i].constantID == id)
            return;
    }
    if (scene->constant_count == MOST_CONSTANTS)
        give_up("the specialization constants are too many");
    Instruction type = declaration(builder, constant[1]);
    uint32_t index = scene->constant_count++;
    uint64_t state = scene->seed << 16 ^ id;
    scene->constant_values[index] = specialized_value(constant, type, &state);
    scene->constants[index] = (VkSpecializationMapEntry){
        .constantID = id,
        .offset = index * (uint32_t)sizeof(uint64_t),
        .size = opcode_of(type) == SpvOpTypeBool ? sizeof(VkBool32) : scalar_size(scalar_of(type))};
}

static void add_module(const Builder *builder)
{
    for (uint32_t id = 0; id < builder->module->id_bound; id++) {
        Instruction declared = builder->module->declarations[id];
        switch (declared ? opcode_of(declared) : SpvOpNop) {
        case SpvOpVariable: add_variable(builder, declared); break;
        case SpvOpSpecConstant:
        case SpvOpSpecConstantTrue:
        case SpvOpSpecConstantFalse: add_constant(builder, declared); break;
        case SpvOpTypePointer:
            if (declared[2] == SpvStorageClassPhysicalStorageBuffer &&
                !builder->scene->contents.heap)
                add_heap(builder, declared[3]);
            break;
        default: break;
        }
    }
}

void scene_build(Scene *scene, const Device *device, const Program *program, uint64_t seed)
{
    scene->seed = seed;
    scene->push_constants =
        contents_reserve(&scene->contents, "push constants", PUSH_CONSTANT_SIZE);
    if (program->module_count == 1) {
        add_module(&(Builder){scene, device, &program->modules[0], VK_SHADER_STAGE_COMPUTE_BIT});
        return;
    }
    add_module(&(Builder){scene, device, &program->modules[0], VK_SHADER_STAGE_VERTEX_BIT});
    add_module(&(Builder){scene, device, &program->modules[1], VK_SHADER_STAGE_FRAGMENT_BIT});
    scene->depth = image_for_attachment(device, &scene->contents, "depth", VK_FORMAT_D32_SFLOAT);
}

void scene_clear(Scene *scene, const Device *device)
{
    for (uint32_t i = 0; i < scene->descriptor_count; i++)
        image_destroy(device, scene->descriptors[i].image);
    for (uint32_t i = 0; i < scene->color_count; i++)
        image_destroy(device, scene->colors[i]);
    image_destroy(device, scene->depth);
    memset(scene->colors, 0, sizeof scene->colors);
    scene->depth = (Image){0};
    scene->descriptor_count = scene->attribute_count = 0;
    scene->color_count = scene->constant_count = 0;
    contents_clear(&scene->contents);
}
