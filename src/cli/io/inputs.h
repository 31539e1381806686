/* The files that a command names, read into memory. */
#ifndef GLSPV_CLI_IO_INPUTS_H
#define GLSPV_CLI_IO_INPUTS_H

#include "cli/command/command.h"
#include "platform/platform.h"

/* Each array has `count` items. */
typedef struct Inputs {
    size_t count;
    const char **names;
    FileContents *files;
    glspv_source *sources;
    bool are_modules; /* SPIR-V or its assembly, not shaders */
} Inputs;

/* False once it has complained. Either way, call `inputs_destroy`. */
bool inputs_read(Inputs *inputs, const Command *command);
void inputs_destroy(Inputs *inputs);

/* Tells the ledger and the allocator of an input that has been read. */
void input_note_read(const Command *command, const char *name, const FileContents *file);

/* By the first of them; a mixture is refused when they are read. */
bool inputs_are_modules(const Command *command);

/* The stage that a word such as "frag" names, or GLSPV_STAGE_UNKNOWN. */
glspv_stage stage_of_suffix(const char *suffix);

/* By -S, or else by its name. A NULL path is standard input. */
glspv_stage stage_of_input(const Command *command, const char *path);

/* In either case. A NULL path has no suffix. */
bool path_has_suffix(const char *path, const char *suffix);

/* Whether its suffix is a stage's, or .glsl. */
bool is_shader_name(const char *path);

/* A file that instructs the command, of arguments, command lines or limits: its text without a
 * byte-order mark, for the caller to free. A NULL path is standard input. NULL once it has
 * complained. */
char *text_file_read(const Command *command, const char *path);

#endif
