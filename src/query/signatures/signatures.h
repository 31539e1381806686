/* The ways to call something, written out for people. */
#ifndef GLSPV_QUERY_SIGNATURES_SIGNATURES_H
#define GLSPV_QUERY_SIGNATURES_SIGNATURES_H

#include "ast/unit.h"
#include "glspv.h"

typedef VECTOR(const glspv_signature *) SignatureList;

/* What decides which built-ins a source has. The texts go to `arena`. */
typedef struct Language {
    Arena *arena;
    TypeTable *types;
    const Dialect *dialect;
    const ExtensionState *extensions;
} Language;

/* A signature with the types that arguments are held against. */
typedef struct Overload {
    const glspv_signature *shown;
    const Parameter *parameters; /* one for each of those shown, but for a last "..." */
    uint32_t parameter_count;
    bool is_variadic;
} Overload;

typedef VECTOR(Overload) Overloads;

/* Those that a call has so far. TYPE_ERROR is one of which nothing is known. */
typedef struct ArgumentTypes {
    const TypeId *items;
    uint32_t count;
} ArgumentTypes;

/* declared.c */

const glspv_signature *signature_of_function(Arena *arena, const TypeTable *types,
                                             const Function *function);
const glspv_signature *signature_of_struct(Arena *arena, const TypeTable *types, TypeId type);
const glspv_signature *signature_of_macro(Arena *arena, const Name *name,
                                          const Name *const *parameters, uint32_t count);

/* constructors.c */

/* An argument of a numeric one fits a parameter of its shape, whatever its components are. */
Overloads overloads_of_constructor(Arena *arena, const TypeTable *types, TypeId type);

/* builtins.c. As in the specification, `genFType`, `vecN` and `gsampler2D` stand for several types.
 */

/* With those of later versions, other stages and extensions, after the available ones. */
SignatureList signatures_of_builtin(const Language *language, const char *name);

/* Likewise, but with the sizes and images that the arguments settle. */
Overloads overloads_of_builtin(const Language *language, const char *name, ArgumentTypes arguments);

/* The first available signature of `function_family(family)`, or NULL. */
const char *builtin_summary(const Language *language, uint32_t family);

/* needs.c */

/* In words; NULL if every shader has the variable, or if this one has not. */
const char *builtin_variable_needs(const Language *language, const Name *name);

bool builtin_variable_is_available(const Language *language, const Name *name);

/* Whether the version or one of the extensions is there. Without any, nothing is asked. */
bool language_permits(const Language *language, Since core, ExtensionList extensions);

#endif
