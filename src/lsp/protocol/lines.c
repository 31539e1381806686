/* Finds lines as far as they are asked for, and counts characters within one. */
#include "lsp/protocol/lines.h"

#include "lsp/protocol/allocation.h"

#include <stdlib.h>
#include <string.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static uint32_t mark_length(const Lines *lines)
{
    size_t length = strlen(byte_order_mark);
    return lines->bytes && strncmp(lines->bytes, byte_order_mark, length) == 0 ? (uint32_t)length
                                                                               : 0;
}

void lines_adopt(Lines *lines, char *bytes, size_t length, bool is_from_disk)
{
    lines_destroy(lines);
    lines->bytes = must_have(realloc(bytes, length + 1));
    lines->bytes[length] = '\0';
    lines->length = (uint32_t)length;
    lines->hidden = is_from_disk ? mark_length(lines) : 0;
}

void lines_destroy(Lines *lines)
{
    free(lines->bytes);
    free(lines->starts.items);
    *lines = (Lines){0};
}

void lines_replace(Lines *lines, uint32_t start, uint32_t end, const char *text, size_t length)
{
    size_t rest = lines->length - end + 1;
    if (length > end - start)
        lines->bytes = must_have(realloc(lines->bytes, start + length + rest));
    memmove(lines->bytes + start + length, lines->bytes + end, rest);
    memcpy(lines->bytes + start, text, length);
    lines->length = (uint32_t)(start + length + rest - 1);
    /* A line that started at the edit may not now, if a CR has gained an LF. */
    while (lines->starts.count > 0 && lines->starts.items[lines->starts.count - 1] >= start)
        lines->starts.count--;
    lines->scanned = lines->starts.count ? lines->starts.items[lines->starts.count - 1] : 0;
    lines->last.offset = 0;
}

/* False if there is no further line. */
static bool find_line(Lines *lines)
{
    if (lines->starts.count == 0) {
        PUSH(lines->starts, lines->hidden);
        return true;
    }
    while (lines->scanned < lines->length) {
        const char *end = lines->bytes + lines->scanned;
        end += strcspn(end, "\r\n");
        lines->scanned = (uint32_t)(end - lines->bytes) + 1 + (end[0] == '\r' && end[1] == '\n');
        if (*end) {
            PUSH(lines->starts, lines->scanned);
            return true;
        }
    }
    return false;
}

uint32_t character_length(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4)
        return 0;
    /* These bounds keep out overlong forms, surrogates and what lies past U+10FFFF. */
    unsigned least = bytes[0] == 0xE0 ? 0xA0 : bytes[0] == 0xF0 ? 0x90 : 0x80;
    unsigned most = bytes[0] == 0xED ? 0x9F : bytes[0] == 0xF4 ? 0x8F : 0xBF;
    uint32_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    for (uint32_t i = 1; i < length; i++, least = 0x80, most = 0xBF) {
        if (bytes[i] < least || bytes[i] > most)
            return 0;
    }
    return length;
}

typedef struct Step {
    uint32_t bytes, units;
} Step;

static Step step_at(const Lines *lines, uint32_t offset, Encoding encoding)
{
    uint32_t length = character_length(lines->bytes + offset);
    length += length == 0;
    return (Step){length, encoding == ENCODING_UTF8                   ? length
                          : encoding == ENCODING_UTF16 && length == 4 ? 2
                                                                      : 1};
}

static bool ends_line(const Lines *lines, uint32_t offset)
{
    return offset >= lines->length || lines->bytes[offset] == '\n' || lines->bytes[offset] == '\r';
}

uint32_t lines_offset(Lines *lines, Position position, Encoding encoding)
{
    while (lines->starts.count <= position.line) {
        if (!find_line(lines))
            return lines->length;
    }
    uint32_t offset = lines->starts.items[position.line];
    for (uint32_t left = position.character; !ends_line(lines, offset);) {
        Step step = step_at(lines, offset, encoding);
        if (step.units > left)
            break;
        left -= step.units;
        offset += step.bytes;
    }
    return offset;
}

uint32_t lines_offset_of_column(Lines *lines, uint32_t line, uint32_t column)
{
    Position position = {line - (line > 0), column - (column > 0)};
    position.character += position.line == 0 && mark_length(lines) > lines->hidden;
    return lines_offset(lines, position, ENCODING_UTF32);
}

static uint32_t line_of(Lines *lines, uint32_t offset)
{
    while ((lines->starts.count == 0 || lines->scanned <= offset) && find_line(lines))
        continue;
    size_t low = 1, high = lines->starts.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (lines->starts.items[middle] <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return (uint32_t)low - 1;
}

static uint32_t start_of_character(const Lines *lines, uint32_t offset)
{
    for (uint32_t back = 1; back <= 3 && back <= offset; back++) {
        if (character_length(lines->bytes + offset - back) > back)
            return offset - back;
    }
    bool splits_line_end =
        offset > 0 && lines->bytes[offset - 1] == '\r' && lines->bytes[offset] == '\n';
    return offset - splits_line_end;
}

static uint32_t count_units(const Lines *lines, uint32_t from, uint32_t to, Encoding encoding)
{
    uint32_t units = 0;
    while (from < to) {
        Step step = step_at(lines, from, encoding);
        from += step.bytes;
        units += step.units;
    }
    return units;
}

Position lines_position(Lines *lines, uint32_t offset, Encoding encoding)
{
    offset = start_of_character(lines, offset < lines->length ? offset : lines->length);
    Position position = {.line = line_of(lines, offset)};
    uint32_t from = lines->starts.items[position.line];
    if (offset <= from)
        return position;
    if (lines->last.offset && lines->last.position.line == position.line &&
        lines->last.encoding == encoding) {
        from = lines->last.offset;
        position = lines->last.position;
    }
    position.character += count_units(lines, from, offset, encoding);
    position.character -= count_units(lines, offset, from, encoding);
    lines->last.offset = offset;
    lines->last.position = position;
    lines->last.encoding = encoding;
    return position;
}
