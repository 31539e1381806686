/* The lifecycle, the way from a message to its handler, and when documents are checked. */
#include "lsp/session.h"

#include "lsp/features/diagnostics.h"
#include "lsp/features/methods.h"
#include "lsp/protocol/allocation.h"

#include <stdlib.h>
#include <string.h>

/* Many editors watch no files, and none those outside its folders. */
enum { MILLISECONDS_BETWEEN_LOOKS = 1000 };

typedef struct Method {
    const char *name;
    Handler *handle;
    bool is_request;
    const char *capabilities;
} Method;

static const Method methods[] = {
#define REQUEST(method, handler, ...) {method, handler, true, #__VA_ARGS__},
#define NOTIFICATION(method, handler, ...) {method, handler, false, #__VA_ARGS__},
#include "lsp/features/methods.def"
    {0},
};

typedef enum Phase { PHASE_NEW, PHASE_RUNNING, PHASE_SHUT_DOWN } Phase;

typedef struct Session {
    Channel channel;
    Project project;
    Phase phase;
    bool has_exited;
    json_t *capabilities; /* the client's */
    json_t *published;
    uint64_t published_check_count;
    double next_look; /* at the disk, in seconds */
} Session;

/* Lifecycle */

static const char *const encoding_names[] = {
    [ENCODING_UTF16] = "utf-16", [ENCODING_UTF8] = "utf-8", [ENCODING_UTF32] = "utf-32"};

/* The client lists them in the order of its preference. */
static Encoding choose_encoding(json_t *offers)
{
    for (size_t i = 0; i < json_array_size(offers); i++) {
        const char *offer = json_string_value(json_array_get(offers, i));
        for (Encoding encoding = ENCODING_UTF16; offer && encoding <= ENCODING_UTF32; encoding++) {
            if (strcmp(offer, encoding_names[encoding]) == 0)
                return encoding;
        }
    }
    return ENCODING_UTF16;
}

static void take_roots(Project *project, json_t *params)
{
    json_t *folders = json_object_get(params, "workspaceFolders");
    for (size_t i = 0; i < json_array_size(folders); i++) {
        const char *uri = string_at(json_array_get(folders, i), "uri");
        if (uri)
            project_add_root(project, uri);
    }
    if (json_array_size(folders) == 0 && string_at(params, "rootUri"))
        project_add_root(project, string_at(params, "rootUri"));
}

static json_t *initialize(Session *session, json_t *params)
{
    Project *project = &session->project;
    json_t *client = session->capabilities = json_incref(json_object_get(params, "capabilities"));
    project->encoding = choose_encoding(value_at(client, "general.positionEncodings"));
    project->shows_related =
        json_is_true(value_at(client, "textDocument.publishDiagnostics.relatedInformation"));
    take_roots(project, params);
    session->phase = PHASE_RUNNING;

    json_t *own = json_pack("{ss}", "positionEncoding", encoding_names[project->encoding]);
    for (const Method *method = methods; method->name; method++) {
        json_t *part = must_have(json_loads(method->capabilities, 0, NULL));
        json_object_update_recursive(own, part);
        json_decref(part);
    }
    return json_pack("{sos{ssss}}", "capabilities", own, "serverInfo", "name", "glspv", "version",
                     glspv_version());
}

/* Messages */

static const Method *find_method(const char *name, bool is_request)
{
    const Method *method = methods;
    while (method->name && (method->is_request != is_request || strcmp(method->name, name) != 0))
        method++;
    return method->name ? method : NULL;
}

static void run_handler(Session *session, const Method *method, json_t *id, json_t *params)
{
    Reads reads = {.files = &session->project.files};
    Call call = {
        .project = &session->project,
        .params = params,
        .capabilities = session->capabilities,
        .encoding = session->project.encoding,
        .id = id,
        .channel = &session->channel,
        .reads = &reads,
    };
    json_t *result = method->handle(&call);
    reads_clear(&reads);
    if (call.expects_disk_change) {
        project_update_settings(&session->project, AS_ON_DISK);
        session->next_look = 0;
    }
    if (id && !call.error)
        channel_answer(&session->channel, id, json_incref(result));
    else if (id)
        channel_refuse(&session->channel, id, json_incref(call.error));
    else if (call.error)
        channel_notify(&session->channel, "window/logMessage",
                       json_pack("{siss++}", "type", MESSAGE_ERROR, "message", method->name, ": ",
                                 string_at(call.error, "message")));
    json_decref(result);
    json_decref(call.error);
}

static void refuse(Session *session, json_t *id, RpcError error, const char *message)
{
    channel_refuse(&session->channel, id, rpc_error(error, message));
}

