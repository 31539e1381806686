/* The table of `keywords.def`, by spelling and by meaning. */
#include "lang/keywords.h"

#include "base/arena.h"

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

#include "lang/generated/keywords.inc"

const Keyword *keyword_find(const Name *name)
{
    const KeywordRow *row = NAME_FIND_ROW(name, keyword_slots, rows);
    return row ? &row->keyword : NULL;
}

const char *keyword_at(uint32_t index)
{
    return index < COUNT_OF(rows) ? rows[index].spelling : NULL;
}

const char *keyword_spelling(Role role, uint32_t value)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].keyword.role == role && rows[i].keyword.value == value)
            return rows[i].spelling;
    }
    return "this qualifier";
}
