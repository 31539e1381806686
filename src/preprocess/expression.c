/* The expressions of #if and #line: C++'s, on a host whose integers have 32 bits and wrap. */
#include "preprocess/literals.h"
#include "preprocess/transcript.h"

typedef struct Value {
    uint32_t bits;
    bool is_unsigned;
} Value;

typedef struct Evaluator {
    Preprocessor *preprocessor;
    Lexeme *lexeme; /* the next one */
    uint32_t depth;
    bool is_short_circuited;
    bool failed; /* the rest of the expression is not read */
} Evaluator;

static Value evaluate_binary(Evaluator *evaluator, int least_precedence);

static int64_t widened(Value value)
{
    bool is_negative = !value.is_unsigned && value.bits > INT32_MAX;
    return (int64_t)value.bits - (is_negative ? INT64_C(1) << 32 : 0);
}

static Value truth(bool holds)
{
    return (Value){holds, false};
}

static void advance(Evaluator *evaluator)
{
    expansion_read(evaluator->preprocessor, evaluator->lexeme);
}

static bool expect(Evaluator *evaluator, TokenKind kind, const char *wanted)
{
    Preprocessor *preprocessor = evaluator->preprocessor;
    const Lexeme *lexeme = evaluator->lexeme;
    if (evaluator->failed || lexeme->kind == kind)
        return !evaluator->failed;
    evaluator->failed = true;
    /* A broken macro call takes the rest of the line with it. */
    if (preprocessor->diagnostics->error_count > preprocessor->errors_before_directive)
        return false;
    Text found = {.arena = preprocessor->arena};
    if (lexeme->kind == TOKEN_END)
        text_append(&found, "the end of the line");
    else
        text_format(&found, "'%s'", lexeme_spelling(preprocessor->arena, lexeme));
    report_unexpected(preprocessor, lexeme, DIAG_directive_expression_expected, wanted,
                      preprocessor->directive, text_string(&found));
    return false;
}

/* 'defined' name | 'defined' '(' name ')' */
static Value evaluate_defined(Evaluator *evaluator)
{
    Preprocessor *preprocessor = evaluator->preprocessor;
    Lexeme *lexeme = evaluator->lexeme;
    if (preprocessor->expander.contexts.count)
        diag_report(preprocessor->diagnostics, lexeme->location, DIAG_defined_from_macro);
    expansion_read_raw(preprocessor, lexeme);
    bool has_parentheses = lexeme->kind == TOKEN_LEFT_PAREN;
    if (has_parentheses)
        expansion_read_raw(preprocessor, lexeme);
    if (!expect(evaluator, TOKEN_IDENTIFIER, "the name of a macro"))
        return truth(false);
    if (preprocessor->transcript)
        transcribe_mention(preprocessor, lexeme);
    bool is_defined = macro_find(preprocessor, lexeme->name) != NULL;
    if (has_parentheses) {
        expansion_read_raw(preprocessor, lexeme);
        expect(evaluator, TOKEN_RIGHT_PAREN, "')'");
    }
    return truth(is_defined);
}

/* A name that is left after expansion. */
static Value evaluate_name(Evaluator *evaluator)
{
    Preprocessor *preprocessor = evaluator->preprocessor;
    const Lexeme *name = evaluator->lexeme;
    if (name_is(name->name, "defined"))
        return evaluate_defined(evaluator);
    if (preprocessor->transcript)
        transcribe_mention(preprocessor, name);
    if (dialect_is_es(&preprocessor->dialect) && !evaluator->is_short_circuited)
        diag_report(preprocessor->diagnostics, name->location,
                    DIAG_directive_expression_undefined_name, name->name->text);
    return truth(false);
}

static Value evaluate_number(Evaluator *evaluator)
{
    Preprocessor *preprocessor = evaluator->preprocessor;
    const Lexeme *lexeme = evaluator->lexeme;
    Token number;
    if (!number_evaluate(preprocessor->diagnostics, lexeme, &number)) {
        evaluator->failed = true;
    } else if (number.scalar != SCALAR_INT && number.scalar != SCALAR_UINT) {
        diag_report(preprocessor->diagnostics, lexeme->location,
                    DIAG_directive_expression_not_integer, preprocessor->directive,
                    lexeme_spelling(preprocessor->arena, lexeme));
        evaluator->failed = true;
    }
    uint32_t bits = (uint32_t)number.value.u;
    return (Value){bits, number.scalar == SCALAR_UINT || bits > INT32_MAX};
}

/* primary: number | name | '(' expression ')' */
static Value evaluate_primary(Evaluator *evaluator)
{
    Value value = {0};
    if (evaluator->lexeme->kind == TOKEN_NUMBER) {
        value = evaluate_number(evaluator);
    } else if (evaluator->lexeme->kind == TOKEN_IDENTIFIER) {
        value = evaluate_name(evaluator);
    } else if (expect(evaluator, TOKEN_LEFT_PAREN, "a value")) {
        advance(evaluator);
        value = evaluate_binary(evaluator, 1);
        expect(evaluator, TOKEN_RIGHT_PAREN, "')'");
    }
    if (!evaluator->failed)
        advance(evaluator);
    return value;
}

static Value apply_unary(uint8_t operation, Value value)
{
    switch (operation) {
    case TOKEN_MINUS: return (Value){0U - value.bits, value.is_unsigned};
    case TOKEN_TILDE: return (Value){~value.bits, value.is_unsigned};
    case TOKEN_BANG: return truth(!value.bits);
    default: return value;
    }
}

