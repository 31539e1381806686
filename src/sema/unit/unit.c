/* A unit's beginning and end, and the directives that reach sema. */
#include "sema/declarations.h"

static void init_layout_defaults(Sema *sema)
{
    bool is_spirv = dialect_makes_spirv(sema->dialect);
    Layout defaults = {.matrix_order = MATRIX_COLUMN_MAJOR};
    sema->uniform_defaults = sema->buffer_defaults = sema->shared_defaults = defaults;
    sema->uniform_defaults.packing = is_spirv ? PACKING_STD140 : PACKING_SHARED;
    sema->buffer_defaults.packing = is_spirv ? PACKING_STD430 : PACKING_SHARED;
    sema->shared_defaults.packing = PACKING_STD430;
    if (in_stage(sema, IN_PRE_RASTER))
        layout_set(&sema->output_defaults, LAYOUT_XFB_BUFFER, 0);
    if (in_stage(sema, IN_GEOMETRY))
        layout_set(&sema->output_defaults, LAYOUT_STREAM, 0);
}

Sema *sema_create(Compilation *compilation, const Dialect *dialect, const SemaOptions *options)
{
    Sema *sema = ARENA_NEW(compilation->arena, Sema);
    sema->compilation = compilation;
    sema->arena = compilation->arena;
    sema->types = compilation->types;
    sema->diagnostics = compilation->diagnostics;
    sema->muted = (Diagnostics){.arena = sema->arena, .stopped = true};
    sema->unit = ARENA_NEW(sema->arena, Unit);
    sema->unit->dialect = *dialect;
    sema->unit->extensions = *options->extensions;
    sema->unit->first_variable_index = compilation->variable_count;
    sema->unit->first_function_index = compilation->function_count;
    sema->dialect = &sema->unit->dialect;
    sema->options = *options;
    sema->depth = GLOBAL_DEPTH;
    if (dialect->target.spirv_version >= SPIRV_1_3)
        sema->unit->flags |= UNIT_STORAGE_BUFFER_CLASS;
    init_default_precisions(sema);
    init_layout_defaults(sema);
    return sema;
}

/* Stages that a version lacks may come from an extension, which is known only by the end. */
static void check_stage_is_available(Sema *sema)
{
    static const uint16_t features[STAGE_COUNT] = {
        [STAGE_TESS_CONTROL] = FEATURE_tessellation_stage,
        [STAGE_TESS_EVALUATION] = FEATURE_tessellation_stage,
        [STAGE_GEOMETRY] = FEATURE_geometry_stage,
        [STAGE_COMPUTE] = FEATURE_compute_stage,
        [STAGE_TASK] = FEATURE_mesh_stage,
        [STAGE_MESH] = FEATURE_mesh_stage,
    };
    sema_require(sema, NO_LOCATION, (Feature)features[sema->dialect->stage]);
}

Unit *sema_finish(Sema *sema, Location end)
{
    check_stage_is_available(sema);
    finish_modes(sema, end);
    localize_decorated_globals(sema);
    const char *name = NULL;
    for (uint32_t i = 0; (name = builtin_always_listed(sema->dialect, i)); i++) {
        Symbol *symbol = find_symbol(sema, name_intern_string(sema->compilation->names, name));
        if (symbol && symbol->kind == SYMBOL_VARIABLE)
            list_global(sema, symbol->variable);
    }
    return sema->unit;
}

void sema_mute(Sema *sema, bool muted)
{
    sema->diagnostics = muted ? &sema->muted : sema->compilation->diagnostics;
}

Expr *sema_error_expr(Sema *sema, Location location)
{
    return expr_new(sema->arena, EXPR_ERROR, TYPE_ERROR, location);
}

Expr *fail_on(Sema *sema, const Expr *culprit, Location location, int id, ...)
{
    va_list arguments;
    va_start(arguments, id);
    diag_report_list(sema->diagnostics, location, (DiagnosticId)id, arguments);
    va_end(arguments);
    diag_underline(sema->diagnostics, culprit->range);
    return sema_error_expr(sema, location);
}

void sema_extension_directive(Sema *sema, ExtensionDirective directive)
{
    extension_set_behavior(&sema->unit->extensions, (Extension)directive.extension,
                           (ExtensionBehavior)directive.behavior);
    /* Extensions add conversions, so calls may now resolve differently. */
    sema->resolution_index = (HashIndex){0};
}

static bool pragma_word_is(const Pragma *pragma, uint32_t index, const char *word)
{
    return index < pragma->word_count && name_is(pragma->words[index], word);
}

/* #pragma optimize(on), #pragma debug(off): checked, and without effect on the module. */
static void check_switch_pragma(Sema *sema, Location location, const Pragma *pragma)
{
    bool is_known = pragma_word_is(pragma, 2, "on") || pragma_word_is(pragma, 2, "off");
    if (pragma->word_count != 4 || !pragma_word_is(pragma, 1, "(") ||
        (is_known && !pragma_word_is(pragma, 3, ")")))
        REPORT(sema, location, DIAG_malformed_pragma, pragma->words[0]->text, "'(on)' or '(off)'");
}

static void apply_module_pragma(Sema *sema, Location location, const Pragma *pragma)
{
    static const struct {
        char name[28];
        UnitFlag flag;
    } pragmas[] = {
        {"use_storage_buffer", UNIT_STORAGE_BUFFER_CLASS},
        {"use_vulkan_memory_model", UNIT_VULKAN_MEMORY_MODEL},
        {"use_variable_pointers", UNIT_VARIABLE_POINTERS},
        {"use_replicated_composites", UNIT_REPLICATED_COMPOSITES},
        {"shader_64bit_indexing", UNIT_64_BIT_INDEXING},
        {"promote_uint32_indices", UNIT_PROMOTE_UINT32_INDICES},
    };
    for (size_t i = 0; i < COUNT_OF(pragmas); i++) {
        if (!pragma_word_is(pragma, 0, pragmas[i].name))
            continue;
        if (pragma->word_count > 1)
            REPORT(sema, location, DIAG_malformed_pragma, pragmas[i].name, "nothing");
        if (pragmas[i].flag == UNIT_VARIABLE_POINTERS &&
            sema->dialect->target.spirv_version < SPIRV_1_3)
            REPORT(sema, location, DIAG_needs_target, "this pragma", "SPIR-V 1.3 or later");
        sema->unit->flags |= pragmas[i].flag;
        if (pragmas[i].flag == UNIT_VULKAN_MEMORY_MODEL) {
            sema->unit->memory_model_requests++;
            note_memory_model_cause(sema, location);
        }
    }
}

void sema_pragma(Sema *sema, Location location, const Pragma *pragma)
{
    if (pragma_word_is(pragma, 0, "optimize") || pragma_word_is(pragma, 0, "debug"))
        check_switch_pragma(sema, location, pragma);
    else if (pragma_word_is(pragma, 0, "STDGL") && pragma_word_is(pragma, 1, "invariant") &&
             pragma_word_is(pragma, 3, "all"))
        sema->unit->flags |= UNIT_INVARIANT_ALL;
    else if (dialect_makes_spirv(sema->dialect))
        apply_module_pragma(sema, location, pragma);
}
