#include "compat/glslang/c_interface/files.h"

#include "platform/platform.h"
#include "support/text_buffer.h"

struct OpenFile {
    glsl_include_result_t answer;
    OpenFile *outer;
};

/* NULL if no file of that name can be read in the folder of `neighbour`. */
static OpenFile *read_beside(const char *neighbour, const char *name)
{
    TextBuffer path = {0};
    if (!platform_is_absolute(name))
        buffer_append(&path, neighbour, (size_t)(platform_base_name(neighbour) - neighbour));
    buffer_append_text(&path, name);
    for (size_t i = 0; i < path.length; i++) {
        if (path.bytes[i] == '\\')
            path.bytes[i] = '/';
    }
    OpenFile *file = path.is_out_of_memory ? NULL : malloc(sizeof *file);
    FileContents contents;
    if (file && platform_read_file(path.bytes, &contents) == 0) {
        file->answer = (glsl_include_result_t){path.bytes, contents.bytes, contents.length};
        return file;
    }
    free(file);
    buffer_destroy(&path);
    return NULL;
}

/* Looks beside each open file, from the innermost, and then in the working folder. */
static glsl_include_result_t *find(void *user, const char *path, const char *includer, size_t depth)
{
    (void)includer, (void)depth;
    OpenFile **innermost = user, *file = NULL;
    for (const OpenFile *open = *innermost; open && !file; open = open->outer)
        file = read_beside(open->answer.header_name, path);
    file = file ? file : read_beside("./", path);
    if (!file)
        return NULL;
    file->outer = *innermost;
    *innermost = file;
    return &file->answer;
}

static int release(void *user, glsl_include_result_t *answer)
{
    OpenFile *file = (OpenFile *)answer;
    *(OpenFile **)user = file->outer;
    free((void *)answer->header_name);
    free((void *)answer->header_data);
    free(file);
    return 0;
}

glsl_include_callbacks_t file_includer(void)
{
    return (glsl_include_callbacks_t){.include_local = find, .free_include_result = release};
}
