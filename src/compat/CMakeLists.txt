# The drop-in libraries, in compat/ under the reference's names. Each holds all that it needs, and
# exports its interface alone.

set(drop_in_folder ${PROJECT_BINARY_DIR}/compat)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(glspv_compat STATIC ${sources})
target_link_libraries(glspv_compat PUBLIC glspv_support)
set_target_properties(glspv_compat PROPERTIES POSITION_INDEPENDENT_CODE ON
                                              C_VISIBILITY_PRESET hidden)

function(glspv_add_drop_in target name major_version)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${target} SHARED ${sources})
  target_compile_definitions(${target} PRIVATE GLSPV_BUILDING_DROP_IN)
  target_link_libraries(${target} PRIVATE glspv_compat)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} SOVERSION ${major_version} C_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${drop_in_folder} RUNTIME_OUTPUT_DIRECTORY ${drop_in_folder}
    ARCHIVE_OUTPUT_DIRECTORY ${drop_in_folder})
  if(WIN32)
    set_target_properties(${target} PROPERTIES PREFIX "")
  endif()
endfunction()

if(WIN32)
  glspv_add_drop_in(glspv_shaderc shaderc_shared 1 shaderc/*.c)
else()
  # Distributions call it libshaderc, and shaderc's own build libshaderc_shared.
  glspv_add_drop_in(glspv_shaderc shaderc 1 shaderc/*.c)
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

glspv_add_drop_in(glspv_glslang glslang 16 glslang/*.c)
target_link_libraries(glspv_glslang PRIVATE glspv)

# Optimized as a whole, it keeps the table of limits and sheds the compiler.
glspv_add_drop_in(glspv_glslang_limits glslang-default-resource-limits 16 glslang_limits/*.c)
glspv_link_whole(glspv_glslang_limits)

glspv_add_drop_in(glspv_glslang_spirv SPIRV 16 glslang_spirv/*.c)
