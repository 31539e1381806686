/* Which scalars lie where in the device's memory, so that each gets a value that suits its type,
 * and is compared as that type. */
#ifndef GLSPV_TESTS_EXECUTION_CONTENTS_H
#define GLSPV_TESTS_EXECUTION_CONTENTS_H

#include "execution/device.h"
#include "execution/module.h"

#include <stdbool.h>

typedef enum Scalar {
    SCALAR_NONE,
    SCALAR_INT8,
    SCALAR_INT16,
    SCALAR_INT32,
    SCALAR_INT64,
    SCALAR_FLOAT16,
    SCALAR_FLOAT32,
    SCALAR_FLOAT64,
    SCALAR_ADDRESS,
    SCALAR_UNORM8
} Scalar;

typedef struct Region {
    char name[40];
    size_t offset, size;
} Region;

enum { MOST_REGIONS = 256 };

typedef struct Contents {
    Region regions[MOST_REGIONS];
    size_t region_count;
    size_t size;                  /* up to the end of the last region */
    VkDeviceAddress heap;         /* what every buffer reference points to */
    uint8_t scalars[MEMORY_SIZE]; /* the Scalar that starts at each byte */
} Contents;

/* The seed with which a program that was not written for this test is most likely to behave: all
 * integers are from 1 to 8, and specialization constants keep their defaults. Its floats are not
 * exact, so they need only be close. */
enum { MILD_SEED = 0 };

uint64_t next_random(uint64_t *state);

/* Of an OpTypeInt, OpTypeFloat or OpTypePointer. */
Scalar scalar_of(Instruction type);
size_t scalar_size(Scalar scalar);
/* Floats are multiples of 1/4 from -8 to 8. Many integers are small or extreme. */
uint64_t scalar_random(Scalar scalar, uint64_t *state);

void contents_clear(Contents *contents);
Region contents_reserve(Contents *contents, const char *name, size_t size);
void contents_set_all(Contents *contents, Region region, Scalar scalar);
/* Lays a type out from the start of the region, and cuts it off at the end. Returns its size. */
size_t contents_set_block(Contents *contents, Region region, const Module *module, uint32_t type);
/* Reserves a region for a type, of at most 64 KiB, and lays it out there. */
Region contents_add_block(Contents *contents, const char *name, const Module *module,
                          uint32_t type);

void contents_fill(const Contents *contents, uint8_t *bytes, uint64_t seed, uint32_t round);

/* Prints the first difference, if there is one. Zeros of either sign are equal, and so are NaNs. */
bool contents_report_difference(const Contents *contents, uint64_t seed, const uint8_t *expected,
                                const uint8_t *actual);

#endif
