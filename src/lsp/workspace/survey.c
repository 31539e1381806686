/* Lists the folders anew each time, so that nothing is missed. Only a glance at each file is kept,
 * which spares reading the many that include nothing. */
#include "lsp/workspace/survey.h"

#include "cli/io/inputs.h"
#include "lsp/protocol/allocation.h"
#include "lsp/workspace/clues.h"
#include "lsp/workspace/paths.h"
#include "platform/folders.h"

#include <stdlib.h>
#include <string.h>

/* A file that is opened by itself may lie at the top of a home folder. */
enum { DEPTH_IN_PROJECT = 64, DEPTH_BESIDE_FILE = 2 };

/* How sure it is that a file is compiled by itself. The less sure count only if none includes them.
 */
typedef enum Rank { RANK_SHADER, RANK_LIKELY_SHADER, RANK_HEADER, RANK_NONE } Rank;

typedef enum Pass {
    PASS_SHADERS,
    PASS_SCOUT,     /* visits none of the others, and finds which of them are nested in which */
    PASS_OUTERMOST, /* those that are not */
    PASS_CIRCLES    /* those that only include one another */
} Pass;

typedef struct Glance {
    FileStamp stamp;
    bool has_version, has_main, has_include;
} Glance;

typedef struct Candidate {
    char *path;
    File *document; /* if it is open */
    Glance glance;
    Rank rank;
    size_t nearness, order;
} Candidate;

typedef struct Survey {
    Project *project;
    const char *name;
    FileIdentity identity; /* of that file */
    ShaderVisitor *visit;
    void *user;

    struct {
        Candidate *items;
        size_t count;
    } candidates;
    struct {
        Settings **items;
        size_t count;
    } held;
    Pass pass;
    KeyTable glances, walked;
    KeyTable visited, included, nested; /* names of files; `included` by one that was visited */
    size_t entry_count;
    Compiler compiler;
    Shader *last; /* keeps its headers in memory for the next */
} Survey;

static Key key_of(const char *text)
{
    return (Key){text, strlen(text)};
}

static bool is_new(KeyTable *set, const char *text)
{
    size_t count = set->count;
    must_have(key_table_obtain(set, key_of(text), 0));
    return set->count > count;
}

/* Gathering */

static Glance glance_at_text(const char *text)
{
    IncludeLine line;
    Glance glance = {.has_version = clue_of_version(text), .has_main = clue_of_main(text)};
    glance.has_include = clue_of_include(&text, &line);
    return glance;
}

/* False if the file cannot be read. */
static bool glance_at_disk(Survey *survey, const char *path, Glance *glance)
{
    FileStamp stamp;
    if (platform_stamp(path, &stamp) != 0 || !stamp.is_regular)
        return false;
    const Glance *old = key_table_find(&survey->project->glances, key_of(path));
    if (old && stamp_holds(&old->stamp, &stamp)) {
        *glance = *old;
    } else {
        Reads reads = {.files = &survey->project->files};
        File *file;
        bool is_read = reads_add(&reads, path, &file) == 0;
        if (is_read) {
            *glance = glance_at_text(file->lines.bytes);
            glance->stamp = stamp;
            glance->stamp.is_fresh |= file->uri != NULL;
        }
        reads_clear(&reads);
        if (!is_read)
            return false;
    }
    Glance *kept = must_have(key_table_obtain(&survey->glances, key_of(path), sizeof *kept));
    *kept = *glance;
    return true;
}

/* Other languages use some of the suffixes, such as .cs and .fs. */
static Rank rank_of(const char *path, const Glance *glance, bool is_glsl)
{
    if (glance->has_version && glance->has_main)
        return RANK_SHADER;
    if (glance->has_version || glance->has_main || glspv_stage_of_file(path))
        return RANK_LIKELY_SHADER;
    return is_glsl ? RANK_HEADER : RANK_NONE;
}

static size_t shared_length(const char *path, const char *other)
{
    size_t length = 0;
    while (other && path[length] && path[length] == other[length])
        length++;
    while (length > 0 && path[length - 1] != '/')
        length--;
    return length;
}

static void add_candidate(Survey *survey, const char *path, File *document, Glance glance,
                          Rank rank)
{
    if (rank == RANK_NONE)
        return;
    size_t nearness = document ? SIZE_MAX : shared_length(path, survey->name);
    Candidate candidate = {copy_of(path), document, glance,
                           rank,          nearness, survey->candidates.count};
    PUSH(survey->candidates, candidate);
}

