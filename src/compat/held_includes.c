#include "compat/held_includes.h"

void held_includes_keep(HeldIncludes *held, size_t count)
{
    void **answers = (void *)held->answers.bytes;
    for (size_t depth = held->answers.length / sizeof *answers; depth-- > count;) {
        held->release(held->owner, answers[depth]);
        buffer_truncate(&held->answers, depth * sizeof *answers);
    }
}

bool held_includes_push(HeldIncludes *held, void *answer)
{
    size_t length = held->answers.length;
    buffer_append(&held->answers, (const void *)&answer, sizeof answer);
    if (held->answers.length == length)
        held->release(held->owner, answer);
    return held->answers.length > length;
}

void held_includes_free(HeldIncludes *held)
{
    held_includes_keep(held, 0);
    buffer_destroy(&held->answers);
}
