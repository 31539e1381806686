/* Reports a syntax error: once, at the place of the mistake, and with its likely cause. */
#include "base/text.h"
#include "diag/extent.h"
#include "diag/fix.h"
#include "parse/braces.h"
#include "parse/parser.h"
#include "source/skim.h"

static const char *quoted(Parser *parser, const char *spelling)
{
    Text text = {.arena = parser->arena};
    text_format(&text, "'%s'", spelling);
    return text_string(&text);
}

static const char *describe_kind(Parser *parser, TokenKind kind)
{
    const char *spelling = token_kind_spelling(kind);
    return kind > TOKEN_PRAGMA ? quoted(parser, spelling) : spelling;
}

static const char *describe_token(Parser *parser)
{
    return at(parser, TOKEN_IDENTIFIER) ? quoted(parser, parser->token.name->text)
                                        : describe_kind(parser, (TokenKind)parser->token.kind);
}

/* Lines */

bool are_on_one_line(Parser *parser, Location one, Location other)
{
    if (one == NO_LOCATION || other == NO_LOCATION)
        return false;
    SourcePlace a = source_resolve(parser->sources, one);
    SourcePlace b = source_resolve(parser->sources, other);
    return a.file == b.file && a.file_line == b.file_line;
}

bool at_line_start(Parser *parser)
{
    return parser->previous != NO_LOCATION &&
           !are_on_one_line(parser, source_file_location_end(parser->sources, parser->previous),
                            source_file_location_end(parser->sources, parser->token.location));
}

static bool lies_after(Parser *parser, Location location, Location place)
{
    location = source_file_location(parser->sources, location);
    return location >= place &&
           source_file_at(parser->sources, location) == source_file_at(parser->sources, place);
}

static uint32_t indentation_at(Parser *parser, Location location)
{
    return skim_indentation(source_resolve(parser->sources, location).line_text);
}

static char character_at(Parser *parser, Location location)
{
    SourcePlace place = source_resolve(parser->sources, location);
    return place.line_text[place.line_offset];
}

/* Errors that came of the same mistake */

/* Takes back the errors that sema gave for a construct which the current token cut short. Returns
 * where glslang stops: at the first of those, or else at the token. */
static Location retract_hasty_errors(Parser *parser)
{
    Diagnostics *diagnostics = parser->diagnostics;
    Location token = parser->token.location, noticed = token;
    for (const Diagnostic *latest; (latest = diag_latest(diagnostics)) &&
                                   latest->severity == SEVERITY_ERROR && latest->cursor == token &&
                                   latest->location != parser->last_error &&
                                   source_file_location(parser->sources, latest->location) <
                                       source_file_location(parser->sources, token);) {
        noticed = latest->location;
        diag_retract(diagnostics);
    }
    return noticed;
}

static bool is_doubted_word(Parser *parser, Location location)
{
    if (location == NO_LOCATION || location >= FIRST_EXPANSION_LOCATION)
        return false;
    Skim word = skim_from(source_file_at(parser->sources, location), location);
    return skim_is_word(&word) &&
           sema_is_doubted_keyword(parser->sema,
                                   name_intern(parser->names, word.text, word.length));
}

static bool follows_wrong_macro_call(Parser *parser)
{
    const Diagnostic *latest = diag_latest(parser->diagnostics);
    return latest && (latest->id == DIAG_macro_call_unterminated ||
                      (latest->id == DIAG_macro_argument_count &&
                       are_on_one_line(parser, latest->location, parser->token.location)));
}

static bool follows_from_earlier_error(Parser *parser)
{
    return follows_wrong_macro_call(parser) ||
           are_on_one_line(parser, parser->last_error, parser->token.location) ||
           is_doubted_word(parser, parser->token.location) ||
           is_doubted_word(parser, parser->previous);
}

/* What starts with an unknown word need not be a declaration at all. */
static bool follows_unknown_type(Parser *parser)
{
    const Diagnostic *latest = diag_latest(parser->diagnostics);
    /* A cast to such a type, as in `(float3)0`, reads as a name in parentheses. */
    if (latest && latest->id == DIAG_undeclared_name && latest->cursor == parser->previous &&
        latest->edits.count > 0 && character_at(parser, parser->previous) == ')')
        return true;
    return latest && latest->id == DIAG_unknown_type &&
           lies_after(parser, latest->location,
                      source_file_location(parser->sources, parser->statement)) &&
           are_on_one_line(parser, latest->location, parser->previous);
}

