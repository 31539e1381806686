/* What glslang's C interface asks of the library. The drop-in's sources are built into this test,
 * with the functions below in place of the library's. */
#include "glslang/Public/resource_limits_c.h"
#include "glspv.h"
#include "unit/check.h"

static struct {
    int compiles, preprocessings, parses, links, generations;
} calls;
static size_t allocations_left = SIZE_MAX, live_bytes;

#define COUNTED(name, counter, parameters, arguments)                                              \
    glspv_status counted_##name parameters;                                                        \
    glspv_status counted_##name parameters                                                         \
    {                                                                                              \
        calls.counter++;                                                                           \
        return glspv_##name arguments;                                                             \
    }

COUNTED(compile, compiles,
        (glspv_context * a, const glspv_source *b, size_t c, const glspv_options *d), (a, b, c, d))
COUNTED(preprocess, preprocessings,
        (glspv_context * a, const glspv_source *b, const glspv_options *c, const char **d),
        (a, b, c, d))
COUNTED(parse, parses,
        (glspv_context * a, const glspv_source *b, const glspv_options *c, const glspv_unit **d),
        (a, b, c, d))
COUNTED(link, links,
        (glspv_context * a, const glspv_unit *const *b, size_t c, const glspv_options *d,
         glspv_program **e),
        (a, b, c, d, e))
COUNTED(generate, generations,
        (glspv_program * a, glspv_stage b, const glspv_options *c, const glspv_module **d),
        (a, b, c, d))

static void *allocate(void *user, size_t size)
{
    (void)user;
    if (allocations_left == 0)
        return NULL;
    allocations_left--;
    live_bytes += size;
    return malloc(size);
}

static void release(void *user, void *memory, size_t size)
{
    (void)user;
    live_bytes -= size;
    free(memory);
}

glspv_context *counted_context_create(const glspv_allocator *allocator);
glspv_context *counted_context_create(const glspv_allocator *allocator)
{
    (void)allocator;
    return glspv_context_create(&(glspv_allocator){allocate, release, NULL});
}

static bool says_out_of_memory(const char *log)
{
    return log && strstr(log, "out of memory");
}

/* Takes two stages through every step. Returns how many words they give, or 0 once memory has run
 * out. */
static size_t build(void)
{
    static const char *const texts[] = {
        "#version 450\nout vec2 at;\nvoid main() { at = vec2(1); }\n",
        "#version 450\nin vec2 at;\nvoid main() { gl_FragDepth = at.x; }\n"};
    static const glslang_stage_t stages[] = {GLSLANG_STAGE_VERTEX, GLSLANG_STAGE_FRAGMENT};
    glslang_program_t *program = glslang_program_create();
    glslang_shader_t *shaders[2];
    bool goes_on = true, is_explained = false;
    for (size_t i = 0; i < 2; i++) {
        glslang_input_t input = {.language = GLSLANG_SOURCE_GLSL,
                                 .stage = stages[i],
                                 .client = GLSLANG_CLIENT_VULKAN,
                                 .code = texts[i],
                                 .resource = glslang_default_resource()};
        shaders[i] = glslang_shader_create(&input);
        glslang_shader_set_options(shaders[i], GLSLANG_SHADER_AUTO_MAP_LOCATIONS);
        goes_on = goes_on && glslang_shader_preprocess(shaders[i], &input) &&
                  glslang_shader_parse(shaders[i], &input);
        is_explained |= says_out_of_memory(glslang_shader_get_info_log(shaders[i]));
        glslang_program_add_shader(program, shaders[i]);
    }
    goes_on = goes_on && glslang_program_link(program, 0) && glslang_program_map_io(program);
    is_explained |= says_out_of_memory(glslang_program_get_info_log(program));
    size_t word_count = 0;
    for (size_t i = 0; i < 4 && goes_on; i++) {
        glslang_spv_options_t options = {.generate_debug_info = i >= 2, .optimize_size = i >= 2};
        glslang_program_SPIRV_generate_with_options(program, stages[i % 2], &options);
        word_count += glslang_program_SPIRV_get_size(program);
        goes_on = glslang_program_SPIRV_get_size(program) > 0;
        is_explained |= says_out_of_memory(glslang_program_SPIRV_get_messages(program));
    }
    CHECK(goes_on != is_explained);
    glslang_program_delete(program);
    glslang_shader_delete(shaders[0]);
    glslang_shader_delete(shaders[1]);
    return goes_on ? word_count : 0;
}

int main(void)
{
    glslang_initialize_process();
    size_t word_count = build();
    CHECK(word_count > 0);
    CHECK_INT(calls.compiles, 0);
    CHECK_INT(calls.preprocessings, 2);
    CHECK_INT(calls.parses, 2);
    CHECK_INT(calls.links, 1);
    CHECK_INT(calls.generations, 4);

    /* Once each context has had each role, they need no more memory. */
    for (int i = 0; i < 3; i++)
        build();
    allocations_left = 0;
    CHECK_INT(build(), word_count);
    glslang_finalize_process();
    CHECK_INT(live_bytes, 0);

    size_t allowed = 0, made = 0;
    for (; made == 0; allowed++) {
        allocations_left = allowed;
        made = build();
        glslang_finalize_process();
        CHECK_INT(live_bytes, 0);
    }
    CHECK(allowed > 3);
    CHECK_INT(made, word_count);
    return check_summary();
}
