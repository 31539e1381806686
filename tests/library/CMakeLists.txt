# The promises that glspv.h makes to programs that embed the library.

file(GLOB sources CONFIGURE_DEPENDS *_test.c)
foreach(source IN LISTS sources)
  get_filename_component(program ${source} NAME_WE)
  string(REGEX REPLACE "_test$" "" topic ${program})
  add_executable(library_${program} ${source})
  target_link_libraries(library_${program} PRIVATE glspv glspv_platform)
  add_test(NAME library/${topic} COMMAND library_${program})
endforeach()
