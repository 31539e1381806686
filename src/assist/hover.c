/* Turns a symbol's description into passages. */
#include "assist/hover.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_MEANINGS = 4,   /* of a name in a macro's body */
    MAX_OVERLOADS = 48, /* a texture function has hundreds */
    MAX_CODE = 4000     /* bytes of a value or an expansion */
};

typedef struct Hover {
    Subject *subject;
    PassageSink *add;
    void *user;
    bool has_passage;
    uint64_t meanings[MAX_MEANINGS]; /* a digest of each that has been given */
    size_t meaning_count;
} Hover;

static void say(Hover *hover, PassageKind kind, const char *text)
{
    if (!text || !*text)
        return;
    hover->add(hover->user, kind, text);
    hover->has_passage = true;
}

/* Adds the texts as one passage, with `between` after each but the last. */
static void add_joined(Hover *hover, PassageKind kind, const char *const *texts, size_t count,
                       const char *between)
{
    static const char cut_mark[] = " ...";
    size_t size = 1;
    for (size_t i = 0; i < count; i++)
        size += strlen(texts[i]) + strlen(between) + sizeof cut_mark;
    char *joined = malloc(size), *end = joined;
    if (!joined)
        return;
    *end = '\0';
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(texts[i]), kept = length < MAX_CODE ? length : MAX_CODE;
        while (kept > 0 && (texts[i][kept] & 0xC0) == 0x80)
            kept--;
        end += snprintf(end, size - (size_t)(end - joined), "%s%.*s%s", i ? between : "", (int)kept,
                        texts[i], kept < length ? cut_mark : "");
    }
    say(hover, kind, joined);
    free(joined);
}

static void add_needs(Hover *hover, const char *lead, const char *needs)
{
    if (needs)
        add_joined(hover, PASSAGE_TEXT, (const char *[]){lead, needs, "."}, 3, "");
}

static bool needs_the_same(const glspv_signature *a, const glspv_signature *b)
{
    return a->is_available == b->is_available &&
           (a->needs && b->needs ? strcmp(a->needs, b->needs) == 0 : a->needs == b->needs);
}

static bool starts_group(const glspv_description *function, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        if (needs_the_same(function->signatures[i], function->signatures[index]))
            return false;
    }
    return true;
}

/* Adds at most `room` of the overloads that need what the one at `first` does. Returns how many. */
static size_t add_group(Hover *hover, const glspv_description *function, size_t first, size_t room)
{
    const glspv_signature *leader = function->signatures[first];
    const char *texts[MAX_OVERLOADS];
    size_t count = 0;
    for (size_t i = first; i < function->signature_count && count < room; i++) {
        if (needs_the_same(leader, function->signatures[i]))
            texts[count++] = function->signatures[i]->text;
    }
    add_needs(hover, leader->is_available ? "With " : "Not available here; needs ", leader->needs);
    add_joined(hover, PASSAGE_CODE, texts, count, "\n");
    return count;
}

/* Those that the shader can call come first, and of them those that need nothing. */
static int rank_of(const glspv_signature *signature)
{
    return !signature->is_available ? 2 : signature->needs != NULL;
}

static void add_overloads(Hover *hover, const glspv_description *function)
{
    size_t shown = 0;
    for (int rank = 0; rank <= 2; rank++) {
        for (size_t i = 0; i < function->signature_count && shown < MAX_OVERLOADS; i++) {
            if (rank_of(function->signatures[i]) == rank && starts_group(function, i))
                shown += add_group(hover, function, i, MAX_OVERLOADS - shown);
        }
    }
    if (shown < function->signature_count) {
        char text[48];
        snprintf(text, sizeof text, "And %zu more.", function->signature_count - shown);
        say(hover, PASSAGE_TEXT, text);
    }
}

static void add_layout(Hover *hover, const glspv_description *description)
{
    const struct {
        const char *name;
        uint64_t bytes;
    } figures[] = {{"offset", description->offset},
                   {"size", description->size},
                   {"alignment", description->alignment},
                   {"padding", description->padding ? description->padding : GLSPV_ABSENT}};
    char text[160] = "In bytes:";
    size_t start = strlen(text), length = start;
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
        if (figures[i].bytes != GLSPV_ABSENT)
            length +=
                (size_t)snprintf(text + length, sizeof text - length, "%s %s %" PRIu64,
                                 length > start ? "," : "", figures[i].name, figures[i].bytes);
    }
    if (length > start)
        say(hover, PASSAGE_TEXT, text);
}

