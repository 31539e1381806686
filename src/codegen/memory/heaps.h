/* Descriptor heaps. A heap is one untyped variable, and each declaration in it only a type to read
 * it as. */
#ifndef GLSPV_CODEGEN_MEMORY_HEAPS_H
#define GLSPV_CODEGEN_MEMORY_HEAPS_H

#include "codegen/memory/memory.h"

/* A struct that holds descriptors. Its size and alignment are made when first needed. */
typedef struct HeapStruct {
    Id type, last_offset, size, alignment;
} HeapStruct;

/* A pointer so many bytes into a heap. */
typedef struct ShiftedHeap {
    const Block *block; /* that it was computed in */
    Id heap, offset, pointer;
} ShiftedHeap;

struct Heaps {
    Id resources, samplers; /* the variables */
    Id bytes;               /* the array type that shifts a heap */
    Id *variable_types;     /* by Variable.index */
    HeapStruct *structs;    /* by `type_index` */
    VECTOR(ShiftedHeap) shifted;
};

/* How an `Access` starts in a heap. */
struct HeapPath {
    Id type;        /* that the heap is read as */
    Id offset;      /* or 0 */
    TypeId buffer;  /* the block whose descriptor the access has gone through, if any */
    Words indices;  /* that lead to that descriptor */
    uint64_t flags; /* and its qualifiers */
};

/* heaps.c */

/* The heap that the variable is in. */
Id declare_heap(Codegen *gen, const Variable *variable);
void access_heap(Codegen *gen, Access *access, const Variable *variable);

/* Makes the struct of the buffer, if the type is or is an array of a buffer's descriptor. */
Id heap_buffer_type(Codegen *gen, TypeId type);

/* Goes on from a buffer's descriptor into its block. */
void enter_heap_buffer(Codegen *gen, Access *access, TypeId block);
Id emit_heap_pointer(Codegen *gen, const Access *access);
Id untyped_pointer_type(Codegen *gen, SpvStorageClass storage);

/* heap_types.c */

/* An image's access qualifiers can only be said of a member, so its array is put in a struct. */
bool is_wrapped_in_heap(const Codegen *gen, const Variable *variable);
Id heap_variable_type(Codegen *gen, const Variable *variable);
SpvStorageClass heap_buffer_storage(const Codegen *gen, TypeId block);

#endif
