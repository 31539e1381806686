/* Layouts of the whole shader, such as its primitive or the size of its workgroup. */
#include "lang/layout_ids.h"
#include "sema/constants/constants.h"
#include "sema/io/io.h"
#include "sema/layout/layout.h"
#include "sema/names/names.h"
#include "sema/nodes.h"

static const char *mode_spelling(const Sema *sema, Mode mode, uint32_t value)
{
    return layout_mode_spelling(mode, value, sema->dialect->stage);
}

void set_mode(Sema *sema, Location location, Mode mode, uint32_t value)
{
    Modes *modes = &sema->unit->modes;
    if (!modes_have(modes, mode)) {
        modes_set(modes, mode, value);
        sema->mode_locations[mode] = location;
        if (mode >= MODE_LOCAL_SIZE_X && mode <= MODE_LOCAL_SIZE_Z &&
            !sema->unit->workgroup_location)
            sema->unit->workgroup_location = location;
    } else if (modes->values[mode] != value) {
        REPORT(sema, location, DIAG_mode_changed, mode_spelling(sema, mode, value));
        REPORT(sema, sema->mode_locations[mode], DIAG_earlier_declaration,
               mode_spelling(sema, mode, modes->values[mode]));
    }
}

void set_feedback_stride(Sema *sema, Location location, uint32_t buffer, uint32_t stride)
{
    FeedbackBuffer *feedback = &sema->unit->feedback[buffer];
    if (feedback->has_stride && feedback->stride != stride)
        REPORT(sema, location, DIAG_mode_changed, "xfb_stride");
    else
        *feedback = (FeedbackBuffer){true, stride};
}

/* STORAGE_LOCAL where any will do, and STORAGE_GLOBAL for those that belong on a built-in. */
static Storage storage_of_mode(Mode mode)
{
    switch (mode) {
    case MODE_OUTPUT_PRIMITIVE:
    case MODE_VERTICES:
    case MODE_MAX_PRIMITIVES:
    case MODE_BLEND_SUPPORT: return STORAGE_OUT;
    case MODE_ORIGIN_UPPER_LEFT:
    case MODE_PIXEL_CENTER_INTEGER:
    case MODE_DEPTH: return STORAGE_GLOBAL;
    case MODE_STENCIL:
    case MODE_PRIMITIVE_CULLING: return STORAGE_LOCAL;
    default: return STORAGE_IN;
    }
}

static bool primitive_fits(const Sema *sema, Mode mode, Primitive primitive)
{
    bool is_strip = primitive == PRIMITIVE_LINE_STRIP || primitive == PRIMITIVE_TRIANGLE_STRIP;
    if (mode == MODE_INPUT_PRIMITIVE)
        return !is_strip && !in_stage(sema, IN_MESH);
    return in_stage(sema, IN_MESH) ||
           (in_stage(sema, IN_GEOMETRY) && (is_strip || primitive == PRIMITIVE_POINTS));
}

static Limit local_size_limit(const Sema *sema, unsigned dimension)
{
    bool is_ext = has_extension(sema, GL_EXT_mesh_shader);
    Limit first = LIMIT_MaxComputeWorkGroupSizeX;
    if (in_stage(sema, IN_MESH))
        first = is_ext ? LIMIT_MaxMeshWorkGroupSizeX_EXT : LIMIT_MaxMeshWorkGroupSizeX_NV;
    else if (in_stage(sema, IN_TASK))
        first = is_ext ? LIMIT_MaxTaskWorkGroupSizeX_EXT : LIMIT_MaxTaskWorkGroupSizeX_NV;
    return (Limit)(first + dimension);
}

/* LIMIT_COUNT if there is none. */
static Limit limit_of_mode(const Sema *sema, Mode mode)
{
    bool is_ext = has_extension(sema, GL_EXT_mesh_shader);
    if (mode >= MODE_LOCAL_SIZE_X && mode <= MODE_LOCAL_SIZE_Z)
        return local_size_limit(sema, mode - MODE_LOCAL_SIZE_X);
    if (mode == MODE_MAX_PRIMITIVES)
        return is_ext ? LIMIT_MaxMeshOutputPrimitivesEXT : LIMIT_MaxMeshOutputPrimitivesNV;
    if (mode != MODE_VERTICES)
        return LIMIT_COUNT;
    if (in_stage(sema, IN_MESH))
        return is_ext ? LIMIT_MaxMeshOutputVerticesEXT : LIMIT_MaxMeshOutputVerticesNV;
    return in_stage(sema, IN_GEOMETRY) ? LIMIT_MaxGeometryOutputVertices : LIMIT_MaxPatchVertices;
}

