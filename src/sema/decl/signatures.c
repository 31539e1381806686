/* The types and qualifiers that a function's parameters and result may have. */
#include "sema/decl/internal.h"
#include "sema/expr/expr.h"
#include "sema/qualifiers/qualifiers.h"
#include "sema/types/types.h"

static bool takes_memory_qualifiers(const Sema *sema, TypeId type)
{
    TypeId element = type_without_arrays(sema->types, type);
    return contains(sema, element,
                    CONTAINS_OPAQUE | CONTAINS_REFERENCE | CONTAINS_SPIRV_TYPE | CONTAINS_ERROR) ||
           type_is_family(sema->types, element, FAMILY_TENSOR);
}

static bool may_be_written(const Sema *sema, TypeId type)
{
    if (contains(sema, type, CONTAINS_IMAGE))
        return has_extension(sema, GL_ARB_bindless_texture);
    return !contains(sema, type, CONTAINS_ATOMIC_COUNTER) &&
           type_without_arrays(sema->types, type) != TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE);
}

static void check_parameter_qualifiers(Sema *sema, const WrittenQualifiers *written,
                                       Variable *variable)
{
    static const char where[] = "a parameter";
    Location location = variable->location;
    Qualifiers own = written->own;
    forbid_flags(sema, location, &own,
                 QUALIFIERS_AUXILIARY | QUALIFIERS_INTERPOLATION | QUALIFIER_INVARIANT, where);
    if (type_is_image_of(type_without_arrays(sema->types, variable->type), IMAGE_STORAGE))
        own.layout.format = FORMAT_NONE;
    forbid_layout(sema, location, &own, where);
    forbid_modes(sema, location, &written->modes, where);
    /* The other memory qualifiers have an effect: `writeonly` forbids reading. */
    if (qualifiers_have(&own, QUALIFIER_READONLY) && !takes_memory_qualifiers(sema, variable->type))
        ignore_flags(sema, location, &variable->qualifiers, QUALIFIER_READONLY,
                     "a parameter that is passed by value");
}

void check_parameter(Sema *sema, const WrittenQualifiers *written, Variable *variable,
                     Direction direction)
{
    Location location = variable->location;
    check_parameter_qualifiers(sema, written, variable);
    if (contains(sema, variable->type, CONTAINS_BUFFER_TYPE))
        REPORT(sema, location, DIAG_only_in_heap_block, "a buffer type");
    else if (contains(sema, variable->type, CONTAINS_ATOMIC_COUNTER) &&
             dialect_is_vulkan(sema->dialect))
        REPORT(sema, location, DIAG_not_in_language, "an atomic counter", "GLSL for Vulkan");
    else if ((direction & DIRECTION_OUT) && !may_be_written(sema, variable->type))
        REPORT(sema, location, DIAG_qualifier_not_allowed,
               direction == DIRECTION_OUT ? "out" : "inout", "an opaque parameter");
    require_sized(sema, location, variable->type);
    require_arithmetic(sema, location, variable->type);
}

void check_result(Sema *sema, const WrittenType *result)
{
    static const char where[] = "a function's result";
    const WrittenQualifiers *written = &result->qualifiers;
    if (written->own.storage)
        REPORT(sema, written->location, DIAG_qualifier_not_allowed,
               storage_spelling((Storage)written->own.storage), where);
    forbid_flags(sema, written->location, &written->own,
                 QUALIFIER_INVARIANT |
                     (takes_memory_qualifiers(sema, result->type) ? 0 : QUALIFIERS_MEMORY),
                 where);
    forbid_modes(sema, written->location, &written->modes, where);
    if (contains(sema, result->type, CONTAINS_BUFFER_TYPE))
        REPORT(sema, result->location, DIAG_only_in_heap_block, "a buffer type");
    if (contains(sema, result->type, CONTAINS_ARRAY) &&
        require_sized(sema, result->location, result->type))
        sema_require(sema, result->location, FEATURE_array_values);
}
