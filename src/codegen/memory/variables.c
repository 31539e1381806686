/* Declares variables and named constants, each on its first use. */
#include "codegen/core/back_calls.h"
#include "codegen/core/debug_hooks.h"
#include "codegen/memory/heaps.h"
#include "codegen/quirks/quirks.h"
#include "codegen/target/target.h"

Id temporary_variable(Codegen *gen, Id type, const char *name, bool relaxed)
{
    Id id = spirv_variable(&gen->spirv, SpvStorageClassFunction, type, 0);
    if (name)
        spirv_name(&gen->spirv, id, name);
    if (holds_address(gen, type))
        spirv_decorate(&gen->spirv, id, WORDS(SpvDecorationAliasedPointer));
    return mark_relaxed(gen, id, relaxed);
}

/* The type of the module's variable, where that differs from GLSL's. */
static TypeId stored_type(const Variable *variable)
{
    uint32_t flags = variable->qualifiers.builtin ? variable->qualifiers.builtin->flags : 0;
    TypeId type = variable->type;
    if (flags & BUILTIN_TRANSPOSED)
        return TYPE_MATRIX(type_scalar(type), type_rows(type), type_columns(type));
    return flags & BUILTIN_BALLOT_MASK ? TYPE_VECTOR(SCALAR_UINT, 4) : type;
}

static bool belongs_to_interface(const Codegen *gen, SpvStorageClass storage)
{
    if (targets_spirv(gen, SPIRV_1_4))
        return storage != SpvStorageClassFunction;
    return storage == SpvStorageClassInput || storage == SpvStorageClassOutput;
}

static bool has_several_shared_blocks(const Codegen *gen)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < gen->unit->globals.count && count < 2; i++) {
        const Variable *global = gen->unit->globals.items[i];
        count +=
            global->qualifiers.storage == STORAGE_SHARED && type_is_block(gen->types, global->type);
    }
    return count > 1;
}

static void decorate_aliasing(Codegen *gen, Id id, const Variable *variable)
{
    Builder *spirv = &gen->spirv;
    const Qualifiers *qualifiers = &variable->qualifiers;
    TypeId element = type_without_arrays(gen->types, variable->type);
    if (type_kind(element) == KIND_REFERENCE && qualifiers_have(qualifiers, QUALIFIER_RESTRICT))
        spirv_decorate(spirv, id, WORDS(SpvDecorationRestrictPointer));
    else if (type_kind(element) == KIND_REFERENCE ||
             (spirv_storage_of(spirv, id) == SpvStorageClassFunction &&
              (type_contents(gen->types, element) & CONTAINS_REFERENCE)))
        spirv_decorate(spirv, id, WORDS(SpvDecorationAliasedPointer));
    else if (qualifiers->storage == STORAGE_SHARED && type_is_block(gen->types, element) &&
             has_several_shared_blocks(gen))
        spirv_decorate(spirv, id, WORDS(SpvDecorationAliased));
}

static Id make_variable(Codegen *gen, const Variable *variable)
{
    Builder *spirv = &gen->spirv;
    SpvStorageClass storage = storage_class_of(gen, variable->type, &variable->qualifiers);
    Id type = declared_type(gen, stored_type(variable), &variable->qualifiers);
    if (stored_type(variable) != variable->type)
        quirk_made_early(numeric_type(gen, variable->type));
    if (spirv->has_narrow_types)
        require_narrow_storage(gen, variable, storage);
    Id initializer = 0;
    if (variable->value)
        initializer = constant_of(gen, variable->type, variable->value);
    else if (variable->is_zero_initialized)
        initializer = spirv_global(spirv, SpvOpConstantNull, type, NO_WORDS);
    Id id = spirv_variable(spirv, storage, type, initializer);
    spirv_source_name(spirv, id, variable->name);
    if (belongs_to_interface(gen, storage))
        VECTOR_PUSH(gen->arena, &gen->interface, id);
    if (!type_is_numeric(variable->type))
        decorate_aliasing(gen, id, variable);
    return id;
}

