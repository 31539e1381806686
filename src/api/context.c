#include "api/context.h"

#include "spirv/listing.h"

#include <stdlib.h>

#define QUOTE(text) #text
#define VERSION_TEXT(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *glspv_version(void)
{
    return VERSION_TEXT(GLSPV_VERSION_MAJOR, GLSPV_VERSION_MINOR, GLSPV_VERSION_PATCH);
}

static void *allocate_with_malloc(void *user, size_t size)
{
    (void)user;
    return malloc(size);
}

static void release_with_free(void *user, void *memory, size_t size)
{
    (void)user;
    (void)size;
    free(memory);
}

glspv_context *glspv_context_create(const glspv_allocator *allocator)
{
    Allocator chosen = {allocate_with_malloc, release_with_free, NULL};
    if (allocator)
        chosen = (Allocator){allocator->allocate, allocator->release, allocator->user};
    if (!chosen.allocate || !chosen.release)
        return NULL;
    glspv_context *context = chosen.allocate(chosen.user, sizeof *context);
    if (!context)
        return NULL;
    *context = (glspv_context){
        .pool = {.allocator = chosen, .out_of_memory = &context->out_of_memory},
        .compile_arena = {.pool = &context->pool},
        .report_arena = {.pool = &context->pool},
        .listing_arena = {.pool = &context->pool},
        .reflection_arena = {.pool = &context->pool},
        .scratch = {.pool = &context->pool},
    };
    return context;
}

void context_clear(glspv_context *context)
{
    arena_reset(&context->scratch);
    arena_reset(&context->listing_arena);
    arena_reset(&context->reflection_arena);
    arena_reset(&context->report_arena);
    arena_reset(&context->compile_arena);
    context->results = (Results){0};
}

void glspv_context_destroy(glspv_context *context)
{
    if (!context)
        return;
    context_clear(context);
    block_pool_release(&context->pool);
    context->pool.allocator.release(context->pool.allocator.user, context, sizeof *context);
}

size_t glspv_module_count(const glspv_context *context)
{
    return context ? context->results.module_count : 0;
}

const glspv_module *glspv_get_module(const glspv_context *context, size_t index)
{
    return index < glspv_module_count(context) ? &context->results.modules[index] : NULL;
}

glspv_status glspv_list_module(glspv_context *context, const uint32_t *words, size_t word_count,
                               const char **text)
{
    if (!text)
        return GLSPV_INVALID_ARGUMENT;
    *text = "";
    if (!context || (!words && word_count))
        return GLSPV_INVALID_ARGUMENT;
    arena_reset(&context->listing_arena);
    if (setjmp(context->out_of_memory)) {
        arena_reset(&context->listing_arena);
        arena_reset(&context->scratch);
        return GLSPV_OUT_OF_MEMORY;
    }
    Text listing = {.arena = &context->listing_arena};
    bool is_module = listing_write(&listing, &context->scratch, words, word_count);
    arena_reset(&context->scratch);
    *text = text_string(&listing);
    return is_module ? GLSPV_OK : GLSPV_INVALID_MODULE;
}
