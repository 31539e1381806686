/* Looks a name up from the inside out. A declaration hides those around it only if it is there
 * whenever the site is; otherwise both may be meant. */
#include "assist/sketch/scopes.h"

enum { MAX_DEPTH = 200 }; /* of macros that call macros */

bool are_exclusive(Mention a, Mention b)
{
    if (a.sketch != b.sketch)
        return false;
    /* A group's number is above its parent's, so the two climb to the groups that part them. */
    const Group *groups = a.sketch->groups;
    uint32_t left = token_of(a)->group, right = token_of(b)->group;
    while (left != right && groups[left].first != groups[right].first) {
        if (left > right)
            left = groups[left].parent;
        else
            right = groups[right].parent;
    }
    return left != right;
}

/* Whether the group is taken whenever the site is: it holds the site, or tests what one such does.
 */
static bool is_taken_with(const Sketch *sketch, uint32_t index, Mention site)
{
    const Group *group = &sketch->groups[index];
    for (uint32_t at = token_of(site)->group; at; at = site.sketch->groups[at].parent) {
        if ((sketch == site.sketch && at == index) ||
            (group->first == index && group->condition == site.sketch->groups[at].condition))
            return true;
    }
    return group->is_guard;
}

bool is_implied(Mention declaration, Mention site)
{
    const Sketch *sketch = declaration.sketch;
    for (uint32_t at = token_of(declaration)->group; at; at = sketch->groups[at].parent) {
        if (!is_taken_with(sketch, at, site))
            return false;
    }
    return true;
}

bool is_conditional(Mention mention)
{
    uint32_t group = token_of(mention)->group;
    return group && !mention.sketch->groups[group].is_guard;
}

static bool is_outermost(Mention declaration)
{
    const Token *token = token_of(declaration), *tokens = declaration.sketch->tokens;
    return token->role != ROLE_MACRO &&
           (!token->opener ||
            tokens[sketch_scope(declaration.sketch, token->opener)].is_open_record);
}

bool is_global(Mention declaration)
{
    return is_outermost(declaration) && !token_of(declaration)->macro;
}

bool is_floating(Mention declaration)
{
    return is_outermost(declaration) && token_of(declaration)->macro;
}

static Mention macro_of(Mention mention)
{
    return (Mention){mention.sketch, token_of(mention)->macro};
}

bool next_call(Survey *survey, Mention macro, WordWalk *walk)
{
    while (survey_next_word(survey, token_of(macro)->word->spelling, walk)) {
        const Token *token = token_of(walk->at);
        if (token->role != ROLE_NONE && token->role != ROLE_MACRO && token->role != ROLE_PIECE &&
            token->role != ROLE_TESTED && !token->parameter && !are_exclusive(walk->at, macro) &&
            !is_same_mention(macro_of(walk->at), macro))
            return true;
    }
    return false;
}

/* Whether the site is in the statement that follows a ')'. */
static bool is_in_statement_after(Survey *survey, uint32_t closer, Mention site)
{
    const Sketch *sketch = site.sketch;
    for (uint32_t at = closer; at && survey_step(survey); at = sketch_following(sketch, at)) {
        const Token *token = &sketch->tokens[at];
        if (at >= site.token)
            return true;
        if (!token->word && token->partner > at)
            at = token->partner;
        char kind = sketch->tokens[at].kind;
        if (at > site.token)
            return true;
        if ((kind == ';' || kind == '}') &&
            !sketch_spells(sketch, sketch_following(sketch, at), "else"))
            return false;
    }
    return false;
}

/* Whether what is declared at an earlier token of the site's file is in scope there. */
static bool reaches(Survey *survey, uint32_t declared, Mention site)
{
    const Sketch *sketch = site.sketch;
    const Token *tokens = sketch->tokens;
    if (declared >= site.token || tokens[declared].macro != token_of(site)->macro ||
        are_exclusive((Mention){site.sketch, declared}, site))
        return false;
    uint32_t opener = tokens[declared].opener, scope = sketch_scope(sketch, opener);
    for (uint32_t at = site.token; at && survey_step(survey); at = tokens[at].opener) {
        if (sketch_scope(sketch, tokens[at].opener) == scope)
            return tokens[at].declarator != declared; /* not in its own initializer */
    }
    return !tokens[opener].twin && sketch_spells(sketch, tokens[opener].previous, "for") &&
           is_in_statement_after(survey, tokens[opener].partner, site);
}

typedef struct Lookup {
    Survey *survey;
    const char *name;
    Mentions *found;
    uint32_t stamp;
    int depth;
    bool reaches_globals;
} Lookup;

static void add(Lookup *lookup, Mention declaration)
{
    if (token_of(declaration)->found != lookup->stamp)
        survey_append(lookup->survey, lookup->found, declaration);
    token_of(declaration)->found = lookup->stamp;
}

