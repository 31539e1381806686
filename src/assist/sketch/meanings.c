/* Resolves a word by its role. For a member, that takes the types of what stands before the '.'. */
#include "assist/sketch/meanings.h"

#include "assist/sketch/macro_calls.h"
#include "assist/sketch/scopes.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 64 }; /* of members within members, and macros within macros */

static Meanings resolve(Survey *survey, Mention word, int depth);

static const char *spelling_of(Mention word)
{
    return token_of(word)->word->spelling;
}

static Mention moved_to(Mention mention, uint32_t token)
{
    return (Mention){mention.sketch, token};
}

/* The types that an expression may have, whatever arrays they are in. */
typedef struct Types {
    Mention site;     /* of the expression, which may lead to declarations elsewhere */
    Mentions records; /* their scopes */
    bool has_basic, has_unknown;
} Types;

static void add_types(Survey *survey, Mention last, Types *types, int depth);

static void add_record(Survey *survey, Mention brace, Types *types)
{
    survey_append(survey, &types->records,
                  moved_to(brace, sketch_scope(brace.sketch, brace.token)));
}

static void add_types_of_declaration(Survey *survey, Mention declaration, Types *types, int depth)
{
    Token *token = token_of(declaration);
    if (token->is_busy)
        return;
    token->is_busy = true;
    if (token->role == ROLE_RECORD)
        add_record(survey,
                   moved_to(declaration, sketch_following(declaration.sketch, declaration.token)),
                   types);
    else
        add_types(survey,
                  moved_to(declaration, token->role == ROLE_MACRO ? token->partner : token->type),
                  types, depth);
    token->is_busy = false;
}

/* Where each of many groups declares the name, the one with the site's own condition holds. */
static bool is_ruled_out(const Mentions *declarations, Mention declaration, Mention site)
{
    if (!is_conditional(declaration) || is_implied(declaration, site))
        return false;
    for (size_t i = 0; i < declarations->count; i++) {
        if (is_conditional(declarations->items[i]) && is_implied(declarations->items[i], site))
            return true;
    }
    return false;
}

static void add_types_of_arguments(Survey *survey, Mention parameter, Types *types, int depth)
{
    Mention macro = moved_to(parameter, token_of(parameter)->macro);
    for (WordWalk walk = {0}; next_call(survey, macro, &walk);) {
        uint32_t last = argument_for(survey, walk.at, parameter).last;
        Token *call = token_of(walk.at);
        if (!last || call->is_busy)
            continue;
        call->is_busy = true;
        add_types(survey, moved_to(walk.at, last), types, depth);
        call->is_busy = false;
    }
}

static void add_types_of_word(Survey *survey, Mention word, Types *types, int depth)
{
    if (token_of(word)->parameter) {
        add_types_of_arguments(survey, word, types, depth);
        return;
    }
    Meanings meanings = resolve(survey, word, depth);
    const Mentions *declarations = &meanings.declarations;
    bool is_ours = token_of(word)->word->kind == GLSPV_WORD_FREE && !meanings.may_be_swizzle;
    types->has_basic |= !is_ours && declarations->count == 0;
    types->has_unknown |= meanings.is_guess || (is_ours && declarations->count == 0);
    for (size_t i = 0; !meanings.is_guess && i < declarations->count; i++) {
        if (!is_ruled_out(declarations, declarations->items[i], types->site))
            add_types_of_declaration(survey, declarations->items[i], types, depth);
    }
    free(meanings.declarations.items);
}

/* Of the expression or the type that ends at `last`. */
static void add_types(Survey *survey, Mention last, Types *types, int depth)
{
    const Token *tokens = last.sketch->tokens;
    while (survey_step(survey)) {
        const Token *token = token_of(last);
        uint32_t head = tokens[token->partner].previous;
        if (token->kind == ')' && token->partner &&
            (!tokens[head].word || tokens[head].word->kind == GLSPV_WORD_KEYWORD))
            last.token = token->previous;
        else if (token->kind == ')' || token->kind == ']' || token->kind == '>')
            last.token = head;
        else
            break;
    }
    const Token *token = token_of(last);
    if (token->kind == '}' && tokens[token->partner].is_record)
        add_record(survey, moved_to(last, token->partner), types);
    else if (token->kind == TOKEN_LITERAL)
        types->has_basic = true;
    else if (token->word && token->role != ROLE_PIECE && depth < MAX_DEPTH && !survey->is_exhausted)
        add_types_of_word(survey, last, types, depth + 1);
    else
        types->has_unknown = true;
}

