/* Declarations that are only qualifiers, and the layouts that later ones inherit from them. */
#include "sema/layout/layout.h"
#include "sema/qualifiers/qualifiers.h"

void init_layout_defaults(Sema *sema)
{
    bool is_spirv = dialect_makes_spirv(sema->dialect);
    Layout defaults = {.matrix_order = MATRIX_COLUMN_MAJOR};
    sema->uniform_defaults = sema->buffer_defaults = sema->shared_defaults = defaults;
    sema->uniform_defaults.packing = is_spirv ? PACKING_STD140 : PACKING_SHARED;
    sema->buffer_defaults.packing = is_spirv ? PACKING_STD430 : PACKING_SHARED;
    sema->shared_defaults.packing = PACKING_STD430;
    if (in_stage(sema, IN_PRE_RASTER))
        layout_set(&sema->output_defaults, LAYOUT_XFB_BUFFER, 0);
    if (in_stage(sema, IN_GEOMETRY))
        layout_set(&sema->output_defaults, LAYOUT_STREAM, 0);
}

void merge_layout(Layout *into, const Layout *from)
{
    for (unsigned which = 0; from->present >> which; which++) {
        if (layout_has(from, (LayoutValue)which))
            layout_set(into, (LayoutValue)which, from->values[which]);
    }
    if (from->packing)
        into->packing = from->packing;
    if (from->matrix_order)
        into->matrix_order = from->matrix_order;
    if (from->format)
        into->format = from->format;
}

void inherit_layout_values(Layout *into, const Layout *from, uint32_t inherited)
{
    uint32_t missing = from->present & inherited & ~into->present;
    for (unsigned which = 0; missing >> which; which++) {
        if ((missing >> which) & 1U)
            layout_set(into, (LayoutValue)which, from->values[which]);
    }
}

void inherit_output_defaults(Sema *sema, Location location, Qualifiers *qualifiers)
{
    if (qualifiers->storage != STORAGE_OUT)
        return;
    Layout *layout = &qualifiers->layout;
    inherit_layout_values(layout, &sema->output_defaults, UINT32_MAX);
    if (layout_has(layout, LAYOUT_XFB_STRIDE))
        set_feedback_stride(sema, location, layout->values[LAYOUT_XFB_BUFFER],
                            layout->values[LAYOUT_XFB_STRIDE]);
}

static void declare_output_defaults(Sema *sema, const WrittenQualifiers *written)
{
    Qualifiers qualifiers = written->own;
    inherit_output_defaults(sema, written->location, &qualifiers);
    sema->output_defaults = qualifiers.layout;
    sema->output_defaults.present &= LAYOUT_BIT(STREAM) | LAYOUT_BIT(XFB_BUFFER);
}

static Layout *block_defaults(Sema *sema, Storage storage)
{
    switch (storage) {
    case STORAGE_UNIFORM: return &sema->uniform_defaults;
    case STORAGE_BUFFER: return &sema->buffer_defaults;
    case STORAGE_SHARED: return &sema->shared_defaults;
    default: return NULL;
    }
}

static void check_default_qualifiers(Sema *sema, Location location, Qualifiers own)
{
    static const char where[] = "a declaration without a name";
    forbid_flags(sema, location, &own,
                 QUALIFIERS_AUXILIARY | QUALIFIERS_MEMORY | QUALIFIERS_INTERPOLATION |
                     QUALIFIER_PUSH_CONSTANT | QUALIFIER_BUFFER_REFERENCE | QUALIFIER_SHADER_RECORD,
                 where);
    check_invariant(sema, location, &own);
    if (own.precision && sema->obeys_precision)
        REPORT(sema, location, DIAG_qualifier_not_allowed,
               keyword_spelling(ROLE_PRECISION, own.precision), where);
    ignore_layout_value(sema, location, &own.layout, LAYOUT_SET, where);
    uint32_t allowed = own.storage == STORAGE_OUT
                           ? LAYOUT_BIT(STREAM) | LAYOUT_BIT(XFB_BUFFER) | LAYOUT_BIT(XFB_STRIDE)
                           : 0;
    forbid_layout_values(sema, location, &own.layout, ~allowed, where);
    if (storage_is_io(own.storage))
        forbid_memory_layout(sema, location, &own.layout, "inputs or outputs");
}

void sema_declare_defaults(Sema *sema, const WrittenQualifiers *qualifiers)
{
    const Qualifiers *own = &qualifiers->own;
    Location location = qualifiers->location;
    if (!at_global_scope(sema)) {
        REPORT(sema, location, DIAG_only_at_global_scope, "a declaration of defaults");
        return;
    }
    declare_stage_layouts(sema, qualifiers);
    check_default_qualifiers(sema, location, *own);
    Layout *defaults = block_defaults(sema, (Storage)own->storage);
    if (defaults)
        merge_layout(defaults, &(Layout){.packing = own->layout.packing,
                                         .matrix_order = own->layout.matrix_order});
    else if (own->storage == STORAGE_OUT)
        declare_output_defaults(sema, qualifiers);
    else if (own->storage != STORAGE_IN && !modes_have(&qualifiers->modes, MODE_PRIMITIVE_CULLING))
        REPORT(sema, location, DIAG_defaults_without_storage);
}
