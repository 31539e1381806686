# The programs with which bench/run.py measures. `make bench` builds them.
if(NOT UNIX)
  return()
endif()

add_executable(glspv_stopwatch EXCLUDE_FROM_ALL stopwatch.c)
target_link_libraries(glspv_stopwatch PRIVATE glspv_platform)
# A child's peak memory is never reported as less than its parent's.
glspv_link_statically(glspv_stopwatch)

add_executable(glspv_warm EXCLUDE_FROM_ALL warm.c ${PROJECT_SOURCE_DIR}/src/compat/shaderc/kinds.c)
target_include_directories(glspv_warm PRIVATE ${PROJECT_SOURCE_DIR}/include/compat)
target_link_libraries(glspv_warm PRIVATE glspv_support glspv)

add_custom_target(glspv_bench DEPENDS glspv_command glspv_shaderc glspv_stopwatch glspv_warm)

if(glspv_has_cxx)
  add_executable(glspv_classes EXCLUDE_FROM_ALL classes.cpp)
  target_link_libraries(glspv_classes PRIVATE glspv_glslang glspv_glslang_limits glspv)
  # The benchmark says whose libraries it is to run with.
  set_target_properties(glspv_classes PROPERTIES SKIP_BUILD_RPATH ON)
  add_dependencies(glspv_bench glspv_classes)
endif()
