/* What to show about the name under the pointer. */
#ifndef GLSPV_ASSIST_HOVER_H
#define GLSPV_ASSIST_HOVER_H

#include "assist/subject.h"

typedef enum PassageKind { PASSAGE_CODE, PASSAGE_TEXT } PassageKind;

/* A passage is plain text. Whoever shows it as Markdown or HTML escapes it. */
typedef void PassageSink(void *user, PassageKind kind, const char *text);

/* Sets `*span` to the name. False if there is nothing to say. */
bool assist_hover(Subject *subject, uint32_t offset, glspv_span *span, PassageSink *add,
                  void *user);

#endif
