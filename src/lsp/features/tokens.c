/* Semantic tokens. The legend in methods.def follows the order of Color and of Shade. */
#include "lsp/features/methods.h"

#include "assist/colors.h"
#include "lsp/features/queries.h"

typedef struct Encoder {
    Lines *lines;
    Encoding encoding;
    Position last; /* the start of the token before */
    json_t *data;
} Encoder;

static void add_token(void *user, glspv_span span, Color color, uint32_t shades)
{
    Encoder *encoder = user;
    Position start = lines_position(encoder->lines, span.start, encoder->encoding);
    Position end = lines_position(encoder->lines, span.end, encoder->encoding);
    uint32_t lines = start.line - encoder->last.line;
    uint32_t numbers[] = {lines, start.character - (lines ? 0 : encoder->last.character),
                          end.character - start.character, color, shades};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        json_array_append_new(encoder->data, json_integer(numbers[i]));
    encoder->last = start;
}

static json_t *tokens_between(Call *call, Subject *subject, uint32_t start, uint32_t end)
{
    Lines *lines = subject ? call_lines(call, subject_file(subject)->name) : NULL;
    if (!lines)
        return NULL;
    Encoder encoder = {lines, call->encoding, .data = json_array()};
    assist_colors(subject, start, end, add_token, &encoder);
    return json_pack("{so}", "data", encoder.data);
}

json_t *handle_all_tokens(Call *call)
{
    return tokens_between(call, query_subject(call), 0, UINT32_MAX);
}

json_t *handle_range_tokens(Call *call)
{
    uint32_t start = 0, end = 0;
    Subject *subject = query_subject_in(call, &start, &end);
    return tokens_between(call, subject, start, end);
}
