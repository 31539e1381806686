/* Each shader has symbols of its own, so a symbol is known in another by where it is declared. */
#include "assist/navigation.h"

#include "assist/place_set.h"
#include "support/string_array.h"

#include <stdlib.h>
#include <string.h>

static bool add_prototypes(const glspv_analysis *analysis, const glspv_symbol *function,
                           PlaceSink *add, void *user)
{
    bool has_any = false;
    for (size_t i = 0; i < analysis->use_count; i++) {
        const glspv_use *use = &analysis->uses[i];
        if (use->symbol == function->index && use->flags & GLSPV_USE_DECLARES &&
            use->span.file != GLSPV_ABSENT && !span_holds(function->place, use->span)) {
            add(user, use->span);
            has_any = true;
        }
    }
    return has_any;
}

static const glspv_symbol *type_of(const Subject *subject, const glspv_symbol *symbol)
{
    if (symbol->kind == GLSPV_SYMBOL_STRUCT || symbol->kind == GLSPV_SYMBOL_BLOCK)
        return symbol;
    const glspv_description *description;
    return glspv_describe(subject->context, symbol, &description) == GLSPV_OK
               ? description->type_symbol
               : NULL;
}

void assist_navigate(Subject *subject, uint32_t offset, Destination destination, PlaceSink *add,
                     void *user)
{
    if (!subject_analyze(subject))
        return;
    const glspv_region *include = subject_include_at(subject, offset);
    if (include && destination != TO_TYPE)
        add(user, (glspv_span){.file = include->target});

    const glspv_analysis *analysis = subject->analysis;
    Uses uses = subject_uses_at(subject, offset);
    PlaceSet given = {0};
    for (size_t i = 0; i < uses.count; i++) {
        if (uses.items[i].flags & GLSPV_USE_PASTED)
            continue;
        const glspv_symbol *symbol = analysis->symbols[uses.items[i].symbol];
        if (destination == TO_TYPE)
            symbol = type_of(subject, symbol);
        if (!symbol || symbol->place.file == GLSPV_ABSENT ||
            !place_set_add(&given, analysis, symbol->place))
            continue;
        if (destination != TO_DECLARATION || symbol->kind != GLSPV_SYMBOL_FUNCTION ||
            !add_prototypes(analysis, symbol, add, user))
            add(user, symbol->place);
    }
    place_set_destroy(&given);
}

typedef struct Search {
    UseSink *add;
    void *user;
    char *name;
    PlaceSet origins;  /* the place that was asked about, and the declarations of what it names */
    StringArray files; /* that hold them */
    PlaceSet given;
    bool is_out_of_memory;
} Search;

/* Gives the uses of the wanted symbols; those of all files if `file` is GLSPV_ABSENT. */
static void add_uses(Search *search, const Subject *shader, const bool *is_wanted, uint32_t file)
{
    const glspv_analysis *analysis = shader->analysis;
    for (size_t i = 0; i < analysis->use_count; i++) {
        glspv_use use = analysis->uses[i];
        if (!is_wanted[use.symbol] || use.span.file == GLSPV_ABSENT ||
            (file != GLSPV_ABSENT && use.span.file != file) ||
            !place_set_add(&search->given, analysis, use.span))
            continue;
        Uses same = analysis_uses_from(analysis, use.span.file, use.span.start);
        for (size_t j = 0; j < same.count; j++)
            use.flags |= is_wanted[same.items[j].symbol] ? same.items[j].flags : 0;
        search->add(search->user, shader, use);
    }
}

static bool *new_symbol_flags(Search *search, const glspv_analysis *analysis)
{
    bool *flags = calloc(analysis->symbol_count + 1, sizeof *flags);
    search->is_out_of_memory |= !flags;
    return flags;
}

/* Flags the symbols that the name at the offset means, and notes that name. NULL if there is none.
 */
static bool *symbols_at(Search *search, Subject *subject, uint32_t offset)
{
    Uses uses = subject_analyze(subject) ? subject_uses_at(subject, offset) : (Uses){0};
    bool *is_wanted = uses.count ? new_symbol_flags(search, subject->analysis) : NULL;
    for (size_t i = 0; is_wanted && i < uses.count; i++) {
        if (uses.items[i].flags & GLSPV_USE_PASTED)
            continue;
        is_wanted[uses.items[i].symbol] = true;
        const char *name = subject->analysis->symbols[uses.items[i].symbol]->name;
        if (!search->name && (search->name = malloc(strlen(name) + 1)))
            memcpy(search->name, name, strlen(name) + 1);
    }
    return is_wanted;
}

static void add_origin(Search *search, const glspv_analysis *analysis, glspv_span place)
{
    if (place.file == GLSPV_ABSENT || !place_set_add(&search->origins, analysis, place))
        return;
    const char *name = analysis->files[place.file]->name;
    for (size_t i = 0; i < search->files.count; i++) {
        if (strcmp(search->files.items[i], name) == 0)
            return;
    }
    strings_add(&search->files, name);
}

static bool search_shader(void *state, Subject *shader)
{
    Search *search = state;
    bool *is_wanted = subject_analyze(shader) ? new_symbol_flags(search, shader->analysis) : NULL;
    if (!is_wanted)
        return true;
    const glspv_analysis *analysis = shader->analysis;
    for (size_t i = 0; i < analysis->use_count; i++) {
        const glspv_use *use = &analysis->uses[i];
        if (use->span.file != GLSPV_ABSENT &&
            strcmp(analysis->symbols[use->symbol]->name, search->name) == 0 &&
            place_set_has(&search->origins, analysis, use->span))
            is_wanted[use->symbol] = true;
    }
    add_uses(search, shader, is_wanted, GLSPV_ABSENT);
    free(is_wanted);
    return true;
}

/* False if memory ran out. */
static bool finish(Search *search)
{
    bool is_whole = !search->is_out_of_memory && !search->files.is_out_of_memory &&
                    !search->origins.is_out_of_memory && !search->given.is_out_of_memory;
    free(search->name);
    strings_destroy(&search->files);
    place_set_destroy(&search->origins);
    place_set_destroy(&search->given);
    return is_whole;
}

bool assist_highlights(Subject *subject, uint32_t offset, UseSink *add, void *user)
{
    Search search = {.add = add, .user = user};
    bool *is_wanted = symbols_at(&search, subject, offset);
    if (is_wanted)
        add_uses(&search, subject, is_wanted, subject->file);
    free(is_wanted);
    return finish(&search);
}

bool assist_references(Subject *subject, const Shaders *shaders, uint32_t offset, UseSink *add,
                       void *user)
{
    Search search = {.add = add, .user = user};
    bool *is_wanted = symbols_at(&search, subject, offset);
    if (!is_wanted)
        return finish(&search);
    add_uses(&search, subject, is_wanted, GLSPV_ABSENT);

    const glspv_analysis *analysis = subject->analysis;
    for (size_t i = 0; i < analysis->use_count; i++) {
        const glspv_use *use = &analysis->uses[i];
        if (is_wanted[use->symbol] && use->flags & GLSPV_USE_DECLARES)
            add_origin(&search, analysis, use->span);
    }
    if (search.files.count > 0) /* a built-in is declared nowhere, and so is shared by none */
        add_origin(&search, analysis, subject_uses_at(subject, offset).items->span);
    free(is_wanted);

    for (size_t i = 0; shaders && search.name && i < search.files.count; i++)
        shaders->each(shaders->user, search.files.items[i], search_shader, &search);
    return finish(&search);
}
