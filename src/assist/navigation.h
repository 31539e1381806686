/* Going from a name to its declarations and its other uses. */
#ifndef GLSPV_ASSIST_NAVIGATION_H
#define GLSPV_ASSIST_NAVIGATION_H

#include "assist/subject.h"

typedef enum Destination {
    TO_DEFINITION,  /* on the path of an #include, the start of that file */
    TO_DECLARATION, /* a function's prototypes, if it has any */
    TO_TYPE
} Destination;

typedef void PlaceSink(void *user, glspv_span place);

/* A name in a macro's body has a place for each of its meanings. */
void assist_navigate(Subject *subject, uint32_t offset, Destination destination, PlaceSink *add,
                     void *user);

/* The use's `flags` are those of all uses at its place, and its span is of that shader's files. */
typedef void UseSink(void *user, const Subject *shader, glspv_use use);

/* The uses in the subject's own file. False when out of memory. */
bool assist_highlights(Subject *subject, uint32_t offset, UseSink *add, void *user);

/* Those in the subject's shader, and then in others that see the same declaration. Each place comes
 * once. Without `shaders` there are no others. False when out of memory. */
bool assist_references(Subject *subject, const Shaders *shaders, uint32_t offset, UseSink *add,
                       void *user);

#endif
