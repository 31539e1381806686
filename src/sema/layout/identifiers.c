/* Applies one identifier of a layout(...) list. */
#include "diag/fix.h"
#include "lang/layout_ids.h"
#include "sema/availability.h"
#include "sema/constants/constants.h"
#include "sema/extensions/extensions.h"
#include "sema/nodes.h"

static bool is_available(Sema *sema, Identifier id, const LayoutId *row)
{
    bool is_spirv = dialect_makes_spirv(sema->dialect);
    if (!in_stage(sema, row->stages)) {
        REPORT(sema, id.location, DIAG_layout_in_wrong_stage, id.name->text,
               stage_name(sema->dialect->stage));
        return false;
    }
    /* The relaxed rules ignore `shared` and `packed`. */
    if (row->needs == NEEDS_NO_SPIRV && sema->dialect->target.is_relaxed)
        return false;
    if (row->needs == NEEDS_VULKAN && !dialect_is_vulkan(sema->dialect))
        REPORT(sema, id.location, DIAG_layout_needs_target, id.name->text, "for Vulkan (-V)");
    else if (row->needs == NEEDS_SPIRV && !is_spirv)
        REPORT(sema, id.location, DIAG_layout_needs_target, id.name->text, "for SPIR-V (-V or -G)");
    else if (row->needs == NEEDS_NO_SPIRV && is_spirv)
        REPORT(sema, id.location, DIAG_layout_needs_target, id.name->text, "without SPIR-V");
    else if (row->needs != NEEDS_SPIRV_OR_FEATURE || !is_spirv)
        require_word(sema, id, (Feature)row->feature);
    return true;
}

static bool is_power_of_two(int64_t number)
{
    return number > 0 && (number & (number - 1)) == 0;
}

/* One past the highest number that the identifier takes. */
static int64_t number_bound(const Sema *sema, const LayoutId *row)
{
    if (row->effect == EFFECT_MODE_NUMBER)
        return INT32_MAX;
    if (row->which == LAYOUT_XFB_BUFFER &&
        limit(sema, LIMIT_MaxTransformFeedbackBuffers) < (int64_t)row->value)
        return limit(sema, LIMIT_MaxTransformFeedbackBuffers);
    if (row->which == LAYOUT_XFB_STRIDE)
        return 4 * (int64_t)limit(sema, LIMIT_MaxTransformFeedbackInterleavedComponents) + 1;
    if ((row->which == LAYOUT_SET || row->which == LAYOUT_BINDING) &&
        sema->dialect->target.has_large_bindings)
        return INT32_MAX;
    return (int64_t)row->value;
}

static void explain_specialized_size(Sema *sema, Identifier id, const LayoutId *row,
                                     const Expr *value)
{
    if (row->effect != EFFECT_MODE_NUMBER || row->which < MODE_LOCAL_SIZE_X ||
        row->which > MODE_LOCAL_SIZE_Z || !(value->flags & EXPR_IS_SPECIALIZED))
        return;
    const Layout *layout =
        value->kind == EXPR_VARIABLE ? &value->variable->qualifiers.layout : NULL;
    bool has_id = layout && layout_has(layout, LAYOUT_CONSTANT_ID);
    REPORT(sema, NO_LOCATION, DIAG_size_by_specialization, id.name->text,
           has_id ? (unsigned)layout->values[LAYOUT_CONSTANT_ID] : 0U);
}

static bool read_number(Sema *sema, Identifier id, const LayoutId *row, Expr *value,
                        uint32_t *number)
{
    int64_t written = 0;
    if (!constant_integer(sema, value, "a layout's value", &written)) {
        explain_specialized_size(sema, id, row, value);
        return false;
    }
    if (!(value->flags & EXPR_IS_LITERAL))
        sema_require(sema, id.location, FEATURE_layout_expression);
    int64_t least = row->effect == EFFECT_MODE_NUMBER ? (int64_t)row->value : 0;
    int64_t bound = number_bound(sema, row);
    if (written < least) {
        fail_on(sema, value, id.location, DIAG_layout_value_too_small, id.name->text,
                (unsigned)least);
        return false;
    }
    if (written >= bound) {
        fail_on(sema, value, id.location, DIAG_layout_value_out_of_range, id.name->text,
                (unsigned)least, (unsigned)(bound - 1));
        return false;
    }
    const uint32_t alignments =
        LAYOUT_BIT(ALIGN) | LAYOUT_BIT(REFERENCE_ALIGN) | LAYOUT_BIT(DESCRIPTOR_STRIDE);
    bool is_alignment = row->effect == EFFECT_NUMBER && ((alignments >> row->which) & 1U);
    if (is_alignment && !is_power_of_two(written)) {
        fail_on(sema, value, id.location, DIAG_alignment_not_power_of_two, id.name->text);
        return false;
    }
    *number = (uint32_t)written;
    return true;
}

