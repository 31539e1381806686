/* Collects errors, warnings and their notes as data. Rendering them is `render.h`'s job. */
#ifndef GLSPV_DIAG_DIAGNOSTICS_H
#define GLSPV_DIAG_DIAGNOSTICS_H

#include "base/vector.h"
#include "source/location.h"

#include <stdarg.h>
#include <stdbool.h>

typedef enum DiagnosticId {
#define ROW(kind, entry, id, text) id,
#include "diag/catalogue.def"
#undef ROW
    DIAGNOSTIC_COUNT
} DiagnosticId;

typedef enum Severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* See `fix.h`. */
typedef struct Edit {
    Location from, to;
    const char *text;
    const char *word; /* what must be there, as a continued line may cut it up; may be NULL */
} Edit;

typedef struct Diagnostic {
    DiagnosticId id;
    Severity severity;
    Location location; /* may be NO_LOCATION */
    Range range;       /* to underline; empty for just the token at `location` */
    const char *message;
    const char *subject; /* as it was in `Diagnostics` */
    Location noticed;    /* where glslang reports it, if that is not `location` */
    Location cursor;     /* the token that the parser had come to */
    VECTOR(Edit) edits;
} Diagnostic;

/* What the user has asked about a warning, or about an error that can be tolerated. */
typedef enum Presence { PRESENCE_DEFAULT, PRESENCE_ON, PRESENCE_OFF } Presence;
typedef enum Strictness { STRICTNESS_DEFAULT, STRICTNESS_ERROR, STRICTNESS_WARNING } Strictness;

typedef struct Wish {
    uint8_t presence, strictness;
} Wish;

typedef struct Diagnostics {
    Arena *arena;
    VECTOR(Diagnostic) list; /* a note belongs to the error or warning before it */
    uint32_t error_count;
    uint32_t max_errors; /* 0 for no limit */
    bool stopped;        /* nothing more is recorded, and the preprocessor ends the input */
    bool last_was_dropped;
    bool warnings_are_errors;
    bool allows_forbidden;   /* the FORBIDDEN rows are plain warnings, and -Werror leaves them so */
    bool omits_advice;       /* the ADVICE rows are given only on request */
    bool hides_warnings;     /* as -w asks; even those that a pragma turns on */
    struct Regions *regions; /* what pragmas ask; NULL if there are none */
    const Wish *wishes;      /* by DiagnosticId; may be NULL */
    const char *job_name;    /* for JSON and SARIF; may be NULL */
    const char *subject;     /* the name of the source that is being worked on; may be NULL */
    const Location *cursor;  /* where the parser is; NULL unless it runs */
} Diagnostics;

/* Whether a report could be given anywhere, and so whether a check is worth running. Reports that
 * are not wanted are dropped in any case. */
bool diag_is_wanted(const Diagnostics *diagnostics, DiagnosticId id);

/* The severity that a report would get, pragmas aside. */
Severity diag_severity(const Diagnostics *diagnostics, DiagnosticId id);

/* The arguments after `id` fill its format. */
RARELY_CALLED void diag_report(Diagnostics *diagnostics, Location location, int id, ...);
void diag_report_list(Diagnostics *diagnostics, Location location, DiagnosticId id,
                      va_list arguments);

/* Adds to the latest diagnostic the name that was probably meant, unless that is NULL. */
void diag_suggest(Diagnostics *diagnostics, const char *nearest);

/* Gives the latest diagnostic a range. */
void diag_underline(Diagnostics *diagnostics, Range range);

/* The latest error or warning, or NULL. */
Diagnostic *diag_latest(Diagnostics *diagnostics);

/* For the latest error, where a mistake shows only some way after its own place. */
void diag_notice_at(Diagnostics *diagnostics, Location noticed);

/* Takes back the latest error or warning, with its notes. The compile must not have stopped. */
void diag_retract(Diagnostics *diagnostics);

/* Ends the compile after an error that nothing can follow, such as a limit. */
void diag_stop(Diagnostics *diagnostics);

#endif
