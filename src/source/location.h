/* Places in the source, as 32-bit numbers. */
#ifndef GLSPV_SOURCE_LOCATION_H
#define GLSPV_SOURCE_LOCATION_H

#include <stdint.h>

/* A place in a file or in a macro expansion. Only the `SourceMap` can say where. */
typedef uint32_t Location;

enum { NO_LOCATION = 0 };

/* From the first token of a construct to its last; both are the places where tokens start. */
typedef struct Range {
    Location first, last;
} Range;

#endif
