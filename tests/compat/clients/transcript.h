/* What the clients share: their shaders, and how they print bytes. */
#ifndef GLSPV_TESTS_COMPAT_CLIENTS_TRANSCRIPT_H
#define GLSPV_TESTS_COMPAT_CLIENTS_TRANSCRIPT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#define EMPTY_SHADER "#version 460\nvoid main() {}\n"

/* Something for nearly every option to change. */
#define LIT_SHADER                                                                                 \
    "#version 450\n"                                                                               \
    "layout(binding = 0) uniform sampler filtering;\n"                                             \
    "layout(binding = 1) uniform texture2D albedo;\n"                                              \
    "layout(binding = 2, rgba8) uniform image2D canvas;\n"                                         \
    "layout(binding = 3) uniform Light { float power; vec3 color; };\n"                            \
    "layout(binding = 4, set = 1) buffer Counts { int count; };\n"                                 \
    "layout(binding = 5) uniform Unused { int unused; };\n"                                        \
    "layout(location = 0) in vec2 place;\n"                                                        \
    "float uncalled() { return 0.0; }\n"                                                           \
    "float brightness (vec3 light) { return clamp(light.x*power, 0.0, 1.0); }\n"                   \
    "void main() {\n"                                                                              \
    "\tvec4 texel = textureLod(sampler2D(albedo, filtering), place, 0.0);\n"                       \
    "\tif (count>gl_MaxDrawBuffers) imageStore(canvas, ivec2(place), texel);\n"                    \
    "\tgl_Position = texel * brightness(color);\n"                                                 \
    "}\n"

#define UNPLACED_SHADER                                                                            \
    "#version 450\n"                                                                               \
    "uniform sampler2D height;\n"                                                                  \
    "uniform Camera { mat4 view; };\n"                                                             \
    "in vec2 place;\n"                                                                             \
    "out vec2 first, second;\n"                                                                    \
    "void main() { gl_Position = view * texture(height, place); first = second = place; }\n"

#define LOOSE_UNIFORM_SHADER "#version 450\nuniform vec4 at;\nvoid main() { gl_Position = at; }\n"

#define INCLUDING_SHADER                                                                           \
    "#version 450\n"                                                                               \
    "#extension GL_GOOGLE_include_directive : require\n"                                           \
    "#include \"outer\"\n"                                                                         \
    "#include \"system\"\n"                                                                        \
    "void main() { gl_Position = vec4(outer() + SYSTEM); }\n"

#define WARNING_SHADER "#version 450\n#extension GL_NONE_such : enable\nvoid main() {}\n"

/* NULL if there is no such file. "system" is found only in angle brackets. */
static inline const char *included_text(const char *name, bool is_in_brackets)
{
    if (strcmp(name, "outer") == 0)
        return "#include <inner>\nfloat outer() { return inner; }\n";
    if (strcmp(name, "inner") == 0)
        return "const float inner = 2.0;\n";
    return is_in_brackets && strcmp(name, "system") == 0 ? "#define SYSTEM 1.0\n" : NULL;
}

/* Two optimizers agree only on what a module does. */
static bool is_optimizing;

/* Ends a line with their length and FNV-1a hash. */
static inline void print_bytes(const void *bytes, size_t length)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    if (is_optimizing)
        puts(length ? " some bytes" : " no bytes");
    else
        printf(" %zu bytes %016llx\n", length, (unsigned long long)hash);
}

static inline void require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "expected %s\n", what);
    exit(EXIT_FAILURE);
}

#endif
