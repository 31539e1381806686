/* Takes each editor's spelling of a file's URI, and writes one that all take. */
#include "lsp/protocol/uri.h"

#include "lsp/protocol/allocation.h"
#include "platform/platform.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool has_drives(void)
{
    return platform_is_absolute("C:/");
}

bool starts_in_any_case(const char *text, const char *word)
{
    while (*word && tolower((unsigned char)*text) == *word) {
        text++;
        word++;
    }
    return !*word;
}

bool is_uri(const char *text)
{
    size_t length = strcspn(text, ":/\\");
    return length > 1 && text[length] == ':';
}

/* A '%' that starts no escape, or that of a NUL, is itself. */
static char *unescape(const char *text, size_t length)
{
    char *plain = allocate_zeroed(length + 1), *end = plain;
    for (size_t i = 0; i < length; i++, end++) {
        bool is_escape = text[i] == '%' && i + 2 < length && isxdigit((unsigned char)text[i + 1]) &&
                         isxdigit((unsigned char)text[i + 2]);
        long byte = is_escape ? strtol((char[]){text[i + 1], text[i + 2], '\0'}, NULL, 16) : 0;
        *end = (char)(byte ? byte : text[i]);
        i += byte ? 2 : 0;
        if (*end && strchr(PLATFORM_SEPARATORS, *end))
            *end = '/';
    }
    return plain;
}

static bool starts_with_drive(const char *path)
{
    return has_drives() && isalpha((unsigned char)path[0]) && path[1] == ':';
}

/* Some clients leave '#' and '?' unescaped, and none gives a file a query or a fragment. */
char *uri_to_path(const char *uri)
{
    if (!starts_in_any_case(uri, "file:/"))
        return NULL;
    uri += strlen("file:");
    if (starts_in_any_case(uri, "//localhost/"))
        uri += strlen("//localhost");
    else if (starts_in_any_case(uri, "///"))
        uri += strlen("//");
    else if (starts_in_any_case(uri, "//") && !has_drives())
        return NULL;
    char *path = unescape(uri, strlen(uri));
    const char *drive = path + strspn(path, "/");
    if (starts_with_drive(drive)) {
        memmove(path, drive, strlen(drive) + 1);
        path[0] = (char)toupper((unsigned char)path[0]);
    }
    return path;
}

char *uri_base_name(const char *uri)
{
    size_t end = strcspn(uri, "?#"), start = end;
    while (start > 0 && uri[start - 1] != '/' && uri[start - 1] != ':')
        start--;
    return unescape(uri + start, end - start);
}

void uri_append_escaped(TextBuffer *uri, const char *text)
{
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (isalnum(byte) || strchr("-._~/", byte))
            buffer_append(uri, text, 1);
        else
            buffer_format(uri, "%%%02X", byte);
    }
}

void uri_append_file(TextBuffer *uri, const char *path)
{
    if (starts_with_drive(path)) {
        buffer_format(uri, "file:///%.2s", path);
        path += 2;
    } else {
        buffer_append_text(uri, has_drives() && path[1] == '/' ? "file:" : "file://");
    }
    uri_append_escaped(uri, path);
}
