/* Records the diagnostic pragmas, and finds those in force at a location. */
#include "diag/regions.h"

#include "base/hash_index.h"
#include "diag/catalogue.h"

/* Never changed once a region has it. */
typedef struct State {
    uint8_t treatments[DIAGNOSTIC_COUNT];
    const struct State *pushed; /* what `pop` goes back to */
} State;

typedef struct Region {
    Location start;
    const State *state;
} Region;

typedef VECTOR(Region) FileRegions;

typedef struct RegionFile {
    Location start;
    FileRegions regions;
} RegionFile;

struct Regions {
    SourceMap *sources;
    HashIndex index; /* of `files`, by a file's start */
    VECTOR(RegionFile) files;
    bool is_turned_on[DIAGNOSTIC_COUNT];
};

static const State first_state = {{TREAT_AS_OPTIONS_SAY}, NULL};

static Regions *regions_of(Diagnostics *diagnostics, SourceMap *sources)
{
    if (!diagnostics->regions) {
        diagnostics->regions = ARENA_NEW(diagnostics->arena, Regions);
        diagnostics->regions->sources = sources;
    }
    return diagnostics->regions;
}

/* NULL if no pragma is in the file or in one that it includes. */
static FileRegions *find_file(const Regions *regions, const SourceFile *file)
{
    HashProbe probe = hash_index_probe(&regions->index, hash_mix(0, file->start));
    for (uint32_t entry; (entry = hash_index_next(&regions->index, &probe));) {
        if (regions->files.items[entry - 1].start == file->start)
            return &regions->files.items[entry - 1].regions;
    }
    return NULL;
}

static void add_region(Arena *arena, Regions *regions, Region region)
{
    const SourceFile *file = source_file_at(regions->sources, region.start);
    if (!find_file(regions, file)) {
        VECTOR_PUSH(arena, &regions->files, (RegionFile){.start = file->start});
        hash_index_insert(arena, &regions->index, hash_mix(0, file->start), regions->files.count);
    }
    FileRegions *list = find_file(regions, file);
    if (list->count && VECTOR_LAST(list).start == region.start)
        VECTOR_LAST(list) = region;
    else
        VECTOR_PUSH(arena, list, region);
}

/* That of the last region of the file that starts before the location, or NULL. */
static const State *state_in_file(const FileRegions *list, Location location)
{
    uint32_t before = list ? COUNT_UP_TO(*list, location - 1) : 0;
    return before ? list->items[before - 1].state : NULL;
}

static const State *state_at(const Regions *regions, Location location)
{
    while (location != NO_LOCATION) {
        location = source_file_location(regions->sources, location);
        const SourceFile *file = source_file_at(regions->sources, location);
        const State *state = state_in_file(find_file(regions, file), location);
        if (state)
            return state;
        location = file->included_from;
    }
    return &first_state;
}

/* The state lasts beyond the end of an included file, so a region starts at each #include too. */
static void start_region(Arena *arena, Regions *regions, Location location, const State *state)
{
    state = arena_copy(arena, state, sizeof *state);
    while (location != NO_LOCATION) {
        location = source_file_location(regions->sources, location);
        add_region(arena, regions, (Region){location, state});
        location = source_file_at(regions->sources, location)->included_from;
    }
}

static Treatment treatment_named(const Name *word)
{
    if (name_is(word, "ignored"))
        return TREAT_AS_IGNORED;
    if (name_is(word, "warning"))
        return TREAT_AS_WARNING;
    return name_is(word, "error") ? TREAT_AS_ERROR : TREAT_AS_OPTIONS_SAY;
}

static bool is_string(const Name *word)
{
    return word->length >= 2 && word->text[0] == '"' && word->text[word->length - 1] == '"';
}

/* The name may have the -W that clang's and gcc's pragmas want. */
static bool treat(Arena *arena, Regions *regions, State *state, Treatment treatment,
                  const Name *string)
{
    const char *name = arena_copy_string(arena, string->text + 1, string->length - 2);
    Selection selection = catalogue_select(strncmp(name, "-W", 2) == 0 ? name + 2 : name);
    bool turns_on = treatment != TREAT_AS_IGNORED;
    for (DiagnosticId id = 0; (id = catalogue_next(selection, id, turns_on)) < DIAGNOSTIC_COUNT;
         id++) {
        /* As on the command line, "all" lets no invalid module through. */
        bool is_spared = selection.scope == SELECTS_ALL && catalogue_kind(id) == ROW_FORBIDDEN;
        if (!is_spared) {
            state->treatments[id] = (uint8_t)treatment;
            regions->is_turned_on[id] |= turns_on;
        }
    }
    return selection.scope != SELECTS_NONE;
}

/* Returns what is wrong with the words, or NULL. */
static const char *apply(Arena *arena, Regions *regions, Location location,
                         const Name *const *words, uint32_t word_count)
{
    if (word_count == 0 || !name_is(words[0], "diagnostic"))
        return "'diagnostic' must follow 'glspv'";
    const State *current = state_at(regions, location);
    State next = *current;
    if (word_count == 2 && name_is(words[1], "push")) {
        next.pushed = current;
    } else if (word_count == 2 && name_is(words[1], "pop")) {
        if (!current->pushed)
            return "nothing has been pushed";
        next = *current->pushed;
    } else if (word_count != 3 || !treatment_named(words[1]) || !is_string(words[2])) {
        return "it takes 'push', 'pop', or one of 'ignored', 'warning' and 'error' with a "
               "warning's name in quotes";
    } else if (!treat(arena, regions, &next, treatment_named(words[1]), words[2])) {
        return "no warning has that name";
    }
    start_region(arena, regions, location, &next);
    return NULL;
}

void regions_apply_pragma(Diagnostics *diagnostics, SourceMap *sources, Location location,
                          const Name *const *words, uint32_t word_count)
{
    const char *fault =
        apply(diagnostics->arena, regions_of(diagnostics, sources), location, words, word_count);
    if (fault)
        diag_report(diagnostics, location, DIAG_diagnostic_pragma_ignored, fault);
}

Treatment regions_treatment(const Regions *regions, Location location, DiagnosticId id)
{
    return regions ? (Treatment)state_at(regions, location)->treatments[id] : TREAT_AS_OPTIONS_SAY;
}

bool regions_turn_on(const Regions *regions, DiagnosticId id)
{
    return regions->is_turned_on[id];
}

void regions_import(Diagnostics *into, SourceMap *sources, const Regions *from, LocationShift shift)
{
    if (!from)
        return;
    Regions *regions = regions_of(into, sources);
    for (DiagnosticId id = 0; id < DIAGNOSTIC_COUNT; id++)
        regions->is_turned_on[id] |= from->is_turned_on[id];
    for (uint32_t i = 0; i < from->files.count; i++) {
        const FileRegions *list = &from->files.items[i].regions;
        for (uint32_t k = 0; k < list->count; k++) {
            State *state = arena_copy(into->arena, list->items[k].state, sizeof *state);
            state->pushed = NULL; /* no more pragmas come */
            add_region(into->arena, regions,
                       (Region){source_shifted(shift, list->items[k].start), state});
        }
    }
}
