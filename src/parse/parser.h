/* Recursive descent. These files know the shape of the language and leave its meaning to sema.
 *
 * After a syntax error the parser unwinds: it shows every rule TOKEN_END until the innermost list
 * of statements or declarations calls `parser_resume`, which skips to the next `;` or `}`. So no
 * rule needs to check for failure, and every loop ends. */
#ifndef GLSPV_PARSE_PARSER_H
#define GLSPV_PARSE_PARSER_H

#include "base/pointer_map.h"
#include "parse/parse.h"

typedef struct Parser {
    Preprocessor *preprocessor;
    Sema *sema;
    Diagnostics *diagnostics;
    Arena *arena;
    SourceMap *sources;
    NameTable *names;
    Index *index; /* NULL but in an analysis */
    Token token;
    Keyword word; /* what `token` is, if it is a word */
    Token ahead;
    bool has_ahead;
    bool is_unwinding;
    Token set_aside; /* the real token, while unwinding */
    Location previous;
    uint32_t brace_depth;
    uint32_t paren_depth;
    bool in_for_header; /* where a `;` ends no statement */
    uint32_t nesting;
    uint32_t deepest;      /* that `nesting` has been in the current operand, with its suffixes */
    Expr *pending_primary; /* read by a rule that expected a declaration */

    /* For errors */
    Location statement, declaration; /* where the innermost, and the global one, start */
    Location last_error;
    uint32_t unwinding_count;
    PointerMap lost_braces; /* by file */
    bool salvages;
    Location last_try; /* where a list went on after salvaging */

    /* For completion */
    const CursorListener *listener;
    bool has_met_cursor;
} Parser;

/* Tokens */

/* Works out `word`. */
static inline void classify(Parser *parser)
{
    if (parser->token.kind == TOKEN_IDENTIFIER)
        parser->word = *sema_classify(parser->sema, parser->token.name);
    else
        parser->word.role = ROLE_NONE;
}

void advance(Parser *parser);

/* The token after the current one. A directive hides what follows it. */
const Token *peek(Parser *parser);

static inline bool at(const Parser *parser, TokenKind kind)
{
    return parser->token.kind == kind;
}

static inline bool at_role(const Parser *parser, Role role)
{
    return parser->word.role == role;
}

static inline bool accept(Parser *parser, TokenKind kind)
{
    if (!at(parser, kind))
        return false;
    advance(parser);
    return true;
}

Location expect(Parser *parser, TokenKind kind);

/* For a bracket whose partner is at `opener`; in a list, a ',' would do too. */
void expect_closer(Parser *parser, TokenKind kind, Location opener);
void expect_list_end(Parser *parser, TokenKind kind, Location opener);

Identifier expect_identifier(Parser *parser);

/* Consumes the current word, and has sema check that the keyword may be used. */
Identifier take_keyword(Parser *parser);

/* For an analysis */

/* Around a statement, a declaration or a clause. */
static inline void open_construct(Parser *parser, bool is_clause)
{
    if (parser->index)
        index_open_construct(parser->index, is_clause);
}

static inline void close_construct(Parser *parser)
{
    if (parser->index)
        index_close_construct(parser->index);
}

static inline void note_name(Parser *parser, Identifier id, Naming naming)
{
    if (parser->index)
        sema_note_name(parser->sema, id, naming);
}

/* Errors */

RARELY_CALLED void syntax_error(Parser *parser, Wanted wanted);

/* If it is evident that only this token is missing, the parser goes on without unwinding. For a
 * ';' that is worked out here. `opener` may be NO_LOCATION. */
RARELY_CALLED void missing_token(Parser *parser, TokenKind kind, Location opener, bool is_evident);
RARELY_CALLED void unclosed_list(Parser *parser, TokenKind closer, Location opener);

/* Takes a keyword that stands as a name would. Otherwise the name is NULL. */
RARELY_CALLED Identifier missing_identifier(Parser *parser);

/* These work out lines, which is too slow for sound shaders. */
RARELY_CALLED bool at_line_start(Parser *parser);
RARELY_CALLED bool are_on_one_line(Parser *parser, Location one, Location other);

/* For completion */

