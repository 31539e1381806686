/* Reads the options of glspv-compare, and the flags that it hands on. */
#include "compare/settings.h"

#include "platform/platform.h"
#include "support/flag_table.h"
#include "support/shader_tree.h"

#include <string.h>

bool complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("glspv-compare: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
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

/* Its own options */

struct Argument {
    Settings *settings;
    const char *value;
};

static bool set_reference(Argument *argument)
{
    argument->settings->reference = argument->value;
    return true;
}

static bool set_glspv(Argument *argument)
{
    buffer_truncate(&argument->settings->glspv, 0);
    buffer_append_text(&argument->settings->glspv, argument->value);
    return true;
}

static bool set_thread_count(Argument *argument)
{
    uint32_t *count = &argument->settings->thread_count;
    return (read_number(argument->value, count) && *count > 0) ||
           complain("-j takes a count of threads, not '%s'", argument->value);
}

static bool ask_for_help(Argument *argument)
{
    argument->settings->wants_help = true;
    return true;
}

static bool ask_for_version(Argument *argument)
{
    argument->settings->wants_version = true;
    return true;
}

static const Flag options[] = {
    {"--reference", "<program>",
     "the glslang or glslc to compare with (default: the first\n"
     "of glslang, glslangValidator and glslc on PATH)",
     set_reference, 0},
    {"--glspv", "<program>", "the glspv to compare (default: the one beside this program)",
     set_glspv, 0},
    {"-j", "<n>", "compare so many shaders at once (default: one for each core)", set_thread_count,
     0},
    {"-j*", "<n>", NULL, set_thread_count, 0},
    {"-h --help", NULL, "print this help", ask_for_help, 0},
    {"--version", NULL, "print the version", ask_for_version, 0},
};

static const FlagTable table = {options, sizeof options / sizeof *options};

void settings_print_help(void)
{
    TextBuffer help = {0};
    flag_table_append_help(table, &help);
    printf("Usage: glspv-compare [option]... <folder or file>... [-- <flag>...]\n\n"
           "Compiles each shader with your glslang or glslc and with glspv, lists those whose\n"
           "bytes differ, and says how much faster glspv is. Both compilers get the flags\n"
           "after --; without any, glslang gets -V. Your files stay as they are.\n"
           "With -O or -Os it compares validity, by spirv-val, and size.\n\n"
           "Options:\n%s\n"
           "Exit status: 0 no shader differs, 1 some do, 2 wrong usage or nothing to compare.\n",
           buffer_text(&help));
    buffer_destroy(&help);
}

/* Leaves `*cursor` at the last argument that it takes. */
static bool read_argument(Settings *settings, char *const **cursor)
{
    const char *text = **cursor;
    if (*text != '-')
        return add_input(settings, text);
    FlagMatch match = flag_table_match(table, cursor);
    if (!match.flag)
        return complain("unknown option '%s'; the compilers' flags come last, after --", text);
    if (match.lacks_value)
        return complain("'%s' must be followed by a value", text);
    return match.flag->apply(&(Argument){settings, match.value});
}

/* The compilers' flags */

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
