/* Finds macros, gathers their arguments and rescans their expansions, as C++ does.
 *
 * Expansions are a stack of contexts over the lexer. A macro is active while its context is on the
 * stack, and a name that is read while its macro is active is painted, never to expand. Only the
 * expansion of an argument recurses. */
#include "preprocess/transcript.h"

/* Buffers and contexts */

static Lexemes take_buffer(Expander *expander)
{
    return expander->spare_buffers.count ? VECTOR_POP(&expander->spare_buffers) : (Lexemes){0};
}

static void recycle_buffer(Preprocessor *preprocessor, Lexemes buffer)
{
    buffer.count = 0;
    if (buffer.capacity)
        VECTOR_PUSH(preprocessor->arena, &preprocessor->expander.spare_buffers, buffer);
}

static void stop_at_depth(Preprocessor *preprocessor, const char *what, unsigned limit)
{
    diag_report(preprocessor->diagnostics, preprocessor->expander.outermost_use,
                DIAG_macro_depth_limit, what, limit);
    diag_stop(preprocessor->diagnostics);
}

/* `macro` is NULL for an argument. */
static Context *push_context(Preprocessor *preprocessor, Macro *macro, const Lexeme *first,
                             uint32_t count)
{
    Expander *expander = &preprocessor->expander;
    if (expander->contexts.count == MAX_MACRO_DEPTH)
        stop_at_depth(preprocessor, "macro expansions", MAX_MACRO_DEPTH);
    if (macro)
        macro->is_active = true;
    VECTOR_PUSH(preprocessor->arena, &expander->contexts,
                (Context){.next = first, .end = first + count, .macro = macro});
    return &VECTOR_LAST(&expander->contexts);
}

static void pop_context(Preprocessor *preprocessor)
{
    const Context *context = &VECTOR_POP(&preprocessor->expander.contexts);
    if (context->macro)
        context->macro->is_active = false;
    recycle_buffer(preprocessor, context->buffer);
}

void expansion_unwind(Preprocessor *preprocessor, uint32_t count)
{
    while (preprocessor->expander.contexts.count > count)
        pop_context(preprocessor);
}

bool expansion_spend(Preprocessor *preprocessor, uint32_t tokens)
{
    Expander *expander = &preprocessor->expander;
    Diagnostics *diagnostics = preprocessor->diagnostics;
    expander->tokens_of_unit += tokens;
    if (expander->tokens_of_unit - expander->tokens_before_use > MAX_TOKENS_OF_USE)
        diag_report(diagnostics, expander->outermost_use, DIAG_macro_expansion_limit, "this macro",
                    MAX_TOKENS_OF_USE);
    else if (expander->tokens_of_unit > MAX_TOKENS_OF_UNIT)
        diag_report(diagnostics, expander->outermost_use, DIAG_macro_expansion_limit,
                    "the shader's macros", MAX_TOKENS_OF_UNIT);
    else
        return !diagnostics->stopped;
    diag_stop(diagnostics);
    return false;
}

static void begin_use(Expander *expander, Location use)
{
    expander->outermost_use = use;
    expander->tokens_before_use = expander->tokens_of_unit;
}

bool expansion_count_use(Preprocessor *preprocessor, const Macro *macro, Location use)
{
    begin_use(&preprocessor->expander, use);
    return expansion_spend(preprocessor, macro->origin.token_count + 1);
}

/* Reading */

Context *expansion_current_context(Preprocessor *preprocessor)
{
    Expander *expander = &preprocessor->expander;
    for (; expander->contexts.count; pop_context(preprocessor)) {
        Context *context = &VECTOR_LAST(&expander->contexts);
        if (context->next != context->end || !context->macro)
            return context;
    }
    return NULL;
}

void expansion_read_raw(Preprocessor *preprocessor, Lexeme *lexeme)
{
    Context *context = expansion_current_context(preprocessor);
    if (!context) {
        lexer_next(&preprocessor->lexer, lexeme);
    } else if (context->next == context->end) {
        *lexeme = (Lexeme){.kind = TOKEN_END, .location = context->end[-1].location};
    } else {
        *lexeme = *context->next;
        lexeme->location = context_advance(context);
    }
}

