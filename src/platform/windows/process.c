/* This process, its interrupts and the clock, on Windows. */
#include "platform/drafts.h"
#include "platform/platform.h"
#include "platform/windows/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

static UINT console_code_page;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

/* Shared by the threads that have drafts. */
static SRWLOCK drafts_lock = SRWLOCK_INIT;

void platform_postpone_interrupts(void)
{
    AcquireSRWLockShared(&drafts_lock);
}

void platform_allow_interrupts(void)
{
    ReleaseSRWLockShared(&drafts_lock);
}

/* Runs on a thread of its own. It keeps the lock, and the next handler ends the process. */
static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&drafts_lock);
    return FALSE;
}

/* The arguments and the environment are UTF-8 already, by program.manifest. */
void platform_start(void)
{
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* The console is shared, so leave it alone unless we write to it, and put it back after. */
    console_code_page = GetConsoleOutputCP();
    bool writes_to_console = _isatty(_fileno(stdout)) || _isatty(_fileno(stderr));
    if (writes_to_console && console_code_page != CP_UTF8 && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

bool platform_is_terminal(FILE *stream)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers
    HANDLE console = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* They take a privilege here. */
void *platform_allocate_large_pages(void)
{
    return NULL;
}

double platform_seconds(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}
