/* What the stage and its layouts declare: capabilities and execution modes, in glslang's order. */
#include "codegen/modes.h"

typedef struct ModeRow {
    Mode mode;
    uint32_t value;
    SpvExecutionMode execution_mode;
    uint32_t capability; /* 0, the Matrix capability, stands for none */
    const char *extension;
} ModeRow;

#define EARLY_AND_LATE 0, "SPV_AMD_shader_early_and_late_fragment_tests"
#define INTERLOCK(kind)                                                                            \
    SpvCapabilityFragmentShader##kind##InterlockEXT, "SPV_EXT_fragment_shader_interlock"
#define TILE_IMAGE(kind) SpvCapabilityTileImage##kind##ReadAccessEXT, "SPV_EXT_shader_tile_image"
#define QUAD_CONTROL SpvCapabilityQuadControlKHR, "SPV_KHR_quad_control"
#define CORE 0, NULL

static const ModeRow rows[] = {
    {MODE_INPUT_PRIMITIVE, PRIMITIVE_POINTS, SpvExecutionModeInputPoints, CORE},
    {MODE_INPUT_PRIMITIVE, PRIMITIVE_LINES, SpvExecutionModeInputLines, CORE},
    {MODE_INPUT_PRIMITIVE, PRIMITIVE_LINES_ADJACENCY, SpvExecutionModeInputLinesAdjacency, CORE},
    {MODE_INPUT_PRIMITIVE, PRIMITIVE_TRIANGLES, SpvExecutionModeTriangles, CORE},
    {MODE_INPUT_PRIMITIVE, PRIMITIVE_TRIANGLES_ADJACENCY, SpvExecutionModeInputTrianglesAdjacency,
     CORE},
    {MODE_INPUT_PRIMITIVE, PRIMITIVE_QUADS, SpvExecutionModeQuads, CORE},
    {MODE_INPUT_PRIMITIVE, PRIMITIVE_ISOLINES, SpvExecutionModeIsolines, CORE},
    {MODE_OUTPUT_PRIMITIVE, PRIMITIVE_POINTS, SpvExecutionModeOutputPoints, CORE},
    {MODE_OUTPUT_PRIMITIVE, PRIMITIVE_LINES, SpvExecutionModeOutputLinesEXT, CORE},
    {MODE_OUTPUT_PRIMITIVE, PRIMITIVE_LINE_STRIP, SpvExecutionModeOutputLineStrip, CORE},
    {MODE_OUTPUT_PRIMITIVE, PRIMITIVE_TRIANGLES, SpvExecutionModeOutputTrianglesEXT, CORE},
    {MODE_OUTPUT_PRIMITIVE, PRIMITIVE_TRIANGLE_STRIP, SpvExecutionModeOutputTriangleStrip, CORE},
    {MODE_SPACING, SPACING_EQUAL, SpvExecutionModeSpacingEqual, CORE},
    {MODE_SPACING, SPACING_FRACTIONAL_EVEN, SpvExecutionModeSpacingFractionalEven, CORE},
    {MODE_SPACING, SPACING_FRACTIONAL_ODD, SpvExecutionModeSpacingFractionalOdd, CORE},
    {MODE_VERTEX_ORDER, ORDER_CW, SpvExecutionModeVertexOrderCw, CORE},
    {MODE_VERTEX_ORDER, ORDER_CCW, SpvExecutionModeVertexOrderCcw, CORE},
    {MODE_POINT_MODE, 1, SpvExecutionModePointMode, CORE},
    {MODE_PIXEL_CENTER_INTEGER, 1, SpvExecutionModePixelCenterInteger, CORE},
    {MODE_EARLY_FRAGMENT_TESTS, 1, SpvExecutionModeEarlyFragmentTests, CORE},
    {MODE_EARLY_AND_LATE_FRAGMENT_TESTS, 1, SpvExecutionModeEarlyAndLateFragmentTestsAMD,
     EARLY_AND_LATE},
    {MODE_POST_DEPTH_COVERAGE, 1, SpvExecutionModePostDepthCoverage,
     SpvCapabilitySampleMaskPostDepthCoverage, "SPV_KHR_post_depth_coverage"},
    {MODE_NON_COHERENT_COLOR, 1, SpvExecutionModeNonCoherentColorAttachmentReadEXT,
     TILE_IMAGE(Color)},
    {MODE_NON_COHERENT_DEPTH, 1, SpvExecutionModeNonCoherentDepthAttachmentReadEXT,
     TILE_IMAGE(Depth)},
    {MODE_NON_COHERENT_STENCIL, 1, SpvExecutionModeNonCoherentStencilAttachmentReadEXT,
     TILE_IMAGE(Stencil)},
    {MODE_NON_COHERENT_TILE, 1, SpvExecutionModeNonCoherentTileAttachmentReadQCOM,
     SpvCapabilityTileShadingQCOM, "SPV_QCOM_tile_shading"},
    {MODE_DEPTH, DEPTH_GREATER, SpvExecutionModeDepthGreater, CORE},
    {MODE_DEPTH, DEPTH_LESS, SpvExecutionModeDepthLess, CORE},
    {MODE_DEPTH, DEPTH_UNCHANGED, SpvExecutionModeDepthUnchanged, CORE},
    {MODE_STENCIL, STENCIL_UNCHANGED_FRONT, SpvExecutionModeStencilRefUnchangedFrontAMD, CORE},
    {MODE_STENCIL, STENCIL_GREATER_FRONT, SpvExecutionModeStencilRefGreaterFrontAMD, CORE},
    {MODE_STENCIL, STENCIL_LESS_FRONT, SpvExecutionModeStencilRefLessFrontAMD, CORE},
    {MODE_STENCIL, STENCIL_UNCHANGED_BACK, SpvExecutionModeStencilRefUnchangedBackAMD, CORE},
    {MODE_STENCIL, STENCIL_GREATER_BACK, SpvExecutionModeStencilRefGreaterBackAMD, CORE},
    {MODE_STENCIL, STENCIL_LESS_BACK, SpvExecutionModeStencilRefLessBackAMD, CORE},
    {MODE_INTERLOCK, INTERLOCK_PIXEL_ORDERED, SpvExecutionModePixelInterlockOrderedEXT,
     INTERLOCK(Pixel)},
    {MODE_INTERLOCK, INTERLOCK_PIXEL_UNORDERED, SpvExecutionModePixelInterlockUnorderedEXT,
     INTERLOCK(Pixel)},
    {MODE_INTERLOCK, INTERLOCK_SAMPLE_ORDERED, SpvExecutionModeSampleInterlockOrderedEXT,
     INTERLOCK(Sample)},
    {MODE_INTERLOCK, INTERLOCK_SAMPLE_UNORDERED, SpvExecutionModeSampleInterlockUnorderedEXT,
     INTERLOCK(Sample)},
    {MODE_INTERLOCK, INTERLOCK_SHADING_RATE_ORDERED, SpvExecutionModeShadingRateInterlockOrderedEXT,
     INTERLOCK(ShadingRate)},
    {MODE_INTERLOCK, INTERLOCK_SHADING_RATE_UNORDERED,
     SpvExecutionModeShadingRateInterlockUnorderedEXT, INTERLOCK(ShadingRate)},
    {MODE_QUAD_DERIVATIVES, 1, SpvExecutionModeQuadDerivativesKHR, QUAD_CONTROL},
    {MODE_FULL_QUADS, 1, SpvExecutionModeRequireFullQuadsKHR, QUAD_CONTROL},
};

