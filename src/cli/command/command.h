/* What a command line asks for, whichever program's flags it is written in. */
#ifndef GLSPV_CLI_COMMAND_COMMAND_H
#define GLSPV_CLI_COMMAND_COMMAND_H

#include "cli/command/findings.h"
#include "cli/command/memory.h"
#include "cli/command/stream.h"
#include "glspv.h"
#include "support/string_array.h"

/* glslang's exit statuses. */
typedef enum ExitStatus {
    STATUS_SUCCESS = 0,
    STATUS_USAGE = 1, /* also when a file cannot be read or written */
    STATUS_COMPILE = 2,
    STATUS_LINK = 3
} ExitStatus;

/* Whose flags to read and whose messages to print. The program's name decides. */
typedef enum Personality { PERSONALITY_GLSPV, PERSONALITY_GLSLANG, PERSONALITY_GLSLC } Personality;

typedef enum Action {
    ACTION_COMPILE,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_BARE_VERSION,
    ACTION_LIST_EXTENSIONS,
    ACTION_PRINT_LIMITS,
    ACTION_SERVE
} Action;

/* The flags that are only on or off, and those of which it matters that they were given. */
typedef enum Switch {
    SWITCH_LINK = 1 << 0,
    SWITCH_LIST = 1 << 1,
    SWITCH_ALL_ERRORS = 1 << 2,
    SWITCH_QUIET = 1 << 3,  /* hides the inputs' names */
    SWITCH_SILENT = 1 << 4, /* hides diagnostics */
    SWITCH_STDIN = 1 << 5,
    SWITCH_MAX_ERRORS = 1 << 6,
    SWITCH_NO_OPTIMIZER = 1 << 7,
    SWITCH_VALIDATE = 1 << 8,
    SWITCH_DISASSEMBLE = 1 << 9,
    SWITCH_HEXADECIMAL = 1 << 10,
    SWITCH_TREES = 1 << 11,
    SWITCH_COLUMNS = 1 << 12,
    SWITCH_ABSOLUTE_PATHS = 1 << 13,
    SWITCH_PRINT_REFLECTION = 1 << 14,
    SWITCH_FORMAT = 1 << 15,
    SWITCH_BUILTINS = 1 << 16,
    SWITCH_BATCH = 1 << 17, /* the command stands for jobs, and compiles nothing itself */
    SWITCH_FIX = 1 << 18,
    SWITCH_SYNTAX_ONLY = 1 << 19, /* it compiles, and writes nothing */
    /* The rest are glslc's. */
    SWITCH_DEPFILES = 1 << 20, /* beside the product */
    SWITCH_WORD_FORMAT = 1 << 21
} Switch;

/* What a command prints to and works with. The process has one, and so has each job of a batch.
 * cli/io defines the structs that it points to. */
typedef struct Workspace {
    Stream out, err;
    Findings *findings;
    struct Delivery *delivery;
    struct FileCache *included_files; /* this and the next two are the whole process's */
    struct Ledger *ledger;
    struct Mending *mending;
    glspv_context *context; /* NULL until a command needs one; the workspace's maker destroys it */
    CompileMemory *memory;  /* for that context; NULL for malloc */
    const char *job;        /* its label; NULL outside the jobs of a batch */
} Workspace;

typedef struct StringList {
    const char **items;
    size_t count;
} StringList;

/* Of several that are asked for, the last in this list wins. */
typedef enum Product {
    PRODUCT_PROGRAM,      /* one module, by default a.spv */
    PRODUCT_MODULES,      /* -c */
    PRODUCT_ASSEMBLY,     /* -S */
    PRODUCT_PREPROCESSED, /* -E */
    PRODUCT_DEPENDENCIES  /* -M */
} Product;

typedef enum WordFormat { WORDS_BINARY, WORDS_NUMBERS, WORDS_INITIALIZER } WordFormat;

typedef struct GlslcSettings {
    glspv_stage *stages; /* that -fshader-stage gave each input */
    Product product;
    WordFormat word_format;
    const char *depfile_target; /* NULL is the output */
} GlslcSettings;