/* Braces */

static const LostBrace *lost_brace_in(Parser *parser, const SourceFile *file)
{
    LostBrace **known = (LostBrace **)pointer_map_at(parser->arena, &parser->lost_braces, file);
    if (!*known) {
        LostBrace *lost = *known = ARENA_NEW(parser->arena, LostBrace);
        *lost = find_lost_brace(parser->arena, file);
    }
    return *known;
}

/* One that the parser has come to, or has passed. */
static const LostBrace *lost_brace_so_far(Parser *parser)
{
    const Location places[] = {parser->token.location, parser->previous, parser->declaration};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Location place = source_file_location(parser->sources, places[i]);
        if (place == NO_LOCATION)
            continue;
        const LostBrace *lost = lost_brace_in(parser, source_file_at(parser->sources, place));
        if (lost->brace && lost->from <= place)
            return lost;
    }
    return NULL;
}

static bool has_passed(Parser *parser, Location place)
{
    Location token = source_file_location(parser->sources, parser->token.location);
    return place != NO_LOCATION && (token >= place || source_file_at(parser->sources, token) !=
                                                          source_file_at(parser->sources, place));
}

/* Without its '{', a block's name reads as a type. */
static bool comes_of(Parser *parser, const Diagnostic *diagnostic, const LostBrace *lost)
{
    Location location = source_file_location(parser->sources, diagnostic->location);
    if (diagnostic->id == DIAG_unknown_type && lost->brace == '{') {
        Skim skim = skim_from(source_file_at(parser->sources, location), location);
        skim_next(&skim);
        location = skim.location;
    }
    return lies_after(parser, location, lost->place) ||
           (diagnostic->id == DIAG_missing_return_value &&
            lies_after(parser, diagnostic->cursor, lost->place));
}

/* All since the brace was read in the wrong scope, so its errors mean nothing. */
static void report_lost_brace(Parser *parser, const LostBrace *lost)
{
    Diagnostics *diagnostics = parser->diagnostics;
    Location noticed = parser->token.location;
    for (const Diagnostic *latest;
         (latest = diag_latest(diagnostics)) && comes_of(parser, latest, lost);
         diag_retract(diagnostics)) {
        if (latest->severity == SEVERITY_ERROR)
            noticed = latest->noticed ? latest->noticed : latest->location;
    }
    diag_report(diagnostics, lost->place, DIAG_missing_brace, lost->brace);
    diag_notice_at(diagnostics, noticed);
    diag_report(diagnostics, lost->partner, DIAG_unmatched_bracket, lost->brace == '{' ? "}" : "{");
}

/* Tells an analysis where its second reading is to put the brace. If indentation does not tell, a
 * block in a function is taken as empty, and a function as ending where the next one starts. */
static void note_lost_brace(Parser *parser, const LostBrace *lost)
{
    Location place = lost->place;
    if (place == NO_LOCATION && lost->brace == '}' && indentation_at(parser, lost->partner) > 0)
        place = lost->partner + 1;
    else if (place == NO_LOCATION && lost->brace == '}' && at(parser, TOKEN_LEFT_BRACE))
        place = source_file_location(parser->sources, parser->statement);
    parser->index->lost_brace = lost->brace == '{' ? TOKEN_LEFT_BRACE : TOKEN_RIGHT_BRACE;
    parser->index->lost_brace_place = place;
}

/* Reports */

typedef struct Expectation {
    const char *words;
    TokenKind kind;  /* TOKEN_END if it is no one token */
    Location opener; /* of the bracket that it closes, if any */
    bool is_evident; /* all is well once the token is put in */
} Expectation;

static const char *opener_of(TokenKind closer)
{
    switch (closer) {
    case TOKEN_RIGHT_PAREN: return "(";
    case TOKEN_RIGHT_BRACKET: return "[";
    case TOKEN_RIGHT_BRACE: return "{";
    case TOKEN_COLON: return "?";
    default: return "<";
    }
}

