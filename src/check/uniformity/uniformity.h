/* Warns of what goes wrong when invocations that run together take different ways: derivatives and
 * barriers in divergent control flow, descriptors chosen by a divergent index, and shared memory
 * that one invocation reads while another may still be writing it. */
#ifndef GLSPV_CHECK_UNIFORMITY_UNIFORMITY_H
#define GLSPV_CHECK_UNIFORMITY_UNIFORMITY_H

#include "ast/unit.h"

/* The unit must have no errors. Only what its entry point reaches is looked at. */
void check_uniformity(Compilation *compilation, const Unit *unit);

#endif
