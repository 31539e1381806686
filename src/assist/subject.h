/* The file that an editor asks about, with the shader that gives it its meaning.
 *
 * This folder turns the library's analysis into what an editor shows. It knows no protocol and
 * opens no file, so the language server and the playground share it. Places are bytes, and lists go
 * to a callback item by item, in the order of the file. */
#ifndef GLSPV_ASSIST_SUBJECT_H
#define GLSPV_ASSIST_SUBJECT_H

#include "glspv.h"

typedef struct Subject {
    glspv_context *context;
    glspv_source shader;
    glspv_options options;
    const char *file_name; /* of a file that the shader includes; NULL for the shader itself */

    /* Set by `subject_analyze`, and valid until the context's next compile. */
    const glspv_analysis *analysis;
    uint32_t file;
} Subject;

/* Does nothing if there is an analysis. False when out of memory, or if the shader does not include
 * the file. */
bool subject_analyze(Subject *subject);

/* The shaders of a project. `each` visits those that are or include the named file, in each of
 * their configurations, or with NULL all of them, until a visit returns false. A subject lasts for
 * its visit, and a file has the same name in all of them. */
typedef bool ShaderVisit(void *state, Subject *shader);
typedef struct Shaders {
    void (*each)(void *user, const char *file_name, ShaderVisit *visit, void *state);
    void *user;
} Shaders;

/* The uses at one place: several, where a macro's body or a file is read more than once. */
typedef struct Uses {
    const glspv_use *items;
    size_t count;
} Uses;

/* Those of the name that holds the offset or ends there. */
Uses subject_uses_at(const Subject *subject, uint32_t offset);

Uses subject_uses(const Subject *subject);

/* Those that start at a place of any file. */
Uses analysis_uses_from(const glspv_analysis *analysis, uint32_t file, uint32_t start);

/* GLSPV_ABSENT if it has no file of that name. */
uint32_t analysis_find_file(const glspv_analysis *analysis, const char *name);

/* Whether it is declared in a function, or is a macro's parameter. */
bool symbol_is_local(const glspv_symbol *symbol);

typedef struct Regions {
    const glspv_region *items;
    size_t count;
} Regions;

Regions analysis_regions(const glspv_analysis *analysis, uint32_t file);

static inline Regions subject_regions(const Subject *subject)
{
    return analysis_regions(subject->analysis, subject->file);
}

/* The path that holds the offset, if its file was found. */
const glspv_region *subject_include_at(const Subject *subject, uint32_t offset);

static inline bool span_holds(glspv_span outer, glspv_span inner)
{
    return outer.file == inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

static inline const glspv_file *subject_file(const Subject *subject)
{
    return subject->analysis->files[subject->file];
}

#endif
