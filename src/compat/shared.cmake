# The shared drop-in libraries: glspv_shaderc, glspv_glslang, glspv_glslang_limits and
# glspv_glslang_spirv.

function(glspv_add_drop_in target name major_version)
  add_library(${target} SHARED ${ARGN})
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${headers}>)
  if(name MATCHES "shaderc")
    target_compile_definitions(${target} PUBLIC SHADERC_SHAREDLIB PRIVATE SHADERC_IMPLEMENTATION)
  else()
    target_compile_definitions(${target} PUBLIC GLSLANG_IS_SHARED_LIBRARY=1 PRIVATE GLSLANG_EXPORTING)
  endif()
  target_link_libraries(${target} PRIVATE glspv_support)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} EXPORT_NAME ${name} SOVERSION ${major_version}
    LIBRARY_OUTPUT_DIRECTORY ${drop_in_folder} RUNTIME_OUTPUT_DIRECTORY ${drop_in_folder}
    ARCHIVE_OUTPUT_DIRECTORY ${drop_in_folder})
  if(WIN32)
    set_target_properties(${target} PROPERTIES PREFIX "")
  endif()
  if(MINGW)
    # So that a program needs no DLL of the compiler's beside it.
    target_link_options(${target} PRIVATE -static)
  endif()
endfunction()

if(WIN32)
  glspv_add_drop_in(glspv_shaderc shaderc_shared 1 ${shaderc_sources} ${shared_sources})
else()
  # Distributions call it libshaderc, and shaderc's own build libshaderc_shared.
  glspv_add_drop_in(glspv_shaderc shaderc 1 ${shaderc_sources} ${shared_sources})
  set(other_names libshaderc_shared.so libshaderc_shared.so.1)
  if(APPLE)
    set(other_names libshaderc_shared.dylib libshaderc_shared.1.dylib)
  endif()
  set_target_properties(glspv_shaderc PROPERTIES GLSPV_OTHER_NAMES "${other_names}")
  foreach(name IN LISTS other_names)
    add_custom_command(TARGET glspv_shaderc POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE_NAME:glspv_shaderc>
              $<TARGET_FILE_DIR:glspv_shaderc>/${name})
  endforeach()
endif()
target_link_libraries(glspv_shaderc PRIVATE glspv)

glspv_add_drop_in(glspv_glslang glslang 16 ${glslang_sources} ${shared_sources} ${class_sources})
target_link_libraries(glspv_glslang PRIVATE glspv)

# Optimized as a whole, it keeps the table of limits and sheds the compiler. That takes the linker
# of the C compiler's maker.
glspv_add_drop_in(glspv_glslang_limits glslang-default-resource-limits 16
                  glslang/limits/limits.c glslang/limits/table.c)
glspv_link_whole(glspv_glslang_limits)
if(glspv_has_cxx)
  add_library(glspv_class_limits OBJECT ${class_limits})
  target_compile_definitions(glspv_class_limits PRIVATE GLSLANG_IS_SHARED_LIBRARY GLSLANG_EXPORTING)
  target_sources(glspv_glslang_limits PRIVATE $<TARGET_OBJECTS:glspv_class_limits>)
  if(NOT CMAKE_C_COMPILER_ID STREQUAL CMAKE_CXX_COMPILER_ID)
    set_target_properties(glspv_glslang_limits PROPERTIES LINKER_LANGUAGE C)
  endif()
endif()

glspv_add_drop_in(glspv_glslang_spirv SPIRV 16 empty.c)
target_link_libraries(glspv_glslang_spirv INTERFACE glspv_glslang)
