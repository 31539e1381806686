/* glslc's command line: what it asks for beyond a Command, and how it is read and carried out. */
#ifndef GLSPV_CLI_GLSLC_H
#define GLSPV_CLI_GLSLC_H

#include "cli/command.h"

/* Of several that are asked for, the last in this list wins. */
typedef enum Product {
    PRODUCT_PROGRAM,      /* one module, by default a.spv */
    PRODUCT_MODULES,      /* -c */
    PRODUCT_ASSEMBLY,     /* -S */
    PRODUCT_PREPROCESSED, /* -E */
    PRODUCT_DEPENDENCIES  /* -M */
} Product;

typedef enum WordFormat { WORDS_BINARY, WORDS_NUMBERS, WORDS_INITIALIZER } WordFormat;

typedef struct Glslc {
    Command *command;
    glspv_stage *stages; /* that -fshader-stage gave each input */
    Product product;
    WordFormat word_format;
    bool makes_depfiles;        /* beside the product */
    const char *depfile_target; /* NULL is the output */
    size_t warning_count, error_count;
} Glslc;

/* Does all that the arguments, which end with NULL, ask for. */
ExitStatus glslc_main(Command *command, char *const *arguments);

/* Fills the Glslc and its Command. False once it has complained. */
bool glslc_parse_flags(Glslc *glslc, char *const *arguments);

void glslc_print_help(void);

void glslc_set_default_limits(glspv_options *options);
void glslc_print_limits(void);

#endif
