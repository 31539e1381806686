/* What an analysis knows, and what its files ask of one another. They are listed in the order in
 * which they run. */
#ifndef GLSPV_QUERY_ANALYSIS_STATE_H
#define GLSPV_QUERY_ANALYSIS_STATE_H

#include "index/index.h"
#include "preprocess/transcript.h"
#include "query/analysis/analysis.h"

enum { NO_POSITION = INT32_MAX };

#define NO_SPAN ((glspv_span){GLSPV_ABSENT, 0, 0})

/* One reading of a file. */
typedef struct Reading {
    const SourceFile *source;
    uint32_t file;        /* GLSPV_ABSENT for the text of options */
    Location first_start; /* of the file's first reading */
} Reading;

/* A symbol, with what it takes to describe it. */
typedef struct Entity {
    glspv_symbol symbol; /* first, so that it leads back here */
    const Name *name;
    Meaning meaning;         /* at the token that gives it its place */
    uint32_t position;       /* of that token, or NO_POSITION */
    glspv_span first_extent; /* of a prototype, or a forward declaration */
    const Macro *macro;
    const MacroDefinition *definition; /* NULL for a predefined macro */
} Entity;

/* How the tokens of the transcript hang together. */
typedef struct TokenFacts {
    Location outer;       /* its `source_file_location` */
    uint32_t call;        /* the written call that made it, plus one; or 0 */
    uint32_t from_bodies; /* how many tokens before it came of the body of such a call */
    uint32_t partner;     /* of an opening bracket; or NO_POSITION */
    uint32_t brace;       /* the innermost '{' around it, or NO_POSITION */
    uint32_t construct;   /* the innermost, or NO_CONSTRUCT */
} TokenFacts;

typedef struct ConstructFacts {
    uint32_t first_name; /* of a variable, member or function that it declares; or NO_POSITION */
    Entity *function;    /* the one that it declares, or NULL */
} ConstructFacts;

typedef struct Region {
    glspv_region region;
    uint32_t origin; /* of a macro call, its index in the transcript; of a group, whether taken */
} Region;

struct Analysis {
    glspv_analysis results;
    Compilation *compilation;
    Arena *arena;
    SourceMap *sources;
    const TypeTable *types;
    const Transcript *transcript;
    const Index *index;
    const Unit *unit;

    /* places.c */
    Reading *readings; /* by index in the source map */
    uint32_t reading_count;
    VECTOR(const glspv_file *) files;
    VECTOR(const SourceFile *) first_readings; /* by file */
    bool has_rereadings;

    /* tokens.c */
    const Lexeme *tokens;
    uint32_t token_count;
    TokenFacts *facts;
    HashIndex call_index; /* the written calls, by where they start */

    /* entities.c */
    VECTOR(const glspv_symbol *) symbols;
    VECTOR(struct Identity) identities;
    HashIndex identity_index;
    VECTOR(struct Original) originals;
    HashIndex original_index;
    VECTOR(glspv_use) uses;

    /* symbols.c */
    ConstructFacts *constructs;

    /* comments.c */
    VECTOR(glspv_span) comments; /* by file and start */

    /* regions.c */
    VECTOR(Region) regions;

    /* offsets.c */
    struct TypeLayouts *layouts; /* by `type_index` */
};

/* places.c */

void find_files(Analysis *analysis);
const Reading *reading_at(const Analysis *analysis, Location location);

/* These take places in files. */
const char *text_at(const Analysis *analysis, Location location);
Location end_of_token(const Analysis *analysis, Location location);
glspv_span span_between(const Analysis *analysis, Location start, Location end);

/* The same place in its file's first reading. */
Location first_reading_of(const Analysis *analysis, Location location);

/* Where a token is written: in a file, or in the body of a macro. */
Location spelling_of(const Analysis *analysis, Location location);

/* A use without its symbol, of a name anywhere. */
glspv_use use_at(const Analysis *analysis, Location location);

static inline bool span_holds(glspv_span outer, glspv_span inner)
{
    return outer.file == inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

static inline bool spans_equal(glspv_span a, glspv_span b)
{
    return a.file == b.file && a.start == b.start && a.end == b.end;
}

/* tokens.c */

void relate_tokens(Analysis *analysis);

/* Whether the lexeme came of the call, if it follows the call's start. */
bool comes_of_call(const Analysis *analysis, const Lexeme *lexeme, const WrittenCall *call);

/* What is written for these tokens, outside the bodies of macros. `end` is just past them. */
glspv_span span_of_tokens(const Analysis *analysis, uint32_t first, uint32_t end);

static inline Meaning meaning_at(const Analysis *analysis, uint32_t position)
{
    const Index *index = analysis->index;
    return position < index->meanings.count ? index->meanings.items[position] : (Meaning){0};
}

static inline bool token_is(const Analysis *analysis, uint32_t position, TokenKind kind)
{
    return position < analysis->token_count && analysis->tokens[position].kind == kind;
}

/* entities.c */

/* An entity is known by an object of the compiler's, and a name. NULL if there is none yet. */
Entity *entity_find(const Analysis *analysis, const void *object, const Name *name);

/* Makes one, unless an earlier reading of the file has declared the same at this location, which
 * may be NO_LOCATION. */
Entity *entity_add(Analysis *analysis, const void *object, const Entity *model, Location location);

void add_use(Analysis *analysis, const Entity *entity, Location location, uint32_t flags);

/* symbols.c */

void gather_symbols(Analysis *analysis);

/* NULL if nothing names it. */
Entity *entity_of_meaning(const Analysis *analysis, Meaning meaning, const Name *name);
Entity *entity_of_type(const Analysis *analysis, TypeId type);

const Member *member_of(const Analysis *analysis, const Entity *entity);

/* interface.c */

void mark_interface(Analysis *analysis);

/* macros.c */

void gather_macros(Analysis *analysis);

/* comments.c */

void gather_comments(Analysis *analysis);

/* Appends the comment beside or above a declaration, if it has one. */
void write_comment(const Analysis *analysis, const Entity *entity, Text *out);

/* regions.c */

/* Leaves them in order. */
void gather_regions(Analysis *analysis);

/* NULL if there is no such region. */
const Region *region_find(const Analysis *analysis, const glspv_region *region);

/* The rest is done on demand. */

/* offsets.c */

void describe_placement(Analysis *analysis, const Entity *entity, glspv_description *description);

/* spelling.c */

void write_macro_body(const Entity *macro, Text *out);

/* These are for an entity that has a position. */
void write_declaration(const Analysis *analysis, const Entity *entity, Text *out);
void write_initializer(const Analysis *analysis, const Entity *entity, Text *out);

/* values.c */

/* False if there are no components, or the type has no constructor that they would fill. */
bool write_value(const TypeTable *types, TypeId type, const Scalar *components, Text *out);

#endif
