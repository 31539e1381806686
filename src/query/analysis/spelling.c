/* Writes tokens back as text: declarations, the bodies of macros, and what calls expand to. */
#include "query/analysis/state.h"

typedef struct Speller {
    Text *out;
    Lexeme last;     /* TOKEN_END before the first */
    bool was_binary; /* the last was an operator between two operands */
} Speller;

static bool is_word(const Lexeme *lexeme)
{
    return lexeme->kind == TOKEN_IDENTIFIER || lexeme->kind == TOKEN_NUMBER ||
           lexeme->kind == TOKEN_STRING;
}

static bool is_operator(const Lexeme *lexeme)
{
    return lexeme->kind >= TOKEN_PLUS && lexeme->kind < TOKEN_HASH;
}

static bool ends_operand(const Lexeme *lexeme)
{
    return is_word(lexeme) || lexeme->kind == TOKEN_RIGHT_PAREN ||
           lexeme->kind == TOKEN_RIGHT_BRACKET;
}

/* Spaces are kept as they are written, but the one before a macro's body or argument says nothing
 * of the place where that ends up. */
static bool is_spaced(const Speller *speller, const Lexeme *next)
{
    const Lexeme *last = &speller->last;
    switch (last->kind) {
    case TOKEN_END:
    case TOKEN_LEFT_PAREN:
    case TOKEN_LEFT_BRACKET: return false;
    case TOKEN_DOT: return next->kind == TOKEN_NUMBER;
    default: break;
    }
    switch (next->kind) {
    case TOKEN_RIGHT_PAREN:
    case TOKEN_RIGHT_BRACKET:
    case TOKEN_COMMA:
    case TOKEN_SEMICOLON: return false;
    case TOKEN_DOT: return last->kind == TOKEN_NUMBER;
    default: break;
    }
    if ((is_word(last) && is_word(next)) || (is_operator(last) && is_operator(next)) ||
        last->kind == TOKEN_COMMA || last->kind == TOKEN_SEMICOLON ||
        last->kind == TOKEN_QUESTION || last->kind == TOKEN_COLON)
        return true;
    /* These may also end an operand or a type. */
    if (!is_operator(last) || last->kind == TOKEN_PLUS_PLUS || last->kind == TOKEN_MINUS_MINUS)
        return next->follows_space;
    if (last->kind == TOKEN_GREATER)
        return last->follows_space || next->follows_space;
    return speller->was_binary && last->follows_space;
}

static void spell(Speller *speller, const Lexeme *lexeme)
{
    if (is_spaced(speller, lexeme))
        text_append_char(speller->out, ' ');
    lexeme_append(speller->out, lexeme);
    speller->was_binary = ends_operand(&speller->last) || speller->last.kind == TOKEN_PLUS_PLUS ||
                          speller->last.kind == TOKEN_MINUS_MINUS;
    speller->last = *lexeme;
}

void write_macro_body(const Entity *macro, Text *out)
{
    Speller speller = {.out = out};
    for (uint32_t i = 0; i < macro->macro->origin.token_count; i++) {
        Lexeme lexeme = macro->macro->body[i];
        if (lexeme.kind == LEXEME_PARAMETER) {
            lexeme.kind = TOKEN_IDENTIFIER;
            lexeme.name = macro->macro->parameters[lexeme.parameter];
        }
        spell(&speller, &lexeme);
    }
}

/* Declarations */

/* The position after a declarator's name and sizes. */
static uint32_t past_declarator(const Analysis *analysis, uint32_t name)
{
    uint32_t end = name + 1;
    while (token_is(analysis, end, TOKEN_LEFT_BRACKET) &&
           analysis->facts[end].partner != NO_POSITION)
        end = analysis->facts[end].partner + 1;
    return end;
}

static void spell_without_braces(const Analysis *analysis, Speller *speller, uint32_t first,
                                 uint32_t end)
{
    for (uint32_t i = first; i < end; i++) {
        if (token_is(analysis, i, TOKEN_LEFT_BRACE))
            i = analysis->facts[i].partner;
        else
            spell(speller, &analysis->tokens[i]);
    }
}

/* The qualifiers and the type are all that precedes the first of the names in a declaration. */
void write_declaration(const Analysis *analysis, const Entity *entity, Text *out)
{
    Speller speller = {.out = out};
    uint32_t position = entity->position, construct = analysis->facts[position].construct;
    bool is_block = entity->meaning.kind == MEANS_TYPE;
    if (construct != NO_CONSTRUCT)
        spell_without_braces(analysis, &speller, analysis->index->constructs.items[construct].first,
                             is_block ? position : analysis->constructs[construct].first_name);
    Lexeme name = analysis->tokens[position];
    name.follows_space = true;
    spell(&speller, &name);
    spell_without_braces(analysis, &speller, position + 1, past_declarator(analysis, position));
}

void write_initializer(const Analysis *analysis, const Entity *entity, Text *out)
{
    Speller speller = {.out = out};
    uint32_t assign = past_declarator(analysis, entity->position);
    uint32_t construct = analysis->facts[entity->position].construct, closer = assign;
    if (!token_is(analysis, assign, TOKEN_ASSIGN) || construct == NO_CONSTRUCT)
        return;
    for (uint32_t i = assign + 1; i < analysis->index->constructs.items[construct].end; i++) {
        if (token_is(analysis, i, TOKEN_SEMICOLON) ||
            (i > closer && token_is(analysis, i, TOKEN_COMMA)))
            return;
        if (i > closer && analysis->facts[i].partner != NO_POSITION)
            closer = analysis->facts[i].partner;
        spell(&speller, &analysis->tokens[i]);
    }
}

/* Expansions */

static void write_asides(const Analysis *analysis, const WrittenCall *call, Speller *speller)
{
    for (uint32_t i = call->first_result; i < analysis->transcript->asides.count; i++) {
        const Aside *aside = &analysis->transcript->asides.items[i];
        if (aside->depth > call->depth)
            continue;
        if (aside->depth < call->depth || !comes_of_call(analysis, &aside->lexeme, call))
            return;
        spell(speller, &aside->lexeme);
    }
}

bool analysis_expand(const Analysis *analysis, const glspv_region *call, Text *out)
{
    const Region *region =
        call->kind == GLSPV_REGION_MACRO_CALL ? region_find(analysis, call) : NULL;
    if (!region)
        return false;
    const WrittenCall *written = &analysis->transcript->calls.items[region->origin];
    Speller speller = {.out = out};
    if (written->is_aside) {
        write_asides(analysis, written, &speller);
        return true;
    }
    for (uint32_t i = written->first_result;
         i < analysis->token_count && comes_of_call(analysis, &analysis->tokens[i], written); i++)
        spell(&speller, &analysis->tokens[i]);
    return true;
}