static void consider_file(Survey *survey, const char *path)
{
    bool is_glsl = path_has_suffix(path, ".glsl");
    Glance glance;
    if ((is_glsl || clue_of_suffix(path) || shelf_gives_stage(&survey->project->shelf, path)) &&
        glance_at_disk(survey, path, &glance))
        add_candidate(survey, path, NULL, glance, rank_of(path, &glance, is_glsl));
}

static void walk(Survey *survey, const char *folder, int depth_left)
{
    FolderListing listing;
    if (depth_left < 0 || survey->entry_count > MAX_SURVEYED_ENTRIES ||
        !is_new(&survey->walked, folder) || platform_list_folder(folder, &listing) != 0)
        return;
    survey->entry_count += listing.count;
    for (size_t i = 0; i < listing.count; i++) {
        if (strcmp(listing.entries[i].name, FLAGS_FILE_NAME) == 0 ||
            strcmp(listing.entries[i].name, DATABASE_NAME) == 0)
            PUSH(survey->held, shelf_hold(&survey->project->shelf, folder));
    }
    TextBuffer path = {0};
    buffer_append_text(&path, folder);
    for (size_t i = 0; i < listing.count; i++) {
        const FolderEntry *entry = &listing.entries[i];
        if (entry->name[0] == '.' || strcmp(entry->name, "node_modules") == 0)
            continue;
        buffer_truncate(&path, strlen(folder));
        buffer_append_text(&path, entry->name);
        if (entry->kind == ENTRY_FILE) {
            consider_file(survey, buffer_text(&path));
        } else if (entry->kind == ENTRY_FOLDER) {
            buffer_append_text(&path, "/");
            walk(survey, buffer_text(&path), depth_left - 1);
        }
    }
    buffer_destroy(&path);
    platform_free_listing(&listing);
}

/* Outside the roots, a project is as large as the nearest settings say, or else one folder. */
static void consider_document(Survey *survey, const Document *document)
{
    Project *project = survey->project;
    if (shelf_has_file(&project->shelf, document->file))
        return;
    Glance glance = glance_at_text(document->file->lines.bytes);
    add_candidate(survey, document->path, document->file, glance,
                  rank_of(document->path, &glance, true));
    if (!document->is_on_disk || project_root_of(project, document->path))
        return;
    const Settings *settings = document->folder.settings;
    while (settings && settings->rules.count == 0)
        settings = settings->above;
    walk(survey, settings ? settings->folder : document->folder.path,
         settings ? DEPTH_IN_PROJECT : DEPTH_BESIDE_FILE);
}

static void gather_candidates(Survey *survey)
{
    Project *project = survey->project;
    for (size_t i = 0; i < project->roots.count; i++)
        walk(survey, project->roots.items[i].path, DEPTH_IN_PROJECT);
    for (size_t i = 0; i < project->documents.count; i++)
        consider_document(survey, project->documents.items[i]);
    if (project->visitor)
        consider_document(survey, project->visitor);
    for (size_t i = 0; i < project->shelf.count; i++) {
        const StringArray *inputs = &project->shelf.items[i]->inputs;
        for (size_t k = 0; k < inputs->count; k++) {
            Glance glance;
            if (glance_at_disk(survey, inputs->items[k], &glance))
                add_candidate(survey, inputs->items[k], NULL, glance, RANK_SHADER);
        }
    }
    key_table_destroy(&project->glances, NULL);
    project->glances = survey->glances;
}

static int compare_candidates(const void *left, const void *right)
{
    const Candidate *one = left, *other = right;
    if (one->rank != other->rank)
        return one->rank < other->rank ? -1 : 1;
    if (one->nearness != other->nearness)
        return one->nearness > other->nearness ? -1 : 1;
    return one->order < other->order ? -1 : one->order > other->order;
}

/* Visiting */

static bool concerns_name(Survey *survey, Shader *shader)
{
    KeyTable names = {0};
    if (survey->name)
        shader_gather_includes(shader, &names);
    bool concerns = !survey->name || strcmp(shader->file->name, survey->name) == 0 ||
                    key_table_find(&names, key_of(survey->name));
    key_table_destroy(&names, NULL);
    if (concerns)
        shader_gather_includes(shader,
                               survey->pass == PASS_SCOUT ? &survey->nested : &survey->included);
    return concerns;
}

