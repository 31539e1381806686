#include "cli/batch/clashes.h"

#include "cli/command_line.h"
#include "cli/writing.h"
#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

/* A job's use of a file. The file need not exist, so it is known by its name, the innermost folder
 * above it that does exist, and the folders that are yet to be made. */
typedef struct Claim {
    const Job *job;
    bool writes;
    const char *path;
    const char *name;
    FileIdentity folder;
    TextBuffer missing_folders; /* from the inside out */
} Claim;

typedef struct JobFiles {
    StringArray paths; /* the outputs come first */
    size_t output_count;
} JobFiles;

static void list_files(const Job *job, const Command *batch, JobFiles *files)
{
    if (job->line.count == 0)
        return;
    Workspace workspace = *batch->workspace;
    Transcript unheard = {0};
    transcript_attach(&unheard, &workspace);
    Command command;
    if (job_parse(&command, &workspace, job)) {
        command_list_outputs(&command, &files->paths);
        files->output_count = files->paths.count;
        strings_add_all(&files->paths, command.inputs.items, command.inputs.count);
    }
    command_destroy(&command);
    transcript_destroy(&unheard);
}

/* Moves the last folder of `path`, which ends in a separator, to those that are missing. */
static void step_out(TextBuffer *path, TextBuffer *missing_folders)
{
    buffer_truncate(path, path->length - 1);
    const char *name = platform_base_name(path->bytes);
    if (*name && strcmp(name, ".") != 0)
        buffer_format(missing_folders, "%s/", name);
    buffer_truncate(path, (size_t)(name - path->bytes));
}

/* False when out of memory. */
static bool locate(Claim *claim)
{
    TextBuffer path = {0};
    buffer_append(&path, claim->path, (size_t)(claim->name - claim->path));
    bool is_folder = false;
    while (path.length > 0 && platform_identify(path.bytes, &claim->folder, &is_folder) != 0)
        step_out(&path, &claim->missing_folders);
    if (path.length == 0)
        platform_identify(".", &claim->folder, &is_folder);
    bool is_located = !path.is_out_of_memory && !claim->missing_folders.is_out_of_memory;
    buffer_destroy(&path);
    return is_located;
}

static int compare_numbers(uintmax_t one, uintmax_t other)
{
    return (one > other) - (one < other);
}

static int compare_files(const Claim *one, const Claim *other)
{
    int order = strcmp(one->name, other->name);
    if (order == 0)
        order = compare_numbers(one->folder.device, other->folder.device);
    if (order == 0)
        order = compare_numbers(one->folder.number, other->folder.number);
    if (order == 0)
        order = strcmp(buffer_text(&one->missing_folders), buffer_text(&other->missing_folders));
    return order;
}

/* Of the claims on one file, those that write come first. */
static int compare_claims(const void *left, const void *right)
{
    const Claim *one = left, *other = right;
    int order = compare_files(one, other);
    if (order == 0)
        order = other->writes - one->writes;
    return order != 0 ? order : (one->job > other->job) - (one->job < other->job);
}

/* Any number of jobs may write to /dev/null. */
static bool is_device(const char *path)
{
    FileIdentity identity;
    bool is_folder = false;
    return platform_identify(path, &identity, &is_folder) == 0 &&
           !platform_is_same_file(path, path);
}

static bool report(const Command *batch, const Claim *writer, const Claim *other)
{
    const char *label = writer->job->label, *path = writer->path;
    if (other->job == writer->job && other->writes)
        return command_error(batch, "the job '%s' would write '%s' twice", label, path);
    if (other->job == writer->job)
        return command_error(batch, "the job '%s' would overwrite its input '%s'", label, path);
    if (!other->writes)
        return command_error(batch, "the job '%s' would write '%s', which the job '%s' reads",
                             label, path, other->job->label);
    return command_error(
        batch, "the jobs '%s' and '%s' would both write '%s'%s", label, other->job->label, path,
        batch->output ? "; -o takes a pattern, such as out/{path}{values}.spv" : "");
}

/* The claims have one name, and those that write come first. Most need no system call. */
static bool check_namesakes(const Command *batch, Claim *claims, size_t count)
{
    if (count == 1 || !claims[0].writes)
        return true;
    for (size_t i = 0; i < count; i++) {
        if (!locate(&claims[i]))
            return command_error(batch, "out of memory");
    }
    qsort(claims, count, sizeof *claims, compare_claims);
    for (const Claim *claim = claims; claim + 1 < claims + count; claim++) {
        if (claim->writes && compare_files(claim, claim + 1) == 0 && !is_device(claim->path))
            return report(batch, claim, claim + 1);
    }
    return true;
}

static bool check_claims(const Command *batch, Claim *claims, size_t count)
{
    qsort(claims, count, sizeof *claims, compare_claims);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(claims[end].name, claims[first].name) == 0)
            end++;
        if (!check_namesakes(batch, claims + first, end - first))
            return false;
    }
    return true;
}

static bool check_files(const Command *batch, const JobList *jobs, const JobFiles *files,
                        size_t file_count)
{
    Claim *claims = calloc(file_count + 1, sizeof *claims);
    if (!claims)
        return command_error(batch, "out of memory");
    size_t count = 0;
    for (size_t job = 0; job < jobs->count; job++) {
        for (size_t i = 0; i < files[job].paths.count; i++) {
            const char *path = files[job].paths.items[i];
            if (!is_standard_output(path))
                claims[count++] = (Claim){.job = &jobs->items[job],
                                          .writes = i < files[job].output_count,
                                          .path = path,
                                          .name = platform_base_name(path)};
        }
    }
    bool are_apart = check_claims(batch, claims, count);
    for (size_t i = 0; i < count; i++)
        buffer_destroy(&claims[i].missing_folders);
    free(claims);
    return are_apart;
}

bool clashes_check(const JobList *jobs, const Command *batch)
{
    JobFiles *files = calloc(jobs->count + 1, sizeof *files);
    if (!files)
        return command_error(batch, "out of memory");
    size_t file_count = 0;
    bool are_listed = true;
    for (size_t i = 0; i < jobs->count; i++) {
        list_files(&jobs->items[i], batch, &files[i]);
        file_count += files[i].paths.count;
        are_listed &= !files[i].paths.is_out_of_memory;
    }
    bool are_apart = are_listed ? check_files(batch, jobs, files, file_count)
                                : command_error(batch, "out of memory");
    for (size_t i = 0; i < jobs->count; i++)
        strings_destroy(&files[i].paths);
    free(files);
    return are_apart;
}
