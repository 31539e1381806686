/* Keeps the set of all places in the path that the pattern so far can reach, so that nothing is
 * tried twice. */
#include "lsp/workspace/glob.h"

#include "lsp/protocol/allocation.h"
#include "lsp/protocol/lines.h"

#include <stdlib.h>
#include <string.h>

const char *glob_fault(const char *pattern)
{
    if (*pattern == '-' || *pattern == '@')
        return "a line starts with a pattern, such as * for all files";
    if (*pattern == '!' || strpbrk(pattern, "[]\\"))
        return "a pattern has *, **, ? and {a,b}, and '/' between names; !, [, ] and \\ are "
               "reserved";
    if (strncmp(pattern, "../", 3) == 0 || strstr(pattern, "/../"))
        return "a pattern cannot leave the folder of its file";
    bool is_open = false;
    for (; *pattern; pattern++) {
        if (*pattern == (is_open ? '{' : '}'))
            return "braces come in pairs, and do not nest";
        is_open ^= *pattern == '{' || *pattern == '}';
    }
    return is_open ? "a brace is never closed" : NULL;
}

typedef struct Places {
    const char *path;
    size_t length;
    bool *reached; /* for each offset, up to the length itself */
} Places;

static Places copy_places(const Places *places)
{
    Places copy = *places;
    copy.reached = memcpy(allocate_zeroed(places->length + 1), places->reached, places->length + 1);
    return copy;
}

static void pass_names(Places *places)
{
    bool is_reached = false;
    for (size_t i = 0; i < places->length; i++) {
        is_reached |= places->reached[i];
        places->reached[i + 1] |= is_reached && places->path[i] == '/';
    }
}

static void pass_run(Places *places, bool crosses_folders)
{
    for (size_t i = 0; i < places->length; i++)
        places->reached[i + 1] |= places->reached[i] && (crosses_folders || places->path[i] != '/');
}

static void pass_character(Places *places, char wanted)
{
    places->reached[places->length] = false;
    for (size_t i = places->length; i-- > 0;) {
        size_t step = wanted == '?' ? character_length(places->path + i) : 1;
        bool fits = wanted == '?' ? places->path[i] != '/' : places->path[i] == wanted;
        places->reached[i + step + (step == 0)] |= places->reached[i] && fits;
        places->reached[i] = false;
    }
}

/* Returns the rest of the pattern. */
static const char *pass_element(Places *places, const char *pattern)
{
    size_t stars = strspn(pattern, "*");
    if (stars > 1 && pattern[stars] == '/') {
        pass_names(places);
        return pattern + stars + 1;
    }
    if (stars > 0)
        pass_run(places, stars > 1);
    else
        pass_character(places, *pattern);
    return pattern + stars + (stars == 0);
}

static const char *pass_choices(Places *places, const char *pattern)
{
    Places before = copy_places(places);
    memset(places->reached, 0, places->length + 1);
    while (*pattern++ != '}') {
        Places choice = copy_places(&before);
        while (*pattern != ',' && *pattern != '}')
            pattern = pass_element(&choice, pattern);
        for (size_t i = 0; i <= places->length; i++)
            places->reached[i] |= choice.reached[i];
        free(choice.reached);
    }
    free(before.reached);
    return pattern;
}

bool glob_matches(const char *pattern, const char *path)
{
    Places places = {path, strlen(path), allocate_zeroed(strlen(path) + 1)};
    places.reached[0] = true;
    const char *slash = strchr(pattern, '/');
    if (!slash || (!slash[1] && pattern[0] != '.' && pattern[0] != '/'))
        pass_names(&places);
    pattern += strncmp(pattern, "./", 2) == 0 ? 2 : *pattern == '/';
    while (*pattern)
        pattern = *pattern == '{' ? pass_choices(&places, pattern) : pass_element(&places, pattern);
    /* A folder stands for all that is below it. */
    bool matches = places.reached[0];
    for (size_t i = 1; i <= places.length; i++)
        matches |=
            places.reached[i] && (!path[i] || path[i] == '/' || (slash && pattern[-1] == '/'));
    free(places.reached);
    return matches;
}
