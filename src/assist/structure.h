/* The nested parts of a file: what folds, and what a growing selection takes in turn. */
#ifndef GLSPV_ASSIST_STRUCTURE_H
#define GLSPV_ASSIST_STRUCTURE_H

#include "assist/subject.h"

typedef enum FoldKind { FOLD_CODE, FOLD_COMMENT, FOLD_INCLUDES, FOLD_GROUP } FoldKind;

/* The span starts in the line that stays in view, and ends in the last line that is hidden. */
typedef void FoldSink(void *user, FoldKind kind, glspv_span span);

/* Gives them kind by kind. */
void assist_folds(Subject *subject, FoldSink *add, void *user);

typedef void SelectionSink(void *user, glspv_span span);

/* From the whole file inwards, each within the one before. */
void assist_selections(Subject *subject, uint32_t offset, SelectionSink *add, void *user);

#endif
