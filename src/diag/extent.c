/* Finds where a diagnostic's range starts and ends in its file. */
#include "diag/extent.h"
#include "base/utf8.h"

#include "source/skim.h"

/* Keeps many diagnostics in one endless token cheap. */
enum { MAX_TOKEN_BYTES = 1024 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool continues_number(const char *line, uint32_t first, uint32_t at)
{
    bool is_hexadecimal = line[first] == '0' && (line[first + 1] | ' ') == 'x';
    bool follows_exponent = (line[at - 1] | ' ') == (is_hexadecimal ? 'p' : 'e');
    return line[at] == '.' || (follows_exponent && (line[at] == '-' || line[at] == '+'));
}

/* Near enough to the lexer's idea of a token for an underline. */
uint32_t extent_token_end(const SourcePlace *place, uint32_t first)
{
    const char *line = place->line_text;
    uint32_t length = place->line_length, end = first + 1;
    uint32_t bound = length - first > MAX_TOKEN_BYTES ? first + MAX_TOKEN_BYTES : length;
    if (first >= length)
        return end;
    bool is_number = is_digit(line[first]) || (line[first] == '.' && is_digit(line[end]));
    if (is_number || is_word_character(line[first])) {
        while (end < bound &&
               (is_word_character(line[end]) || (is_number && continues_number(line, first, end))))
            end++;
    } else if (line[first] == '"') {
        while (end < bound && line[end++] != '"')
            end += line[end - 1] == '\\' && end < bound;
    } else if (line[first] && strchr("+-*/%<>=!&|^#", line[first])) {
        end += line[end] == line[first] && !strchr("*/%=!", line[first]);
        end += line[end] == '=';
    }
    return end;
}

Range extent_range_in_file(const SourceMap *sources, Range range)
{
    Location last = source_file_location(sources, range.last);
    if (last != range.last)
        last = source_file_location_end(sources, range.last);
    return (Range){source_file_location(sources, range.first), last};
}

Location extent_end(SourceMap *sources, Location last)
{
    last = extent_range_in_file(sources, (Range){last, last}).last;
    SourcePlace place = source_resolve(sources, last);
    uint32_t end = extent_token_end(&place, place.line_offset);
    if (end > place.line_length || place.line_text[end] == '\\')
        return NO_LOCATION;
    return last - place.line_offset + end;
}

static uint32_t column_past_token(const SourcePlace *place)
{
    uint32_t column = place->column, end = extent_token_end(place, place->line_offset);
    for (uint32_t i = place->line_offset; i < end && i < place->line_length; i++)
        column += !utf8_continues(place->line_text[i]);
    return column;
}

Extent extent_of_diagnostic(SourceMap *sources, const Diagnostic *diagnostic)
{
    Location location = source_file_location(sources, diagnostic->location);
    SourcePlace start = source_resolve(sources, location), end = start;
    Range range = extent_range_in_file(sources, diagnostic->range);
    const SourceFile *file = start.file;
    if (range.first >= file->start && range.first <= range.last &&
        range.last <= file->start + file->length) {
        if (range.first < location)
            start = source_resolve(sources, range.first);
        if (range.last > location)
            end = source_resolve(sources, range.last);
    }
    return (Extent){start.line, end.line, start.column, column_past_token(&end)};
}
