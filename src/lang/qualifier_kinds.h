/* The things that keywords and layout identifiers can say. */
#ifndef GLSPV_LANG_QUALIFIER_KINDS_H
#define GLSPV_LANG_QUALIFIER_KINDS_H

#include <stdbool.h>
#include <stdint.h>

/* The opaque types that are not images. */
typedef enum Handle {
    HANDLE_ATOMIC_COUNTER,
    HANDLE_ACCELERATION_STRUCTURE, /* accelerationStructureNV and accelerationStructureEXT */
    HANDLE_RAY_QUERY,
    HANDLE_HIT_OBJECT_NV,
    HANDLE_HIT_OBJECT_EXT,
    HANDLE_COUNT
} Handle;

typedef enum Storage {
    STORAGE_LOCAL,
    STORAGE_GLOBAL,
    STORAGE_CONST,     /* folded, or a specialization constant */
    STORAGE_READ_ONLY, /* a const local with a run-time value, or a const parameter */
    STORAGE_PARAMETER, /* its direction is in the function's signature */
    STORAGE_IN,
    STORAGE_OUT,
    STORAGE_INOUT, /* only while a parameter is being parsed */
    STORAGE_UNIFORM,
    STORAGE_BUFFER,
    STORAGE_SHARED,
    STORAGE_RAY_PAYLOAD,
    STORAGE_RAY_PAYLOAD_IN,
    STORAGE_HIT_ATTRIBUTE,
    STORAGE_CALLABLE_DATA,
    STORAGE_CALLABLE_DATA_IN,
    STORAGE_HIT_OBJECT_ATTRIBUTE_NV,
    STORAGE_HIT_OBJECT_ATTRIBUTE_EXT,
    STORAGE_TASK_PAYLOAD,
    STORAGE_TILE_IMAGE,
    STORAGE_SPIRV, /* spirv_storage_class(n) */
    STORAGE_COUNT
} Storage;

typedef enum Precision {
    PRECISION_NONE,
    PRECISION_LOW,
    PRECISION_MEDIUM,
    PRECISION_HIGH
} Precision;

#define QUALIFIER_BIT(n) ((uint64_t)1 << (n))

