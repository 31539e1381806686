/* Compiles that between them reach most of the library, and each call that can follow one. */
#ifndef GLSPV_TESTS_LIBRARY_WORKLOADS_H
#define GLSPV_TESTS_LIBRARY_WORKLOADS_H

#include "glspv.h"

typedef struct Workload {
    const char *name;
    glspv_status status;
    const glspv_source *sources;
    size_t source_count;
    glspv_options options;
} Workload;

enum { WORKLOAD_COUNT = 10 };

extern const Workload workloads[WORKLOAD_COUNT];

typedef enum Call {
    CALL_COMPILE,
    CALL_RICH_DIAGNOSTICS,
    CALL_TERSE_DIAGNOSTICS,
    CALL_JSON_DIAGNOSTICS,
    CALL_SARIF_DIAGNOSTICS,
    CALL_REFLECT,
    CALL_JSON_REFLECTION,
    CALL_GLSLANG_REFLECTION,
    CALL_LIST_TREES,
    CALL_LIST_BUILTINS,
    CALL_LIST_MODULE,
    CALL_DISASSEMBLE,
    CALL_COUNT
} Call;

typedef struct Outcome {
    glspv_status status;
    uint64_t digest; /* of all that the call gave */
} Outcome;

Outcome workload_call(const Workload *workload, glspv_context *context, Call call);

/* Of the modules, diagnostics and preprocessed texts that the context holds. */
uint64_t digest_of_results(const glspv_context *context);

/* Makes every call in a context of its own. */
void workload_run(const Workload *workload, Outcome outcomes[CALL_COUNT]);

/* The workload of several sources, taken in steps. */
enum { UNIT_COUNT = 3 };

typedef struct Units {
    glspv_context *homes[UNIT_COUNT];
    const glspv_unit *items[UNIT_COUNT];
} Units;

/* Parses the source of this index in its home, which the caller has made. */
glspv_status units_parse(Units *units, size_t index);

/* Links, maps, reflects and generates each stage. */
Outcome units_build(const Units *units, glspv_context *context);

static inline bool outcomes_equal(Outcome a, Outcome b)
{
    return a.status == b.status && a.digest == b.digest;
}

#endif
