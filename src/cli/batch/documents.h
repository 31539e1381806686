/* Merges the jobs' diagnostics in JSON or SARIF into one document. In both formats a document is
 * one line, and holds a list within a fixed frame. */
#ifndef GLSPV_CLI_BATCH_DOCUMENTS_H
#define GLSPV_CLI_BATCH_DOCUMENTS_H

#include "cli/command.h"

typedef struct MergedDocument {
    TextBuffer frame;   /* the document of no diagnostics */
    size_t list_offset; /* just after the list's opening bracket */
    TextBuffer items;
} MergedDocument;

/* For the batch's format. False once it has complained. Either way, destroy the document. */
bool document_start(MergedDocument *document, const Command *batch);

/* Adds the diagnostics of each document in `text`. */
void document_merge(MergedDocument *document, const char *text);

/* False once it has complained. */
bool document_print(const MergedDocument *document, const Command *batch);

void document_destroy(MergedDocument *document);

#endif