static void check_mode_value(Sema *sema, Location location, Mode mode, uint32_t value)
{
    const char *spelling = mode_spelling(sema, mode, value);
    Limit bound = limit_of_mode(sema, mode);
    if (bound != LIMIT_COUNT && value > (uint32_t)limit(sema, bound))
        REPORT(sema, location, DIAG_exceeds_limit, spelling, limit_name(bound), limit(sema, bound));
    if ((mode == MODE_TILE_SHADING_RATE_X || mode == MODE_TILE_SHADING_RATE_Y) &&
        (value & (value - 1)))
        REPORT(sema, location, DIAG_alignment_not_power_of_two, spelling);
    if (value == 0 && (mode == MODE_VERTICES || mode == MODE_MAX_PRIMITIVES) &&
        in_stage(sema, IN_MESH) && has_extension(sema, GL_EXT_mesh_shader))
        REPORT(sema, location, DIAG_layout_value_too_small, spelling, 1U);
    if (mode == MODE_INTERLOCK && value >= INTERLOCK_SHADING_RATE_ORDERED)
        sema_require(sema, location, FEATURE_shading_rate_interlock);
}

static void declare_mode(Sema *sema, const WrittenQualifiers *written, Mode mode)
{
    Location location = written->location;
    uint32_t value = written->modes.values[mode];
    const char *spelling = mode_spelling(sema, mode, value);
    Storage storage = (Storage)written->own.storage;
    bool is_primitive = mode == MODE_INPUT_PRIMITIVE;
    if (is_primitive && storage == STORAGE_OUT)
        mode = MODE_OUTPUT_PRIMITIVE;
    Storage wanted = storage_of_mode(mode);
    if (wanted == STORAGE_GLOBAL) {
        REPORT(sema, location, DIAG_qualifier_ignored, spelling,
               mode == MODE_DEPTH ? "anything but gl_FragDepth" : "anything but gl_FragCoord");
        return;
    }
    if ((wanted && wanted != storage) || (mode == MODE_PRIMITIVE_CULLING && storage) ||
        (is_primitive && !primitive_fits(sema, mode, (Primitive)value))) {
        REPORT(sema, location, DIAG_qualifier_not_allowed, spelling,
               storage == STORAGE_IN    ? "this stage's inputs"
               : storage == STORAGE_OUT ? "this stage's outputs"
                                        : "this declaration");
        return;
    }
    check_mode_value(sema, location, mode, value);
    /* A stencil layout counts only on gl_FragStencilRefARB itself. */
    if (mode == MODE_STENCIL)
        REPORT(sema, location, DIAG_layout_without_effect);
    else
        set_mode(sema, location, mode, value);
}

static Expr *workgroup_dimension(Sema *sema, Location location, unsigned dimension,
                                 const Scalar *size)
{
    const Modes *modes = &sema->unit->modes;
    Mode id = (Mode)(MODE_LOCAL_SIZE_X_ID + dimension);
    if (!modes_have(modes, id))
        return make_constant(sema, location, TYPE_UINT, size);
    Variable *constant = variable_new(sema->compilation, NULL, TYPE_UINT, location);
    constant->qualifiers.storage = STORAGE_CONST;
    layout_set(&constant->qualifiers.layout, LAYOUT_CONSTANT_ID, modes->values[id]);
    constant->value = size;
    return variable_expr(sema, location, constant);
}

static void update_workgroup_size(Sema *sema, Location location)
{
    const Symbol *symbol =
        find_symbol(sema, name_intern_string(sema->compilation->names, "gl_WorkGroupSize"));
    if (!symbol || symbol->kind != SYMBOL_VARIABLE || !symbol->variable->qualifiers.builtin)
        return;
    Variable *variable = symbol->variable;
    Scalar *sizes = ARENA_ARRAY(sema->arena, Scalar, 3);
    Exprs dimensions = {0};
    for (unsigned i = 0; i < 3; i++) {
        sizes[i].u = modes_value_or(&sema->unit->modes, (Mode)(MODE_LOCAL_SIZE_X + i), 1);
        Expr *dimension = workgroup_dimension(sema, location, i, &sizes[i]);
        VECTOR_PUSH(sema->arena, &dimensions, dimension);
    }
    Expr *whole = make_construct(sema, location, variable->type, dimensions);
    propagate_specialization(whole);
    variable->value = sizes;
    variable->specialization = expr_is_specialized(whole) ? whole : NULL;
    list_global(sema, variable);
}

void declare_stage_layouts(Sema *sema, const WrittenQualifiers *written)
{
    for (unsigned mode = 0; written->modes.present >> mode; mode++) {
        if (modes_have(&written->modes, (Mode)mode))
            declare_mode(sema, written, (Mode)mode);
    }
    if (modes_have_local_size(&written->modes))
        update_workgroup_size(sema, written->location);
    size_arrayed_io(sema, written->location);
}

void add_implied_modes(Sema *sema)
{
    Modes *modes = &sema->unit->modes;
    if (sema->interlock != BEFORE_INTERLOCK && !modes_have(modes, MODE_INTERLOCK))
        modes_set(modes, MODE_INTERLOCK, INTERLOCK_PIXEL_ORDERED);
    if (modes_have(modes, MODE_POST_DEPTH_COVERAGE) &&
        sema->unit->extensions.requested[GL_ARB_post_depth_coverage])
        modes_set(modes, MODE_EARLY_FRAGMENT_TESTS, 1);
}
