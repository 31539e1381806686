/* Recognises, at a syntax error, the syntax of C, C++ and HLSL. */
#include "diag/fix.h"
#include "parse/parser.h"
#include "source/skim.h"

static void advise(Parser *parser, const char *advice)
{
    diag_report(parser->diagnostics, NO_LOCATION, DIAG_habit, advice);
}

static Skim skim_at(Parser *parser, Location location)
{
    location = source_file_location(parser->sources, location);
    return skim_from(source_file_at(parser->sources, location), location);
}

static Skim after(Skim skim)
{
    skim_next(&skim);
    return skim;
}

static void explain_reserved_word(Parser *parser, Identifier word)
{
    Skim next = after(skim_at(parser, word.location));
    if (name_is(word.name, "unsigned")) {
        advise(parser, "the unsigned integer type is 'uint'");
        if (skim_is(&next, "int") && word.location < next.location)
            diag_fix(parser->diagnostics, word.location, next.location + next.length, "uint");
    } else if (name_is(word.name, "static") || name_is(word.name, "inline")) {
        /* A static local keeps its value between calls, which no local of GLSL does. */
        bool is_idle = parser->brace_depth == 0 || skim_is(&next, "const");
        advise(parser, is_idle ? "leave it out, as GLSL does without"
                               : "a variable that keeps its value between calls must be global");
        if (is_idle && next.previous_end + 1 == next.location)
            diag_fix(parser->diagnostics, word.location, next.location, "");
        else if (is_idle)
            diag_fix_word(parser->diagnostics, word.location, word.name->text, "");
    } else {
        sema_explain_foreign_word(parser->sema, word);
    }
}

void report_reserved_word(Parser *parser)
{
    Identifier word = {parser->token.name, parser->token.location};
    diag_report(parser->diagnostics, word.location, DIAG_reserved_word, word.name->text);
    explain_reserved_word(parser, word);
    parser->last_error = word.location;
}

void skip_idle_words(Parser *parser)
{
    while (at_role(parser, ROLE_RESERVED) &&
           (name_is(parser->token.name, "static") || name_is(parser->token.name, "inline")) &&
           peek(parser)->kind == TOKEN_IDENTIFIER) {
        report_reserved_word(parser);
        advance(parser);
    }
}

static const char *explain_colon(const Skim *previous, const Skim *next)
{
    if (skim_is(next, ":"))
        return "GLSL has no namespaces, and no '::'";
    if (skim_is(next, "register"))
        return "in place of a register, write 'layout(set = 0, binding = 0)' before the "
               "declaration";
    if (skim_is(next, "packoffset"))
        return "in place of 'packoffset', write 'layout(offset = 0)' before the member";
    if (strncmp(next->text, "SV_", strlen("SV_")) == 0 &&
        strncmp(next->text, "SV_T", strlen("SV_T")) != 0)
        return "GLSL has no semantics; system values are built-in variables, such as gl_Position";
    if (*next->text >= 'A' && *next->text <= 'Z' && !skim_is(previous, "default"))
        return "GLSL has no semantics; declare a global such as 'layout(location = 0) in vec3 v;'";
    return NULL;
}

static const char *explain_attribute(const Skim *name)
{
    if (skim_is(name, "numthreads"))
        return "in place of 'numthreads', write 'layout(local_size_x = 8, local_size_y = 8) in;'";
    if (skim_is(name, "earlydepthstencil"))
        return "in place of 'earlydepthstencil', write 'layout(early_fragment_tests) in;'";
    if (skim_is(name, "unroll") || skim_is(name, "loop") || skim_is(name, "branch") ||
        skim_is(name, "flatten"))
        return "an attribute has two brackets, as in '[[unroll]]', and needs "
               "GL_EXT_control_flow_attributes";
    return NULL;
}

/* The '(' of a statement that starts as `type name(`, or NO_LOCATION. */
static Location opener_of_prototype(Parser *parser)
{
    Skim type = skim_at(parser, parser->statement), name = after(type), opener = after(name);
    bool is_prototype = skim_is_word(&type) && !skim_is(&type, "return") && skim_is_word(&name) &&
                        skim_is(&opener, "(");
    return is_prototype ? opener.location : NO_LOCATION;
}

