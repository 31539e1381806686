/* Creates and clears contexts, and runs a job so that running out of memory unwinds to it. */
#include "api/context.h"

#include <stdlib.h>

#define QUOTE(text) #text
#define VERSION_TEXT(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *glspv_version(void)
{
    return VERSION_TEXT(GLSPV_VERSION_MAJOR, GLSPV_VERSION_MINOR, GLSPV_VERSION_PATCH);
}

const char *glspv_status_text(glspv_status status)
{
    switch (status) {
    case GLSPV_OK: return "success";
    case GLSPV_COMPILE_ERROR: return "compile error";
    case GLSPV_LINK_ERROR: return "link error";
    case GLSPV_INVALID_MODULE: return "invalid SPIR-V module";
    case GLSPV_INVALID_ARGUMENT: return "invalid argument";
    case GLSPV_OUT_OF_MEMORY: return "out of memory";
    case GLSPV_LIMIT_EXCEEDED: return "too much to list";
    }
    return "unknown status";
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
        .reflection_arena = {.pool = &context->pool},
        .preprocessed_arena = {.pool = &context->pool},
        .scratch = {.pool = &context->pool},
        .program = {context},
    };
    for (size_t i = 0; i < TEXT_KIND_COUNT; i++)
        context->text_arenas[i].pool = &context->pool;
    return context;
}

void context_clear(glspv_context *context)
{
    for (size_t i = 0; i < TEXT_KIND_COUNT; i++)
        arena_reset(&context->text_arenas[i]);
    arena_reset(&context->reflection_arena);
    arena_reset(&context->compile_arena);
    context->results = (Results){0};
}

void glspv_context_destroy(glspv_context *context)
{
    if (!context)
        return;
    context_clear(context);
    arena_reset(&context->preprocessed_arena);
    block_pool_release(&context->pool);
    context->pool.allocator.release(context->pool.allocator.user, context, sizeof *context);
}

static glspv_status run_until_out_of_memory(glspv_context *context, Job *job, const void *arguments)
{
    if (setjmp(context->out_of_memory))
        return GLSPV_OUT_OF_MEMORY;
    return job(context, arguments);
}

glspv_status context_run(glspv_context *context, Job *job, const void *arguments)
{
    if (!context || context->is_busy)
        return GLSPV_INVALID_ARGUMENT;
    context->is_busy = true;
    glspv_status status = run_until_out_of_memory(context, job, arguments);
    arena_reset(&context->scratch);
    context->is_busy = false;
    return status;
}

typedef struct Writing {
    TextKind kind;
    Writer *write;
    const void *arguments;
    const char **text;
} Writing;

static glspv_status write_text(glspv_context *context, const void *arguments)
{
    const Writing *writing = arguments;
    Text out = {.arena = &context->text_arenas[writing->kind]};
    arena_reset(out.arena);
    glspv_status status = writing->write(context, writing->arguments, &out);
    if (out.length)
        *writing->text = text_string(&out);
    return status;
}

glspv_status context_write(glspv_context *context, TextKind kind, Writer *write,
                           const void *arguments, const char **text)
{
    if (!text)
        return GLSPV_INVALID_ARGUMENT;
    *text = "";
    return context_run(context, write_text, &(Writing){kind, write, arguments, text});
}
