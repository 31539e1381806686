/* Input that ends at an editor's cursor. A macro call that is open there is closed, so that the
 * parser meets the cursor where the macro's body puts it. */
#include "preprocess/state.h"

bool cut_is_in_file(const Preprocessor *preprocessor)
{
    uint32_t index = preprocessor->options->cut->file;
    return index < source_file_count(preprocessor->sources) &&
           source_file(preprocessor->sources, index) == preprocessor->lexer.file;
}

static bool holds_cursor(const Lexemes *lexemes)
{
    for (uint32_t i = 0; i < lexemes->count; i++) {
        if (lexemes->items[i].kind == TOKEN_CURSOR)
            return true;
    }
    return false;
}

/* Makes an argument of what has been read since the last ','. Those after it are empty. */
static Slice close_call(Preprocessor *preprocessor, const MacroCall *call)
{
    Expander *expander = &preprocessor->expander;
    Slice open = {0};
    if (expander->arguments.count > call->first_argument) {
        Slice last = VECTOR_LAST(&expander->arguments).written;
        open.first = last.first + last.count;
    }
    open.count = call->written.count - open.first;
    VECTOR_PUSH(preprocessor->arena, &expander->arguments, (Argument){.written = open});
    while (expander->arguments.count - call->first_argument < call->macro->parameter_count)
        VECTOR_PUSH(preprocessor->arena, &expander->arguments, (Argument){0});
    return open;
}

void cut_substitute(Preprocessor *preprocessor, MacroCall *call, Lexemes *out)
{
    InputCut *cut = preprocessor->options->cut;
    const Lexer *lexer = &preprocessor->lexer;
    if (preprocessor->diagnostics->stopped || !cut_is_in_file(preprocessor) ||
        lexer->cursor != lexer->end)
        return;
    if (!holds_cursor(&call->written)) {
        Lexeme cursor = {.kind = TOKEN_CURSOR, .location = lexer_location(lexer, lexer->end)};
        VECTOR_PUSH(preprocessor->arena, &call->written, cursor);
    }
    Location place = source_file_location(preprocessor->sources, call->location);
    if (place > cut->call)
        *cut = (InputCut){cut->file, call->macro, place,
                          preprocessor->expander.arguments.count - call->first_argument};
    Slice open = close_call(preprocessor, call);
    substitute(preprocessor, call, out);
    if (holds_cursor(out))
        return;
    /* The body has no use for the argument, which is then read as it stands. */
    out->count = 0;
    for (uint32_t i = 0; i < open.count; i++)
        VECTOR_PUSH(preprocessor->arena, out, call->written.items[open.first + i]);
}
