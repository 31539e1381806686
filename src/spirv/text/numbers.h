/* Literal numbers in assembly. Neither direction depends on the locale. */
#ifndef GLSPV_SPIRV_TEXT_NUMBERS_H
#define GLSPV_SPIRV_TEXT_NUMBERS_H

#include "base/text.h"

#include <stdint.h>

typedef enum NumberFormat {
    NUMBER_NONE, /* no scalar number, or one whose literals have no spelling */
    NUMBER_UNSIGNED,
    NUMBER_SIGNED,
    NUMBER_HALF,
    NUMBER_SINGLE,
    NUMBER_DOUBLE,
    NUMBER_BFLOAT16,
    NUMBER_E5M2,
    NUMBER_E4M3,
    NUMBER_E2M3,
    NUMBER_E3M2,
    NUMBER_E2M1,
    NUMBER_UE8M0,
    NUMBER_MXINT8
} NumberFormat;

typedef struct NumberType {
    uint8_t format; /* a NumberFormat */
    uint8_t width;  /* in bits, up to 64 */
} NumberType;

#define NUMBER_WORD ((NumberType){NUMBER_UNSIGNED, 32})
#define NUMBER_FLOAT ((NumberType){NUMBER_SINGLE, 32})

/* The type that an instruction declares; NUMBER_NONE for all but OpTypeInt and OpTypeFloat. */
NumberType number_type_declared(const uint32_t *instruction);

/* What assembly calls a floating-point type, such as "half"; NULL for any other. */
const char *number_float_name(NumberType type);

static inline bool number_is_integer(NumberType type)
{
    return type.format == NUMBER_UNSIGNED || type.format == NUMBER_SIGNED;
}

static inline uint32_t number_word_count(NumberType type)
{
    return type.width > 32 ? 2 : 1;
}

/* Reading the text gives the same words, if they have no bits beyond the type's. */
void number_write(Text *text, NumberType type, const uint32_t *words);

typedef enum NumberFault {
    NUMBER_SOUND,
    NUMBER_MALFORMED,
    NUMBER_OUT_OF_RANGE,
    NUMBER_INEXACT /* in a format that is never rounded to */
} NumberFault;

/* Sets `*bits` to the literal's words, the first in its low half. */
NumberFault number_read(Arena *scratch, const char *text, NumberType type, uint64_t *bits);

#endif