static void execution_mode(Codegen *gen, WordList mode)
{
    spirv_append(&gen->spirv, &gen->spirv.execution_modes, SpvOpExecutionMode,
                 WORDS(gen->entry_point), mode);
}

/* Declares those of the modes from `first` to `last` that the shader has set. */
static void declare_range(Codegen *gen, Mode first, Mode last)
{
    const Modes *modes = &gen->unit->modes;
    for (size_t i = 0; modes->present && i < COUNT_OF(rows); i++) {
        const ModeRow *row = &rows[i];
        if (row->mode < first || row->mode > last ||
            modes_value_or(modes, row->mode, 0) != row->value)
            continue;
        execution_mode(gen, WORDS(row->execution_mode));
        if (row->capability)
            spirv_capability(&gen->spirv, row->capability);
        if (row->extension)
            spirv_extension(&gen->spirv, row->extension);
    }
}

static void declare_one(Codegen *gen, Mode mode)
{
    declare_range(gen, mode, mode);
}

static void declare_count(Codegen *gen, SpvExecutionMode declared, Mode mode, uint32_t fallback)
{
    execution_mode(gen, WORDS(declared, modes_value_or(&gen->unit->modes, mode, fallback)));
}

static void declare_fragment(Codegen *gen)
{
    const Unit *unit = gen->unit;
    bool is_upper_left =
        dialect_is_vulkan(&unit->dialect) || modes_have(&unit->modes, MODE_ORIGIN_UPPER_LEFT);
    declare_one(gen, MODE_PIXEL_CENTER_INTEGER);
    execution_mode(gen, WORDS(is_upper_left ? SpvExecutionModeOriginUpperLeft
                                            : SpvExecutionModeOriginLowerLeft));
    declare_range(gen, MODE_EARLY_FRAGMENT_TESTS, MODE_POST_DEPTH_COVERAGE);
    declare_range(gen, MODE_NON_COHERENT_COLOR, MODE_NON_COHERENT_TILE);
    if (unit_has(gen, UNIT_WRITES_DEPTH))
        execution_mode(gen, WORDS(SpvExecutionModeDepthReplacing));
    if (unit_has(gen, UNIT_WRITES_STENCIL))
        execution_mode(gen, WORDS(SpvExecutionModeStencilRefReplacingEXT));
    declare_range(gen, MODE_DEPTH, MODE_INTERLOCK);
}

