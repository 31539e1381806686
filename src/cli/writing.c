#include "cli/writing.h"

#include "platform/folders.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>

bool is_standard_output(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static int create_folder_of(const char *path)
{
    TextBuffer folder = {0};
    buffer_append(&folder, path, (size_t)(platform_base_name(path) - path));
    int error = folder.is_out_of_memory ? ENOMEM : platform_create_folders(buffer_text(&folder));
    buffer_destroy(&folder);
    return error;
}

/* Most outputs of a tree are as they were, and replacing a file costs as much as compiling one. */
static int write_in_batch(const char *path, const void *bytes, size_t length)
{
    if (platform_refresh_file(path, bytes, length))
        return 0;
    int error = platform_write_file(path, bytes, length);
    if (error == ENOENT && (error = create_folder_of(path)) == 0)
        error = platform_write_file(path, bytes, length);
    return error;
}

bool write_output(const Command *command, const char *path, const void *bytes, size_t length)
{
    int error = 0;
    if (!command->workspace->is_in_batch)
        error = platform_write_file(is_standard_output(path) ? NULL : path, bytes, length);
    else if (is_standard_output(path))
        stream_write(command_out(command), bytes, length);
    else
        error = write_in_batch(path, bytes, length);
    return !error || command_error(command, "cannot write '%s': %s", path, strerror(error));
}

bool write_and_destroy(const Command *command, const char *path, TextBuffer *text)
{
    bool is_written = text->is_out_of_memory
                          ? command_error(command, "out of memory")
                          : write_output(command, path, buffer_text(text), text->length);
    buffer_destroy(text);
    return is_written;
}

/* With printf, this would take longer than the compile. */
static void append_word(TextBuffer *text, uint32_t word)
{
    char number[] = "0x00000000";
    for (char *digit = number + strlen(number) - 1; word; word >>= 4)
        *digit-- = "0123456789abcdef"[word & 0xF];
    buffer_append_text(text, number);
}

void append_words(TextBuffer *text, const glspv_module *module, size_t words_per_line,
                  const char *indentation)
{
    for (size_t i = 0; i < module->word_count; i++) {
        bool starts_line = i % words_per_line == 0;
        if (i > 0)
            buffer_append_text(text, starts_line ? ",\n" : ",");
        if (starts_line)
            buffer_append_text(text, indentation);
        append_word(text, module->words[i]);
    }
}
