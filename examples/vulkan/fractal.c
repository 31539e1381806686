/* Compiles a compute shader at run time, draws the Mandelbrot set with it, checks each pixel
 * against the CPU's, and writes the picture:
 *
 *     fractal picture.ppm
 *
 * No binding, offset, stride or workgroup size is written in the C code. All come from reflection.
 */
#include "pipeline.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In fixed point, so that every device gives the same result. */
static const char shader[] =
    "#version 450\n"
    "layout(local_size_x = 16, local_size_y = 8) in;\n"
    "layout(push_constant) uniform View { int step; ivec2 corner; uvec2 size; } view;\n"
    "uniform Palette { uint colors[LIMIT + 1]; } palette;\n"
    "writeonly buffer Picture { uint pixels[]; } picture;\n"
    "\n"
    "int times(int a, int b) { return a * b / ONE; }\n"
    "\n"
    "void main() {\n"
    "    uvec2 at = gl_GlobalInvocationID.xy;\n"
    "    if (any(greaterThanEqual(at, view.size)))\n"
    "        return;\n"
    "    ivec2 c = view.corner + ivec2(at) * view.step, z = ivec2(0);\n"
    "    int count = 0;\n"
    "    for (; count < LIMIT && max(abs(z.x), abs(z.y)) <= 2 * ONE; count++)\n"
    "        z = c + ivec2(times(z.x, z.x) - times(z.y, z.y), 2 * times(z.x, z.y));\n"
    "    picture.pixels[at.y * view.size.x + at.x] = palette.colors[count];\n"
    "}\n";

#define ONE 16384
#define LIMIT 64
#define QUOTE(text) #text
#define DEFINITION(name) #name "=" QUOTE(name)

enum { WIDTH = 600, HEIGHT = 450, STEP = 90, LEFT = -ONE * 9 / 4, TOP = -STEP * HEIGHT / 2 };

/* From dark blue through pink to white, and black inside the set; as 0xRRGGBB. */
static uint32_t color_of(uint32_t count)
{
    uint32_t red = count < 21 ? count * 12 : 255, green = count * 4, blue = 48 + count * 3;
    return count == LIMIT ? 0 : red << 16 | green << 8 | blue;
}

static uint32_t expected_pixel(int32_t column, int32_t row)
{
    int32_t x = 0, y = 0;
    uint32_t count = 0;
    for (; count < LIMIT && abs(x) <= 2 * ONE && abs(y) <= 2 * ONE; count++) {
        int32_t next_x = LEFT + column * STEP + x * x / ONE - y * y / ONE;
        y = TOP + row * STEP + 2 * (x * y / ONE);
        x = next_x;
    }
    return color_of(count);
}

static const glspv_reflection *compile(glspv_context *context)
{
    const glspv_macro macros[] = {{DEFINITION(ONE), false}, {DEFINITION(LIMIT), false}};
    glspv_source source = {"fractal.comp", shader, strlen(shader), GLSPV_STAGE_COMPUTE};
    glspv_options options = GLSPV_OPTIONS_INIT;
    options.flags = GLSPV_AUTO_MAP_BINDINGS;
    options.macros = macros;
    options.macro_count = sizeof macros / sizeof *macros;

    const glspv_reflection *reflection = NULL;
    glspv_status status = glspv_compile(context, &source, 1, &options);
    fputs(glspv_format_diagnostics(context, GLSPV_FORMAT_RICH, 0), stderr);
    if (status == GLSPV_OK)
        status = glspv_reflect(context, &reflection);
    if (status == GLSPV_OK)
        return reflection;
    fprintf(stderr, "%s: %s\n", source.name, glspv_status_text(status));
    exit(EXIT_FAILURE);
}

static const glspv_variable *find(glspv_variable_list list, const char *name)
{
    for (size_t i = 0; i < list.count; i++) {
        if (strcmp(list.items[i]->name, name) == 0)
            return list.items[i];
    }
    fprintf(stderr, "the shader has no '%s'\n", name);
    exit(EXIT_FAILURE);
}

