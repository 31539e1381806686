/* The C interface's shader, which preprocesses and then parses what that leaves. */
#ifndef GLSPV_COMPAT_GLSLANG_C_INTERFACE_SHADER_H
#define GLSPV_COMPAT_GLSLANG_C_INTERFACE_SHADER_H

#include "compat/glslang/core.h"
#include "support/text_buffer.h"

struct glslang_shader_s {
    Shader *core;
    Pass settled; /* the language and the target, from the input that it was created with */
    TextBuffer preamble;
    TextBuffer text;      /* what is parsed */
    bool is_preprocessed; /* by this library, so that the preamble is spent */
};

#endif
