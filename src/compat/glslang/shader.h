/* A shader: its settings, and a context that holds its unit. */
#ifndef GLSPV_COMPAT_GLSLANG_SHADER_H
#define GLSPV_COMPAT_GLSLANG_SHADER_H

#include "compat/glslang/includes.h"
#include "compat/glslang/reading.h"
#include "support/string_array.h"
#include "support/text_buffer.h"

/* A unit, with the context that holds it. */
typedef struct Parsed {
    glspv_context *context;
    const glspv_unit *unit;
    bool is_second; /* a program has used the first up */
} Parsed;

/* A copy of what the last pass was given to read. */
typedef struct Input {
    StringArray copies;
    TextBuffer strings; /* of glspv_source */
    const char *preamble;
    uint32_t assumed_version, forced_version;
    glspv_profile forced_profile;
    uint64_t flags; /* that the switches asked for */
} Input;

struct glslang_core_shader {
    size_t references; /* its owner's, and those of programs, which read only the settings */
    glspv_stage stage;

    bool switches[SWITCH_COUNT];
    uint64_t flags;               /* what those ask of the library */
    TextBuffer texts[TEXT_COUNT]; /* empty unless set */
    uint32_t numbers[NUMBER_COUNT];
    TextBuffer shifts, default_sets, locations, backings; /* of the library's structures */
    StringArray names;                                    /* that the last two point to */

    /* For debug information. glslang adds a record at each call that sets something, so their order
     * and number follow the program's calls. They are terminated texts, end to end. */
    TextBuffer records, recorded_text;
    Included included;

    Reading reading; /* of the last pass */
    Input input;
    bool is_parsed;
    Parsed parsed;    /* empty while a program has it */
    Program *program; /* to generate from; see `glslang_core_generate_shader` */
    TextBuffer logs[LOG_COUNT];
};

/* A program's end of `reference_add`. */
void shader_drop(Shader *shader);

/* Whether it has had all the memory that it needed. */
bool shader_is_complete(const Shader *shader);

/* The options of every step, and what they point to besides the shader. */
typedef struct ShaderOptions {
    glspv_options options;
    glspv_gathered_block uniform_block, counter_blocks;
} ShaderOptions;

glspv_options *shader_options(const Shader *shader, ShaderOptions *storage);

/* Takes a reference to the program, which may be NULL, and drops that to the one before. */
void shader_set_program(Shader *shader, Program *program);

/* passes.c */

/* Hands the unit of a parsed shader over, to be given back or used up. If another program has it,
 * parses again. Any thread may call. There is no unit if memory ran out. */
Parsed shader_lend(Shader *shader);
void shader_take_back(Shader *shader, Parsed parsed);

#endif
