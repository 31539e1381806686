/* Picks the declarations to list, and orders them. */
#include "assist/outline.h"

#include "assist/place_set.h"

#include <stdlib.h>
#include <string.h>

static bool is_listed(const glspv_symbol *symbol)
{
    return symbol->place.file != GLSPV_ABSENT && *symbol->name && !symbol_is_local(symbol);
}

/* A name that a macro's body gives lies outside its declaration, which then stands for it. */
static Heading heading_of(const glspv_symbol *symbol)
{
    glspv_span extent = symbol->extent.file == GLSPV_ABSENT ? symbol->place : symbol->extent;
    glspv_span name = span_holds(extent, symbol->place) ? symbol->place : extent;
    return (Heading){symbol, extent, name, GLSPV_ABSENT};
}

static int compare_headings(const void *left, const void *right)
{
    const Heading *a = left, *b = right;
    if (a->name.start != b->name.start)
        return a->name.start < b->name.start ? -1 : 1;
    return (a->symbol->index > b->symbol->index) - (a->symbol->index < b->symbol->index);
}

/* `positions` has for each symbol the index of its heading, plus one. */
static void gather(const Subject *subject, Outline *outline, uint32_t *positions)
{
    const glspv_analysis *analysis = subject->analysis;
    for (size_t i = 0; i < analysis->symbol_count; i++) {
        Heading heading = heading_of(analysis->symbols[i]);
        if (is_listed(heading.symbol) && heading.extent.file == subject->file) {
            outline->headings[outline->count++] = heading;
            positions[i] = (uint32_t)outline->count;
        }
    }
    /* A prototype stands for a function that another file defines. */
    Uses uses = subject_uses(subject);
    for (size_t i = 0; i < uses.count; i++) {
        const glspv_use *use = &uses.items[i];
        const glspv_symbol *symbol = analysis->symbols[use->symbol];
        if (use->flags == GLSPV_USE_DECLARES && symbol->kind == GLSPV_SYMBOL_FUNCTION &&
            !positions[use->symbol]) {
            outline->headings[outline->count++] =
                (Heading){symbol, use->span, use->span, GLSPV_ABSENT};
            positions[use->symbol] = (uint32_t)outline->count;
        }
    }
}

static void order(Outline *outline, uint32_t *positions)
{
    qsort(outline->headings, outline->count, sizeof *outline->headings, compare_headings);
    for (uint32_t i = 0; i < outline->count; i++)
        positions[outline->headings[i].symbol->index] = i + 1;
    for (size_t i = 0; i < outline->count; i++) {
        Heading *heading = &outline->headings[i];
        uint32_t position = heading->symbol->parent ? positions[heading->symbol->parent->index] : 0;
        if (position && span_holds(outline->headings[position - 1].extent, heading->extent))
            heading->parent = position - 1;
    }
}

bool assist_outline(Subject *subject, Outline *outline)
{
    *outline = (Outline){0};
    if (!subject_analyze(subject) || subject->analysis->symbol_count == 0)
        return true;
    outline->headings = calloc(subject->analysis->symbol_count, sizeof *outline->headings);
    uint32_t *positions = calloc(subject->analysis->symbol_count, sizeof *positions);
    bool has_memory = outline->headings && positions;
    if (has_memory) {
        gather(subject, outline, positions);
        order(outline, positions);
    }
    free(positions);
    return has_memory;
}

const char *assist_detail(const Subject *subject, const glspv_symbol *symbol)
{
    const glspv_description *description;
    if (symbol->kind == GLSPV_SYMBOL_STRUCT || symbol->kind == GLSPV_SYMBOL_BLOCK ||
        glspv_describe(subject->context, symbol, &description) != GLSPV_OK)
        return NULL;
    return description->signature_count > 0 ? description->signatures[0]->text : description->type;
}

static int lower_case(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool matches(const char *name, const char *query)
{
    for (; *name && *query; name++)
        query += lower_case(*name) == lower_case(*query);
    return !*query;
}

typedef struct Search {
    const char *query;
    SymbolSink *add;
    void *user;
    KeyTable given; /* a PlaceSet for each name, since one macro may declare several at a place */
    bool is_out_of_memory;
} Search;

static bool search_shader(void *state, Subject *shader)
{
    Search *search = state;
    for (size_t i = 0; subject_analyze(shader) && i < shader->analysis->symbol_count; i++) {
        const glspv_symbol *symbol = shader->analysis->symbols[i];
        if (!is_listed(symbol) || !matches(symbol->name, search->query))
            continue;
        Key name = {symbol->name, strlen(symbol->name)};
        PlaceSet *places = key_table_obtain(&search->given, name, sizeof *places);
        bool is_new = places && place_set_add(places, shader->analysis, symbol->place);
        search->is_out_of_memory |= !places || places->is_out_of_memory;
        if (is_new && !search->add(search->user, shader, symbol))
            return false;
    }
    return true;
}

static void release_places(void *places)
{
    place_set_destroy(places);
}

bool assist_find_symbols(const Shaders *shaders, const char *query, SymbolSink *add, void *user)
{
    Search search = {.query = query, .add = add, .user = user};
    shaders->each(shaders->user, NULL, search_shader, &search);
    key_table_destroy(&search.given, release_places);
    return !search.is_out_of_memory;
}