static bool is_swizzle(const char *name)
{
    size_t length = strlen(name);
    return strcmp(name, "length") == 0 ||
           (length <= 4 && (strspn(name, "xyzw") == length || strspn(name, "rgba") == length ||
                            strspn(name, "stpq") == length));
}

static Mention scope_of(Mention declaration)
{
    return moved_to(declaration, sketch_scope(declaration.sketch, token_of(declaration)->opener));
}

static bool holds(Survey *survey, const Mentions *list, Mention mention)
{
    for (size_t i = 0; i < list->count && survey_step(survey); i++) {
        if (is_same_mention(list->items[i], mention))
            return true;
    }
    return false;
}

/* The word before any indices, in an expression that ends at `last`. */
static uint32_t without_indices(const Sketch *sketch, uint32_t last)
{
    while (sketch->tokens[last].kind == ']')
        last = sketch->tokens[sketch->tokens[last].partner].previous;
    return last;
}

static uint32_t owner_of(Mention field)
{
    return without_indices(field.sketch, field.sketch->tokens[token_of(field)->previous].previous);
}

/* Whether the field is of a global that, in the same code, also has a field that is no swizzle. */
static bool owner_has_members(Survey *survey, Mention field)
{
    const Token *tokens = field.sketch->tokens;
    Mention owner = moved_to(field, owner_of(field));
    if (token_of(owner)->role != ROLE_USE || token_of(owner)->macro ||
        token_of(owner)->word->last_local)
        return false;
    for (WordWalk walk = {0}; survey_next_declaration(survey, spelling_of(owner), &walk);) {
        if (!is_global(walk.at))
            return false;
    }
    for (uint32_t at = token_of(owner)->word->first; at && survey_step(survey);
         at = tokens[at].next_same) {
        uint32_t dot = at + 1;
        while (tokens[dot].kind == '[' && tokens[dot].partner)
            dot = tokens[dot].partner + 1;
        if (tokens[at].role == ROLE_USE && !tokens[at].macro && tokens[dot].kind == '.' &&
            tokens[dot + 1].word && !is_swizzle(tokens[dot + 1].word->spelling) &&
            is_implied(moved_to(field, at), field))
            return true;
    }
    return false;
}

static void add_members(Survey *survey, Mention field, Meanings *meanings, int depth)
{
    const char *name = spelling_of(field);
    Mention dot = moved_to(field, token_of(field)->previous);
    Types types = {.site = field};
    add_types(survey, moved_to(field, token_of(dot)->previous), &types, depth);
    for (WordWalk walk = {0}; !types.has_unknown && survey_next_declaration(survey, name, &walk);) {
        if (token_of(walk.at)->role == ROLE_MEMBER &&
            holds(survey, &types.records, scope_of(walk.at)))
            survey_append(survey, &meanings->declarations, walk.at);
    }
    free(types.records.items);

    /* A macro may have declared the member. */
    meanings->is_guess = types.has_unknown || (meanings->declarations.count == 0 &&
                                               (types.records.count > 0 || !types.has_basic));
    meanings->may_be_swizzle = is_swizzle(name) &&
                               (types.has_basic || types.has_unknown || types.records.count == 0) &&
                               (strcmp(name, "length") == 0 || !owner_has_members(survey, field));
    for (WordWalk walk = {0}; meanings->is_guess && survey_next_declaration(survey, name, &walk);) {
        bool may_be_any = types.has_unknown || types.records.count == 0;
        if (is_floating(walk.at) || (may_be_any && token_of(walk.at)->role == ROLE_MEMBER))
            survey_append(survey, &meanings->declarations, walk.at);
    }
}

/* Adds the word, and what its scope declares before it, in whichever group. */
static void add_local_neighbours(Survey *survey, Mention word, Mentions *declarations)
{
    const Token *token = token_of(word);
    for (Mention at = word; at.token && survey_step(survey);
         at.token = token_of(at)->earlier_local) {
        if (token_of(at)->macro == token->macro && is_same_mention(scope_of(at), scope_of(word)))
            survey_append(survey, declarations, at);
        else if (at.token < token->opener || at.token < token->macro)
            break;
    }
}

