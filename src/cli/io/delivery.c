/* Checks a command's outputs, writes them as drafts, and puts those in place. */
#include "cli/io/delivery.h"

#include "cli/io/inputs.h"
#include "cli/io/ledger.h"
#include "platform/folders.h"
#include "spirv/grammar/enums.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_LENGTH = 8 };

typedef enum Treatment {
    TREAT_WRITE,
    TREAT_TOUCH, /* the file holds these bytes already */
    TREAT_SKIP   /* an earlier output is the same */
} Treatment;

struct Output {
    TextBuffer path, copy;
    const char *bytes; /* those of the copy, unless they are lent */
    size_t length;
    Destination destination;
    Treatment treatment;
    char *draft; /* NULL unless it is on the disk */
};

void delivery_truncate(Delivery *delivery, size_t count)
{
    while (delivery->count > count) {
        Output *output = &delivery->outputs[--delivery->count];
        buffer_destroy(&output->path);
        buffer_destroy(&output->copy);
        free(output->destination.path);
    }
}

void delivery_destroy(Delivery *delivery)
{
    delivery_truncate(delivery, 0);
    free(delivery->outputs);
    *delivery = (Delivery){0};
}

bool delivery_lend(const Command *command, const char *path, const void *bytes, size_t length)
{
    Delivery *delivery = command->workspace->delivery;
    if (delivery->count == delivery->capacity) {
        size_t capacity = 2 * delivery->capacity + 2;
        Output *outputs = realloc(delivery->outputs, capacity * sizeof *outputs);
        if (!outputs)
            return command_error(command, "out of memory");
        *delivery = (Delivery){outputs, delivery->count, capacity};
    }
    Output *output = &delivery->outputs[delivery->count++];
    *output = (Output){.bytes = bytes, .length = length};
    buffer_append_text(&output->path, path);
    return !output->path.is_out_of_memory || command_error(command, "out of memory");
}

bool delivery_add(const Command *command, const char *path, const void *bytes, size_t length)
{
    if (!delivery_lend(command, path, "", 0))
        return false;
    Delivery *delivery = command->workspace->delivery;
    Output *output = &delivery->outputs[delivery->count - 1];
    buffer_append(&output->copy, bytes, length);
    output->bytes = buffer_text(&output->copy);
    output->length = output->copy.length;
    return !output->copy.is_out_of_memory || command_error(command, "out of memory");
}

static bool check(const Command *command, const Output *output, int error)
{
    return !error ||
           command_error(command, "cannot write '%s': %s", output->path.bytes, strerror(error));
}

static int create_folder_of(const char *path)
{
    TextBuffer folder = {0};
    buffer_append(&folder, path, (size_t)(platform_base_name(path) - path));
    int error = folder.is_out_of_memory ? ENOMEM : platform_create_folders(buffer_text(&folder));
    buffer_destroy(&folder);
    return error;
}

/* What is there now */

static bool holds(const Output *output, const void *bytes, size_t length)
{
    return output->length == length && memcmp(output->bytes, bytes, length) == 0;
}

static bool is_unchanged(const Output *output)
{
    FileContents old;
    if (output->destination.kind != DESTINATION_FILE ||
        output->destination.size != output->length ||
        platform_read_file(output->destination.path, &old) != 0)
        return false;
    bool is_equal = holds(output, old.bytes, old.length);
    free(old.bytes);
    return is_equal;
}

static bool file_starts_with(const char *path, const void *bytes, size_t length)
{
    char start[SIGNATURE_LENGTH];
    size_t count = length;
    return platform_read_start(path, start, &count) == 0 && count == length &&
           memcmp(start, bytes, length) == 0;
}

static bool replaces_module(const Output *output)
{
    const uint32_t magic = SpvMagicNumber;
    return output->destination.kind == DESTINATION_FILE &&
           file_starts_with(output->destination.path, &magic, sizeof magic);
}

/* `-o *.frag` names a shader that is no input. Some builds do give their modules such names, so it
 * depends on what the file holds: each form of a module has its own start. */
static bool spares_shader(const Command *command, const Output *output)
{
    const Destination *destination = &output->destination;
    if (destination->kind != DESTINATION_FILE || destination->size == 0 ||
        (command->options.flags & GLSPV_PREPROCESS_ONLY) ||
        !(is_shader_name(output->path.bytes) || is_shader_name(destination->path)) ||
        replaces_module(output) ||
        (output->length >= SIGNATURE_LENGTH &&
         file_starts_with(destination->path, output->bytes, SIGNATURE_LENGTH)))
        return true;
    return command_error(command,
                         "the output would overwrite the shader '%s'; name another file, or remove "
                         "that one first",
                         output->path.bytes);
}

