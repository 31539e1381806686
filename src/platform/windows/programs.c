/* Running other programs, on Windows. */
#include "platform/platform.h"
#include "platform/windows/handles.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { INPUT_STREAM, OUTPUT_STREAM, ERROR_STREAM, STREAM_COUNT };

typedef struct Launch {
    wchar_t *program, *command_line;
    HANDLE streams[STREAM_COUNT];
} Launch;

/* A backslash stands for itself, except in a run that leads up to a quote. Returns the new end. */
static char *put_quoted(char *end, const char *argument)
{
    *end++ = '"';
    for (size_t backslashes = 0;; argument++) {
        if (*argument == '"' || !*argument) {
            size_t escapes = backslashes + (*argument == '"');
            end = (char *)memset(end, '\\', escapes) + escapes;
        }
        if (!*argument)
            break;
        *end++ = *argument;
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
    }
    *end++ = '"';
    return end;
}

/* A Windows program gets one line, which its C library parts into `arguments` again. They end with
 * NULL. From malloc; NULL on failure. */
static char *command_line_of(const char *const *arguments)
{
    size_t size = 1;
    for (size_t i = 0; arguments[i]; i++)
        size += 2 * strlen(arguments[i]) + sizeof "\"\"";
    char *line = calloc(size, 1);
    char *end = line;
    for (size_t i = 0; line && arguments[i]; i++) {
        if (i > 0)
            *end++ = ' ';
        end = put_quoted(end, arguments[i]);
    }
    return line;
}

/* Left to itself, CreateProcess would first try the working folder, which may be anyone's. */
static int find_program(const char *name, Launch *launch)
{
    const wchar_t *folders = _wgetenv(L"PATH");
    wchar_t *wide = system_widen(name);
    if (!wide)
        return ENOMEM;
    DWORD size = folders && *folders ? SearchPathW(folders, wide, L".exe", 0, NULL, NULL) : 0;
    launch->program = size ? calloc(size, sizeof *launch->program) : NULL;
    if (launch->program)
        SearchPathW(folders, wide, L".exe", size, launch->program, NULL);
    free(wide);
    return launch->program ? 0 : size ? ENOMEM : ENOENT;
}

/* Unlike a pipe, a file cannot fill up and block both sides. */
static int open_stream(HANDLE *stream)
{
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH];
    if (!GetTempPathW(MAX_PATH + 1, folder) || !GetTempFileNameW(folder, L"spv", 0, path))
        return EIO;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE file = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        DeleteFileW(path);
        return EIO;
    }
    *stream = file;
    return 0;
}

static int prepare(const char *program, const char *const *arguments, Launch *launch)
{
    char *line = command_line_of(arguments);
    launch->command_line = line ? system_widen(line) : NULL;
    free(line);
    int error = launch->command_line ? find_program(program, launch) : ENOMEM;
    for (int i = 0; i < STREAM_COUNT && !error; i++)
        error = open_stream(&launch->streams[i]);
    return error;
}

static int start_and_wait(Launch *launch, LPPROC_THREAD_ATTRIBUTE_LIST attributes, bool *succeeded)
{
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = launch->streams[INPUT_STREAM],
                                            .hStdOutput = launch->streams[OUTPUT_STREAM],
                                            .hStdError = launch->streams[ERROR_STREAM]},
                            .lpAttributeList = attributes};
    PROCESS_INFORMATION child;
    /* The list keeps from the child the streams that other threads have open for theirs. */
    if (!UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                   launch->streams, sizeof launch->streams, NULL, NULL) ||
        !CreateProcessW(launch->program, launch->command_line, NULL, NULL, TRUE,
                        EXTENDED_STARTUPINFO_PRESENT | DETACHED_PROCESS, NULL, NULL,
                        &start.StartupInfo, &child))
        return system_error();
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 0;
    *succeeded = GetExitCodeProcess(child.hProcess, &status) && status == 0;
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return 0;
}

static int run(Launch *launch, bool *succeeded)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST attributes = malloc(size);
    int error = ENOMEM;
    if (attributes && InitializeProcThreadAttributeList(attributes, 1, 0, &size)) {
        error = start_and_wait(launch, attributes, succeeded);
        DeleteProcThreadAttributeList(attributes);
    }
    free(attributes);
    return error;
}

static int seek_to_start(HANDLE file)
{
    return SetFilePointer(file, 0, NULL, FILE_BEGIN) == 0 ? 0 : system_error();
}

static int read_back(HANDLE file, FileContents *contents)
{
    int error = seek_to_start(file);
    return error ? error : handle_read_all(file, contents);
}

int platform_run_program_as(const char *program, const char *const *arguments, const void *input,
                            size_t length, ProgramResult *result)
{
    *result = (ProgramResult){0};
    Launch launch = {0};
    int error = prepare(program, arguments, &launch);
    if (!error)
        error = handle_write_all(launch.streams[INPUT_STREAM], input, length);
    if (!error)
        error = seek_to_start(launch.streams[INPUT_STREAM]);
    if (!error)
        error = run(&launch, &result->succeeded);
    if (!error)
        error = read_back(launch.streams[OUTPUT_STREAM], &result->output);
    if (!error)
        error = read_back(launch.streams[ERROR_STREAM], &result->messages);
    for (int i = 0; i < STREAM_COUNT && launch.streams[i]; i++)
        CloseHandle(launch.streams[i]);
    free(launch.program);
    free(launch.command_line);
    return error;
}
