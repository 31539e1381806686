/* For the targets whose input is a module. words.c also has their mutator. */
#ifndef GLSPV_TESTS_FUZZ_WORDS_H
#define GLSPV_TESTS_FUZZ_WORDS_H

#include <stddef.h>
#include <stdint.h>

/* The whole words of the data, aligned, for the caller to free. */
uint32_t *words_copy(const uint8_t *data, size_t size, size_t *count);

#endif
