/* Merges what the units of a stage say about it as a whole, and fills in what none of them says. */
#include "link/internal.h"

static const char *mode_meaning(Mode mode)
{
    switch (mode) {
    case MODE_INPUT_PRIMITIVE: return "the input primitive";
    case MODE_OUTPUT_PRIMITIVE: return "the output primitive";
    case MODE_VERTICES: return "the number of vertices";
    case MODE_MAX_PRIMITIVES: return "max_primitives";
    case MODE_INVOCATIONS: return "the number of invocations";
    case MODE_SPACING: return "the spacing";
    case MODE_VERTEX_ORDER: return "the vertex order";
    case MODE_DEPTH: return "the layout of gl_FragDepth";
    case MODE_STENCIL: return "the stencil layout";
    case MODE_INTERLOCK: return "the interlock ordering";
    case MODE_DERIVATIVE_GROUP: return "the derivative group";
    case MODE_NUM_VIEWS: return "num_views";
    case MODE_TILE_SHADING_RATE_X:
    case MODE_TILE_SHADING_RATE_Y:
    case MODE_TILE_SHADING_RATE_Z: return "the tile shading rate";
    default: return "the workgroup size";
    }
}

static void report_conflict(Compilation *compilation, const Unit *stage, const char *what)
{
    diag_report(compilation->diagnostics, NO_LOCATION, DIAG_conflicting_stage_layout,
                stage_name(stage->dialect.stage), what);
}

static bool declares_local_size(const Modes *modes)
{
    return modes_have(modes, MODE_LOCAL_SIZE_X) || modes_have(modes, MODE_LOCAL_SIZE_Y) ||
           modes_have(modes, MODE_LOCAL_SIZE_Z);
}

static bool conflict(const Modes *a, const Modes *b, Mode mode)
{
    /* Declaring one dimension makes the others 1. */
    if (mode >= MODE_LOCAL_SIZE_X && mode <= MODE_LOCAL_SIZE_Z) {
        return declares_local_size(a) && declares_local_size(b) &&
               modes_value_or(a, mode, 1) != modes_value_or(b, mode, 1);
    }
    return mode != MODE_BLEND_SUPPORT && modes_have(a, mode) && modes_have(b, mode) &&
           a->values[mode] != b->values[mode];
}

static void merge_modes(Compilation *compilation, const Unit *unit, Modes *modes)
{
    const Modes before = *modes;
    const char *reported = NULL;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (conflict(&before, &unit->modes, mode)) {
            if (reported != mode_meaning(mode))
                report_conflict(compilation, unit, mode_meaning(mode));
            reported = mode_meaning(mode);
        } else if (modes_have(&unit->modes, mode)) {
            /* Equal, or the sets of blend equations. */
            modes_set(modes, mode, modes_value_or(modes, mode, 0) | unit->modes.values[mode]);
        }
    }
}

static bool names_frag_coord(const Unit *unit)
{
    for (uint32_t i = 0; i < unit->builtins.count; i++) {
        const Name *name = unit->builtins.items[i]->name;
        if (name && name_is(name, "gl_FragCoord"))
            return true;
    }
    return (unit->flags & UNIT_REDECLARES_FRAG_COORD) != 0;
}

static void check_frag_coord(Compilation *compilation, const Unit *unit, const Modes *modes)
{
    uint64_t layouts = (uint64_t)1 << MODE_ORIGIN_UPPER_LEFT | (uint64_t)1
                                                                   << MODE_PIXEL_CENTER_INTEGER;
    if (((unit->modes.present ^ modes->present) & layouts) && names_frag_coord(unit))
        report_conflict(compilation, unit, "the layout of gl_FragCoord");
}

static void merge_feedback(Compilation *compilation, Unit *stage, const Unit *unit)
{
    for (uint32_t i = 0; i < MAX_FEEDBACK_BUFFERS; i++) {
        if (!stage->feedback[i].has_stride)
            stage->feedback[i] = unit->feedback[i];
        else if (unit->feedback[i].has_stride &&
                 unit->feedback[i].stride != stage->feedback[i].stride)
            report_conflict(compilation, stage, "an xfb_stride");
    }
}

