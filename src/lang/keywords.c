#include "lang/keywords.h"

#include "base/arena.h"
#include "lang/handles.h"

typedef struct KeywordRow {
    char spelling[27];
    uint8_t length;
    Keyword keyword;
} KeywordRow;

static const KeywordRow rows[] = {
#define KEYWORD(spelling, role, value, feature, es, desktop)                                       \
    {#spelling,                                                                                    \
     sizeof #spelling - 1,                                                                         \
     {(uint32_t)(value), ROLE_##role, FEATURE_##feature, {es, desktop}}},
#include "lang/keywords.def"
#undef KEYWORD
};

/* The first four bytes as a number that sorts as they do. */
static uint32_t start_of(const char *spelling)
{
    const unsigned char *bytes = (const unsigned char *)spelling;
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* Every name of a shader comes here once, so the search has no branch that could be mispredicted.
 */
const Keyword *keyword_find(const Name *name)
{
    if (name->length < 2)
        return NULL;
    const char *text = name->text;
    uint32_t start =
        start_of((const char[]){text[0], text[1], text[2], text[name->length > 2 ? 3 : 2]});
    const KeywordRow *row = rows;
    for (size_t count = COUNT_OF(rows); count > 1; count -= count / 2)
        row += start_of(row[count / 2 - 1].spelling) < start ? count / 2 : 0;
    for (; row < rows + COUNT_OF(rows) && start_of(row->spelling) == start; row++) {
        if (row->length == name->length && (name->length <= 4 || name_is(name, row->spelling)))
            return &row->keyword;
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
