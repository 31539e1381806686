/* Types are 32-bit handles. Scalars, vectors, matrices, images and opaque handles are spelled out
 * in the bits, so they need no table and are constant expressions. The others index `TypeTable`. */
#ifndef GLSPV_TYPES_TYPE_ID_H
#define GLSPV_TYPES_TYPE_ID_H

#include "lang/qualifier_kinds.h"
#include "types/scalar.h"

typedef uint32_t TypeId;

typedef enum TypeKind {
    KIND_ERROR, /* of something already reported; every check accepts it in silence */
    KIND_VOID,
    KIND_SCALAR,
    KIND_VECTOR,
    KIND_MATRIX,
    KIND_IMAGE,
    KIND_HANDLE,
    KIND_STRING,
    KIND_FUNCTION, /* of a function named as an argument */
    KIND_ARRAY,
    KIND_STRUCT,       /* blocks too */
    KIND_REFERENCE,    /* a buffer reference; its payload is that of its block */
    KIND_SPIRV,        /* spirv_type(...) */
    KIND_PARAMETERIZED /* written with <...>; its payload is a scalar and the number of a shape */
} TypeKind;

enum { TYPE_SHAPE_SHIFT = 8, TYPE_KIND_SHIFT = 28, TYPE_PAYLOAD_MASK = (1 << TYPE_KIND_SHIFT) - 1 };

#define TYPE_OF_KIND(kind, payload) ((TypeId)(kind) << TYPE_KIND_SHIFT | (TypeId)(payload))
#define TYPE_NUMERIC(kind, scalar, rows, columns)                                                  \
    TYPE_OF_KIND(kind, (TypeId)(scalar) | (TypeId)(rows) << 8 | (TypeId)(columns) << 12)
#define TYPE_SCALAR(scalar) TYPE_NUMERIC(KIND_SCALAR, scalar, 1, 1)
#define TYPE_VECTOR(scalar, size) TYPE_NUMERIC(KIND_VECTOR, scalar, size, 1)
#define TYPE_MATRIX(scalar, columns, rows) TYPE_NUMERIC(KIND_MATRIX, scalar, rows, columns)

#define TYPE_ERROR TYPE_OF_KIND(KIND_ERROR, 0)
#define TYPE_VOID TYPE_OF_KIND(KIND_VOID, 0)
#define TYPE_STRING TYPE_OF_KIND(KIND_STRING, 0)
#define TYPE_FUNCTION TYPE_OF_KIND(KIND_FUNCTION, 0)
#define TYPE_BOOL TYPE_SCALAR(SCALAR_BOOL)
#define TYPE_INT TYPE_SCALAR(SCALAR_INT)
#define TYPE_UINT TYPE_SCALAR(SCALAR_UINT)
#define TYPE_FLOAT TYPE_SCALAR(SCALAR_FLOAT)
#define TYPE_DOUBLE TYPE_SCALAR(SCALAR_DOUBLE)

static inline TypeKind type_kind(TypeId type)
{
    return (TypeKind)(type >> TYPE_KIND_SHIFT);
}

static inline bool type_is_scalar(TypeId type)
{
    return type_kind(type) == KIND_SCALAR;
}

static inline bool type_is_vector(TypeId type)
{
    return type_kind(type) == KIND_VECTOR;
}

static inline bool type_is_matrix(TypeId type)
{
    return type_kind(type) == KIND_MATRIX;
}

static inline bool type_is_array(TypeId type)
{
    return type_kind(type) == KIND_ARRAY;
}

static inline bool type_is_struct(TypeId type)
{
    return type_kind(type) == KIND_STRUCT;
}

/* A scalar, vector or matrix; of bool too. */
static inline bool type_is_numeric(TypeId type)
{
    return type >= TYPE_OF_KIND(KIND_SCALAR, 0) && type < TYPE_OF_KIND(KIND_MATRIX + 1, 0);
}

static inline bool type_is_scalar_or_vector(TypeId type)
{
    return type_is_scalar(type) || type_is_vector(type);
}

/* The components of a numeric or parameterized type, or what an image's texels are read as. */
static inline ScalarKind type_scalar(TypeId type)
{
    return (ScalarKind)(type & 0xFF);
}

static inline bool type_is_integer_scalar(TypeId type)
{
    return type_is_scalar(type) && scalar_is_integer(type_scalar(type));
}

/* A vector's size, a matrix's column size, 1 for a scalar. */
static inline unsigned type_rows(TypeId type)
{
    return type >> 8 & 0xF;
}

/* 1 for scalars and vectors. */
static inline unsigned type_columns(TypeId type)
{
    return type >> 12 & 0xF;
}

/* A scalar for size 1. */
static inline TypeId type_vector(ScalarKind scalar, unsigned size)
{
    return size == 1 ? TYPE_SCALAR(scalar) : TYPE_VECTOR(scalar, size);
}

/* The numeric or parameterized type of the same shape with other components. */
static inline TypeId type_with_scalar(TypeId type, ScalarKind scalar)
{
    return (type & ~0xFFU) | scalar;
}

typedef enum ImageClass {
    IMAGE_COMBINED,  /* sampler2D */
    IMAGE_TEXTURE,   /* texture2D */
    IMAGE_STORAGE,   /* image2D */
    IMAGE_SAMPLER,   /* sampler, samplerShadow: float, DIM_NONE */
    IMAGE_SUBPASS,   /* subpassInput: DIM_NONE */
    IMAGE_ATTACHMENT /* attachmentEXT: DIM_NONE */
} ImageClass;

typedef enum ImageDim { DIM_NONE, DIM_1D, DIM_2D, DIM_3D, DIM_CUBE, DIM_RECT, DIM_BUFFER } ImageDim;

typedef enum ImageFlag {
    IMAGE_ARRAYED = 1 << 16,
    IMAGE_SHADOW = 1 << 17,
    IMAGE_MULTISAMPLED = 1 << 18,
    IMAGE_EXTERNAL = 1 << 19, /* samplerExternalOES: DIM_2D */
    IMAGE_YUV = 1 << 20,      /* __samplerExternal2DY2YEXT: DIM_2D */
    IMAGE_FLAGS = 0x1F << 16
} ImageFlag;

#define TYPE_IMAGE(image_class, scalar, dim, flags)                                                \
    TYPE_OF_KIND(KIND_IMAGE, (TypeId)(scalar) | (TypeId)(image_class) << 8 | (TypeId)(dim) << 12 | \
                                 (TypeId)(flags))

static inline ImageClass image_class(TypeId type)
{
    return (ImageClass)(type >> 8 & 0xF);
}

static inline ImageDim image_dim(TypeId type)
{
    return (ImageDim)(type >> 12 & 0xF);
}

static inline bool image_has(TypeId type, ImageFlag flag)
{
    return (type & flag) != 0;
}

static inline bool type_is_image_of(TypeId type, ImageClass wanted)
{
    return type_kind(type) == KIND_IMAGE && image_class(type) == wanted;
}

#define TYPE_HANDLE(handle) TYPE_OF_KIND(KIND_HANDLE, handle)

static inline Handle type_handle(TypeId type)
{
    return (Handle)(type & TYPE_PAYLOAD_MASK);
}

/* sampler2D for texture2D. */
static inline TypeId image_as_combined(TypeId texture)
{
    return TYPE_IMAGE(IMAGE_COMBINED, type_scalar(texture), image_dim(texture),
                      texture & IMAGE_FLAGS);
}

#endif