static Id specialized_value(Codegen *gen, const Variable *variable)
{
    /* What a built-in is made of is written nowhere. */
    bool is_unwritten = gen->debug && variable->qualifiers.builtin;
    if (is_unwritten)
        debug_hold_place(gen, true);
    Id id = array_length_id(
        gen, &(ArraySize){SIZE_SPECIALIZED, 1, variable->specialization, NO_LOCATION});
    if (is_unwritten)
        debug_hold_place(gen, false);
    return id;
}

static Id make_constant(Codegen *gen, const Variable *variable)
{
    /* A constant reference is an instruction, which only a use of it needs. */
    if (type_contents(gen->types, variable->type) & CONTAINS_REFERENCE)
        return plain_type(gen, variable->type);
    if (!variable_is_specialized(variable))
        return constant_of(gen, variable->type, variable->value);
    require_constant_width(gen, variable->type);
    Id id = 0;
    if (variable->is_computed)
        id = compute_constant(gen, variable);
    else if (variable->specialization)
        id = specialized_value(gen, variable);
    else
        id = specialization_constant(gen, type_scalar(variable->type), variable->value[0],
                                     variable->qualifiers.layout.values[LAYOUT_CONSTANT_ID]);
    if (variable->is_declared)
        spirv_source_name(&gen->spirv, id, variable->name);
    return id;
}

static bool is_descriptor(const Codegen *gen, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    TypeId element = type_without_arrays(gen->types, variable->type);
    if ((qualifiers->storage != STORAGE_UNIFORM && qualifiers->storage != STORAGE_BUFFER) ||
        qualifiers_have(qualifiers, QUALIFIER_PUSH_CONSTANT | QUALIFIER_SHADER_RECORD))
        return false;
    return type_is_block(gen->types, element) || type_kind(element) == KIND_IMAGE ||
           type_is_family(gen->types, element, FAMILY_TENSOR) ||
           element == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE);
}

/* The EXT ray tracing instructions take such a variable itself, so its location means nothing. */
static bool has_meaningful_location(const Codegen *gen, Storage storage)
{
    bool is_passed = storage >= STORAGE_RAY_PAYLOAD &&
                     storage <= STORAGE_HIT_OBJECT_ATTRIBUTE_EXT &&
                     storage != STORAGE_HIT_ATTRIBUTE;
    return !is_passed || !(was_requested(gen, GL_EXT_ray_tracing) ||
                           was_requested(gen, GL_NV_shader_invocation_reorder));
}

static void decorate_feedback(Codegen *gen, Id id, const Layout *layout)
{
    if (unit_has(gen, UNIT_MULTIPLE_STREAMS) && layout_has(layout, LAYOUT_STREAM)) {
        require(gen, SpvCapabilityGeometryStreams, NULL);
        decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_STREAM, SpvDecorationStream);
    }
    if (!unit_has(gen, UNIT_TRANSFORM_FEEDBACK) || !layout_has(layout, LAYOUT_XFB_BUFFER))
        return;
    const FeedbackBuffer *buffer = &gen->unit->feedback[layout->values[LAYOUT_XFB_BUFFER]];
    decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_XFB_BUFFER, SpvDecorationXfbBuffer);
    decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_XFB_OFFSET, SpvDecorationOffset);
    spirv_decorate(&gen->spirv, id, WORDS(SpvDecorationXfbStride, buffer->stride));
}

static void decorate_rare_layouts(Codegen *gen, Id id, const Variable *variable)
{
    const Layout *layout = &variable->qualifiers.layout;
    decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_COMPONENT, SpvDecorationComponent);
    decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_INDEX, SpvDecorationIndex);
    decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_INPUT_ATTACHMENT,
                          SpvDecorationInputAttachmentIndex);
    if (!type_is_block(gen->types, variable->type))
        decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_OFFSET, SpvDecorationOffset);
    if (layout_has(layout, LAYOUT_BANK) || layout_has(layout, LAYOUT_MEMBER_OFFSET)) {
        require(gen, SpvCapabilityPushConstantBanksNV, "SPV_NV_push_constant_bank");
        decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_BANK, SpvDecorationBankNV);
        decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_MEMBER_OFFSET,
                              SpvDecorationMemberOffsetNV);
    }
}

