/* Goes through the shaders of a project, open or not: those below its roots, those beside documents
 * outside them, and those that its builds name. */
#ifndef GLSPV_LSP_WORKSPACE_SURVEY_H
#define GLSPV_LSP_WORKSPACE_SURVEY_H

#include "lsp/workspace/project.h"

enum { MAX_SURVEYED_ENTRIES = 500000 };

typedef enum Verdict {
    SURVEY_GO_ON,
    SURVEY_STOP,
    SURVEY_KEEP /* stop, and leave the shader to the visitor */
} Verdict;

/* The shader is refreshed, and not yet compiled. */
typedef Verdict ShaderVisitor(Shader *shader, void *user);

/* Visits, with each of its recipes, each shader that is the named file or includes it under any
 * conditions; for a NULL name, all. The nearest come first, and headers that none includes last.
 * False if the folders have too many entries to see them all. */
bool survey_shaders(Project *project, const char *name, ShaderVisitor *visit, void *user);

#endif
