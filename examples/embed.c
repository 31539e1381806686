/* The smallest program that compiles a shader with libglspv. */
#include <glspv.h>

#include <stdio.h>
#include <string.h>

static const char shader[] = "#version 450\n"
                             "layout(location = 0) out vec4 color;\n"
                             "void main() { color = vec4(1, 0.5, 0, 1); }\n";

int main(void)
{
    glspv_context *context = glspv_context_create(NULL);
    glspv_source source = {"orange.frag", shader, strlen(shader), GLSPV_STAGE_FRAGMENT};
    glspv_status status = glspv_compile(context, &source, 1, NULL);
    if (status == GLSPV_OK)
        printf("%s: %zu words\n", source.name, glspv_get_module(context, 0)->word_count);
    else
        fputs(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0), stderr);
    glspv_context_destroy(context);
    return status != GLSPV_OK;
}
