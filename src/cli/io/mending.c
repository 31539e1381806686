/* Gathers fixes by file, chooses those that agree, and writes them. */
#include "cli/io/mending.h"

#include "cli/io/file_cache.h"
#include "cli/io/includes.h"
#include "platform/drafts.h"
#include "platform/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The edits of one diagnostic. */
typedef struct Fix {
    glspv_edit *edits;
    size_t count;
    const char *message;
    bool is_repeated, is_contested;
} Fix;

typedef struct FixedFile {
    struct FixedFile *next;
    TextBuffer path;
    TextBuffer text; /* as it was compiled */
    bool has_changed;
    Fix *fixes;
    size_t fix_count, fix_capacity;
    StringArray strings; /* of the fixes; also remembers any lack of memory */
} FixedFile;

bool mending_share(Mending *mending)
{
    mending->mutex = platform_mutex_create();
    return mending->mutex != NULL;
}

static void release_file(void *value)
{
    FixedFile *file = value;
    for (size_t i = 0; i < file->fix_count; i++)
        free(file->fixes[i].edits);
    free(file->fixes);
    buffer_destroy(&file->path);
    buffer_destroy(&file->text);
    strings_destroy(&file->strings);
}

void mending_destroy(Mending *mending)
{
    key_table_destroy(&mending->by_identity, release_file);
    platform_mutex_destroy(mending->mutex);
}

/* Gathering */

static bool holds(const FixedFile *file, const FileContents *contents)
{
    return contents->length == file->text.length &&
           memcmp(contents->bytes, buffer_text(&file->text), contents->length) == 0;
}

static const char *keep(FixedFile *file, const char *text)
{
    StringArray *strings = &file->strings;
    strings_add(strings, text);
    return strings->is_out_of_memory ? "" : strings->items[strings->count - 1];
}

/* NULL when out of memory. */
static FixedFile *obtain_file(Mending *mending, const char *path, const FileContents *contents)
{
    Key key = identity_is_known(contents->identity)
                  ? (Key){&contents->identity, sizeof contents->identity}
                  : (Key){path, strlen(path)};
    FixedFile *file = key_table_obtain(&mending->by_identity, key, sizeof *file);
    if (file && file->path.length) {
        file->has_changed |= !holds(file, contents);
    } else if (file) {
        buffer_append_text(&file->path, path);
        buffer_append(&file->text, contents->bytes, contents->length);
        if (file->path.is_out_of_memory)
            return NULL;
        FixedFile **link = &mending->first;
        while (*link && strcmp((*link)->path.bytes, path) < 0)
            link = &(*link)->next;
        file->next = *link;
        *link = file;
    }
    return file && !file->text.is_out_of_memory ? file : NULL;
}

/* False when out of memory. */
static bool add_fix(FixedFile *file, const glspv_diagnostic *diagnostic)
{
    if (file->fix_count == file->fix_capacity) {
        size_t capacity = 2 * file->fix_capacity + 1;
        Fix *fixes = realloc(file->fixes, capacity * sizeof *fixes);
        if (!fixes)
            return false;
        file->fixes = fixes;
        file->fix_capacity = capacity;
    }
    glspv_edit *edits = calloc(diagnostic->edit_count, sizeof *edits);
    if (!edits)
        return false;
    for (size_t i = 0; i < diagnostic->edit_count; i++) {
        edits[i] = diagnostic->edits[i];
        edits[i].source = NULL;
        edits[i].text = keep(file, edits[i].text);
    }
    file->fixes[file->fix_count++] = (Fix){
        .edits = edits,
        .count = diagnostic->edit_count,
        .message = keep(file, diagnostic->message),
    };
    return !file->strings.is_out_of_memory;
}

/* Sets `*path` from the name that the compile had for the file. NULL if it read no such file. */
static const FileContents *contents_of(const IncludeSearch *search, const char **path)
{
    for (size_t i = 0; i < search->source_count; i++) {
        if (strcmp(search->sources[i].name, *path) == 0) {
            *path = search->source_path ? search->source_path : *path;
            return &search->source_files[i];
        }
    }
    const FileContents *contents = NULL;
    bool is_read =
        key_table_find(&search->by_name, (Key){*path, strlen(*path) + 1}) &&
        file_cache_read(search->command->workspace->included_files, *path, &contents) == 0;
    return is_read ? contents : NULL;
}

void mending_gather(const IncludeSearch *search, const glspv_context *context)
{
    if (!command_has(search->command, SWITCH_FIX))
        return;
    Mending *mending = search->command->workspace->mending;
    if (mending->mutex)
        platform_mutex_lock(mending->mutex);
    const FileContents *latest = NULL;
    FixedFile *file = NULL;
    for (size_t i = 0; i < glspv_diagnostic_count(context); i++) {
        const glspv_diagnostic *diagnostic = glspv_get_diagnostic(context, i);
        const char *path = diagnostic->edit_count ? diagnostic->edits->source : NULL;
        const FileContents *contents = path ? contents_of(search, &path) : NULL;
        if (!contents)
            continue;
        if (contents != latest)
            file = obtain_file(mending, path, latest = contents);
        mending->is_out_of_memory |= !file || !add_fix(file, diagnostic);
    }
    if (mending->mutex)
        platform_mutex_unlock(mending->mutex);
}

/* Choosing the edits */

static int compare_sizes(size_t one, size_t other)
{
    return (one > other) - (one < other);
}

static int compare_edits(const glspv_edit *one, const glspv_edit *other)
{
    int order = compare_sizes(one->offset, other->offset);
    return order ? order : compare_sizes(one->length, other->length);
}

