#version 450
// flags: -V -R --sdub Loose 2 7 --sacb Counters 3
uniform uint step;
layout(binding = 1) uniform atomic_uint total;
void main() { if (step > 0u) atomicCounterIncrement(total); }
// check: "Loose"
// check: "Counters_1"
// check: Binding 7
// check: DescriptorSet 2
// check: Binding 1
// check: DescriptorSet 3
