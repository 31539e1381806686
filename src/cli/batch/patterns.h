/* Patterns such as {dir}/{stem}_{QUALITY}.spv, which give each job's outputs their names. */
#ifndef GLSPV_CLI_BATCH_PATTERNS_H
#define GLSPV_CLI_BATCH_PATTERNS_H

#include "cli/flags/permutations.h"

/* What sets a job apart from the others of its command. */
typedef struct PatternFacts {
    const char *path; /* of the input, below the folder that it was found in */
    glspv_stage stage;
    const Combination *combination;
    const char *output; /* NULL until the module has its name */
} PatternFacts;

typedef enum NameKind { NAME_OF_FILE, NAME_OF_ARRAY } NameKind;

/* Appends the name that the pattern gives. False once it has complained. */
bool pattern_expand(const Command *command, const char *pattern, const PatternFacts *facts,
                    NameKind kind, TextBuffer *name);

#endif
