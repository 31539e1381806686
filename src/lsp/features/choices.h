/* A list of completions, cut down to the best for what has been typed. */
#ifndef GLSPV_LSP_FEATURES_CHOICES_H
#define GLSPV_LSP_FEATURES_CHOICES_H

#include "lsp/protocol/values.h"

/* The protocol's CompletionItemKind. */
typedef enum ItemKind {
    ITEM_FUNCTION = 3,
    ITEM_FIELD = 5,
    ITEM_VARIABLE = 6,
    ITEM_MODULE = 9,
    ITEM_PROPERTY = 10,
    ITEM_KEYWORD = 14,
    ITEM_FILE = 17,
    ITEM_FOLDER = 19,
    ITEM_CONSTANT = 21,
    ITEM_STRUCT = 22
} ItemKind;

/* Its texts must last until the list is finished. */
typedef struct Choice {
    const char *label;
    const char *detail; /* may be NULL */
    ItemKind kind;
    uint32_t distance;        /* of two that match equally well, the less comes first */
    uint32_t mismatch, order; /* set by `choices_add` */
} Choice;

/* Start one with what has been typed. */
typedef struct Choices {
    const char *typed;
    size_t typed_length;
    bool is_incomplete; /* the editor must ask again as the word changes */
    struct {
        Choice *items;
        size_t count;
    } list;
} Choices;

/* Drops it unless its label has the typed characters in their order, in any case. */
void choices_add(Choices *choices, Choice choice);

/* Gives the CompletionList, and frees the rest. */
json_t *choices_finish(Choices *choices);

#endif
