/* Writes a signature, and notes where its parameters are. */
#ifndef GLSPV_QUERY_SIGNATURES_WRITER_H
#define GLSPV_QUERY_SIGNATURES_WRITER_H

#include "base/text.h"
#include "query/signatures/signatures.h"

/* Start one with `SignatureWriter writer = {.text.arena = arena}`, and append all before the '('.
 */
typedef struct SignatureWriter {
    Text text;
    VECTOR(glspv_span) parameters;
} SignatureWriter;

/* What is appended from here on is the next parameter. */
void signature_begin_parameter(SignatureWriter *writer);

/* "out " or "inout ", if it is either. */
void signature_write_direction(SignatureWriter *writer, Direction direction);

/* As in "float weights[4]". The name may be NULL. */
void signature_write_declarator(SignatureWriter *writer, const TypeTable *types, TypeId type,
                                const char *name);

/* It is available, and needs nothing. */
glspv_signature *signature_finish(SignatureWriter *writer);

#endif
