/* What the command tells about itself: its help, versions, limits and extensions. */
#include "cli/glslang/flags.h"
#include "cli/glslang/glslang.h"
#include "cli/io/limits_file.h"

/* The generator's version, then the release whose output glspv matches. */
#define GLSLANG_VERSION "11:16.6.0"

static void print_help(const Command *command, const Stream *stream)
{
    stream_format(stream,
                  "Usage: %s [option]... [file]...\n\n"
                  "Compiles GLSL to SPIR-V. Without -V, -G or -H, it only checks the shaders.\n"
                  "A file's name ends in .<stage> or .<stage>.glsl, where the stage is one of:\n ",
                  command->program);
    for (glspv_stage stage = GLSPV_STAGE_VERTEX; glspv_stage_suffix(stage); stage++)
        stream_format(stream, " %s", glspv_stage_suffix(stage));
    stream_print(stream, "\nA file.spv or file.spvasm is a module, to optimize, print or convert.");
    if (command->personality == PERSONALITY_GLSPV)
        stream_print(stream, "\nAn argument @file stands for the arguments in that file.");
    stream_print(stream, "\n");
    glslang_print_flags(stream);
    stream_print(
        stream,
        "\nExit status: 0 success, 1 wrong usage or a file that cannot be read or written,\n"
        "2 a compile error, 3 a link error.\n");
}

/* Build scripts parse the first line. */
static void print_version(const Stream *stream)
{
    stream_format(stream,
                  "Glslang Version: " GLSLANG_VERSION "\n"
                  "Compiler: glspv %s, which matches the output of that version\n"
                  "ESSL Version: OpenGL ES GLSL 3.20\n"
                  "GLSL Version: 4.60\n"
                  "SPIR-V Version 0x00010600, Revision 1\n",
                  glspv_version());
}

static void print_extensions(const Stream *stream)
{
    for (size_t i = 0; i < glspv_extension_count(); i++)
        stream_format(stream, "%s\n", glspv_get_extension(i)->name);
}

ExitStatus glslang_print_information(const Command *command)
{
    const Stream *stream = command_out(command);
    switch (command->action) {
    case ACTION_HELP: print_help(command, stream); break;
    case ACTION_BARE_VERSION: stream_print(stream, GLSLANG_VERSION "\n"); break;
    case ACTION_LIST_EXTENSIONS: print_extensions(stream); break;
    case ACTION_PRINT_LIMITS: limits_file_print(stream); break;
    default: print_version(stream); break;
    }
    /* To glslang, asking for help is wrong usage. */
    bool is_wrong = command->personality == PERSONALITY_GLSLANG && command->action == ACTION_HELP;
    return is_wrong ? STATUS_USAGE : STATUS_SUCCESS;
}