static int compare_fixes(const void *one, const void *other)
{
    const Fix *a = one, *b = other;
    for (size_t i = 0; i < a->count && i < b->count; i++) {
        int order = compare_edits(&a->edits[i], &b->edits[i]);
        order = order ? order : strcmp(a->edits[i].text, b->edits[i].text);
        if (order)
            return order;
    }
    return compare_sizes(a->count, b->count);
}

typedef struct Step {
    const glspv_edit *edit;
    Fix *fix;
} Step;

/* At one place, the ')' of a cast that starts earlier comes before a ';'. */
static int compare_steps(const void *one, const void *other)
{
    const Step *a = one, *b = other;
    int order = compare_edits(a->edit, b->edit);
    return order ? order : (a->fix > b->fix) - (a->fix < b->fix);
}

/* The edits of the distinct fixes, in the file's order. From malloc. */
static Step *list_steps(FixedFile *file, size_t *count)
{
    qsort(file->fixes, file->fix_count, sizeof *file->fixes, compare_fixes);
    size_t most = 1;
    for (size_t i = 0; i < file->fix_count; i++)
        most += file->fixes[i].count;
    Step *steps = calloc(most, sizeof *steps);
    for (size_t i = 0; steps && i < file->fix_count; i++) {
        Fix *fix = &file->fixes[i];
        fix->is_repeated = i > 0 && compare_fixes(fix - 1, fix) == 0;
        for (size_t edit = 0; edit < fix->count && !fix->is_repeated; edit++)
            steps[(*count)++] = (Step){&fix->edits[edit], fix};
    }
    if (steps)
        qsort(steps, *count, sizeof *steps, compare_steps);
    return steps;
}

static size_t end_of(const Step *step)
{
    return step->edit->offset + step->edit->length;
}

/* Of two fixes for one stretch, neither is certain. */
static void mark_overlaps(const Step *steps, size_t count)
{
    const Step *furthest = steps;
    for (size_t i = 1; i < count; i++) {
        if (steps[i].edit->offset < end_of(furthest))
            steps[i].fix->is_contested = furthest->fix->is_contested = true;
        if (end_of(&steps[i]) > end_of(furthest))
            furthest = &steps[i];
    }
}

/* Returns whether any edit was made. */
static bool make_edits(FixedFile *file, TextBuffer *mended)
{
    size_t count = 0, done = 0;
    Step *steps = list_steps(file, &count);
    mended->is_out_of_memory |= !steps;
    if (!steps)
        return false;
    mark_overlaps(steps, count);
    bool is_edited = false;
    for (size_t i = 0; i < count; i++) {
        if (steps[i].fix->is_contested)
            continue;
        buffer_append(mended, file->text.bytes + done, steps[i].edit->offset - done);
        buffer_append_text(mended, steps[i].edit->text);
        done = end_of(&steps[i]);
        is_edited = true;
    }
    buffer_append(mended, file->text.bytes + done, file->text.length - done);
    free(steps);
    return is_edited;
}

/* Writing */

enum { HAS_CHANGED = -1 };

static int check_unchanged(const FixedFile *file, const Destination *destination)
{
    FileContents now;
    int error = platform_read_file(destination->path, &now);
    if (error)
        return error;
    bool is_same = holds(file, &now);
    free(now.bytes);
    return is_same ? 0 : HAS_CHANGED;
}

/* The last look at the file comes as late as it can. */
static int replace(const FixedFile *file, const Destination *destination, const TextBuffer *mended)
{
    char *draft = NULL;
    platform_postpone_interrupts();
    int error = platform_write_draft(destination, mended->bytes, mended->length, &draft);
    error = error ? error : check_unchanged(file, destination);
    error = error ? error : platform_place_draft(draft, destination);
    if (error && draft)
        platform_remove(draft);
    platform_allow_interrupts();
    free(draft);
    return error;
}

static bool write_mended(const Command *command, const FixedFile *file, const TextBuffer *mended)
{
    const char *path = file->path.bytes;
    Destination destination;
    int error = platform_find_destination(path, &destination);
    if (!error && (file->has_changed || destination.kind == DESTINATION_NEW))
        error = HAS_CHANGED;
    bool is_file = error || destination.kind == DESTINATION_FILE;
    if (!error && is_file)
        error = destination.is_read_only ? EACCES : replace(file, &destination, mended);
    free(destination.path);
    const char *reason = !is_file               ? "it is no regular file"
                         : error == HAS_CHANGED ? "it has changed since it was read"
                         : error                ? strerror(error)
                                                : NULL;
    return !reason || command_file_error(command, path, "cannot fix '%s': %s", path, reason);
}

static void describe(const Command *command, const FixedFile *file)
{
    for (const Fix *fix = file->fixes; fix < file->fixes + file->fix_count; fix++) {
        if (!fix->is_repeated)
            command_note(command, "%s %s:%lu:%lu: %s",
                         fix->is_contested ? "another fix overlaps, so did not fix" : "fixed",
                         file->path.bytes, (unsigned long)fix->edits->start_line,
                         (unsigned long)fix->edits->start_column, fix->message);
    }
}

static bool fix_file(const Command *command, FixedFile *file)
{
    TextBuffer mended = {0};
    bool is_edited = !file->has_changed && make_edits(file, &mended);
    bool is_done = mended.is_out_of_memory
                       ? command_error(command, "out of memory")
                       : (!is_edited && !file->has_changed) || write_mended(command, file, &mended);
    if (is_done && !command_has(command, SWITCH_SILENT))
        describe(command, file);
    buffer_destroy(&mended);
    return is_done;
}

bool mending_apply(const Command *command)
{
    const Mending *mending = command->workspace->mending;
    if (mending->is_out_of_memory)
        return command_error(command, "out of memory");
    bool are_done = true;
    for (FixedFile *file = mending->first; file; file = file->next)
        are_done &= fix_file(command, file);
    return are_done;
}
