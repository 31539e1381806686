#version 450
// flags: -V --target-env vulkan1.3
layout(local_size_x_id = 3) in;
// check: ExecutionModeId 4 LocalSizeId 7 8 8
// check-not: WorkgroupSize
void main() {}