static void decorate_layout(Codegen *gen, Id id, const Variable *variable)
{
    const uint32_t usual =
        1U << LAYOUT_LOCATION | 1U << LAYOUT_BINDING | 1U << LAYOUT_SET | 1U << LAYOUT_XFB_BUFFER;
    const Layout *layout = &variable->qualifiers.layout;
    if (has_meaningful_location(gen, (Storage)variable->qualifiers.storage))
        decorate_layout_value(gen, id, NO_MEMBER, layout, LAYOUT_LOCATION, SpvDecorationLocation);
    /* A descriptor without a binding or a set has 0. */
    bool is_bound = is_descriptor(gen, variable);
    if (is_bound || layout_has(layout, LAYOUT_BINDING))
        spirv_decorate(&gen->spirv, id,
                       WORDS(SpvDecorationBinding, layout->values[LAYOUT_BINDING]));
    if (is_bound || layout_has(layout, LAYOUT_SET))
        spirv_decorate(&gen->spirv, id,
                       WORDS(SpvDecorationDescriptorSet, layout->values[LAYOUT_SET]));
    decorate_feedback(gen, id, layout);
    if (layout->present & ~usual)
        decorate_rare_layouts(gen, id, variable);
}

/* glslang lets any variable be `readonly` or `writeonly`, which SPIR-V says of resources. */
static uint64_t inexpressible_access(const Codegen *gen, const Variable *variable)
{
    Storage storage = (Storage)variable->qualifiers.storage;
    if (storage == STORAGE_CONST)
        return QUALIFIERS_MEMORY;
    if (storage != STORAGE_LOCAL && storage != STORAGE_GLOBAL && storage != STORAGE_READ_ONLY)
        return 0;
    return QUALIFIER_WRITEONLY | (targets_spirv(gen, SPIRV_1_4) ? 0 : QUALIFIER_READONLY);
}

static void decorate_flags(Codegen *gen, Id id, const Variable *variable)
{
    Builder *spirv = &gen->spirv;
    uint64_t flags = variable->qualifiers.flags;
    if (!type_is_block(gen->types, variable->type))
        decorate_interpolation(gen, id, NO_MEMBER, flags);
    if (flags & QUALIFIER_INVARIANT)
        spirv_decorate(spirv, id, WORDS(SpvDecorationInvariant));
    decorate_memory(gen, id, NO_MEMBER, flags & ~inexpressible_access(gen, variable));
    if (flags & QUALIFIER_PASSTHROUGH) {
        require(gen, SpvCapabilityGeometryShaderPassthroughNV,
                "SPV_NV_geometry_shader_passthrough");
        spirv_decorate(spirv, id, WORDS(SpvDecorationPassthroughNV));
    }
    if (flags & QUALIFIERS_PER_VERTEX) {
        require(gen, SpvCapabilityFragmentBarycentricKHR,
                flags & QUALIFIER_PER_VERTEX_NV ? "SPV_NV_fragment_shader_barycentric"
                                                : "SPV_KHR_fragment_shader_barycentric");
        spirv_decorate(spirv, id, WORDS(SpvDecorationPerVertexKHR));
    }
}

static bool are_stored_alike(const Variable *a, const Variable *b)
{
    uint32_t flags = a->qualifiers.builtin->flags | b->qualifiers.builtin->flags;
    return a->type == b->type || (flags & (BUILTIN_TRANSPOSED | BUILTIN_BALLOT_MASK));
}

