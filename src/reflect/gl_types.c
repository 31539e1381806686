/* OpenGL's enumerants for types. */
#include "reflect/inventory.h"

enum { GL_UNSIGNED_INT_ATOMIC_COUNTER = 0x92DB };

/* By size, from 1. */
static const uint16_t vectors[SCALAR_COUNT][4] = {
    [SCALAR_BOOL] = {0x8B56, 0x8B57, 0x8B58, 0x8B59},
    [SCALAR_INT] = {0x1404, 0x8B53, 0x8B54, 0x8B55},
    [SCALAR_UINT] = {0x1405, 0x8DC6, 0x8DC7, 0x8DC8},
    [SCALAR_INT64] = {0x140E, 0x8FE9, 0x8FEA, 0x8FEB},
    [SCALAR_UINT64] = {0x140F, 0x8FF5, 0x8FF6, 0x8FF7},
    [SCALAR_FLOAT16] = {0x8FF8, 0x8FF9, 0x8FFA, 0x8FFB},
    [SCALAR_FLOAT] = {0x1406, 0x8B50, 0x8B51, 0x8B52},
    [SCALAR_DOUBLE] = {0x140A, 0x8FFC, 0x8FFD, 0x8FFE},
};

/* By columns and then rows, each from 2. */
static const uint16_t matrices[SCALAR_COUNT][3][3] = {
    [SCALAR_FLOAT16] = {{0x91C5, 0x91C8, 0x91C9},
                        {0x91CA, 0x91C6, 0x91CB},
                        {0x91CC, 0x91CD, 0x91C7}},
    [SCALAR_FLOAT] = {{0x8B5A, 0x8B65, 0x8B66}, {0x8B67, 0x8B5B, 0x8B68}, {0x8B69, 0x8B6A, 0x8B5C}},
    [SCALAR_DOUBLE] = {{0x8F46, 0x8F49, 0x8F4A},
                       {0x8F4B, 0x8F47, 0x8F4C},
                       {0x8F4D, 0x8F4E, 0x8F48}},
};

static const uint8_t texel_scalars[] = {SCALAR_FLOAT, SCALAR_FLOAT16, SCALAR_INT, SCALAR_UINT};

enum { SHAPE_FLAGS = IMAGE_ARRAYED | IMAGE_SHADOW | IMAGE_MULTISAMPLED };

typedef struct ImageShape {
    ImageDim dim;
    uint32_t flags;
    uint16_t samplers[COUNT_OF(texel_scalars)], images[COUNT_OF(texel_scalars)];
} ImageShape;

/* clang-format off */
static const ImageShape shapes[] = {
    {DIM_1D,     0,                  {0x8B5D, 0x91CE, 0x8DC9, 0x8DD1}, {0x904C, 0x91E0, 0x9057, 0x9062}},
    {DIM_2D,     0,                  {0x8B5E, 0x91CF, 0x8DCA, 0x8DD2}, {0x904D, 0x91E1, 0x9058, 0x9063}},
    {DIM_3D,     0,                  {0x8B5F, 0x91D0, 0x8DCB, 0x8DD3}, {0x904E, 0x91E2, 0x9059, 0x9064}},
    {DIM_CUBE,   0,                  {0x8B60, 0x91D1, 0x8DCC, 0x8DD4}, {0x9050, 0x91E4, 0x905B, 0x9066}},
    {DIM_RECT,   0,                  {0x8B63, 0x91D2, 0x8DCD, 0x8DD5}, {0x904F, 0x91E3, 0x905A, 0x9065}},
    {DIM_BUFFER, 0,                  {0x8DC2, 0x91D6, 0x8DD0, 0x8DD8}, {0x9051, 0x91E8, 0x905C, 0x9067}},
    {DIM_1D,     IMAGE_ARRAYED,      {0x8DC0, 0x91D3, 0x8DCE, 0x8DD6}, {0x9052, 0x91E5, 0x905D, 0x9068}},
    {DIM_2D,     IMAGE_ARRAYED,      {0x8DC1, 0x91D4, 0x8DCF, 0x8DD7}, {0x9053, 0x91E6, 0x905E, 0x9069}},
    {DIM_CUBE,   IMAGE_ARRAYED,      {0x900C, 0x91D5, 0x900E, 0x900F}, {0x9054, 0x91E7, 0x905F, 0x906A}},
    {DIM_2D,     IMAGE_MULTISAMPLED, {0x9108, 0x91D7, 0x9109, 0x910A}, {0x9055, 0x91E9, 0x9060, 0x906B}},
    {DIM_2D,     IMAGE_MULTISAMPLED | IMAGE_ARRAYED,
                                     {0x910B, 0x91D8, 0x910C, 0x910D}, {0x9056, 0x91EA, 0x9061, 0x906C}},
    {DIM_1D,     IMAGE_SHADOW,                 {0x8B61, 0x91D9}, {0}},
    {DIM_2D,     IMAGE_SHADOW,                 {0x8B62, 0x91DA}, {0}},
    {DIM_CUBE,   IMAGE_SHADOW,                 {0x8DC5, 0x91DE}, {0}},
    {DIM_RECT,   IMAGE_SHADOW,                 {0x8B64, 0x91DB}, {0}},
    {DIM_1D,     IMAGE_SHADOW | IMAGE_ARRAYED, {0x8DC3, 0x91DC}, {0}},
    {DIM_2D,     IMAGE_SHADOW | IMAGE_ARRAYED, {0x8DC4, 0x91DD}, {0}},
    {DIM_CUBE,   IMAGE_SHADOW | IMAGE_ARRAYED, {0x900D, 0x91DF}, {0}},
};
/* clang-format on */

static uint32_t image_type(TypeId type)
{
    for (const ImageShape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        if (shape->dim != image_dim(type) || shape->flags != (type & SHAPE_FLAGS))
            continue;
        for (size_t i = 0; i < COUNT_OF(texel_scalars); i++) {
            if (texel_scalars[i] == type_scalar(type))
                return image_class(type) == IMAGE_STORAGE ? shape->images[i] : shape->samplers[i];
        }
    }
    return 0;
}

uint32_t gl_type_of(const TypeTable *types, TypeId type)
{
    type = type_without_arrays(types, type);
    switch (type_kind(type)) {
    case KIND_SCALAR:
    case KIND_VECTOR: return vectors[type_scalar(type)][type_rows(type) - 1];
    case KIND_MATRIX:
        return matrices[type_scalar(type)][type_columns(type) - 2][type_rows(type) - 2];
    case KIND_IMAGE: return image_type(type);
    case KIND_HANDLE:
        return type_handle(type) == HANDLE_ATOMIC_COUNTER ? GL_UNSIGNED_INT_ATOMIC_COUNTER : 0;
    case KIND_PARAMETERIZED:
        /* glslang gives their components' type. */
        return vectors[type_scalar(type)][0];
    default: return 0;
    }
}
