/* The release of glslang whose interface and output glspv has. */
#ifndef GLSPV_GLSLANG_BUILD_INFO_H
#define GLSPV_GLSLANG_BUILD_INFO_H

#define GLSLANG_VERSION_MAJOR 16
#define GLSLANG_VERSION_MINOR 6
#define GLSLANG_VERSION_PATCH 0
#define GLSLANG_VERSION_FLAVOR ""

/* Only these headers define it. */
#define GLSLANG_IS_GLSPV 1

/* Positive if this release is newer than the one named, and negative if it is older. */
#define GLSPV_GLSLANG_AGE(major, minor, patch)                                                     \
    (GLSLANG_VERSION_MAJOR != (major)   ? GLSLANG_VERSION_MAJOR - (major)                          \
     : GLSLANG_VERSION_MINOR != (minor) ? GLSLANG_VERSION_MINOR - (minor)                          \
                                        : GLSLANG_VERSION_PATCH - (patch))

#define GLSLANG_VERSION_GREATER_THAN(a, b, c) (GLSPV_GLSLANG_AGE(a, b, c) > 0)
#define GLSLANG_VERSION_GREATER_OR_EQUAL_TO(a, b, c) (GLSPV_GLSLANG_AGE(a, b, c) >= 0)
#define GLSLANG_VERSION_LESS_THAN(a, b, c) (GLSPV_GLSLANG_AGE(a, b, c) < 0)
#define GLSLANG_VERSION_LESS_OR_EQUAL_TO(a, b, c) (GLSPV_GLSLANG_AGE(a, b, c) <= 0)

#endif
