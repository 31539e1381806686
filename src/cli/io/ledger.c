/* Gives each file a key, and finds the reads and writes that clash. */
#include "cli/io/ledger.h"

#include "platform/folders.h"

#include <stdlib.h>
#include <string.h>

typedef struct Use {
    char *path; /* NULL if there is no such use */
    char *job;  /* NULL outside the jobs of a batch */
} Use;

/* The first of each kind. */
typedef struct FileUses {
    Use read, write;
} FileUses;

bool ledger_share(Ledger *ledger)
{
    ledger->mutex = platform_mutex_create();
    return ledger->mutex != NULL;
}

static void release_uses(void *value)
{
    FileUses *uses = value;
    free(uses->read.path);
    free(uses->read.job);
    free(uses->write.path);
    free(uses->write.job);
}

void ledger_destroy(Ledger *ledger)
{
    key_table_destroy(&ledger->files, release_uses);
    platform_mutex_destroy(ledger->mutex);
}

static char *copy_of(const char *text, size_t length)
{
    TextBuffer copy = {0};
    buffer_append(&copy, text, length);
    return buffer_take(&copy);
}

/* False when out of memory. */
static bool record(Use *use, const Command *command, const char *path)
{
    const char *job = command->workspace->job;
    if (use->path)
        return true;
    use->job = job ? copy_of(job, strlen(job)) : NULL;
    use->path = !job || use->job ? copy_of(path, strlen(path)) : NULL;
    return use->path != NULL;
}

/* Keys */

/* A batch makes missing folders, after which "missing/.." leads back to where it started. */
static void cancel_missing_folders(const char *path, TextBuffer *plain)
{
    for (const char *name = path; *name;) {
        size_t length = strcspn(name, PLATFORM_SEPARATORS);
        bool is_dots = length <= 2 && strspn(name, ".") == length;
        bool is_moot = is_dots && plain->length > 0 && !platform_is_folder(buffer_text(plain));
        if (!is_moot) {
            buffer_append(plain, name, length + (name[length] != '\0'));
        } else if (length == 2) {
            buffer_truncate(plain, plain->length - 1);
            buffer_truncate(plain, (size_t)(platform_base_name(plain->bytes) - plain->bytes));
        }
        name += length + (name[length] != '\0');
    }
}

/* Either way, free the destination's path. */
static bool find_future_destination(const char *path, Destination *destination)
{
    if (platform_find_destination(path, destination) != 0)
        return false;
    if (destination->kind != DESTINATION_NEW || !strstr(path, ".."))
        return true;
    TextBuffer plain = {0};
    cancel_missing_folders(path, &plain);
    free(destination->path);
    bool is_found = platform_find_destination(buffer_text(&plain), destination) == 0;
    buffer_destroy(&plain);
    return is_found;
}

/* The length of the path of a name's folder, which is `length` with the separator after it. Only a
 * root keeps that, since a broken link cannot be followed with it. */
static size_t trim_folder(const char *path, size_t length)
{
    bool is_drive =
        length == 3 && !strchr(PLATFORM_SEPARATORS, *path) && platform_is_absolute(path);
    return length > 1 && !is_drive && strchr(PLATFORM_SEPARATORS, path[length - 1]) ? length - 1
                                                                                    : length;
}

/* Moves the last name of the destination's path to the key, and goes on to its folder. */
static bool step_out(Destination *destination, TextBuffer *key)
{
    char *path = destination->path;
    const char *last = platform_base_name(path);
    size_t folder_length = trim_folder(path, (size_t)(last - path));
    if (!path[folder_length] || strcmp(path, ".") == 0)
        return false;
    char *name = copy_of(last, strlen(last));
    key->is_out_of_memory |= !name || !platform_fold_name(&name);
    if (name && *name && strcmp(name, ".") != 0)
        buffer_format(key, "%s/", name);
    free(name);
    path[folder_length] = '\0';
    bool is_found = platform_find_destination(*path ? path : ".", destination) == 0;
    free(path);
    return is_found;
}

/* A file that has no identity yet, or shares it with other names, is known by the way to it from
 * the innermost folder that exists. Uses up the destination. False if it cannot be reached. */
static bool append_key_of_name(Destination *destination, TextBuffer *key)
{
    do {
        if (!step_out(destination, key))
            return false;
    } while (destination->kind == DESTINATION_NEW);
    buffer_append(key, &destination->identity, sizeof destination->identity);
    return true;
}

