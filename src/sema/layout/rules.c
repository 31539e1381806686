/* Which layouts a variable, block or member may have. */
#include "lang/layout_ids.h"
#include "sema/layout/layout.h"
#include "sema/qualifiers/qualifiers.h"
#include "types/layout.h"

static void check_component(Sema *sema, Location location, const Layout *layout, TypeId type)
{
    TypeId element = type_without_arrays(sema->types, type);
    uint32_t component = layout->values[LAYOUT_COMPONENT];
    uint32_t width = type_is_numeric(element) && scalar_bits(type_scalar(element)) == 64 ? 2 : 1;
    const char *fault = NULL;
    if (!layout_has(layout, LAYOUT_LOCATION))
        fault = "there is no 'location'";
    else if (!type_is_scalar_or_vector(element))
        fault = "only scalars, vectors and arrays of them have components";
    else if (component + type_rows(element) * width > 4)
        fault = "the value would not fit in its location";
    else if (component % width)
        fault = "a 64-bit value must start at component 0 or 2";
    if (fault)
        REPORT(sema, location, DIAG_invalid_component, fault);
}

static void check_feedback_offset(Sema *sema, Location location, const Layout *layout, TypeId type)
{
    if (!layout_has(layout, LAYOUT_XFB_OFFSET) || contains(sema, type, CONTAINS_ERROR))
        return;
    uint32_t offset = layout->values[LAYOUT_XFB_OFFSET];
    uint32_t alignment = layout_in_feedback(sema->types, type).alignment;
    if (offset % alignment)
        REPORT(sema, location, DIAG_misaligned_offset, offset, alignment);
}

static void check_uniform_location(Sema *sema, Variable *variable)
{
    Layout *layout = &variable->qualifiers.layout;
    sema_require(sema, variable->location, FEATURE_uniform_location);
    if (contains(sema, variable->type, CONTAINS_ATOMIC_COUNTER))
        forbid_layout_values(sema, variable->location, layout, LAYOUT_BIT(LOCATION),
                             "an atomic counter");
    else if (dialect_is_vulkan(sema->dialect))
        ignore_layout_value(sema, variable->location, layout, LAYOUT_LOCATION,
                            "a uniform in Vulkan");
}

static void check_location(Sema *sema, Variable *variable, bool is_block)
{
    Location location = variable->location;
    Storage storage = (Storage)variable->qualifiers.storage;
    bool faces_application = (storage == STORAGE_IN && in_stage(sema, IN_VERTEX)) ||
                             (storage == STORAGE_OUT && in_stage(sema, IN_FRAGMENT));
    if (storage_is_io(storage) && !faces_application)
        sema_require(sema, location, is_block ? FEATURE_block_location : FEATURE_varying_location);
    else if (storage_is_resource(storage) && !is_block)
        check_uniform_location(sema, variable);
    else if ((storage < STORAGE_RAY_PAYLOAD && !storage_is_io(storage)) ||
             storage == STORAGE_TASK_PAYLOAD)
        REPORT(sema, location, DIAG_qualifier_not_allowed, "location",
               is_block ? "a uniform or buffer block" : "a variable that is no input or output");
    int32_t draw_buffers = limit(sema, LIMIT_MaxDrawBuffers);
    if (faces_application && storage == STORAGE_OUT &&
        variable->qualifiers.layout.values[LAYOUT_LOCATION] >= (int64_t)draw_buffers)
        REPORT(sema, location, DIAG_output_beyond_draw_buffers, (int)draw_buffers);
}

static void check_binding(Sema *sema, const Variable *variable, bool is_block)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    bool has_binding = layout_has(&qualifiers->layout, LAYOUT_BINDING);
    TypeId element = type_without_arrays(sema->types, variable->type);
    bool is_bindable = is_block || (!type_is_struct(element) &&
                                    contains(sema, element, CONTAINS_OPAQUE | CONTAINS_SPIRV_TYPE));

    if (!storage_is_resource(qualifiers->storage) || !is_bindable ||
        qualifiers_have(qualifiers, QUALIFIERS_UNBOUND)) {
        forbid_layout_values(sema, variable->location, &qualifiers->layout,
                             LAYOUT_BIT(BINDING) | (is_bindable ? LAYOUT_BIT(SET) : 0),
                             type_is_struct(element) && !is_block
                                 ? "a struct"
                                 : "something that is not bound to a descriptor");
    } else if (has_binding && type_kind(element) == KIND_IMAGE &&
               !dialect_is_vulkan(sema->dialect)) {
        uint64_t end = (uint64_t)qualifiers->layout.values[LAYOUT_BINDING] +
                       type_component_count(sema->types, variable->type);
        if (end > (uint64_t)limit(sema, LIMIT_MaxCombinedTextureImageUnits))
            REPORT(sema, variable->location, DIAG_exceeds_limit, "the binding",
                   "gl_MaxCombinedTextureImageUnits",
                   limit(sema, LIMIT_MaxCombinedTextureImageUnits));
    }
}

