/* Fills in the fields of a pattern. */
#include "cli/batch/patterns.h"

#include "cli/io/inputs.h"
#include "platform/platform.h"

#include <ctype.h>

static Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

static bool is_word(Span span, const char *word)
{
    return spans_are_equal(span, span_of(word));
}

/* Turns all but letters, digits and `kept` into underscores, from `start` on. */
static void make_plain(TextBuffer *name, size_t start, const char *kept)
{
    for (size_t i = start; i < name->length; i++) {
        if (!isalnum((unsigned char)name->bytes[i]) && !strchr(kept, name->bytes[i]))
            name->bytes[i] = '_';
    }
}

static void append_value(TextBuffer *name, const PermutedMacro *macro)
{
    Span value = macro->value.length > 0 ? macro->value : span_of("none");
    size_t start = name->length;
    buffer_append(name, value.start, value.length);
    make_plain(name, start, "+-.");
}

static void append_values(TextBuffer *name, const Combination *combination)
{
    for (size_t i = 0; i < combination->count; i++) {
        buffer_append_text(name, i > 0 ? "." : "");
        append_value(name, &combination->macros[i]);
    }
}

static size_t without_suffix(const char *file, size_t length)
{
    for (size_t i = length; i > 1; i--) {
        if (file[i - 1] == '.')
            return i - 1;
    }
    return length;
}

/* Of sky.frag, sky.frag.glsl and sky.glsl alike, it is sky. */
static size_t stem_length(const char *file)
{
    size_t length = without_suffix(file, strlen(file));
    bool has_two_suffixes =
        path_has_suffix(file, ".glsl") && glspv_stage_of_file(file) != GLSPV_STAGE_UNKNOWN;
    return has_two_suffixes ? without_suffix(file, length) : length;
}

static bool append_macro(TextBuffer *name, Span key, const Combination *combination)
{
    for (size_t i = 0; i < combination->count; i++) {
        if (spans_are_equal(key, combination->macros[i].name)) {
            append_value(name, &combination->macros[i]);
            return true;
        }
    }
    return false;
}

/* False if the key names nothing. */
static bool append_fact(TextBuffer *name, Span key, const PatternFacts *facts)
{
    const char *file = platform_base_name(facts->path);
    if (is_word(key, "path"))
        buffer_append_text(name, facts->path);
    else if (is_word(key, "dir"))
        buffer_append(name, facts->path, file > facts->path ? (size_t)(file - facts->path) - 1 : 0);
    else if (is_word(key, "name"))
        buffer_append_text(name, file);
    else if (is_word(key, "stem"))
        buffer_append(name, file, stem_length(file));
    else if (is_word(key, "stage"))
        buffer_append_text(name, facts->stage ? glspv_stage_suffix(facts->stage) : "none");
    else if (is_word(key, "values"))
        append_values(name, facts->combination);
    else if (is_word(key, "output") && facts->output)
        buffer_append_text(name, facts->output);
    else
        return append_macro(name, key, facts->combination);
    return true;
}

/* Returns what follows the placeholder that `text` starts with; NULL if it is none. */
static const char *expand_placeholder(const char *text, const PatternFacts *facts, NameKind kind,
                                      TextBuffer *name)
{
    Span key = {text + 1, strcspn(text + 1, "}")};
    size_t start = name->length;
    if (!key.start[key.length] || !append_fact(name, key, facts))
        return NULL;
    if (kind == NAME_OF_ARRAY)
        make_plain(name, start, "");
    const char *rest = key.start + key.length + 1;
    /* Or {dir}/{name} would lead to the root, for a shader at the top of its tree. */
    return name->length == start && *rest == '/' ? rest + 1 : rest;
}

bool pattern_expand(const Command *command, const char *pattern, const PatternFacts *facts,
                    NameKind kind, TextBuffer *name)
{
    for (const char *text = pattern; *text;) {
        bool is_doubled_brace = strchr("{}", *text) && text[1] == *text;
        if (*text != '{' || is_doubled_brace) {
            buffer_append(name, text, 1);
            text += 1 + is_doubled_brace;
        } else if (!(text = expand_placeholder(text, facts, kind, name))) {
            return command_error(command,
                                 "'%s' has an unknown placeholder; there are {path}, {dir}, "
                                 "{name}, {stem}, {stage}, {values}, %sand each permuted macro",
                                 pattern, facts->output ? "{output}, " : "");
        }
    }
    return true;
}
