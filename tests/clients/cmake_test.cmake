include(${CMAKE_CURRENT_LIST_DIR}/rebuilds.cmake)

foreach(generator IN ITEMS "Unix Makefiles" Ninja)
  if(generator STREQUAL Ninja)
    # CMake rewrites dependency files for Ninja, and then escapes only spaces.
    set(colors "my own/colors.glsl")
  endif()
  make_project(cmake_project)
  run(${CMAKE_COMMAND} -S source -B build -G ${generator} OUT "Compiler: [^\n]*/cmake/bin/glslc\n")
  check_rebuilds(${CMAKE_COMMAND} --build build)
endforeach()