/* Leaves the key empty for a device, which takes any number of outputs, and for a path that cannot
 * be used, whose user will say so. */
static void make_key(Destination *destination, bool is_replaced, TextBuffer *key)
{
    bool has_identity = identity_is_known(destination->identity);
    bool goes_by_name = destination->kind == DESTINATION_NEW ||
                        (destination->kind == DESTINATION_FILE &&
                         (!has_identity || (is_replaced && destination->has_other_names)));
    if (goes_by_name && !append_key_of_name(destination, key))
        buffer_truncate(key, 0);
    else if (!goes_by_name && has_identity && destination->kind != DESTINATION_FOLDER)
        buffer_append(key, &destination->identity, sizeof destination->identity);
}

/* Reads */

static void add_read(const Command *command, const char *path, Key key)
{
    Ledger *ledger = command->workspace->ledger;
    if (ledger->mutex)
        platform_mutex_lock(ledger->mutex);
    FileUses *uses = key_table_obtain(&ledger->files, key, sizeof *uses);
    ledger->is_out_of_memory |= !uses || !record(&uses->read, command, path);
    if (ledger->mutex)
        platform_mutex_unlock(ledger->mutex);
}

void ledger_note_read(const Command *command, const char *path, FileIdentity identity)
{
    if (identity_is_known(identity))
        add_read(command, path, (Key){&identity, sizeof identity});
}

void ledger_plan_read(const Command *command, const char *path)
{
    Destination destination;
    TextBuffer key = {0};
    if (find_future_destination(path, &destination))
        make_key(&destination, false, &key);
    command->workspace->ledger->is_out_of_memory |= key.is_out_of_memory;
    if (key.length > 0)
        add_read(command, path, (Key){key.bytes, key.length});
    buffer_destroy(&key);
    free(destination.path);
}

/* Outputs */

static bool report_read(const Command *command, const char *path, const Use *read)
{
    const char *job = command->workspace->job;
    if (!job)
        return command_error(command, "the output '%s' would overwrite the input '%s'", path,
                             read->path);
    if (read->job && strcmp(read->job, job) != 0)
        return command_error(command, "the job '%s' would write '%s', which the job '%s' reads",
                             job, path, read->job);
    return command_error(command, "the job '%s' would overwrite %s input '%s'", job,
                         read->job ? "its" : "the batch's", read->path);
}

static bool report_write(const Command *command, const Use *write)
{
    const char *job = command->workspace->job;
    if (!job || !write->job)
        return command_error(command, "two outputs would both be written to '%s'", write->path);
    if (strcmp(write->job, job) == 0)
        return command_error(command, "the job '%s' would write '%s' twice", job, write->path);
    return command_error(
        command, "the jobs '%s' and '%s' would both write '%s'%s", write->job, job, write->path,
        command->output ? "; -o takes a pattern, such as out/{path}{values}.spv" : "");
}

bool ledger_spares_reads(const Command *command, const char *path, const Destination *destination)
{
    const Ledger *ledger = command->workspace->ledger;
    if (ledger->is_out_of_memory)
        return command_error(command, "out of memory");
    const FileUses *uses =
        key_table_find(&ledger->files, (Key){&destination->identity, sizeof destination->identity});
    return !uses || !uses->read.path || report_read(command, path, &uses->read);
}

static bool add_write(const Command *command, const char *path, const TextBuffer *key)
{
    if (key->length == 0 && !key->is_out_of_memory)
        return true;
    FileUses *uses = key->is_out_of_memory
                         ? NULL
                         : key_table_obtain(&command->workspace->ledger->files,
                                            (Key){key->bytes, key->length}, sizeof *uses);
    if (uses && uses->read.path)
        return report_read(command, path, &uses->read);
    if (uses && uses->write.path)
        return report_write(command, &uses->write);
    return (uses && record(&uses->write, command, path)) || command_error(command, "out of memory");
}

bool ledger_claim_output(const Command *command, const char *path)
{
    Destination destination;
    TextBuffer key = {0};
    bool is_free = true;
    if (find_future_destination(path, &destination)) {
        is_free = ledger_spares_reads(command, path, &destination);
        make_key(&destination, true, &key);
    }
    is_free = is_free && add_write(command, path, &key);
    buffer_destroy(&key);
    free(destination.path);
    return is_free;
}
