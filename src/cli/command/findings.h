/* With JSON or SARIF, standard error is one document. This gathers what goes into it: the compiles'
 * diagnostics, and the command's own messages about flags and files. */
#ifndef GLSPV_CLI_COMMAND_FINDINGS_H
#define GLSPV_CLI_COMMAND_FINDINGS_H

#include "cli/command/stream.h"
#include "glspv.h"
#include "support/string_array.h"

/* Zeroed, it is empty, and messages are for people. */
typedef struct Findings {
    glspv_format format;
    bool is_format_fixed; /* by a batch, for all of its jobs */
    const char *job_name; /* for those that are added; may be NULL */
    glspv_diagnostic *items;
    size_t count, capacity;
    StringArray strings; /* of the items; also remembers any lack of memory */
} Findings;

static inline bool findings_make_document(const Findings *findings)
{
    return findings->format >= GLSPV_FORMAT_JSON;
}

/* False if the name is that of no format. */
bool format_named(const char *name, glspv_format *format);

/* Takes the format from arguments that have not been parsed yet, since their own mistakes belong in
 * the document too. They end with NULL. */
void findings_foresee_format(Findings *findings, char *const *arguments);

/* Copies it. */
void findings_add(Findings *findings, glspv_diagnostic diagnostic);

/* False if it runs out of memory, which it then prints instead. */
bool findings_print(const Findings *findings, const Stream *stream);

/* Leaves it empty, with its format. */
void findings_clear(Findings *findings);

#endif