static ScalarKind format_scalar(ImageFormat format)
{
    static const uint8_t scalars[FORMAT_COUNT] = {
        SCALAR_BOOL,
#define IMAGE_FORMAT(name, scalar, ...) SCALAR_##scalar,
#include "lang/image_formats.def"
#undef IMAGE_FORMAT
    };
    return (ScalarKind)scalars[format];
}

static const char *usual_format(ScalarKind texel)
{
    if (scalar_is_float(texel))
        return "rgba8";
    bool is_wide = scalar_bits(texel) == 64;
    return scalar_class(texel) == CLASS_SIGNED ? (is_wide ? "r64i" : "r32i")
                                               : (is_wide ? "r64ui" : "r32ui");
}

static void check_image_format(Sema *sema, const Variable *variable, TypeId image)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    ImageFormat format = (ImageFormat)qualifiers->layout.format;
    if (!type_is_image_of(image, IMAGE_STORAGE)) {
        if (format)
            REPORT(sema, variable->location, DIAG_qualifier_not_allowed,
                   image_format_spelling(format), "anything but an image");
        return;
    }
    if (!format) {
        if (!qualifiers_have(qualifiers, QUALIFIER_WRITEONLY) &&
            !has_extension(sema, GL_ARB_bindless_texture) &&
            !sema_require(sema, variable->location, FEATURE_formatless_image_loads))
            REPORT(sema, NO_LOCATION, DIAG_add_image_format, usual_format(type_scalar(image)));
        return;
    }
    ScalarKind texel = type_scalar(image) == SCALAR_FLOAT16 ? SCALAR_FLOAT : type_scalar(image);
    bool is_single_word = format == FORMAT_r32f || format == FORMAT_r32i || format == FORMAT_r32ui;
    if (format_scalar(format) != texel)
        REPORT(sema, variable->location, DIAG_image_format_mismatch, image_format_spelling(format),
               spell(sema, image));
    else if (is_es(sema) && !is_single_word && scalar_bits(texel) == 32 &&
             !qualifiers_have(qualifiers, QUALIFIER_READONLY | QUALIFIER_WRITEONLY))
        REPORT(sema, variable->location, DIAG_image_needs_access, image_format_spelling(format));
}

static void check_constant_id(Sema *sema, const Variable *variable)
{
    if (variable->qualifiers.storage != STORAGE_CONST || !type_is_scalar(variable->type)) {
        REPORT(sema, variable->location, DIAG_qualifier_not_allowed, "constant_id",
               "anything but a const scalar");
        return;
    }
    uint32_t id = variable->qualifiers.layout.values[LAYOUT_CONSTANT_ID];
    HashProbe probe = hash_index_probe(&sema->constant_ids, hash_mix(0, id));
    for (uint32_t entry; (entry = hash_index_next(&sema->constant_ids, &probe));) {
        const Variable *other = sema->identified_constants.items[entry - 1];
        if (other->qualifiers.layout.values[LAYOUT_CONSTANT_ID] != id)
            continue;
        REPORT(sema, variable->location, DIAG_duplicate_constant_id, id, other->name->text);
        if (other->location != NO_LOCATION)
            REPORT(sema, other->location, DIAG_earlier_declaration, other->name->text);
        return;
    }
    VECTOR_PUSH(sema->arena, &sema->identified_constants, variable);
    hash_index_insert(sema->arena, &sema->constant_ids, probe.hash,
                      sema->identified_constants.count);
}

