/* What handlers ask of the project. */
#include "lsp/features/call.h"

#include "lsp/protocol/allocation.h"
#include "lsp/protocol/channel.h"
#include "lsp/workspace/paths.h"
#include "lsp/workspace/survey.h"

json_t *call_fail(Call *call, CallError error, const char *format, ...)
{
    if (call->error)
        return NULL;
    TextBuffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&message, format, arguments);
    va_end(arguments);
    call->error = rpc_error(error, buffer_text(&message));
    buffer_destroy(&message);
    return NULL;
}

void call_show(Call *call, MessageType type, const char *text)
{
    channel_notify(call->channel, "window/showMessage",
                   json_pack("{siso}", "type", (int)type, "message", string_value(text)));
}

bool call_supports(const Call *call, const char *keys)
{
    return json_is_true(value_at(call->capabilities, keys));
}

/* The call's document */

Document *call_document(Call *call)
{
    if (call->document)
        return call->document;
    const char *uri = string_at(call->params, "textDocument.uri");
    if (!uri)
        call_fail(call, CALL_INVALID_PARAMS, "textDocument.uri must be a string");
    else if (!(call->document = project_consult(call->project, uri)))
        call_fail(call, CALL_FAILED, "'%s' is not open, and cannot be read", uri);
    return call->document;
}

static Subject subject_of(const Shader *shader, Compiler *compiler)
{
    compiler_rest(compiler);
    return (Subject){.context = compiler_context(compiler),
                     .shader = shader->source,
                     .options = shader->options};
}

Subject *call_subject(Call *call)
{
    Project *project = call->project;
    const Document *document = call_document(call);
    const Shader *shader = document ? document_shader(document) : NULL;
    if (!shader)
        return NULL;
    if (project->subject_document != document ||
        project->subject_check_count != project->check_count) {
        project->subject = subject_of(shader, &project->analyzer);
        project->subject.file_name = shader->file == document->file ? NULL : document->file->name;
        project->subject_document = document;
        project->subject_check_count = project->check_count;
    }
    return &project->subject;
}

bool call_offset(Call *call, json_t *position, uint32_t *offset)
{
    Document *document = call_document(call);
    Position place;
    if (!document)
        return false;
    if (!position_read(position, &place)) {
        call_fail(call, CALL_INVALID_PARAMS, "a position has a line and a character, from 0");
        return false;
    }
    *offset = lines_offset(&document->file->lines, place, call->encoding);
    return true;
}

void call_include_folders(Call *call, bool is_system, StringArray *folders)
{
    const Document *document = call_document(call);
    const Shader *shader = document ? document_shader(document) : NULL;
    if (!shader)
        return;
    if (!is_system) {
        strings_add(folders, document->folder.path);
        bool searches_includers = shader->invocation.command.personality != PERSONALITY_GLSLC;
        const Inclusion *inclusion = shader_inclusion(shader, document->file);
        while (inclusion && searches_includers) {
            inclusion = shader_inclusion(shader, inclusion->includer);
            char *folder = path_folder(inclusion ? inclusion->path : shader->path);
            if (folder)
                strings_adopt(folders, folder);
        }
    }
    strings_add_all(folders, (const char *const *)shader->folders.items, shader->folders.count);
}

/* Files */

Lines *call_lines(Call *call, const char *file_name)
{
    File *file = files_find(&call->project->files, file_name);
    return (file && file->uri) || reads_add(call->reads, file_name, &file) == 0 ? &file->lines
                                                                                : NULL;
}

json_t *call_uri(Call *call, const char *file_name)
{
    return project_uri(call->project, file_name);
}

json_t *call_version(Call *call, const char *file_name)
{
    const File *file = files_find(&call->project->files, file_name);
    return file && file->uri ? json_integer(file->version) : json_null();
}

json_t *call_range(Call *call, const Subject *subject, glspv_span span)
{
    if (span.file >= subject->analysis->file_count)
        return NULL;
    Lines *lines = call_lines(call, subject->analysis->files[span.file]->name);
    return lines ? range_value(lines, span.start, span.end, call->encoding) : NULL;
}

json_t *call_location(Call *call, const Subject *subject, glspv_span span)
{
    json_t *range = call_range(call, subject, span);
    return range ? json_pack("{soso}", "uri",
                             call_uri(call, subject->analysis->files[span.file]->name), "range",
                             range)
                 : NULL;
}

/* All shaders */

typedef struct Tour {
    Call *call;
    SubjectVisitor *visit;
    void *user;
    CompilerPair compilers;
    bool is_cancelled;
} Tour;

static Verdict visit_subject(Shader *shader, void *user)
{
    Tour *tour = user;
    Call *call = tour->call;
    tour->is_cancelled = call->id && channel_cancels(call->channel, call->id);
    if (tour->is_cancelled) {
        json_decref(call->error);
        call->error = rpc_error(RPC_CANCELLED, "the request was cancelled");
        return SURVEY_STOP;
    }
    if (shader->guesses_target)
        shader_compile(shader, &tour->compilers);
    Subject subject = subject_of(shader, &tour->compilers.members[0]);
    return tour->visit(call, &subject, tour->user) ? SURVEY_GO_ON : SURVEY_STOP;
}

bool call_each_shader(Call *call, const char *file_name, SubjectVisitor *visit, void *user)
{
    Tour tour = {.call = call, .visit = visit, .user = user};
    bool is_whole = survey_shaders(call->project, file_name, visit_subject, &tour);
    compiler_destroy(&tour.compilers.members[0]);
    compiler_destroy(&tour.compilers.members[1]);
    return is_whole && !tour.is_cancelled;
}
