/* The analysis ties the words that the compiler has read. The sketches tie the rest, and also those
 * that another configuration would read differently. */
#include "assist/rename/ties.h"

#include "assist/sketch/macro_calls.h"
#include "assist/sketch/meanings.h"
#include "assist/sketch/scopes.h"

#include <stdlib.h>
#include <string.h>

typedef struct Finder {
    Survey *survey;
    const char *name;
    TieSink *add;
    void *user;
    bool seeks_clashes;
    Mentions disguised; /* declarations that a sketch takes for uses, as in a macro's argument */
} Finder;

Mention mention_at(const Survey *survey, glspv_span span)
{
    if (span.file >= survey->files.count)
        return (Mention){0};
    Sketch *sketch = survey->files.items[span.file].sketch;
    uint32_t token = sketch_word_at(sketch, span.start);
    return token ? (Mention){sketch, token} : (Mention){0};
}

static void report(const Finder *finder, Tie tie, Mention word, Mention other)
{
    if (tie == TIE_MEANS || !finder->seeks_clashes)
        finder->add(finder->user, tie, word, other);
}

static bool is_spelled(const glspv_use *use)
{
    return !(use->flags & GLSPV_USE_PASTED) && use->span.file != GLSPV_ABSENT;
}

/* Gives each symbol of the name the word that stands for it: a declaration, if one is spelled. */
static void choose_anchors(Finder *finder, Mention *anchors)
{
    const glspv_analysis *analysis = finder->survey->analysis;
    for (size_t i = 0; i < analysis->use_count; i++) {
        const glspv_use *use = &analysis->uses[i];
        if (!is_spelled(use) || strcmp(analysis->symbols[use->symbol]->name, finder->name) != 0)
            continue;
        Mention word = mention_at(finder->survey, use->span);
        if (!word.sketch)
            continue;
        if (!anchors[use->symbol].sketch || use->flags & GLSPV_USE_DECLARES)
            anchors[use->symbol] = word;
        if (use->flags & GLSPV_USE_DECLARES && !role_declares(token_of(word)->role) &&
            !token_of(word)->parameter)
            survey_append(finder->survey, &finder->disguised, word);
    }
}

static void tie_by_analysis(Finder *finder)
{
    const glspv_analysis *analysis = finder->survey->analysis;
    Mention *anchors = calloc(analysis->symbol_count + 1, sizeof *anchors);
    finder->survey->is_exhausted |= !anchors;
    if (!anchors)
        return;
    choose_anchors(finder, anchors);
    for (size_t i = 0; i < analysis->use_count; i++) {
        const glspv_use *use = &analysis->uses[i];
        Mention anchor = anchors[use->symbol];
        if (!anchor.sketch)
            continue;
        Mention place = mention_at(finder->survey, use->span);
        uint32_t flags = analysis->symbols[use->symbol]->flags;
        if (flags & GLSPV_SYMBOL_BUILT_IN) {
            if (place.sketch && is_spelled(use))
                report(finder, TIE_BUILT_IN, place, place);
        } else if (flags & GLSPV_SYMBOL_FROM_OPTIONS || use->span.file == GLSPV_ABSENT) {
            report(finder, TIE_FROM_OPTIONS, anchor, (Mention){0});
        } else if (!is_spelled(use)) {
            report(finder, TIE_PASTED, anchor, place);
        }
        if (place.sketch && is_spelled(use))
            report(finder, TIE_MEANS, place, anchor);
    }
    free(anchors);
}

/* One of the uses that are spelled at the word, or NULL. */
static const glspv_use *use_of(const Survey *survey, Mention word)
{
    Uses uses = survey_uses(survey, word);
    for (size_t i = 0; i < uses.count; i++) {
        if (is_spelled(&uses.items[i]))
            return &uses.items[i];
    }
    return NULL;
}

/* Whether the parser has read a word that has no use, which is then no name but a swizzle. */
static bool is_read_as_swizzle(Survey *survey, Mention word)
{
    const Token *token = token_of(word);
    uint32_t file = survey_file_of(survey, word);
    if (token->role != ROLE_FIELD || token->macro || survey->has_errors || file == GLSPV_ABSENT)
        return false;
    Regions regions = analysis_regions(survey->analysis, file);
    for (size_t i = 0; i < regions.count && regions.items[i].span.start <= token->start; i++) {
        const glspv_region *region = &regions.items[i];
        survey->steps++;
        if ((region->kind == GLSPV_REGION_INACTIVE || region->kind == GLSPV_REGION_MACRO_CALL) &&
            token->start < region->span.end)
            return false;
    }
    return true;
}

