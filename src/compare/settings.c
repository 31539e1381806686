#include "compare/settings.h"

#include "compare/complain.h"
#include "platform/platform.h"
#include "support/shader_tree.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COUNT_DIGITS = 6 };

void settings_print_help(void)
{
    fputs("Usage: glspv-compare [option]... <folder or file>... [-- <flag>...]\n\n"
          "Compiles each shader with your glslang or glslc and with glspv, lists those whose\n"
          "bytes differ, and says how much faster glspv is. Both compilers get the flags\n"
          "after --; without any, glslang gets -V. Your files stay as they are.\n"
          "With -O or -Os it compares validity, by spirv-val, and size.\n\n"
          "Options:\n"
          "  --reference <program>   the glslang or glslc to compare with (default: the first\n"
          "                          of glslang, glslangValidator and glslc on PATH)\n"
          "  --glspv <program>       the glspv to compare (default: the one beside this program)\n"
          "  -j <n>                  compare so many shaders at once (default: one for each core)\n"
          "  -h, --help              print this help\n"
          "  --version               print the version\n\n"
          "Exit status: 0 no shader differs, 1 some do, 2 wrong usage or nothing to compare.\n",
          stdout);
}

static bool add_folder(Settings *settings, const char *folder)
{
    ShaderTree tree;
    int error = shader_tree_read(&tree, folder);
    bool is_added = !error && tree.paths.count > 0;
    if (error)
        complain("cannot read '%s': %s", buffer_text(&tree.place), strerror(error));
    else if (!is_added)
        complain("'%s' holds no file with a suffix such as .frag", folder);
    strings_add_all(&settings->shaders, (const char *const *)tree.paths.items, tree.paths.count);
    shader_tree_destroy(&tree);
    return is_added;
}

static bool add_input(Settings *settings, const char *path)
{
    FileIdentity identity;
    bool is_folder = false;
    int error = platform_identify(path, &identity, &is_folder);
    if (error)
        return complain("cannot read '%s': %s", path, strerror(error));
    if (is_folder)
        return add_folder(settings, path);
    strings_add(&settings->shaders, path);
    return true;
}

static bool set_thread_count(Settings *settings, const char *text)
{
    size_t digits = strspn(text, "0123456789");
    settings->thread_count = digits <= MAX_COUNT_DIGITS ? strtoul(text, NULL, 10) : 0;
    return (settings->thread_count > 0 && !text[digits]) ||
           complain("-j takes a count of threads, not '%s'", text);
}

/* A NULL value is missing. */
static bool set_value(Settings *settings, const char *option, const char *value)
{
    if (!value)
        return complain("'%s' must be followed by a value", option);
    if (strcmp(option, "-j") == 0)
        return set_thread_count(settings, value);
    if (strcmp(option, "--reference") == 0) {
        settings->reference = value;
    } else {
        buffer_truncate(&settings->glspv, 0);
        buffer_append_text(&settings->glspv, value);
    }
    return true;
}

/* Leaves `*cursor` at the last argument that it takes. */
static bool read_argument(Settings *settings, char *const **cursor)
{
    const char *text = **cursor;
    if (*text != '-')
        return add_input(settings, text);
    if (strcmp(text, "--reference") == 0 || strcmp(text, "--glspv") == 0 || strcmp(text, "-j") == 0)
        return set_value(settings, text, *++*cursor);
    if (text[1] == 'j')
        return set_thread_count(settings, text + 2);
    if (strcmp(text, "-h") == 0 || strcmp(text, "--help") == 0)
        settings->wants_help = true;
    else if (strcmp(text, "--version") == 0)
        settings->wants_version = true;
    else
        return complain("unknown option '%s'; the compilers' flags come last, after --", text);
    return true;
}

/* As in --target-env=vulkan1.2, or glslang's --target-env vulkan1.2. */
static void note_target(Settings *settings, const char *flag)
{
    static const char option[] = "--target-env=", vulkan[] = "vulkan1.";
    const char *name = strncmp(flag, option, strlen(option)) == 0 ? flag + strlen(option) : flag;
    if (strncmp(name, vulkan, strlen(vulkan)) == 0 && strspn(name + strlen(vulkan), "01234") == 1)
        settings->target = (glspv_target)(GLSPV_TARGET_VULKAN_1_0 + name[strlen(vulkan)] - '0');
    else if (strncmp(name, "opengl", strlen("opengl")) == 0 || strncmp(flag, "-G", 2) == 0)
        settings->target = GLSPV_TARGET_OPENGL;
}

static bool read_flags(Settings *settings, char *const *flags)
{
    bool is_cancelled = false;
    for (; *flags; flags++) {
        if (strncmp(*flags, "-o", 2) == 0)
            return complain("leave out -o; the modules go to a temporary folder");
        strings_add(&settings->flags, *flags);
        note_target(settings, *flags);
        if (strncmp(*flags, "-O", 2) == 0)
            settings->optimizes = strcmp(*flags, "-O0") != 0;
        is_cancelled |= strcmp(*flags, "-Od") == 0;
    }
    settings->optimizes &= !is_cancelled;
    return true;
}

bool settings_read(Settings *settings, char *const *argv)
{
    *settings = (Settings){0};
    buffer_append(&settings->glspv, argv[0], (size_t)(platform_base_name(argv[0]) - argv[0]));
    buffer_append_text(&settings->glspv, "glspv");
    char *const *cursor = argv + 1;
    for (; *cursor && strcmp(*cursor, "--") != 0; cursor++) {
        if (!read_argument(settings, &cursor))
            return false;
    }
    if (*cursor && !read_flags(settings, cursor + 1))
        return false;
    if (settings->glspv.is_out_of_memory || settings->shaders.is_out_of_memory ||
        settings->flags.is_out_of_memory)
        return complain("out of memory");
    return settings->shaders.count > 0 || settings->wants_help || settings->wants_version ||
           complain("name a folder of shaders; --help shows the usage");
}

void settings_destroy(Settings *settings)
{
    buffer_destroy(&settings->glspv);
    strings_destroy(&settings->shaders);
    strings_destroy(&settings->flags);
}
