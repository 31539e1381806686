# The drop-in libraries, called as programs call them.

function(glspv_add_compat_test topic)
  add_executable(glspv_${topic}_test ${topic}_test.c)
  target_include_directories(glspv_${topic}_test PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(glspv_${topic}_test PRIVATE ${ARGN} glspv_platform)
  # Windows finds the libraries in the working folder.
  add_test(NAME compat/${topic} COMMAND glspv_${topic}_test
           WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/compat)
endfunction()

glspv_add_compat_test(shaderc glspv_shaderc)
glspv_add_compat_test(shaderc_threads glspv_shaderc)
glspv_add_compat_test(glslang glspv_glslang glspv_glslang_limits)
target_compile_definitions(glspv_glslang_test PRIVATE
                           INCLUDED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/included")

# Each client is built once, with glslang's headers and libraries, and must print the same
# when it is run with ours.
set(GLSPV_REFERENCE "" CACHE PATH "Where glslang and shaderc are installed, to compare with them")
if(NOT GLSPV_REFERENCE)
  return()
endif()

function(glspv_add_compat_client interface)
  set(client glspv_${interface}_client)
  add_executable(${client} clients/${interface}_client.c)
  target_include_directories(${client} SYSTEM PRIVATE ${GLSPV_REFERENCE}/include)
  target_link_directories(${client} PRIVATE ${GLSPV_REFERENCE}/lib)
  target_link_libraries(${client} PRIVATE ${ARGN})
  target_link_options(${client} PRIVATE LINKER:--no-as-needed,--allow-shlib-undefined)
  set_target_properties(${client} PROPERTIES SKIP_BUILD_RPATH ON)
  add_test(NAME compat/${interface}_client CONFIGURATIONS clients
           COMMAND ${CMAKE_COMMAND} -DCLIENT=$<TARGET_FILE:${client}> -DREFERENCE=${GLSPV_REFERENCE}
                   -DDROP_INS=${PROJECT_BINARY_DIR}/compat
                   -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${interface}
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/clients/compare.cmake)
endfunction()

glspv_add_compat_client(shaderc shaderc)
glspv_add_compat_client(glslang glslang SPIRV glslang-default-resource-limits)
