/* Compares a compile with a test's expectations, and adds to their failures. */
#ifndef GLSPV_TESTS_JUDGE_H
#define GLSPV_TESTS_JUDGE_H

#include "runner/expectations.h"

void judge_diagnostics(Expectations *expectations, const glspv_context *context);

/* `listing` is that of all the modules. Returns whether the checks hold. */
bool judge_listing(Arena *arena, Expectations *expectations, const char *listing);

#endif
