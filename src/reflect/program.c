/* Describes each stage, and merges their descriptors into the program's bindings. */
#include "reflect/describer.h"

#include <stdlib.h>

uint32_t glspv_stage_bit(glspv_stage stage)
{
    static const uint16_t bits[] = {
        [GLSPV_STAGE_VERTEX] = 0x1,
        [GLSPV_STAGE_TESS_CONTROL] = 0x2,
        [GLSPV_STAGE_TESS_EVALUATION] = 0x4,
        [GLSPV_STAGE_GEOMETRY] = 0x8,
        [GLSPV_STAGE_FRAGMENT] = 0x10,
        [GLSPV_STAGE_COMPUTE] = 0x20,
        [GLSPV_STAGE_TASK] = 0x40,
        [GLSPV_STAGE_MESH] = 0x80,
        [GLSPV_STAGE_RAY_GENERATION] = 0x100,
        [GLSPV_STAGE_ANY_HIT] = 0x200,
        [GLSPV_STAGE_CLOSEST_HIT] = 0x400,
        [GLSPV_STAGE_MISS] = 0x800,
        [GLSPV_STAGE_INTERSECTION] = 0x1000,
        [GLSPV_STAGE_CALLABLE] = 0x2000,
    };
    return (size_t)stage < COUNT_OF(bits) ? bits[stage] : 0;
}

/* One declaration's binding. `order` makes the sort stable. */
typedef struct Declared {
    glspv_binding binding;
    uint32_t order;
} Declared;

typedef VECTOR(Declared) DeclaredList;

static void collect_bindings(Arena *scratch, DeclaredList *list, const glspv_interface *interface)
{
    uint32_t stage = glspv_stage_bit(interface->stage);
    for (size_t i = 0; i < interface->descriptors.count; i++) {
        const glspv_variable *variable = interface->descriptors.items[i];
        Declared declared = {{variable->set, variable->binding, variable->descriptor_type,
                              variable->descriptor_count, stage, variable->is_used ? stage : 0,
                              variable},
                             list->count};
        VECTOR_PUSH(scratch, list, declared);
    }
}

static int compare_numbers(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static int compare_places(const void *left, const void *right)
{
    const glspv_variable *a = *(glspv_variable *const *)left, *b = *(glspv_variable *const *)right;
    return a->set != b->set ? compare_numbers(a->set, b->set)
                            : compare_numbers(a->binding, b->binding);
}

static bool is_part_of_combined(const glspv_variable *variable)
{
    glspv_descriptor_type type = variable->descriptor_type;
    return type == GLSPV_DESCRIPTOR_SAMPLER || type == GLSPV_DESCRIPTOR_SAMPLED_IMAGE ||
           type == GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
}

/* Only a combined image sampler serves both an image and a sampler at its binding. */
static void combine_images_and_samplers(BoundDescriptors bound)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < bound.count; i++) {
        if (is_part_of_combined(bound.items[i]))
            bound.items[count++] = bound.items[i];
    }
    if (count > 1)
        qsort((void *)bound.items, count, sizeof *bound.items, compare_places);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        bool is_mixed = false;
        for (; end < count &&
               compare_places((void *)&bound.items[first], (void *)&bound.items[end]) == 0;
             end++)
            is_mixed |= bound.items[end]->descriptor_type != bound.items[first]->descriptor_type;
        for (uint32_t i = first; is_mixed && i < end; i++)
            bound.items[i]->descriptor_type = GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
    }
}

/* Within a binding, the declarations that are used come first. */
static int compare_declared(const void *left, const void *right)
{
    const Declared *a = left, *b = right;
    if (a->binding.set != b->binding.set)
        return compare_numbers(a->binding.set, b->binding.set);
    if (a->binding.binding != b->binding.binding)
        return compare_numbers(a->binding.binding, b->binding.binding);
    if (!a->binding.used_stages != !b->binding.used_stages)
        return a->binding.used_stages ? -1 : 1;
    return compare_numbers(a->order, b->order);
}

static void merge_binding(glspv_binding *binding, const glspv_binding *other)
{
    binding->stages |= other->stages;
    binding->used_stages |= other->used_stages;
    if (other->descriptor_count == 0 ||
        (binding->descriptor_count != 0 && other->descriptor_count > binding->descriptor_count))
        binding->descriptor_count = other->descriptor_count;
}

typedef VECTOR(glspv_binding *) Bindings;

/* Declarations of different types share a binding in OpenGL, and when automatic mapping passes
 * over one that is unused. That one is left out, since a Vulkan layout cannot hold both. */
static void add_binding(Arena *arena, Bindings *bindings, const glspv_binding *next)
{
    bool is_taken = false;
    for (uint32_t i = bindings->count; i-- > 0; is_taken = true) {
        glspv_binding *known = bindings->items[i];
        if (known->set != next->set || known->binding != next->binding)
            break;
        if (known->descriptor_type == next->descriptor_type) {
            merge_binding(known, next);
            return;
        }
    }
    if (next->used_stages || !is_taken) {
        glspv_binding *binding = arena_copy(arena, next, sizeof *next);
        VECTOR_PUSH(arena, bindings, binding);
    }
}

static Bindings merge_bindings(Arena *arena, DeclaredList declared)
{
    Bindings bindings = {0};
    if (declared.count > 0)
        qsort(declared.items, declared.count, sizeof *declared.items, compare_declared);
    for (uint32_t i = 0; i < declared.count; i++)
        add_binding(arena, &bindings, &declared.items[i].binding);
    return bindings;
}

const glspv_reflection *reflect_describe(Arena *arena, Arena *scratch, const Program *program)
{
    const glspv_interface **interfaces =
        ARENA_ARRAY(arena, const glspv_interface *, program->stage_count);
    BoundDescriptors bound = {0};
    for (uint32_t i = 0; i < program->stage_count; i++) {
        glspv_interface *interface =
            describe_stage(arena, scratch, program->compilation, program->stages[i], &bound);
        if (!interface)
            return NULL;
        interface->stage = (glspv_stage)(GLSPV_STAGE_VERTEX + program->stages[i]->dialect.stage);
        interfaces[i] = interface;
    }
    combine_images_and_samplers(bound);
    DeclaredList declared = {0};
    for (uint32_t i = 0; i < program->stage_count; i++)
        collect_bindings(scratch, &declared, interfaces[i]);
    Bindings bindings = merge_bindings(arena, declared);
    glspv_reflection reflection = {(const glspv_binding *const *)bindings.items, bindings.count,
                                   interfaces, program->stage_count};
    return arena_copy(arena, &reflection, sizeof reflection);
}
