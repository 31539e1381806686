/* Labels that an editor shows within the text: members' offsets, and arguments' names. */
#ifndef GLSPV_ASSIST_HINTS_H
#define GLSPV_ASSIST_HINTS_H

#include "assist/subject.h"

typedef enum HintKind {
    HINT_OFFSET,   /* follows a member's declaration */
    HINT_PARAMETER /* precedes an argument */
} HintKind;

typedef void HintSink(void *user, HintKind kind, uint32_t offset, const char *label);

/* Those from `start` to `end`, both included: first all offsets, then all names. */
void assist_hints(Subject *subject, uint32_t start, uint32_t end, HintSink *add, void *user);

#endif
