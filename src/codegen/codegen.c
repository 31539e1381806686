/* The order in which a module is built. */
#include "codegen/codegen.h"
#include "codegen/core/debug_hooks.h"
#include "codegen/extensions/extensions.h"
#include "codegen/modes.h"
#include "codegen/stmt/stmt.h"
#include "codegen/target/target.h"

static SpvExecutionModel execution_model(const Codegen *gen)
{
    static const uint16_t models[STAGE_COUNT] = {
        [STAGE_VERTEX] = SpvExecutionModelVertex,
        [STAGE_TESS_CONTROL] = SpvExecutionModelTessellationControl,
        [STAGE_TESS_EVALUATION] = SpvExecutionModelTessellationEvaluation,
        [STAGE_GEOMETRY] = SpvExecutionModelGeometry,
        [STAGE_FRAGMENT] = SpvExecutionModelFragment,
        [STAGE_COMPUTE] = SpvExecutionModelGLCompute,
        [STAGE_RAY_GENERATION] = SpvExecutionModelRayGenerationKHR,
        [STAGE_INTERSECTION] = SpvExecutionModelIntersectionKHR,
        [STAGE_ANY_HIT] = SpvExecutionModelAnyHitKHR,
        [STAGE_CLOSEST_HIT] = SpvExecutionModelClosestHitKHR,
        [STAGE_MISS] = SpvExecutionModelMissKHR,
        [STAGE_CALLABLE] = SpvExecutionModelCallableKHR,
        [STAGE_TASK] = SpvExecutionModelTaskNV,
        [STAGE_MESH] = SpvExecutionModelMeshNV,
    };
    Stage stage = gen->unit->dialect.stage;
    if (stage >= STAGE_TASK && was_requested(gen, GL_EXT_mesh_shader))
        return stage == STAGE_TASK ? SpvExecutionModelTaskEXT : SpvExecutionModelMeshEXT;
    return (SpvExecutionModel)models[stage];
}

static void declare_models(Codegen *gen)
{
    Builder *spirv = &gen->spirv;
    if (unit_has(gen, UNIT_PHYSICAL_ADDRESSES)) {
        spirv->addressing_model = SpvAddressingModelPhysicalStorageBuffer64;
        spirv_capability(spirv, SpvCapabilityPhysicalStorageBufferAddresses);
        spirv_extension_before(spirv, "SPV_KHR_physical_storage_buffer", SPIRV_1_5);
    }
    if (unit_has(gen, UNIT_VULKAN_MEMORY_MODEL)) {
        work_at(gen, gen->unit->memory_model_cause);
        spirv->memory_model = SpvMemoryModelVulkan;
        spirv_capability(spirv, SpvCapabilityVulkanMemoryModel);
        spirv_extension_before(spirv, "SPV_KHR_vulkan_memory_model", SPIRV_1_5);
        work_at(gen, NO_LOCATION);
    }
    if (was_requested(gen, GL_EXT_descriptor_heap))
        require(gen, SpvCapabilityDescriptorHeapEXT, "SPV_EXT_descriptor_heap");
    if (unit_has(gen, UNIT_VARIABLE_POINTERS))
        spirv_capability(spirv, SpvCapabilityVariablePointers);
}

static void declare_source(Codegen *gen)
{
    Builder *spirv = &gen->spirv;
    const Dialect *dialect = &gen->unit->dialect;
    SpvSourceLanguage language =
        dialect_is_es(dialect) ? SpvSourceLanguageESSL : SpvSourceLanguageGLSL;
    spirv_append(spirv, &spirv->source, SpvOpSource, WORDS(language, dialect->version), NO_WORDS);
    for (Extension extension = NO_EXTENSION;
         (extension = extension_next_requested(&gen->unit->extensions, extension));)
        spirv_append_with_string(spirv, &spirv->source, SpvOpSourceExtension, NO_WORDS,
                                 extension_name(extension), NO_WORDS);
}

static SpirvFunction *declare_entry_point(Codegen *gen, const char *name)
{
    Id result = plain_type(gen, TYPE_VOID);
    SpirvFunction *entry =
        spirv_new_function(&gen->spirv, result, NO_WORDS, SpvFunctionControlMaskNone);
    spirv_name(&gen->spirv, entry->id, name);
    gen->functions[gen->unit->entry_point->index] = entry;
    gen->entry_point = entry->id;
    return entry;
}

