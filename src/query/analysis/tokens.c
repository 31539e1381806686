/* Finds for each token its brackets, its construct, and the macro call that made it. */
#include "query/analysis/state.h"

/* A bracket that is left open ends with the braces around it, and a stray one closes nothing. */
static void pair_brackets(Analysis *analysis)
{
    Words open = {0};
    uint32_t brace = NO_POSITION;
    for (uint32_t i = 0; i < analysis->token_count; i++) {
        TokenFacts *facts = analysis->facts;
        uint8_t kind = analysis->tokens[i].kind;
        facts[i].partner = NO_POSITION;
        facts[i].brace = brace;
        if (kind == TOKEN_LEFT_BRACE || kind == TOKEN_LEFT_PAREN || kind == TOKEN_LEFT_BRACKET) {
            VECTOR_PUSH(analysis->arena, &open, i);
            brace = kind == TOKEN_LEFT_BRACE ? i : brace;
        } else if (kind == TOKEN_RIGHT_BRACE && brace != NO_POSITION) {
            while (VECTOR_POP(&open) != brace)
                continue;
            facts[brace].partner = i;
            brace = facts[brace].brace;
        } else if ((kind == TOKEN_RIGHT_PAREN || kind == TOKEN_RIGHT_BRACKET) && open.count &&
                   analysis->tokens[VECTOR_LAST(&open)].kind == kind - 1) {
            facts[VECTOR_POP(&open)].partner = i;
        }
    }
}

static void find_constructs(Analysis *analysis)
{
    const Construct *constructs = analysis->index->constructs.items;
    uint32_t next = 0, open = NO_CONSTRUCT;
    for (uint32_t i = 0; i < analysis->token_count; i++) {
        while (next < analysis->index->constructs.count && constructs[next].first <= i)
            open = next++;
        while (open != NO_CONSTRUCT && constructs[open].end <= i)
            open = constructs[open].parent;
        analysis->facts[i].construct = open;
    }
}

bool comes_of_call(const Analysis *analysis, const Lexeme *lexeme, const WrittenCall *call)
{
    Location outer = source_remember_file_location(analysis->sources, lexeme->location);
    return lexeme->kind != TOKEN_END && outer >= call->range.first && outer <= call->range.last;
}

static void find_calls(Analysis *analysis)
{
    const WrittenCall *calls = analysis->transcript->calls.items;
    uint32_t count = analysis->transcript->calls.count;
    uint32_t next = 0, latest = 0, from_bodies = 0;
    for (uint32_t i = 0; i < count; i++)
        hash_index_insert(analysis->arena, &analysis->call_index, hash_mix(0, calls[i].range.first),
                          i + 1);
    for (uint32_t i = 0; i < analysis->token_count; i++) {
        for (; next < count && (calls[next].is_aside || calls[next].first_result <= i); next++)
            latest = calls[next].is_aside ? latest : next + 1;
        TokenFacts *facts = &analysis->facts[i];
        facts->outer =
            source_remember_file_location(analysis->sources, analysis->tokens[i].location);
        facts->from_bodies = from_bodies;
        Range range = latest ? calls[latest - 1].range : (Range){0};
        facts->call = facts->outer >= range.first && facts->outer <= range.last ? latest : 0;
        from_bodies += facts->outer == range.first;
    }
    analysis->facts[analysis->token_count].from_bodies = from_bodies;
}

void relate_tokens(Analysis *analysis)
{
    analysis->tokens = analysis->transcript->tokens.items;
    analysis->token_count = analysis->transcript->tokens.count;
    analysis->facts = ARENA_ARRAY(analysis->arena, TokenFacts, analysis->token_count + 1);
    pair_brackets(analysis);
    find_constructs(analysis);
    find_calls(analysis);
}

/* The ')' of a macro call that starts there, or else the same place. */
static Location last_of_call(const Analysis *analysis, Location first)
{
    HashProbe probe = hash_index_probe(&analysis->call_index, hash_mix(0, first));
    for (uint32_t entry; (entry = hash_index_next(&analysis->call_index, &probe));) {
        Range range = analysis->transcript->calls.items[entry - 1].range;
        if (range.first == first)
            return range.last;
    }
    return first;
}

glspv_span span_of_tokens(const Analysis *analysis, uint32_t first, uint32_t end)
{
    if (first >= end)
        return NO_SPAN;
    const WrittenCall *calls = analysis->transcript->calls.items;
    const TokenFacts *head = &analysis->facts[first], *tail = &analysis->facts[end - 1];
    Range range = {head->outer, tail->outer};
    bool is_all_of_call = (first == 0 || head[-1].call != head->call) && tail[1].call != tail->call;
    bool is_in_argument = head->call == tail->call && !is_all_of_call &&
                          range.first <= range.last &&
                          head->from_bodies == analysis->facts[end].from_bodies;
    if (head->call && !is_in_argument)
        range.first = calls[head->call - 1].range.first;
    if (tail->call)
        range.last =
            is_in_argument ? last_of_call(analysis, range.last) : calls[tail->call - 1].range.last;
    return span_between(analysis, range.first, end_of_token(analysis, range.last));
}
