#ifndef GLSPV_TESTS_STEPS_H
#define GLSPV_TESTS_STEPS_H

#include "runner/expectations.h"

/* If the sources compile, they must give the same when each is parsed alone and the units are
 * linked, mapped and generated step by step: as they are, and with full debug information. */
void judge_steps(Expectations *expectations, const glspv_source *sources, size_t count,
                 glspv_options options);

#endif
