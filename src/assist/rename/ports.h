/* Names that a shader shares with others without including them. Nothing says which shaders make a
 * program, so all of a project's that could match are renamed together. */
#ifndef GLSPV_ASSIST_RENAME_PORTS_H
#define GLSPV_ASSIST_RENAME_PORTS_H

#include "assist/subject.h"

typedef enum PortKind {
    PORT_NONE,
    PORT_HOST,    /* a vertex input, a fragment output, or a compute shader's uniform */
    PORT_VARYING, /* or a block of them, or its member */
    PORT_UNIFORM, /* likewise; or a buffer, or a struct in either */
    PORT_IMPORT,  /* a function without a body */
    PORT_EXPORT   /* a function of a shader without `main` */
} PortKind;

typedef struct Port {
    PortKind kind;
    glspv_stage stage;
    glspv_symbol_kind symbol_kind;
    uint64_t holder; /* a hash of the name of a member's block or struct */
} Port;

Port port_of(const Subject *shader, const glspv_symbol *symbol);

/* Whether linking would match the two, if they had one name. */
bool ports_match(const Port *a, const Port *b);

#endif
