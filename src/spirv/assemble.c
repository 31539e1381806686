/* Joins the sections into a module. */
#include "spirv/builder.h"

static uint32_t word_count(const uint32_t *instruction)
{
    return instruction[0] >> SpvWordCountShift;
}

/* By opcode, then operands; both have the same target. */
static int compare_decorations(const uint32_t *a, const uint32_t *b)
{
    if ((a[0] & SpvOpCodeMask) != (b[0] & SpvOpCodeMask))
        return (a[0] & SpvOpCodeMask) < (b[0] & SpvOpCodeMask) ? -1 : 1;
    for (uint32_t i = 2; i < word_count(a) && i < word_count(b); i++) {
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    }
    return (int)word_count(a) - (int)word_count(b);
}

typedef struct Decoration {
    const uint32_t *words;
    struct Decoration *earlier; /* the next lower one of the same target */
} Decoration;

/* Members are decorated in ascending order, so the place is almost always near the head. Returns
 * false for a repeat. */
static bool insert_descending(Decoration **link, Decoration *decoration)
{
    int order = 1;
    while (*link && (order = compare_decorations(decoration->words, (*link)->words)) < 0)
        link = &(*link)->earlier;
    if (*link && order == 0)
        return false;
    decoration->earlier = *link;
    *link = decoration;
    return true;
}

static bool *find_live_labels(Builder *builder)
{
    bool *is_live = ARENA_ARRAY(builder->arena, bool, builder->ids.count);
    is_live[0] = true; /* the block of whatever is in none */
    for (uint32_t i = 0; i < builder->blocks.count; i++) {
        const Block *block = builder->blocks.items[i];
        is_live[block->label] = block->is_placed && block->is_reached;
    }
    return is_live;
}

/* Sorted, without repeats, and without those of instructions that were dropped. */
static void append_decorations(Builder *builder, Words *module)
{
    const Words *all = &builder->decorations;
    Id last_target = 0;
    for (uint32_t at = 0; at < all->count; at += word_count(&all->items[at]))
        last_target = all->items[at + 1] > last_target ? all->items[at + 1] : last_target;
    const bool *is_live = find_live_labels(builder);
    Decoration **by_target = ARENA_ARRAY(builder->arena, Decoration *, last_target + 1);
    uint32_t size = 0;
    for (uint32_t at = 0; at < all->count; at += word_count(&all->items[at])) {
        Id target = all->items[at + 1];
        if (!is_live[spirv_block_of(builder, target)])
            continue;
        Decoration *decoration = ARENA_NEW(builder->arena, Decoration);
        decoration->words = &all->items[at];
        if (insert_descending(&by_target[target], decoration))
            size += word_count(decoration->words);
    }
    module->count += size;
    uint32_t *end = module->items + module->count;
    for (Id target = last_target + 1; target-- > 0;) {
        for (const Decoration *d = by_target[target]; d; d = d->earlier) {
            for (uint32_t i = word_count(d->words); i > 0; i--)
                *--end = d->words[i - 1];
        }
    }
}

static void append_section(Builder *builder, Words *module, const Words *section)
{
    words_append(builder->arena, module, section->items, section->count);
}

static void append_function(Builder *builder, Words *module, const SpirvFunction *function)
{
    append_section(builder, module, &function->header);
    for (uint32_t i = 0; i < function->order.count; i++) {
        const Block *block = function->order.items[i];
        spirv_append(builder, module, SpvOpLabel, WORDS(block->label), NO_WORDS);
        if (block == function->entry)
            append_section(builder, module, &function->variables);
        append_section(builder, module, &block->code);
    }
    spirv_append(builder, module, SpvOpFunctionEnd, NO_WORDS, NO_WORDS);
}

