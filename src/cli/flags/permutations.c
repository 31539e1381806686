/* Counts through the combinations of permuted macros. */
#include "cli/flags/permutations.h"

#include <stdlib.h>

/* What a name alone stands for: without the macro, and with it. */
static const char off_and_on[] = ",1";

Span permutation_name(const char *permutation)
{
    return (Span){permutation, strcspn(permutation, "=")};
}

static Span first_value(const char *values)
{
    const char *end = values;
    for (size_t depth = 0; *end && (*end != ',' || depth > 0); end++) {
        if (*end == '(')
            depth++;
        else if (*end == ')' && depth > 0)
            depth--;
    }
    return (Span){values, (size_t)(end - values)};
}

bool combination_start(Combination *combination, StringList permutations)
{
    PermutedMacro *macros = calloc(permutations.count + 1, sizeof *macros);
    *combination = (Combination){macros, permutations.count};
    for (size_t i = 0; macros && i < permutations.count; i++) {
        Span name = permutation_name(permutations.items[i]);
        const char *values = name.start[name.length] ? name.start + name.length + 1 : off_and_on;
        macros[i] = (PermutedMacro){name, values, first_value(values)};
    }
    return macros != NULL;
}

static uint64_t count_values(const char *values)
{
    uint64_t count = 1;
    for (Span value = first_value(values); value.start[value.length]; count++)
        value = first_value(value.start + value.length + 1);
    return count;
}

uint32_t combination_total(const Combination *combination)
{
    uint64_t total = 1;
    for (size_t i = 0; i < combination->count && total < UINT32_MAX; i++)
        total *= count_values(combination->macros[i].values);
    return total < UINT32_MAX ? (uint32_t)total : UINT32_MAX;
}

bool combination_advance(Combination *combination)
{
    for (size_t i = combination->count; i-- > 0;) {
        PermutedMacro *macro = &combination->macros[i];
        const char *end = macro->value.start + macro->value.length;
        macro->value = first_value(*end ? end + 1 : macro->values);
        if (*end)
            return true;
    }
    return false;
}

void combination_add_definitions(const Combination *combination, StringArray *line)
{
    for (size_t i = 0; i < combination->count; i++) {
        const PermutedMacro *macro = &combination->macros[i];
        if (macro->value.length == 0)
            continue;
        TextBuffer definition = {0};
        buffer_format(&definition, "-D%.*s=%.*s", (int)macro->name.length, macro->name.start,
                      (int)macro->value.length, macro->value.start);
        strings_adopt(line, buffer_take(&definition));
    }
}
