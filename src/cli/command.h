/* What a command line asks for, whichever program's flags it is written in. */
#ifndef GLSPV_CLI_COMMAND_H
#define GLSPV_CLI_COMMAND_H

#include "glspv.h"

#if defined(__GNUC__)
#define COMPLAINT_FORMAT __attribute__((format(printf, 2, 3)))
#else
#define COMPLAINT_FORMAT
#endif

/* The reference's exit statuses. */
typedef enum ExitStatus {
    STATUS_SUCCESS = 0,
    STATUS_USAGE = 1, /* also when a file cannot be read or written */
    STATUS_COMPILE = 2,
    STATUS_LINK = 3
} ExitStatus;

/* Whose messages to print. The name that the program is started under decides. */
typedef enum Personality { PERSONALITY_GLSPV, PERSONALITY_GLSLANG, PERSONALITY_GLSLC } Personality;

typedef enum Action {
    ACTION_COMPILE,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_BARE_VERSION,
    ACTION_LIST_EXTENSIONS,
    ACTION_PRINT_LIMITS
} Action;

typedef struct StringList {
    const char **items;
    size_t count;
} StringList;

/* Each list has room for one item per argument. The strings are the arguments themselves. */
typedef struct Command {
    const char *program;
    Personality personality;
    Action action;
    glspv_options options;
    glspv_macro *macros; /* from here to `limits`: what `options` points to */
    glspv_warning *warnings;
    glspv_binding_shift *binding_shifts;
    glspv_default_set *default_sets;
    glspv_uniform_location *uniform_locations; /* with names from malloc */
    glspv_block_backing *block_backings;
    glspv_gathered_block uniform_block, counter_blocks;
    char *preamble;
    glspv_limit *limits;         /* NULL until a .conf file is read */
    glspv_format format;         /* of diagnostics */
    StringList inputs;           /* NULL stands for standard input */
    StringList include_folders;  /* in the order of search */
    const char *output;          /* NULL names each module for its stage; "-" is standard output */
    glspv_stage stage;           /* of every input; unknown leaves it to their names */
    const char *reflection_path; /* --reflect-json; "-" is standard output */
    uint32_t reflection_flags;   /* of glspv_reflection_flag */
    bool prints_reflection;      /* -q */
    unsigned optimizer_flags;    /* of OptimizerFlag */
    bool validates_modules;
    bool disassembles_modules;
    const char *depfile;
    const char *array_name; /* writes each module as a C array of this name */
    bool writes_hexadecimal;
    bool lists_trees;
    bool shows_columns;
    bool shows_absolute_paths;
    bool lists_modules;
    bool hides_file_names;
    bool hides_diagnostics;
} Command;

/* False when out of memory. Either way, call `command_destroy`. */
bool command_create(Command *command, const char *program_path, size_t argument_count);
void command_destroy(Command *command);

static inline bool command_links(const Command *command)
{
    return !(command->options.flags & GLSPV_CHECK_UNITS_ONLY);
}

/* These print a line on standard error about the command itself, not about a shader. The first
 * returns false, for its caller to pass on. */
bool command_error(const Command *command, const char *format, ...) COMPLAINT_FORMAT;
void command_warning(const Command *command, const char *format, ...) COMPLAINT_FORMAT;

#endif
