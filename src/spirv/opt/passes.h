/* The steps from words to words. A round is a survey, a copy and a sweep. */
#ifndef GLSPV_SPIRV_OPT_PASSES_H
#define GLSPV_SPIRV_OPT_PASSES_H

#include "spirv/opt/ir.h"

void read_module(Module *m);

/* Decides which calls the next copy inlines and which variables it takes apart, and notes what
 * each loop writes. Finding either unsettles the module. */
void survey_module(Module *m);

/* Builds each function anew, front to back, simplifying every instruction on the way. */
void copy_module(Module *m);

/* Removes what no effect needs, and tidies the constructs that remain. */
void sweep_module(Module *m);

Words write_module(Module *m);

#endif