/* In code that compiles, no variable is called, and none has the name of a keyword that is one. */
static bool can_mean(const Finder *finder, Mention word, Mention declaration)
{
    const Token *token = token_of(word);
    const Token *next = &word.sketch->tokens[sketch_following(word.sketch, word.token)];
    Role role = token_of(declaration)->role;
    if (finder->seeks_clashes || token->role != ROLE_USE ||
        (role != ROLE_VARIABLE && role != ROLE_MEMBER))
        return true;
    return next->kind != '(' && (!next->word || token->word->kind == GLSPV_WORD_FREE);
}

static void tie_to_disguised(Finder *finder, Mention word, const Meanings *meanings)
{
    const Token *token = token_of(word);
    bool is_use = token->role == ROLE_USE && !token->parameter, has_local = false;
    for (size_t i = 0; i < meanings->declarations.count; i++)
        has_local |= !is_global(meanings->declarations.items[i]);
    glspv_span span = {survey_file_of(finder->survey, word), token->start, token->end};

    for (size_t i = 0; i < finder->disguised.count && survey_step(finder->survey); i++) {
        Mention declaration = finder->disguised.items[i];
        const glspv_use *use = use_of(finder->survey, declaration);
        if (!use)
            continue;
        const glspv_symbol *symbol = finder->survey->analysis->symbols[use->symbol];
        if (symbol->kind == GLSPV_SYMBOL_MEMBER) {
            if (meanings->is_guess || (is_use && meanings->declarations.count == 0))
                report(finder, TIE_GUESS, word, declaration);
        } else if (is_use && meanings->is_guess) {
            report(finder, TIE_GUESS, word, declaration);
        } else if (is_use &&
                   (symbol_is_local(symbol) ? span_holds(symbol->scope, span) : !has_local)) {
            report(finder, TIE_MEANS, word, declaration);
        }
    }
}

static void tie_by_sketch(Finder *finder, Mention word, bool is_seen)
{
    Meanings meanings = meanings_of(finder->survey, word);
    const Mentions *declarations = &meanings.declarations;
    /* With one meaning that the compiler has read too, the analysis knows better. */
    bool adds_nothing = is_seen && declarations->count == 1 && use_of(finder->survey, word) &&
                        use_of(finder->survey, declarations->items[0]);
    bool may_be_built_in = meanings.may_be_swizzle && meanings.is_guess;
    for (size_t i = 0; !adds_nothing && i < declarations->count; i++) {
        Mention declaration = declarations->items[i];
        /* Only the types of a call's arguments tell a built-in from the shader's overload of it. */
        bool is_overload = token_of(word)->role == ROLE_USE &&
                           token_of(declaration)->role == ROLE_FUNCTION &&
                           token_of(word)->word->kind == GLSPV_WORD_BUILT_IN;
        may_be_built_in |= is_overload;
        if (can_mean(finder, word, declaration))
            report(finder, meanings.is_guess || is_overload ? TIE_GUESS : TIE_MEANS, word,
                   declaration);
    }
    if (may_be_built_in)
        report(finder, TIE_GUESS, word, (Mention){0});
    else if (meanings.may_be_swizzle && declarations->count > 0)
        report(finder, TIE_SWIZZLE, word, word);
    if (!is_seen && fate_of_word(finder->survey, word) != FATE_PASTED)
        tie_to_disguised(finder, word, &meanings);
    free(declarations->items);
}

static void tie_word(Finder *finder, Mention word, Mention paste)
{
    const Token *token = token_of(word);
    const glspv_use *use = use_of(finder->survey, word);
    bool is_seen = use || is_read_as_swizzle(finder->survey, word);
    bool declares = use ? use->flags & GLSPV_USE_DECLARES : role_declares(token->role);
    if (is_seen)
        report(finder, use && declares ? TIE_DECLARED : TIE_SEEN, word, (Mention){0});
    if (!word.sketch->file.name && !token->parameter)
        report(finder, TIE_FROM_OPTIONS, word, (Mention){0});
    if (paste.sketch && declares && !token->parameter)
        report(finder, TIE_PASTED, word, paste);

    if (declares != role_declares(token->role) && !token->parameter)
        return; /* the sketch has misread it */
    if (!is_seen || finder->survey->has_conditions || (finder->seeks_clashes && declares))
        tie_by_sketch(finder, word, is_seen);
}

static void find(Finder *finder)
{
    if (finder->survey->is_exhausted)
        return;
    tie_by_analysis(finder);
    Mention paste = find_unseen_paste(finder->survey, finder->name);
    for (WordWalk walk = {0}; survey_next_word(finder->survey, finder->name, &walk);)
        tie_word(finder, walk.at, paste);
    free(finder->disguised.items);
}

void find_ties(Survey *survey, const char *name, TieSink *add, void *user)
{
    find(&(Finder){survey, name, add, user, .seeks_clashes = false});
}

void find_clashes(Survey *survey, const char *name, TieSink *add, void *user)
{
    find(&(Finder){survey, name, add, user, .seeks_clashes = true});
}