static void add_holder(Hover *hover, const glspv_symbol *symbol)
{
    const glspv_symbol *holder = symbol->parent;
    if (!holder || !holder->name || !*holder->name)
        return;
    const char *relation = symbol->kind == GLSPV_SYMBOL_MEMBER ? "Member of" : "Parameter of";
    if (symbol->kind == GLSPV_SYMBOL_MEMBER || symbol->kind == GLSPV_SYMBOL_PARAMETER ||
        symbol->kind == GLSPV_SYMBOL_MACRO_PARAMETER)
        add_joined(hover, PASSAGE_TEXT, (const char *[]){relation, holder->name}, 2, " ");
}

/* Each expansion of a macro that declares a name makes a symbol, and most of them are alike. */
static bool is_new(Hover *hover, const glspv_symbol *symbol, const glspv_description *description)
{
    uint64_t digest = (uint64_t)symbol->place.file << 32 | symbol->place.start;
    const char *texts[] = {description->declaration, description->value};
    for (size_t i = 0; i < 2; i++) {
        for (const char *c = texts[i]; c && *c; c++)
            digest = digest * 131 + (unsigned char)*c;
    }
    for (size_t i = 0; i < hover->meaning_count; i++) {
        if (hover->meanings[i] == digest)
            return false;
    }
    hover->meanings[hover->meaning_count++] = digest;
    return true;
}

static void add_symbol(Hover *hover, const glspv_symbol *symbol)
{
    const glspv_description *description;
    if (glspv_describe(hover->subject->context, symbol, &description) != GLSPV_OK ||
        !is_new(hover, symbol, description))
        return;
    if (symbol->kind == GLSPV_SYMBOL_FUNCTION && symbol->flags & GLSPV_SYMBOL_BUILT_IN) {
        add_overloads(hover, description);
    } else {
        const char *parts[] = {description->declaration ? description->declaration : symbol->name,
                               description->value};
        add_joined(hover, PASSAGE_CODE, parts, parts[1] && *parts[1] ? 2 : 1,
                   symbol->kind == GLSPV_SYMBOL_MACRO ? " " : " = ");
    }
    say(hover, PASSAGE_TEXT, description->comment);
    add_holder(hover, symbol);
    add_layout(hover, description);
    add_needs(hover, "Needs ", description->needs);
    if (symbol->flags & GLSPV_SYMBOL_FROM_OPTIONS)
        say(hover, PASSAGE_TEXT, "From the project's options.");
}

static void add_expansion(Hover *hover, glspv_span name)
{
    Regions regions = subject_regions(hover->subject);
    for (size_t i = 0; i < regions.count; i++) {
        const glspv_region *call = &regions.items[i];
        const char *text;
        if (call->kind != GLSPV_REGION_MACRO_CALL || call->span.start != name.start ||
            glspv_expand(hover->subject->context, call, &text) != GLSPV_OK)
            continue;
        say(hover, PASSAGE_TEXT, *text ? "Expands to:" : "Expands to nothing.");
        add_joined(hover, PASSAGE_CODE, &text, 1, "");
        return;
    }
}

bool assist_hover(Subject *subject, uint32_t offset, glspv_span *span, PassageSink *add, void *user)
{
    if (!subject_analyze(subject))
        return false;
    Hover hover = {subject, add, user, .has_passage = false};
    Uses uses = subject_uses_at(subject, offset);
    for (size_t i = 0; i < uses.count && hover.meaning_count < MAX_MEANINGS; i++) {
        if (uses.items[i].flags & GLSPV_USE_PASTED)
            continue;
        *span = uses.items[i].span;
        add_symbol(&hover, subject->analysis->symbols[uses.items[i].symbol]);
    }
    if (hover.meaning_count > 0) {
        add_expansion(&hover, *span);
        return hover.has_passage;
    }
    const glspv_region *include = subject_include_at(subject, offset);
    if (include) {
        *span = include->span;
        say(&hover, PASSAGE_TEXT, subject->analysis->files[include->target]->name);
    }
    return hover.has_passage;
}