/* A token that ends something belongs after the token before, and not on some later line. */
static bool belongs_after_previous(Parser *parser, const Expectation *expected)
{
    if (parser->previous == NO_LOCATION || expected->kind == TOKEN_RIGHT_BRACE)
        return false;
    bool is_started = parser->token.location != parser->statement;
    bool is_boundary = at(parser, TOKEN_LEFT_BRACE) || at(parser, TOKEN_RIGHT_BRACE) ||
                       at(parser, TOKEN_RIGHT_PAREN);
    if (at_line_start(parser))
        return at(parser, TOKEN_END) ||
               (is_started && (expected->kind != TOKEN_END || is_boundary));
    return expected->is_evident;
}

static void report_expectation(Parser *parser, const Expectation *expected, Location noticed)
{
    Diagnostics *diagnostics = parser->diagnostics;
    Location end = belongs_after_previous(parser, expected)
                       ? extent_end(parser->sources, parser->previous)
                       : NO_LOCATION;
    /* Both tokens may come of one macro. */
    Location token = source_file_location(parser->sources, parser->token.location);
    if (end && end > token && lies_after(parser, end, token))
        end = NO_LOCATION;
    parser->last_error = end ? end : parser->token.location;
    diag_report(diagnostics, parser->last_error, DIAG_syntax_error, expected->words,
                describe_token(parser));
    diag_notice_at(diagnostics, noticed);
    if (end && expected->is_evident)
        diag_fix(diagnostics, end, end, token_kind_spelling(expected->kind));
    if (!expected->is_evident && explain_habit(parser))
        return;
    if (expected->opener)
        diag_report(diagnostics, expected->opener, DIAG_unmatched_bracket,
                    opener_of(expected->kind));
}

static void fail(Parser *parser, Expectation expected)
{
    if (parser->is_unwinding)
        return;
    if (parser->diagnostics->stopped) {
        give_up(parser);
        return;
    }
    if (parser->salvages) {
        if (!expected.is_evident && at(parser, TOKEN_CURSOR) && !at_line_start(parser))
            meet_cursor(parser, WANTS_PUNCTUATOR);
        else if (!expected.is_evident)
            start_unwinding(parser);
        return;
    }
    const LostBrace *lost = lost_brace_so_far(parser);
    if (lost && parser->index)
        note_lost_brace(parser, lost);
    if (lost && has_passed(parser, lost->place)) {
        report_lost_brace(parser, lost);
        give_up(parser);
        return;
    }
    expected.is_evident &= !lost || (lost->brace == '}' && at_line_start(parser));
    if (expected.is_evident) {
        report_expectation(parser, &expected, parser->token.location);
        return;
    }
    if (at_role(parser, ROLE_RESERVED) && !is_doubted_word(parser, parser->token.location))
        report_reserved_word(parser);
    else if (!follows_from_earlier_error(parser) && !follows_unknown_type(parser))
        report_expectation(parser, &expected, retract_hasty_errors(parser));
    if (lost)
        give_up(parser);
    else
        start_unwinding(parser);
}

void syntax_error(Parser *parser, Wanted wanted)
{
    static const char words[][48] = {
        [WANTS_NAME] = "a name",
        [WANTS_EXPRESSION] = "an expression",
        [WANTS_DECLARATION] = "a declaration",
        [WANTS_TYPE] = "a type",
        [WANTS_TYPE_OR_BLOCK_NAME] = "a type, or a block's name",
        [WANTS_LAYOUT_ID] = "a layout identifier",
        [WANTS_ATTRIBUTE] = "an attribute",
        [WANTS_PRECISION] = "'lowp', 'mediump' or 'highp'",
        [WANTS_WHILE] = "'while'",
        [WANTS_CONTROL_STATEMENT] = "'if', 'switch' or a loop after the attributes",
    };
    if (at(parser, TOKEN_CURSOR))
        meet_cursor(parser, wanted);
    else
        fail(parser, (Expectation){.words = words[wanted]});
}

