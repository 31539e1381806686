/* What a caller chooses about a module: its entry point, and what it tells debuggers. */
#ifndef GLSPV_CODEGEN_CORE_OPTIONS_H
#define GLSPV_CODEGEN_CORE_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum DebugLevel {
    DEBUG_NAMES,
    DEBUG_NONE,
    DEBUG_LINES,     /* the source text and OpLine */
    DEBUG_VARIABLES, /* NonSemantic.Shader.DebugInfo instead */
    DEBUG_FULL       /* with the source text */
} DebugLevel;

typedef struct DebugText {
    const char *name, *text;
} DebugText;

typedef struct DebugOptions {
    DebugLevel level;
    const char *const *processes; /* the settings of the compile, for OpModuleProcessed */
    uint32_t process_count;
    const DebugText *substitutes; /* if any, for the entry point's source and its includes */
    size_t substitute_count;
    const char *compiler, *arguments; /* DebugEntryPoint is left out without both */
    const char *directory;            /* of the command; may be NULL */
    bool ignores_declarations; /* variables are made at first use, and blocks have no scopes */
} DebugOptions;

typedef struct CodegenOptions {
    const char *entry_point; /* the name that the module gives `main` */
    uint32_t generator;      /* the header's generator word */
    size_t tree_bytes;       /* see `spirv_begin` */
    DebugOptions debug;
} CodegenOptions;

#endif
