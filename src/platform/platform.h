/* Paths, files and other programs, beyond ISO C. Here and in the headers beside this one, text is
 * UTF-8, failures are `errno` values, and several threads may call a function at once. */
#ifndef GLSPV_PLATFORM_PLATFORM_H
#define GLSPV_PLATFORM_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* A program calls this first. A library never does: it changes the whole process. */
void platform_start(void);

enum { LARGE_PAGE_SIZE = 2 << 20, LARGE_PAGES_SIZE = 4 * LARGE_PAGE_SIZE };

/* So many bytes for `free`. A page costs nothing until its first use, and then one page fault, if
 * the system allows it. May give NULL. */
void *platform_allocate_large_pages(void);

/* The characters that part the names of a path. */
#ifdef _WIN32
#define PLATFORM_SEPARATORS "/\\"
#elif defined(__EMSCRIPTEN__) /* which runs on either kind of system */
const char *platform_separators(void);
#define PLATFORM_SEPARATORS platform_separators()
#else
#define PLATFORM_SEPARATORS "/"
#endif

/* The last part of a path. */
const char *platform_base_name(const char *path);

/* Whether the path means the same in any working folder of its drive. */
bool platform_is_absolute(const char *path);

/* Whether `path` leads to a program called `name`: on Windows, in any case and with any `.exe`. */
bool platform_is_program(const char *path, const char *name);

/* From malloc; NULL on failure. */
char *platform_working_directory(void);

/* Whether it is a terminal that shows colours. */
bool platform_is_terminal(FILE *stream);

/* Equal for all the paths that lead to one file. */
typedef struct FileIdentity {
    uintmax_t device, number;
} FileIdentity;

/* On Windows a device or a pipe has none. */
static inline bool identity_is_known(FileIdentity identity)
{
    return identity.device != 0 || identity.number != 0;
}

/* Follows links, and takes folders too. Returns 0 on success. */
int platform_identify(const char *path, FileIdentity *identity, bool *is_folder);

/* Memory for a file's bytes, which stays the lender's. `lend` may decline, with NULL. */
typedef struct Lender {
    void *(*lend)(void *user, size_t size);
    void *user;
} Lender;

typedef struct FileContents {
    void *bytes; /* from malloc, unless there is a lender */
    size_t length;
    FileIdentity identity;
    const Lender *lender;
} FileContents;

/* A NULL path is standard input. Returns 0 on success; there is nothing to free otherwise. The
 * lender may be NULL. */
int platform_read_file_with(const char *path, const Lender *lender, FileContents *contents);

static inline int platform_read_file(const char *path, FileContents *contents)
{
    return platform_read_file_with(path, NULL, contents);
}

/* Frees the bytes unless they are lent, and leaves the contents empty. */
void platform_release_contents(FileContents *contents);

typedef struct ProgramResult {
    bool succeeded; /* where the process has lost its status: whether it gave no messages */
    FileContents output, messages; /* its standard output and standard error */
} ProgramResult;

/* Runs `program`, found on PATH, without a shell and with `input` as its standard input. The
 * arguments start with the name that it sees, and end with NULL. Returns 0 if it ran, and ENOENT if
 * there is no such program. Either way, free the bytes of the result. */
int platform_run_program_as(const char *program, const char *const *arguments, const void *input,
                            size_t length, ProgramResult *result);

static inline int platform_run_program(const char *const *arguments, const void *input,
                                       size_t length, ProgramResult *result)
{
    return platform_run_program_as(arguments[0], arguments, input, length, result);
}

/* Seconds since some moment in the past. Setting the date does not change it. */
double platform_seconds(void);

#endif
