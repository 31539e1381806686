/* The two compilers: finding out what the reference is, and running either on a shader. */
#ifndef GLSPV_COMPARE_COMPILERS_H
#define GLSPV_COMPARE_COMPILERS_H

#include "compare/settings.h"
#include "platform/platform.h"

typedef struct Reference {
    const char *program;
    const char *kind;   /* "glslang" or "glslc": the name under which glspv takes its flags */
    TextBuffer version; /* the first line that --version prints */
    TextBuffer matched; /* likewise for glspv under that name: the release that it matches */
} Reference;

/* False once it has complained. Either way, call `reference_destroy`. */
bool reference_find(Reference *reference, const Settings *settings);
void reference_destroy(Reference *reference);

/* The command line for one shader, which starts with the reference's kind. */
StringArray reference_command_line(const Reference *reference, const Settings *settings,
                                   const char *shader, const char *output);

typedef struct Attempt {
    int error;           /* an `errno` value if the program could not be run */
    bool is_accepted;    /* it succeeded */
    FileContents module; /* without bytes if it wrote none */
    TextBuffer reason;   /* the first error that it printed */
    double seconds;
} Attempt;

/* Runs the program on a command line, and takes what it writes to `output` off the disk. */
Attempt attempt_compile(const char *program, const StringArray *line, const char *output);
/* Runs spirv-val on what an attempt wrote, and gives its first complaint as the reason. */
Attempt attempt_validate(const FileContents *module, glspv_target target);
void attempt_destroy(Attempt *attempt);

#endif
