/* A context of the library with an allowance, so that an absurd shader can neither take all memory
 * nor keep what it took. */
#ifndef GLSPV_LSP_WORKSPACE_COMPILER_H
#define GLSPV_LSP_WORKSPACE_COMPILER_H

#include "glspv.h"

enum { MAX_COMPILE_MEMORY = 1 << 30 };

/* Zeroed, it is ready. It may not move. */
typedef struct Compiler {
    glspv_context *context;
    size_t held;
} Compiler;

glspv_context *compiler_context(Compiler *compiler);

/* Says that its results are of no more use. */
void compiler_rest(Compiler *compiler);

void compiler_destroy(Compiler *compiler);

#endif
