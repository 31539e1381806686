/* The texts for people: syntax trees, built-ins and modules. */
#include "api/context.h"
#include "api/tree_text.h"
#include "builtins/listing.h"
#include "spirv/text/assembly.h"
#include "spirv/text/listing.h"

typedef void UnitWriter(Text *out, glspv_context *context, const Unit *unit);

static glspv_status write_units(glspv_context *context, UnitWriter *write, Text *out)
{
    const Results *results = &context->results;
    for (uint32_t i = 0; i < results->stage_count; i++)
        write(out, context, results->stages[i]);
    for (uint32_t i = 0; i < results->units.count; i++)
        write(out, context, results->units.items[i]);
    return results->stage_count + results->units.count ? GLSPV_OK : GLSPV_INVALID_ARGUMENT;
}

static void write_unit_tree(Text *out, glspv_context *context, const Unit *unit)
{
    tree_write(out, &context->results.compilation, unit);
}

static glspv_status write_trees(glspv_context *context, const void *arguments, Text *out)
{
    (void)arguments;
    return write_units(context, write_unit_tree, out);
}

glspv_status glspv_list_trees(glspv_context *context, const char **text)
{
    return context_write(context, TEXT_LISTING, write_trees, NULL, text);
}

static void write_unit_builtins(Text *out, glspv_context *context, const Unit *unit)
{
    builtins_write(out, &context->scratch, &unit->dialect, context->results.compilation.limits);
    arena_reset(&context->scratch);
}

static glspv_status write_builtins(glspv_context *context, const void *arguments, Text *out)
{
    (void)arguments;
    return write_units(context, write_unit_builtins, out);
}

glspv_status glspv_list_builtins(glspv_context *context, const char **text)
{
    return context_write(context, TEXT_LISTING, write_builtins, NULL, text);
}

static glspv_status write_module(glspv_context *context, const void *arguments, Text *out)
{
    const glspv_module *module = arguments;
    if (!module->words && module->word_count)
        return GLSPV_INVALID_ARGUMENT;
    bool is_module = listing_write(out, &context->scratch, module->words, module->word_count);
    return is_module ? GLSPV_OK : GLSPV_INVALID_MODULE;
}

glspv_status glspv_list_module(glspv_context *context, const uint32_t *words, size_t word_count,
                               const char **text)
{
    glspv_module module = {.words = words, .word_count = word_count};
    return context_write(context, TEXT_LISTING, write_module, &module, text);
}

typedef struct Disassembly {
    const uint32_t *words;
    size_t word_count;
    uint32_t flags;
} Disassembly;

static glspv_status write_assembly(glspv_context *context, const void *arguments, Text *out)
{
    const Disassembly *job = arguments;
    if ((!job->words && job->word_count) || (job->flags & ~(uint32_t)GLSPV_DISASSEMBLE_RAW_IDS))
        return GLSPV_INVALID_ARGUMENT;
    bool is_module = assembly_write(out, &context->scratch, job->words, job->word_count,
                                    !(job->flags & GLSPV_DISASSEMBLE_RAW_IDS));
    return is_module ? GLSPV_OK : GLSPV_INVALID_MODULE;
}

glspv_status glspv_disassemble(glspv_context *context, const uint32_t *words, size_t word_count,
                               uint32_t flags, const char **text)
{
    Disassembly job = {words, word_count, flags};
    return context_write(context, TEXT_LISTING, write_assembly, &job, text);
}
