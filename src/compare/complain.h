/* Errors of glspv-compare itself, as opposed to its findings. */
#ifndef GLSPV_COMPARE_COMPLAIN_H
#define GLSPV_COMPARE_COMPLAIN_H

#include "support/text_buffer.h"

/* Prints a line on standard error. Returns false, for its caller to pass on. */
bool complain(const char *format, ...) PRINTF_FORMAT_AT(1);

#endif
