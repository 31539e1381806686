/* The standard assembly language of SPIR-V, as spirv-dis writes it and spirv-as reads it. */
#ifndef GLSPV_SPIRV_TEXT_ASSEMBLY_H
#define GLSPV_SPIRV_TEXT_ASSEMBLY_H

#include "base/text.h"
#include "diag/diagnostics.h"
#include "source/source_map.h"

/* Fills the empty `text` with the assembly of a module in either byte order. If the words are no
 * module, or hold what the grammar lacks, returns false and fills it with a clause that says why.
 * Without `names_ids`, each id is its number. `scratch` may be reset after. */
bool assembly_write(Text *text, Arena *scratch, const uint32_t *words, size_t word_count,
                    bool names_ids);

/* The version that a comment before the first instruction states, as `assembly_write`'s does; or 0.
 */
uint32_t assembly_stated_version(const SourceFile *file);

/* The module, whose ids are numbered as they are first mentioned. It stops at the first error, and
 * is then of no use. */
Words assembly_read(Arena *arena, const SourceFile *file, uint32_t version,
                    Diagnostics *diagnostics);

#endif
