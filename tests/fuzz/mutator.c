/* Mutates an input by tokens and lines. Changes to single bytes seldom get past the parser. */
#include "fuzz/input.h"
#include "fuzz/libfuzzer.h"

#include <ctype.h>
#include <string.h>

enum {
    TEXT_START = sizeof(Choices) + 1,
    MAX_INSERTION = 2048,
    MAX_LINES_COPIED = 4,
    TRIES_FOR_A_LIKE_TOKEN = 32
};

typedef struct Span {
    size_t start, end;
} Span;

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

typedef struct Mutation {
    uint8_t *data;
    size_t size, max_size;
    uint64_t random_state;
} Mutation;

static const char *const edge_numbers[] = {
    "0",
    "1",
    "-1",
    "2",
    "3",
    "5",
    "0u",
    "32",
    "64",
    "255",
    "256",
    "4095",
    "65535",
    "65536",
    "1e38",
    "1e-45",
    "1e308lf",
    "0.0",
    "(0.0/0.0)",
    "(1.0/0.0)",
    "true",
    "0x7ffffffe",
    "0x7fffffff",
    "0x80000000",
    "0xffffffffu",
    "0x8000000000000000l",
    "",
};

static size_t random_below(Mutation *mutation, size_t bound)
{
    mutation->random_state = mutation->random_state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(mutation->random_state >> 33) % bound;
}

static bool is_in_word(uint8_t byte)
{
    return isalnum(byte) || byte == '_';
}

static int token_class(uint8_t first)
{
    return is_in_word(first) + (isdigit(first) != 0);
}

static Span random_token(Mutation *mutation, Bytes text)
{
    size_t start = TEXT_START + random_below(mutation, text.size - TEXT_START);
    while (start + 1 < text.size && isspace(text.data[start]))
        start++;
    Span token = {start, start + 1};
    if (!is_in_word(text.data[start]))
        return token;
    while (token.start > TEXT_START && is_in_word(text.data[token.start - 1]))
        token.start--;
    while (token.end < text.size && is_in_word(text.data[token.end]))
        token.end++;
    return token;
}

static Span random_token_of_class(Mutation *mutation, Bytes text, int wanted)
{
    Span token = random_token(mutation, text);
    for (int i = 0; i < TRIES_FOR_A_LIKE_TOKEN && token_class(text.data[token.start]) != wanted;
         i++)
        token = random_token(mutation, text);
    return token;
}

static Span random_lines(Mutation *mutation, Bytes text)
{
    Span lines = random_token(mutation, text);
    while (lines.start > TEXT_START && text.data[lines.start - 1] != '\n')
        lines.start--;
    size_t left = random_below(mutation, 2) ? 1 : 1 + random_below(mutation, MAX_LINES_COPIED);
    while (lines.end < text.size && left > 0)
        left -= text.data[lines.end++] == '\n';
    return lines;
}

/* From a token up to the end of the argument, operand or statement that it starts. */
static Span random_phrase(Mutation *mutation, Bytes text)
{
    Span phrase = random_token_of_class(mutation, text, token_class('a'));
    for (int depth = 0; phrase.end < text.size; phrase.end++) {
        uint8_t byte = text.data[phrase.end];
        depth += (byte == '(' || byte == '[') - (byte == ')' || byte == ']');
        if (depth < 0 || byte == ';' || (depth == 0 && (byte == ',' || byte == '=')))
            break;
    }
    return phrase;
}

static void replace(Mutation *mutation, Span old, Bytes text, Span part)
{
    size_t length = part.end - part.start;
    size_t size = mutation->size - (old.end - old.start) + length;
    if (length > MAX_INSERTION || size > mutation->max_size)
        return;
    uint8_t insertion[MAX_INSERTION];
    memcpy(insertion, text.data + part.start, length);
    memmove(mutation->data + old.start + length, mutation->data + old.end,
            mutation->size - old.end);
    memcpy(mutation->data + old.start, insertion, length);
    mutation->size = size;
}

static Span before(Span span)
{
    return (Span){span.start, span.start};
}

/* Puts a part of `donor`, which may be the input itself, into the input. */
static void transplant(Mutation *mutation, Bytes donor)
{
    Bytes text = {mutation->data, mutation->size};
    Span old = random_token(mutation, text);
    Span part = random_token_of_class(mutation, donor, token_class(text.data[old.start]));
    size_t kind = random_below(mutation, 8);
    if (kind == 0) {
        old = before(old);
        part.end += part.end < donor.size;
    } else if (kind < 3) {
        old = before(random_lines(mutation, text));
        part = random_lines(mutation, donor);
    } else if (kind < 5) {
        old = random_phrase(mutation, text);
        part = random_phrase(mutation, donor);
    }
    replace(mutation, old, donor, part);
}

static void change_number(Mutation *mutation)
{
    Bytes text = {mutation->data, mutation->size};
    Span old = random_token_of_class(mutation, text, token_class('0'));
    const char *number =
        edge_numbers[random_below(mutation, sizeof edge_numbers / sizeof *edge_numbers)];
    size_t length = strlen(number);
    replace(mutation, old, (Bytes){(const uint8_t *)number, length}, (Span){0, length});
}

static void remove_part(Mutation *mutation)
{
    Bytes text = {mutation->data, mutation->size};
    bool takes_lines = random_below(mutation, 2);
    Span old = takes_lines ? random_lines(mutation, text) : random_token(mutation, text);
    replace(mutation, old, text, (Span){0, 0});
}

/* Adds another input's files, as further units, stages or includes. */
static void append_files(Mutation *mutation, Bytes donor)
{
    Span files = {sizeof(Choices), donor.size};
    if (mutation->size + 1 + files.end - files.start > mutation->max_size)
        return;
    mutation->data[mutation->size++] = FILE_SEPARATOR;
    replace(mutation, (Span){mutation->size, mutation->size}, donor, files);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    Mutation mutation = {data, size, max_size, seed};
    size_t kind = random_below(&mutation, 32);
    if (size <= TEXT_START || kind < 4)
        return LLVMFuzzerMutate(data, size, max_size);
    if (kind < 10)
        data[random_below(&mutation, TEXT_START)] ^= (uint8_t)(1 << random_below(&mutation, 8));
    else if (kind < 14)
        change_number(&mutation);
    else if (kind < 19)
        remove_part(&mutation);
    else if (kind < 20)
        append_files(&mutation, (Bytes){data, size});
    else
        transplant(&mutation, (Bytes){data, size});
    return mutation.size;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t max_size, unsigned seed)
{
    if (size <= TEXT_START || other_size <= TEXT_START || size > max_size)
        return 0;
    Mutation mutation = {memcpy(out, data, size), size, max_size, seed};
    if (random_below(&mutation, 32) == 0)
        append_files(&mutation, (Bytes){other, other_size});
    else
        transplant(&mutation, (Bytes){other, other_size});
    return mutation.size;
}
