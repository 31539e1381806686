# The drop-in libraries, called as programs call them.

function(glspv_add_compat_test topic)
  file(GLOB source ${topic}_test.c*)
  add_executable(glspv_${topic}_test ${source})
  target_include_directories(glspv_${topic}_test PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(glspv_${topic}_test PRIVATE ${ARGN} glspv_platform)
  if(MINGW AND source MATCHES "cpp$")
    target_link_options(glspv_${topic}_test PRIVATE -static-libstdc++ -static-libgcc)
  endif()
  # Windows finds the libraries in the working folder.
  add_test(NAME compat/${topic} COMMAND glspv_${topic}_test
           WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/compat)
endfunction()

glspv_add_compat_test(shaderc glspv_shaderc)
glspv_add_compat_test(shaderc_threads glspv_shaderc)
glspv_add_compat_test(glslang glspv_glslang glspv_glslang_limits)
target_compile_definitions(glspv_glslang_test PRIVATE
                           INCLUDED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/included")

get_target_property(sources glspv_glslang SOURCES)
list(FILTER sources INCLUDE REGEX "\\.c$")
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/compat/ REGEX "^[a-z_]+\\.c$")
add_library(glspv_counted_glslang OBJECT ${sources} ${PROJECT_SOURCE_DIR}/src/compat/glslang/limits/limits.c)
foreach(name IN ITEMS context_create compile preprocess parse link generate)
  target_compile_definitions(glspv_counted_glslang PRIVATE glspv_${name}=counted_${name})
endforeach()
target_include_directories(glspv_counted_glslang PUBLIC ${PROJECT_SOURCE_DIR}/include/compat)
target_link_libraries(glspv_counted_glslang PUBLIC glspv_support glspv)
set_target_properties(glspv_counted_glslang PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
glspv_add_compat_test(glslang_steps glspv_counted_glslang)

if(glspv_has_cxx)
  # Within another project, the archives may have other names.
  get_directory_property(archives DIRECTORY ${PROJECT_SOURCE_DIR}/src/compat GLSPV_glslang_archives)
  list(GET archives 0 glslang_archive)
  get_directory_property(shaderc_archive DIRECTORY ${PROJECT_SOURCE_DIR}/src/compat GLSPV_shaderc_archives)
  glspv_add_compat_test(classes ${glslang_archive})
  if(glspv_can_merge_objects)
    target_compile_definitions(glspv_classes_test PRIVATE NAMES_ARE_HIDDEN)
  endif()
  glspv_add_compat_test(classes_memory ${glslang_archive})
  glspv_add_compat_test(classes_threads glspv_glslang glspv_glslang_limits glspv_support)
  glspv_add_compat_test(shaderc_wrappers ${shaderc_archive})
endif()

# Each client is built once, with glslang's headers and libraries, and must print the same
# when it is run with ours.
set(GLSPV_REFERENCE "" CACHE PATH "Where glslang and shaderc are installed, to compare with them")
if(NOT GLSPV_REFERENCE)
  return()
endif()

function(glspv_add_compat_client interface)
  set(client glspv_${interface}_client)
  file(GLOB source clients/${interface}_client.c*)
  add_executable(${client} ${source})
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
if(glspv_has_cxx)
  glspv_add_compat_client(classes glslang SPIRV glslang-default-resource-limits)
  add_test(NAME compat/layout_client CONFIGURATIONS clients
           COMMAND ${CMAKE_COMMAND} -DGLSPV=$<TARGET_FILE:glspv_command> -DCXX=${CMAKE_CXX_COMPILER} -DREFERENCE=${GLSPV_REFERENCE}
                   -DOURS=${PROJECT_SOURCE_DIR}/include/compat -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/layout
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/clients/layout.cmake)
endif()
