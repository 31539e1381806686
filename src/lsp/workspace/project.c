/* Keeps the roots and the documents, and names their files to the client. */
#include "lsp/workspace/project.h"

#include "lsp/protocol/allocation.h"
#include "lsp/protocol/uri.h"
#include "lsp/protocol/values.h"
#include "lsp/workspace/paths.h"

#include <stdlib.h>
#include <string.h>

/* Folders */

static char *with_slash(const char *text, size_t length)
{
    TextBuffer copy = {0};
    buffer_append(&copy, text, length);
    if (length == 0 || text[length - 1] != '/')
        buffer_append_text(&copy, "/");
    return must_take(&copy);
}

static Folder hold_folder(Project *project, const char *uri, size_t uri_length, const char *path)
{
    char *real = path_real(path);
    Folder folder = {
        .uri = uri ? with_slash(uri, uri_length) : NULL,
        .path = with_slash(path, strlen(path)),
        .real_path = with_slash(real, strlen(real)),
    };
    folder.settings = shelf_hold(&project->shelf, folder.path);
    free(real);
    return folder;
}

static void release_folder(Project *project, Folder *folder)
{
    shelf_release(&project->shelf, folder->settings);
    free(folder->uri);
    free(folder->path);
    free(folder->real_path);
}

static void uncheck_all(Project *project)
{
    for (size_t i = 0; i < project->documents.count; i++)
        project_uncheck(project, project->documents.items[i]);
}

void project_add_root(Project *project, const char *uri)
{
    char *path = uri_to_path(uri);
    if (!path)
        return;
    Folder root = hold_folder(project, uri, strlen(uri), path);
    project_remove_root(project, uri);
    PUSH(project->roots, root);
    uncheck_all(project);
    free(path);
}

void project_remove_root(Project *project, const char *uri)
{
    char *given = uri_to_path(uri), *path = given ? with_slash(given, strlen(given)) : NULL;
    for (size_t i = 0; path && i < project->roots.count; i++) {
        Folder *root = &project->roots.items[i];
        if (strcmp(root->path, path) != 0)
            continue;
        release_folder(project, root);
        memmove(root, root + 1, (--project->roots.count - i) * sizeof *root);
        uncheck_all(project);
    }
    free(path);
    free(given);
}

const Folder *project_root_of(const Project *project, const char *path)
{
    const Folder *outermost = NULL;
    for (size_t i = 0; i < project->roots.count; i++) {
        const Folder *root = &project->roots.items[i];
        if (path_below(root->path, path) && (!outermost || path_below(root->path, outermost->path)))
            outermost = root;
    }
    return outermost;
}

/* Documents */

/* One that is no file is taken to lie in the first root, so that it has its flags and includes. */
static char *imagine_path(const Project *project, const char *uri)
{
    char *name = uri_base_name(uri);
    const char *base = platform_base_name(name);
    char *path = path_join(project->roots.count ? project->roots.items[0].path : "/",
                           *base ? base : "untitled");
    free(name);
    return path;
}

/* An escaped separator can make a URI's folder another than its path's. */
static bool is_uri_of(const char *uri, size_t length, const char *path)
{
    char *part = copy_of_part(uri, length), *meant = uri_to_path(part);
    bool is_same = meant && strcmp(meant, path) == 0;
    free(meant);
    free(part);
    return is_same;
}

static Document *create_document(Project *project, const char *uri, char *path)
{
    Document *document = allocate_zeroed(sizeof *document);
    document->path = path ? path : imagine_path(project, uri);
    char *folder = path_folder(document->path);
    size_t uri_length = path ? (size_t)(strrchr(uri, '/') - uri) + 1 : 0;
    bool is_spelled = path && folder && is_uri_of(uri, uri_length, folder);
    document->folder =
        hold_folder(project, is_spelled ? uri : NULL, uri_length, folder ? folder : "/");
    document->is_on_disk = path != NULL;
    free(folder);
    return document;
}

static void destroy_document(Project *project, Document *document)
{
    if (!document)
        return;
    project_uncheck(project, document);
    release_folder(project, &document->folder);
    reads_clear(&document->reads);
    free(document->path);
    free(document);
}

Document *project_find(Project *project, const char *uri)
{
    for (size_t i = 0; i < project->documents.count; i++) {
        if (strcmp(project->documents.items[i]->file->uri, uri) == 0)
            return project->documents.items[i];
    }
    char *path = uri_to_path(uri);
    Document *found = NULL;
    for (size_t i = 0; path && !found && i < project->documents.count; i++) {
        Document *document = project->documents.items[i];
        if (document->is_on_disk && strcmp(document->path, path) == 0)
            found = document;
    }
    free(path);
    return found;
}

