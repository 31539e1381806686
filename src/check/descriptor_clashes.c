/* Resources that a Vulkan pipeline uses at one binding, though no descriptor can be both. */
#include "check/check.h"
#include "interface/descriptors.h"
#include "interface/globals.h"
#include "interface/spans.h"

/* Without a binding of its own, a resource is at 0. */
static Span binding_of(const Variable *variable)
{
    const uint32_t *values = variable->qualifiers.layout.values;
    return (Span){.space = values[LAYOUT_SET],
                  .first = values[LAYOUT_BINDING],
                  .end = (uint64_t)values[LAYOUT_BINDING] + 1};
}

static bool needs_descriptor(const Variable *variable)
{
    return variable->is_used && variable_is_bindable(variable) &&
           !qualifiers_have(&variable->qualifiers, QUALIFIERS_UNBOUND);
}

static DescriptorKind kind_of(const Compilation *compilation, const Variable *variable)
{
    return descriptor_kind_of(compilation->types, variable->type, &variable->qualifiers);
}

static const char *describe(DescriptorKind kind)
{
    static const char phrases[DESCRIPTOR_KIND_COUNT][28] = {
        [DESCRIPTOR_SAMPLER] = "a sampler",
        [DESCRIPTOR_COMBINED_IMAGE_SAMPLER] = "a combined image sampler",
        [DESCRIPTOR_SAMPLED_IMAGE] = "a sampled image",
        [DESCRIPTOR_STORAGE_IMAGE] = "a storage image",
        [DESCRIPTOR_UNIFORM_TEXEL_BUFFER] = "a uniform texel buffer",
        [DESCRIPTOR_STORAGE_TEXEL_BUFFER] = "a storage texel buffer",
        [DESCRIPTOR_UNIFORM_BUFFER] = "a uniform buffer",
        [DESCRIPTOR_STORAGE_BUFFER] = "a storage buffer",
        [DESCRIPTOR_INPUT_ATTACHMENT] = "an input attachment",
        [DESCRIPTOR_ACCELERATION_STRUCTURE] = "an acceleration structure",
        [DESCRIPTOR_TENSOR] = "a tensor",
    };
    return phrases[kind];
}

/* Those of one class can share a binding. */
static DescriptorKind class_of(const Compilation *compilation, const Variable *variable)
{
    DescriptorKind kind = kind_of(compilation, variable);
    return descriptor_is_part_of_combined(kind) ? DESCRIPTOR_COMBINED_IMAGE_SAMPLER : kind;
}

/* A small table clears most shaders, without a walk over their code. */
static bool may_clash(const Compilation *compilation, const Pipeline *pipeline)
{
    enum { SETS = 8, BINDINGS = 32 };
    uint8_t classes[SETS][BINDINGS] = {{DESCRIPTOR_NONE}};
    for (Unit *const *unit = pipeline->stages; unit < pipeline->stages + pipeline->count; unit++) {
        for (uint32_t i = 0; i < (*unit)->globals.count; i++) {
            const Variable *variable = (*unit)->globals.items[i];
            if (!needs_descriptor(variable))
                continue;
            Span binding = binding_of(variable);
            uint8_t *known = &classes[binding.space % SETS][binding.first % BINDINGS];
            DescriptorKind own = class_of(compilation, variable);
            if (*known != DESCRIPTOR_NONE && *known != own)
                return true;
            *known = (uint8_t)own;
        }
    }
    return false;
}

static void report_clash(Compilation *compilation, const Variable *variable, const Variable *other)
{
    Span binding = binding_of(variable);
    diag_report(compilation->diagnostics, variable->location, DIAG_descriptor_types_differ,
                global_name(compilation, variable)->text, describe(kind_of(compilation, variable)),
                (unsigned)binding.first, binding.space, global_name(compilation, other)->text,
                describe(kind_of(compilation, other)));
    diag_report(compilation->diagnostics, other->location, DIAG_other_declaration);
}

void check_descriptor_clashes(Compilation *compilation, const Pipeline *pipeline)
{
    if (!may_clash(compilation, pipeline))
        return;
    Spans bindings = {0};
    const Variable **owners =
        ARENA_ARRAY(compilation->arena, const Variable *, compilation->variable_count);
    for (Unit *const *unit = pipeline->stages; unit < pipeline->stages + pipeline->count; unit++) {
        const bool *is_used = find_used_variables(compilation, *unit);
        for (uint32_t i = 0; i < (*unit)->globals.count; i++) {
            const Variable *variable = (*unit)->globals.items[i];
            if (!needs_descriptor(variable) || !is_used[variable->index] ||
                kind_of(compilation, variable) == DESCRIPTOR_NONE)
                continue;
            Span binding = binding_of(variable);
            const Span *taken = spans_find(&bindings, binding);
            const Variable *other = taken ? owners[taken->owner] : NULL;
            if (!other) {
                binding.owner = variable->index;
                owners[binding.owner] = variable;
                spans_insert(compilation->arena, &bindings, binding);
            } else if (class_of(compilation, variable) != class_of(compilation, other)) {
                report_clash(compilation, variable, other);
            }
        }
    }
}
