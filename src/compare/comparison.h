/* Compiles every shader with both compilers, and judges what comes of it. */
#ifndef GLSPV_COMPARE_COMPARISON_H
#define GLSPV_COMPARE_COMPARISON_H

#include "compare/compilers.h"

typedef enum Verdict {
    VERDICT_TROUBLE, /* nothing could be compared */
    VERDICT_SAME,
    VERDICT_BOTH_REJECT,
    VERDICT_DIFFERENT, /* in the bytes, or in whether there are any, or whether they are valid */
    /* Optimized modules, whose bytes differ in any case */
    VERDICT_VALID,
    VERDICT_BOTH_INVALID,
    VERDICT_UNCHECKED, /* for lack of spirv-val, or since they are written as text */
    VERDICT_COUNT
} Verdict;

typedef struct Finding {
    Verdict verdict;
    TextBuffer text;   /* whole lines, to follow the shader's name; none if all is well */
    TextBuffer output; /* the path that both write, since -gV embeds it */
    bool is_timed;     /* both made a module */
    size_t their_size, our_size;
    double their_seconds, our_seconds;
} Finding;

typedef struct Comparison {
    const Settings *settings;
    const Reference *reference;
    char *folder;      /* temporary */
    Finding *findings; /* one for each shader */
} Comparison;

/* False once it has complained. Either way, call `comparison_destroy`. */
bool comparison_run(Comparison *comparison, const Settings *settings, const Reference *reference);
void comparison_destroy(Comparison *comparison);

/* difference.c */

/* Appends the byte's offset and, for modules, a line of each one's listing. */
void difference_describe(TextBuffer *text, const FileContents *theirs, const FileContents *ours);

/* speed.c */

/* Runs glspv once more, with all of them in one call. */
void speed_report(const Comparison *comparison);

#endif