static void merge_language(Arena *arena, Unit *stage, const Unit *unit)
{
    if (unit->dialect.version > stage->dialect.version)
        stage->dialect.version = unit->dialect.version;
    if (unit->dialect.profile > stage->dialect.profile)
        stage->dialect.profile = unit->dialect.profile;
    stage->flags |= unit->flags;
    if (stage->memory_model_cause == NO_LOCATION)
        stage->memory_model_cause = unit->memory_model_cause;
    for (uint32_t i = 0; i < EXTENSION_COUNT; i++) {
        stage->extensions.requested[i] |= unit->extensions.requested[i];
        if (unit->extensions.behavior[i] > stage->extensions.behavior[i])
            stage->extensions.behavior[i] = unit->extensions.behavior[i];
    }
    for (uint32_t i = 0; i < unit->spirv_extensions.count; i++)
        VECTOR_PUSH(arena, &stage->spirv_extensions, unit->spirv_extensions.items[i]);
    for (uint32_t i = 0; i < unit->spirv_capabilities.count; i++)
        VECTOR_PUSH(arena, &stage->spirv_capabilities, unit->spirv_capabilities.items[i]);
    for (uint32_t i = 0; i < unit->spirv_execution_modes.count; i++)
        VECTOR_PUSH(arena, &stage->spirv_execution_modes, unit->spirv_execution_modes.items[i]);
}

void merge_stage_modes(Compilation *compilation, Unit *const *units, uint32_t count)
{
    Unit *stage = units[0];
    Modes modes = stage->modes;
    for (uint32_t i = 1; i < count; i++)
        merge_modes(compilation, units[i], &modes);
    for (uint32_t i = 0; i < count; i++) {
        check_frag_coord(compilation, units[i], &modes);
        size_per_vertex_arrays(compilation, units[i], &modes);
    }
    stage->modes = modes;
    for (uint32_t i = 1; i < count; i++) {
        merge_feedback(compilation, stage, units[i]);
        merge_language(compilation->arena, stage, units[i]);
    }
}

typedef struct RequiredMode {
    StageMask stages;
    uint8_t mode;
    char meaning[24];
    char example[36];
} RequiredMode;

static const RequiredMode REQUIRED_MODES[] = {
    {IN_TESS_CONTROL, MODE_VERTICES, "patch size", "layout(vertices = 3) out;"},
    {IN_TESS_EVALUATION | IN_GEOMETRY, MODE_INPUT_PRIMITIVE, "input primitive",
     "layout(triangles) in;"},
    {IN_GEOMETRY | IN_MESH, MODE_OUTPUT_PRIMITIVE, "output primitive", "layout(points) out;"},
    {IN_GEOMETRY | IN_MESH, MODE_VERTICES, "vertex limit", "layout(max_vertices = 3) out;"},
    {IN_MESH, MODE_MAX_PRIMITIVES, "primitive limit", "layout(max_primitives = 1) out;"},
};

static void set_default(Modes *modes, Mode mode, uint32_t value)
{
    modes_set(modes, mode, modes_value_or(modes, mode, value));
}

/* A pass-through geometry shader emits the primitive that it is given. */
static void set_passthrough_defaults(Modes *modes)
{
    uint32_t input = modes_value_or(modes, MODE_INPUT_PRIMITIVE, 0);
    if (input == PRIMITIVE_POINTS) {
        set_default(modes, MODE_OUTPUT_PRIMITIVE, PRIMITIVE_POINTS);
        set_default(modes, MODE_VERTICES, 1);
    } else if (input == PRIMITIVE_LINES) {
        set_default(modes, MODE_OUTPUT_PRIMITIVE, PRIMITIVE_LINE_STRIP);
        set_default(modes, MODE_VERTICES, 2);
    } else if (input == PRIMITIVE_TRIANGLES) {
        set_default(modes, MODE_OUTPUT_PRIMITIVE, PRIMITIVE_TRIANGLE_STRIP);
        set_default(modes, MODE_VERTICES, 3);
    }
}

void settle_stage_modes(Compilation *compilation, Unit *unit)
{
    Stage stage = unit->dialect.stage;
    if (stage == STAGE_TESS_EVALUATION) {
        set_default(&unit->modes, MODE_SPACING, SPACING_EQUAL);
        set_default(&unit->modes, MODE_VERTEX_ORDER, ORDER_CCW);
    } else if (stage == STAGE_GEOMETRY) {
        set_default(&unit->modes, MODE_INVOCATIONS, 1);
        if (extension_enabled(&unit->extensions, GL_NV_geometry_shader_passthrough))
            set_passthrough_defaults(&unit->modes);
    }
    if (modes_have(&unit->modes, MODE_POST_DEPTH_COVERAGE) &&
        !modes_have(&unit->modes, MODE_EARLY_FRAGMENT_TESTS)) {
        diag_report(compilation->diagnostics, NO_LOCATION, DIAG_missing_stage_layout,
                    stage_name(stage), "early tests for 'post_depth_coverage'",
                    "layout(early_fragment_tests) in;");
    }
    for (size_t i = 0; i < COUNT_OF(REQUIRED_MODES); i++) {
        const RequiredMode *rule = &REQUIRED_MODES[i];
        if (dialect_in(&unit->dialect, rule->stages) && !modes_have(&unit->modes, rule->mode)) {
            diag_report(compilation->diagnostics, NO_LOCATION, DIAG_missing_stage_layout,
                        stage_name(stage), rule->meaning, rule->example);
        }
    }
}
