/* What macros do with their arguments, read from the text of their calls and bodies. */
#ifndef GLSPV_ASSIST_SKETCH_MACRO_CALLS_H
#define GLSPV_ASSIST_SKETCH_MACRO_CALLS_H

#include "assist/sketch/survey.h"

/* The tokens of an argument. If it is empty or missing, the first is none. */
typedef struct Argument {
    uint32_t first, last;
} Argument;

/* The argument that a call gives for the macro's parameter that a token of its body spells. */
Argument argument_for(Survey *survey, Mention call, Mention parameter);

typedef enum Fate {
    FATE_KEPT,   /* it means what it would outside the call, or is in none */
    FATE_PASTED, /* it is only a piece of other names, or of a string */
    FATE_UNKNOWN /* it becomes a member's name, or a new declaration, or several things */
} Fate;

/* What becomes of a word that is at an end of a macro's argument. */
Fate fate_of_word(Survey *survey, Mention word);

/* A call that the analysis may not have seen, and whose ## may make the name; or a zeroed mention.
 */
Mention find_unseen_paste(Survey *survey, const char *name);

#endif