static bool is_before_parenthesis(Preprocessor *preprocessor)
{
    const Context *context = expansion_current_context(preprocessor);
    if (!context)
        return lexer_peek(&preprocessor->lexer) == '(';
    return context->next != context->end && context->next->kind == TOKEN_LEFT_PAREN;
}

/* The macro that the lexeme names, if it may expand. */
static Macro *find_or_paint(Preprocessor *preprocessor, Lexeme *lexeme)
{
    if (lexeme->kind != TOKEN_IDENTIFIER || lexeme->is_painted)
        return NULL;
    Macro *macro = macro_find(preprocessor, lexeme->name);
    if (!macro || !macro->is_active)
        return macro;
    lexeme->is_painted = true;
    return NULL;
}

/* Arguments */

static void report_in_call(Preprocessor *preprocessor, const MacroCall *call, Location location,
                           DiagnosticId id)
{
    diag_report(preprocessor->diagnostics, location, (int)id, call->macro->origin.name->text);
    diag_report(preprocessor->diagnostics, call->location, DIAG_macro_called_here);
}

/* Returns false if the input ends. C++ leaves a directive here undefined; it is passed over. */
static bool read_in_call(Preprocessor *preprocessor, const MacroCall *call, Lexeme *lexeme)
{
    for (;;) {
        expansion_read_raw(preprocessor, lexeme);
        if (lexeme->kind != LEXEME_DIRECTIVE)
            break;
        report_in_call(preprocessor, call, lexeme->location, DIAG_directive_in_macro_call);
        lexer_next_line(&preprocessor->lexer);
    }
    if (lexeme->kind == TOKEN_END) {
        report_in_call(preprocessor, call, lexeme->location, DIAG_macro_call_unterminated);
        if (preprocessor->transcript)
            transcribe_endless_call(preprocessor);
    } else if (preprocessor->expander.contexts.count) {
        find_or_paint(preprocessor, lexeme);
    }
    return lexeme->kind != TOKEN_END;
}

/* Reads one argument. Returns the ',' or ')' after it, which is valid until the next is read, or
 * NULL after an error. */
static const Lexeme *read_argument(Preprocessor *preprocessor, MacroCall *call)
{
    Lexemes *written = &call->written;
    uint32_t first = written->count;
    for (uint32_t depth = 0;; written->count++) {
        Lexeme *lexeme = VECTOR_NEXT(preprocessor->arena, written);
        if (!read_in_call(preprocessor, call, lexeme))
            return NULL;
        if (depth == 0 && (lexeme->kind == TOKEN_COMMA || lexeme->kind == TOKEN_RIGHT_PAREN)) {
            Argument argument = {.written = {first, written->count - first}};
            VECTOR_PUSH(preprocessor->arena, &preprocessor->expander.arguments, argument);
            return expansion_spend(preprocessor, argument.written.count + 1) ? lexeme : NULL;
        }
        depth += lexeme->kind == TOKEN_LEFT_PAREN;
        depth -= lexeme->kind == TOKEN_RIGHT_PAREN;
    }
}

/* After a wrong count, the arguments that are missing are empty. As in glslang and C++98, `f()`
 * gives no argument rather than an empty one. */
static void check_argument_count(Preprocessor *preprocessor, const MacroCall *call, Location end)
{
    Expander *expander = &preprocessor->expander;
    const Macro *macro = call->macro;
    uint32_t given = expander->arguments.count - call->first_argument;
    if (given == 1 && call->written.count == 0)
        given = 0;
    if (given == macro->parameter_count)
        return;
    const char *name = macro->origin.name->text;
    diag_report(preprocessor->diagnostics, call->location, DIAG_macro_argument_count, name,
                macro->parameter_count, macro->parameter_count == 1 ? "argument" : "arguments",
                given);
    diag_underline(preprocessor->diagnostics, (Range){call->location, end});
    diag_report(preprocessor->diagnostics, macro->location, DIAG_macro_defined_here, name);
    while (expander->arguments.count - call->first_argument < macro->parameter_count)
        VECTOR_PUSH(preprocessor->arena, &expander->arguments, (Argument){0});
}