/* Whether a call of the macro, after the token `from`, may have declared something for the site. */
static bool is_called_for(Survey *survey, Mention macro, uint32_t from, Mention site)
{
    for (WordWalk walk = {0}; next_call(survey, macro, &walk);) {
        if (!token_of(walk.at)->opener ? from == 0
                                       : walk.at.sketch == site.sketch && walk.at.token > from &&
                                             reaches(survey, walk.at.token, site))
            return true;
    }
    return false;
}

/* The groups of one conditional in which declarations have been met, from its last backwards. */
typedef struct Cover {
    uint32_t group, count;
} Cover;

/* Whether, with this one, each group of a conditional that is read with the site declares it. */
static bool completes(Cover *cover, Mention declaration, Mention site)
{
    const Group *groups = declaration.sketch->groups;
    uint32_t group = token_of(declaration)->group;
    const Group *first = &groups[groups[group].first];
    if (groups[cover->group].first != groups[group].first)
        cover->count = 0;
    cover->count += cover->group != group;
    cover->group = group;
    return cover->count == first->choices &&
           is_implied((Mention){declaration.sketch, first->directive}, site);
}

/* Whether the declaration is in a function that has surely ended, as all before it then are. */
static bool is_left_behind(Survey *survey, Mention declaration, Mention site)
{
    const Token *tokens = site.sketch->tokens;
    uint32_t outermost = declaration.token;
    while (tokens[outermost].opener && survey_step(survey))
        outermost = tokens[outermost].opener;
    uint32_t end = tokens[sketch_scope(site.sketch, outermost)].partner;
    return !token_of(declaration)->macro && end && end < site.token &&
           is_implied((Mention){site.sketch, end}, site) && is_implied(declaration, site);
}

/* Returns the declaration that hides all others, or none. */
static uint32_t add_locals(Lookup *lookup, Mention site)
{
    const Word *word = sketch_word(site.sketch, lookup->name);
    Cover cover = {0};
    uint32_t nearest = word ? word->last_local : 0;
    if (word && token_of(site)->word == word && token_of(site)->role == ROLE_USE)
        nearest = token_of(site)->earlier_local;
    for (Mention at = {site.sketch, nearest}; at.token && survey_step(lookup->survey);
         at.token = token_of(at)->earlier_local) {
        const Token *token = token_of(at);
        if (at.token < site.token && is_left_behind(lookup->survey, at, site))
            break;
        if (!reaches(lookup->survey, at.token, site))
            continue;
        add(lookup, at);
        if (!token->is_unsure && (is_implied(at, site) || completes(&cover, at, site)))
            return at.token;
    }
    return 0;
}

static void look_up_from(Lookup *lookup, Mention site);

static void look_up_from_calls(Lookup *lookup, Mention macro)
{
    if (token_of(macro)->searched == lookup->stamp)
        return;
    token_of(macro)->searched = lookup->stamp;
    bool is_called = false;
    for (WordWalk walk = {0}; next_call(lookup->survey, macro, &walk);) {
        is_called = true;
        look_up_from(lookup, walk.at);
    }
    if (!is_called)
        look_up_from(lookup, macro);
}

static void look_up_from_includers(Lookup *lookup, Sketch *file)
{
    const Mentions *includes = &lookup->survey->inner_includes;
    bool is_inner = false;
    for (size_t i = 0; i + 1 < includes->count; i += 2) {
        Mention directive = includes->items[i];
        if (includes->items[i + 1].sketch != file)
            continue;
        is_inner = true;
        if (token_of(directive)->searched != lookup->stamp) {
            token_of(directive)->searched = lookup->stamp;
            look_up_from(lookup, directive);
        }
    }
    /* What such a file declares passes for global. */
    const Word *word = sketch_word(file, lookup->name);
    lookup->reaches_globals |= !is_inner || (word && word->last_declaration);
}

static void look_up_from(Lookup *lookup, Mention site)
{
    Survey *survey = lookup->survey;
    survey->is_exhausted |= lookup->depth == MAX_DEPTH;
    if (survey->is_exhausted)
        return;
    uint32_t hider = add_locals(lookup, site);
    for (WordWalk walk = {0}; survey_next_declaration(survey, lookup->name, &walk);) {
        if (is_floating(walk.at) && !is_same_mention(macro_of(walk.at), macro_of(site)) &&
            is_called_for(survey, macro_of(walk.at), hider, site))
            add(lookup, walk.at);
    }
    if (hider)
        return;
    lookup->depth++;
    if (token_of(site)->macro)
        look_up_from_calls(lookup, macro_of(site));
    else
        look_up_from_includers(lookup, site.sketch);
    lookup->depth--;
}

void look_up(Survey *survey, const char *name, Mention site, Mentions *found)
{
    Lookup lookup = {survey, name, found, .stamp = ++survey->book->stamp};
    look_up_from(&lookup, site);
    for (WordWalk walk = {0};
         lookup.reaches_globals && survey_next_declaration(survey, name, &walk);) {
        if (is_global(walk.at) && !are_exclusive(walk.at, site))
            add(&lookup, walk.at);
    }
}