static void check_storage_layouts(Sema *sema, Location location, const Qualifiers *qualifiers)
{
    const Layout *layout = &qualifiers->layout;
    Storage storage = (Storage)qualifiers->storage;
    if (storage != STORAGE_OUT)
        forbid_layout_values(sema, location, layout,
                             FEEDBACK_LAYOUTS | LAYOUT_BIT(STREAM) | LAYOUT_BIT(INDEX),
                             "anything but an output");
    else if (!layout_has(layout, LAYOUT_LOCATION))
        forbid_layout_values(sema, location, layout, LAYOUT_BIT(INDEX),
                             "an output without a location");
    if (storage != STORAGE_OUT)
        forbid_flags(sema, location, qualifiers, QUALIFIER_YUV, "anything but an output");
    if (storage != STORAGE_UNIFORM)
        forbid_flags(sema, location, qualifiers, QUALIFIER_PUSH_CONSTANT,
                     "anything but a uniform block");
    if (!qualifiers_have(qualifiers, QUALIFIER_PUSH_CONSTANT))
        forbid_layout_values(sema, location, layout, LAYOUT_BIT(BANK) | LAYOUT_BIT(MEMBER_OFFSET),
                             "anything but a push_constant block");
    if (storage != STORAGE_BUFFER)
        forbid_flags(sema, location, qualifiers, QUALIFIER_SHADER_RECORD,
                     "anything but a buffer block");
}

static void check_missing_attachment_index(Sema *sema, const Variable *variable)
{
    if (sema_require(sema, variable->location, FEATURE_optional_attachment_index) &&
        type_is_array(variable->type))
        REPORT(sema, variable->location, DIAG_missing_attachment_index);
}

static void check_non_block_layout(Sema *sema, const Variable *variable, TypeId element)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Layout *layout = &qualifiers->layout;
    Location location = variable->location;
    bool is_counter = element == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER);
    forbid_memory_layout(sema, location, layout, "a variable outside a block");
    forbid_layout_values(sema, location, layout,
                         LAYOUT_BIT(ALIGN) | (is_counter ? 0 : LAYOUT_BIT(OFFSET)),
                         "a variable outside a block");
    forbid_flags(sema, location, qualifiers,
                 QUALIFIER_PUSH_CONSTANT | QUALIFIER_SHADER_RECORD | QUALIFIER_BUFFER_REFERENCE,
                 "a variable outside a block");
    check_feedback_offset(sema, location, layout, variable->type);
    check_image_format(sema, variable, element);
    if (!type_is_image_of(element, IMAGE_SUBPASS) &&
        !qualifiers_have(qualifiers, QUALIFIER_TILE_ATTACHMENT))
        forbid_layout_values(sema, location, layout, LAYOUT_BIT(INPUT_ATTACHMENT),
                             "anything but a subpass input");
    else if (type_is_image_of(element, IMAGE_SUBPASS) &&
             !layout_has(layout, LAYOUT_INPUT_ATTACHMENT))
        check_missing_attachment_index(sema, variable);
}

/* `where` is a block or a member. A heap's members may be images, and so may bindless ones. */
static void forbid_image_layouts(Sema *sema, Location location, const Layout *layout, TypeId type,
                                 const char *where)
{
    if (type_kind(type_without_arrays(sema->types, type)) == KIND_IMAGE)
        return;
    if (layout->format)
        REPORT(sema, location, DIAG_qualifier_not_allowed,
               image_format_spelling((ImageFormat)layout->format), where);
    forbid_layout_values(sema, location, layout, LAYOUT_BIT(INPUT_ATTACHMENT), where);
}

/* As most inputs and outputs are. The feedback buffer is one that an output inherits. */
static bool is_only_located(const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Layout *layout = &qualifiers->layout;
    uint32_t harmless = qualifiers->storage == STORAGE_OUT ? LAYOUT_BIT(XFB_BUFFER) : 0;
    return type_is_numeric(variable->type) && storage_is_io(qualifiers->storage) &&
           !qualifiers->flags && (layout->present & ~harmless) == LAYOUT_BIT(LOCATION) &&
           !layout->packing && !layout->matrix_order && !layout->format;
}

