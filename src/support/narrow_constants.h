/* A shader may store 8-bit and 16-bit values without the capability to compute with them, and then
 * converts its constants at run time. spirv-opt folds those conversions into narrow constants,
 * which do need the capability, and so leaves the module invalid. */
#ifndef GLSPV_SUPPORT_NARROW_CONSTANTS_H
#define GLSPV_SUPPORT_NARROW_CONSTANTS_H

#include "platform/platform.h"

/* Adds the capabilities that the module's constants lack. False when out of memory. */
bool narrow_constants_declare(FileContents *module);

#endif
