/* What a grammar for highlighting cannot know: what each name is, and which lines are skipped. */
#ifndef GLSPV_ASSIST_COLORS_H
#define GLSPV_ASSIST_COLORS_H

#include "assist/subject.h"

typedef enum Color {
    COLOR_VARIABLE,
    COLOR_PARAMETER,
    COLOR_MEMBER,
    COLOR_STRUCT,
    COLOR_BLOCK,
    COLOR_FUNCTION,
    COLOR_MACRO,
    COLOR_SKIPPED,
    COLOR_COUNT
} Color;

typedef enum Shade {
    SHADE_DECLARED = 1 << 0,
    SHADE_READ_ONLY = 1 << 1,
    SHADE_WRITTEN = 1 << 2,
    SHADE_BUILT_IN = 1 << 3,
    SHADE_GLOBAL = 1 << 4, /* of variables */
    SHADE_INACTIVE = 1 << 5
} Shade;

/* `shades` are of Shade. Spans do not overlap, and each lies within a line. */
typedef void ColorSink(void *user, glspv_span span, Color color, uint32_t shades);

/* Gives those that have a byte from `start` up to `end`. */
void assist_colors(Subject *subject, uint32_t start, uint32_t end, ColorSink *add, void *user);

#endif