static void set_number(Sema *sema, Identifier id, Layout *layout, LayoutValue which,
                       uint32_t number)
{
    layout_set(layout, which, number);
    if ((1U << which) & FEEDBACK_LAYOUTS)
        sema->unit->flags |= UNIT_TRANSFORM_FEEDBACK;
    if (which == LAYOUT_STREAM && number > 0)
        sema->unit->flags |= UNIT_MULTIPLE_STREAMS;
    if (which == LAYOUT_SET && number > 0)
        require_vulkan(sema, id.location, "a descriptor set other than 0");
}

static void apply(Sema *sema, WrittenQualifiers *qualifiers, Identifier id, const LayoutId *row,
                  uint32_t number)
{
    Layout *layout = &qualifiers->own.layout;
    if (row->effect == EFFECT_MODE && row->which == MODE_DERIVATIVE_GROUP &&
        modes_value_or(&qualifiers->modes, MODE_DERIVATIVE_GROUP, (uint32_t)row->value) !=
            row->value)
        REPORT(sema, id.location, DIAG_mode_changed, id.name->text);
    switch (row->effect) {
    case EFFECT_NUMBER: set_number(sema, id, layout, (LayoutValue)row->which, number); break;
    case EFFECT_FLAG: qualifiers->own.flags |= row->value; break;
    case EFFECT_PACKING: layout->packing = (uint8_t)row->value; break;
    case EFFECT_MATRIX_ORDER: layout->matrix_order = (uint8_t)row->value; break;
    case EFFECT_MODE: modes_set(&qualifiers->modes, (Mode)row->which, (uint32_t)row->value); break;
    default: modes_set(&qualifiers->modes, (Mode)row->which, number); break;
    }
}

static void add_image_format(Sema *sema, Layout *layout, Identifier id, ImageFormat format)
{
    static const bool is_in_essl[FORMAT_COUNT] = {
        false,
#define IMAGE_FORMAT(name, scalar, spirv_name, in_essl, ...) in_essl,
#include "lang/image_formats.def"
#undef IMAGE_FORMAT
    };
    require_word(sema, id, is_in_essl[format] ? FEATURE_images : FEATURE_desktop_formats);
    layout->format = (uint8_t)format;
}

static bool takes_number(const LayoutId *row)
{
    return row && (row->effect == EFFECT_NUMBER || row->effect == EFFECT_MODE_NUMBER);
}

/* Goes on as if a near identifier had been written, or its absence would be an error too. */
static void recover_from_unknown(Sema *sema, WrittenQualifiers *qualifiers, Identifier id,
                                 Expr *value)
{
    Suggestion suggestion = layout_id_nearest(id.name->text);
    const char *nearest = suggestion.nearest;
    REPORT(sema, id.location, DIAG_unknown_layout, id.name->text);
    diag_respell(sema->diagnostics, id.location, suggestion);
    if (!nearest)
        return;
    id.name = name_intern_string(sema->compilation->names, nearest);
    if (takes_number(layout_id_find(id.name)) == (value != NULL))
        sema_add_layout_id(sema, qualifiers, id, value);
}

void sema_add_layout_id(Sema *sema, WrittenQualifiers *qualifiers, Identifier id, Expr *value)
{
    const LayoutId *row = layout_id_find(id.name);
    ImageFormat format = row ? FORMAT_NONE : image_format_find(id.name->text);
    uint32_t number = 0;
    if (!row && !format)
        recover_from_unknown(sema, qualifiers, id, value);
    else if (takes_number(row) != (value != NULL))
        REPORT(sema, id.location, DIAG_layout_value_mismatch, id.name->text,
               takes_number(row) ? "needs a" : "takes no");
    else if (format)
        add_image_format(sema, &qualifiers->own.layout, id, format);
    else if (!is_available(sema, id, row))
        return;
    else if (row->effect == EFFECT_NUMBER && row->which == LAYOUT_HEAP_OFFSET)
        add_heap_offset(sema, &qualifiers->own.layout, value);
    else if (!value || read_number(sema, id, row, value, &number))
        apply(sema, qualifiers, id, row, number);
}
