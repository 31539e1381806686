/* Sends an output to standard output or the delivery, and spells words as numbers. */
#include "cli/io/writing.h"

#include "cli/io/delivery.h"
#include "cli/io/inputs.h"
#include "platform/drafts.h"

#include <string.h>

bool is_standard_output(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

bool check_output_name(const Command *command, const char *flag, const char *path)
{
    return !path || !is_shader_name(path) ||
           command_error(command,
                         "%s takes the name of a file to write, and '%s' is that of a shader", flag,
                         path);
}

bool write_output(const Command *command, const char *path, const void *bytes, size_t length)
{
    if (!is_standard_output(path))
        return delivery_add(command, path, bytes, length);
    if (command->workspace->job) {
        stream_write(command_out(command), bytes, length);
        return true;
    }
    int error = platform_write_stream(NULL, bytes, length);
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