/* Written as keywords, whose values have 32 bits. */
#define QUALIFIER_SMOOTH QUALIFIER_BIT(0)
#define QUALIFIER_FLAT QUALIFIER_BIT(1)
#define QUALIFIER_NOPERSPECTIVE QUALIFIER_BIT(2)
#define QUALIFIER_EXPLICIT_INTERPOLATION QUALIFIER_BIT(3)
#define QUALIFIER_PER_VERTEX_NV QUALIFIER_BIT(4)
#define QUALIFIER_PER_VERTEX_EXT QUALIFIER_BIT(5)
#define QUALIFIER_CENTROID QUALIFIER_BIT(6)
#define QUALIFIER_SAMPLE QUALIFIER_BIT(7)
#define QUALIFIER_PATCH QUALIFIER_BIT(8)
#define QUALIFIER_PER_PRIMITIVE QUALIFIER_BIT(9)
#define QUALIFIER_PER_VIEW QUALIFIER_BIT(10)
#define QUALIFIER_PER_TASK QUALIFIER_BIT(11)
#define QUALIFIER_INVARIANT QUALIFIER_BIT(12)
#define QUALIFIER_PRECISE QUALIFIER_BIT(13)
#define QUALIFIER_NONUNIFORM QUALIFIER_BIT(14)
#define QUALIFIER_COHERENT QUALIFIER_BIT(15)
#define QUALIFIER_DEVICE_COHERENT QUALIFIER_BIT(16)
#define QUALIFIER_QUEUE_FAMILY_COHERENT QUALIFIER_BIT(17)
#define QUALIFIER_WORKGROUP_COHERENT QUALIFIER_BIT(18)
#define QUALIFIER_SUBGROUP_COHERENT QUALIFIER_BIT(19)
#define QUALIFIER_SHADER_CALL_COHERENT QUALIFIER_BIT(20)
#define QUALIFIER_NONPRIVATE QUALIFIER_BIT(21)
#define QUALIFIER_VOLATILE QUALIFIER_BIT(22)
#define QUALIFIER_NONTEMPORAL QUALIFIER_BIT(23)
#define QUALIFIER_RESTRICT QUALIFIER_BIT(24)
#define QUALIFIER_READONLY QUALIFIER_BIT(25)
#define QUALIFIER_WRITEONLY QUALIFIER_BIT(26)
#define QUALIFIER_SPIRV_BY_REFERENCE QUALIFIER_BIT(27)
#define QUALIFIER_SPIRV_LITERAL QUALIFIER_BIT(28)
#define QUALIFIER_RESOURCE_HEAP QUALIFIER_BIT(29)
#define QUALIFIER_SAMPLER_HEAP QUALIFIER_BIT(30)
/* Written inside layout(...). */
#define QUALIFIER_PUSH_CONSTANT QUALIFIER_BIT(32)
#define QUALIFIER_SHADER_RECORD QUALIFIER_BIT(33)
#define QUALIFIER_BUFFER_REFERENCE QUALIFIER_BIT(34)
#define QUALIFIER_PASSTHROUGH QUALIFIER_BIT(35)
#define QUALIFIER_VIEWPORT_RELATIVE QUALIFIER_BIT(36)
#define QUALIFIER_OVERRIDE_COVERAGE QUALIFIER_BIT(37)
#define QUALIFIER_HIT_OBJECT_RECORD_NV QUALIFIER_BIT(38)
#define QUALIFIER_HIT_OBJECT_RECORD_EXT QUALIFIER_BIT(39)
#define QUALIFIER_TILE_ATTACHMENT QUALIFIER_BIT(40)
#define QUALIFIER_DESCRIPTOR_HEAP QUALIFIER_BIT(41)
#define QUALIFIER_BUFFER_TYPE QUALIFIER_BIT(42)
#define QUALIFIER_BINDLESS QUALIFIER_BIT(43)
#define QUALIFIER_BOUND QUALIFIER_BIT(44)
#define QUALIFIER_YUV QUALIFIER_BIT(45)
/* Not written. */
#define QUALIFIER_NAMED_PACKING QUALIFIER_BIT(63) /* a block names its packing, not a default */

#define QUALIFIERS_PER_VERTEX (QUALIFIER_PER_VERTEX_NV | QUALIFIER_PER_VERTEX_EXT)
#define QUALIFIERS_INTERPOLATION                                                                   \
    (QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE | QUALIFIER_EXPLICIT_INTERPOLATION)
#define QUALIFIERS_AUXILIARY                                                                       \
    (QUALIFIER_CENTROID | QUALIFIER_SAMPLE | QUALIFIER_PATCH | QUALIFIERS_PER_VERTEX)
#define QUALIFIERS_MESH (QUALIFIER_PER_PRIMITIVE | QUALIFIER_PER_VIEW | QUALIFIER_PER_TASK)
#define QUALIFIERS_COHERENT                                                                        \
    (QUALIFIER_COHERENT | QUALIFIER_DEVICE_COHERENT | QUALIFIER_QUEUE_FAMILY_COHERENT |            \
     QUALIFIER_WORKGROUP_COHERENT | QUALIFIER_SUBGROUP_COHERENT | QUALIFIER_SHADER_CALL_COHERENT)
#define QUALIFIERS_MEMORY                                                                          \
    (QUALIFIERS_COHERENT | QUALIFIER_NONPRIVATE | QUALIFIER_VOLATILE | QUALIFIER_NONTEMPORAL |     \
     QUALIFIER_RESTRICT | QUALIFIER_READONLY | QUALIFIER_WRITEONLY)