/* The offset of an element of an array in a block. */
static uint64_t element_offset(const glspv_variable *array, uint32_t index)
{
    return array->offset + index * array->dimensions[0]->stride;
}

static void push(VkCommandBuffer commands, const Pipeline *pipeline, const glspv_variable *member,
                 const int32_t *values)
{
    vkCmdPushConstants(commands, pipeline->layout, VK_SHADER_STAGE_COMPUTE_BIT,
                       (uint32_t)member->offset, (uint32_t)member->size, values);
}

static void dispatch(const Gpu *gpu, const Pipeline *pipeline, const glspv_interface *stage)
{
    VkCommandBuffer commands = gpu_begin_commands(gpu);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline->handle);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline->layout, 0, 1,
                            &pipeline->set, 0, NULL);
    glspv_variable_list view = find(stage->push_constants, "view")->members;
    push(commands, pipeline, find(view, "step"), (int32_t[]){STEP});
    push(commands, pipeline, find(view, "corner"), (int32_t[]){LEFT, TOP});
    push(commands, pipeline, find(view, "size"), (int32_t[]){WIDTH, HEIGHT});
    uint32_t across = stage->workgroup_size[0]->length, down = stage->workgroup_size[1]->length;
    vkCmdDispatch(commands, (WIDTH + across - 1) / across, (HEIGHT + down - 1) / down, 1);
    gpu_run_commands(gpu, commands);
}

static void draw(const Gpu *gpu, const Pipeline *pipeline, const glspv_interface *stage,
                 uint32_t *result)
{
    const glspv_variable *palette = find(stage->descriptors, "palette");
    const glspv_variable *colors = find(palette->members, "colors");
    Buffer palette_buffer = gpu_create_buffer(gpu, palette->size);
    for (uint32_t i = 0; i < colors->dimensions[0]->length; i++) {
        uint32_t color = color_of(i);
        memcpy(palette_buffer.bytes + element_offset(colors, i), &color, sizeof color);
    }
    const glspv_variable *picture = find(stage->descriptors, "picture");
    const glspv_variable *pixels = find(picture->members, "pixels");
    Buffer picture_buffer = gpu_create_buffer(gpu, element_offset(pixels, WIDTH * HEIGHT));

    pipeline_attach(gpu, pipeline, palette, &palette_buffer);
    pipeline_attach(gpu, pipeline, picture, &picture_buffer);
    dispatch(gpu, pipeline, stage);
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++)
        memcpy(&result[i], picture_buffer.bytes + element_offset(pixels, i), sizeof *result);
    gpu_destroy_buffer(gpu, &picture_buffer);
    gpu_destroy_buffer(gpu, &palette_buffer);
}

static bool write_picture(const char *path, const uint32_t *pixels)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    fprintf(file, "P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        for (int shift = 16; shift >= 0; shift -= 8)
            fputc((unsigned char)(pixels[i] >> shift), file);
    }
    bool is_whole = !ferror(file);
    return fclose(file) == 0 && is_whole;
}

int main(int count, char **arguments)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    const char *path = count > 1 ? arguments[1] : "fractal.ppm";

    glspv_context *context = glspv_context_create(NULL);
    const glspv_reflection *reflection = compile(context);
    Gpu gpu = gpu_open();
    Pipeline pipeline = pipeline_create(&gpu, glspv_get_module(context, 0), reflection);
    draw(&gpu, &pipeline, reflection->interfaces[0], pixels);
    pipeline_destroy(&gpu, &pipeline);
    gpu_close(&gpu);
    glspv_context_destroy(context);

    if (!write_picture(path, pixels)) {
        perror(path);
        return EXIT_FAILURE;
    }
    int right = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        right += pixels[i] == expected_pixel(i % WIDTH, i / WIDTH);
    printf("%s: %d of %d pixels are right\n", path, right, WIDTH * HEIGHT);
    return right == WIDTH * HEIGHT ? EXIT_SUCCESS : EXIT_FAILURE;
}
