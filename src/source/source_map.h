/* The files of a compile, and what each `Location` stands for. */
#ifndef GLSPV_SOURCE_SOURCE_MAP_H
#define GLSPV_SOURCE_SOURCE_MAP_H

#include "base/arena.h"
#include "source/location.h"

typedef struct SourceMap SourceMap;
typedef struct SourceFile SourceFile;

SourceMap *source_map_create(Arena *arena);

/* Copies `name` and `text`. `included_from` is NO_LOCATION for a unit's own file. */
const SourceFile *source_add_file(SourceMap *map, const char *name, const char *text, size_t length,
                                  Location included_from);

#endif
