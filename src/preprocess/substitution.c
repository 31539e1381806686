/* Puts a call's arguments into the macro's body, and applies '#' and '##'. */
#include "preprocess/scan.h"
#include "preprocess/state.h"

typedef struct Substitution {
    Preprocessor *preprocessor;
    MacroCall *call;
    Lexemes *out;
    Location start; /* of the body, in this expansion */
} Substitution;

static Location location_of(const Substitution *substitution, const Lexeme *in_body)
{
    return substitution->start + (Location)(in_body - substitution->call->macro->body);
}

/* Valid until the next expansion, which may move it. */
static Argument *argument_for(const Substitution *substitution, const Lexeme *parameter)
{
    return &substitution->preprocessor->expander.arguments
                .items[substitution->call->first_argument + parameter->parameter];
}

static bool names_a_macro(Preprocessor *preprocessor, const Lexeme *lexemes, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (lexemes[i].kind == TOKEN_IDENTIFIER && macro_find(preprocessor, lexemes[i].name))
            return true;
    }
    return false;
}

typedef struct Run {
    const Lexeme *first;
    uint32_t count;
} Run;

static Run run_of(const Lexemes *lexemes, Slice slice)
{
    return (Run){slice.count ? lexemes->items + slice.first : NULL, slice.count};
}

static Run written_argument(const Substitution *substitution, const Lexeme *parameter)
{
    return run_of(&substitution->call->written, argument_for(substitution, parameter)->written);
}

/* An argument is expanded at most once, however often it is used. */
static Run expanded_argument(Substitution *substitution, const Lexeme *parameter)
{
    Lexemes *expanded = &substitution->call->expanded;
    if (!argument_for(substitution, parameter)->is_expanded) {
        Run written = written_argument(substitution, parameter);
        if (!names_a_macro(substitution->preprocessor, written.first, written.count))
            return written;
        uint32_t first = expanded->count;
        expansion_expand_argument(substitution->preprocessor, written.first, written.count,
                                  expanded);
        Argument *argument = argument_for(substitution, parameter);
        argument->expanded = (Slice){first, expanded->count - first};
        argument->is_expanded = true;
    }
    return run_of(expanded, argument_for(substitution, parameter)->expanded);
}

static void append_run(Substitution *substitution, Run run)
{
    Lexemes *out = substitution->out;
    if (run.count == 0 || !expansion_spend(substitution->preprocessor, run.count))
        return;
    VECTOR_RESERVE(substitution->preprocessor->arena, out, run.count);
    for (uint32_t i = 0; i < run.count; i++)
        out->items[out->count++] = run.first[i];
}

/* '#' is glslang's own, not GLSL's, and its strings end up in modules. So this follows glslang and
 * not C++: the argument is expanded, names lose the space before them, and strings their quotes. */
static void append_to_string(Text *text, const Lexeme *lexeme)
{
    if (lexeme->follows_space && lexeme->kind != TOKEN_IDENTIFIER)
        text_append_char(text, ' ');
    if (lexeme->kind == TOKEN_STRING && lexeme->length >= 2)
        text_append_bytes(text, lexeme->text + 1, lexeme->length - 2U);
    else
        lexeme_append(text, lexeme);
}

static void append_stringified(Substitution *substitution, const Lexeme *hash)
{
    Preprocessor *preprocessor = substitution->preprocessor;
    Run argument = expanded_argument(substitution, hash + 1);
    Text text = {.arena = preprocessor->arena};
    text_append_char(&text, '"');
    for (uint32_t i = 0; i < argument.count && text.length <= MAX_STRING_LENGTH; i++)
        append_to_string(&text, &argument.first[i]);
    text_append_char(&text, '"');
    expansion_spend(preprocessor, argument.count + (uint32_t)text.length);
    Lexeme string = {.kind = TOKEN_STRING, .location = location_of(substitution, hash)};
    lexeme_set_text(&string, text_string(&text), text.length);
    VECTOR_PUSH(preprocessor->arena, substitution->out, string);
}

/* '##' */

/* Makes `*left` the token that the two spell together, or returns false. */
static bool paste(Preprocessor *preprocessor, Lexeme *left, const Lexeme *right, Location location)
{
    Arena *arena = preprocessor->arena;
    Text joined = {.arena = arena};
    lexeme_append(&joined, left);
    lexeme_append(&joined, right);
    const char *text = text_string(&joined);
    expansion_spend(preprocessor, (uint32_t)joined.length);
    uint8_t kind;
    if (scan_token(text, &kind) != text + joined.length) {
        diag_report(preprocessor->diagnostics, location, DIAG_paste_makes_no_token,
                    lexeme_spelling(arena, left), lexeme_spelling(arena, right));
        return false;
    }
    *left = (Lexeme){.kind = kind, .follows_space = left->follows_space, .location = location};
    if (kind == TOKEN_IDENTIFIER)
        left->name = lexer_intern_word(&preprocessor->lexer, location, text, joined.length);
    else
        lexeme_set_text(left, text, joined.length);
    return true;
}

