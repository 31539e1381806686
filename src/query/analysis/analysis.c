/* Makes an analysis, part by part. */
#include "query/analysis/state.h"

#include <stdlib.h>

static int compare_uses(const void *one, const void *other)
{
    const glspv_use *a = one, *b = other;
    if (a->span.file != b->span.file)
        return a->span.file < b->span.file ? -1 : 1;
    if (a->span.start != b->span.start)
        return a->span.start < b->span.start ? -1 : 1;
    return (a->symbol > b->symbol) - (a->symbol < b->symbol);
}

/* A place that names a symbol in several expansions or readings has the flags of them all. */
static void settle_uses(Analysis *analysis)
{
    glspv_use *uses = analysis->uses.items;
    if (analysis->uses.count == 0)
        return;
    qsort(uses, analysis->uses.count, sizeof *uses, compare_uses);
    uint32_t last = 0;
    for (uint32_t i = 1; i < analysis->uses.count; i++) {
        if (compare_uses(&uses[last], &uses[i]) == 0)
            uses[last].flags |= uses[i].flags;
        else
            uses[++last] = uses[i];
    }
    analysis->uses.count = last + 1;
}

static void publish(Analysis *analysis)
{
    glspv_region *regions = ARENA_ARRAY(analysis->arena, glspv_region, analysis->regions.count);
    for (uint32_t i = 0; i < analysis->regions.count; i++)
        regions[i] = analysis->regions.items[i].region;
    analysis->results = (glspv_analysis){
        .files = analysis->files.items,
        .file_count = analysis->files.count,
        .symbols = analysis->symbols.items,
        .symbol_count = analysis->symbols.count,
        .uses = analysis->uses.items,
        .use_count = analysis->uses.count,
        .regions = regions,
        .region_count = analysis->regions.count,
    };
}

Analysis *analysis_make(Compilation *compilation)
{
    Analysis *analysis = ARENA_NEW(compilation->arena, Analysis);
    *analysis = (Analysis){
        .compilation = compilation,
        .arena = compilation->arena,
        .sources = compilation->sources,
        .types = compilation->types,
        .transcript = compilation->transcript,
        .index = compilation->index,
        .unit = compilation->index->unit,
    };
    /* So that no list is NULL, even if it stays empty. */
    VECTOR_RESERVE(analysis->arena, &analysis->symbols, 1U);
    VECTOR_RESERVE(analysis->arena, &analysis->uses, analysis->transcript->tokens.count / 2 + 1);
    find_files(analysis);
    relate_tokens(analysis);
    gather_symbols(analysis);
    mark_interface(analysis);
    gather_macros(analysis);
    settle_uses(analysis);
    gather_comments(analysis);
    gather_regions(analysis);
    publish(analysis);
    return analysis;
}

const glspv_analysis *analysis_results(const Analysis *analysis)
{
    return &analysis->results;
}
