/* Assertions for unit tests. A failure is printed and the test goes on; `main` ends with
 * `return check_summary();`. */
#ifndef GLSPV_TESTS_CHECK_H
#define GLSPV_TESTS_CHECK_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check_true(condition, #condition, __FILE__, __LINE__)
#define CHECK_INT(actual, expected)                                                                \
    check_int((long long)(actual), (long long)(expected), #actual, __FILE__, __LINE__)
#define CHECK_STRING(actual, expected) check_string(actual, expected, #actual, __FILE__, __LINE__)
#define CHECK_CONTAINS(actual, part) check_contains(actual, part, #actual, __FILE__, __LINE__)

static int checks_made, checks_failed;

/* Starts the failure's message, which the caller ends. */
static inline bool check_fails(bool holds, const char *expression, const char *file, int line)
{
    checks_made++;
    if (holds)
        return false;
    checks_failed++;
    fprintf(stderr, "%s:%d: %s ", file, line, expression);
    return true;
}

static inline void check_true(bool holds, const char *expression, const char *file, int line)
{
    if (check_fails(holds, expression, file, line))
        fputs("is false\n", stderr);
}

static inline void check_int(long long actual, long long expected, const char *expression,
                             const char *file, int line)
{
    if (check_fails(actual == expected, expression, file, line))
        fprintf(stderr, "is %lld, not %lld\n", actual, expected);
}

static inline void check_string(const char *actual, const char *expected, const char *expression,
                                const char *file, int line)
{
    if (check_fails(actual && strcmp(actual, expected) == 0, expression, file, line))
        fprintf(stderr, "is\n\"%s\"\nnot\n\"%s\"\n", actual ? actual : "(NULL)", expected);
}

static inline void check_contains(const char *actual, const char *part, const char *expression,
                                  const char *file, int line)
{
    if (check_fails(actual && strstr(actual, part), expression, file, line))
        fprintf(stderr, "is\n\"%s\"\nwhich lacks\n\"%s\"\n", actual ? actual : "(NULL)", part);
}

/* The exit status. A test that checked nothing fails. */
static inline int check_summary(void)
{
    printf("%d of %d checks passed\n", checks_made - checks_failed, checks_made);
    return checks_made > 0 && checks_failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
