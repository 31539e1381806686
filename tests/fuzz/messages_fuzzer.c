/* Fuzzes the language server, in a small project of its own.
 *
 * Each line of the input is a message's body, in which '~' stands for the project's URI. A line
 * that starts with '!' goes without a header, and one that starts with '+' arrives with the one
 * before. */
#include "fuzz/libfuzzer.h"
#include "fuzz/properties.h"
#include "lsp/protocol/uri.h"
#include "lsp/session.h"
#include "platform/drafts.h"
#include "platform/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *text;
} project_files[] = {
    {"h.glsl", "#pragma once\nstruct Light { vec3 color; };\n#define TWICE(x) (x + x)\n"},
    {"closed.frag", "#version 450\n#include \"h.glsl\"\nLight sun;\nvoid main() {}\n"},
    {"jobs.txt", "glslc closed.frag -DA\n-V a.comp --permute B=1,2\n"},
};

enum { FILE_COUNT = sizeof project_files / sizeof *project_files };

/* The root has a folder around it, since "~x" names a file beside it. */
static char *surroundings;
static TextBuffer root, root_uri;

static void each_file(bool removes)
{
    for (size_t i = 0; i < FILE_COUNT; i++) {
        TextBuffer path = {0};
        buffer_format(&path, "%s/%s", buffer_text(&root), project_files[i].name);
        const char *text = project_files[i].text;
        REQUIRE((removes ? platform_remove(buffer_text(&path))
                         : platform_write_file(buffer_text(&path), text, strlen(text))) == 0);
        buffer_destroy(&path);
    }
}

/* Which fails if the server has written anything there. */
static void remove_project(void)
{
    each_file(true);
    REQUIRE(platform_remove(buffer_text(&root)) == 0 && platform_remove(surroundings) == 0);
}

static void make_project(void)
{
    surroundings = platform_make_temporary_folder();
    REQUIRE(surroundings);
    buffer_format(&root, "%s/project", surroundings);
    REQUIRE(platform_create_folders(buffer_text(&root)) == 0);
    uri_append_file(&root_uri, buffer_text(&root));
    each_file(false);
    atexit(remove_project);
}

typedef struct Script {
    const char *next, *end;
    TextBuffer arrived, output;
    size_t taken;
} Script;

static void deliver_line(Script *script)
{
    bool is_bare = *script->next == '!';
    script->next += is_bare || *script->next == '+';
    TextBuffer body = {0};
    for (; script->next < script->end && *script->next != '\n'; script->next++) {
        if (*script->next == '~')
            buffer_append_text(&body, buffer_text(&root_uri));
        else
            buffer_append(&body, script->next, 1);
    }
    script->next += script->next < script->end;
    if (is_bare)
        buffer_append_text(&body, "\n");
    else
        buffer_format(&script->arrived, "Content-Length: %zu\r\n\r\n", body.length);
    buffer_append(&script->arrived, body.bytes, body.length);
    buffer_destroy(&body);
}

static int read_script(void *user, char *bytes, size_t room, int milliseconds, size_t *count)
{
    Script *script = user;
    if (script->taken == script->arrived.length && script->next < script->end) {
        if (milliseconds == 0 && *script->next != '+')
            return EAGAIN;
        deliver_line(script);
    }
    *count = script->arrived.length - script->taken;
    *count = *count < room ? *count : room;
    memcpy(bytes, buffer_text(&script->arrived) + script->taken, *count);
    script->taken += *count;
    return 0;
}

static void keep_output(void *user, const char *bytes, size_t length)
{
    buffer_append(&((Script *)user)->output, bytes, length);
}

static void require_messages(const char *text)
{
    while (*text) {
        char *body;
        REQUIRE(starts_in_any_case(text, "content-length: "));
        size_t length = strtoul(text + strlen("content-length: "), &body, 10);
        REQUIRE(starts_in_any_case(body, "\r\n\r\n"));
        body += strlen("\r\n\r\n");
        json_t *message = json_loadb(body, length, JSON_ALLOW_NUL, NULL);
        int kinds = !!json_object_get(message, "method") + !!json_object_get(message, "result") +
                    !!json_object_get(message, "error");
        REQUIRE(kinds == 1);
        json_decref(message);
        text = body + length;
    }
}

/* A URI of its own, or a way up, would send the server through the rest of the machine. */
static bool leaves_project(const uint8_t *data, size_t size)
{
    TextBuffer text = {0};
    buffer_append(&text, data, size);
    bool leaves = false;
    for (size_t i = 0; i < size && !leaves; i++) {
        const char *rest = text.bytes + i;
        leaves = starts_in_any_case(rest, "file:") || starts_in_any_case(rest, "..") ||
                 starts_in_any_case(rest, "%2e") || starts_in_any_case(rest, "\\u002");
    }
    buffer_destroy(&text);
    return leaves;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0 || leaves_project(data, size))
        return -1;
    if (!root.bytes)
        make_project();
    Script script = {.next = (const char *)data, .end = (const char *)data + size};
    session_run((Wire){read_script, keep_output, &script});
    require_messages(buffer_text(&script.output));
    buffer_destroy(&script.arrived);
    buffer_destroy(&script.output);
    return 0;
}
