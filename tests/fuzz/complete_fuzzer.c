/* Fuzzes completion, which must answer at any place of any text. */
#include "fuzz/input.h"
#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void require_distinct_names(const glspv_completion *completion)
{
    size_t count = completion->candidate_count;
    const char **names = (const char **)calloc(count + 1, sizeof *names);
    REQUIRE(names);
    for (size_t i = 0; i < count; i++)
        names[i] = completion->candidates[i]->name;
    qsort((void *)names, count, sizeof *names, compare_names);
    for (size_t i = 1; i < count; i++)
        REQUIRE(strcmp(names[i - 1], names[i]) != 0);
    free((void *)names);
}

static void require_sound_signatures(const glspv_completion *completion)
{
    REQUIRE(completion->best_signature < completion->signature_count ||
            completion->signature_count == 0);
    for (size_t i = 0; i < completion->signature_count; i++) {
        const glspv_signature *signature = completion->signatures[i];
        size_t end = strlen(signature->text);
        for (size_t k = signature->parameter_count; k-- > 0; end = signature->parameters[k].start)
            REQUIRE(signature->parameters[k].start < signature->parameters[k].end &&
                    signature->parameters[k].end < end);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input;
    if (!input_read(&input, data, size))
        return 0;
    glspv_source source = input.sources[0];
    size_t place =
        (size_t)input.choices.reflection_flags[0] << 8 | input.choices.reflection_flags[1];
    /* The seeds have no such flags, so their size has a part in it. */
    glspv_cursor cursor = {NULL, source.length - (place + size / 4) % (source.length + 1)};
    glspv_context *context = create_checked_context(), *other = glspv_context_create(NULL);
    const glspv_completion *whole = NULL, *cut = NULL;
    glspv_status status = glspv_complete(context, &source, &input.options, &cursor, &whole);
    REQUIRE((whole != NULL) == (status == GLSPV_OK));
    if (whole) {
        REQUIRE(whole->start <= cursor.offset && cursor.offset <= whole->end &&
                whole->end <= source.length);
        require_distinct_names(whole);
        require_sound_signatures(whole);
        source.length = cursor.offset;
        REQUIRE(glspv_complete(other, &source, &input.options, &cursor, &cut) == GLSPV_OK);
        REQUIRE(cut->start == whole->start && cut->candidate_count == whole->candidate_count &&
                cut->signature_count == whole->signature_count);
    }
    glspv_context_destroy(other);
    glspv_context_destroy(context);
    return 0;
}