/* At TOKEN_CURSOR: tells the listener, and unwinds to the end of the unit. */
RARELY_CALLED void meet_cursor(Parser *parser, Wanted wanted);

/* These are for the rules that then unwind. */
RARELY_CALLED void leave_selection_at_cursor(Parser *parser, const Expr *base);
RARELY_CALLED void leave_call_at_cursor(Parser *parser, Identifier callee, TypeId constructed,
                                        Exprs arguments);

/* Habits from other languages */

RARELY_CALLED void report_reserved_word(Parser *parser);

/* Reports and passes words such as `static`, without which a declaration is right. */
RARELY_CALLED void skip_idle_words(Parser *parser);

/* Adds a note to the syntax error at the current token, if it knows the cause. */
RARELY_CALLED bool explain_habit(Parser *parser);

/* Recovery */

RARELY_CALLED void start_unwinding(Parser *parser);

RARELY_CALLED void stop_unwinding(Parser *parser);

/* Unwinds to the end of the unit. */
RARELY_CALLED void give_up(Parser *parser);
RARELY_CALLED void resume_after_unwinding(Parser *parser, uint32_t brace_depth);

/* Ends the unwinding, if any, for a construct that began at this depth of braces. */
static inline void parser_resume(Parser *parser, uint32_t brace_depth)
{
    if (parser->is_unwinding)
        resume_after_unwinding(parser, brace_depth);
}

/* In place of that, with `salvages` */

/* Goes on after a ')' or ']' that is missing here, or where the brackets have evidently ended. */
RARELY_CALLED void salvage_closer(Parser *parser, TokenKind closer);

/* Goes on where a list of statements or declarations can. */
RARELY_CALLED void salvage_list(Parser *parser, uint32_t brace_depth);

/* Whether members that a syntax error was met in are to be trusted. */
static inline bool keeps_members(const Parser *parser, uint32_t unwinding_count, Members members)
{
    return parser->unwinding_count == unwinding_count || (parser->salvages && members.count);
}

/* Keeps every pass within a 512 KiB stack. */
enum { MAX_NESTING = 256 };

RARELY_CALLED void stop_at_nesting_limit(Parser *parser);

/* Counts one level of nesting, which the caller takes back. Past the limit the compile ends. */
static inline void enter_nesting(Parser *parser)
{
    if (++parser->nesting > parser->deepest)
        parser->deepest = parser->nesting;
    if (parser->nesting > MAX_NESTING)
        stop_at_nesting_limit(parser);
}

/* Rules */

Expr *parse_expression(Parser *parser);
Expr *parse_assignment(Parser *parser);
Expr *parse_conditional(Parser *parser);
Expr *parse_unary(Parser *parser);

/* The arguments of a constructor whose type has been read; the next expression starts with it. */
void parse_pending_constructor(Parser *parser, Location location, TypeId type);

bool at_type(Parser *parser);
void parse_qualifiers(Parser *parser, WrittenQualifiers *qualifiers);
RARELY_CALLED bool lacks_semicolon_after_modes(Parser *parser, const WrittenQualifiers *qualifiers);
TypeId parse_type_specifier(Parser *parser, bool *defines_struct);
void parse_qualified_type(Parser *parser, WrittenType *type);
void parse_array_sizes(Parser *parser, ArraySizes *sizes);
Declarator parse_declarator(Parser *parser);
Members parse_members(Parser *parser, bool of_block);
IntrinsicArguments parse_intrinsic_arguments(Parser *parser);

bool at_declaration(Parser *parser);
void parse_block(Parser *parser, const WrittenQualifiers *qualifiers, Identifier id);
void parse_initializer(Parser *parser, Initializer *initializer);

/* A local one may turn out to be an expression statement that starts with a constructor. */
Stmt *parse_declaration(Parser *parser, bool is_global);

bool at_attributes(Parser *parser);
void parse_attributes(Parser *parser, Attributes *attributes);
Stmt *parse_expression_statement(Parser *parser);

/* '{' and the statements after it, but not the '}', so that the caller acts before any directive
 * that follows. Opens no scope. */
Stmt *parse_open_braces(Parser *parser);

#endif
