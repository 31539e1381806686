# Most shaders are so short that a compile's time goes to mispredicted branches and cold code. So a
# Release build first makes a command that counts its branches, runs it on the benchmark's shaders,
# and lets the counts lay out the library.

if(NOT glspv_has_pgo)
  return()
endif()

# By default gcc names a static function's counts after its object file, and there are two of those.
set(shared_options -O2 --param=profile-func-internal-id=1)

glspv_add_library(glspv_counting OBJECT OFF ${core_sources} ${api_sources})
target_compile_options(glspv_counting PRIVATE ${shared_options} -fprofile-generate)
add_executable(glspv_trainee src/cli/main.c)
target_link_libraries(glspv_trainee PRIVATE glspv_counting glspv_lsp ${math_library})
target_link_options(glspv_trainee PRIVATE -fprofile-generate)
set_target_properties(glspv_counting glspv_trainee PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set_target_properties(glspv_trainee PROPERTIES RUNTIME_OUTPUT_DIRECTORY training)

set(profiled_targets glspv_core glspv_api glspv_shared)
list(JOIN profiled_targets , target_names)
add_custom_command(
  OUTPUT training/done
  COMMAND ${CMAKE_COMMAND} -DTRAINEE=$<TARGET_FILE:glspv_trainee>
          -DSHADERS=${PROJECT_SOURCE_DIR}/bench/shaders -DBUILD=${PROJECT_BINARY_DIR}
          -DTARGETS=${target_names} -P ${CMAKE_CURRENT_LIST_DIR}/train.cmake
  DEPENDS glspv_trainee ${CMAKE_CURRENT_LIST_DIR}/train.cmake
  COMMENT "Counting branches on the benchmark's shaders"
  VERBATIM)
add_custom_target(glspv_training DEPENDS training/done)

# With a profile gcc copies and vectorizes loops. Ours run a few rounds, so that only fills the cache.
# The room is better spent on inlining the many small calls.
set(tuning -fno-peel-loops -fno-unroll-loops -fno-unswitch-loops -fno-split-loops -fno-tracer
           -fno-tree-loop-vectorize -fno-tree-slp-vectorize
           --param=max-inline-insns-auto=80 --param=max-inline-insns-single=150)

# Code that the training never reaches is made small. A file that has changed since its counts were
# taken is no reason to stop.
foreach(target IN LISTS profiled_targets)
  add_dependencies(${target} glspv_training)
  target_compile_options(${target} PRIVATE ${shared_options} -fprofile-use ${tuning}
                                           -Wno-missing-profile -Wno-coverage-mismatch)
endforeach()
