# The program with which tools/check_optimizer.py runs modules; see docs/testing.md.
find_package(Vulkan QUIET)
if(Vulkan_FOUND AND UNIX)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_executable(run_modules ${sources})
  target_link_libraries(run_modules PRIVATE Vulkan::Vulkan m)
endif()
