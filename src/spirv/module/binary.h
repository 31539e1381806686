/* Checks words that come from outside, so that their readers need not. */
#ifndef GLSPV_SPIRV_MODULE_BINARY_H
#define GLSPV_SPIRV_MODULE_BINARY_H

#include "base/text.h"

#include <stdint.h>

enum { HEADER_MAGIC, HEADER_VERSION, HEADER_GENERATOR, HEADER_BOUND, HEADER_SCHEMA, HEADER_WORDS };

/* From the specification's universal limits. */
enum { MAX_ID_BOUND = 4194303 };

/* Gives the words in the host's order, copied to `arena` if they were not. Each instruction then
 * has a length and lies within them; nothing else is checked, and the bound may be wild. If they
 * are no module, gives NULL and fills the empty `fault` with a clause that says why. */
const uint32_t *binary_open_frame(Arena *arena, const uint32_t *words, size_t word_count,
                                  Text *fault);

/* Likewise, and the bound is at most MAX_ID_BOUND. Where the grammar knows an opcode:
 * - the required operands are there, with the parameters of enumerants, and pairs are whole;
 * - strings end;
 * - what `operand_next` calls an id is not 0 and is below the bound;
 * - no id is a result twice.
 * The literals of an OpSwitch take two words if an earlier instruction gave the selector an integer
 * type of more than 32 bits. Ids need not be defined, nor be of the right sort. Unknown opcodes and
 * words of OPERAND_UNKNOWN pass, and so do the operands of an extended instruction whose set is
 * neither in the grammar nor nonsemantic. */
const uint32_t *binary_open(Arena *arena, const uint32_t *words, size_t word_count, Text *fault);

/* Makes `fault` a clause of the same form about the instruction at word `position`. */
void binary_blame(Text *fault, size_t position, const char *predicate);

#endif
