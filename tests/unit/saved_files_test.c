/* A file as an editor or a word processor saves it gives the clean file's module and line numbers,
 * or a message that names the cause. That holds for an included file too. */
#include "base/text.h"
#include "glspv.h"
#include "unit/check.h"
#include "unit/test_arena.h"

/* '|' is where a line ends, and '?' where a comment holds some text. */
static const char clean[] = "// ?|"
                            "#define TWICE(x) \\|"
                            "    (2 * (x)) /* ?|"
                            "    ? */|"
                            "#if 0|"
                            "?|"
                            "#endif|"
                            "layout(location = 0) out int line;|"
                            "void main() {|"
                            "    line = TWICE(__LINE__) - 1; // ?|"
                            "}|"
                            "#pragma last";

typedef struct Saving {
    const char *start, *line_end, *comment, *end;
    size_t nul_count; /* at the very end */
} Saving;

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static const Saving savings[] = {
    {"", "\r\n", "", "\r\n", 0},
    {"", "\r", "", "\r", 0},
    {"", "\n", "", "", 0},
    {"", "\n", "", " // and no line end", 0},
    {"", "\n", "", "\n", 1},
    {"", "\r\n", "", "", 3},
    {BYTE_ORDER_MARK, "\n", "", "\n", 0},
    {BYTE_ORDER_MARK, "\r\n", "caf\xC3\xA9 \xE2\x80\x9Cnoir\xE2\x80\x9D\xC2\xA0\xF0\x9F\x8E\xA8",
     "", 0},
    {"", "\n", "caf\xE9 \x93noir\x94\x85", "\n", 0}, /* Windows-1252 */
    {"", "\r\n", "\x95\x5C\x8E\xA6", "\r\n", 0},     /* Shift JIS, with a backslash's byte inside */
    {"", "\n", "\xD7\xA2\xCA\xCD\xFF", "\n", 0},     /* GBK, and a byte of no encoding */
};

typedef struct Rig {
    Arena *arena;
    glspv_context *context;
} Rig;

static bool give_included(void *user, const glspv_include_request *request,
                          glspv_include_result *result)
{
    const Text *text = user;
    *result =
        (glspv_include_result){.name = request->path, .text = text->bytes, .length = text->length};
    return true;
}

static Text save(Arena *arena, const Saving *saving, const char *first_line, const char *body)
{
    Text text = {.arena = arena};
    text_format(&text, "%s%s%s", saving->start, first_line, saving->line_end);
    for (; *body; body++) {
        if (*body == '|' || *body == '?')
            text_append(&text, *body == '|' ? saving->line_end : saving->comment);
        else
            text_append_char(&text, *body);
    }
    text_append(&text, saving->end);
    text_append_repeated(&text, '\0', saving->nul_count);
    return text;
}

static glspv_status compile(Rig *rig, Text file, bool is_included)
{
    static const char includer[] = "#version 450\n#include \"saved.glsl\"\n";
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.flags = GLSPV_SHADERC_CONVENTIONS;
    options.include = give_included;
    options.include_user = &file;
    glspv_source source = {"saved.frag", file.bytes, file.length, GLSPV_STAGE_UNKNOWN};
    if (is_included)
        source =
            (glspv_source){"includer.frag", includer, sizeof includer - 1, GLSPV_STAGE_UNKNOWN};
    return glspv_compile(rig->context, &source, 1, &options);
}

static glspv_status compile_saved(Rig *rig, const Saving *saving, const char *body,
                                  bool is_included)
{
    const char *first_line = is_included ? "#pragma once" : "#version 450";
    return compile(rig, save(rig->arena, saving, first_line, body), is_included);
}

static const char *list_saved(Rig *rig, const Saving *saving, bool is_included)
{
    const char *listing = "";
    CHECK_INT(compile_saved(rig, saving, clean, is_included), GLSPV_OK);
    CHECK_INT(glspv_diagnostic_count(rig->context), 0);
    const glspv_module *module = glspv_get_module(rig->context, 0);
    if (module)
        glspv_list_module(rig->context, module->words, module->word_count, &listing);
    return arena_copy_string(rig->arena, listing, strlen(listing));
}

static const char *first_error(const Rig *rig)
{
    const glspv_diagnostic *error = glspv_get_diagnostic(rig->context, 0);
    Text text = {.arena = rig->arena};
    if (error)
        text_format(&text, "%.5s:%u:%u: %s", error->file, error->line, error->column,
                    error->message);
    return text_string(&text);
}

