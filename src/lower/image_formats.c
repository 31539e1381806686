/* The formats of image parameters. In SPIR-V a format is part of an image's type, while GLSL's
 * parameters have none. A writeonly one gets that of the images that are passed to it, if they
 * agree. */
#include "ast/walk.h"
#include "lang/layout_ids.h"
#include "lower/lower.h"

typedef struct Passing {
    const Variable *image; /* a global, or a parameter of the caller */
    Variable *parameter;
    Location location;
} Passing;

typedef VECTOR(Passing) Passings;

static bool is_open(const TypeTable *types, const Variable *variable)
{
    return variable->qualifiers.storage != STORAGE_UNIFORM && !variable->qualifiers.layout.format &&
           type_is_image_of(type_without_arrays(types, variable->type), IMAGE_STORAGE);
}

static bool has_open_parameter(const TypeTable *types, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        for (uint32_t j = 0; j < function->signature.parameter_count; j++) {
            if (is_open(types, function->parameters[j]))
                return true;
        }
    }
    return false;
}

static Passings list_passings(Compilation *compilation, const Unit *unit)
{
    Passings passings = {0};
    Walk walk = {.arena = compilation->arena};
    walk_add_unit(&walk, unit);
    for (const Expr *call; (call = walk_next_anywhere(&walk));) {
        if (call->kind != EXPR_CALL || !call->function->is_defined)
            continue;
        for (uint32_t i = 0; i < call->function->signature.parameter_count; i++) {
            const Expr *argument = call->arguments[i];
            Passing passing = {expr_root_variable(argument), call->function->parameters[i],
                               argument->location};
            if (passing.image && is_open(compilation->types, passing.parameter))
                VECTOR_PUSH(compilation->arena, &passings, passing);
        }
    }
    return passings;
}

static const char *format_name(const Variable *variable)
{
    ImageFormat format = (ImageFormat)variable->qualifiers.layout.format;
    return format ? image_format_spelling(format) : "none";
}

static void spread_formats(Passings passings)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t i = 0; i < passings.count; i++) {
            uint8_t given = passings.items[i].image->qualifiers.layout.format;
            uint8_t *own = &passings.items[i].parameter->qualifiers.layout.format;
            if (given && !*own) {
                *own = given;
                has_changed = true;
            }
        }
    }
}

void lower_image_formats(Compilation *compilation, const Unit *unit)
{
    if (!has_open_parameter(compilation->types, unit))
        return;
    Passings passings = list_passings(compilation, unit);
    spread_formats(passings);
    bool all_agree = true;
    for (uint32_t i = 0; i < passings.count; i++) {
        const Passing *passing = &passings.items[i];
        if (passing->image->qualifiers.layout.format ==
            passing->parameter->qualifiers.layout.format)
            continue;
        diag_report(compilation->diagnostics, passing->location, DIAG_image_formats_differ,
                    format_name(passing->image), format_name(passing->parameter));
        all_agree = false;
    }
    /* No module is valid then. Inlining mends glslang's, so make that one. */
    for (uint32_t i = 0; !all_agree && i < passings.count; i++)
        passings.items[i].parameter->qualifiers.layout.format = FORMAT_NONE;
}
