/* How much faster glspv is, on the shaders that both compilers take. */
#ifndef GLSPV_COMPARE_SPEED_H
#define GLSPV_COMPARE_SPEED_H

#include "compare/comparison.h"

/* Runs glspv once more, with all of them in one call. */
void speed_report(const Comparison *comparison);

#endif