static Verdict visit_recipe(Survey *survey, const Candidate *candidate, const Recipe *recipe)
{
    Shader *shader =
        project_make_shader(survey->project, candidate->path, candidate->document, recipe);
    Verdict verdict = shader_refresh(shader, &survey->compiler) && concerns_name(survey, shader) &&
                              survey->pass != PASS_SCOUT
                          ? survey->visit(shader, survey->user)
                          : SURVEY_GO_ON;
    shader_destroy(survey->last);
    survey->last = verdict == SURVEY_KEEP ? NULL : shader;
    return verdict;
}

static Verdict visit_file(Survey *survey, const Candidate *candidate, const File *file)
{
    Project *project = survey->project;
    char *folder = path_folder(candidate->path);
    Settings *settings = shelf_hold(&project->shelf, folder ? folder : "/");
    Recipes recipes = project_recipes(project, settings, candidate->path, file->name, SIZE_MAX);
    shelf_release(&project->shelf, settings);
    free(folder);
    bool is_header = candidate->rank != RANK_SHADER &&
                     !(recipes.count > 0 && recipes.items[0].is_command) &&
                     key_table_find(&survey->included, key_of(file->name));
    Verdict verdict = SURVEY_GO_ON;
    if (!is_header && recipes.count == 0)
        verdict = visit_recipe(survey, candidate, NULL);
    for (size_t i = 0; i < recipes.count && !is_header && verdict == SURVEY_GO_ON; i++)
        verdict = visit_recipe(survey, candidate, &recipes.items[i]);
    recipes_destroy(&recipes);
    return verdict;
}

static bool is_due(Survey *survey, const File *file)
{
    if (survey->pass == PASS_SCOUT)
        return !key_table_find(&survey->visited, key_of(file->name));
    if (survey->pass == PASS_OUTERMOST && key_table_find(&survey->nested, key_of(file->name)))
        return false;
    return is_new(&survey->visited, file->name);
}

static Verdict visit_candidate(Survey *survey, const Candidate *candidate, bool has_preambles)
{
    const FileIdentity *identity = &candidate->glance.stamp.identity;
    if (survey->name && !candidate->document && !candidate->glance.has_include && !has_preambles &&
        (identity->device != survey->identity.device ||
         identity->number != survey->identity.number))
        return SURVEY_GO_ON;
    Reads reads = {.files = &survey->project->files};
    File *file = candidate->document;
    Verdict verdict = SURVEY_GO_ON;
    if ((file || reads_add(&reads, candidate->path, &file) == 0) && is_due(survey, file))
        verdict = visit_file(survey, candidate, file);
    reads_clear(&reads);
    return verdict;
}

static void visit_candidates(Survey *survey)
{
    bool has_preambles = false;
    for (size_t i = 0; i < survey->project->shelf.count; i++)
        has_preambles |= survey->project->shelf.items[i]->has_preamble;
    for (survey->pass = PASS_SHADERS; survey->pass <= PASS_CIRCLES; survey->pass++) {
        for (size_t i = 0; i < survey->candidates.count; i++) {
            const Candidate *candidate = &survey->candidates.items[i];
            if ((candidate->rank == RANK_SHADER) == (survey->pass == PASS_SHADERS) &&
                visit_candidate(survey, candidate, has_preambles) != SURVEY_GO_ON)
                return;
        }
    }
}

bool survey_shaders(Project *project, const char *name, ShaderVisitor *visit, void *user)
{
    Survey survey = {.project = project, .name = name, .visit = visit, .user = user};
    FileStamp stamp;
    if (name && platform_stamp(name, &stamp) == 0)
        survey.identity = stamp.identity;
    gather_candidates(&survey);
    Candidate *candidates = survey.candidates.items;
    if (survey.candidates.count > 0)
        qsort(candidates, survey.candidates.count, sizeof *candidates, compare_candidates);
    visit_candidates(&survey);
    for (size_t i = 0; i < survey.candidates.count; i++)
        free(survey.candidates.items[i].path);
    free(survey.candidates.items);
    shader_destroy(survey.last);
    for (size_t i = 0; i < survey.held.count; i++)
        shelf_release(&project->shelf, survey.held.items[i]);
    free(survey.held.items);
    key_table_destroy(&survey.walked, NULL);
    key_table_destroy(&survey.visited, NULL);
    key_table_destroy(&survey.included, NULL);
    key_table_destroy(&survey.nested, NULL);
    compiler_destroy(&survey.compiler);
    return survey.entry_count <= MAX_SURVEYED_ENTRIES;
}
