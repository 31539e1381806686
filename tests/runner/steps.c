#include "runner/steps.h"

#include <stdlib.h>

static void *allocate(void *user, size_t size)
{
    (void)user;
    return malloc(size);
}

/* Whatever still points into a unit then shows as a wrong result. */
static void poison_and_release(void *user, void *memory, size_t size)
{
    (void)user;
    volatile unsigned char *bytes = memory;
    for (size_t i = 0; i < size; i++)
        bytes[i] = 0xA5;
    free(memory);
}

static glspv_program *link_copies(glspv_context *context, const glspv_source *sources, size_t count,
                                  const glspv_options *options)
{
    enum { MAX_UNITS = 16 };
    glspv_context *homes[MAX_UNITS] = {0};
    const glspv_unit *units[MAX_UNITS] = {0};
    glspv_program *program = NULL;
    for (size_t i = 0; i < count && i < MAX_UNITS; i++) {
        homes[i] = glspv_context_create(&(glspv_allocator){allocate, poison_and_release, NULL});
        glspv_parse(homes[i], &sources[i], options, &units[i]);
    }
    if (count <= MAX_UNITS)
        glspv_link(context, units, count, options, &program);
    for (size_t i = 0; i < MAX_UNITS; i++)
        glspv_context_destroy(homes[i]);
    return program;
}

static bool reflect_alike(glspv_context *a, glspv_context *b, glspv_reflection_format format)
{
    const char *a_text, *b_text;
    return glspv_format_reflection(a, format, 0, &a_text) ==
               glspv_format_reflection(b, format, 0, &b_text) &&
           strcmp(a_text, b_text) == 0;
}

static const char *find_difference(glspv_context *whole, glspv_context *stepped,
                                   glspv_program *program, const glspv_options *options)
{
    if (!program || glspv_map(program, GLSPV_NUMBER_BY_STAGE, options) != GLSPV_OK)
        return "it does not link";
    if (!reflect_alike(whole, stepped, GLSPV_REFLECTION_GLSLANG))
        return "its reflection differs";
    /* Backward, since the order must not matter. */
    for (size_t i = glspv_module_count(whole); i-- > 0;) {
        const glspv_module *expected = glspv_get_module(whole, i), *module;
        if (glspv_generate(program, expected->stage, options, &module) != GLSPV_OK ||
            module->word_count != expected->word_count ||
            memcmp(module->words, expected->words, module->word_count * sizeof(uint32_t)) != 0)
            return "its module differs";
    }
    return reflect_alike(whole, stepped, GLSPV_REFLECTION_JSON) ? NULL : "its JSON differs";
}

void judge_steps(Expectations *expectations, const glspv_source *sources, size_t count,
                 glspv_options options)
{
    if (options.flags & (GLSPV_CHECK_UNITS_ONLY | GLSPV_PREPROCESS_ONLY))
        return;
    glspv_context *whole = glspv_context_create(NULL), *stepped = glspv_context_create(NULL);
    for (int run = 0; run < 2 && glspv_compile(whole, sources, count, &options) == GLSPV_OK;
         run++) {
        glspv_program *program = link_copies(stepped, sources, count, &options);
        const char *difference = find_difference(whole, stepped, program, &options);
        if (difference)
            expectations_fail(expectations, 0, "step by step%s, %s", run ? " with -gVS" : "",
                              difference);
        options.debug_level = GLSPV_DEBUG_FULL;
    }
    glspv_context_destroy(whole);
    glspv_context_destroy(stepped);
}