static void declare_local_size(Codegen *gen)
{
    const Modes *modes = &gen->unit->modes;
    bool is_specialized = (modes->present >> MODE_LOCAL_SIZE_X_ID) & 7U;
    bool takes_ids = targets_spirv(gen, SPIRV_1_6) &&
                     (is_specialized || gen->unit->dialect.stage != STAGE_COMPUTE);
    uint32_t mode[4] = {takes_ids ? SpvExecutionModeLocalSizeId : SpvExecutionModeLocalSize};
    for (unsigned i = 0; i < 3; i++) {
        uint32_t size = modes_value_or(modes, (Mode)(MODE_LOCAL_SIZE_X + i), 1);
        Mode id = (Mode)(MODE_LOCAL_SIZE_X_ID + i);
        if (takes_ids && modes_have(modes, id))
            size =
                specialization_constant(gen, SCALAR_UINT, (Scalar){.u = size}, modes->values[id]);
        else if (takes_ids)
            size = uint_constant(gen, size);
        mode[1 + i] = size;
    }
    spirv_append(&gen->spirv, &gen->spirv.execution_modes,
                 takes_ids ? SpvOpExecutionModeId : SpvOpExecutionMode, WORDS(gen->entry_point),
                 (WordList){mode, COUNT_OF(mode)});
}

/* The tiles' size then decides that of the workgroup. */
static void declare_tile_shading_rate(Codegen *gen)
{
    const Modes *modes = &gen->unit->modes;
    require(gen, SpvCapabilityTileShadingQCOM, "SPV_QCOM_tile_shading");
    execution_mode(gen, WORDS(SpvExecutionModeTileShadingRateQCOM,
                              modes_value_or(modes, MODE_TILE_SHADING_RATE_X, 1),
                              modes_value_or(modes, MODE_TILE_SHADING_RATE_Y, 1),
                              modes_value_or(modes, MODE_TILE_SHADING_RATE_Z, 1)));
}

