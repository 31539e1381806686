# The static drop-in libraries. Within a project that has no target of glslang's or shaderc's, they
# take the names of those, so that glspv can stand where that project vendored them.

set(prefix glspv_static_)
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT TARGET glslang AND NOT TARGET shaderc
   AND NOT TARGET glslang::glslang AND (GLSPV_DROP_IN_TARGETS OR NOT DEFINED GLSPV_DROP_IN_TARGETS))
  set(prefix "")
endif()

# Linters see these sources in the shared libraries.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
find_package(Threads REQUIRED)
set(system_libraries ${math_library} ${CMAKE_THREAD_LIBS_INIT})

# glspv_gather(<variable> <prefix of the names to keep> <C source>...)
# Gives the sources with all that they call; as one object that shows no other name, if possible.
function(glspv_gather result family)
  if(NOT glspv_can_merge_objects)
    set(parts glspv_core glspv_api)
    if(glspv_has_lto)
      set(parts glspv) # which is then compiled anew, to plain objects
    endif()
    list(APPEND parts glspv_support glspv_platform)
    list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
    set(${result} ${ARGN} ${parts} PARENT_SCOPE)
    return()
  endif()
  set(merged glspv_merged_${family})
  add_library(${merged}_parts OBJECT ${ARGN})
  glspv_merge_objects(${merged} OFF $<TARGET_OBJECTS:${merged}_parts>)
  foreach(archive glspv_support glspv_platform glspv)
    target_link_libraries(${merged} PRIVATE $<TARGET_FILE:${archive}>)
    add_dependencies(${merged} ${archive})
  endforeach()
  glspv_hide_names(${merged} KEEP ${family}_* OUTPUT ${family}.o)
  set(${result} ${family}.o PARENT_SCOPE)
endfunction()

function(glspv_add_archive family name)
  add_library(${prefix}${name} STATIC ${ARGN})
  # Programs that vendor glslang also write <SPIRV/GlslangToSpv.h>.
  target_include_directories(${prefix}${name} INTERFACE $<BUILD_INTERFACE:${headers}>
                             $<BUILD_INTERFACE:${headers}/glslang>
                             $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/vendored>)
  set_target_properties(${prefix}${name} PROPERTIES OUTPUT_NAME ${name} EXPORT_NAME ${name}
                        ARCHIVE_OUTPUT_DIRECTORY ${drop_in_folder}/static)
  set_property(DIRECTORY APPEND PROPERTY GLSPV_${family}_archives ${prefix}${name})
  if(NOT prefix)
    add_library(${family}::${name} ALIAS ${name})
  endif()
endfunction()

# Or they go through the folder that they keep it in: "glslang/glslang/Public/ShaderLang.h".
file(GLOB_RECURSE paths RELATIVE ${headers} ${headers}/glslang/*.h)
foreach(path IN LISTS paths)
  file(GENERATE OUTPUT vendored/glslang/${path} CONTENT "#include \"${headers}/${path}\"\n")
endforeach()

glspv_gather(objects glslang ${glslang_sources} ${shared_sources} glslang/limits/limits.c)
glspv_add_archive(glslang glslang ${objects} empty.c ${class_sources} ${class_limits})
target_link_libraries(${prefix}glslang INTERFACE ${system_libraries})
foreach(name SPIRV glslang-default-resource-limits MachineIndependent GenericCodeGen OSDependent)
  glspv_add_archive(glslang ${name} empty.c)
  target_link_libraries(${prefix}${name} INTERFACE ${prefix}glslang)
endforeach()

glspv_gather(objects shaderc ${shaderc_sources} ${shared_sources})
glspv_add_archive(shaderc shaderc_combined ${objects} empty.c)
target_link_libraries(${prefix}shaderc_combined INTERFACE ${system_libraries})
if(NOT prefix)
  add_library(shaderc ALIAS shaderc_combined)
  add_library(shaderc::shaderc ALIAS shaderc_combined)
  add_library(shaderc_shared ALIAS glspv_shaderc)
endif()

# A parent that exports a static library of its own must be able to export what that links with.
if(NOT prefix AND GLSLANG_ENABLE_INSTALL AND NOT GLSPV_INSTALL)
  include(GNUInstallDirs)
  get_directory_property(archives GLSPV_glslang_archives)
  install(TARGETS ${archives} EXPORT glslang-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${headers}/glslang TYPE INCLUDE)
  install(EXPORT glslang-targets NAMESPACE glslang:: FILE glslang-config.cmake
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/glslang)
endif()
