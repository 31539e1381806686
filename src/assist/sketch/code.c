/* Matches brackets and tells declarations from uses, by each token's neighbours alone. */
#include "assist/sketch/sketch.h"

#include <string.h>

uint32_t sketch_scope(const Sketch *sketch, uint32_t opener)
{
    while (sketch->tokens[opener].twin)
        opener = sketch->tokens[opener].twin;
    return opener;
}

uint32_t sketch_following(const Sketch *sketch, uint32_t token)
{
    const Token *tokens = sketch->tokens;
    uint32_t at = token + 1;
    if (tokens[token].macro)
        return tokens[at].starts_line ? 0 : at;
    while (tokens[at].kind == '#' && tokens[at].starts_line) {
        at = tokens[at].partner ? tokens[at].partner : at;
        do
            at++;
        while (!tokens[at].starts_line);
    }
    return at < sketch->token_count ? at : 0;
}

static bool is_word_of_kind(const Token *token, glspv_word_kind kind)
{
    return token->word && token->word->kind == kind;
}

static bool is_one_of(char kind, const char *kinds)
{
    return kind && strchr(kinds, kind);
}

static bool is_opener(const Sketch *sketch, const Token *token)
{
    if (token->kind == '<')
        return is_word_of_kind(&sketch->tokens[token->previous], GLSPV_WORD_TYPE);
    return is_one_of(token->kind, "([{");
}

static bool is_parenthesis_of(const Sketch *sketch, uint32_t opener, const char *keyword)
{
    return sketch->tokens[opener].kind == '(' &&
           sketch_spells(sketch, sketch->tokens[opener].previous, keyword);
}

/* Whether statements stand directly within the bracket. */
static bool holds_statements(const Sketch *sketch, uint32_t opener)
{
    return !opener || sketch->tokens[opener].kind == '{' ||
           is_parenthesis_of(sketch, opener, "for");
}

/* As `vec3`, `Light[2]`, `coopmat<...>`, `struct { ... }` and `VECTOR(3)` do. */
static bool ends_type(const Sketch *sketch, uint32_t index)
{
    const Token *tokens = sketch->tokens, *token = &tokens[index];
    while (token->kind == ']')
        token = &tokens[tokens[token->partner].previous];
    const Token *opener = &tokens[token->partner];
    switch (token->kind) {
    case TOKEN_WORD:
        return token->word->kind != GLSPV_WORD_KEYWORD && token->role != ROLE_FIELD &&
               (!role_declares(token->role) || token == &tokens[index]);
    case '>': return token->partner != 0;
    case '}': return opener->is_record;
    case ')':
        return is_word_of_kind(&tokens[opener->previous], GLSPV_WORD_FREE) &&
               tokens[opener->previous].role == ROLE_USE;
    default: return false;
    }
}

static bool names_qualifier(const Sketch *sketch, const Token *token)
{
    const Token *opener = &sketch->tokens[token->opener];
    return is_one_of(sketch->tokens[token->previous].kind, "([,") &&
           (is_parenthesis_of(sketch, token->opener, "layout") ||
            (opener->kind == '[' && sketch->tokens[opener->previous].kind == '['));
}

/* Of a word before a '{'. */
static bool names_record(const Sketch *sketch, const Token *token)
{
    const Token *previous = &sketch->tokens[token->previous];
    if (token->word->kind == GLSPV_WORD_KEYWORD)
        return false;
    if (previous->kind == ')')
        return is_parenthesis_of(sketch, previous->partner, "layout");
    return previous->word && !sketch_spells(sketch, token->previous, "else") &&
           !sketch_spells(sketch, token->previous, "do");
}

static Role role_of(const Sketch *sketch, uint32_t index)
{
    const Token *tokens = sketch->tokens, *token = &tokens[index];
    char before = tokens[token->previous].kind,
         after = tokens[sketch_following(sketch, index)].kind;
    if (token->macro && (before == TOKEN_PASTE || before == '#' || after == TOKEN_PASTE))
        return ROLE_PIECE;
    if (before == '.')
        return ROLE_FIELD;
    if (names_qualifier(sketch, token))
        return ROLE_QUALIFIER;
    if (after == '{')
        return names_record(sketch, token) ? ROLE_RECORD : ROLE_USE;
    if (after && !is_one_of(after, ";,=()["))
        return ROLE_USE;
    if (before == ',' ? !token->type : !ends_type(sketch, token->previous))
        return ROLE_USE;
    if (after == '(') /* a prototype within a function means what a use does */
        return token->opener || token->word->kind == GLSPV_WORD_KEYWORD ? ROLE_USE : ROLE_FUNCTION;
    return tokens[token->opener].is_record ? ROLE_MEMBER : ROLE_VARIABLE;
}

