/* The human-readable listing of a module, column for column as `glslang -H` prints it. Where
 * glslang garbles what no GLSL compile emits, the listing follows the grammar. */
#ifndef GLSPV_SPIRV_TEXT_LISTING_H
#define GLSPV_SPIRV_TEXT_LISTING_H

#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

/* Fills the empty `text` with the listing of a module in either byte order. If the words are no
 * module, returns false and fills it with a sentence that says why. `scratch` may be reset after.
 */
bool listing_write(Text *text, Arena *scratch, const uint32_t *words, size_t word_count);

#endif
