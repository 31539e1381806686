/* Filters and ranks completions. An editor does so too, but cannot bring back what is left out. */
#include "lsp/features/choices.h"

#include "lsp/protocol/allocation.h"

#include <stdlib.h>
#include <string.h>

/* More than anyone scrolls through. Writing them is most of a completion's time. */
enum { MAX_CHOICES = 100 };

typedef enum Mismatch {
    MISMATCH_NONE,      /* the label starts with the word */
    MISMATCH_CASE,      /* likewise, in another case */
    MISMATCH_PLACE,     /* it has the word further in */
    MISMATCH_SCATTERED, /* it has its characters */
    MISMATCH_TOTAL
} Mismatch;

static int folded(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool starts_with_word(const Choices *choices, const char *text)
{
    size_t matched = 0;
    while (matched < choices->typed_length && text[matched] &&
           folded(text[matched]) == folded(choices->typed[matched]))
        matched++;
    return matched == choices->typed_length;
}

static Mismatch mismatch_of(const Choices *choices, const char *label)
{
    size_t matched = 0;
    for (const char *next = label; *next && matched < choices->typed_length; next++)
        matched += folded(*next) == folded(choices->typed[matched]);
    if (matched < choices->typed_length)
        return MISMATCH_TOTAL;
    if (starts_with_word(choices, label))
        return strncmp(label, choices->typed, matched) == 0 ? MISMATCH_NONE : MISMATCH_CASE;
    for (const char *next = label; *next; next++) {
        if (starts_with_word(choices, next))
            return MISMATCH_PLACE;
    }
    return MISMATCH_SCATTERED;
}

void choices_add(Choices *choices, Choice choice)
{
    choice.mismatch = mismatch_of(choices, choice.label);
    choice.order = (uint32_t)choices->list.count;
    if (choice.mismatch == MISMATCH_TOTAL)
        choices->is_incomplete = true;
    else
        PUSH(choices->list, choice);
}

static int compare(const void *one, const void *other)
{
    const Choice *a = one, *b = other;
    if (a->mismatch != b->mismatch)
        return a->mismatch < b->mismatch ? -1 : 1;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static json_t *item_value(const Choice *choice, size_t rank)
{
    _Static_assert(MAX_CHOICES <= 100, "a rank has two digits");
    const char sort_text[] = {(char)('0' + rank / 10), (char)('0' + rank % 10), '\0'};
    json_t *item = json_object();
    json_object_set_new_nocheck(item, "label", string_value(choice->label));
    json_object_set_new_nocheck(item, "kind", json_integer(choice->kind));
    json_object_set_new_nocheck(item, "sortText", json_string_nocheck(sort_text));
    if (choice->detail)
        json_object_set_new_nocheck(item, "detail", string_value(choice->detail));
    return item;
}

json_t *choices_finish(Choices *choices)
{
    size_t count = choices->list.count;
    if (count > 1)
        qsort(choices->list.items, count, sizeof *choices->list.items, compare);
    json_t *items = json_array();
    for (size_t i = 0; i < count && i < MAX_CHOICES; i++)
        json_array_append_new(items, item_value(&choices->list.items[i], i));
    free(choices->list.items);
    return json_pack("{sbso}", "isIncomplete", choices->is_incomplete || count > MAX_CHOICES,
                     "items", items);
}
