#ifndef GLSPV_LANG_HANDLES_H
#define GLSPV_LANG_HANDLES_H

/* The opaque types that are not images. */
typedef enum Handle {
    HANDLE_ATOMIC_COUNTER,
    HANDLE_ACCELERATION_STRUCTURE, /* accelerationStructureNV and accelerationStructureEXT */
    HANDLE_RAY_QUERY,
    HANDLE_HIT_OBJECT_NV,
    HANDLE_HIT_OBJECT_EXT,
    HANDLE_COUNT
} Handle;

#endif
