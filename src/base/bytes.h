/* Bytes as little-endian numbers, on any machine. Compilers make each of these one load. */
#ifndef GLSPV_BASE_BYTES_H
#define GLSPV_BASE_BYTES_H

#include <stdint.h>

static inline uint32_t four_bytes(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline uint64_t eight_bytes(const char *text)
{
    return four_bytes(text) | (uint64_t)four_bytes(text + 4) << 32;
}

#endif
