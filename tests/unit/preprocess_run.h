/* Runs the preprocessor alone, and spells out its tokens and diagnostics for a test to compare. */
#ifndef GLSPV_TESTS_PREPROCESS_RUN_H
#define GLSPV_TESTS_PREPROCESS_RUN_H

#include "check.h"
#include "diag/render.h"
#include "preprocess/preprocessor.h"
#include "test_arena.h"

#define V450 "#version 450\n"

/* The source gives these tokens and no message; or, exactly this one error or warning. */
#define CHECK_TOKENS(source, tokens) CHECK_STRING(outcome(run(source)), tokens)
#define CHECK_REPORTS(source, name, line) CHECK_STRING(run(source).reports, report(name, line))

static TestArena memory;
static PreprocessOptions options; /* for the runs that follow */

typedef struct Run {
    const char *tokens;  /* separated by spaces */
    const char *reports; /* the errors and warnings, each as "name@line " */
    const char *note;    /* the name of the last note, or "" */
    Token last;          /* before the end */
    Dialect dialect;
    Diagnostics *diagnostics;
    SourceMap *sources;
} Run;

static inline Text new_text(void)
{
    return (Text){.arena = &memory.arena};
}

static inline const char *report(const char *name, int line)
{
    Text text = new_text();
    text_format(&text, "%s@%d ", name, line);
    return text_string(&text);
}

static inline void spell_token(Text *text, const Token *token)
{
    if (token->kind == TOKEN_IDENTIFIER) {
        text_append(text, token->name->text);
    } else if (token->kind == TOKEN_STRING) {
        text_format(text, "\"%s\"", token->name->text);
    } else if (token->kind == TOKEN_NUMBER && scalar_is_float((ScalarKind)token->scalar)) {
        text_format(text, "%gf", token->value.f);
    } else if (token->kind == TOKEN_NUMBER) {
        text_format(text, "%lld", (long long)token->value.i);
    } else if (token->kind == TOKEN_EXTENSION) {
        text_format(text, "#%s:%d", extension_name((Extension)token->extension.extension),
                    token->extension.behavior);
    } else if (token->kind == TOKEN_PRAGMA) {
        for (uint32_t i = 0; i < token->pragma->word_count; i++)
            text_format(text, "#%s", token->pragma->words[i]->text);
    } else {
        text_append(text, token_kind_spelling((TokenKind)token->kind));
    }
}

static inline void spell_reports(Run *result)
{
    Text reports = new_text();
    for (uint32_t i = 0; i < result->diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &result->diagnostics->list.items[i];
        const char *name = diag_name(&memory.arena, diagnostic->id);
        if (diagnostic->severity == SEVERITY_NOTE)
            result->note = name;
        else
            text_append(
                &reports,
                report(name, diagnostic->location
                                 ? source_resolve(result->sources, diagnostic->location).line
                                 : 0));
    }
    result->reports = text_string(&reports);
}

static inline Run run_bytes(const char *source, size_t length)
{
    Arena *arena = &memory.arena;
    Run result = {.note = ""};
    result.sources = source_map_create(arena);
    result.diagnostics = ARENA_NEW(arena, Diagnostics);
    result.diagnostics->arena = arena;
    NameTable names = {.arena = arena};
    Compilation compilation = {.arena = arena,
                               .names = &names,
                               .sources = result.sources,
                               .diagnostics = result.diagnostics};
    const SourceFile *file = source_add_file(result.sources, "test", source, length, NO_LOCATION);
    Preprocessor *preprocessor = preprocessor_create(&compilation, file, &options);
    result.dialect = *preprocessor_dialect(preprocessor);

    Text tokens = new_text();
    Token token;
    while (preprocessor_next(preprocessor, &token), token.kind != TOKEN_END) {
        text_append(&tokens, tokens.length ? " " : "");
        spell_token(&tokens, &token);
        result.last = token;
    }
    result.tokens = text_string(&tokens);
    spell_reports(&result);
    return result;
}

static inline Run run(const char *source)
{
    return run_bytes(source, strlen(source));
}

/* The tokens, unless something was reported. */
static inline const char *outcome(Run result)
{
    return *result.reports ? result.reports : result.tokens;
}

/* `start`, then `opener` so many times, `middle`, and `closer` as many times. */
static inline const char *nested(const char *start, const char *opener, unsigned count,
                                 const char *middle, const char *closer)
{
    Text text = new_text();
    text_append(&text, start);
    for (unsigned i = 0; i < count; i++)
        text_append(&text, opener);
    text_append(&text, middle);
    for (unsigned i = 0; i < count; i++)
        text_append(&text, closer);
    return text_string(&text);
}

#endif