static void take_request(Session *session, const char *name, json_t *id, json_t *params)
{
    const Method *method = find_method(name, true);
    bool is_initialize = strcmp(name, "initialize") == 0;
    if (session->phase == PHASE_NEW && is_initialize) {
        channel_answer(&session->channel, id, initialize(session, params));
    } else if (session->phase == PHASE_NEW) {
        refuse(session, id, RPC_NOT_INITIALIZED, "the server is not initialized");
    } else if (session->phase == PHASE_SHUT_DOWN || is_initialize) {
        refuse(session, id, RPC_INVALID_REQUEST,
               session->phase == PHASE_SHUT_DOWN ? "the server has shut down"
                                                 : "the server is initialized already");
    } else if (strcmp(name, "shutdown") == 0) {
        session->phase = PHASE_SHUT_DOWN;
        channel_answer(&session->channel, id, NULL);
    } else if (!method) {
        refuse(session, id, RPC_METHOD_NOT_FOUND, "the server has no such request");
    } else if (channel_cancels(&session->channel, id)) {
        refuse(session, id, RPC_CANCELLED, "the request was cancelled");
    } else {
        run_handler(session, method, id, params);
    }
}

static void take_message(Session *session, json_t *message)
{
    const char *name = string_at(message, "method");
    json_t *id = json_object_get(message, "id"), *params = json_object_get(message, "params");
    bool has_sound_id = json_is_string(id) || json_is_number(id);
    bool is_answer = json_object_get(message, "result") || json_object_get(message, "error");
    const Method *notification = name && !id ? find_method(name, false) : NULL;
    files_start_round(&session->project.files);
    if (!name && is_answer)
        return;
    if (!name || (id && !has_sound_id))
        refuse(session, has_sound_id ? id : NULL, RPC_INVALID_REQUEST,
               "a message is an object with a method, and any id is a number or a string");
    else if (id)
        take_request(session, name, id, params);
    else if (strcmp(name, "exit") == 0)
        session->has_exited = true;
    else if (notification && session->phase == PHASE_RUNNING)
        run_handler(session, notification, NULL, params);
}

/* Checks */

static void ask_to_refresh(Session *session, const char *capability, const char *method)
{
    if (json_is_true(value_at(session->capabilities, capability)))
        channel_ask(&session->channel, method);
}

static void check_and_publish(Session *session)
{
    Project *project = &session->project;
    double now = platform_seconds();
    bool looks = now >= session->next_look;
    if (looks)
        session->next_look = now + MILLISECONDS_BETWEEN_LOOKS / 1000.0;
    project_check(project, looks ? AS_ON_DISK : AS_LAST_SEEN);
    bool has_news = looks || project->check_count != session->published_check_count;
    for (size_t i = 0; i < project->documents.count; i++)
        has_news |= project->documents.items[i]->is_unpublished;
    if (has_news)
        diagnostics_publish(project, &session->channel, &session->published);
    session->published_check_count = project->check_count;
    if (!project->has_unseen_change)
        return;
    project->has_unseen_change = false;
    ask_to_refresh(session, "workspace.semanticTokens.refreshSupport",
                   "workspace/semanticTokens/refresh");
    ask_to_refresh(session, "workspace.inlayHint.refreshSupport", "workspace/inlayHint/refresh");
}

/* NULL if none has come yet. */
static json_t *await_message(Session *session)
{
    json_t *message = channel_receive(&session->channel, 0);
    if (message)
        return message;
    bool is_running = session->phase == PHASE_RUNNING;
    channel_flush(&session->channel);
    if (is_running)
        check_and_publish(session);
    bool watches = is_running && (session->project.documents.count > 0 ||
                                  json_object_size(session->published) > 0);
    message = channel_receive(&session->channel, watches ? MILLISECONDS_BETWEEN_LOOKS : -1);
    if (!message) {
        files_start_round(&session->project.files);
        session->next_look = 0;
    }
    return message;
}

bool session_run(Wire wire)
{
    Session *session = allocate_zeroed(sizeof *session);
    session->channel.wire = wire;
    project_start(&session->project);
    while (!session->has_exited) {
        json_t *message = await_message(session);
        if (message)
            take_message(session, message);
        else
            session->has_exited = session->channel.has_ended;
        json_decref(message);
    }
    channel_flush(&session->channel);
    bool has_shut_down = session->phase == PHASE_SHUT_DOWN;
    project_destroy(&session->project);
    channel_destroy(&session->channel);
    json_decref(session->capabilities);
    json_decref(session->published);
    free(session);
    return has_shut_down;
}
