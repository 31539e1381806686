/* The frame of a module: its header, its byte order, and the lengths of its instructions. */
#ifndef GLSPV_SPIRV_BINARY_H
#define GLSPV_SPIRV_BINARY_H

#include "base/text.h"

#include <stdint.h>

enum { HEADER_VERSION = 1, HEADER_GENERATOR = 2, HEADER_BOUND = 3, HEADER_WORDS = 5 };

/* Gives the words in the host's order, copied to `arena` if they were not. Each instruction then
 * has a length and lies within them; nothing else is checked, and the bound may be wild. If they
 * are no module, gives NULL and appends to `fault` a clause that says why. */
const uint32_t *binary_open(Arena *arena, const uint32_t *words, size_t word_count, Text *fault);

/* Makes `fault` a clause of the same form about the instruction at word `position`. */
void binary_blame(Text *fault, size_t position, const char *predicate);

#endif