static void append_preamble(Builder *builder, Words *module)
{
    for (uint32_t i = 0; i < builder->capabilities.count; i++)
        spirv_append(builder, module, SpvOpCapability, WORDS(builder->capabilities.items[i]),
                     NO_WORDS);
    for (uint32_t i = 0; i < builder->extensions.count; i++)
        spirv_append_with_string(builder, module, SpvOpExtension, NO_WORDS,
                                 builder->extensions.items[i], NO_WORDS);
    for (uint32_t i = 0; i < builder->imports.count; i++) {
        const Import *import = &builder->imports.items[i];
        spirv_append_with_string(builder, module, SpvOpExtInstImport, WORDS(import->id),
                                 import->name, NO_WORDS);
    }
    spirv_append(builder, module, SpvOpMemoryModel,
                 WORDS(builder->addressing_model, builder->memory_model), NO_WORDS);
}

/* The copies take the module's last ids, in the order of their functions. */
static void number_sampled_image_copies(Builder *builder, const SpirvFunction *function)
{
    for (uint32_t i = 0; i < function->sampled_image_copies.count; i++) {
        const SampledImageCopy *copy = &function->sampled_image_copies.items[i];
        if (copy->block->is_emptied)
            continue;
        Id id = spirv_reserve_id(builder);
        copy->block->code.items[copy->definition] = copy->block->code.items[copy->use] = id;
    }
}

static uint32_t tight_bound(Builder *builder)
{
    const bool *is_live = find_live_labels(builder);
    bool *is_dropped_label = ARENA_ARRAY(builder->arena, bool, builder->ids.count);
    for (uint32_t i = 0; i < builder->blocks.count; i++)
        is_dropped_label[builder->blocks.items[i]->label] = !builder->blocks.items[i]->is_placed;
    Id last = builder->ids.count - 1;
    while (is_dropped_label[last] || !is_live[spirv_block_of(builder, last)])
        last--;
    return last + 1;
}

/* All but the preamble, which is small. */
static size_t body_size(const Builder *builder)
{
    size_t size = (size_t)builder->entry_points.count + builder->execution_modes.count +
                  builder->strings.count + builder->source.count + builder->names.count +
                  builder->decorations.count + builder->globals.count;
    for (uint32_t i = 0; i < builder->functions.count; i++)
        size += builder->functions.items[i]->header.count +
                builder->functions.items[i]->variables.count + 1;
    for (uint32_t i = 0; i < builder->blocks.count; i++)
        size += builder->blocks.items[i]->code.count + 2;
    return size;
}

Words spirv_finish(Builder *builder, uint32_t generator)
{
    for (uint32_t i = 0; i < builder->functions.count; i++)
        spirv_order_blocks(builder, builder->functions.items[i]);
    for (uint32_t i = 0; i < builder->block_capabilities.count; i++) {
        const BlockCapability *wanted = &builder->block_capabilities.items[i];
        if (!wanted->block->is_emptied)
            spirv_capability(builder, wanted->capability);
    }
    if (builder->has_narrow_types)
        spirv_require_narrow_capabilities(builder);
    for (uint32_t i = 0; i < builder->functions.count; i++)
        number_sampled_image_copies(builder, builder->functions.items[i]);

    Words module = {0};
    uint32_t bound = builder->has_tight_bound ? tight_bound(builder) : builder->ids.count;
    WordList header = WORDS(SpvMagicNumber, builder->version, generator, bound, 0);
    words_append(builder->arena, &module, header.items, header.count);
    append_preamble(builder, &module);
    VECTOR_RESERVE(builder->arena, &module, body_size(builder));
    append_section(builder, &module, &builder->entry_points);
    append_section(builder, &module, &builder->execution_modes);
    append_section(builder, &module, &builder->strings);
    append_section(builder, &module, &builder->source);
    append_section(builder, &module, &builder->names);
    append_decorations(builder, &module);
    append_section(builder, &module, &builder->globals);
    for (uint32_t i = 0; i < builder->functions.count; i++)
        append_function(builder, &module, builder->functions.items[i]);
    return module;
}
