/* What the files of debug information share. */
#ifndef GLSPV_CODEGEN_DEBUG_STATE_H
#define GLSPV_CODEGEN_DEBUG_STATE_H

#include "codegen/core/debug_hooks.h"
#include "source/source_map.h"

#define DEBUG_INFO(name) NonSemanticShaderDebugInfo##name

/* Of the specification's DebugInfoFlags. */
enum { DEBUG_FLAG_PUBLIC = 3, DEBUG_FLAG_LOCAL = 4, DEBUG_FLAG_DEFINITION = 8 };

/* Source text is cut into pieces that fit an OpSource, with its three operands and a terminator. */
enum { SOURCE_PIECE_BYTES = (0xFFFF - 4) * 4 - 1 };

/* A source file, or a name that #line gave. */
typedef struct DebugFile {
    const char *name;
    const char *text; /* NULL for a mere name */
    Id string;
    Id source;          /* its DebugSource, once there is one */
    bool is_read;       /* by the compiler, as an include or another unit than the first */
    Words line_lengths; /* of `text`, once they are needed */
} DebugFile;

typedef struct DebugPlace {
    DebugFile *file;
    uint32_t line, column; /* from 1; 0 if unknown */
} DebugPlace;

typedef struct DebugScope {
    Id id;
    const Stmt *opener; /* NULL for a function's */
} DebugScope;

/* Of NonSemantic.Shader.DebugInfo. A module imports the first that has all it uses. */
typedef enum DebugRevision {
    DEBUG_REVISION_100,
    DEBUG_REVISION_101, /* float encodings, and vectors and matrices of any size */
    DEBUG_REVISION_102  /* the working directory */
} DebugRevision;

struct Debug {
    const CodegenOptions *options;
    BuilderObserver observer;
    const SourceFile *root;    /* holds the entry point, or includes what does */
    VECTOR(DebugFile *) files; /* the first stands for `root` */
    NameTable file_names;      /* in the order of `files` */
    uint32_t included_count;   /* how many of those after it are its includes */
    DebugPlace place;
    bool is_place_held;
    bool is_in_body; /* of a function */
    struct {
        Location sign, name; /* what happens at its '=' is said to be at the name */
    } initializer;           /* the latest */

    /* The rest is for NonSemantic.Shader.DebugInfo. */
    Id instruction_set; /* 0 at DEBUG_LINES */
    DebugRevision revision;
    Id compilation_unit, empty_expression, no_information;
    Words types;               /* by the id of the type that each describes */
    Id *functions;             /* by Function.index */
    VECTOR(DebugScope) scopes; /* empty outside functions */
    const Stmt *loop_body;     /* braces that share the scope of their loop */
    const Variable *declared;  /* the local whose declaration is being generated */
};

/* sources.c */

DebugPlace debug_resolve(Codegen *gen, Location location);

/* 0 if #line has led to a line of the embedded text that is too short. */
uint32_t debug_column_within_text(Codegen *gen, DebugPlace place);

void debug_need_revision(Codegen *gen, DebugRevision revision);

/* places.c */

void debug_move_to_statement(Codegen *gen, const Stmt *stmt);

/* records.c */

/* A debug instruction in the making. Its operands are ids, which it takes one by one. */
typedef struct Record {
    Codegen *gen;
    Id id;
    Words operands;
} Record;

Record record_begin(Codegen *gen, NonSemanticShaderDebugInfo instruction);
void record_id(Record *record, Id id);
void record_number(Record *record, uint32_t number);
void record_string(Record *record, const char *text);

/* Source, Line and Column. */
void record_place(Record *record, DebugPlace place);

/* These end it, among the module's globals or in the current block. */
Id record_declare(const Record *record);
void record_emit(const Record *record);

/* Each is made when first needed. */
Id debug_source(Codegen *gen, DebugFile *file);
Id debug_compilation_unit(Codegen *gen);
Id debug_no_information(Codegen *gen);
Id debug_current_scope(Codegen *gen);

/* Brings the current block's DebugScope and DebugLine up to date. */
void debug_mark_scope_and_line(void *codegen);

/* types.c */

Id debug_type(Codegen *gen, Id type);

/* Whether a parameter of this type leads to its value. glslang takes an array for a pointer to its
 * first element. */
static inline bool debug_is_indirect(const Codegen *gen, Id type)
{
    SpvOp opcode = spirv_opcode_of(&gen->spirv, type);
    return opcode == SpvOpTypePointer || opcode == SpvOpTypeArray;
}

Id debug_parameter_type(Codegen *gen, Id type);
void debug_observe_global(void *codegen, Id id);

#endif