static void export_function(Codegen *gen, const Function *function)
{
    Words decoration = {0};
    spirv_append_with_string(&gen->spirv, &decoration, SpvOpDecorate,
                             WORDS(SpvDecorationLinkageAttributes), function->name->text,
                             WORDS(SpvLinkageTypeExport));
    if (decoration.count > 0)
        spirv_decorate(&gen->spirv, gen->functions[function->index]->id,
                       (WordList){decoration.items + 1, decoration.count - 1});
}

static void declare_functions(Codegen *gen)
{
    const Unit *unit = gen->unit;
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        debug_at(gen, function->parameters_end);
        work_at(gen, function->location);
        if (function != unit->entry_point)
            declare_function(gen, function);
        if (!unit->entry_point)
            export_function(gen, function);
        if (gen->debug)
            debug_declare_function(gen, function);
    }
}

static void emit_library_functions(Codegen *gen)
{
    spirv_capability(&gen->spirv, SpvCapabilityLinkage);
    for (uint32_t i = 0; i < gen->unit->functions.count; i++) {
        const Function *function = gen->unit->functions.items[i];
        emit_body(gen, function, gen->functions[function->index]->entry);
    }
}

/* The initializers of globals run at the start of the entry point, but are numbered first. */
static void emit_functions(Codegen *gen, SpirvFunction *entry)
{
    const Unit *unit = gen->unit;
    gen->spirv.function = entry;
    spirv_enter_block(&gen->spirv, entry->entry);
    if (gen->debug && debug_describes_variables(gen))
        debug_declare_globals(gen);
    else
        emit_statements(gen, unit->initializers.first);
    Block *after_initializers = gen->spirv.block;
    ComputedConstants of_initializers = set_computed_constants_aside(gen);
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        bool is_entry = function == unit->entry_point;
        if (is_entry)
            restore_computed_constants(gen, of_initializers);
        emit_body(gen, function,
                  is_entry ? after_initializers : gen->functions[function->index]->entry);
    }
}

static void declare_unused_globals(Codegen *gen)
{
    for (uint32_t i = 0; i < gen->unit->globals.count; i++) {
        if (!gen->unit->globals.items[i]->is_computed)
            variable_id(gen, gen->unit->globals.items[i]);
    }
}

Words codegen_stage(Compilation *compilation, const Unit *stage, const CodegenOptions *options)
{
    Arena *arena = compilation->arena;
    Codegen *gen = ARENA_NEW(arena, Codegen);
    gen->compilation = compilation;
    gen->arena = arena;
    gen->types = compilation->types;
    gen->unit = stage;
    gen->table_types = ARENA_ARRAY(arena, TableTypeIds, compilation->types->entries.count);
    gen->variables = ARENA_ARRAY(arena, Id, compilation->variable_count);
    gen->functions = ARENA_ARRAY(arena, SpirvFunction *, compilation->function_count);
    Builder *spirv = &gen->spirv;
    bool has_target = dialect_makes_spirv(&stage->dialect);
    spirv_begin(spirv, arena, has_target ? stage->dialect.target.spirv_version : SPIRV_1_0,
                options->tree_bytes);
    debug_begin(gen, options);

    spirv_import(spirv, "GLSL.std.450");
    declare_models(gen);
    declare_source(gen);
    SpirvFunction *entry =
        stage->entry_point ? declare_entry_point(gen, options->entry_point) : NULL;
    declare_modes(gen);
    declare_intrinsic_requirements(gen);
    declare_functions(gen);
    if (entry)
        emit_functions(gen, entry);
    else
        emit_library_functions(gen);
    work_at(gen, NO_LOCATION);
    declare_unused_globals(gen);
    declare_builtin_constants(gen);
    if (entry)
        spirv_append_with_string(spirv, &spirv->entry_points, SpvOpEntryPoint,
                                 WORDS(execution_model(gen), entry->id), options->entry_point,
                                 WORDS_OF(gen->interface));
    else
        spirv->execution_modes.count = 0; /* a library has nothing that they could apply to */
    debug_finish(gen, &options->debug);
    check_variable_counts(gen);
    report_target_findings(gen);
    if (!module_is_within_limits(gen))
        return (Words){0};
    return spirv_finish(spirv, options->generator);
}
