/* Finds, by indentation, where a file whose braces do not pair up lacks one. The grammar alone
 * notices that only much later, often at the end of the file. */
#ifndef GLSPV_PARSE_BRACES_H
#define GLSPV_PARSE_BRACES_H

#include "source/source_map.h"

typedef struct LostBrace {
    char brace;       /* '{' or '}'; 0 if the braces pair up */
    Location partner; /* the brace that it would pair with */
    Location from;    /* the start of the stretch that lacks it */
    Location place;   /* NO_LOCATION if indentation does not tell */
} LostBrace;

/* Of each #if it reads the first branch, since branches often repeat an opening brace. */
LostBrace find_lost_brace(Arena *arena, const SourceFile *file);

#endif