/* Whether a statement or declaration starts here, and the one before is complete. */
static bool semicolon_is_evident(Parser *parser)
{
    if (at(parser, TOKEN_RIGHT_BRACE) || at(parser, TOKEN_END))
        return !parser->in_for_header;
    if (at(parser, TOKEN_CURSOR))
        return !parser->in_for_header && at_line_start(parser);
    bool is_keyword = at(parser, TOKEN_IDENTIFIER) && !at_role(parser, ROLE_IDENTIFIER) &&
                      !at_role(parser, ROLE_BOOL) && !at_role(parser, ROLE_RESERVED);
    if (parser->in_for_header || !(at(parser, TOKEN_IDENTIFIER) || at_attributes(parser)))
        return false;
    bool starts_line = at_line_start(parser);
    if (starts_line &&
        indentation_at(parser, parser->token.location) <= indentation_at(parser, parser->statement))
        return true;
    /* What comes before may be a condition without its `if`, or a function without its '{'. */
    bool may_head_body =
        character_at(parser, parser->previous) == ')' &&
        (parser->brace_depth == 0 || character_at(parser, parser->statement) == '(');
    return is_keyword && !may_head_body &&
           (parser->word.role < ROLE_DEFAULT_PRECISION ||
            (starts_line && peek(parser)->kind == TOKEN_IDENTIFIER));
}

void missing_token(Parser *parser, TokenKind kind, Location opener, bool is_evident)
{
    if (parser->salvages && !is_evident &&
        (kind == TOKEN_RIGHT_PAREN || kind == TOKEN_RIGHT_BRACKET)) {
        salvage_closer(parser, kind);
        return;
    }
    if (parser->is_unwinding)
        return;
    if (kind == TOKEN_SEMICOLON)
        is_evident = semicolon_is_evident(parser) && !follows_from_earlier_error(parser);
    fail(parser, (Expectation){describe_kind(parser, kind), kind, opener, is_evident});
}

void unclosed_list(Parser *parser, TokenKind closer, Location opener)
{
    if (parser->salvages && closer == TOKEN_RIGHT_PAREN) {
        salvage_closer(parser, closer);
        return;
    }
    if (parser->is_unwinding)
        return;
    bool may_go_on = !at(parser, TOKEN_SEMICOLON) && !at(parser, TOKEN_END);
    const char *either = closer == TOKEN_RIGHT_PAREN ? "',' or ')'" : "',' or '}'";
    fail(parser,
         (Expectation){may_go_on ? either : describe_kind(parser, closer), closer, opener, false});
}

/* Whether the current keyword stands where, and as, a name would. */
static bool is_meant_as_name(Parser *parser)
{
    if (!at(parser, TOKEN_IDENTIFIER) || at_line_start(parser))
        return false;
    switch (peek(parser)->kind) {
    case TOKEN_IDENTIFIER:
    case TOKEN_NUMBER: return false;
    case TOKEN_LEFT_PAREN: return !at_type(parser) && !at_role(parser, ROLE_LAYOUT);
    default: return true;
    }
}

Identifier missing_identifier(Parser *parser)
{
    Identifier id = {NULL, parser->token.location};
    if (parser->is_unwinding)
        return id;
    if (!is_meant_as_name(parser)) {
        if (parser->token.kind >= TOKEN_LEFT_PAREN && character_at(parser, parser->previous) != '.')
            sema_lose_name(parser->sema);
        syntax_error(parser, WANTS_NAME);
        return id;
    }
    id.name = parser->token.name;
    if (!sema_is_doubted_keyword(parser->sema, id.name) && !follows_from_earlier_error(parser) &&
        !follows_unknown_type(parser)) {
        diag_report(parser->diagnostics, id.location,
                    at_role(parser, ROLE_RESERVED) ? DIAG_reserved_word : DIAG_keyword_as_name,
                    id.name->text);
    }
    parser->last_error = id.location;
    sema_doubt(parser->sema, id.name);
    advance(parser);
    return id;
}

void stop_at_nesting_limit(Parser *parser)
{
    if (parser->is_unwinding)
        return;
    diag_report(parser->diagnostics, parser->token.location, DIAG_nesting_limit, MAX_NESTING);
    diag_stop(parser->diagnostics);
    start_unwinding(parser);
}
