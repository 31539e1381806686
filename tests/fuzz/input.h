/* A fuzzer's input, read as the arguments of `glspv_compile`. It is a `Choices` and then files,
 * with FILE_SEPARATOR between them. A file is a byte for its stage and then its text. `#include
 * "N"` gives the file that N's first character selects, so "1" is the second. tools/fuzz.py writes
 * the seeds in this form. */
#ifndef GLSPV_TESTS_FUZZ_INPUT_H
#define GLSPV_TESTS_FUZZ_INPUT_H

#include "glspv.h"

enum { FILE_SEPARATOR = 0x1C, MAX_FILES = 4, MAX_FILE_TEXT = 256 };

typedef enum Extra {
    EXTRA_ALL_WARNINGS = 1 << 0,
    EXTRA_ONE_ERROR = 1 << 1,
    EXTRA_LIMIT = 1 << 2,        /* `which` limit is `value` */
    EXTRA_MAPPING = 1 << 3,      /* shifts, sets and locations, made of `which` and `value` */
    EXTRA_MACRO = 1 << 4,        /* the last file is also a -D option */
    EXTRA_PREAMBLE = 1 << 5,     /* or the preamble */
    EXTRA_GLSL_VERSION = 1 << 6, /* `which` version is forced, with the profile `value` */
    EXTRA_TREES = 1 << 7         /* the syntax trees are listed */
} Extra;

/* Every value of each field means something, and zero is the default. */
typedef struct Choices {
    uint8_t target;
    uint8_t spirv_version;
    uint8_t debug_level; /* and, above that, the optimization */
    uint8_t flags[3];
    uint8_t message_format;
    uint8_t reflection_flags[2];
    uint8_t extras; /* of Extra */
    uint8_t which;
    int8_t value;
} Choices;

typedef struct Input {
    Choices choices;
    glspv_source files[MAX_FILES]; /* one without a stage can only be included */
    size_t file_count;
    glspv_source sources[MAX_FILES];
    size_t source_count;
    glspv_options options; /* points to what follows */
    glspv_limit limit;
    glspv_macro macro;
    glspv_binding_shift shift;
    glspv_default_set default_set;
    glspv_gathered_block gathered_block;
    glspv_block_backing backing;
    char last_file_text[MAX_FILE_TEXT];
} Input;

/* False if the data holds no source. `input` points into the data. */
bool input_read(Input *input, const uint8_t *data, size_t size);

#endif