#define QUALIFIERS_HEAP_BLOCK (QUALIFIER_RESOURCE_HEAP | QUALIFIER_SAMPLER_HEAP)
#define QUALIFIERS_HEAP (QUALIFIERS_HEAP_BLOCK | QUALIFIER_DESCRIPTOR_HEAP)
#define QUALIFIERS_UNBOUND                                                                         \
    (QUALIFIERS_HEAP | QUALIFIER_PUSH_CONSTANT | QUALIFIER_SHADER_RECORD |                         \
     QUALIFIER_HIT_OBJECT_RECORD_NV | QUALIFIER_HIT_OBJECT_RECORD_EXT)
#define QUALIFIERS_LAYOUT (QUALIFIER_BIT(63) - QUALIFIER_BIT(32))

/* The layout identifiers that give a declaration a number. */
typedef enum LayoutValue {
    LAYOUT_LOCATION,
    LAYOUT_COMPONENT,
    LAYOUT_INDEX,
    LAYOUT_SET,
    LAYOUT_BINDING,
    LAYOUT_OFFSET,
    LAYOUT_ALIGN,
    LAYOUT_STREAM,
    LAYOUT_XFB_BUFFER,
    LAYOUT_XFB_OFFSET,
    LAYOUT_XFB_STRIDE,
    LAYOUT_INPUT_ATTACHMENT,
    LAYOUT_CONSTANT_ID,
    LAYOUT_REFERENCE_ALIGN,
    LAYOUT_SECONDARY_VIEW_OFFSET,
    LAYOUT_BANK,
    LAYOUT_MEMBER_OFFSET,
    LAYOUT_DESCRIPTOR_STRIDE,
    LAYOUT_DESCRIPTOR_SIZE,
    LAYOUT_HEAP_OFFSET, /* an index into the unit's `heap_offsets` */
    LAYOUT_VALUE_COUNT
} LayoutValue;

typedef enum Packing {
    PACKING_NONE,
    PACKING_SHARED,
    PACKING_PACKED,
    PACKING_STD140,
    PACKING_STD430,
    PACKING_SCALAR
} Packing;

typedef enum MatrixOrder { MATRIX_DEFAULT, MATRIX_COLUMN_MAJOR, MATRIX_ROW_MAJOR } MatrixOrder;

typedef enum ImageFormat {
    FORMAT_NONE,
#define IMAGE_FORMAT(name, ...) FORMAT_##name,
#include "lang/image_formats.def"
#undef IMAGE_FORMAT
    FORMAT_COUNT
} ImageFormat;

/* How spirv_decorate and spirv_execution_mode, or their _id and _string forms, take operands. */
typedef enum SpirvOperandForm { FORM_LITERALS, FORM_IDS, FORM_STRINGS } SpirvOperandForm;

/* What layout identifiers say about the whole shader. Those without a number hold 1 or an enum. */
typedef enum Mode {
    MODE_INPUT_PRIMITIVE,  /* Primitive */
    MODE_OUTPUT_PRIMITIVE, /* Primitive */
    MODE_VERTICES,         /* vertices, max_vertices */
    MODE_MAX_PRIMITIVES,
    MODE_INVOCATIONS,
    MODE_SPACING,      /* Spacing */
    MODE_VERTEX_ORDER, /* VertexOrder */
    MODE_POINT_MODE,
    MODE_LOCAL_SIZE_X,
    MODE_LOCAL_SIZE_Y,
    MODE_LOCAL_SIZE_Z,
    MODE_LOCAL_SIZE_X_ID,
    MODE_LOCAL_SIZE_Y_ID,
    MODE_LOCAL_SIZE_Z_ID,
    MODE_ORIGIN_UPPER_LEFT,
    MODE_PIXEL_CENTER_INTEGER,
    MODE_EARLY_FRAGMENT_TESTS,
    MODE_EARLY_AND_LATE_FRAGMENT_TESTS,
    MODE_POST_DEPTH_COVERAGE,
    MODE_DEPTH,     /* DepthLayout */
    MODE_STENCIL,   /* StencilLayout */
    MODE_INTERLOCK, /* Interlock */
    MODE_BLEND_SUPPORT,
    MODE_NON_COHERENT_COLOR,
    MODE_NON_COHERENT_DEPTH,
    MODE_NON_COHERENT_STENCIL,
    MODE_NON_COHERENT_TILE,
    MODE_TILE_SHADING_RATE_X,
    MODE_TILE_SHADING_RATE_Y,
    MODE_TILE_SHADING_RATE_Z,
    MODE_DERIVATIVE_GROUP, /* DerivativeGroup */
    MODE_PRIMITIVE_CULLING,
    MODE_QUAD_DERIVATIVES,
    MODE_FULL_QUADS,
    MODE_NUM_VIEWS,
    MODE_COUNT
} Mode;

