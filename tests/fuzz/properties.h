/* What must hold of the library's results, whatever the input. A violation aborts, which libFuzzer
 * reports as a crash. */
#ifndef GLSPV_TESTS_FUZZ_PROPERTIES_H
#define GLSPV_TESTS_FUZZ_PROPERTIES_H

#include "glspv.h"

#define REQUIRE(condition) ((condition) ? (void)0 : property_fail(#condition, __FILE__, __LINE__))

_Noreturn void property_fail(const char *condition, const char *file, int line);

/* One in which the address sanitizer sees the bounds and the lifetime of each allocation. */
glspv_context *create_checked_context(void);

/* A compile fails if and only if it reports an error, and what it reports is UTF-8 text. */
void require_sound_diagnostics(glspv_context *context, glspv_status status, uint8_t format_choice);

void require_same_modules(const glspv_context *first, const glspv_context *second);

/* Once words have been disassembled and assembled, doing so again changes nothing. */
void require_stable_assembly(const uint32_t *words, size_t count);

bool is_utf8(const char *text);

#endif