typedef struct BatchSettings {
    StringList files;        /* of command lines */
    StringList permutations; /* each NAME or NAME=a,b,c */
    const char *folder;      /* for the outputs */
    uint32_t thread_count;   /* 0 is one for each core */
    StringList job_flags;    /* the arguments that every job gets as they are */
} BatchSettings;

/* Each list has room for one item per argument. The strings are the arguments themselves. */
typedef struct Command {
    Workspace *workspace;
    const char *program;
    Personality personality;
    Action action;
    uint32_t switches; /* of Switch */
    glspv_options options;
    glspv_macro *macros; /* from here to `limits`: what `options` points to */
    glspv_warning *warnings, *warning_errors;
    glspv_binding_shift *binding_shifts;
    glspv_default_set *default_sets;
    glspv_uniform_location *uniform_locations; /* with names from malloc */
    glspv_block_backing *block_backings;
    glspv_gathered_block uniform_block, counter_blocks;
    TextBuffer preamble;
    glspv_limit *limits;         /* NULL until a .conf file is read */
    glspv_format format;         /* of diagnostics */
    StringList inputs;           /* NULL stands for standard input */
    const char *stdin_name;      /* the file that standard input stands for; may be NULL */
    StringList include_folders;  /* in the order of search */
    StringArray debug_settings;  /* see glslang/invocation.c */
    const char *output;          /* NULL names each module for its stage; "-" is standard output */
    glspv_stage stage;           /* of every input; unknown leaves it to their names */
    const char *reflection_path; /* --reflect-json; "-" is standard output */
    uint32_t reflection_flags;   /* of glspv_reflection_flag */
    const char *depfile;
    const char *array_name; /* writes each module as a C array of this name */
    GlslcSettings glslc;
    BatchSettings batch;
} Command;

/* A command that can do no more than complain, and needs no destroying. */
Command command_named(Workspace *workspace, const char *program_path);

/* Whether the word is a path of glspv, or of a program that it stands in for. */
bool is_compiler_name(const char *word);

/* Makes room for so many arguments. False when out of memory. Either way, call `command_destroy`.
 */
bool command_reserve(Command *command, size_t argument_count);
void command_destroy(Command *command);

/* The workspace's context. NULL once it has complained. */
glspv_context *command_context(const Command *command);

/* These give a message about the command itself, not about a shader: a line on standard error, or
 * an entry of the document. The errors return false, for their callers to pass on. A file error
 * concerns the input at `path`, and a note explains the message before it. */
bool command_error(const Command *command, const char *format, ...) PRINTF_LIKE(2);
bool command_file_error(const Command *command, const char *path, const char *format, ...)
    PRINTF_LIKE(3);
void command_warning(const Command *command, const char *format, ...) PRINTF_LIKE(2);
void command_note(const Command *command, const char *format, ...) PRINTF_LIKE(2);

/* Whether messages go into a JSON or SARIF document. Nothing else may then be on standard error. */
static inline bool command_makes_document(const Command *command)
{
    return findings_make_document(command->workspace->findings);
}

/* Prints that document, if there is one. False once it has complained. */
bool command_print_findings(const Command *command);

static inline const Stream *command_out(const Command *command)
{
    return &command->workspace->out;
}

static inline const Stream *command_err(const Command *command)
{
    return &command->workspace->err;
}

/* Whether any of the switches is on. */
static inline bool command_has(const Command *command, uint32_t switches)
{
    return (command->switches & switches) != 0;
}

static inline bool command_links(const Command *command)
{
    return !(command->options.flags & GLSPV_CHECK_UNITS_ONLY);
}

static inline bool command_makes_modules(const Command *command)
{
    return command->options.target != GLSPV_TARGET_NONE && command_links(command);
}

static inline bool command_writes_modules(const Command *command)
{
    return command_makes_modules(command) && !command_has(command, SWITCH_SYNTAX_ONLY);
}

static inline void list_add(StringList *list, const char *item)
{
    list->items[list->count++] = item;
}

static inline ExitStatus worse_status(ExitStatus one, ExitStatus other)
{
    return one > other ? one : other;
}

#endif