typedef enum Primitive {
    PRIMITIVE_POINTS = 1,
    PRIMITIVE_LINES,
    PRIMITIVE_LINES_ADJACENCY,
    PRIMITIVE_LINE_STRIP,
    PRIMITIVE_TRIANGLES,
    PRIMITIVE_TRIANGLES_ADJACENCY,
    PRIMITIVE_TRIANGLE_STRIP,
    PRIMITIVE_QUADS,
    PRIMITIVE_ISOLINES
} Primitive;

typedef enum Spacing { SPACING_EQUAL = 1, SPACING_FRACTIONAL_EVEN, SPACING_FRACTIONAL_ODD } Spacing;
typedef enum VertexOrder { ORDER_CW = 1, ORDER_CCW } VertexOrder;
typedef enum DepthLayout { DEPTH_ANY = 1, DEPTH_GREATER, DEPTH_LESS, DEPTH_UNCHANGED } DepthLayout;
typedef enum DerivativeGroup { DERIVATIVE_QUADS = 1, DERIVATIVE_LINEAR } DerivativeGroup;

typedef enum StencilLayout {
    STENCIL_UNCHANGED_FRONT = 1,
    STENCIL_GREATER_FRONT,
    STENCIL_LESS_FRONT,
    STENCIL_UNCHANGED_BACK,
    STENCIL_GREATER_BACK,
    STENCIL_LESS_BACK
} StencilLayout;

typedef enum Interlock {
    INTERLOCK_PIXEL_ORDERED = 1,
    INTERLOCK_PIXEL_UNORDERED,
    INTERLOCK_SAMPLE_ORDERED,
    INTERLOCK_SAMPLE_UNORDERED,
    INTERLOCK_SHADING_RATE_ORDERED,
    INTERLOCK_SHADING_RATE_UNORDERED
} Interlock;

/* A zeroed `Modes` has none set. */
typedef struct Modes {
    uint64_t present;
    uint32_t values[MODE_COUNT];
} Modes;

static inline bool modes_have(const Modes *modes, Mode mode)
{
    return (modes->present >> mode) & 1U;
}

static inline void modes_set(Modes *modes, Mode mode, uint32_t value)
{
    modes->present |= (uint64_t)1 << mode;
    modes->values[mode] = value;
}

static inline uint32_t modes_value_or(const Modes *modes, Mode mode, uint32_t fallback)
{
    return modes_have(modes, mode) ? modes->values[mode] : fallback;
}

/* In any dimension, as a number or as the id of a specialization constant. */
static inline bool modes_have_local_size(const Modes *modes)
{
    return (modes->present >> MODE_LOCAL_SIZE_X) & 0x3FU;
}

/* 0 for a strip or a patch. */
static inline uint32_t primitive_vertex_count(uint32_t primitive)
{
    switch (primitive) {
    case PRIMITIVE_POINTS: return 1;
    case PRIMITIVE_LINES: return 2;
    case PRIMITIVE_TRIANGLES: return 3;
    case PRIMITIVE_LINES_ADJACENCY: return 4;
    case PRIMITIVE_TRIANGLES_ADJACENCY: return 6;
    default: return 0;
    }
}

/* What the application binds: uniforms, and buffers. */
static inline bool storage_is_resource(unsigned storage)
{
    return storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER;
}

static inline bool storage_is_io(unsigned storage)
{
    return storage == STORAGE_IN || storage == STORAGE_OUT;
}

enum { ATOMIC_COUNTER_SIZE = 4 };

#endif