/* Adds the members of a member's record, or all globals. */
static void add_neighbours(Survey *survey, Mention word, Mentions *declarations)
{
    bool is_outermost = is_global(word);
    for (WordWalk walk = {0}; survey_next_declaration(survey, spelling_of(word), &walk);) {
        if (is_outermost ? is_global(walk.at)
                         : token_of(walk.at)->role == ROLE_MEMBER &&
                               is_same_mention(scope_of(walk.at), scope_of(word)))
            survey_append(survey, declarations, walk.at);
    }
}

/* Adds all but macros that have the word's name: those of one file, unless that is NULL. */
static void add_namesakes(Survey *survey, Mention word, const Sketch *file, Mentions *declarations)
{
    for (WordWalk walk = {0}; survey_next_word(survey, spelling_of(word), &walk);) {
        const Token *token = token_of(walk.at);
        if (role_declares(token->role) && token->role != ROLE_MACRO && !token->parameter &&
            (!file || walk.at.sketch == file))
            survey_append(survey, declarations, walk.at);
    }
}

static void guess(Survey *survey, Mention word, const Sketch *file, Meanings *meanings)
{
    meanings->is_guess = true;
    add_namesakes(survey, word, file, &meanings->declarations);
}

static void add_uses(Survey *survey, Mention word, Meanings *meanings)
{
    Fate fate = fate_of_word(survey, word);
    if (fate == FATE_PASTED)
        return;
    if (fate == FATE_UNKNOWN || word.sketch->is_unbalanced) {
        guess(survey, word, NULL, meanings);
        meanings->may_be_swizzle = fate == FATE_UNKNOWN && is_swizzle(spelling_of(word));
        return;
    }
    look_up(survey, spelling_of(word), word, &meanings->declarations);
    /* A macro that nothing calls yet is meant for something of its own file. */
    if (meanings->declarations.count == 0 && token_of(word)->macro &&
        token_of(word)->word->kind == GLSPV_WORD_FREE &&
        !next_call(survey, moved_to(word, token_of(word)->macro), &(WordWalk){0}))
        guess(survey, word, word.sketch, meanings);
}

static bool may_expand(Mention macro, Mention word, bool has_other_meaning)
{
    const Token *token = token_of(word);
    if (token->role == ROLE_MACRO || token->role == ROLE_TESTED)
        return true;
    if (are_exclusive(macro, word)) /* but each may stand in for the other */
        return role_declares(token->role);
    if (macro.sketch == word.sketch && macro.token > word.token && !token->macro)
        return false;
    return !token_of(macro)->has_parameters || !has_other_meaning ||
           word.sketch->tokens[sketch_following(word.sketch, word.token)].kind == '(';
}

static void add_macros(Survey *survey, Mention word, Meanings *meanings)
{
    size_t others = meanings->declarations.count;
    for (WordWalk walk = {0}; survey_next_declaration(survey, spelling_of(word), &walk);) {
        if (token_of(walk.at)->role != ROLE_MACRO || !may_expand(walk.at, word, others > 0))
            continue;
        if (meanings->is_guess) { /* a macro takes the word before the parser sees it */
            meanings->declarations.count = 0;
            meanings->is_guess = meanings->may_be_swizzle = false;
        }
        survey_append(survey, &meanings->declarations, walk.at);
    }
}

static Meanings resolve(Survey *survey, Mention word, int depth)
{
    const Token *token = token_of(word);
    Meanings meanings = {0};
    if (token->parameter) {
        survey_append(survey, &meanings.declarations, moved_to(word, token->parameter));
        return meanings;
    }
    if (token->role == ROLE_NONE || token->role == ROLE_PIECE)
        return meanings;
    if (token->role == ROLE_FIELD)
        add_members(survey, word, &meanings, depth);
    else if (token->role == ROLE_TESTED && !sketch_spells(word.sketch, word.token - 1, "undef"))
        add_namesakes(survey, word, NULL, &meanings.declarations); /* an option may replace them */
    else if (token->role == ROLE_USE || token->is_unsure)
        add_uses(survey, word, &meanings);
    if (role_declares(token->role) && token->role != ROLE_MACRO && !meanings.is_guess)
        (declares_local(token) ? add_local_neighbours : add_neighbours)(survey, word,
                                                                        &meanings.declarations);
    add_macros(survey, word, &meanings);
    return meanings;
}

Meanings meanings_of(Survey *survey, Mention word)
{
    return resolve(survey, word, 0);
}
