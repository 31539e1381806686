/* Which types have a precision, and the one that a declaration gets. Defaults have scopes, as
 * names do. */
#include "sema/qualifiers/qualifiers.h"

typedef struct DefaultPrecision {
    TypeId type;
    Precision precision;
    uint32_t depth;
} DefaultPrecision;

ScalarKind component_kind(const Sema *sema, TypeId type)
{
    if (!type_is_numeric(type)) {
        type = type_without_arrays(sema->types, type);
        if (type_kind(type) == KIND_PARAMETERIZED)
            type = type_element(sema->types, type);
    }
    return type_is_numeric(type) ? type_scalar(type) : SCALAR_COUNT;
}

bool takes_precision(const Sema *sema, TypeId type)
{
    ScalarKind scalar = component_kind(sema, type);
    return scalar == SCALAR_FLOAT || scalar == SCALAR_INT || scalar == SCALAR_UINT;
}

/* The type that a `precision` statement names for this one, or TYPE_ERROR if it takes none. */
static TypeId precision_class(const Sema *sema, TypeId type)
{
    type = type_without_arrays(sema->types, type);
    if (type_kind(type) == KIND_IMAGE || type == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER))
        return type;
    if (!type_has_components(sema->types, type) &&
        !type_is_family(sema->types, type, FAMILY_TENSOR))
        return TYPE_ERROR;
    ScalarKind scalar = type_scalar(type);
    if (scalar == SCALAR_INT || scalar == SCALAR_UINT)
        return TYPE_INT;
    return scalar == SCALAR_FLOAT ? TYPE_FLOAT : TYPE_ERROR;
}

static void set_default(Sema *sema, TypeId type, Precision precision)
{
    for (uint32_t i = sema->default_precisions.count; i-- > 0;) {
        DefaultPrecision *known = &sema->default_precisions.items[i];
        if (known->depth == sema->depth && known->type == type) {
            known->precision = precision;
            return;
        }
    }
    VECTOR_PUSH(sema->arena, &sema->default_precisions,
                (DefaultPrecision){type, precision, sema->depth});
}

void init_default_precisions(Sema *sema)
{
    sema->obeys_precision = is_es(sema) || dialect_is_vulkan(sema->dialect);
    if (!is_es(sema))
        return;
    set_default(sema, TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, 0), PRECISION_LOW);
    set_default(sema, TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_CUBE, 0), PRECISION_LOW);
    set_default(sema, TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, IMAGE_EXTERNAL),
                PRECISION_LOW);
    set_default(sema, TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, IMAGE_YUV), PRECISION_LOW);
    set_default(sema, TYPE_HANDLE(HANDLE_ATOMIC_COUNTER), PRECISION_HIGH);
    set_default(sema, TYPE_INT, in_stage(sema, IN_FRAGMENT) ? PRECISION_MEDIUM : PRECISION_HIGH);
    if (!in_stage(sema, IN_FRAGMENT))
        set_default(sema, TYPE_FLOAT, PRECISION_HIGH);
}

void leave_default_precisions(Sema *sema)
{
    while (sema->default_precisions.count &&
           VECTOR_LAST(&sema->default_precisions).depth == sema->depth)
        sema->default_precisions.count--;
}

void sema_default_precision(Sema *sema, Location location, Precision precision, TypeId type)
{
    if (type == TYPE_ERROR)
        return;
    if (precision_class(sema, type) != type)
        REPORT(sema, location, DIAG_default_precision_type, spell(sema, type));
    else if (type == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER) && precision != PRECISION_HIGH)
        REPORT(sema, location, DIAG_counter_precision);
    else
        set_default(sema, type, precision);
}

/* Separate textures and samplers share the default of the combined type. */
static TypeId default_key(TypeId type)
{
    if (!type_is_image_of(type, IMAGE_TEXTURE))
        return type;
    return image_as_combined(type);
}

static Precision default_precision(const Sema *sema, TypeId type)
{
    for (uint32_t i = sema->default_precisions.count; i-- > 0;) {
        if (default_key(sema->default_precisions.items[i].type) == default_key(type))
            return sema->default_precisions.items[i].precision;
    }
    return is_es(sema) ? PRECISION_NONE : PRECISION_HIGH;
}

NOT_INLINED static Precision precision_in_general(Sema *sema, Location location, TypeId type,
                                                  Precision written)
{
    TypeId class = precision_class(sema, type);
    if (class == TYPE_ERROR) {
        if (written && !contains(sema, type, CONTAINS_ERROR))
            REPORT(sema, location, DIAG_precision_not_allowed, spell(sema, type));
        return PRECISION_NONE;
    }
    if (class == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER) && written && written != PRECISION_HIGH)
        REPORT(sema, location, DIAG_counter_precision);
    /* glslang gives cooperative types and long vectors no default. */
    TypeId element = type_without_arrays(sema->types, type);
    if (type_kind(element) == KIND_PARAMETERIZED && type_has_components(sema->types, element))
        return written;
    Precision precision = written ? written : default_precision(sema, class);
    if (precision)
        return precision;
    REPORT(sema, location, DIAG_missing_precision, spell(sema, type), spell(sema, class));
    /* One report for each type is enough. */
    uint32_t depth = sema->depth;
    sema->depth =
        sema->default_precisions.count ? VECTOR_LAST(&sema->default_precisions).depth : depth;
    set_default(sema, class, PRECISION_MEDIUM);
    sema->depth = depth;
    return PRECISION_MEDIUM;
}

Precision declared_precision(Sema *sema, Location location, TypeId type, Precision written)
{
    if (!sema->obeys_precision)
        return PRECISION_NONE;
    bool has_no_defaults = sema->default_precisions.count == 0 && !is_es(sema);
    TypeId element = type_without_arrays(sema->types, type);
    if (SHORT_WAYS && has_no_defaults && !written && type_is_numeric(element))
        return takes_precision(sema, element) ? PRECISION_HIGH : PRECISION_NONE;
    return precision_in_general(sema, location, type, written);
}
