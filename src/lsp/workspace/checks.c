/* Decides which shader speaks for each document, and compiles it when anything in it has changed.
 * A header takes an open shader that includes it, or else a closed one, or else stands alone. */
#include "lsp/workspace/project.h"

#include "lsp/workspace/report.h"
#include "lsp/workspace/survey.h"

Shader *document_shader(const Document *document)
{
    return document->cover ? document->cover->own : document->host ? document->host : document->own;
}

static void uncover(Document *document, const Document *cover)
{
    if (!document || document->cover != cover)
        return;
    document->cover = NULL;
    document->has_sought_host = false;
    document->is_checked = false;
}

/* The headers that a document has spoken for must look for another. */
static void withdraw(Project *project, Document *document)
{
    for (size_t i = 0; i < project->documents.count; i++)
        uncover(project->documents.items[i], document);
    uncover(project->visitor, document);
    report_release(&document->report);
    project->check_count++;
}

static void drop_host(Document *document)
{
    shader_destroy(document->host);
    document->host = NULL;
}

void project_uncheck(Project *project, Document *document)
{
    withdraw(project, document);
    drop_host(document);
    shader_destroy(document->own);
    document->own = NULL;
    document->cover = NULL;
    document->has_sought_host = document->is_checked = false;
}

void project_expect_hosts(Project *project)
{
    for (size_t i = 0; i < project->documents.count; i++)
        project->documents.items[i]->has_sought_host = false;
}

static void take_report(Project *project, Document *document, const Shader *shader, Outcome outcome)
{
    report_release(&document->report);
    document->report = report_compile(project, shader, outcome, document->file);
    document->is_checked = true;
    project->check_count++;
    project->has_unseen_change |= !document->is_unpublished;
    compiler_rest(&project->checkers.members[0]);
    compiler_rest(&project->checkers.members[1]);
}

/* Headers */

/* False if the shader does not read the document. Its own errors must not use up the limit. */
static bool check_in_host(Project *project, Document *document, Shader *host)
{
    host->options.max_errors = MAX_REPORTED;
    Outcome outcome = shader_compile(host, &project->checkers);
    if (!shader_inclusion(host, document->file))
        return false;
    take_report(project, document, host, outcome);
    return true;
}

typedef struct HostSearch {
    Project *project;
    Document *document;
} HostSearch;

static Verdict try_host(Shader *shader, void *user)
{
    HostSearch *search = user;
    const Document *document = search->document;
    if (shader->file == document->file || (shader->document && !shader_detach(shader)) ||
        !check_in_host(search->project, search->document, shader))
        return SURVEY_GO_ON;
    search->document->host = shader;
    return SURVEY_KEEP;
}

/* One that may itself be a header covers none, but can be a host. */
static bool is_read_by_other(const Project *project, const Document *document)
{
    for (size_t i = 0; i < project->documents.count; i++) {
        const Document *other = project->documents.items[i];
        if (other->is_on_disk && other->own && shader_inclusion(other->own, document->file))
            return true;
    }
    return false;
}

/* False if it has none. */
static bool update_host(Project *project, Document *document, Freshness freshness)
{
    Shader *host = document->host;
    if (host && (reads_are_stale(&host->flag_reads, freshness) ||
                 (shader_is_stale(host, freshness) &&
                  !(shader_refresh(host, &project->checkers.members[0]) &&
                    check_in_host(project, document, host))))) {
        drop_host(document);
        document->has_sought_host = document->is_checked = false;
    }
    if (!document->host && document->is_on_disk &&
        (!document->has_sought_host ||
         (freshness == AS_ON_DISK && is_read_by_other(project, document))))
        survey_shaders(project, document->file->name, try_host, &(HostSearch){project, document});
    document->has_sought_host = true;
    return document->host != NULL;
}

static bool can_cover(const Document *cover, const Document *document)
{
    return cover != document && cover->is_checked && !cover->own->may_be_header &&
           shader_inclusion(cover->own, document->file);
}

/* False if it has none. */
static bool update_cover(Project *project, Document *document)
{
    if (document->cover && can_cover(document->cover, document))
        return true;
    if (document->cover)
        uncover(document, document->cover);
    for (size_t i = 0; i < project->documents.count; i++) {
        if (!can_cover(project->documents.items[i], document))
            continue;
        withdraw(project, document);
        drop_host(document);
        document->cover = project->documents.items[i];
        project->has_unseen_change |= !document->is_unpublished;
        return true;
    }
    return false;
}

/* Documents */

/* Brings the document's own shader up to its text. False for a file of settings. */
static bool update_own(Project *project, Document *document, Freshness freshness)
{
    if (document->own && reads_are_stale(&document->own->flag_reads, freshness))
        project_uncheck(project, document);
    if (!document->own) {
        if (shelf_has_file(&project->shelf, document->file))
            return false;
        Recipes recipes = project_recipes(project, document->folder.settings, document->path,
                                          document->file->name, 1);
        document->own = project_make_shader(project, document->path, document->file, recipes.items);
        recipes_destroy(&recipes);
    }
    if (shader_is_stale(document->own, freshness)) {
        shader_refresh(document->own, &project->checkers.members[0]);
        document->is_checked = false;
    }
    return true;
}

static void check_alone(Project *project, Document *document)
{
    if (!document->is_checked)
        take_report(project, document, document->own,
                    shader_compile(document->own, &project->checkers));
}

static void check_if_shader(Project *project, Document *document, Freshness freshness)
{
    if (!update_own(project, document, freshness) || document->own->may_be_header)
        return;
    if (document->cover || document->host)
        document->is_checked = false;
    document->cover = NULL;
    drop_host(document);
    check_alone(project, document);
}

static void check_if_header(Project *project, Document *document, Freshness freshness)
{
    if (document->own && document->own->may_be_header && !update_cover(project, document) &&
        !update_host(project, document, freshness))
        check_alone(project, document);
}

void project_update_settings(Project *project, Freshness freshness)
{
    if (!shelf_update(&project->shelf, freshness))
        return;
    project->check_count++;
    for (size_t i = 0; i < project->documents.count; i++)
        project_uncheck(project, project->documents.items[i]);
    if (project->visitor)
        project_uncheck(project, project->visitor);
}

void project_check(Project *project, Freshness freshness)
{
    project_update_settings(project, freshness);
    for (size_t i = 0; i < project->documents.count; i++)
        check_if_shader(project, project->documents.items[i], freshness);
    for (size_t i = 0; i < project->documents.count; i++)
        check_if_header(project, project->documents.items[i], freshness);
}

void project_check_document(Project *project, Document *document)
{
    project_update_settings(project, AS_LAST_SEEN);
    check_if_shader(project, document, AS_ON_DISK);
    if (!document->own || !document->own->may_be_header)
        return;
    if (document->cover)
        check_if_shader(project, document->cover, AS_ON_DISK);
    for (size_t i = 0; i < project->documents.count; i++)
        check_if_shader(project, project->documents.items[i], AS_LAST_SEEN);
    check_if_header(project, document, AS_ON_DISK);
}
