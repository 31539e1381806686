/* A shader that reads other texts for some of its files. */
#ifndef GLSPV_ASSIST_RENAME_OVERLAY_H
#define GLSPV_ASSIST_RENAME_OVERLAY_H

#include "assist/sketch/survey.h"
#include "support/text_buffer.h"

typedef struct Overlay {
    const Subject *base;
    const TextBuffer *(*text_of)(const void *user, const char *file_name); /* NULL for its own */
    const void *user;
} Overlay;

/* It has no analysis yet, and lasts as long as the overlay. */
Subject overlay_subject(Overlay *overlay, glspv_context *context);

/* Writes a word's file with the conditions around it rewritten, so that the word is compiled. All
 * else keeps its offset. */
void write_with_groups_taken(TextBuffer *text, Mention word);

#endif