/* '(' argument (',' argument)* ')' */
static bool read_arguments(Preprocessor *preprocessor, MacroCall *call)
{
    Expander *expander = &preprocessor->expander;
    Lexeme opener;
    expansion_read_raw(preprocessor, &opener);
    const Lexeme *closer = NULL;
    do {
        closer = read_argument(preprocessor, call);
        if (!closer)
            return false;
    } while (closer->kind == TOKEN_COMMA);
    if (expander->contexts.count == 0)
        source_add_call(preprocessor->sources, (Range){expander->outermost_use, closer->location});
    check_argument_count(preprocessor, call, closer->location);
    if (preprocessor->transcript)
        transcribe_arguments(preprocessor, call, closer->location);
    return true;
}

void expansion_expand_argument(Preprocessor *preprocessor, const Lexeme *first, uint32_t count,
                               Lexemes *out)
{
    Expander *expander = &preprocessor->expander;
    uint32_t context_count = expander->contexts.count;
    if (++expander->call_depth > MAX_MACRO_CALL_DEPTH)
        stop_at_depth(preprocessor, "macro calls", MAX_MACRO_CALL_DEPTH);
    push_context(preprocessor, NULL, first, count);
    Lexeme lexeme;
    for (expansion_read(preprocessor, &lexeme); lexeme.kind != TOKEN_END;
         expansion_read(preprocessor, &lexeme))
        VECTOR_PUSH(preprocessor->arena, out, lexeme);
    expansion_unwind(preprocessor, context_count);
    expander->call_depth--;
}

/* Expanding */

static void push_substitution(Preprocessor *preprocessor, Macro *macro, Location use)
{
    Expander *expander = &preprocessor->expander;
    MacroCall call = {.macro = macro, .location = use, .first_argument = expander->arguments.count};
    call.written = take_buffer(expander);
    call.expanded = take_buffer(expander);
    Lexemes result = take_buffer(expander);
    if (macro->kind != MACRO_FUNCTION || read_arguments(preprocessor, &call))
        substitute(preprocessor, &call, &result);
    else if (preprocessor->options->cut)
        cut_substitute(preprocessor, &call, &result);
    expander->arguments.count = call.first_argument;
    recycle_buffer(preprocessor, call.expanded);
    recycle_buffer(preprocessor, call.written);
    if (result.count == 0)
        recycle_buffer(preprocessor, result);
    else
        push_context(preprocessor, macro, result.items, result.count)->buffer = result;
}

/* A body that needs no change is read in place. */
static void push_body(Preprocessor *preprocessor, Macro *macro, Location use)
{
    if (macro->origin.token_count == 0)
        return;
    Location start = source_add_expansion(preprocessor->sources, &macro->origin, use);
    push_context(preprocessor, macro, macro->body, macro->origin.token_count)->next_location =
        start;
}

/* Returns false if `*lexeme` is what the reader gets. */
static bool start_expansion(Preprocessor *preprocessor, Macro *macro, Lexeme *lexeme)
{
    Expander *expander = &preprocessor->expander;
    if (macro->kind != MACRO_OBJECT && macro->kind != MACRO_FUNCTION) {
        if (preprocessor->transcript)
            transcribe_call(preprocessor, macro, lexeme);
        predefined_expand(preprocessor, macro, lexeme);
        return false;
    }
    if (expander->contexts.count == 0)
        begin_use(expander, lexeme->location);
    if (macro->kind == MACRO_FUNCTION && !is_before_parenthesis(preprocessor))
        return false;
    if (preprocessor->transcript && !transcribe_call(preprocessor, macro, lexeme))
        return false;
    if (!expansion_spend(preprocessor, macro->origin.token_count + 1)) {
        lexeme->kind = TOKEN_END;
        return false;
    }
    if (macro->kind == MACRO_FUNCTION || macro->has_operators)
        push_substitution(preprocessor, macro, lexeme->location);
    else
        push_body(preprocessor, macro, lexeme->location);
    return true;
}

void expansion_expand(Preprocessor *preprocessor, Lexeme *lexeme)
{
    for (Macro *macro; (macro = find_or_paint(preprocessor, lexeme)) &&
                       start_expansion(preprocessor, macro, lexeme);)
        expansion_read_raw(preprocessor, lexeme);
}

void expansion_read(Preprocessor *preprocessor, Lexeme *lexeme)
{
    expansion_read_raw(preprocessor, lexeme);
    expansion_expand(preprocessor, lexeme);
    if (preprocessor->transcript)
        transcribe_aside(preprocessor, lexeme);
}
