/* Moves a block between uniform buffers, storage buffers and push constants, as the target asks. */
#ifndef GLSPV_TYPES_BACKING_H
#define GLSPV_TYPES_BACKING_H

#include "base/names.h"
#include "lang/dialect.h"
#include "types/qualifiers.h"

/* For `qsort`: a target's backings are sorted by name, and those of one name are alike. */
int backing_compare(const void *one, const void *other);

void backing_apply(const Target *target, const Name *block, Qualifiers *qualifiers);

#endif
