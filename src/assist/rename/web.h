/* The words that must be renamed with the first, over all shaders and their configurations. */
#ifndef GLSPV_ASSIST_RENAME_WEB_H
#define GLSPV_ASSIST_RENAME_WEB_H

#include "assist/rename/ports.h"
#include "assist/rename/ties.h"

/* A word with the old name. Those that are tied together have one leader. */
typedef struct Knot {
    Mention word;
    struct Knot *leader, *next;
    bool is_seen, is_declared; /* by the compiler, in some configuration */
    bool is_probed;            /* a configuration has been made up for it */
    Tie obstacle;              /* TIE_MEANS if there is none */
    Mention cause;
    struct Guess *guesses;
} Knot;

/* A port that has the old name or the new one. */
typedef struct Plug {
    Port port;
    Knot *knot; /* NULL if it has the new name */
    Mention word;
    struct Plug *next;
} Plug;

typedef struct Web {
    const char *old_name;
    const char *new_name; /* NULL if it is not known yet */
    Sketchbook book;
    KeyTable knots, guesses, plugs, walked_files;
    Knot *origin, *first_knot;
    Plug *first_plug;
    bool is_exhausted;
} Web;

/* Ties the subject's own shader. False if there is no word at the offset. It must be destroyed even
 * so. */
bool web_create(Web *web, Subject *subject, uint32_t offset, const char *new_name);
void web_destroy(Web *web);

/* Ties each shader that a word of the web reaches. The first subject may not survive it. */
void web_spread(Web *web, const Shaders *shaders);

bool web_holds(const Web *web, const Knot *knot);

/* Whether the word is one to rename. */
bool web_holds_word(const Web *web, Mention word);

/* Whether no compiler has seen the word, and its guesses lie both in the web and out of it. */
bool web_doubts(const Web *web, const Knot *knot);

#endif