static void test_savings(Rig *rig, bool is_included)
{
    const char *expected = list_saved(rig, &(Saving){"", "\n", "", "\n", 0}, is_included);
    CHECK_CONTAINS(expected, "Constant 21\n");
    for (const Saving *saving = savings; saving < savings + COUNT_OF(savings); saving++) {
        CHECK_STRING(list_saved(rig, saving, is_included), expected);
        compile_saved(rig, saving, "/* ?|? */||int a = \\|  b;", is_included);
        CHECK_CONTAINS(first_error(rig), "saved:6:3: 'b' is not declared");
    }
}

static void test_lookalikes(Rig *rig, bool is_included)
{
    static const struct {
        const char *body, *error;
    } cases[] = {
        {"int\xC2\xA0x;", "saved:2:4: this is a non-breaking space"},
        {"int x = \xE2\x88\x92 1;", "saved:2:9: this is a typographic minus"},
        {"int x = 2 \xE2\x80\x93 1;", "saved:2:11: this is a typographic dash"},
        {"#include \xE2\x80\x9Cx\xE2\x80\x9D", "saved:2:10: this is a typographic quote"},
        {"#define\xC2\xA0X 1", "saved:2:8: this is a non-breaking space"},
        {"#define X\xC2\xA0 1|int x = X;", "this is a non-breaking space"},
        {"#\xC2\xA0if 1|#endif", "saved:2:2: this is a non-breaking space"},
        {"\xC2\xA0#if 1|#endif", "saved:2:1: this is a non-breaking space"},
        {"#if 1 \xE2\x88\x92 1|#endif", "saved:2:7: this is a typographic minus"},
        {"#extension\xC2\xA0GL_EXT_abort : enable", "saved:2:11: this is a non-breaking space"},
        {"int\xA0x;", "saved:2:4: the byte 0xA0"},
        {BYTE_ORDER_MARK "int x;", "saved:2:1: this is a byte-order mark"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        compile_saved(rig, savings, cases[i].body, is_included);
        CHECK_CONTAINS(first_error(rig), cases[i].error);
    }
}

static void test_lookalikes_in_the_version(Rig *rig)
{
    static const char *const lines[] = {"#version\xC2\xA0 450", "#version 450\xC2\xA0",
                                        "\xC2\xA0#version 450", "#version\302\240450"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        compile(rig, save(rig->arena, savings, lines[i], "void main() {}"), false);
        CHECK_CONTAINS(first_error(rig), "this is a non-breaking space");
    }
}

static void test_wide_encodings(Rig *rig, bool is_included)
{
    static const char starts[][8] = {"\xFF\xFE#\0v\0e", "\xFE\xFF\0#\0v\0e", "#\0v\0e\0r",
                                     "\0#\0v\0e\0r", "\xFF\xFE\0\0#\0\0"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Text text = {.arena = rig->arena};
        text_append_bytes(&text, starts[i], sizeof starts[i]);
        compile(rig, text, is_included);
        CHECK_CONTAINS(first_error(rig), "saved:1:1: the file is encoded in UTF-16 or UTF-32");
    }
}

static void test_nul_does_not_end_preprocessed_text(Rig *rig)
{
    static const char text[] = "#version 450\n#pragma a\0 b\nc \0 d\n";
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.flags = GLSPV_PREPROCESS_ONLY;
    glspv_source source = {"saved.frag", text, sizeof text - 1, GLSPV_STAGE_UNKNOWN};
    CHECK_INT(glspv_compile(rig->context, &source, 1, &options), GLSPV_OK);
    CHECK_STRING(glspv_get_preprocessed(rig->context, 0),
                 "#version 450\n#pragma a\\000 b\nc \\000 d\n");
}

int main(void)
{
    TestArena memory;
    test_arena_open(&memory);
    Rig rig = {.arena = &memory.arena, .context = glspv_context_create(NULL)};
    for (int is_included = 0; is_included <= 1; is_included++) {
        test_savings(&rig, is_included);
        test_lookalikes(&rig, is_included);
        test_wide_encodings(&rig, is_included);
    }
    test_lookalikes_in_the_version(&rig);
    test_nul_does_not_end_preprocessed_text(&rig);
    glspv_context_destroy(rig.context);
    test_arena_close(&memory);
    return check_summary();
}
