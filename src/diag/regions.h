/* What `#pragma glspv diagnostic` asks for each stretch of the text. A diagnostic's location
 * decides its treatment, so it does not matter how late a pass reports it. */
#ifndef GLSPV_DIAG_REGIONS_H
#define GLSPV_DIAG_REGIONS_H

#include "diag/diagnostics.h"
#include "source/source_map.h"

typedef struct Regions Regions;

typedef enum Treatment {
    TREAT_AS_OPTIONS_SAY,
    TREAT_AS_IGNORED,
    TREAT_AS_WARNING,
    TREAT_AS_ERROR
} Treatment;

/* `words` are those after `#pragma glspv`, and a string has its quotes. Calls for one unit come in
 * the order of its text. */
void regions_apply_pragma(Diagnostics *diagnostics, SourceMap *sources, Location location,
                          const Name *const *words, uint32_t word_count);

/* `regions` may be NULL, and `location` NO_LOCATION. */
Treatment regions_treatment(const Regions *regions, Location location, DiagnosticId id);

/* Whether some region asks for the warning. */
bool regions_turn_on(const Regions *regions, DiagnosticId id);

/* Copies the regions of a map that `sources` has just imported. `from` may be NULL. */
void regions_import(Diagnostics *into, SourceMap *sources, const Regions *from,
                    LocationShift shift);

#endif