static void dismiss_visitor(Project *project)
{
    Document *visitor = project->visitor;
    project->visitor = NULL;
    destroy_document(project, visitor);
}

Document *project_open(Project *project, const char *uri, const char *text, size_t length)
{
    Document *old = project_find(project, uri);
    if (old)
        project_close(project, old);
    char *path = uri_to_path(uri);
    File *file = files_open(&project->files, uri, path, text, length);
    Document *document = create_document(project, uri, path);
    document->file = file;
    document->is_unpublished = true;
    PUSH(project->documents, document);
    return document;
}

void project_close(Project *project, Document *document)
{
    File *file = document->file;
    Document **place = project->documents.items, **end = place + --project->documents.count;
    while (*place != document)
        place++;
    memmove(place, place + 1, (size_t)(end - place) * sizeof *place);
    dismiss_visitor(project);
    destroy_document(project, document);
    files_close(&project->files, file);
}

static Document *visit(Project *project, const char *uri)
{
    char *path = uri_to_path(uri);
    if (!path)
        return NULL;
    Document *known = project->visitor;
    if (known && strcmp(known->path, path) == 0 && !reads_are_stale(&known->reads, AS_ON_DISK)) {
        free(path);
        return known;
    }
    Document *document = create_document(project, uri, path);
    document->reads.files = &project->files;
    int error = reads_add(&document->reads, path, &document->file);
    dismiss_visitor(project);
    project->visitor = document;
    if (error)
        dismiss_visitor(project);
    return project->visitor;
}

Document *project_consult(Project *project, const char *uri)
{
    Document *document = project_find(project, uri);
    if (!document)
        document = visit(project, uri);
    if (document)
        project_check_document(project, document);
    return document;
}

void project_start(Project *project)
{
    *project = (Project){.shelf.files = &project->files};
    files_start_round(&project->files);
}

void project_destroy(Project *project)
{
    dismiss_visitor(project);
    while (project->documents.count > 0)
        project_close(project, project->documents.items[project->documents.count - 1]);
    for (size_t i = 0; i < project->roots.count; i++)
        release_folder(project, &project->roots.items[i]);
    free(project->documents.items);
    free(project->roots.items);
    free(project->shelf.items);
    key_table_destroy(&project->glances, NULL);
    files_destroy(&project->files);
    compiler_destroy(&project->checkers.members[0]);
    compiler_destroy(&project->checkers.members[1]);
    compiler_destroy(&project->analyzer);
}

/* URIs */

static bool spell_below(TextBuffer *uri, const Folder *folder, const char *name)
{
    const char *rest = folder->uri ? path_below(folder->real_path, name) : NULL;
    if (rest) {
        buffer_append_text(uri, folder->uri);
        uri_append_escaped(uri, rest);
    }
    return rest != NULL;
}

json_t *project_uri(const Project *project, const char *name)
{
    const File *file = files_find(&project->files, name);
    if (file && file->uri)
        return string_value(file->uri);
    TextBuffer uri = {0};
    bool is_spelled = false;
    for (size_t i = 0; i < project->roots.count && !is_spelled; i++)
        is_spelled = spell_below(&uri, &project->roots.items[i], name);
    for (size_t i = 0; i < project->documents.count && !is_spelled; i++)
        is_spelled = spell_below(&uri, &project->documents.items[i]->folder, name);
    if (!is_spelled)
        uri_append_file(&uri, name);
    json_t *value = string_value(buffer_text(&uri));
    buffer_destroy(&uri);
    return value;
}

/* Shaders */

Recipes project_recipes(const Project *project, const Settings *settings, const char *path,
                        const char *name, size_t limit)
{
    Recipes recipes = {0};
    bool is_found = settings_find(settings, path, name, limit, &recipes);
    /* A build may compile shaders outside its own tree. */
    for (size_t i = 0; i < project->roots.count && !is_found; i++)
        is_found = settings_find(project->roots.items[i].settings, path, name, limit, &recipes);
    return recipes;
}

Shader *project_make_shader(Project *project, const char *path, File *document,
                            const Recipe *recipe)
{
    const Folder *root = project_root_of(project, path);
    return shader_create(&project->files, path, document, recipe, root ? root->path : NULL);
}
