/* Which storages and qualifiers a global or a local may have. */
#include "sema/qualifiers/qualifiers.h"

unsigned stages_of_storage(Storage storage)
{
    enum { IN_TRACERS = IN_RAY_GENERATION | IN_CLOSEST_HIT | IN_MISS };
    switch (storage) {
    case STORAGE_OUT: return IN_ALL_STAGES & ~(IN_COMPUTE | IN_RAY_TRACING);
    case STORAGE_RAY_PAYLOAD: return IN_TRACERS | IN_ANY_HIT;
    case STORAGE_RAY_PAYLOAD_IN: return IN_CLOSEST_HIT | IN_ANY_HIT | IN_MISS;
    case STORAGE_HIT_ATTRIBUTE: return IN_INTERSECTION | IN_CLOSEST_HIT | IN_ANY_HIT;
    case STORAGE_CALLABLE_DATA: return IN_TRACERS | IN_CALLABLE;
    case STORAGE_CALLABLE_DATA_IN: return IN_CALLABLE;
    case STORAGE_HIT_OBJECT_ATTRIBUTE_NV:
    case STORAGE_HIT_OBJECT_ATTRIBUTE_EXT: return IN_TRACERS;
    case STORAGE_TASK_PAYLOAD: return IN_TASK | IN_MESH;
    default: return IN_ALL_STAGES;
    }
}

void check_invariant(Sema *sema, Location location, const Qualifiers *qualifiers)
{
    bool inputs_may_be = !dialect_since(sema->dialect, 300, 420) && !in_stage(sema, IN_VERTEX);
    if (qualifiers->storage != STORAGE_OUT && !(qualifiers->storage == STORAGE_IN && inputs_may_be))
        forbid_flags(sema, location, qualifiers, QUALIFIER_INVARIANT, "anything but an output");
}

/* Each of these would be an invalid decoration. */
static void ignore_interface_flags(Sema *sema, Location location, Qualifiers *qualifiers)
{
    Storage storage = (Storage)qualifiers->storage;
    if (!storage_is_io(storage))
        ignore_flags(sema, location, qualifiers,
                     QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY | QUALIFIERS_MESH,
                     "anything but an input or output");
    else if (!in_stage(sema, storage == STORAGE_IN ? IN_FRAGMENT : IN_MESH))
        ignore_flags(sema, location, qualifiers, QUALIFIER_PER_PRIMITIVE,
                     "anything but a mesh output or a fragment input");
    if (dialect_is_vulkan(sema->dialect) && (storage != STORAGE_IN || !in_stage(sema, IN_FRAGMENT)))
        ignore_flags(sema, location, qualifiers, QUALIFIERS_PER_VERTEX,
                     "anything but a fragment input");
}

void qualify_global(Sema *sema, const WrittenQualifiers *written, Qualifiers *qualifiers)
{
    *qualifiers = written->own;
    Location location = written->location;
    Storage storage = (Storage)qualifiers->storage;
    bool is_io = storage_is_io(storage);
    if (storage == STORAGE_INOUT || (written->is_const && is_io)) {
        REPORT(sema, location, DIAG_qualifier_not_allowed, written->is_const ? "const in" : "inout",
               "anything but a parameter");
        qualifiers->storage = STORAGE_GLOBAL;
    } else if (storage == STORAGE_LOCAL) {
        qualifiers->storage = STORAGE_GLOBAL;
    } else if (!in_stage(sema, stages_of_storage(storage))) {
        REPORT(sema, location, DIAG_storage_in_wrong_stage, storage_spelling(storage),
               stage_name(sema->dialect->stage));
    }
    if (is_io && !written->is_legacy)
        sema_require(sema, location, FEATURE_in_out);
    if (storage == STORAGE_OUT && (sema->unit->flags & UNIT_INVARIANT_ALL))
        qualifiers->flags |= QUALIFIER_INVARIANT;
    if (!storage_is_resource(storage) && storage != STORAGE_SPIRV)
        ignore_layout_value(sema, location, &qualifiers->layout, LAYOUT_SET,
                            "anything but a resource");
    if (!qualifiers->flags)
        return;
    ignore_interface_flags(sema, location, qualifiers);
    if (storage != STORAGE_OUT || !in_stage(sema, IN_MESH))
        forbid_flags(sema, location, qualifiers, QUALIFIER_PER_VIEW, "anything but a mesh output");
    if (storage != STORAGE_IN && storage != STORAGE_LOCAL)
        forbid_flags(sema, location, qualifiers, QUALIFIER_NONUNIFORM, "this storage");
    forbid_flags(sema, location, qualifiers, QUALIFIER_SPIRV_BY_REFERENCE | QUALIFIER_SPIRV_LITERAL,
                 "anything but a parameter");
    check_invariant(sema, location, qualifiers);
}

void qualify_local(Sema *sema, const WrittenQualifiers *written, Qualifiers *qualifiers)
{
    *qualifiers = written->own;
    if (qualifiers->storage != STORAGE_LOCAL && qualifiers->storage != STORAGE_CONST) {
        REPORT(sema, written->location, DIAG_qualifier_not_allowed,
               storage_spelling((Storage)qualifiers->storage), "a local variable");
        qualifiers->storage = STORAGE_LOCAL;
    }
    forbid_flags(
        sema, written->location, qualifiers,
        ~(QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM | QUALIFIERS_MEMORY | QUALIFIERS_LAYOUT),
        "a local variable");
    if (qualifiers->storage == STORAGE_CONST)
        forbid_flags(sema, written->location, qualifiers, QUALIFIER_NONUNIFORM, "a constant");
    if (!written->has_layout)
        return;
    ignore_layout_value(sema, written->location, &qualifiers->layout, LAYOUT_SET,
                        "a local variable");
    forbid_layout(sema, written->location, qualifiers, "a local variable");
}
