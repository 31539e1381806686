/* What the files of this folder share: the faults that have been found so far. */
#ifndef GLSPV_CODEGEN_TARGET_FINDINGS_H
#define GLSPV_CODEGEN_TARGET_FINDINGS_H

#include "codegen/target/target.h"

typedef struct Finding {
    Location location;
    DiagnosticId id;
    const char *what, *remedy;
} Finding;

enum { SCOPE_COUNT = SpvScopeShaderCallKHR + 1, SCOPE_SPECIALIZED = SCOPE_COUNT };

struct TargetFindings {
    VECTOR(Finding) list;
    Location first_use_of_scope[SCOPE_COUNT + 1]; /* for memory; or SCOPE_SPECIALIZED */
    const Variable *incoming[STORAGE_COUNT];      /* of which an entry point may have one */
};

TargetFindings *target_findings(Codegen *gen);

/* NULL if Vulkan has images with this capability; otherwise what it lacks, and the remedy. */
const Finding *image_capability_fault(uint32_t capability);

/* What depends on the memory model and the capabilities that the module ends up with. */
void settle_scopes_for_target(Codegen *gen);

#endif
