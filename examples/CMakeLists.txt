# Builds with the project, or on its own against an installed glspv.
cmake_minimum_required(VERSION 3.16)
if(NOT TARGET glspv::glspv)
  project(glspv_examples LANGUAGES C)
  find_package(glspv REQUIRED)
  enable_testing()
endif()

add_executable(embed embed.c)
target_link_libraries(embed PRIVATE glspv::glspv)
add_test(NAME examples/embed COMMAND embed)
set_tests_properties(examples/embed PROPERTIES PASS_REGULAR_EXPRESSION "^orange.frag: [0-9]+ words")

# It needs a Vulkan driver, such as Mesa's lavapipe, so it runs only under `ctest -C clients`.
find_package(Vulkan QUIET)
if(Vulkan_FOUND)
  add_executable(fractal vulkan/fractal.c vulkan/gpu.c vulkan/pipeline.c)
  target_link_libraries(fractal PRIVATE glspv::glspv Vulkan::Vulkan)
  add_test(NAME examples/vulkan CONFIGURATIONS clients COMMAND fractal fractal.ppm)
endif()
