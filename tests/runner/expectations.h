/* What a test shader expects, as its comments say:
 *
 *     // flags: -V --aml         the command line; by default -V, and `none` for no flags. Other
 *                                files named here are compiled after the test's own.
 *     // error: name, name       reported on this line; likewise `warning` and `note`
 *     // error@7: name           reported on line 7, of whichever file
 *     // error@none: name        reported without a place
 *     // check: Constant 1       text in the listing, after that of the check before
 *     // check-not: Constant 2   text that is nowhere in the listing
 *
 * Exactly the expected errors and warnings must be reported; further notes may be. In a check, a
 * run of blanks matches any run of blanks, and `*` matches any text within a line. */
#ifndef GLSPV_TESTS_EXPECTATIONS_H
#define GLSPV_TESTS_EXPECTATIONS_H

#include "base/text.h"
#include "base/vector.h"
#include "glspv.h"

typedef struct ExpectedDiagnostic {
    glspv_severity severity;
    const char *name;
    bool has_place;
    uint32_t line;
    bool was_reported;
} ExpectedDiagnostic;

typedef struct Check {
    const char *pattern;
    bool is_negated;
    uint32_t line; /* of the comment */
} Check;

typedef struct Expectations {
    const char *file;
    VECTOR(char *) flags;
    bool has_flags;
    VECTOR(ExpectedDiagnostic) diagnostics;
    VECTOR(Check) checks;
    Text failures; /* a line each */
} Expectations;

Expectations expectations_read(Arena *arena, const char *file, const char *text, size_t length);

/* Line 0 stands for the whole file. */
void expectations_fail(Expectations *expectations, uint32_t line, const char *format, ...)
    PRINTF_LIKE(3);

const char *severity_word(glspv_severity severity);

#endif
