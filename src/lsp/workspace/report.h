/* The library's diagnostics as the protocol's. */
#ifndef GLSPV_LSP_WORKSPACE_REPORT_H
#define GLSPV_LSP_WORKSPACE_REPORT_H

#include "lsp/workspace/project.h"

enum { MAX_REPORTED = 1000 };

/* Those of a compile that lie in `focus`, which is the shader or a file that it includes, and in
 * what that includes. */
Report report_compile(const Project *project, const Shader *shader, Outcome outcome, File *focus);

void report_release(Report *report);

json_t *report_mistake(const Project *project, const Mistake *mistake);

#endif
