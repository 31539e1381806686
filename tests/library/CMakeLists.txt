# The promises that glspv.h makes to programs that embed the library.

add_library(glspv_test_workloads STATIC workloads.c)
target_link_libraries(glspv_test_workloads PUBLIC glspv)

file(GLOB sources CONFIGURE_DEPENDS *_test.c)
foreach(source IN LISTS sources)
  get_filename_component(program ${source} NAME_WE)
  string(REGEX REPLACE "_test$" "" topic ${program})
  add_executable(glspv_${program} ${source})
  target_link_libraries(glspv_${program} PRIVATE glspv_test_workloads glspv_platform)
  add_test(NAME library/${topic} COMMAND glspv_${program})
endforeach()