/* unary: primary | ('+' | '-' | '~' | '!') unary */
static Value evaluate_unary(Evaluator *evaluator)
{
    Diagnostics *diagnostics = evaluator->preprocessor->diagnostics;
    uint8_t kind = evaluator->lexeme->kind;
    Value value = {0};
    if (++evaluator->depth > MAX_DIRECTIVE_EXPRESSION_DEPTH) {
        diag_report(diagnostics, evaluator->lexeme->location, DIAG_directive_expression_depth_limit,
                    MAX_DIRECTIVE_EXPRESSION_DEPTH);
        evaluator->failed = true;
    } else if (kind == TOKEN_PLUS || kind == TOKEN_MINUS || kind == TOKEN_TILDE ||
               kind == TOKEN_BANG) {
        advance(evaluator);
        value = apply_unary(kind, evaluate_unary(evaluator));
    } else {
        value = evaluate_primary(evaluator);
    }
    evaluator->depth--;
    return value;
}

/* 0 for what is no binary operator. */
static int precedence_of(uint8_t kind)
{
    static const uint8_t precedences[TOKEN_KIND_COUNT] = {
        [TOKEN_OR_OR] = 1,       [TOKEN_AND_AND] = 2,       [TOKEN_BAR] = 3,
        [TOKEN_CARET] = 4,       [TOKEN_AMPERSAND] = 5,     [TOKEN_EQUAL_EQUAL] = 6,
        [TOKEN_BANG_EQUAL] = 6,  [TOKEN_LESS] = 7,          [TOKEN_GREATER] = 7,
        [TOKEN_LESS_EQUAL] = 7,  [TOKEN_GREATER_EQUAL] = 7, [TOKEN_SHIFT_LEFT] = 8,
        [TOKEN_SHIFT_RIGHT] = 8, [TOKEN_PLUS] = 9,          [TOKEN_MINUS] = 9,
        [TOKEN_STAR] = 10,       [TOKEN_SLASH] = 10,        [TOKEN_PERCENT] = 10,
    };
    return kind < TOKEN_KIND_COUNT ? precedences[kind] : 0;
}

/* A count out of range shifts every bit out. */
static Value apply_shift(uint8_t operation, Value value, uint32_t count)
{
    uint32_t fill = operation == TOKEN_SHIFT_RIGHT && widened(value) < 0 ? UINT32_MAX : 0;
    if (count >= 32)
        value.bits = fill;
    else if (operation == TOKEN_SHIFT_LEFT)
        value.bits <<= count;
    else
        value.bits = ((value.bits ^ fill) >> count) ^ fill;
    return value;
}

static Value apply_binary(uint8_t operation, Value left, Value right)
{
    if (operation == TOKEN_SHIFT_LEFT || operation == TOKEN_SHIFT_RIGHT)
        return apply_shift(operation, left, right.bits);
    bool is_unsigned = left.is_unsigned || right.is_unsigned;
    int64_t a = widened((Value){left.bits, is_unsigned});
    int64_t b = widened((Value){right.bits, is_unsigned});
    switch (operation) {
    case TOKEN_OR_OR: return truth(a || b);
    case TOKEN_AND_AND: return truth(a && b);
    case TOKEN_EQUAL_EQUAL: return truth(a == b);
    case TOKEN_BANG_EQUAL: return truth(a != b);
    case TOKEN_LESS: return truth(a < b);
    case TOKEN_GREATER: return truth(a > b);
    case TOKEN_LESS_EQUAL: return truth(a <= b);
    case TOKEN_GREATER_EQUAL: return truth(a >= b);
    case TOKEN_BAR: return (Value){left.bits | right.bits, is_unsigned};
    case TOKEN_CARET: return (Value){left.bits ^ right.bits, is_unsigned};
    case TOKEN_AMPERSAND: return (Value){left.bits & right.bits, is_unsigned};
    case TOKEN_PLUS: return (Value){left.bits + right.bits, is_unsigned};
    case TOKEN_MINUS: return (Value){left.bits - right.bits, is_unsigned};
    case TOKEN_STAR: return (Value){left.bits * right.bits, is_unsigned};
    case TOKEN_SLASH: return (Value){b ? (uint32_t)(a / b) : 0, is_unsigned};
    default: return (Value){b ? (uint32_t)(a % b) : 0, is_unsigned};
    }
}

static Value evaluate_right_operand(Evaluator *evaluator, const Lexeme *operation, Value left)
{
    uint8_t kind = operation->kind;
    bool was_short_circuited = evaluator->is_short_circuited;
    if (kind == (left.bits ? TOKEN_OR_OR : TOKEN_AND_AND))
        evaluator->is_short_circuited = true;
    Value right = evaluate_binary(evaluator, precedence_of(kind) + 1);
    evaluator->is_short_circuited = was_short_circuited;

    bool divides = kind == TOKEN_SLASH || kind == TOKEN_PERCENT;
    if (divides && right.bits == 0 && !was_short_circuited && !evaluator->failed)
        diag_report(evaluator->preprocessor->diagnostics, operation->location,
                    DIAG_directive_expression_division_by_zero, evaluator->preprocessor->directive);
    return right;
}

/* expression: unary (operator unary)* */
static Value evaluate_binary(Evaluator *evaluator, int least_precedence)
{
    Value left = evaluate_unary(evaluator);
    while (!evaluator->failed && precedence_of(evaluator->lexeme->kind) >= least_precedence) {
        Lexeme operation = *evaluator->lexeme;
        advance(evaluator);
        evaluator->depth++;
        Value right = evaluate_right_operand(evaluator, &operation, left);
        evaluator->depth--;
        left = apply_binary(operation.kind, left, right);
    }
    return left;
}

bool expression_evaluate(Preprocessor *preprocessor, Lexeme *lexeme, int32_t *value)
{
    Evaluator evaluator = {.preprocessor = preprocessor, .lexeme = lexeme};
    *value = (int32_t)widened((Value){evaluate_binary(&evaluator, 1).bits, false});
    return !evaluator.failed;
}
