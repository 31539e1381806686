/* Disjoint sets of words. Tying a shader can bring in words of other files, whose shaders must then
 * be tied too, so the web spreads until nothing is added. */
#include "assist/rename/web.h"

#include "assist/rename/overlay.h"
#include <string.h>

enum { MAX_PROBES = 64 };

typedef struct Guess {
    Knot *meaning; /* NULL for something built in */
    struct Guess *next;
} Guess;

typedef struct Pair {
    uintptr_t first, second;
} Pair;

static void *obtain(Web *web, KeyTable *table, Key key, size_t size, bool *is_new)
{
    size_t count = table->count;
    void *value = key_table_obtain(table, key, size);
    web->is_exhausted |= !value;
    *is_new = table->count > count;
    return value;
}

/* NULL when out of memory. */
static Knot *knot_of(Web *web, Mention word)
{
    Pair key = {(uintptr_t)word.sketch, word.token};
    bool is_new;
    Knot *knot = obtain(web, &web->knots, (Key){&key, sizeof key}, sizeof *knot, &is_new);
    if (is_new) {
        *knot = (Knot){word, .leader = knot, .next = web->first_knot};
        web->first_knot = knot;
    }
    return knot;
}

static Knot *leader_of(const Knot *knot)
{
    Knot *leader = knot->leader;
    while (leader->leader != leader) {
        leader->leader = leader->leader->leader;
        leader = leader->leader;
    }
    return leader;
}

/* Returns whether they were apart. */
static bool join(const Knot *a, const Knot *b)
{
    bool are_apart = leader_of(a) != leader_of(b);
    leader_of(a)->leader = leader_of(b);
    return are_apart;
}

bool web_holds(const Web *web, const Knot *knot)
{
    return knot && leader_of(knot) == leader_of(web->origin);
}

bool web_holds_word(const Web *web, Mention word)
{
    Pair key = {(uintptr_t)word.sketch, word.token};
    return web_holds(web, key_table_find(&web->knots, (Key){&key, sizeof key}));
}

static void add_guess(Web *web, Knot *knot, Knot *meaning)
{
    Pair key = {(uintptr_t)knot, (uintptr_t)meaning};
    bool is_new;
    Guess *guess = obtain(web, &web->guesses, (Key){&key, sizeof key}, sizeof *guess, &is_new);
    if (is_new) {
        *guess = (Guess){meaning, knot->guesses};
        knot->guesses = guess;
    }
}

static void add_tie(void *user, Tie tie, Mention word, Mention other)
{
    Web *web = user;
    Knot *knot = knot_of(web, word);
    Knot *meaning = other.sketch && tie <= TIE_GUESS ? knot_of(web, other) : NULL;
    if (web->is_exhausted)
        return;
    if (tie == TIE_MEANS) {
        join(knot, meaning);
    } else if (tie == TIE_GUESS) {
        add_guess(web, knot, meaning);
    } else if (tie == TIE_SEEN || tie == TIE_DECLARED) {
        knot->is_seen = true;
        knot->is_declared |= tie == TIE_DECLARED;
    } else if (knot->obstacle == TIE_MEANS) {
        knot->obstacle = tie;
        knot->cause = other;
    }
}

static void add_plug(Web *web, Port port, Mention word, bool has_old_name)
{
    Knot *knot = has_old_name ? knot_of(web, word) : NULL;
    uint64_t key[] = {(uintptr_t)knot, port.kind, port.stage, port.symbol_kind, port.holder};
    bool is_new;
    Plug *plug = obtain(web, &web->plugs, (Key){key, sizeof key}, sizeof *plug, &is_new);
    if (is_new) {
        *plug = (Plug){port, knot, word, web->first_plug};
        web->first_plug = plug;
    }
}

/* Whether it has the old name or the new. */
static bool is_concerned(const Web *web, const glspv_symbol *symbol)
{
    return symbol->place.file != GLSPV_ABSENT &&
           (strcmp(symbol->name, web->old_name) == 0 ||
            (web->new_name && strcmp(symbol->name, web->new_name) == 0));
}

static void tie_survey(Web *web, Survey *survey, const Subject *shader)
{
    find_ties(survey, web->old_name, add_tie, web);
    for (size_t i = 0; i < shader->analysis->symbol_count && !survey->is_exhausted; i++) {
        const glspv_symbol *symbol = shader->analysis->symbols[i];
        if (!is_concerned(web, symbol))
            continue;
        Port port = port_of(shader, symbol);
        Mention word = mention_at(survey, symbol->place);
        if (port.kind != PORT_NONE && word.sketch &&
            sketch_spells(word.sketch, word.token, symbol->name))
            add_plug(web, port, word, strcmp(symbol->name, web->old_name) == 0);
    }
    web->is_exhausted |= survey->is_exhausted;
}

bool web_create(Web *web, Subject *subject, uint32_t offset, const char *new_name)
{
    *web = (Web){.new_name = new_name};
    if (!subject_analyze(subject))
        return false;
    Survey survey;
    survey_create(&survey, &web->book, subject);
    web->is_exhausted = survey.is_exhausted;
    Mention word = mention_at(&survey, (glspv_span){subject->file, offset, offset});
    web->origin = word.sketch ? knot_of(web, word) : NULL;
    if (web->origin) {
        web->old_name = token_of(word)->word->spelling;
        tie_survey(web, &survey, subject);
    }
    survey_destroy(&survey);
    return web->origin != NULL;
}

void web_destroy(Web *web)
{
    key_table_destroy(&web->knots, NULL);
    key_table_destroy(&web->guesses, NULL);
    key_table_destroy(&web->plugs, NULL);
    key_table_destroy(&web->walked_files, NULL);
    sketchbook_destroy(&web->book);
}

