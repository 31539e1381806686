/* Adds to the transcript. */
#include "preprocess/transcript.h"

static bool is_after_mend(const Preprocessor *preprocessor, Location location)
{
    SourceMap *sources = preprocessor->sources;
    Location place = preprocessor->transcript->mend.place;
    location = source_remember_file_location(sources, location);
    return location >= place && source_file_at(sources, location) == source_file_at(sources, place);
}

/* The mend has the location of the token before it, so that a construct which it ends, ends there.
 */
static void put_mend_first(Transcript *transcript, const Lexeme *lexeme, Token *token)
{
    Lexeme brace = {.kind = transcript->mend.kind,
                    .location = VECTOR_LAST(&transcript->tokens).location};
    transcript->mend = (Mend){.has_follower = true, .lexeme = *lexeme, .token = *token};
    for (uint32_t i = 0; i < transcript->calls.count; i++) {
        WrittenCall *call = &transcript->calls.items[i];
        call->first_result += !call->is_aside && call->first_result == transcript->tokens.count;
    }
    VECTOR_PUSH(transcript->arena, &transcript->tokens, brace);
    *token = (Token){.kind = brace.kind, .location = brace.location};
}

void transcribe_token(Preprocessor *preprocessor, const Lexeme *lexeme, Token *token)
{
    Transcript *transcript = preprocessor->transcript;
    if (token->kind == TOKEN_EXTENSION || token->kind == TOKEN_PRAGMA)
        return;
    if (transcript->mend.place != NO_LOCATION && transcript->tokens.count &&
        is_after_mend(preprocessor, lexeme->location)) {
        put_mend_first(transcript, lexeme, token);
        return;
    }
    VECTOR_PUSH(transcript->arena, &transcript->tokens, *lexeme);
    /* A character that only looks like a punctuator is taken as that. */
    VECTOR_LAST(&transcript->tokens).kind = token->kind;
}

bool transcript_resume(Preprocessor *preprocessor, Token *token)
{
    Mend *mend = &preprocessor->transcript->mend;
    if (!mend->has_follower)
        return false;
    mend->has_follower = false;
    *token = mend->token;
    transcribe_token(preprocessor, &mend->lexeme, token);
    return true;
}

void transcribe_aside(Preprocessor *preprocessor, const Lexeme *lexeme)
{
    Transcript *transcript = preprocessor->transcript;
    VECTOR_PUSH(transcript->arena, &transcript->asides,
                (Aside){*lexeme, preprocessor->expander.call_depth});
}

void transcribe_definition(Preprocessor *preprocessor, const Macro *macro, Location hash,
                           const Lexeme *line)
{
    Transcript *transcript = preprocessor->transcript;
    Location *parameters = ARENA_ARRAY(transcript->arena, Location, macro->parameter_count);
    for (uint32_t i = 0; i < macro->parameter_count; i++)
        parameters[i] = line[1 + 2 * i].location;
    VECTOR_PUSH(transcript->arena, &transcript->definitions,
                (MacroDefinition){macro, parameters, hash, macro->kind == MACRO_FUNCTION});
}

void transcribe_mention(Preprocessor *preprocessor, const Lexeme *name)
{
    Transcript *transcript = preprocessor->transcript;
    MacroMention mention = {macro_find(preprocessor, name->name), name->name, name->location,
                            transcript->definitions.count};
    VECTOR_PUSH(transcript->arena, &transcript->mentions, mention);
}

/* The written call whose expansion holds the location, at the present depth; or NULL. */
static WrittenCall *call_around(Preprocessor *preprocessor, Location location)
{
    Transcript *transcript = preprocessor->transcript;
    uint32_t latest = transcript->latest_calls[preprocessor->expander.call_depth];
    if (latest == 0)
        return NULL;
    WrittenCall *call = &transcript->calls.items[latest - 1];
    location = source_remember_file_location(preprocessor->sources, location);
    return location >= call->range.first && location <= call->range.last ? call : NULL;
}

bool transcribe_call(Preprocessor *preprocessor, const Macro *macro, const Lexeme *name)
{
    Transcript *transcript = preprocessor->transcript;
    uint32_t depth = preprocessor->expander.call_depth;
    transcribe_mention(preprocessor, name);
    if (name->location == transcript->unexpanded_call)
        return false;
    if (depth > MAX_MACRO_CALL_DEPTH || name->location >= FIRST_EXPANSION_LOCATION ||
        call_around(preprocessor, name->location))
        return true;
    bool is_aside = depth > 0 || preprocessor->lexer.in_directive;
    WrittenCall call = {macro,
                        {name->location, name->location},
                        depth,
                        is_aside,
                        is_aside ? transcript->asides.count : transcript->tokens.count};
    VECTOR_PUSH(transcript->arena, &transcript->calls, call);
    transcript->latest_calls[depth] = transcript->calls.count;
    return true;
}

void transcribe_endless_call(Preprocessor *preprocessor)
{
    if (preprocessor->expander.call_depth == 0 && !preprocessor->lexer.in_directive)
        preprocessor->transcript->endless_call = preprocessor->expander.outermost_use;
}

void transcribe_arguments(Preprocessor *preprocessor, const MacroCall *call, Location closer)
{
    Transcript *transcript = preprocessor->transcript;
    const Expander *expander = &preprocessor->expander;
    WrittenCall *written = expander->call_depth > MAX_MACRO_CALL_DEPTH
                               ? NULL
                               : call_around(preprocessor, call->location);
    if (!written)
        return;
    bool is_own = written->range.first == call->location;
    if (closer >= FIRST_EXPANSION_LOCATION) {
        /* It was passed by name, and another macro's body calls it. */
        if (is_own)
            written->macro = NULL;
        return;
    }
    /* An expansion that ends in a macro's name takes the arguments after it. */
    if (closer > written->range.last)
        written->range.last = closer;
    for (uint32_t i = 0; is_own && i < call->macro->parameter_count; i++) {
        Slice slice = expander->arguments.items[call->first_argument + i].written;
        if (slice.count == 0)
            continue;
        const Lexeme *first = call->written.items + slice.first;
        WrittenArgument argument = {
            call->macro, i, {first->location, first[slice.count - 1].location}};
        VECTOR_PUSH(transcript->arena, &transcript->arguments, argument);
    }
}

void transcribe_branch(Preprocessor *preprocessor, Branch branch)
{
    Transcript *transcript = preprocessor->transcript;
    VECTOR_PUSH(transcript->arena, &transcript->branches, branch);
}

void transcribe_inclusion(Preprocessor *preprocessor, const Lexeme *path, const Header *header)
{
    Transcript *transcript = preprocessor->transcript;
    Inclusion inclusion = {path->location, path->length, header, header ? header->file : NULL};
    VECTOR_PUSH(transcript->arena, &transcript->inclusions, inclusion);
}
