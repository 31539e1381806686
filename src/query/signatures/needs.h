/* What a built-in asks of a shader: whether that has it, and in words. */
#ifndef GLSPV_QUERY_SIGNATURES_NEEDS_H
#define GLSPV_QUERY_SIGNATURES_NEEDS_H

#include "builtins/tables.h"
#include "query/signatures/signatures.h"

enum { MAX_NEEDED_PERMISSIONS = 6 };

typedef struct Needs {
    Reach reach; /* without stages if no version or extension of this language would do */
    Permission permissions[MAX_NEEDED_PERMISSIONS]; /* all of them */
    uint32_t permission_count;
} Needs;

void needs_add_permission(Needs *needs, Permission permission);

/* What it takes to have a value of the type, and to pass it to a built-in. */
void needs_add_type(Needs *needs, const Language *language, TypeId type);

bool needs_are_met(const Needs *needs, const Language *language);

/* NULL for what every shader has. */
const char *needs_in_words(const Needs *needs, const Language *language);

#endif