static void declare_derivative_group(Codegen *gen)
{
    const Modes *modes = &gen->unit->modes;
    if (!modes_have(modes, MODE_DERIVATIVE_GROUP))
        return;
    bool is_linear = modes->values[MODE_DERIVATIVE_GROUP] == DERIVATIVE_LINEAR;
    require(gen,
            is_linear ? SpvCapabilityComputeDerivativeGroupLinearKHR
                      : SpvCapabilityComputeDerivativeGroupQuadsKHR,
            was_requested(gen, GL_KHR_compute_shader_derivatives)
                ? "SPV_KHR_compute_shader_derivatives"
                : "SPV_NV_compute_shader_derivatives");
    execution_mode(gen, WORDS(is_linear ? SpvExecutionModeDerivativeGroupLinearKHR
                                        : SpvExecutionModeDerivativeGroupQuadsKHR));
}

static void declare_compute(Codegen *gen)
{
    if ((gen->unit->modes.present >> MODE_TILE_SHADING_RATE_X) & 7U)
        declare_tile_shading_rate(gen);
    else
        declare_local_size(gen);
    declare_derivative_group(gen);
}

static void declare_geometry(Codegen *gen)
{
    declare_one(gen, MODE_INPUT_PRIMITIVE);
    declare_count(gen, SpvExecutionModeInvocations, MODE_INVOCATIONS, 1);
    declare_one(gen, MODE_OUTPUT_PRIMITIVE);
    declare_count(gen, SpvExecutionModeOutputVertices, MODE_VERTICES, 1);
}

static void declare_mesh(Codegen *gen)
{
    if (was_requested(gen, GL_EXT_mesh_shader))
        require(gen, SpvCapabilityMeshShadingEXT, "SPV_EXT_mesh_shader");
    else
        require(gen, SpvCapabilityMeshShadingNV, "SPV_NV_mesh_shader");
    declare_local_size(gen);
    declare_derivative_group(gen);
    if (gen->unit->dialect.stage == STAGE_TASK)
        return;
    declare_count(gen, SpvExecutionModeOutputVertices, MODE_VERTICES, 0);
    declare_count(gen, SpvExecutionModeOutputPrimitivesEXT, MODE_MAX_PRIMITIVES, 0);
    declare_one(gen, MODE_OUTPUT_PRIMITIVE);
}

static void declare_ray_tracing(Codegen *gen)
{
    if (was_requested(gen, GL_NV_ray_tracing))
        require(gen, SpvCapabilityRayTracingNV, "SPV_NV_ray_tracing");
    else
        require(gen, SpvCapabilityRayTracingKHR, "SPV_KHR_ray_tracing");
    if (dialect_in(&gen->unit->dialect, IN_RAY_GENERATION | IN_CALLABLE))
        return;
    if (was_requested(gen, GL_EXT_ray_cull_mask))
        require(gen, SpvCapabilityRayCullMaskKHR, "SPV_KHR_ray_cull_mask");
    if (was_requested(gen, GL_EXT_ray_tracing_position_fetch))
        require(gen, SpvCapabilityRayTracingPositionFetchKHR, "SPV_KHR_ray_tracing_position_fetch");
}

