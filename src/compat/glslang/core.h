/* glslang's shaders and programs, on the steps of glspv.h. This is all that the two faces see, the
 * C interface and the classes. It speaks in the C interface's enumerations, whose values are those
 * of the classes. Its names start with glslang_ since the static archive must leave them visible.
 */
#ifndef GLSPV_COMPAT_GLSLANG_CORE_H
#define GLSPV_COMPAT_GLSLANG_CORE_H

#include "glslang/Include/glslang_c_interface.h"
#include "glspv.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct glslang_core_shader Shader;
typedef struct glslang_core_program Program;

/* Shaders */

/* NULL when out of memory, or if there is no such stage. */
Shader *glslang_core_create_shader(int stage);
void glslang_core_delete_shader(Shader *shader);

typedef enum Switch {
    SWITCH_MAP_BINDINGS,
    SWITCH_MAP_LOCATIONS,
    SWITCH_BINDINGS_PER_KIND,
    SWITCH_INVERT_Y,
    SWITCH_NAN_CLAMP,
    SWITCH_DISCARD_TERMINATES,
    SWITCH_COMBINE_TEXTURES,
    SWITCH_DESCRIBE_DECLARATIONS,
    SWITCH_NO_STORAGE_FORMAT,
    SWITCH_FLATTEN_ARRAYS,
    SWITCH_DX_POSITION_W,
    SWITCH_HLSL_MAPPING,
    SWITCH_COUNT
} Switch;

typedef enum TextSetting {
    TEXT_ENTRY_POINT,
    TEXT_SOURCE_ENTRY_POINT,
    TEXT_UNIFORM_BLOCK,
    TEXT_COUNTER_BLOCK,
    TEXT_SOURCE_FILE,
    TEXT_COUNT
} TextSetting;

typedef enum NumberSetting {
    NUMBER_UNIFORM_SET,
    NUMBER_UNIFORM_BINDING,
    NUMBER_COUNTER_SET,
    NUMBER_COUNTER_BINDING,
    NUMBER_FIRST_UNIFORM_LOCATION,
    NUMBER_COUNT
} NumberSetting;

/* These copy what they are given. If memory runs out, the next step fails. */
void glslang_core_set_switch(Shader *shader, Switch which, bool is_on);
void glslang_core_set_text(Shader *shader, TextSetting which, const char *text);
void glslang_core_set_number(Shader *shader, NumberSetting which, uint32_t number);
void glslang_core_shift(Shader *shader, int resource, uint32_t base, uint32_t set);
void glslang_core_set_default_set(Shader *shader, const char *const *words, size_t count);
void glslang_core_add_location(Shader *shader, const char *uniform, uint32_t location);
void glslang_core_add_backing(Shader *shader, const char *block, glspv_backing backing);
void glslang_core_add_record(Shader *shader, const char *setting);
void glslang_core_add_source_text(Shader *shader, const char *text, size_t length);

/* One reading of a source. Nothing of it is kept. */
typedef struct Pass {
    const char *const *strings;
    const int *lengths;       /* NULL, or a negative one, for terminated strings */
    const char *const *names; /* it, or any of them, may be NULL */
    int string_count;
    const char *preamble;
    glsl_include_callbacks_t includer;
    void *include_user;

    int language, dialect, dialect_version, client, client_version, output, spirv_version;
    int default_version, forced_version, forced_profile;
    int messages;
    const void *limits; /* NULL, or laid out as a glslang_resource_t */
    bool is_relaxed, is_library;
    bool has_one_log; /* which takes the trees too */
} Pass;

/* NULL on failure. The text lasts until the shader's next pass. */
const char *glslang_core_preprocess(Shader *shader, const Pass *pass);
bool glslang_core_parse(Shader *shader, const Pass *pass);

/* Logs an error of the face's, and drops the unit. Returns false. */
bool glslang_core_fail_shader(Shader *shader, const char *message);

typedef enum LogKind { LOG_MESSAGES, LOG_TREES, LOG_COUNT } LogKind;

const char *glslang_core_shader_log(const Shader *shader, LogKind kind);

/* Programs */

/* NULL when out of memory. */
Program *glslang_core_create_program(void);
void glslang_core_delete_program(Program *program);
void glslang_core_add_shader(Program *program, Shader *shader);
bool glslang_core_link(Program *program, int messages);
bool glslang_core_map(Program *program, glspv_numbering numbering);

/* NULL on failure. `options` are of glslang_reflection_options_t. */
const glspv_active_resources *glslang_core_reflect(Program *program, int options);

/* The same, as `glslang -q` prints it; or an error. Each of the two replaces what the other gave.
 */
const char *glslang_core_report(Program *program, int options);

bool glslang_core_fail_program(Program *program, const char *message);
const char *glslang_core_program_log(const Program *program, LogKind kind);

/* For debug information: unless NULL, a name in place of the shader's, and text to follow its own.
 */
void glslang_core_describe_stage(Program *program, int stage, const char *name, const char *text,
                                 size_t length);

/* Modules */

/* Is told each warning and error. */
typedef struct Listener {
    void (*hear)(void *user, bool is_error, const char *message);
    void *user;
} Listener;

/* The words last as long as the program, and on failure there are none. Several threads may
 * generate from one program. */
glspv_module glslang_core_generate(Program *program, int stage,
                                   const glslang_spv_options_t *options, Listener listener);

/* From the program that last linked it as all of its stage, or else from it alone. The words last
 * until the shader is parsed, linked or deleted. */
glspv_module glslang_core_generate_shader(Shader *shader, const glslang_spv_options_t *options,
                                          Listener listener);

/* Tells what `glslang -H` prints, or an error. */
void glslang_core_list(const uint32_t *words, size_t word_count, Listener listener);

#ifdef __cplusplus
}
#endif

#endif
