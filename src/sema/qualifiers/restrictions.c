/* Refuses or drops the qualifiers that a place does not take. */
#include "lang/layout_ids.h"
#include "sema/qualifiers/qualifiers.h"

const char *storage_spelling(Storage storage)
{
    return keyword_spelling(ROLE_STORAGE, storage);
}

const char *first_flag_spelling(uint64_t flags)
{
    uint64_t flag = flags & (0 - flags);
    return flag & QUALIFIERS_LAYOUT ? layout_flag_spelling(flag)
                                    : keyword_spelling(ROLE_FLAG, (uint32_t)flag);
}

/* A declaration that lacks its `uniform` has been reported, and its qualifiers are then right. */
static void report_forbidden(Sema *sema, Location location, const char *what, const char *where)
{
    const Diagnostics *diagnostics = sema->diagnostics;
    const Diagnostic *latest = diag_latest(sema->diagnostics);
    bool lacks_storage = latest && (latest->id == DIAG_block_without_storage ||
                                    latest->id == DIAG_opaque_not_uniform);
    if (!lacks_storage || !diagnostics->cursor || latest->cursor != *diagnostics->cursor)
        REPORT(sema, location, DIAG_qualifier_not_allowed, what, where);
}

void forbid_flags(Sema *sema, Location location, const Qualifiers *qualifiers, uint64_t forbidden,
                  const char *where)
{
    if (qualifiers->flags & forbidden)
        report_forbidden(sema, location, first_flag_spelling(qualifiers->flags & forbidden), where);
}

static unsigned lowest_bit(uint64_t bits)
{
    unsigned position = 0;
    while (!((bits >> position) & 1U))
        position++;
    return position;
}

void forbid_layout_values(Sema *sema, Location location, const Layout *layout, uint32_t forbidden,
                          const char *where)
{
    if (layout->present & forbidden)
        report_forbidden(
            sema, location,
            layout_value_spelling((LayoutValue)lowest_bit(layout->present & forbidden)), where);
}

void forbid_memory_layout(Sema *sema, Location location, const Layout *layout, const char *where)
{
    if (layout->packing)
        report_forbidden(sema, location, layout_packing_spelling((Packing)layout->packing), where);
    else if (layout->matrix_order)
        report_forbidden(sema, location,
                         layout->matrix_order == MATRIX_ROW_MAJOR ? "row_major" : "column_major",
                         where);
}

void ignore_flags(Sema *sema, Location location, Qualifiers *qualifiers, uint64_t ignored,
                  const char *where)
{
    if (qualifiers->flags & ignored)
        REPORT(sema, location, DIAG_qualifier_ignored,
               first_flag_spelling(qualifiers->flags & ignored), where);
    qualifiers->flags &= ~ignored;
}

void ignore_layout_value(Sema *sema, Location location, Layout *layout, LayoutValue which,
                         const char *where)
{
    if (layout_has(layout, which))
        REPORT(sema, location, DIAG_qualifier_ignored, layout_value_spelling(which), where);
    layout_clear(layout, which);
}

void forbid_layout(Sema *sema, Location location, const Qualifiers *qualifiers, const char *where)
{
    const Layout *layout = &qualifiers->layout;
    if (layout->present)
        forbid_layout_values(sema, location, layout, layout->present, where);
    else if (layout->packing || layout->matrix_order)
        forbid_memory_layout(sema, location, layout, where);
    else if (layout->format)
        report_forbidden(sema, location, image_format_spelling((ImageFormat)layout->format), where);
    else
        forbid_flags(sema, location, qualifiers, QUALIFIERS_LAYOUT, where);
}

void forbid_modes(Sema *sema, Location location, const Modes *modes, const char *where)
{
    if (!modes->present)
        return;
    Mode mode = (Mode)lowest_bit(modes->present);
    report_forbidden(sema, location,
                     layout_mode_spelling(mode, modes->values[mode], sema->dialect->stage), where);
}
