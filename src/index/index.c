/* Notes meanings and constructs at the tokens that they belong to. */
#include "index/index.h"

#include "preprocess/transcript.h"

void index_attach(Compilation *compilation)
{
    Arena *arena = compilation->arena;
    compilation->transcript = ARENA_NEW(arena, Transcript);
    compilation->transcript->arena = arena;
    compilation->index = ARENA_NEW(arena, Index);
    *compilation->index = (Index){.arena = arena,
                                  .transcript = compilation->transcript,
                                  .diagnostics = compilation->diagnostics,
                                  .open = NO_CONSTRUCT};
}

bool index_is_partial(const Index *index)
{
    return index->has_syntax_errors || index->transcript->endless_call != NO_LOCATION;
}

void index_mend(Compilation *compilation, const Index *first)
{
    compilation->transcript->unexpanded_call = first->transcript->endless_call;
    compilation->transcript->mend =
        (Mend){.place = first->lost_brace_place, .kind = first->lost_brace};
}

/* The parser looks at most one token ahead. */
uint32_t index_position(const Index *index)
{
    const Lexemes *tokens = &index->transcript->tokens;
    bool is_ahead =
        tokens->count > 1 && VECTOR_LAST(tokens).location != *index->diagnostics->cursor;
    return tokens->count - 1 - is_ahead;
}

void index_open_construct(Index *index, bool is_clause)
{
    uint32_t position = index_position(index);
    VECTOR_PUSH(index->arena, &index->constructs,
                (Construct){position, position, index->open, is_clause});
    index->open = index->constructs.count - 1;
}

void index_close_construct(Index *index)
{
    Construct *construct = &index->constructs.items[index->open];
    construct->end = index_position(index);
    index->open = construct->parent;
}

/* A macro's argument has one location however often it is used, so a use that has no meaning yet
 * may lie before one that has. NULL if there is no such name. */
static Meaning *find(Index *index, uint32_t from, Location location, bool must_be_new)
{
    const Lexemes *tokens = &index->transcript->tokens;
    uint32_t missing = tokens->count - index->meanings.count;
    VECTOR_RESERVE(index->arena, &index->meanings, missing);
    memset(index->meanings.items + index->meanings.count, 0, missing * sizeof(Meaning));
    index->meanings.count = tokens->count;

    uint32_t first = index->open == NO_CONSTRUCT ? 0 : index->constructs.items[index->open].first;
    for (uint32_t i = from + 1; i-- > first;) {
        Meaning *meaning = &index->meanings.items[i];
        if (tokens->items[i].location == location && tokens->items[i].kind == TOKEN_IDENTIFIER &&
            (meaning->kind == MEANS_NOTHING || !must_be_new))
            return meaning;
    }
    return NULL;
}

uint32_t index_note(Index *index, uint32_t from, Location location, Meaning meaning)
{
    Meaning *place = find(index, from, location, true);
    if (!place)
        return from;
    *place = meaning;
    return (uint32_t)(place - index->meanings.items);
}

void index_note_write(Index *index, const Expr *target)
{
    uint32_t from = index_position(index) - 1;
    for (; target; target = expr_access_base(target)) {
        bool is_member = target->kind == EXPR_MEMBER;
        if (!is_member && (target->kind != EXPR_VARIABLE || !target->variable->name))
            continue;
        Meaning *meaning = find(index, from, target->location, false);
        if (!meaning)
            return;
        meaning->is_written = true;
        from = (uint32_t)(meaning - index->meanings.items);
        /* A reference stays as it is when what it points to is written. */
        if (is_member && type_kind(target->operand->type) == KIND_REFERENCE)
            return;
    }
}
