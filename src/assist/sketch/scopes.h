/* Which declarations a place can see, in some configuration or other. */
#ifndef GLSPV_ASSIST_SKETCH_SCOPES_H
#define GLSPV_ASSIST_SKETCH_SCOPES_H

#include "assist/sketch/survey.h"

/* Whether they are in different groups of one conditional, so that no configuration has both. */
bool are_exclusive(Mention a, Mention b);

/* Whether each configuration that has the site has the declaration too. */
bool is_implied(Mention declaration, Mention site);

/* Whether it is in a group that some configuration skips. */
bool is_conditional(Mention mention);

/* Whether a declaration is seen all over the shader. A macro does not count. */
bool is_global(Mention declaration);

/* Whether it stands outside all brackets of a macro's body, and so declares where that is called.
 */
bool is_floating(Mention declaration);

/* Steps through the words of code and of other macros that may call a macro. */
bool next_call(Survey *survey, Mention macro, WordWalk *walk);

/* Appends the variables, functions and records that the name may mean at a site. In a macro's body,
 * that is what it means at any call. */
void look_up(Survey *survey, const char *name, Mention site, Mentions *found);

#endif