static void declare_for_any_stage(Codegen *gen)
{
    if (unit_has(gen, UNIT_64_BIT_INDEXING)) {
        require(gen, SpvCapabilityShader64BitIndexingEXT, "SPV_EXT_shader_64bit_indexing");
        execution_mode(gen, WORDS(SpvExecutionModeShader64BitIndexingEXT));
    }
    if (unit_has(gen, UNIT_TRANSFORM_FEEDBACK)) {
        require(gen, SpvCapabilityTransformFeedback, NULL);
        execution_mode(gen, WORDS(SpvExecutionModeXfb));
    }
    if (modes_have(&gen->unit->modes, MODE_PRIMITIVE_CULLING))
        require(gen, SpvCapabilityRayTraversalPrimitiveCullingKHR, NULL);
    if (unit_has(gen, UNIT_SUBGROUP_UNIFORM_CONTROL_FLOW)) {
        spirv_extension(&gen->spirv, "SPV_KHR_subgroup_uniform_control_flow");
        execution_mode(gen, WORDS(SpvExecutionModeSubgroupUniformControlFlowKHR));
    }
    if (unit_has(gen, UNIT_MAXIMALLY_RECONVERGES)) {
        spirv_extension(&gen->spirv, "SPV_KHR_maximal_reconvergence");
        execution_mode(gen, WORDS(SpvExecutionModeMaximallyReconvergesKHR));
    }
    declare_range(gen, MODE_QUAD_DERIVATIVES, MODE_FULL_QUADS);
}

void declare_modes(Codegen *gen)
{
    const Dialect *dialect = &gen->unit->dialect;
    declare_for_any_stage(gen);
    if (dialect_in(dialect, IN_VERTEX | IN_FRAGMENT | IN_COMPUTE))
        require(gen, SpvCapabilityShader, NULL);
    else if (dialect_in(dialect, IN_TESSELLATION | IN_GEOMETRY))
        require(gen,
                dialect->stage == STAGE_GEOMETRY ? SpvCapabilityGeometry
                                                 : SpvCapabilityTessellation,
                NULL);
    switch (dialect->stage) {
    case STAGE_VERTEX: break;
    case STAGE_TESS_CONTROL:
        declare_count(gen, SpvExecutionModeOutputVertices, MODE_VERTICES, 1);
        break;
    case STAGE_TESS_EVALUATION: declare_range(gen, MODE_INPUT_PRIMITIVE, MODE_POINT_MODE); break;
    case STAGE_GEOMETRY: declare_geometry(gen); break;
    case STAGE_FRAGMENT: declare_fragment(gen); break;
    case STAGE_COMPUTE: declare_compute(gen); break;
    case STAGE_TASK:
    case STAGE_MESH: declare_mesh(gen); break;
    default: declare_ray_tracing(gen); break;
    }
}

/* `enable` is NULL if the shader never names it. */
static Id micromap_switch(Codegen *gen, const Variable *enable)
{
    if (!enable || !variable_is_specialized(enable))
        return scalar_constant(gen, SCALAR_BOOL, enable ? enable->value[0] : (Scalar){0});
    if (gen->variables[enable->index])
        return gen->variables[enable->index];
    return specialization_constant(gen, SCALAR_BOOL, enable->value[0],
                                   enable->qualifiers.layout.values[LAYOUT_CONSTANT_ID]);
}

static void declare_micromap_mode(Codegen *gen, const Variable *enable)
{
    Id operand = micromap_switch(gen, enable);
    require(gen, SpvCapabilityRayTracingOpacityMicromapExecutionModeKHR,
            "SPV_KHR_opacity_micromap");
    spirv_append(&gen->spirv, &gen->spirv.execution_modes, SpvOpExecutionModeId,
                 WORDS(gen->entry_point, SpvExecutionModeOpacityMicromapIdKHR, operand), NO_WORDS);
}

void declare_builtin_constants(Codegen *gen)
{
    const Variable *enable = NULL;
    for (uint32_t i = 0; i < gen->unit->builtins.count; i++) {
        const Variable *variable = gen->unit->builtins.items[i];
        if (variable->qualifiers.storage != STORAGE_CONST)
            continue;
        require_all(gen, variable->qualifiers.builtin->requirements, true);
        if (name_is(variable->name, "gl_EnableOpacityMicromapEXT"))
            enable = variable;
    }
    if (was_requested(gen, GL_EXT_opacity_micromap_ray_query_mode))
        declare_micromap_mode(gen, enable);
}
