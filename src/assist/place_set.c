/* A place is its file's name and its start. */
#include "assist/place_set.h"

#include <string.h>

static Key file_key(const glspv_analysis *analysis, glspv_span place)
{
    const char *name = analysis->files[place.file]->name;
    return (Key){name, strlen(name)};
}

bool place_set_add(PlaceSet *set, const glspv_analysis *analysis, glspv_span place)
{
    KeyTable *starts = key_table_obtain(&set->files, file_key(analysis, place), sizeof *starts);
    size_t count = starts ? starts->count : 0;
    if (starts && key_table_obtain(starts, (Key){&place.start, sizeof place.start}, 0))
        return starts->count > count;
    set->is_out_of_memory = true;
    return false;
}

bool place_set_has(const PlaceSet *set, const glspv_analysis *analysis, glspv_span place)
{
    const KeyTable *starts = key_table_find(&set->files, file_key(analysis, place));
    return starts && key_table_find(starts, (Key){&place.start, sizeof place.start});
}

static void release_starts(void *starts)
{
    key_table_destroy(starts, NULL);
}

void place_set_destroy(PlaceSet *set)
{
    key_table_destroy(&set->files, release_starts);
}
