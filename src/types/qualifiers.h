/* What a declaration says beside its type. A zeroed `Qualifiers` says nothing. */
#ifndef GLSPV_TYPES_QUALIFIERS_H
#define GLSPV_TYPES_QUALIFIERS_H

#include "lang/qualifier_kinds.h"

typedef struct Layout {
    uint32_t present; /* a bit for each LayoutValue */
    uint32_t values[LAYOUT_VALUE_COUNT];
    uint8_t packing;
    uint8_t matrix_order;
    uint8_t format; /* ImageFormat */
} Layout;

typedef struct Qualifiers {
    uint64_t flags; /* QUALIFIER_* */
    uint8_t storage;
    uint8_t precision;
    Layout layout;
    const struct BuiltinVariable *builtin; /* of a built-in, redeclared or not */
    const struct SpirvQualifiers *spirv;   /* spirv_decorate, spirv_storage_class */
} Qualifiers;

static inline bool layout_has(const Layout *layout, LayoutValue which)
{
    return (layout->present >> which) & 1U;
}

static inline void layout_set(Layout *layout, LayoutValue which, uint32_t value)
{
    layout->present |= 1U << which;
    layout->values[which] = value;
}

static inline void layout_clear(Layout *layout, LayoutValue which)
{
    layout->present &= ~(1U << which);
    layout->values[which] = 0;
}

static inline bool qualifiers_have(const Qualifiers *qualifiers, uint64_t any_of)
{
    return (qualifiers->flags & any_of) != 0;
}

#endif