static void parse_word(Sketch *sketch, uint32_t index)
{
    Token *token = &sketch->tokens[index];
    const Token *previous = &sketch->tokens[token->previous];
    token->role = role_of(sketch, index);
    token->earlier_local = token->word->last_local;
    if (!role_declares(token->role))
        return;
    if (token->role != ROLE_RECORD) {
        if (previous->kind != ',')
            token->type = token->previous;
        token->declarator = index;
        /* What looks like a type may be a macro that stands for a statement, or for its head. */
        token->is_unsure = previous->kind == ')' ||
                           (token->starts_line && is_word_of_kind(previous, GLSPV_WORD_FREE));
    }
    if (!token->parameter && declares_local(token))
        token->word->last_local = index;
    if (!token->parameter && (!token->opener || token->role == ROLE_MEMBER)) {
        token->earlier_declaration = token->word->last_declaration;
        token->word->last_declaration = index;
    }
}

static void open_brace(Sketch *sketch, uint32_t index)
{
    Token *brace = &sketch->tokens[index];
    const Token *previous = &sketch->tokens[brace->previous];
    brace->is_record = previous->role == ROLE_RECORD ||
                       sketch_spells(sketch, brace->previous, "struct") ||
                       (previous->role == ROLE_PIECE && names_record(sketch, previous));
    /* Parameters and the counters of loops have the scope of the body. */
    if (previous->kind == ')' && previous->partner)
        sketch->tokens[sketch_scope(sketch, previous->partner)].twin = index;
}

static void close_bracket(Sketch *sketch, uint32_t index, char opening)
{
    Token *tokens = sketch->tokens, *closer = &tokens[index];
    uint32_t match = closer->opener;
    if (opening == '{') {
        while (match && tokens[match].kind != '{')
            match = tokens[match].opener;
        sketch->is_unbalanced |= !match && !closer->macro;
        closer->opener = match;
    } else if (opening != '<' && tokens[match].kind == '<') {
        match = tokens[match].opener;
    }
    if (tokens[match].kind != opening)
        return;
    closer->partner = match;
    tokens[match].partner = index;
    closer->opener = tokens[match].opener;
    bool ends_statement = opening == '{' && tokens[tokens[match].previous].kind != '=';
    closer->type = ends_statement ? 0 : tokens[match].type;
    closer->declarator = ends_statement ? 0 : tokens[match].declarator;
}

/* Whether the members of a record without an instance are names of their own. */
static bool is_interface_block(const Sketch *sketch, uint32_t brace)
{
    for (uint32_t at = sketch->tokens[brace].previous;
         at && !is_one_of(sketch->tokens[at].kind, ";{}"); at = sketch->tokens[at].previous) {
        if (sketch_spells(sketch, at, "struct") || sketch_spells(sketch, at, "buffer_reference"))
            return false;
    }
    return true;
}

static void end_statement(Sketch *sketch, Token *semicolon)
{
    const Token *previous = &sketch->tokens[semicolon->previous];
    if (previous->kind == '}' && sketch->tokens[previous->partner].is_record &&
        is_interface_block(sketch, previous->partner))
        sketch->tokens[sketch_scope(sketch, previous->partner)].is_open_record = true;
    while (!holds_statements(sketch, semicolon->opener))
        semicolon->opener = sketch->tokens[semicolon->opener].opener;
    semicolon->type = semicolon->declarator = 0;
}

void sketch_parse_token(Sketch *sketch, uint32_t previous, uint32_t index)
{
    Token *token = &sketch->tokens[index];
    const Token *before = &sketch->tokens[previous];
    token->previous = previous;
    if (is_opener(sketch, before)) {
        token->opener = previous;
    } else {
        token->opener = before->opener;
        token->type = before->type;
        token->declarator = before->declarator;
    }

    static const char closers[] = ")]}>", openers[] = "([{<";
    if (token->word) {
        parse_word(sketch, index);
    } else if (token->kind == '{') {
        open_brace(sketch, index);
    } else if (is_one_of(token->kind, closers)) {
        close_bracket(sketch, index, openers[strchr(closers, token->kind) - closers]);
    } else if (token->kind == ';') {
        end_statement(sketch, token);
    } else if (token->kind == ',') {
        token->declarator = 0;
        token->type = holds_statements(sketch, token->opener) ? token->type : 0;
    }
}
