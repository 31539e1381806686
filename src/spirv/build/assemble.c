/* Joins the sections into a module. */
#include "spirv/build/builder.h"

#include <stdlib.h>

static uint32_t word_count(const uint32_t *instruction)
{
    return instruction[0] >> SpvWordCountShift;
}

static int compare_words(uint32_t a, uint32_t b)
{
    return a < b ? -1 : a > b;
}

/* By target, opcode and operands. */
static inline int compare_decorations(const uint32_t *a, const uint32_t *b)
{
    if (a[1] != b[1])
        return compare_words(a[1], b[1]);
    if ((a[0] & SpvOpCodeMask) != (b[0] & SpvOpCodeMask))
        return compare_words(a[0] & SpvOpCodeMask, b[0] & SpvOpCodeMask);
    if (a[2] != b[2])
        return compare_words(a[2], b[2]);
    for (uint32_t i = 3; i < word_count(a) && i < word_count(b); i++) {
        if (a[i] != b[i])
            return compare_words(a[i], b[i]);
    }
    return compare_words(word_count(a), word_count(b));
}

static int compare_decorations_at(const void *a, const void *b)
{
    return compare_decorations(*(const uint32_t *const *)a, *(const uint32_t *const *)b);
}

/* Decorations come almost in order, so insertion beats `qsort`, unless it proves to be slow. */
static void sort_decorations(const uint32_t **decorations, uint32_t count)
{
    enum { USUAL_MOVES = 8 };
    size_t moves = 0;
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t *moved = decorations[i];
        uint32_t place = i;
        for (; place > 0 && compare_decorations(moved, decorations[place - 1]) < 0; place--)
            decorations[place] = decorations[place - 1];
        decorations[place] = moved;
        moves += i - place;
        if (moves / USUAL_MOVES > count) {
            qsort((void *)decorations, count, sizeof *decorations, compare_decorations_at);
            return;
        }
    }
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

/* The functions below write at `next`, where there is room, and return where they end. */

static inline uint32_t *put_words(uint32_t *next, const uint32_t *words, uint32_t count)
{
    if (count)
        memcpy(next, words, count * sizeof *words);
    return next + count;
}

static inline uint32_t *put_section(uint32_t *next, const Words *section)
{
    return put_words(next, section->items, section->count);
}

/* Whether they are sorted already, have no repeats, and concern nothing that may be dropped. What
 * follows what is hard to predict, so this takes no branch on it. */
static bool are_decorations_final(const Builder *builder)
{
    const Words *all = &builder->decorations;
    uint64_t last_head = 0, last_operands = 0;
    bool are_final = true;
    for (const uint32_t *at = all->items, *end = at + all->count; at < end; at += word_count(at)) {
        uint32_t has_second = word_count(at) > 3;
        uint64_t head = (uint64_t)at[1] << 32 | (at[0] & SpvOpCodeMask);
        uint64_t operands = (uint64_t)at[2] << 32 | (uint64_t)at[2 + has_second] * has_second;
        are_final &= (head > last_head) | ((head == last_head) & (operands > last_operands));
        are_final &= builder->ids.items[at[1]].is_global;
        last_head = head;
        last_operands = operands;
    }
    return are_final;
}

/* Sorted, without repeats, and without those of instructions that were dropped. */
static uint32_t *put_decorations(uint32_t *next, Builder *builder)
{
    enum { LEAST_WORDS = 3 };
    const Words *all = &builder->decorations;
    if (SHORT_WAYS && are_decorations_final(builder))
        return put_section(next, all);
    const bool *is_live = NULL;
    const uint32_t **kept = arena_allocate(builder->arena, all->count / LEAST_WORDS * sizeof *kept);
    uint32_t count = 0;
    for (const uint32_t *at = all->items, *end = at + all->count; at < end; at += word_count(at)) {
        Id block = spirv_block_of(builder, at[1]);
        if (block && !is_live)
            is_live = find_live_labels(builder);
        if (!block || is_live[block])
            kept[count++] = at;
    }
    sort_decorations(kept, count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *words = kept[i];
        if (i > 0 && compare_decorations(kept[i - 1], words) == 0)
            continue;
        uint32_t length = word_count(words);
        memcpy(next, words, LEAST_WORDS * sizeof *words);
        for (uint32_t k = LEAST_WORDS; k < length; k++)
            next[k] = words[k];
        next += length;
    }
    return next;
}

static uint32_t *put_names(uint32_t *next, Builder *builder)
{
    const Words *names = &builder->names;
    if (!builder->has_named_instructions)
        return put_section(next, names);
    const bool *is_live = find_live_labels(builder);
    for (uint32_t at = 0; at < names->count; at += word_count(&names->items[at])) {
        const uint32_t *instruction = &names->items[at];
        if ((instruction[0] & SpvOpCodeMask) != SpvOpName ||
            is_live[spirv_block_of(builder, instruction[1])])
            next = put_words(next, instruction, word_count(instruction));
    }
    return next;
}

static uint32_t *put_function(uint32_t *next, const SpirvFunction *function)
{
    next = put_section(next, &function->header);
    for (const Block *block = function->entry; block; block = block->next) {
        *next++ = 2 << SpvWordCountShift | SpvOpLabel;
        *next++ = block->label;
        if (block == function->entry)
            next = put_section(next, &function->variables);
        next = put_section(next, &block->code);
    }
    *next++ = 1 << SpvWordCountShift | SpvOpFunctionEnd;
    return next;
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
    spirv_order_blocks(builder);
    for (uint32_t i = 0; i < builder->block_capabilities.count; i++) {
        const BlockCapability *wanted = &builder->block_capabilities.items[i];
        if (!wanted->block->is_emptied)
            spirv_capability(builder, wanted->capability);
    }
    if (builder->has_narrow_types)
        spirv_require_narrow_capabilities(builder);
    for (uint32_t i = 0; i < builder->functions.count; i++)
        number_sampled_image_copies(builder, builder->functions.items[i]);

    enum { USUAL_PREAMBLE_WORDS = 256 };
    Words module = {0};
    size_t size = body_size(builder);
    VECTOR_RESERVE(builder->arena, &module, USUAL_PREAMBLE_WORDS + size);
    uint32_t bound = builder->has_tight_bound ? tight_bound(builder) : builder->ids.count;
    WordList header = WORDS(SpvMagicNumber, builder->version, generator, bound, 0);
    words_append(builder->arena, &module, header.items, header.count);
    append_preamble(builder, &module);
    VECTOR_RESERVE(builder->arena, &module, size);
    uint32_t *next = module.items + module.count;
    next = put_section(next, &builder->entry_points);
    next = put_section(next, &builder->execution_modes);
    next = put_section(next, &builder->strings);
    next = put_section(next, &builder->source);
    next = put_names(next, builder);
    next = put_decorations(next, builder);
    next = put_section(next, &builder->globals);
    for (uint32_t i = 0; i < builder->functions.count; i++)
        next = put_function(next, builder->functions.items[i]);
    module.count = (uint32_t)(next - module.items);
    return module;
}
