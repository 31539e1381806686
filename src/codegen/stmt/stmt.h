/* Generates statements, and the functions that hold them. */
#ifndef GLSPV_CODEGEN_STMT_STMT_H
#define GLSPV_CODEGEN_STMT_STMT_H

#include "codegen/expr/expr.h"

/* statements.c */

void emit_statements(Codegen *gen, const Stmt *list);

/* functions.c */

void declare_function(Codegen *gen, const Function *function);

/* `start` is its entry block, or for the entry point the one after the initializers of globals. */
void emit_body(Codegen *gen, const Function *function, Block *start);

#endif
