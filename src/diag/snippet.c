/* Source lines for a terminal, with their carets and edits. */
#include "diag/snippet.h"

#include "base/utf8.h"
#include "diag/extent.h"

enum { TAB_STOP = 4, GUTTER_WIDTH = 5, MAX_SHOWN_BYTES = 160 };

/* Byte offsets into a line; `end` is exclusive. */
typedef struct Span {
    uint32_t first, end;
} Span;

/* Controls are not, nor are the marks that reorder the text around them. */
static bool is_printable(uint32_t code_point)
{
    return code_point >= ' ' && !(code_point >= 0x7F && code_point < 0xA0) &&
           !(code_point >= 0x2028 && code_point <= 0x202E) &&
           !(code_point >= 0x2066 && code_point <= 0x2069) && code_point != NOT_A_CHARACTER;
}

/* The cells that a terminal gives a character. `wcwidth` is not ISO C, and follows the locale. */
static uint32_t cell_count(uint32_t code_point)
{
    static const struct {
        uint32_t first, last, cells;
    } unusual[] = {
        {0x0300, 0x036F, 0},   {0x1100, 0x115F, 2},   {0x200B, 0x200F, 0}, {0x2060, 0x2064, 0},
        {0x2E80, 0xA4CF, 2},   {0xAC00, 0xD7A3, 2},   {0xF900, 0xFAFF, 2}, {0xFE00, 0xFE0F, 0},
        {0xFE30, 0xFE6F, 2},   {0xFEFF, 0xFEFF, 0},   {0xFF00, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2},
        {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < COUNT_OF(unusual) && code_point >= unusual[i].first; i++) {
        if (code_point <= unusual[i].last)
            return unusual[i].cells;
    }
    return 1;
}

static void append_character(Text *out, const char *bytes, Character character)
{
    if (is_printable(character.code_point))
        text_append_bytes(out, bytes, character.length);
    else
        text_append_char(out, '?');
}

void snippet_append_printable(Text *out, const char *text)
{
    while (*text) {
        Character character = utf8_decode(text);
        append_character(out, text, character);
        text += character.length;
    }
}

static Span underlined_span(const SourcePlace *place, Location location, Range range)
{
    Location line = location - place->line_offset, line_end = line + place->line_length;
    Location file_end = place->file->start + place->file->length;
    if (range.first < place->file->start || range.last > file_end || range.first > range.last ||
        range.first > line_end || range.last < line)
        return (Span){place->line_offset, extent_token_end(place, place->line_offset)};
    Span span = {0, place->line_length};
    if (range.first >= line)
        span.first = range.first - line;
    else
        span.first = (uint32_t)strspn(place->line_text, " \t");
    if (range.last <= line_end)
        span.end = extent_token_end(place, range.last - line);
    return span;
}

/* The part of a long line that is around the caret. */
static Span shown_span(const SourcePlace *place)
{
    Span span = {0, place->line_length};
    if (span.end <= MAX_SHOWN_BYTES)
        return span;
    if (place->line_offset > MAX_SHOWN_BYTES / 2)
        span.first = place->line_offset - MAX_SHOWN_BYTES / 2;
    while (span.first < place->line_offset && utf8_continues(place->line_text[span.first]))
        span.first++;
    if (span.end - span.first > MAX_SHOWN_BYTES)
        span.end = span.first + MAX_SHOWN_BYTES;
    return span;
}

/* Appends one character of the line, and returns how many cells it took. */
static uint32_t append_cell(Text *out, const char *bytes, Character character, uint32_t column)
{
    if (character.code_point == '\t') {
        uint32_t cells = TAB_STOP - column % TAB_STOP;
        text_append_repeated(out, ' ', cells);
        return cells;
    }
    append_character(out, bytes, character);
    return cell_count(character.code_point);
}

/* Appends the line to `out`, and what goes beneath it to `marks`. */
static void lay_out_line(Text *out, Text *marks, const SourcePlace *place, Span underlined)
{
    Span shown = shown_span(place);
    if (shown.first > 0) {
        text_append(out, "...");
        text_append(marks, "   ");
    }
    for (uint32_t offset = shown.first, column = 0; offset < shown.end;) {
        Character character = utf8_decode(place->line_text + offset);
        uint32_t cells = append_cell(out, place->line_text + offset, character, column);
        column += cells;
        if (offset == place->line_offset) {
            text_append_char(marks, '^');
            cells -= cells > 0;
        }
        bool is_underlined = offset >= underlined.first && offset < underlined.end;
        text_append_repeated(marks, is_underlined ? '~' : ' ', cells);
        offset += character.length;
    }
    if (place->line_offset == place->line_length)
        text_append_char(marks, '^');
    if (shown.end < place->line_length)
        text_append(out, "...");
    while (marks->length && marks->bytes[marks->length - 1] == ' ')
        marks->length--;
}

void snippet_render(Text *out, SourceMap *sources, Location location, Range range, bool color)
{
    SourcePlace place = source_resolve(sources, location);
    if (place.line_length == 0)
        return;
    size_t line_start = out->length;
    text_format(out, "%*d", GUTTER_WIDTH, (int)place.line);
    size_t gutter = out->length - line_start;
    text_append(out, " | ");

    Text marks = {.arena = out->arena};
    lay_out_line(out, &marks, &place, underlined_span(&place, location, range));
    text_append_char(out, '\n');
    text_append_repeated(out, ' ', gutter);
    text_format(out, color ? " | \x1b[1;32m%s\x1b[0m\n" : " | %s\n", text_string(&marks));
}

/* Edits */

static void append_gutter(Text *out, const SourcePlace *place, char sign)
{
    Text number = {.arena = out->arena};
    text_format(&number, "%*d", GUTTER_WIDTH, (int)place->line);
    text_append_repeated(out, ' ', number.length);
    text_format(out, " %c ", sign);
}

/* Returns the column after the text, which it appends up to any line end. */
static uint32_t append_cells(Text *out, const char *text, size_t length, uint32_t column)
{
    for (const char *end = text + length; text < end && *text != '\n';) {
        Character character = utf8_decode(text);
        column += append_cell(out, text, character, column);
        text += character.length;
    }
    return column;
}

void snippet_render_edits(Text *out, SourceMap *sources, const Edit *edits, uint32_t count,
                          bool color)
{
    SourcePlace place = source_resolve(sources, edits->from);
    Location line = edits->from - place.line_offset;
    if (place.line_length > MAX_SHOWN_BYTES || edits[count - 1].to > line + place.line_length)
        return;
    append_gutter(out, &place, '+');
    uint32_t column = 0, done = 0;
    for (const Edit *edit = edits; edit < edits + count; edit++) {
        column = append_cells(out, place.line_text + done, edit->from - line - done, column);
        text_append(out, color ? "\x1b[1;32m" : "");
        column = append_cells(out, edit->text, strlen(edit->text), column);
        text_append(out, color ? "\x1b[0m" : "");
        done = strchr(edit->text, '\n') ? place.line_length : edit->to - line;
    }
    append_cells(out, place.line_text + done, place.line_length - done, column);
    text_append_char(out, '\n');
}