/* Lets the other names of a built-in input use its variable, since Vulkan allows only one. */
static void share_builtin_input(Codegen *gen, const Variable *variable)
{
    const BuiltinVariable *builtin = variable->qualifiers.builtin;
    if (variable->qualifiers.storage != STORAGE_IN || builtin->spirv_builtin == NO_SPIRV_BUILTIN ||
        !dialect_is_vulkan(&gen->unit->dialect))
        return;
    for (uint32_t i = 0; i < gen->unit->builtins.count; i++) {
        const Variable *other = gen->unit->builtins.items[i];
        if (other->qualifiers.storage == STORAGE_IN &&
            other->qualifiers.builtin->spirv_builtin == builtin->spirv_builtin &&
            are_stored_alike(variable, other))
            gen->variables[other->index] = gen->variables[variable->index];
    }
}

NOT_INLINED static Id declare_any_variable(Codegen *gen, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    if (qualifiers_have(qualifiers, QUALIFIERS_HEAP))
        return declare_heap(gen, variable);
    Location use = gen->spirv.origin;
    work_at(gen, variable->is_declared ? variable->location : use);
    if (qualifiers->storage >= STORAGE_IN || !type_is_numeric(variable->type))
        check_declaration_for_target(gen, variable);
    Id id = qualifiers->storage == STORAGE_CONST ? make_constant(gen, variable)
                                                 : make_variable(gen, variable);
    gen->variables[variable->index] = id;
    if (gen->debug)
        debug_variable(gen, variable, id);
    if (qualifiers->builtin)
        share_builtin_input(gen, variable);
    mark_relaxed(gen, id, is_relaxed(qualifiers->precision));
    if (qualifiers->storage >= STORAGE_IN)
        decorate_layout(gen, id, variable);
    if (qualifiers->flags)
        decorate_flags(gen, id, variable);
    if (qualifiers->builtin)
        decorate_builtin(gen, id, NO_MEMBER, qualifiers);
    if (qualifiers->spirv)
        decorate_intrinsically(gen, id, NO_MEMBER, qualifiers);
    work_at(gen, use);
    return id;
}

/* A local, input or output of 32-bit numbers, which has at most a precision and a location. */
static bool is_plain(const Codegen *gen, const Variable *variable)
{
    const unsigned storages =
        1U << STORAGE_LOCAL | 1U << STORAGE_READ_ONLY | 1U << STORAGE_IN | 1U << STORAGE_OUT;
    const unsigned scalars = 1U << SCALAR_FLOAT | 1U << SCALAR_INT | 1U << SCALAR_UINT;
    const uint32_t layouts = 1U << LAYOUT_LOCATION | 1U << LAYOUT_XFB_BUFFER;
    const Qualifiers *qualifiers = &variable->qualifiers;
    return SHORT_WAYS && type_is_numeric(variable->type) &&
           (scalars >> type_scalar(variable->type) & storages >> qualifiers->storage & 1U) &&
           !qualifiers->flags && !qualifiers->builtin && !qualifiers->spirv &&
           !(qualifiers->layout.present & ~layouts) && !variable->value &&
           !variable->is_zero_initialized && !gen->debug && !unit_has(gen, UNIT_TRANSFORM_FEEDBACK);
}

Id declare_variable(Codegen *gen, const Variable *variable)
{
    if (!is_plain(gen, variable))
        return declare_any_variable(gen, variable);
    const Qualifiers *qualifiers = &variable->qualifiers;
    SpvStorageClass storage = qualifiers->storage == STORAGE_IN    ? SpvStorageClassInput
                              : qualifiers->storage == STORAGE_OUT ? SpvStorageClassOutput
                                                                   : SpvStorageClassFunction;
    Id id = spirv_variable(&gen->spirv, storage, numeric_type(gen, variable->type), 0);
    gen->variables[variable->index] = id;
    spirv_source_name(&gen->spirv, id, variable->name);
    if (storage != SpvStorageClassFunction) {
        VECTOR_PUSH(gen->arena, &gen->interface, id);
        decorate_layout_value(gen, id, NO_MEMBER, &qualifiers->layout, LAYOUT_LOCATION,
                              SpvDecorationLocation);
    }
    return mark_relaxed(gen, id, is_relaxed(qualifiers->precision));
}
