#include "lang/keywords.h"

#include "base/arena.h"
#include "lang/handles.h"

typedef struct KeywordRow {
    char spelling[28];
    Keyword keyword;
} KeywordRow;

static const KeywordRow rows[] = {
#define KEYWORD(spelling, role, value, feature, es, desktop)                                       \
    {#spelling, {(uint32_t)(value), ROLE_##role, FEATURE_##feature, {es, desktop}}},
#include "lang/keywords.def"
#undef KEYWORD
};

const Keyword *keyword_find(const char *spelling)
{
    size_t low = 0;
    size_t high = COUNT_OF(rows);
    while (low < high) {
        size_t middle = (low + high) / 2;
        /* The first letter settles most steps without a call. */
        int order = spelling[0] - rows[middle].spelling[0];
        if (order == 0)
            order = strcmp(spelling, rows[middle].spelling);
        if (order == 0)
            return &rows[middle].keyword;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *keyword_spelling(Role role, uint32_t value)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].keyword.role == role && rows[i].keyword.value == value)
            return rows[i].spelling;
    }
    return "this qualifier";
}