static const char *explain_brace(Parser *parser, const Skim *previous)
{
    if (skim_is(previous, "=") || skim_is(previous, "return") || skim_is(previous, "("))
        return "a list in braces can only initialize a variable; use a constructor";
    if (parser->brace_depth > 0 && skim_is(previous, ")") && opener_of_prototype(parser))
        return "a function cannot be defined between braces; a '}' may be missing before it";
    return NULL;
}

static const char *explain_bracket(const Skim *previous, const Skim *next)
{
    Skim second = after(*next);
    if (skim_is(previous, "=") && (skim_is(&second, ",") || skim_is(&second, ".")))
        return "an array is written as float[](1.0, 2.0), or in braces";
    return explain_attribute(next);
}

static const char *explain_star(Parser *parser, const Skim *previous, const Skim *next)
{
    bool touches_previous = previous->location + previous->length == parser->token.location;
    if (at(parser, TOKEN_STAR) && touches_previous && skim_is(previous, "*"))
        return "GLSL has no '**'; use pow(x, y)";
    /* Beside a blank it is more likely an operator that lacks an operand. */
    if ((skim_is_word(previous) && touches_previous) ||
        (skim_is_word(next) && next->location == next->previous_end))
        return "GLSL has no pointers or references; a function writes to an 'out' or 'inout' "
               "parameter";
    return NULL;
}

static const char *explain_punctuator(Parser *parser, const Skim *previous, const Skim *next)
{
    switch (parser->token.kind) {
    case TOKEN_COLON: return explain_colon(previous, next);
    case TOKEN_LEFT_BRACKET: return explain_bracket(previous, next);
    case TOKEN_LEFT_BRACE: return explain_brace(parser, previous);
    case TOKEN_AMPERSAND:
    case TOKEN_STAR: return explain_star(parser, previous, next);
    case TOKEN_LEFT_PAREN:
        /* Only among members is a prototype's '(' unexpected. */
        return parser->brace_depth > 0 && opener_of_prototype(parser) == parser->token.location
                   ? "a struct or block has no methods; write a function that takes it"
                   : NULL;
    case TOKEN_ASSIGN:
        return parser->brace_depth == 0 && parser->paren_depth == 1 && opener_of_prototype(parser)
                   ? "a parameter has no default; add an overload without it"
                   : NULL;
    default: return NULL;
    }
}

static const char *explain_word(Parser *parser)
{
    const Name *word = parser->token.name;
    Skim first = skim_at(parser, parser->statement);
    if (name_is(word, "and") || name_is(word, "or"))
        return "the logical operators are '&&' and '||'";
    if (name_is(word, "else") && parser->token.location == parser->statement)
        return "this 'else' follows no 'if'; a branch of several statements needs braces";
    return skim_is(&first, "elif") ? "in place of 'elif', write 'else if'" : NULL;
}

bool explain_habit(Parser *parser)
{
    Location location = parser->token.location;
    if (at_role(parser, ROLE_IDENTIFIER) && location == parser->statement)
        return sema_explain_foreign_word(parser->sema, (Identifier){parser->token.name, location});
    if (location >= FIRST_EXPANSION_LOCATION || at(parser, TOKEN_END))
        return false;
    Skim next = after(skim_at(parser, location));
    Skim previous = skim_at(parser, parser->previous ? parser->previous : location);
    if (at(parser, TOKEN_GREATER) && skim_is(&previous, "-") && parser->previous + 1 == location) {
        advise(parser, "GLSL has no '->'; a member is selected with '.'");
        diag_fix_word(parser->diagnostics, parser->previous, "->", ".");
        return true;
    }
    const char *advice = at(parser, TOKEN_IDENTIFIER)
                             ? explain_word(parser)
                             : explain_punctuator(parser, &previous, &next);
    if (advice)
        advise(parser, advice);
    return advice != NULL;
}