NOT_INLINED static void check_any_layout(Sema *sema, Variable *variable)
{
    const Layout *layout = &variable->qualifiers.layout;
    TypeId element = type_without_arrays(sema->types, variable->type);
    bool is_block = type_is_block(sema->types, element);
    if (element == TYPE_ERROR)
        return;
    if (variable->qualifiers.storage == STORAGE_HIT_ATTRIBUTE) {
        forbid_layout(sema, variable->location, &variable->qualifiers, "a hit attribute");
        return;
    }
    if (layout_has(layout, LAYOUT_LOCATION))
        check_location(sema, variable, is_block);
    if (layout_has(layout, LAYOUT_COMPONENT))
        check_component(sema, variable->location, layout, variable->type);
    if (!storage_is_io(variable->qualifiers.storage) &&
        variable->qualifiers.storage != STORAGE_SPIRV)
        ignore_layout_value(sema, variable->location, &variable->qualifiers.layout,
                            LAYOUT_COMPONENT, "anything but an input or output");
    if (layout_has(layout, LAYOUT_CONSTANT_ID))
        check_constant_id(sema, variable);
    if (type_is_unsized_array(sema->types, variable->type) && !variable->qualifiers.builtin &&
        !qualifiers_are_arrayed_io(&variable->qualifiers, sema->dialect->stage))
        forbid_layout_values(sema, variable->location, layout, LAYOUT_BIT(XFB_OFFSET),
                             "an array without a size");
    check_storage_layouts(sema, variable->location, &variable->qualifiers);
    check_binding(sema, variable, is_block);
    if (type_kind(element) != KIND_IMAGE || image_dim(element) != DIM_2D)
        forbid_flags(sema, variable->location, &variable->qualifiers, QUALIFIER_TILE_ATTACHMENT,
                     "anything but a 2D image, texture or sampler");
    if (is_block)
        forbid_image_layouts(sema, variable->location, layout, element, "a block");
    else
        check_non_block_layout(sema, variable, element);
}

void check_variable_layout(Sema *sema, Variable *variable)
{
    if (SHORT_WAYS && is_only_located(variable))
        check_location(sema, variable, false);
    else
        check_any_layout(sema, variable);
}

void check_member_layout(Sema *sema, Member *member)
{
    const Qualifiers *qualifiers = &member->qualifiers;
    Layout *layout = &member->qualifiers.layout;
    if (layout->packing)
        forbid_memory_layout(sema, member->location, layout, "a block's member");
    else if (storage_is_io(qualifiers->storage) && !in_stage(sema, IN_TASK | IN_MESH))
        forbid_memory_layout(sema, member->location, layout, "an input or output");
    if (!layout->present && !layout->format && !qualifiers_have(qualifiers, QUALIFIERS_LAYOUT))
        return;
    forbid_image_layouts(sema, member->location, layout, member->type, "a member that is no image");
    ignore_layout_value(sema, member->location, layout, LAYOUT_SET, "a block's member");
    forbid_layout_values(sema, member->location, layout,
                         LAYOUT_BIT(BINDING) | LAYOUT_BIT(CONSTANT_ID) |
                             LAYOUT_BIT(DESCRIPTOR_STRIDE) | LAYOUT_BIT(HEAP_OFFSET),
                         "a block's member");
    forbid_flags(sema, member->location, qualifiers,
                 QUALIFIERS_HEAP | QUALIFIER_BUFFER_TYPE | QUALIFIER_PUSH_CONSTANT |
                     QUALIFIER_SHADER_RECORD,
                 "a block's member");
    if (!storage_is_io(qualifiers->storage))
        forbid_layout_values(sema, member->location, layout,
                             LAYOUT_BIT(LOCATION) | LAYOUT_BIT(COMPONENT),
                             "a member of anything but an input or output block");
    else if (layout_has(layout, LAYOUT_LOCATION))
        sema_require(sema, member->location, FEATURE_block_location);
    if (layout_has(layout, LAYOUT_OFFSET) && !dialect_makes_spirv(sema->dialect) && !is_es(sema))
        sema_require(sema, member->location, FEATURE_enhanced_layouts);
    if (layout_has(layout, LAYOUT_COMPONENT) && storage_is_io(qualifiers->storage))
        check_component(sema, member->location, layout, member->type);
    check_feedback_offset(sema, member->location, layout, member->type);
    check_storage_layouts(sema, member->location, qualifiers);
}
