/* The stretches of each file that an editor folds, dims, links or labels. */
#include "query/analysis/state.h"

#include <stdlib.h>

static void add_region(Analysis *analysis, glspv_span span, glspv_region_kind kind, uint32_t target,
                       uint32_t origin)
{
    if (span.file != GLSPV_ABSENT)
        VECTOR_PUSH(analysis->arena, &analysis->regions, (Region){{span, kind, target}, origin});
}

static uint32_t target_of(const Entity *entity)
{
    return entity ? entity->symbol.index : GLSPV_ABSENT;
}

/* The grammar */

/* What is wholly made by a macro's body is nowhere to be seen. */
static bool is_written(const Analysis *analysis, uint32_t first, uint32_t end)
{
    const TokenFacts *facts = analysis->facts;
    return !facts[first].call || facts[first].call != facts[end - 1].call ||
           facts[first].from_bodies == facts[end].from_bodies;
}

static void add_statements(Analysis *analysis)
{
    for (uint32_t i = 0; i < analysis->index->constructs.count; i++) {
        const Construct *construct = &analysis->index->constructs.items[i];
        if (!construct->is_clause)
            add_region(analysis, span_of_tokens(analysis, construct->first, construct->end),
                       GLSPV_REGION_STATEMENT, GLSPV_ABSENT, 0);
    }
}

static const Entity *parameter_of(const Analysis *analysis, Meaning callee, uint32_t index)
{
    if (callee.kind == MEANS_FUNCTION && index < callee.function->signature.parameter_count) {
        const Variable *parameter = callee.function->parameters[index];
        return entity_find(analysis, parameter, parameter->name);
    }
    if (callee.kind != MEANS_TYPE)
        return NULL;
    const StructType *info = type_struct_info(analysis->types, callee.type);
    callee.kind = MEANS_MEMBER;
    return !info->is_block && index < info->member_count
               ? entity_of_meaning(analysis, callee, info->members[index].name)
               : NULL;
}

static void add_arguments(Analysis *analysis, Meaning callee, uint32_t opener)
{
    uint32_t closer = analysis->facts[opener].partner, first = opener + 1, index = 0;
    for (uint32_t i = first; i <= closer; i++) {
        if (analysis->facts[i].partner != NO_POSITION) {
            i = analysis->facts[i].partner;
        } else if (i == closer || token_is(analysis, i, TOKEN_COMMA)) {
            const Entity *parameter = parameter_of(analysis, callee, index++);
            if (first < i && is_written(analysis, first - 1, i + 1))
                add_region(analysis, span_of_tokens(analysis, first, i), GLSPV_REGION_ARGUMENT,
                           target_of(parameter), 0);
            first = i + 1;
        }
    }
}

static bool is_spelled(const Analysis *analysis, uint32_t position, char spelling)
{
    Location location = analysis->tokens[position].location;
    return location < FIRST_EXPANSION_LOCATION && *text_at(analysis, location) == spelling;
}

static void add_brackets(Analysis *analysis)
{
    for (uint32_t i = 0; i < analysis->token_count; i++) {
        uint32_t partner = analysis->facts[i].partner;
        if (partner == NO_POSITION)
            continue;
        Meaning callee = meaning_at(analysis, i - 1);
        if (token_is(analysis, i, TOKEN_LEFT_PAREN) && callee.kind >= MEANS_TYPE &&
            callee.naming == NAMING_USES)
            add_arguments(analysis, callee, i);
        else if (is_spelled(analysis, i, '{') && is_spelled(analysis, partner, '}'))
            add_region(analysis,
                       span_between(analysis, analysis->tokens[i].location,
                                    analysis->tokens[partner].location + 1),
                       GLSPV_REGION_BRACES, GLSPV_ABSENT, 0);
    }
}

/* The preprocessor */

static glspv_span span_of_range(const Analysis *analysis, Range range)
{
    if (range.first >= FIRST_EXPANSION_LOCATION || range.last >= FIRST_EXPANSION_LOCATION)
        return NO_SPAN;
    return span_between(analysis, range.first, end_of_token(analysis, range.last));
}

static void add_macro_calls(Analysis *analysis)
{
    const Transcript *transcript = analysis->transcript;
    for (uint32_t i = 0; i < transcript->calls.count; i++) {
        const WrittenCall *call = &transcript->calls.items[i];
        if (call->macro)
            add_region(analysis, span_of_range(analysis, call->range), GLSPV_REGION_MACRO_CALL,
                       target_of(entity_find(analysis, call->macro, call->macro->origin.name)), i);
    }
    for (uint32_t i = 0; i < transcript->arguments.count; i++) {
        const WrittenArgument *argument = &transcript->arguments.items[i];
        const Name *const *parameter = &argument->macro->parameters[argument->parameter];
        add_region(analysis, span_of_range(analysis, argument->range), GLSPV_REGION_ARGUMENT,
                   target_of(entity_find(analysis, parameter, *parameter)), 0);
    }
}

