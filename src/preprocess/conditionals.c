/* #if, #ifdef, #ifndef, #elif, #else and #endif. */
#include "preprocess/transcript.h"

typedef enum ConditionalKind {
    NOT_CONDITIONAL,
    CONDITIONAL_IF,
    CONDITIONAL_IFDEF,
    CONDITIONAL_IFNDEF,
    CONDITIONAL_ELIF,
    CONDITIONAL_ELSE,
    CONDITIONAL_ENDIF
} ConditionalKind;

static ConditionalKind classify(const Directive *directive)
{
    const Lexeme *name = &directive->name;
    if (lexeme_is_word(name, "if"))
        return CONDITIONAL_IF;
    if (lexeme_is_word(name, "ifdef"))
        return CONDITIONAL_IFDEF;
    if (lexeme_is_word(name, "ifndef"))
        return CONDITIONAL_IFNDEF;
    if (lexeme_is_word(name, "elif"))
        return CONDITIONAL_ELIF;
    if (lexeme_is_word(name, "else"))
        return CONDITIONAL_ELSE;
    return lexeme_is_word(name, "endif") ? CONDITIONAL_ENDIF : NOT_CONDITIONAL;
}

/* A wrong condition counts as true, so that the group's own errors are found too. */
static bool read_condition(Preprocessor *preprocessor, ConditionalKind kind)
{
    Lexeme lexeme;
    if (kind == CONDITIONAL_IFDEF || kind == CONDITIONAL_IFNDEF) {
        if (!macro_read_name(preprocessor, &lexeme))
            return true;
        directive_expect_end(preprocessor);
        if (preprocessor->transcript)
            transcribe_mention(preprocessor, &lexeme);
        return (macro_find(preprocessor, lexeme.name) != NULL) == (kind == CONDITIONAL_IFDEF);
    }
    int32_t value;
    expansion_read(preprocessor, &lexeme);
    if (!expression_evaluate(preprocessor, &lexeme, &value))
        return true;
    directive_check_end(preprocessor, &lexeme);
    return value != 0;
}

static bool open_conditional(Preprocessor *preprocessor, const Directive *directive)
{
    Location location = directive->name.location;
    if (preprocessor->conditionals.count == MAX_CONDITIONAL_DEPTH) {
        diag_report(preprocessor->diagnostics, location, DIAG_conditional_depth_limit,
                    MAX_CONDITIONAL_DEPTH);
        diag_stop(preprocessor->diagnostics);
        return false;
    }
    VECTOR_PUSH(preprocessor->arena, &preprocessor->conditionals,
                (Conditional){.location = location});
    return true;
}

static void note_start(Preprocessor *preprocessor)
{
    diag_report(preprocessor->diagnostics, VECTOR_LAST(&preprocessor->conditionals).location,
                DIAG_conditional_started_here);
}

static void note_branch(Preprocessor *preprocessor, const Directive *directive,
                        ConditionalKind kind, bool is_taken)
{
    if (!preprocessor->transcript)
        return;
    Branching branching = kind <= CONDITIONAL_IFNDEF  ? BRANCHING_OPENS
                          : kind == CONDITIONAL_ENDIF ? BRANCHING_CLOSES
                                                      : BRANCHING_GOES_ON;
    transcribe_branch(preprocessor, (Branch){directive->hash, branching, is_taken});
}

/* Starts a group of the innermost conditional, and returns whether it is taken. */
static bool start_group(Preprocessor *preprocessor, const Directive *directive,
                        ConditionalKind kind)
{
    Conditional *conditional = &VECTOR_LAST(&preprocessor->conditionals);
    if (conditional->has_else) {
        diag_report(preprocessor->diagnostics, directive->name.location,
                    DIAG_conditional_after_else, preprocessor->directive);
        note_start(preprocessor);
    }
    if (kind == CONDITIONAL_ELSE) {
        conditional->has_else = true;
        directive_expect_end(preprocessor);
    }
    bool is_taken = !conditional->is_settled &&
                    (kind == CONDITIONAL_ELSE || read_condition(preprocessor, kind));
    conditional->is_settled |= is_taken;
    note_branch(preprocessor, directive, kind, is_taken);
    return is_taken;
}

static void close_conditional(Preprocessor *preprocessor, const Directive *directive)
{
    note_branch(preprocessor, directive, CONDITIONAL_ENDIF, false);
    directive_expect_end(preprocessor);
    preprocessor->conditionals.count--;
}

/* As in glslang, a conditional may end in another file than it starts in. */
static bool find_next_directive(Preprocessor *preprocessor, Directive *directive)
{
    directive_finish(preprocessor);
    do {
        Location hash = lexer_skip_to_directive(&preprocessor->lexer);
        if (hash != NO_LOCATION) {
            *directive = directive_begin(preprocessor, hash);
            return true;
        }
    } while (include_leave(preprocessor));
    return false;
}

/* Skips until the innermost conditional takes a group or ends. Those within it take none. */
static void skip_groups(Preprocessor *preprocessor)
{
    uint32_t depth = preprocessor->conditionals.count;
    Directive directive;
    while (preprocessor->conditionals.count >= depth &&
           find_next_directive(preprocessor, &directive)) {
        ConditionalKind kind = classify(&directive);
        if (kind == CONDITIONAL_ENDIF) {
            close_conditional(preprocessor, &directive);
        } else if (kind == CONDITIONAL_ELIF || kind == CONDITIONAL_ELSE) {
            if (start_group(preprocessor, &directive, kind))
                return;
        } else if (kind != NOT_CONDITIONAL) {
            if (!open_conditional(preprocessor, &directive))
                return;
            VECTOR_LAST(&preprocessor->conditionals).is_settled = true;
            note_branch(preprocessor, &directive, kind, false);
        }
    }
}

bool conditional_run(Preprocessor *preprocessor, const Directive *directive)
{
    ConditionalKind kind = classify(directive);
    if (kind == NOT_CONDITIONAL)
        return false;
    bool opens = kind <= CONDITIONAL_IFNDEF;
    if (opens && !open_conditional(preprocessor, directive))
        return true;
    if (preprocessor->conditionals.count == 0)
        diag_report(preprocessor->diagnostics, directive->name.location,
                    DIAG_conditional_without_if, preprocessor->directive);
    else if (kind == CONDITIONAL_ENDIF)
        close_conditional(preprocessor, directive);
    else if (!start_group(preprocessor, directive, kind))
        skip_groups(preprocessor);
    return true;
}

void conditional_check_closed(Preprocessor *preprocessor, Location end)
{
    if (preprocessor->conditionals.count == 0)
        return;
    diag_report(preprocessor->diagnostics, end, DIAG_conditional_unterminated);
    note_start(preprocessor);
    preprocessor->conditionals.count = 0;
}