static bool find_destination(const Command *command, Output *output)
{
    const char *path = output->path.bytes;
    bool is_in_batch = command->workspace->job != NULL;
    /* Until the folder is made, "missing/../file" hides the file that it will lead to. */
    if (is_in_batch && strstr(path, ".."))
        create_folder_of(path);
    int error = platform_find_destination(path, &output->destination);
    if (!error && output->destination.kind == DESTINATION_FOLDER)
        error = EISDIR;
    /* Most outputs of a tree are as they were, and replacing a file costs as much as compiling. */
    if (!error && is_in_batch && is_unchanged(output))
        output->treatment = TREAT_TOUCH;
    return check(command, output, error);
}

/* Writing */

static int write_draft(const Command *command, Output *output)
{
    const Destination *destination = &output->destination;
    int error = platform_write_draft(destination, output->bytes, output->length, &output->draft);
    if (error == ENOENT && command->workspace->job &&
        (error = create_folder_of(destination->path)) == 0)
        error = platform_write_draft(destination, output->bytes, output->length, &output->draft);
    return error;
}

static int place(Output *output)
{
    if (!output->draft)
        return output->treatment == TREAT_TOUCH ? platform_touch(output->destination.path) : 0;
    int error = platform_place_draft(output->draft, &output->destination);
    if (!error) {
        free(output->draft);
        output->draft = NULL;
    }
    return error;
}

static bool is_stream(const Output *output)
{
    return output->destination.kind == DESTINATION_STREAM;
}

/* Printing may block, so it complains only once it can be interrupted again. */
static bool write_files(const Command *command, const Delivery *delivery)
{
    Output *first = delivery->outputs, *end = first + delivery->count;
    const Output *culprit = first;
    int error = 0;
    platform_postpone_interrupts();
    for (Output *output = first; output < end && !error; culprit = output++) {
        if (output->treatment == TREAT_WRITE && !is_stream(output))
            error = write_draft(command, output);
    }
    for (Output *output = end; output > first && !error; culprit = output)
        error = place(--output);
    for (Output *output = first; output < end; output++) {
        if (output->draft)
            platform_remove(output->draft);
        free(output->draft);
    }
    platform_allow_interrupts();
    return check(command, culprit, error);
}

static bool write_all(const Command *command, const Delivery *delivery)
{
    for (size_t i = 0; i < delivery->count; i++) {
        const Output *output = &delivery->outputs[i];
        if (output->treatment == TREAT_WRITE && is_stream(output) &&
            !check(command, output,
                   platform_write_stream(output->destination.path, output->bytes, output->length)))
            return false;
    }
    return write_files(command, delivery);
}

/* Sending */

/* An input that is named twice gives the same output twice, and so loses nothing. */
static bool claim_all(const Command *command, const Delivery *delivery)
{
    KeyTable by_path = {0};
    bool are_claimed = true;
    for (size_t i = 0; i < delivery->count && are_claimed; i++) {
        Output *output = &delivery->outputs[i];
        const Output **earlier = key_table_obtain(
            &by_path, (Key){output->path.bytes, output->path.length}, sizeof *earlier);
        if (earlier && *earlier && holds(*earlier, output->bytes, output->length))
            output->treatment = TREAT_SKIP;
        else
            are_claimed = ledger_claim_output(command, output->path.bytes);
        if (earlier)
            *earlier = output;
    }
    key_table_destroy(&by_path, NULL);
    return are_claimed;
}

static bool spare_reads(const Command *command, const Delivery *delivery)
{
    for (size_t i = 0; i < delivery->count; i++) {
        const Output *output = &delivery->outputs[i];
        if (!ledger_spares_reads(command, output->path.bytes, &output->destination))
            return false;
    }
    return true;
}

/* No shader includes a module. */
static bool may_replace_include(const Delivery *delivery)
{
    for (size_t i = 0; i < delivery->count; i++) {
        const Output *output = &delivery->outputs[i];
        if (output->treatment == TREAT_WRITE && identity_is_known(output->destination.identity) &&
            !replaces_module(output))
            return true;
    }
    return false;
}

bool delivery_send(const Command *command)
{
    Delivery *delivery = command->workspace->delivery;
    if (delivery->count == 0)
        return true;
    bool is_sound = true;
    for (size_t i = 0; i < delivery->count && is_sound; i++)
        is_sound = find_destination(command, &delivery->outputs[i]);
    /* A batch has claimed its outputs before any job ran. */
    bool is_in_batch = command->workspace->job != NULL;
    if (is_sound && !is_in_batch)
        is_sound =
            delivery->count > 1 ? claim_all(command, delivery) : spare_reads(command, delivery);
    for (size_t i = 0; i < delivery->count && is_sound; i++)
        is_sound = spares_shader(command, &delivery->outputs[i]);
    if (is_sound && is_in_batch && may_replace_include(delivery))
        return true;
    is_sound = is_sound && write_all(command, delivery);
    delivery_destroy(delivery);
    return is_sound;
}

bool delivery_send_kept(const Command *command)
{
    Delivery *delivery = command->workspace->delivery;
    bool is_sent = spare_reads(command, delivery) && write_all(command, delivery);
    delivery_destroy(delivery);
    return is_sent;
}