static void add_includes(Analysis *analysis)
{
    for (uint32_t i = 0; i < analysis->transcript->inclusions.count; i++) {
        const Inclusion *inclusion = &analysis->transcript->inclusions.items[i];
        uint32_t file = inclusion->header ? 0 : GLSPV_ABSENT;
        if (inclusion->file)
            file = reading_at(analysis, inclusion->file->start)->file;
        add_region(analysis,
                   span_between(analysis, inclusion->path + 1,
                                inclusion->path + inclusion->path_length - 1),
                   GLSPV_REGION_INCLUDE, file, 0);
    }
}

static Location line_after_directive(const Analysis *analysis, Location hash)
{
    const Unit *unit = analysis->unit;
    Diagnostics ignored = {.arena = analysis->arena, .stopped = true};
    Lexer lexer = {.allows_continuation =
                       dialect_continues_lines(&unit->dialect, &unit->extensions),
                   .diagnostics = &ignored};
    lexer_enter(&lexer, reading_at(analysis, hash)->source, text_at(analysis, hash));
    lexer_next_line(&lexer);
    return lexer_location(&lexer, lexer.cursor);
}

/* A group whose end is in another file, or is NO_LOCATION, ends with its own. */
static void add_group(Analysis *analysis, const Branch *opener, Location next)
{
    const SourceFile *source = reading_at(analysis, opener->hash)->source;
    Location start = line_after_directive(analysis, opener->hash);
    Location end = source->start + source->length;
    if (next >= start && next < end) {
        const char *text = text_at(analysis, next);
        for (end = next; end > start && (text[-1] == ' ' || text[-1] == '\t'); end--)
            text--;
    }
    if (start < end)
        add_region(analysis, span_between(analysis, start, end), GLSPV_REGION_GROUP, GLSPV_ABSENT,
                   opener->is_taken);
}

static void add_groups(Analysis *analysis)
{
    VECTOR(const Branch *) open = {0};
    for (uint32_t i = 0; i < analysis->transcript->branches.count; i++) {
        const Branch *branch = &analysis->transcript->branches.items[i];
        if (branch->branching != BRANCHING_OPENS && open.count)
            add_group(analysis, VECTOR_POP(&open), branch->hash);
        if (branch->branching != BRANCHING_CLOSES)
            VECTOR_PUSH(analysis->arena, &open, branch);
    }
    while (open.count)
        add_group(analysis, VECTOR_POP(&open), NO_LOCATION);
}

/* Order */

static int compare_numbers(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static int compare_public_parts(const void *one, const void *other)
{
    const glspv_region *a = one, *b = other;
    int order = compare_numbers(a->span.file, b->span.file);
    order = order ? order : compare_numbers(a->span.start, b->span.start);
    order = order ? order : compare_numbers(b->span.end, a->span.end);
    order = order ? order : compare_numbers(a->kind, b->kind);
    return order ? order : compare_numbers(a->target, b->target);
}

static int compare_regions(const void *one, const void *other)
{
    int order = compare_public_parts(one, other);
    return order ? order
                 : compare_numbers(((const Region *)one)->origin, ((const Region *)other)->origin);
}

/* Keeps one of equal regions, and follows each outermost group that no reading took with another
 * that says so. */
static void settle_regions(Analysis *analysis)
{
    const Region *sorted = analysis->regions.items;
    uint32_t count = analysis->regions.count;
    if (count)
        qsort(analysis->regions.items, count, sizeof *sorted, compare_regions);
    analysis->regions.items = NULL;
    analysis->regions.count = analysis->regions.capacity = 0;
    VECTOR_RESERVE(analysis->arena, &analysis->regions,
                   count + analysis->transcript->branches.count);
    glspv_span inactive = NO_SPAN;
    for (uint32_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && compare_public_parts(&sorted[first], &sorted[end]) == 0)
            end++;
        const glspv_region *region = &sorted[first].region;
        VECTOR_PUSH(analysis->arena, &analysis->regions, sorted[first]);
        if (region->kind == GLSPV_REGION_GROUP && !sorted[end - 1].origin &&
            !span_holds(inactive, region->span)) {
            inactive = region->span;
            add_region(analysis, inactive, GLSPV_REGION_INACTIVE, GLSPV_ABSENT, 0);
        }
    }
}

void gather_regions(Analysis *analysis)
{
    add_statements(analysis);
    add_brackets(analysis);
    add_macro_calls(analysis);
    add_includes(analysis);
    add_groups(analysis);
    for (uint32_t i = 0; i < analysis->comments.count; i++)
        add_region(analysis, analysis->comments.items[i], GLSPV_REGION_COMMENT, GLSPV_ABSENT, 0);
    settle_regions(analysis);
}

const Region *region_find(const Analysis *analysis, const glspv_region *region)
{
    if (analysis->regions.count == 0)
        return NULL;
    return bsearch(region, analysis->regions.items, analysis->regions.count, sizeof(Region),
                   compare_public_parts);
}