/* Joins the lexeme at `index` of the output to the one before it. */
static void paste_at(Substitution *substitution, uint32_t index, const Lexeme *operation)
{
    Lexemes *out = substitution->out;
    Lexeme *right = &out->items[index];
    if (paste(substitution->preprocessor, right - 1, right, location_of(substitution, operation)))
        memmove(right, right + 1, (--out->count - index) * sizeof *right);
}

/* The body */

static inline void append_from_body(Substitution *substitution, const Lexeme *lexeme)
{
    Lexeme *copy = VECTOR_NEXT(substitution->preprocessor->arena, substitution->out);
    *copy = *lexeme;
    copy->location = location_of(substitution, lexeme);
    substitution->out->count++;
}

/* Appends what the body has at `lexeme`, and returns what follows that. */
static const Lexeme *append_operand(Substitution *substitution, const Lexeme *lexeme,
                                    bool is_pasted)
{
    if (lexeme->kind == TOKEN_HASH) {
        append_stringified(substitution, lexeme);
        return lexeme + 2;
    }
    if (lexeme->kind != LEXEME_PARAMETER)
        append_from_body(substitution, lexeme);
    else if (is_pasted)
        append_run(substitution, written_argument(substitution, lexeme));
    else
        append_run(substitution, expanded_argument(substitution, lexeme));
    return lexeme + 1;
}

static const Lexeme *after_paste_operators(const Lexeme *lexeme, const Lexeme *end)
{
    while (lexeme < end && lexeme->kind == TOKEN_HASH_HASH)
        lexeme++;
    return lexeme;
}

static void report_lone_paste(Substitution *substitution, const Lexeme *operation)
{
    diag_report(substitution->preprocessor->diagnostics, location_of(substitution, operation),
                DIAG_paste_without_operand);
}

/* operand ('##' operand)*, in which an empty argument leaves the other operand as it is. */
static const Lexeme *append_chain(Substitution *substitution, const Lexeme *lexeme,
                                  const Lexeme *end)
{
    uint32_t chain_start = substitution->out->count;
    bool is_pasted = lexeme + 1 < end && lexeme[1].kind == TOKEN_HASH_HASH;
    lexeme = append_operand(substitution, lexeme, is_pasted);
    while (lexeme < end && lexeme->kind == TOKEN_HASH_HASH) {
        const Lexeme *operation = lexeme;
        lexeme = after_paste_operators(lexeme, end);
        if (lexeme == end) {
            report_lone_paste(substitution, operation);
            break;
        }
        uint32_t seam = substitution->out->count;
        lexeme = append_operand(substitution, lexeme, true);
        if (seam > chain_start && substitution->out->count > seam)
            paste_at(substitution, seam, operation);
    }
    return lexeme;
}

static void append_body_with_operators(Substitution *substitution, const Lexeme *body,
                                       const Lexeme *end)
{
    const Lexeme *lexeme = after_paste_operators(body, end);
    if (lexeme != body)
        report_lone_paste(substitution, body);
    while (lexeme < end && !substitution->preprocessor->diagnostics->stopped)
        lexeme = append_chain(substitution, lexeme, end);
}

static void append_plain_body(Substitution *substitution, const Lexeme *lexeme, const Lexeme *end)
{
    for (; lexeme < end; lexeme++) {
        if (lexeme->kind != LEXEME_PARAMETER) {
            append_from_body(substitution, lexeme);
            continue;
        }
        append_run(substitution, expanded_argument(substitution, lexeme));
        if (substitution->preprocessor->diagnostics->stopped)
            return;
    }
}

void substitute(Preprocessor *preprocessor, MacroCall *call, Lexemes *out)
{
    const Macro *macro = call->macro;
    if (macro->origin.token_count == 0)
        return;
    Substitution substitution = {
        preprocessor, call, out,
        source_add_expansion(preprocessor->sources, &macro->origin, call->location)};
    const Lexeme *end = macro->body + macro->origin.token_count;
    if (!SHORT_WAYS || macro->has_operators)
        append_body_with_operators(&substitution, macro->body, end);
    else
        append_plain_body(&substitution, macro->body, end);
}
