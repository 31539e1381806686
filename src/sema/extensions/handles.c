/* Where ray queries, hit objects and attachments may be declared. */
#include "sema/extensions/extensions.h"
#include "sema/state.h"

static bool is_hit_object(TypeId type)
{
    return type == TYPE_HANDLE(HANDLE_HIT_OBJECT_NV) || type == TYPE_HANDLE(HANDLE_HIT_OBJECT_EXT);
}

static bool is_ray_state(TypeId type)
{
    return is_hit_object(type) || type == TYPE_HANDLE(HANDLE_RAY_QUERY);
}

static bool holds_ray_state(const Sema *sema, TypeId type)
{
    if (!type_is_struct(type) || !contains(sema, type, CONTAINS_OPAQUE))
        return false;
    const StructType *info = type_struct_info(sema->types, type);
    for (uint32_t i = 0; i < info->member_count; i++) {
        TypeId member = type_without_arrays(sema->types, info->members[i].type);
        if (is_ray_state(member))
            return true;
    }
    return false;
}

static const char *ray_state_fault(const Sema *sema, TypeId type, Storage storage,
                                   bool is_initialized)
{
    if (is_initialized && is_ray_state(type))
        return "only built-in functions can give it a value";
    if (is_ray_state(type) && storage != STORAGE_LOCAL && storage != STORAGE_GLOBAL)
        return "a ray query or hit object takes no storage qualifier";
    return holds_ray_state(sema, type) ? "a ray query or hit object cannot be part of a struct"
                                       : NULL;
}

static const char *attachment_fault(const Sema *sema, TypeId type, const Qualifiers *qualifiers)
{
    bool is_tile_image = qualifiers->storage == STORAGE_TILE_IMAGE;
    if (type_is_image_of(type, IMAGE_ATTACHMENT) && !is_tile_image)
        return "an attachment must be 'tileImageEXT' or a parameter";
    if (is_tile_image && type != TYPE_ERROR && !type_is_image_of(type, IMAGE_ATTACHMENT))
        return "a tile image must be an attachment";
    if (is_tile_image && !layout_has(&qualifiers->layout, LAYOUT_LOCATION))
        return "a tile image needs 'layout(location = N)'";
    if (type_is_image_of(type, IMAGE_SUBPASS) && has_extension(sema, GL_EXT_shader_tile_image))
        return "GL_EXT_shader_tile_image replaces subpass inputs";
    return NULL;
}

static ScalarKind texel_kind(const Sema *sema, const Variable *variable)
{
    return type_scalar(type_without_arrays(sema->types, variable->type));
}

/* A tile image reads the color that the output at its location writes. */
static void check_against_counterpart(Sema *sema, const Variable *variable)
{
    const Qualifiers *own = &variable->qualifiers;
    uint32_t location = own->layout.values[LAYOUT_LOCATION];
    const Variable *other =
        unit_find_located(sema->arena, &sema->located, sema->unit,
                          own->storage == STORAGE_OUT ? STORAGE_TILE_IMAGE : STORAGE_OUT, location);
    if (other && other->name && other->type != TYPE_ERROR && variable->type != TYPE_ERROR &&
        scalar_class(texel_kind(sema, other)) != scalar_class(texel_kind(sema, variable)))
        REPORT(sema, variable->location, DIAG_location_alias_mismatch, variable->name->text,
               location, other->name->text);
}

void check_handle_variable(Sema *sema, const Variable *variable, bool is_initialized)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    Storage storage = (Storage)qualifiers->storage;
    bool is_color = storage == STORAGE_TILE_IMAGE ||
                    (storage == STORAGE_OUT && has_extension(sema, GL_EXT_shader_tile_image));
    if (type_is_numeric(variable->type) && !is_color)
        return;
    TypeId element = type_without_arrays(sema->types, variable->type);
    const char *fault = ray_state_fault(sema, element, storage, is_initialized);
    if (!fault)
        fault = attachment_fault(sema, element, qualifiers);
    if (fault)
        REPORT(sema, variable->location, DIAG_invalid_handle_declaration, variable->name->text,
               fault);
    else if (is_color && layout_has(&qualifiers->layout, LAYOUT_LOCATION))
        check_against_counterpart(sema, variable);
}
