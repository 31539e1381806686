/* textDocument/hover, as Markdown or as plain text. */
#include "lsp/features/methods.h"

#include "assist/characters.h"
#include "assist/hover.h"
#include "lsp/features/queries.h"
#include "support/text_buffer.h"

#include <string.h>

typedef struct Page {
    TextBuffer text;
    bool is_markdown;
} Page;

/* The fence is longer than any run of backticks within it. */
static void append_code(TextBuffer *page, const char *code)
{
    size_t fence = 3;
    for (const char *run = strchr(code, '`'); run;) {
        size_t length = strspn(run, "`");
        fence = length >= fence ? length + 1 : fence;
        run = strchr(run + length, '`');
    }
    for (size_t i = 0; i < fence; i++)
        buffer_append_text(page, "`");
    buffer_format(page, "glsl\n%s\n", code);
    for (size_t i = 0; i < fence; i++)
        buffer_append_text(page, "`");
}

/* Only what could be markup is escaped, since some editors show the backslashes. */
static bool is_markup(const char *line, size_t at)
{
    if (line[at] == '_') /* within a word it is none */
        return at == 0 || line[at - 1] == '_' || line[at + 1] == '_' ||
               !is_name_character(line[at - 1]) || !is_name_character(line[at + 1]);
    if (line[at] == '.' || line[at] == ')') /* as in a numbered list */
        return at > 0 && strspn(line, "0123456789") == at;
    return strchr(at == 0 ? "\\`*[]<>&|~$#+-=:" : "\\`*[]<>&|~$", line[at]) != NULL;
}

static void append_prose(TextBuffer *page, const char *text)
{
    while (*text) {
        text += strspn(text, " \t"); /* it would start a block of code */
        size_t length = strcspn(text, "\r\n");
        for (size_t at = 0; at < length; at++) {
            buffer_append(page, "\\", is_markup(text, at));
            buffer_append(page, &text[at], 1);
        }
        text += length + (text[length] == '\r' && text[length + 1] == '\n');
        if (*text && *++text)
            buffer_append_text(page, length > 0 ? "  \n" : "\n");
    }
}

static void add_passage(void *user, PassageKind kind, const char *text)
{
    Page *page = user;
    if (page->text.length > 0)
        buffer_append_text(&page->text, "\n\n");
    if (!page->is_markdown)
        buffer_append_text(&page->text, text);
    else if (kind == PASSAGE_CODE)
        append_code(&page->text, text);
    else
        append_prose(&page->text, text);
}

/* The client lists its formats in the order of its preference. */
static bool prefers_markdown(const Call *call)
{
    json_t *formats = value_at(call->capabilities, "textDocument.hover.contentFormat");
    const char *first = json_string_value(json_array_get(formats, 0));
    return first && strcmp(first, "markdown") == 0;
}

json_t *handle_hover(Call *call)
{
    uint32_t offset;
    Subject *subject = query_subject_at(call, &offset);
    Page page = {.is_markdown = prefers_markdown(call)};
    glspv_span span;
    if (!subject || !assist_hover(subject, offset, &span, add_passage, &page))
        return NULL;
    json_t *hover = json_pack(
        "{s{ssso}so*}", "contents", "kind", page.is_markdown ? "markdown" : "plaintext", "value",
        string_value(buffer_text(&page.text)), "range", call_range(call, subject, span));
    bool is_whole = !page.text.is_out_of_memory;
    buffer_destroy(&page.text);
    return query_result(call, hover, is_whole);
}
