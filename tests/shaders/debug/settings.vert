#version 450
void main() {}
// flags: -V -gV --target-env vulkan1.1 -DA -e start -P//note -UB --nsf --suavb 3 --rsb 1 --rsb 2 --hlsl-offsets --relax-set-binding-limits --sep main
// check: ModuleProcessed "entry-point start"
// check: ModuleProcessed "define-macro A"
// check: ModuleProcessed "preamble-text//note"
// check: ModuleProcessed "undef-macro B"
// check: ModuleProcessed "shift-uav-binding 3"
// check: ModuleProcessed "no-storage-format"
// check: ModuleProcessed "resource-set-binding 1 2"
// check: ModuleProcessed "relax-set-binding-limits"
// check: ModuleProcessed "source-entrypoint main"
// check: ModuleProcessed "hlsl-offsets"
