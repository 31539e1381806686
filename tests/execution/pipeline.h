/* Makes a pipeline of a program, and dispatches or draws with it. */
#ifndef GLSPV_TESTS_EXECUTION_PIPELINE_H
#define GLSPV_TESTS_EXECUTION_PIPELINE_H

#include "execution/descriptors.h"

VkPipeline pipeline_create(const Device *device, const Scene *scene, const Descriptors *descriptors,
                           const Program *program);

/* One workgroup, or VERTEX_COUNT vertices of triangles, on what the memory holds. */
void pipeline_run(const Device *device, const Scene *scene, const Descriptors *descriptors,
                  VkPipeline pipeline);

#endif
