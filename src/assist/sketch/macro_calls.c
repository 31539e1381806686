/* Pairs arguments with parameters, and follows them into macros' bodies. */
#include "assist/sketch/macro_calls.h"

#include "assist/sketch/scopes.h"

#include <string.h>

enum { MAX_DEPTH = 16, MAX_PIECES = 8 };

static Argument argument_at(Survey *survey, Mention call, uint32_t position)
{
    const Token *tokens = call.sketch->tokens;
    uint32_t opener = sketch_following(call.sketch, call.token);
    Argument argument = {0};
    if (tokens[opener].kind != '(')
        return argument;
    for (uint32_t at = opener + 1; at < tokens[opener].partner && survey_step(survey); at++) {
        if (tokens[at].kind == ',' && tokens[at].opener == opener) {
            if (position-- == 0)
                break;
        } else if (position == 0) {
            argument = (Argument){argument.first ? argument.first : at, at};
        }
    }
    return argument;
}

/* Parameters follow the name and its '(', with a ',' after each. */
static uint32_t position_of(const Token *parameter)
{
    return (parameter->parameter - parameter->macro - 2) / 2;
}

Argument argument_for(Survey *survey, Mention call, Mention parameter)
{
    return argument_at(survey, call, position_of(token_of(parameter)));
}

typedef struct Fates {
    bool is_kept, is_pasted, is_changed;
} Fates;

static void follow_word(Survey *survey, Mention word, Fates *fates, int depth);

/* Follows a parameter, to each place in the body that has it. */
static void follow_argument(Survey *survey, Mention macro, Mention word, Fates *fates, int depth)
{
    const Token *tokens = word.sketch->tokens;
    Mention call = {word.sketch, tokens[token_of(word)->opener].previous};
    for (Mention at = macro; at.token <= token_of(macro)->partner && survey_step(survey);
         at.token++) {
        const Token *token = token_of(at);
        if (!token->parameter || token->parameter == at.token)
            continue;
        Argument argument = argument_for(survey, call, at);
        bool is_first = argument.first == word.token, is_last = argument.last == word.token;
        if (!is_first && !is_last)
            continue;
        if (token->role == ROLE_PIECE &&
            (token[-1].kind == '#' || (is_first && token[-1].kind == TOKEN_PASTE) ||
             (is_last && token[1].kind == TOKEN_PASTE)))
            fates->is_pasted = true;
        else if (is_first && token->role != ROLE_USE && token->role != ROLE_PIECE)
            fates->is_changed = true;
        else if (is_first && is_last)
            follow_word(survey, at, fates, depth + 1);
        else
            fates->is_kept = true;
    }
}

static void follow_word(Survey *survey, Mention word, Fates *fates, int depth)
{
    const Token *tokens = word.sketch->tokens, *opener = &tokens[token_of(word)->opener];
    const Word *callee = opener->kind == '(' ? tokens[opener->previous].word : NULL;
    bool is_in_call = false;
    for (WordWalk walk = {0};
         callee && depth < MAX_DEPTH && survey_next_declaration(survey, callee->spelling, &walk);) {
        Token *macro = token_of(walk.at);
        if (!macro->has_parameters || macro->is_busy)
            continue;
        is_in_call = macro->is_busy = true;
        follow_argument(survey, walk.at, word, fates, depth);
        macro->is_busy = false;
    }
    fates->is_kept |= !is_in_call;
}

Fate fate_of_word(Survey *survey, Mention word)
{
    Fates fates = {0};
    follow_word(survey, word, &fates, 0);
    if (fates.is_changed || (fates.is_pasted && fates.is_kept))
        return FATE_UNKNOWN;
    return fates.is_pasted ? FATE_PASTED : FATE_KEPT;
}

/* The operands of a run of ##. One without text may be anything. */
typedef struct Pieces {
    Key items[MAX_PIECES];
    size_t count;
} Pieces;

static bool pieces_make(Survey *survey, const Pieces *pieces, size_t index, const char *name)
{
    if (index == pieces->count)
        return !*name;
    Key piece = pieces->items[index];
    if (piece.bytes)
        return strncmp(name, piece.bytes, piece.length) == 0 &&
               pieces_make(survey, pieces, index + 1, name + piece.length);
    while (*name++ && survey_step(survey)) {
        if (pieces_make(survey, pieces, index + 1, name))
            return true;
    }
    return false;
}

static Key text_of(Mention mention)
{
    const Token *token = token_of(mention);
    return (Key){mention.sketch->file.text + token->start, token->end - token->start};
}

/* Whether the run of ## that starts at `first` makes the name in this call. */
static bool call_pastes(Survey *survey, Mention call, Mention first, const char *name)
{
    Pieces pieces = {0};
    bool has_text = false;
    for (Mention at = first; pieces.count < MAX_PIECES; at.token += 2) {
        Key piece = text_of(at);
        if (token_of(at)->parameter) {
            Argument argument = argument_for(survey, call, at);
            Mention edge = {call.sketch, pieces.count ? argument.first : argument.last};
            piece = token_of(edge)->parameter ? (Key){0} : text_of(edge);
        }
        pieces.items[pieces.count++] = piece;
        has_text |= piece.length > 0;
        if (token_of(at)[1].kind != TOKEN_PASTE || token_of(at)[2].starts_line)
            break;
    }
    return has_text && pieces_make(survey, &pieces, 0, name);
}

static Mention find_unseen_call(Survey *survey, Mention first, const char *name)
{
    Mention macro = {first.sketch, token_of(first)->macro};
    for (WordWalk walk = {0}; next_call(survey, macro, &walk);) {
        if (call_pastes(survey, walk.at, first, name) &&
            (token_of(walk.at)->macro || is_conditional(first) ||
             survey_uses(survey, walk.at).count == 0))
            return walk.at;
    }
    return (Mention){0};
}

Mention find_unseen_paste(Survey *survey, const char *name)
{
    for (size_t file = 0; survey->has_conditions && file < survey->files.count; file++) {
        Sketch *sketch = survey->files.items[file].sketch;
        for (uint32_t at = 2; at + 1 < sketch->token_count; at++) {
            const Token *token = &sketch->tokens[at];
            if (token[1].kind != TOKEN_PASTE || !token->macro || token[-1].kind == TOKEN_PASTE)
                continue;
            Mention call = find_unseen_call(survey, (Mention){sketch, at}, name);
            if (call.sketch)
                return call;
        }
    }
    return (Mention){0};
}
