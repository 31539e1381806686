/* The locations and bindings that SPIR-V needs a declaration to have. */
#include "sema/layout/layout.h"

static bool is_placed_by_its_members(const Sema *sema, TypeId block)
{
    const StructType *info = type_struct_info(sema->types, block);
    return !info->member_count || layout_has(&info->members[0].qualifiers.layout, LAYOUT_LOCATION);
}

static bool needs_location(const Sema *sema, const Qualifiers *qualifiers, TypeId element)
{
    bool is_block = type_is_block(sema->types, element);
    if (qualifiers->builtin || (qualifiers->spirv && qualifiers->spirv->decorations.count) ||
        qualifiers_have(qualifiers, QUALIFIER_PER_TASK))
        return false;
    if (storage_is_io(qualifiers->storage))
        return !is_block || !is_placed_by_its_members(sema, element);
    return qualifiers->storage == STORAGE_UNIFORM && !is_block &&
           !dialect_is_vulkan(sema->dialect) &&
           !contains(sema, element, CONTAINS_OPAQUE | CONTAINS_SPIRV_TYPE);
}

/* OpenGL can bind a sampler or image through its uniform. */
static bool needs_binding(const Sema *sema, const Qualifiers *qualifiers, TypeId element)
{
    return storage_is_resource(qualifiers->storage) &&
           (type_is_block(sema->types, element) ||
            (type_kind(element) == KIND_IMAGE && dialect_is_vulkan(sema->dialect))) &&
           !qualifiers_have(qualifiers, QUALIFIERS_UNBOUND | QUALIFIER_BUFFER_REFERENCE);
}

static bool is_last_error_within(const Diagnostics *diagnostics, Location first, Location last)
{
    uint32_t count = diagnostics->error_count ? diagnostics->list.count : 0;
    while (count && diagnostics->list.items[count - 1].severity == SEVERITY_NOTE)
        count--;
    const Diagnostic *latest = count ? &diagnostics->list.items[count - 1] : NULL;
    return latest && latest->severity == SEVERITY_ERROR && latest->location >= first &&
           latest->location <= last;
}

void check_required_layouts(Sema *sema, const Variable *variable, Location start)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    TypeId element = type_without_arrays(sema->types, variable->type);
    /* A wrong declaration may have lost its layout, or need none once it is mended. */
    if (!dialect_makes_spirv(sema->dialect) || element == TYPE_ERROR ||
        is_last_error_within(sema->diagnostics, start, variable->location))
        return;
    if (!layout_has(&qualifiers->layout, LAYOUT_LOCATION) && !sema->options.auto_map_locations &&
        needs_location(sema, qualifiers, element))
        REPORT(sema, variable->location, DIAG_missing_location);
    if (!layout_has(&qualifiers->layout, LAYOUT_BINDING) && !sema->options.auto_map_bindings &&
        needs_binding(sema, qualifiers, element))
        REPORT(sema, variable->location, DIAG_missing_binding);
}
