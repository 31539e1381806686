/* Quotes the first few edits, each on one line and cut short. */
#include "lsp/workspace/fix_title.h"

#include "lsp/protocol/lines.h"

#include <string.h>

enum { MAX_QUOTED = 60, MAX_DESCRIBED = 3 };

static void append_quoted(TextBuffer *title, const char *text, size_t length)
{
    buffer_append_text(title, "'");
    bool follows_blank = false;
    for (size_t i = 0, shown = 0; i < length; i++) {
        bool is_blank = (unsigned char)text[i] <= ' ';
        if (shown >= MAX_QUOTED && character_length(text + i) > 0) {
            buffer_append_text(title, "...");
            break;
        }
        if (!is_blank) {
            buffer_append_text(title, follows_blank && shown > 0 ? " " : "");
            buffer_append(title, text + i, 1);
            shown++;
        }
        follows_blank = is_blank;
    }
    buffer_append_text(title, "'");
}

static void describe_edit(TextBuffer *title, const char *text, const glspv_edit *edit)
{
    bool is_first = title->length == 0;
    buffer_append_text(title, edit->length == 0 ? (is_first ? "Insert " : " and insert ")
                              : *edit->text     ? (is_first ? "Replace " : " and replace ")
                                                : (is_first ? "Remove " : " and remove "));
    if (edit->length > 0)
        append_quoted(title, text + edit->offset, edit->length);
    buffer_append_text(title, edit->length > 0 && *edit->text ? " with " : "");
    if (*edit->text)
        append_quoted(title, edit->text, strlen(edit->text));
}

void fix_title_write(TextBuffer *title, const glspv_diagnostic *diagnostic, const char *text)
{
    for (size_t i = 0; i < diagnostic->edit_count && i < MAX_DESCRIBED; i++)
        describe_edit(title, text, &diagnostic->edits[i]);
    buffer_append_text(title, diagnostic->edit_count > MAX_DESCRIBED ? ", and so on" : "");
}
