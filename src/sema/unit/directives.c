/* The #extension and #pragma lines that reach sema. */
#include "sema/state.h"

void sema_extension_directive(Sema *sema, ExtensionDirective directive)
{
    extension_set_behavior(&sema->unit->extensions, (Extension)directive.extension,
                           (ExtensionBehavior)directive.behavior);
    memset(sema->feature_standings, 0, FEATURE_COUNT);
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

const char *sema_module_pragma(uint32_t index)
{
    return index < COUNT_OF(pragmas) ? pragmas[index].name : NULL;
}

static void apply_module_pragma(Sema *sema, Location location, const Pragma *pragma)
{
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
