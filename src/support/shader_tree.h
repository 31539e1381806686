/* Finds the shaders in a folder and in those below it: the files whose names give a stage. Like
 * other tools that walk source trees, it passes over hidden entries and links to folders. */
#ifndef GLSPV_SUPPORT_SHADER_TREE_H
#define GLSPV_SUPPORT_SHADER_TREE_H

#include "support/string_array.h"
#include "support/text_buffer.h"

typedef struct ShaderTree {
    StringArray paths;  /* the entries of each folder in the order of `strcmp` */
    size_t root_length; /* of the folder and its slash, which every path starts with */
    TextBuffer place;   /* after a failure, the folder that could not be read */
} ShaderTree;

/* Returns 0 or an `errno` value. Either way, call `shader_tree_destroy`. */
int shader_tree_read(ShaderTree *tree, const char *folder);
void shader_tree_destroy(ShaderTree *tree);

#endif
