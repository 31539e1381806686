/* The survey's account of variables: how each can be taken apart into values. */
#ifndef GLSPV_SPIRV_OPT_PARTS_H
#define GLSPV_SPIRV_OPT_PARTS_H

#include "spirv/opt/aliasing.h"

enum { MAX_PART_DEPTH = 16 };

/* Starts to follow a variable or a pointer parameter. */
void follow_variable(Module *m, Node *variable);
/* Its base is followed. */
void follow_chain(Module *m, Node *chain);

/* These take a pointer that is followed. `value` is what is stored, if that is known. */
void note_write(Module *m, Function *function, const Node *pointer, Node *value);
/* The pointer is used in some way that needs memory behind it. */
void note_escape(Module *m, Function *function, const Node *pointer);
/* It is passed to a function that is inlined, whose accesses thereby become its own. */
void note_argument(Module *m, Function *function, const Node *pointer, const Node *parameter);

Part *whole_of(Part *part);
/* Whether it or any of its members stays in memory. */
bool needs_memory(const Part *part);

#endif
