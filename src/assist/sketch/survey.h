/* All the text that a shader can read in any of its configurations, sketched. */
#ifndef GLSPV_ASSIST_SKETCH_SURVEY_H
#define GLSPV_ASSIST_SKETCH_SURVEY_H

#include "assist/sketch/sketch.h"
#include "assist/subject.h"

/* A token of some file. */
typedef struct Mention {
    Sketch *sketch;
    uint32_t token;
} Mention;

static inline Token *token_of(Mention mention)
{
    return &mention.sketch->tokens[mention.token];
}

static inline bool is_same_mention(Mention a, Mention b)
{
    return a.sketch == b.sketch && a.token == b.token;
}

/* Zeroed, it is empty. Its items are for its owner to free. */
typedef struct Mentions {
    Mention *items;
    size_t count, capacity;
} Mentions;

/* The sketches of files by name, so that shaders share them. Zeroed, it is empty. */
typedef struct Sketchbook {
    KeyTable sketches;
    Sketch *first, *last; /* in the order in which they were met */
    uint32_t stamp;       /* of the latest search */
} Sketchbook;

void sketchbook_destroy(Sketchbook *book);

typedef struct Survey {
    Sketchbook *book;
    const glspv_analysis *analysis;
    /* The token of each is none. The analysis's files come first, in its order. */
    Mentions files;
    /* Each #include within brackets, and then the file that it names. */
    Mentions inner_includes;
    bool has_conditions; /* so the analysis shows only one of its configurations */
    bool has_errors;
    uint64_t steps;
    bool is_exhausted; /* of memory or of patience, so all answers are worthless */
} Survey;

/* The shader must have its analysis. */
void survey_create(Survey *survey, Sketchbook *book, const Subject *shader);
void survey_destroy(Survey *survey);

void survey_append(Survey *survey, Mentions *list, Mention mention);

/* Counts a step of a search. False once there have been too many. */
bool survey_step(Survey *survey);

/* Among the analysis's files, or GLSPV_ABSENT. */
uint32_t survey_file_of(const Survey *survey, Mention mention);

/* What the analysis says of a word. */
Uses survey_uses(const Survey *survey, Mention mention);

/* Steps through the tokens with a spelling: start with a zeroed walk. False at the end. */
typedef struct WordWalk {
    Mention at;
    size_t next_file;
} WordWalk;
bool survey_next_word(Survey *survey, const char *spelling, WordWalk *walk);

/* Likewise, those that declare it, but for locals; within a file, from the last to the first. */
bool survey_next_declaration(Survey *survey, const char *spelling, WordWalk *walk);

#endif
