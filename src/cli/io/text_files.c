#include "cli/io/text_files.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static char *copy_text(const Command *command, const char *name, const char *bytes, size_t length)
{
    while (length > 0 && bytes[length - 1] == '\0')
        length--;
    if (memchr(bytes, '\0', length)) {
        command_file_error(command, name, "'%s' holds NUL bytes, as UTF-16 does; save it as UTF-8",
                           name);
        return NULL;
    }
    size_t skipped = strlen(byte_order_mark);
    if (length < skipped || memcmp(bytes, byte_order_mark, skipped) != 0)
        skipped = 0;
    TextBuffer buffer = {0};
    buffer_append(&buffer, bytes + skipped, length - skipped);
    char *text = buffer_take(&buffer);
    if (!text)
        command_error(command, "out of memory");
    return text;
}

char *text_file_read(const Command *command, const char *path)
{
    const char *name = path ? path : "stdin";
    FileContents file;
    int error = platform_read_file(path, &file);
    if (error) {
        command_file_error(command, path, "cannot read '%s': %s", name, strerror(error));
        return NULL;
    }
    ledger_note_read(command, name, file.identity);
    char *text = copy_text(command, name, file.bytes, file.length);
    free(file.bytes);
    return text;
}
