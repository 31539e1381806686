#include "compat/shaderc/includes.h"

static void release(const void *owner, void *answer)
{
    const Options *options = owner;
    options->release_include(options->include_user, answer);
}

Includer includer_create(const Options *options)
{
    return (Includer){.options = options, .held = {.release = release, .owner = options}};
}

void includer_destroy(Includer *includer)
{
    held_includes_free(&includer->held);
    buffer_destroy(&includer->name);
    buffer_destroy(&includer->reason);
}

static const char *terminated(TextBuffer *storage, const char *text, size_t length)
{
    buffer_truncate(storage, 0);
    buffer_append(storage, text, length);
    return buffer_text(storage);
}

static bool ask(Includer *includer, const glspv_include_request *request, int form,
                glspv_include_result *result)
{
    const Options *options = includer->options;
    held_includes_keep(&includer->held, request->depth - 1);
    shaderc_include_result *answer = options->find_include(options->include_user, request->path,
                                                           form, request->includer, request->depth);
    if (!answer || !held_includes_push(&includer->held, answer))
        return false;
    if (answer->source_name_length == 0) {
        result->error = terminated(&includer->reason, answer->content, answer->content_length);
        return false;
    }
    *result = (glspv_include_result){
        .name = terminated(&includer->name, answer->source_name, answer->source_name_length),
        .text = answer->content,
        .length = answer->content_length,
    };
    return !includer->name.is_out_of_memory;
}

bool includer_find(void *user, const glspv_include_request *request, glspv_include_result *result)
{
    Includer *includer = user;
    if (!includer->options->find_include || !includer->options->release_include) {
        result->error = "the program has set no include callbacks";
        return false;
    }
    return (!request->is_system && ask(includer, request, shaderc_include_type_relative, result)) ||
           ask(includer, request, shaderc_include_type_standard, result);
}
