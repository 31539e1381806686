cmake_minimum_required(VERSION 3.20)
project(shaders LANGUAGES NONE)

# It finds the compiler even where Vulkan's library and headers are missing.
find_package(Vulkan QUIET)
message(STATUS "Compiler: ${Vulkan_GLSLC_EXECUTABLE}")

foreach(shader IN ITEMS lit.frag plain.vert)
  add_custom_command(
    OUTPUT ${shader}.spv
    COMMAND ${Vulkan_GLSLC_EXECUTABLE} -MD -MF ${shader}.d -o ${shader}.spv
            ${PROJECT_SOURCE_DIR}/${shader}
    DEPENDS ${shader}
    DEPFILE ${shader}.d
    COMMENT "Compiling ${shader}"
    VERBATIM)
  list(APPEND modules ${shader}.spv)
endforeach()
add_custom_target(shaders ALL DEPENDS ${modules})