static bool is_walked(const Web *web, const char *file_name)
{
    return key_table_find(&web->walked_files, (Key){file_name, strlen(file_name)}) != NULL;
}

static bool tie_shader(void *state, Subject *shader)
{
    Web *web = state;
    shader->file_name = NULL;
    if (!subject_analyze(shader)) {
        web->is_exhausted = true;
        return false;
    }
    for (size_t i = 0; i < shader->analysis->file_count; i++) {
        if (is_walked(web, shader->analysis->files[i]->name))
            return true;
    }
    Survey survey;
    survey_create(&survey, &web->book, shader);
    tie_survey(web, &survey, shader);
    survey_destroy(&survey);
    return !web->is_exhausted;
}

static bool tie_shader_with_port(void *state, Subject *shader)
{
    for (size_t i = 0; subject_analyze(shader) && i < shader->analysis->symbol_count; i++) {
        const glspv_symbol *symbol = shader->analysis->symbols[i];
        if (is_concerned(state, symbol) && port_of(shader, symbol).kind != PORT_NONE)
            return tie_shader(state, shader);
    }
    return true;
}

/* Returns whether there was a file whose shaders had not been tied. */
static bool walk_files(Web *web, const Shaders *shaders)
{
    bool has_walked = false;
    for (const Knot *knot = web->first_knot; knot && !web->is_exhausted; knot = knot->next) {
        const char *name = knot->word.sketch->file.name;
        if (!name || !web_holds(web, knot) || is_walked(web, name))
            continue;
        shaders->each(shaders->user, name, tie_shader, web);
        obtain(web, &web->walked_files, (Key){name, strlen(name)}, 0, &has_walked);
    }
    return has_walked;
}

static bool reaches_other_shaders(const Web *web)
{
    for (const Plug *plug = web->first_plug; plug; plug = plug->next) {
        if (plug->port.kind != PORT_HOST && web_holds(web, plug->knot))
            return true;
    }
    return false;
}

/* Returns whether the web has grown. */
static bool join_ports(const Web *web)
{
    bool has_grown = false;
    for (const Plug *held = web->first_plug; held; held = held->next) {
        for (const Plug *other = web->first_plug; other && web_holds(web, held->knot);
             other = other->next) {
            if (other->knot && ports_match(&held->port, &other->port))
                has_grown |= join(other->knot, held->knot);
        }
    }
    return has_grown;
}

/* Counts a word's guesses that are in the web, and all of them. */
static size_t count_guesses(const Web *web, const Knot *knot, size_t *all)
{
    size_t held = *all = 0;
    for (const Guess *guess = knot->is_seen ? NULL : knot->guesses; guess; guess = guess->next) {
        held += web_holds(web, guess->meaning);
        ++*all;
    }
    return held;
}

/* A guess is certain once all that the word may mean is renamed. Returns whether the web has grown.
 */
static bool join_guesses(const Web *web)
{
    bool has_grown = false;
    for (const Knot *knot = web->first_knot; knot; knot = knot->next) {
        size_t all, held = count_guesses(web, knot, &all);
        if (all > 0 && knot->guesses->meaning &&
            (held == all || (all == 1 && web_holds(web, knot))))
            has_grown |= join(knot, knot->guesses->meaning);
    }
    return has_grown;
}

bool web_doubts(const Web *web, const Knot *knot)
{
    size_t all, held = count_guesses(web, knot, &all);
    return held < all && (held > 0 || web_holds(web, knot));
}

typedef struct Probe {
    Web *web;
    Knot *knot;
    TextBuffer text;
} Probe;

static const TextBuffer *probed_text(const void *user, const char *file_name)
{
    const Probe *probe = user;
    return strcmp(file_name, probe->knot->word.sketch->file.name) == 0 ? &probe->text : NULL;
}

static bool probe_shader(void *state, Subject *shader)
{
    Probe *probe = state;
    Overlay overlay = {shader, probed_text, probe};
    Subject probed = overlay_subject(&overlay, shader->context);
    if (!subject_analyze(&probed))
        return true;
    Survey survey;
    survey_create(&survey, &probe->web->book, &probed);
    if (!survey.has_errors)
        tie_survey(probe->web, &survey, &probed);
    survey_destroy(&survey);
    return !probe->knot->is_seen && !probe->web->is_exhausted;
}

/* Lets the compiler settle a doubt: a shader that takes the word's group, and has no error then, is
 * one more configuration. Returns whether there was a doubt to try that on. */
static bool probe_doubt(Web *web, const Shaders *shaders)
{
    Knot *knot = web->first_knot;
    while (knot && (knot->is_probed || !token_of(knot->word)->group ||
                    !knot->word.sketch->file.name || !web_doubts(web, knot)))
        knot = knot->next;
    if (!knot)
        return false;
    knot->is_probed = true;
    Probe probe = {web, knot, {0}};
    write_with_groups_taken(&probe.text, knot->word);
    if (!probe.text.is_out_of_memory)
        shaders->each(shaders->user, knot->word.sketch->file.name, probe_shader, &probe);
    buffer_destroy(&probe.text);
    return true;
}

void web_spread(Web *web, const Shaders *shaders)
{
    bool has_all_ports = false;
    int probes = 0;
    while (!web->is_exhausted) {
        if (walk_files(web, shaders))
            continue;
        if (!has_all_ports && reaches_other_shaders(web)) {
            shaders->each(shaders->user, NULL, tie_shader_with_port, web);
            has_all_ports = true;
        } else if (!join_ports(web) && !join_guesses(web) &&
                   (probes++ >= MAX_PROBES || !probe_doubt(web, shaders))) {
            break;
        }
    }
}
