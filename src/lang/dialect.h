/* Which language a unit is written in, and what it is compiled for. */
#ifndef GLSPV_LANG_DIALECT_H
#define GLSPV_LANG_DIALECT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum Stage {
    STAGE_VERTEX,
    STAGE_TESS_CONTROL,
    STAGE_TESS_EVALUATION,
    STAGE_GEOMETRY,
    STAGE_FRAGMENT,
    STAGE_COMPUTE,
    STAGE_RAY_GENERATION,
    STAGE_INTERSECTION,
    STAGE_ANY_HIT,
    STAGE_CLOSEST_HIT,
    STAGE_MISS,
    STAGE_CALLABLE,
    STAGE_TASK,
    STAGE_MESH,
    STAGE_COUNT
} Stage;

typedef uint16_t StageMask;

enum {
    IN_VERTEX = 1 << STAGE_VERTEX,
    IN_TESS_CONTROL = 1 << STAGE_TESS_CONTROL,
    IN_TESS_EVALUATION = 1 << STAGE_TESS_EVALUATION,
    IN_GEOMETRY = 1 << STAGE_GEOMETRY,
    IN_FRAGMENT = 1 << STAGE_FRAGMENT,
    IN_COMPUTE = 1 << STAGE_COMPUTE,
    IN_RAY_GENERATION = 1 << STAGE_RAY_GENERATION,
    IN_INTERSECTION = 1 << STAGE_INTERSECTION,
    IN_ANY_HIT = 1 << STAGE_ANY_HIT,
    IN_CLOSEST_HIT = 1 << STAGE_CLOSEST_HIT,
    IN_MISS = 1 << STAGE_MISS,
    IN_CALLABLE = 1 << STAGE_CALLABLE,
    IN_TASK = 1 << STAGE_TASK,
    IN_MESH = 1 << STAGE_MESH,
    IN_TESSELLATION = IN_TESS_CONTROL | IN_TESS_EVALUATION,
    IN_PRE_RASTER = IN_VERTEX | IN_TESSELLATION | IN_GEOMETRY,
    IN_WORKGROUPS = IN_COMPUTE | IN_TASK | IN_MESH,
    IN_RAY_TRACING =
        IN_RAY_GENERATION | IN_INTERSECTION | IN_ANY_HIT | IN_CLOSEST_HIT | IN_MISS | IN_CALLABLE,
    IN_ALL_STAGES = (1 << STAGE_COUNT) - 1
};

/* PROFILE_NONE is desktop GLSL before 1.50. */
typedef enum Profile { PROFILE_NONE, PROFILE_CORE, PROFILE_COMPATIBILITY, PROFILE_ES } Profile;

/* CLIENT_NONE checks the shader and generates nothing. */
typedef enum Client { CLIENT_NONE, CLIENT_VULKAN, CLIENT_OPENGL } Client;

/* As in a module's header. */
enum {
    SPIRV_1_0 = 0x10000,
    SPIRV_1_1 = 0x10100,
    SPIRV_1_2 = 0x10200,
    SPIRV_1_3 = 0x10300,
    SPIRV_1_4 = 0x10400,
    SPIRV_1_5 = 0x10500,
    SPIRV_1_6 = 0x10600
};

typedef enum Backing { BACKING_UNIFORM, BACKING_BUFFER, BACKING_PUSH_CONSTANT } Backing;

/* What holds a block, whatever its declaration says. */
typedef struct BlockBacking {
    const char *block;
    Backing backing;
} BlockBacking;

typedef struct Target {
    Client client;
    uint32_t semantics_version;   /* the value of the macro VULKAN or GL_SPIRV */
    uint32_t vulkan_minor;        /* 2 for Vulkan 1.2 */
    uint32_t spirv_version;       /* 0 with CLIENT_NONE */
    bool is_relaxed;              /* GL_EXT_vulkan_glsl_relaxed holds; only with CLIENT_VULKAN */
    bool is_lenient;              /* an extension need not be enabled to be used */
    bool has_large_bindings;      /* SET_BOUND and BINDING_BOUND do not hold */
    bool clamps_nan;              /* min, max and clamp prefer the operand that is no NaN */
    bool discard_terminates;      /* even from SPIR-V 1.6 on */
    bool is_library;              /* it has no entry point, and exports its functions */
    bool places_default_block;    /* it has a binding, or is a push constant, by the options */
    const BlockBacking *backings; /* only if `is_relaxed` */
    size_t backing_count;
} Target;

/* One past the highest that glslang can hold. */
enum { SET_BOUND = 63, BINDING_BOUND = 65535 };

typedef struct Dialect {
    Stage stage;
    Profile profile;
    uint16_t version;
    Target target;
} Dialect;

/* The first version of each language that has something; NEVER where it has not. */
typedef struct Since {
    uint16_t es, desktop;
} Since;

enum { NEVER = 0 };

static inline bool dialect_is_es(const Dialect *dialect)
{
    return dialect->profile == PROFILE_ES;
}

static inline bool dialect_is_vulkan(const Dialect *dialect)
{
    return dialect->target.client == CLIENT_VULKAN;
}

static inline bool dialect_makes_spirv(const Dialect *dialect)
{
    return dialect->target.client != CLIENT_NONE;
}

static inline bool dialect_in(const Dialect *dialect, unsigned stages)
{
    return (stages >> dialect->stage) & 1U;
}

static inline bool dialect_since(const Dialect *dialect, unsigned es, unsigned desktop)
{
    unsigned first = dialect_is_es(dialect) ? es : desktop;
    return first != NEVER && dialect->version >= first;
}

/* In words, as in "tessellation control". */
const char *stage_name(Stage stage);

#endif
